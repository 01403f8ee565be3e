//! When a search stops.

use crate::GameClock;
use crate::sync::Arc;
use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::fmt;
use core::sync::atomic::{AtomicBool, Ordering};
use core::time::Duration;

/// Ends searches from outside, usually from another thread. Clones share one flag, and it stays
/// set.
///
/// ```
#[doc = include_str!("doctests/nim.txt")]
/// use game_ai::{Limits, Searcher, StopHandle};
///
/// let stop = StopHandle::new();
/// let limits = Limits::default().with_stop(stop.clone());
/// let thinking = std::thread::spawn(move || {
///     let game = Nim { sticks: 250, turn: 0 }; // the game on the crate's front page
///     Searcher::new(|_: &Nim| 0).search(&game, &limits)
/// });
///
/// stop.stop();
/// assert!(thinking.join().unwrap().best_move().is_some());
/// ```
#[doc(alias("cancel", "abort"))]
#[derive(Clone, Debug, Default)]
pub struct StopHandle(Arc<AtomicBool>);

impl StopHandle {
    /// A handle that has not been stopped.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every search that was given this handle return its best move so far.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A handle that is stopped when the flag is set, as a signal handler may do.
#[cfg(feature = "std")]
impl From<std::sync::Arc<AtomicBool>> for StopHandle {
    fn from(flag: std::sync::Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

/// A clock of the caller's own.
#[derive(Clone)]
pub(crate) struct Clock(Arc<dyn Fn() -> Duration + Send + Sync>);

impl fmt::Debug for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Clock")
    }
}

/// How far a search may go. It ends at the first limit that it meets. The default sets none but
/// [`Limits::MAX_DEPTH`].
///
/// ```
/// use game_ai::{Limits, StopHandle};
/// use std::time::Duration;
///
/// let stop = StopHandle::new();
/// let limits = Limits::time(Duration::from_secs(1))
///     .with_depth(20)
///     .with_stop(stop.clone());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    /// The limit on time, apart from what the game clock sets.
    move_time: Option<Duration>,
    game_clock: Option<GameClock>,
    pub(crate) stop: Option<StopHandle>,
    pub(crate) clock: Option<Clock>,
}

impl Limits {
    /// The deepest search, in plies. A greater depth counts as this.
    pub const MAX_DEPTH: u32 = 120;

    /// Limits the depth, in plies. Monte Carlo search reaches depth `d` with 2^`d` playouts.
    pub fn depth(plies: u32) -> Self {
        Self::default().with_depth(plies)
    }

    /// Limits the nodes of all threads together. A node is one move made, or in Monte Carlo search
    /// one playout.
    pub fn nodes(nodes: u64) -> Self {
        Self::default().with_nodes(nodes)
    }

    /// Limits the time.
    #[doc(alias("movetime", "timeout"))]
    pub fn time(time: Duration) -> Self {
        Self::default().with_time(time)
    }

    /// Adds a limit on depth. If there is one already, the tighter holds.
    #[must_use]
    pub fn with_depth(self, plies: u32) -> Self {
        Self {
            depth: tighter(self.depth, plies.min(Self::MAX_DEPTH)),
            ..self
        }
    }

    /// Adds a limit on nodes. If there is one already, the tighter holds.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self {
            nodes: tighter(self.nodes, nodes),
            ..self
        }
    }

    /// Adds a limit on time. If there is one already, the tighter holds.
    ///
    /// Without the feature `std` or a [clock](Self::with_clock), each node is taken to last a
    /// microsecond.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self {
            move_time: tighter(self.move_time, time),
            ..self
        }
    }

    /// Spends a share of a game clock: about a twenty-fifth of what is left and most of the
    /// increment, more while the best move keeps changing, and never over half of what is left.
    /// It replaces any game clock that was set.
    ///
    /// In a match this is the player's clock for the whole game. It runs down, and a player that
    /// oversteps it forfeits.
    #[doc(alias("time control", "wtime", "tc"))]
    #[must_use]
    pub fn with_game_clock(self, remaining: Duration, increment: Duration) -> Self {
        let clock = GameClock {
            remaining,
            increment,
            moves_to_go: None,
        };
        Self {
            game_clock: Some(clock),
            ..self
        }
    }

    /// As [`with_game_clock`](Self::with_game_clock), for a clock that must last so many `moves`
    /// before it is topped up.
    #[doc(alias = "movestogo")]
    #[must_use]
    pub fn with_moves_to_go(self, remaining: Duration, increment: Duration, moves: u32) -> Self {
        let clock = GameClock {
            remaining,
            increment,
            moves_to_go: Some(moves),
        };
        Self {
            game_clock: Some(clock),
            ..self
        }
    }

    /// Lets `stop` end the search.
    #[must_use]
    pub fn with_stop(self, stop: StopHandle) -> Self {
        Self {
            stop: Some(stop),
            ..self
        }
    }

    /// Measures time with `now`, which counts from any fixed moment, in place of the system clock.
    ///
    /// That gives real time without the feature `std`: on a microcontroller, or in WebAssembly
    /// under a loader other than `wasm-bindgen`.
    ///
    /// ```
    /// use core::time::Duration;
    /// use game_ai::Limits;
    ///
    /// # fn seconds_from_the_platform() -> f64 { 0.0 }
    /// let now = || Duration::from_secs_f64(seconds_from_the_platform());
    /// let limits = Limits::time(Duration::from_millis(500)).with_clock(now);
    /// ```
    #[must_use]
    pub fn with_clock(self, now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        // Only the `Arc` of `alloc` could be made straight from the closure.
        let now: Box<dyn Fn() -> Duration + Send + Sync> = Box::new(now);
        Self {
            clock: Some(Clock(Arc::from(now))),
            ..self
        }
    }

    /// The limit on depth, if one was set.
    pub fn depth_limit(&self) -> Option<u32> {
        self.depth
    }

    /// The limit on nodes, if one was set.
    pub fn node_limit(&self) -> Option<u64> {
        self.nodes
    }

    /// The limit on time, if one was set. Of a game clock, it is the most that the move may take.
    pub fn time_limit(&self) -> Option<Duration> {
        match self.game_clock {
            Some(clock) => tighter(self.move_time, clock.hard_limit()),
            None => self.move_time,
        }
    }

    /// The limit that [`with_time`](Self::with_time) has set, whatever a game clock allows.
    pub fn move_time(&self) -> Option<Duration> {
        self.move_time
    }

    /// The [game clock](Self::with_game_clock), if one was set.
    pub fn game_clock(&self) -> Option<GameClock> {
        self.game_clock
    }

    /// Whether the [stop handle](Self::with_stop) has been stopped. A player with a search of its
    /// own should ask often.
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(StopHandle::is_stopped)
    }

    pub(crate) fn max_depth(&self) -> u32 {
        self.depth.unwrap_or(Self::MAX_DEPTH)
    }

    /// What the clock shows, if there is one.
    pub(crate) fn now(&self) -> Option<Duration> {
        match &self.clock {
            Some(Clock(now)) => Some(now()),
            None => system_time(),
        }
    }
}

/// `depth=4,nodes=1000,ms=2.5,tc=10+0.1`, with only the limits that were set, or `unlimited`.
impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limits = Vec::new();
        if let Some(depth) = self.depth {
            limits.push(format!("depth={depth}"));
        }
        if let Some(nodes) = self.nodes {
            limits.push(format!("nodes={nodes}"));
        }
        if let Some(time) = self.move_time {
            limits.push(format!("ms={}", time.as_micros() as f64 / 1000.0));
        }
        if let Some(clock) = self.game_clock {
            limits.push(format!("tc={clock}"));
        }

        if limits.is_empty() {
            return f.pad("unlimited");
        }
        f.pad(&limits.join(","))
    }
}

#[cfg(feature = "std")]
fn system_time() -> Option<Duration> {
    use std::sync::LazyLock;
    use web_time::Instant;

    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    Some(EPOCH.elapsed())
}

#[cfg(not(feature = "std"))]
fn system_time() -> Option<Duration> {
    None
}

fn tighter<T: Ord + Copy>(old: Option<T>, new: T) -> Option<T> {
    Some(old.map_or(new, |old| old.min(new)))
}
