//! Draws everything that the project takes from the solved game.
//!
//! Each file has a seed of its own. Its bytes depend on the order in which random numbers are
//! drawn, so a change to that order changes the shipped data.

mod book;
mod games;
mod openings;
mod solved_game;
mod test_set;
mod training_set;

use super::output::Output;
use super::{Error, samples};
use morris_rules::Position;
use solved_game::SolvedGame;
use std::fmt;
use std::path::Path;

// Where each file belongs in the workspace.
const BOOK: &str = "crates/morris-ai/data/book.bin";
const OPENINGS: &str = "crates/morris-ai/data/openings.txt";
const TEST_SET: &str = "crates/morris-ai/data/solved.txt";
const TRAINING_SET: &str = "data/morris-training.bin";

/// What [`draw_data`] is about to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Every position of the first plies that is not a draw.
    Book,
    /// Drawn openings, from which matches start.
    Openings,
    /// Positions in which some move errs, with the verdict of every move.
    TestSet,
    /// The positions that the networks learn from.
    TrainingSet,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Book => "the opening book",
            Self::Openings => "the openings",
            Self::TestSet => "the test set",
            Self::TrainingSet => "the training set",
        })
    }
}

/// Draws the opening book, the openings, the test set and the training set from the folder
/// `tables`, and writes them to their places in the project's `workspace`.
///
/// # Errors
/// If a table is missing or damaged, or a file cannot be written. The folder and the four files'
/// paths are tried before any drawing.
pub fn draw_data(
    tables: &Path,
    workspace: &Path,
    mut on_step: impl FnMut(Step),
) -> Result<(), Error> {
    let solved = SolvedGame::open(tables)?;
    let book_file = Output::new(workspace.join(BOOK))?;
    let openings_file = Output::new(workspace.join(OPENINGS))?;
    let test_file = Output::new(workspace.join(TEST_SET))?;
    let training_file = Output::new(workspace.join(TRAINING_SET))?;

    on_step(Step::Book);
    book_file.write(&book::draw(&solved)?)?;

    on_step(Step::Openings);
    openings_file.write(openings::draw()?.as_bytes())?;

    on_step(Step::TestSet);
    let test_set = test_set::draw(&solved)?;
    test_file.write(test_set.text.as_bytes())?;

    on_step(Step::TrainingSet);
    let samples = training_set::draw(&solved, &test_set.held_out)?;
    training_file.write(&samples::encode(&samples))
}

/// A position's number, made the same for all its mirror images and for either colour to move.
fn identity(position: &Position) -> u64 {
    samples::number(&position.canonical())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn error_of(tables: &Path, workspace: &Path) -> String {
        let result = draw_data(tables, workspace, |step| assert_eq!(step, Step::Book));
        result.unwrap_err().to_string()
    }

    fn assert_names(message: &str, path: &Path) {
        assert!(message.contains(path.to_str().unwrap()), "{message}");
    }

    #[test]
    fn a_wrong_path_is_named_before_anything_is_written() {
        let no_tables = tempfile::tempdir().unwrap();
        let no_tables = no_tables.path();
        let workspace = tempfile::tempdir().unwrap();
        let workspace = workspace.path();

        let missing = no_tables.join("missing");
        assert_names(&error_of(&missing, workspace), &missing);

        // Each folder that the workspace lacks is found, until only the tables are wrong.
        for file in [BOOK, TRAINING_SET] {
            let path = workspace.join(file);
            assert_names(&error_of(no_tables, workspace), &path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
        }
        assert_names(&error_of(no_tables, workspace), no_tables);

        assert!(!workspace.join(BOOK).exists());
    }
}
