//! How deep the search gets, what each of its parts buys, and how often it errs.

mod errors;
mod speed;
mod table;

use clap::{Parser, ValueEnum};
use example_kit::{MORRIS_PLAYERS, Outcome, Plot, say};
use std::path::PathBuf;
use std::process::ExitCode;
use table::Format;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Game {
    Morris,
    Ludo,
}

/// Tables of depth against nodes and time, or of the error rate against the solved game.
#[derive(Parser)]
#[command(after_help = MORRIS_PLAYERS)]
struct Arguments {
    #[arg(long, value_enum, default_value_t = Game::Morris)]
    game: Game,
    /// A position of your own. Repeat it for more [default: one from each phase]
    #[arg(long, value_name = "TEXT")]
    position: Vec<String>,
    /// The rules for those positions, and for the start position if there are none
    #[arg(long)]
    rules: Option<String>,
    /// Stop at this depth
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=120))]
    depth: Option<u32>,
    /// Stop after this long in each position [default: 2000, or no limit with --depth]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Search as Hard does [default: exact mode, and for Morris the hand-written evaluation]
    #[arg(long)]
    hard: bool,
    /// Turn off alpha-beta, or in Ludo Star1
    #[arg(long)]
    no_alpha_beta: bool,
    /// Turn off move ordering (Morris)
    #[arg(long)]
    no_ordering: bool,
    /// Turn off the transposition table
    #[arg(long)]
    no_table: bool,
    /// Search on this many threads (Morris)
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Report how often these Morris players give up a win or a draw [default: the levels, and Hard
    /// by depth and time]
    #[arg(long, value_name = "PLAYER", num_args = 0.., conflicts_with_all = ["game", "position", "rules"])]
    errors: Option<Vec<String>>,
    /// With --errors, use one test position in N
    #[arg(long, value_name = "N", default_value_t = 1, requires = "errors", value_parser = clap::value_parser!(u16).range(1..))]
    sample: u16,
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,
    /// Also draw the figures in this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

fn main() -> ExitCode {
    example_kit::run(|| report(&Arguments::parse()))
}

fn report(arguments: &Arguments) -> Outcome {
    let (table, plots) = match &arguments.errors {
        Some(players) => errors::measure(players, arguments.sample.into())?,
        None => speed::measure(arguments)?,
    };
    say!("{}", table.render(arguments.format));
    if arguments.format == Format::Table && arguments.errors.is_none() {
        say!("\nsignature {}", speed::signature(arguments.game)?);
    }
    arguments
        .plot
        .as_ref()
        .map_or(Ok(()), |path| Plot::save(&plots, path))
}
