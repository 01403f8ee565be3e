//! Learns an evaluation of Connect Four by self-play, and plays it against the hand-written one.

#[allow(dead_code, reason = "only the rules are needed")]
#[path = "connect_four.rs"]
mod connect_four;

use clap::Parser;
use connect_four::Board;
use game_ai::arena::Arena;
use game_ai::suite::random_opening;
use game_ai::{Entrant, Limits, Searcher};
use game_lab::Monitor;
use game_learn::{Features, Trainer};
use game_tui::console::{self, Outcome};
use game_tui::say;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// The bits of a set of cells.
const BITS: usize = 49;

/// For the side to move and then for the other: its stones, and the cells where it would win.
impl Features for Board {
    const FEATURES: usize = 4 * BITS;

    fn features(&self, mut add: impl FnMut(usize, f32)) {
        let sets = [
            self.own,
            self.own ^ self.all,
            self.own_wins,
            self.enemy_wins,
        ];
        for (set, mut cells) in sets.into_iter().enumerate() {
            while cells != 0 {
                add(set * BITS + cells.trailing_zeros() as usize, 1.0);
                cells &= cells - 1;
            }
        }
    }
}

/// Learns Connect Four by self-play, and plays the hand-written evaluation, both at depth 4.
#[derive(Parser)]
struct Arguments {
    /// How long to learn
    seconds: u64,
    /// Keep the run in this file, and go on from what it has
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

fn run(arguments: Arguments) -> Outcome {
    let time = Duration::from_secs(arguments.seconds);
    let mut trainer = Trainer::for_time(Board::default(), time).with_monitor(Monitor::terminal()?);
    if let Some(path) = arguments.checkpoint {
        trainer = trainer.with_checkpoint(path);
    }
    let training = trainer.run()?;
    say!("{training}");

    let learned = Entrant::new(Searcher::new(training.network)).with_limits(Limits::depth(4));
    let written = Entrant::new(Searcher::new(Board::evaluate)).with_limits(Limits::depth(4));
    let opening = |seed| random_opening(&Board::default(), 4, seed);
    say!(
        "{}",
        Arena::new(1000).run(opening, learned, written, |_| {})
    );
    Ok(())
}

fn main() -> ExitCode {
    console::run(|| run(Arguments::parse()))
}
