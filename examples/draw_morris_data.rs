//! Draws the opening book, the openings, the test set and the training set from the solved game.

use clap::Parser;
use example_kit::Outcome;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use training::morris::{self, Step};

/// Draws the opening book, the openings, the test set and the training set from the solved game.
#[derive(Parser)]
struct Arguments {
    /// The folder with the tables of the whole game, which `solve` makes
    tables: PathBuf,
    /// The project's root folder, in which the four files are replaced
    workspace: PathBuf,
}

fn main() -> ExitCode {
    example_kit::run(|| draw(&Arguments::parse()))
}

fn draw(arguments: &Arguments) -> Outcome {
    morris::draw_data(&arguments.tables, &arguments.workspace, show_step)?;
    Ok(())
}

fn show_step(step: Step) {
    // The work goes on even if nobody is reading.
    _ = writeln!(io::stderr(), "drawing {step}");
}
