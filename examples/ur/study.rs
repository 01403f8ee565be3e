//! Solving Ur, and learning to play it.

use crate::board::evaluate;
use crate::rules::{HOME, Ur};
use board_games::write_markup;
use game_ai::arena::Arena;
use game_ai::kind::Dice;
use game_ai::{DiceGame, DiceSearcher, Entrant, Limits};
use game_lab::{ErrorTest, Measurement, Monitor};
use game_learn::{Features, Trainer};
use game_tui::console::Outcome;
use game_tui::say;
use std::path::PathBuf;
use std::time::Duration;

const FEATURES_EACH: usize = 32;
/// With no more pieces than this, solving takes about a second.
const QUICKLY_SOLVED: u8 = 3;
const ROUNDS: u64 = 1000;

/// For the side to roll and then for the other: each square that it stands on, how many of its
/// pieces wait, and how many are home.
impl Features<Dice> for Ur {
    const FEATURES: usize = 2 * FEATURES_EACH;

    fn features(&self, mut add: impl FnMut(usize, f32)) {
        for (first, side) in [(0, self.turn()), (FEATURES_EACH, 1 - self.turn())] {
            for square in (1..HOME).filter(|&square| self.has(side, square)) {
                add(first + usize::from(square), 1.0);
            }
            add(first + 16 + usize::from(self.waiting[side]), 1.0);
            add(first + 24 + usize::from(self.borne_off(side)), 1.0);
        }
    }
}

pub fn solve(start: &Ur, memory_bytes: usize) -> Outcome {
    let solver = Monitor::terminal()?.solver();
    say!("{}", solver.with_memory_bytes(memory_bytes).solve(start)?);
    Ok(())
}

pub fn learn(start: Ur, time: Duration, seed: u64, plot: Option<PathBuf>) -> Outcome {
    let monitor = Monitor::terminal()?;
    let trainer = Trainer::for_time(start, time).with_seed(seed);
    let training = trainer.with_monitor(monitor.clone()).run()?;
    say!("{training}");
    if let Some(path) = plot {
        write_markup(&path, &training.svg())?;
    }

    if start.pieces <= QUICKLY_SOLVED {
        let positions = monitor.solver().solve(&start)?.test_positions(20_000, seed);
        let test = ErrorTest::new("Ur", positions).with_player(training.network.clone());
        say!("{}", test.run()?);
    }

    let pips = Entrant::new(DiceSearcher::new(evaluate)).with_limits(Limits::depth(3));
    let arena = Arena::new(ROUNDS)
        .with_seed(seed)
        .with_abort(monitor.stop_handle());
    let results = arena.run(|_| start, training.network, pips, |_| {});
    say!("{results}");
    say!(
        "learned scores {:.3} in {} games",
        results.score(),
        results.games()
    );
    Ok(())
}
