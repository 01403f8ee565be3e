//! Trains the Ludo networks by self-play into a folder. Run it again to resume.

use clap::Parser;
use game_tui::console::{self, Outcome};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use training::ludo::{self, Progress, Recipe};

/// Trains the Ludo networks by self-play into a folder. Run it again to resume.
#[derive(Parser)]
struct Arguments {
    /// The folder for the weights. Networks that are in it already are kept
    folder: PathBuf,
    /// The seed of the first weights and of the games
    #[arg(default_value_t = 1)]
    seed: u64,
    /// The networks to train: four, two, house, three, unsafe, teams, ending, ca-ngua, maedn,
    /// ca-ngua-teams or maedn-teams [default: all of them]
    #[arg(value_name = "NETWORK")]
    networks: Vec<Recipe>,
}

fn main() -> ExitCode {
    console::run(|| train(&Arguments::parse()))
}

fn train(arguments: &Arguments) -> Outcome {
    let recipes = if arguments.networks.is_empty() {
        &Recipe::ALL[..]
    } else {
        &arguments.networks
    };
    ludo::train(&arguments.folder, arguments.seed, recipes, report)?;
    Ok(())
}

fn report(recipe: Recipe, progress: Progress) {
    let news = match progress {
        Progress::Kept => "kept".into(),
        Progress::Trained { percent, error } => format!("{percent}%, error {error:.4}"),
    };

    // Unlike `eprintln!`, this lets the training go on if nobody is reading any more.
    let _ = writeln!(io::stderr(), "{}: {news}", recipe.name());
}
