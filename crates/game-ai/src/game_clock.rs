//! A clock for a whole game, and how much of it a move may take.

use core::fmt;
use core::time::Duration;

/// Kept back from a game clock, for the time between a search's end and the clock's stopping.
const MOVE_OVERHEAD: Duration = Duration::from_millis(5);
/// A side that lives on its increment keeps back so many of them besides, up to a limit. Otherwise a
/// short stall of the machine would lose the game.
const INCREMENTS_IN_RESERVE: u32 = 5;
const MAX_RESERVE: Duration = Duration::from_millis(100);
/// A game clock is spent as if the game had always this many moves to go.
const MOVES_TO_GO: u32 = 25;

/// One side's clock for a whole game, as [`Limits::with_game_clock`](crate::Limits::with_game_clock)
/// sets it.
#[doc(alias("time control", "tc"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameClock {
    /// The time that is left.
    pub remaining: Duration,
    /// The time that is added after each move.
    pub increment: Duration,
    /// The moves that the time must last for, if it is topped up after them.
    pub moves_to_go: Option<u32>,
}

impl GameClock {
    /// The time to aim at for this move.
    pub fn share(&self) -> Duration {
        let moves = self.moves_to_go.unwrap_or(MOVES_TO_GO).max(1);
        let share = (self.remaining / moves).saturating_add(self.increment / 4 * 3);
        share.min(self.ceiling())
    }

    /// The time after which no depth begins, because one takes about as long as all before it.
    pub(crate) fn soft_limit(&self) -> Duration {
        self.share() / 2
    }

    /// The time at which a depth that overruns the share is broken off.
    pub(crate) fn hard_limit(&self) -> Duration {
        self.share().saturating_mul(3).min(self.ceiling())
    }

    fn ceiling(&self) -> Duration {
        let usable = self.remaining.saturating_sub(MOVE_OVERHEAD);
        let reserve = self
            .increment
            .saturating_mul(INCREMENTS_IN_RESERVE)
            .min(MAX_RESERVE);
        Duration::max(usable.saturating_sub(reserve) / 2, usable / 8)
    }
}

/// `10+0.1` in seconds, or with moves to go `40/10+0.1`.
impl fmt::Display for GameClock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.moves_to_go {
            write!(f, "{moves}/")?;
        }
        let seconds = |time: Duration| time.as_micros() as f64 / 1e6;
        write!(f, "{}+{}", seconds(self.remaining), seconds(self.increment))
    }
}

#[test]
fn a_side_that_always_thinks_as_long_as_it_may_keeps_a_reserve() {
    let mut clock = GameClock {
        remaining: Duration::from_secs(1),
        increment: Duration::from_millis(10),
        moves_to_go: None,
    };
    for _ in 0..200 {
        clock.remaining -= clock.hard_limit();
        assert!(clock.remaining > Duration::from_millis(60), "{clock}");
        clock.remaining += clock.increment;
    }
}
