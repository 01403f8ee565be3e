//! Draws everything that the project takes from the solved game.
//!
//! Each file has a seed of its own. Its bytes depend on the order in which random numbers are
//! drawn, and the positions of the puzzles and the three sets also on the moves that the search chooses.

mod book;
mod games;
mod openings;
mod puzzles;
mod test_set;
mod training_set;

use super::held_out::HeldOut;
use super::output::Output;
use super::solved_game::SolvedGame;
use super::{Error, samples};
use morris_ai::internals;
use std::path::Path;

/// A file that is drawn from the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    /// Every position of the first plies that is not a draw.
    Book,
    /// Where the network's favourite move errs, in the plies after those.
    DeepBook,
    /// Drawn openings, from which matches start.
    Openings,
    /// Wins in one to six moves, with one winning move at each step.
    Puzzles,
    /// Positions of games between searches, with the verdict of every move.
    Solved,
    /// Positions of games against perfect play, with the verdict of every move.
    StrongPlay,
    /// Positions that networks can learn from without the tables.
    TrainingSet,
}

game_text::names!(Data, "a file to draw", {
    Book => "book",
    DeepBook => "deep-book",
    Openings => "openings",
    Puzzles => "puzzles",
    Solved => "solved",
    StrongPlay => "strong-play",
    TrainingSet => "training-set",
});

impl Data {
    /// Every file.
    pub const ALL: &[Self] = &[
        Self::Book,
        Self::DeepBook,
        Self::Openings,
        Self::Puzzles,
        Self::Solved,
        Self::StrongPlay,
        Self::TrainingSet,
    ];

    /// Where it belongs in the workspace.
    pub fn path(self) -> &'static str {
        match self {
            Self::Book => "crates/morris-ai/data/book.bin",
            Self::DeepBook => "crates/morris-ai/data/deep-book.bin",
            Self::Openings => "crates/morris-ai/data/openings.txt",
            Self::Puzzles => "crates/morris-ai/data/puzzles.txt",
            Self::Solved => "crates/morris-ai/data/solved.bin",
            Self::StrongPlay => "crates/morris-ai/data/strong-play.bin",
            Self::TrainingSet => "data/morris-training.bin",
        }
    }

    fn draw(self, solved: &SolvedGame) -> Result<Vec<u8>, Error> {
        Ok(match self {
            Self::Book => book::draw_values(solved)?,
            Self::DeepBook => book::draw_surprises(solved)?,
            Self::Openings => openings::draw()?.into_bytes(),
            Self::Puzzles => puzzles::draw(solved)?.into_bytes(),
            Self::Solved => internals::solved::write(&test_set::from_self_play(solved)?),
            Self::StrongPlay => internals::solved::write(&test_set::from_strong_play(solved)?),
            Self::TrainingSet => samples::encode(&training_set::draw(solved, &HeldOut::shipped())?),
        })
    }
}

/// Draws the `wanted` files from the folder `tables`, and writes them to their places in the
/// project's `workspace`. `on_start` is told of each before it is drawn.
///
/// # Errors
/// If a table is missing or damaged, or a file cannot be written. The folder and the files'
/// paths are tried before any drawing.
pub fn draw_data(
    tables: &Path,
    workspace: &Path,
    wanted: &[Data],
    mut on_start: impl FnMut(Data),
) -> Result<(), Error> {
    let solved = SolvedGame::open(tables)?;
    let mut outputs = Vec::new();
    for data in wanted {
        outputs.push(Output::new(workspace.join(data.path()))?);
    }

    for (&data, output) in wanted.iter().zip(outputs) {
        on_start(data);
        output.write(&data.draw(&solved)?)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn error_of(tables: &Path, workspace: &Path) -> String {
        let on_start = |data| assert_eq!(data, Data::Book);
        let result = draw_data(tables, workspace, Data::ALL, on_start);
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
        for data in [Data::Book, Data::TrainingSet] {
            let path = workspace.join(data.path());
            assert_names(&error_of(no_tables, workspace), &path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
        }
        assert_names(&error_of(no_tables, workspace), no_tables);

        assert!(!workspace.join(Data::Book.path()).exists());
    }
}
