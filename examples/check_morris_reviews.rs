//! Compares reviews by search with exact ones, and measures what scores mean.

use clap::{Parser, value_parser};
use game_tui::console::{self, Outcome};
use game_tui::say;
use std::path::PathBuf;
use std::process::ExitCode;
use training::morris;

/// Compares reviews by search with exact ones, and measures what scores mean.
#[derive(Parser)]
struct Arguments {
    /// The folder with the tables of the whole game, which `solve` makes
    tables: PathBuf,
    /// How many games to play and review
    #[arg(long, value_name = "N", default_value_t = 500)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed. The shipped chances were fitted to seeds from 1000000
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// How many plies to search
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u32).range(1..=30))]
    depth: u32,
}

fn main() -> ExitCode {
    console::run(|| check(&Arguments::parse()))
}

fn check(arguments: &Arguments) -> Outcome {
    let first = u64::from(arguments.seed);
    let seeds = first..first + u64::from(arguments.games);
    let report = morris::check_reviews(&arguments.tables, seeds, arguments.depth)?;
    say!("{}", report.to_string().trim_end());
    Ok(())
}
