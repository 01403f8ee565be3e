//! Solves the Ludo endings into a file, where Hard and the review then find them.

use board_games::EndingsFile;
use clap::Parser;
use game_tui::console::{self, Outcome};
use game_tui::say;
use ludo_ai::Endings;
use ludo_rules::{Player, Position, Rules};
use std::path::PathBuf;
use std::process::ExitCode;

/// Solves Ludo for two players with up to two tokens each still to bring home. A file that is there
/// already is checked and kept.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    file: EndingsFile,
    /// Also draw the test endings of ludo-ai into this file
    #[arg(long, value_name = "FILE")]
    draw: Option<PathBuf>,
}

fn main() -> ExitCode {
    console::run(|| solve(&Arguments::parse()))
}

fn solve(arguments: &Arguments) -> Outcome {
    let path = arguments.file.path()?;
    let endings = Endings::open_or_solve(&path)?;
    if let Some(path) = &arguments.draw {
        console::write_file(path, &training::ludo::draw_test_endings(&endings))?;
    }

    say!("the endings are in {}", path.display());
    let start = Position::short(Rules::STANDARD, 2)?;
    if let Some(chance) = endings.chance(&start, Player::Red) {
        say!("the first to roll wins {chance:.6} of short games");
    }
    Ok(())
}
