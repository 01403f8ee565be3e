//! Draws the opening books, the openings, the puzzles, and the sets for testing and training.

use clap::Parser;
use game_tui::console::{self, Outcome};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use training::morris::{self, Data};

/// Draws the opening books, the openings, the puzzles, and the sets for testing and training.
#[derive(Parser)]
struct Arguments {
    /// The folder with the tables of the whole game, which `solve` makes
    tables: PathBuf,
    /// The project's root folder, in which the files are replaced
    workspace: PathBuf,
    /// Which files to draw
    #[arg(default_values_t = Data::ALL.to_vec())]
    files: Vec<Data>,
}

fn main() -> ExitCode {
    console::run(|| draw(&Arguments::parse()))
}

fn draw(arguments: &Arguments) -> Outcome {
    morris::draw_data(
        &arguments.tables,
        &arguments.workspace,
        &arguments.files,
        announce,
    )?;
    Ok(())
}

fn announce(data: Data) {
    // The work goes on even if nobody is reading.
    _ = writeln!(io::stderr(), "drawing {}", data.path());
}
