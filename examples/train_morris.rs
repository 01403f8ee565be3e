//! Fits the Morris networks to the exact values of a training set.

use clap::Parser;
use example_kit::{Outcome, progress_bar};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use training::morris::{self, Progress};

/// Fits the Morris networks to the exact values of a training set.
#[derive(Parser)]
struct Arguments {
    /// The positions to learn from, such as data/morris-training.bin
    training_set: PathBuf,
    /// Where to write the networks, such as crates/morris-ai/data/network.bin
    network_file: PathBuf,
    /// How many times each network sees each of its positions
    #[arg(default_value_t = morris::EPOCHS)]
    epochs: u32,
}

fn main() -> ExitCode {
    example_kit::run(|| train(&Arguments::parse()))
}

fn train(arguments: &Arguments) -> Outcome {
    let bar = progress_bar(1);
    let show = |progress| match progress {
        Progress::Epoch { shown, total } => {
            bar.set_length(total);
            bar.set_position(shown);
        }
        Progress::Network {
            stage,
            percent_before,
            percent_after,
        } => bar.suspend(|| show_accuracy(stage, percent_before, percent_after)),
    };

    let result = morris::train(
        &arguments.training_set,
        &arguments.network_file,
        arguments.epochs,
        show,
    );
    bar.finish_and_clear();
    Ok(result?)
}

fn show_accuracy(stage: usize, before: f64, after: f64) {
    // Training goes on even if nobody is reading.
    _ = writeln!(
        io::stderr(),
        "network {stage}: {after:.1}% right on unseen positions, from {before:.1}%"
    );
}
