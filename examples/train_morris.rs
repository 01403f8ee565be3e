//! Fits the Morris networks to the solved game, or those of a relative by self-play.

use board_games::progress_bar;
use clap::Parser;
use game_tui::console::{self, Outcome};
use game_tui::say;
use std::path::PathBuf;
use std::process::ExitCode;
use training::morris::{self, Progress, Source};

/// A line is printed after every so many epochs.
const EPOCHS_PER_LINE: u32 = 10;

/// Fits the Morris networks to the solved game, or those of a relative by self-play. Run it again
/// to resume.
#[derive(Parser)]
struct Arguments {
    /// What to learn from: a folder with the tables of the whole game, a training set such as
    /// data/morris-training.bin, or self-play under the rules no-flying, lasker, twelve-mens,
    /// morabaraba or double-capture
    source: PathBuf,
    /// Where to write the networks, such as crates/morris-ai/data/network.bin
    network_file: PathBuf,
    /// How long to train. An epoch is 20,000 games, or one pass over a training set
    #[arg(default_value_t = morris::EPOCHS, value_parser = clap::value_parser!(u32).range(1..))]
    epochs: u32,
}

fn main() -> ExitCode {
    console::outlast_reader();
    console::run(|| train(Arguments::parse()))
}

fn train(arguments: Arguments) -> Outcome {
    let bar = progress_bar(arguments.epochs.into());
    let show = |progress: &Progress| {
        bar.set_position(progress.epochs_done.into());
        let is_last = progress.epochs_done == arguments.epochs;
        if is_last || progress.epochs_done.is_multiple_of(EPOCHS_PER_LINE) {
            bar.suspend(|| show_accuracy(progress));
        }
    };

    let source = Source::from(arguments.source);
    let result = morris::train(&source, &arguments.network_file, arguments.epochs, show);
    bar.finish_and_clear();
    Ok(result?)
}

fn show_accuracy(progress: &Progress) {
    say!(
        "epoch {}: percent right by stage {:.1?}, of examples {:?}",
        progress.epochs_done,
        progress.percent_right,
        progress.examples
    );
}

#[test]
fn a_run_of_no_epochs_is_refused() {
    let parse =
        |number| Arguments::try_parse_from(["train_morris", "lasker", "network.bin", number]);
    assert!(parse("0").is_err());
    assert!(parse("1").is_ok());
}
