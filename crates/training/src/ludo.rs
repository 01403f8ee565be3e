//! Trains the Ludo networks by self-play.
//!
//! The method is temporal-difference learning, TD(λ), with the luck taken out: a position's target
//! is the mean over all six rolls of the best answer's value, plus the surprises that follow it in
//! the game. What the die happened to show only decides which position comes next.

mod model;
mod opening;
mod recipe;
mod self_play;
mod test_endings;
mod trainer;

use crate::{FileError, files};
use std::path::Path;
use trainer::{STAGES, Trainer};

pub use recipe::Recipe;
pub use test_endings::draw_test_endings;

/// Why training could not be done.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No [`Recipe`] has this name.
    #[error("{0:?} is not a network ({names})", names = Recipe::ALL.map(Recipe::name).join(", "))]
    UnknownNetwork(String),
    /// The folder or a network's file could not be written.
    #[error(transparent)]
    File(#[from] FileError),
}

/// What has happened to a network.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// It was in the folder already, and is left as it is.
    Kept,
    /// One more stage of its training is over.
    Trained {
        /// How much of its training is done.
        percent: u32,
        /// The root mean square of the distance from its chances to their targets, in this stage.
        error: f64,
    },
}

/// Trains a network for each recipe, and writes it to `NAME.bin` in the folder. A network that is
/// there already is kept, so a run that was stopped resumes.
///
/// Each network starts from the seed afresh, so it comes out the same whichever others are trained.
///
/// # Errors
/// If the folder or a file cannot be written.
pub fn train(
    folder: &Path,
    seed: u64,
    recipes: &[Recipe],
    mut report: impl FnMut(Recipe, Progress),
) -> Result<(), Error> {
    files::create_folder(folder)?;

    for &recipe in recipes {
        let path = folder.join(recipe.name()).with_extension("bin");
        if path.exists() {
            report(recipe, Progress::Kept);
            continue;
        }

        let mut trainer = Trainer::new(recipe, seed);
        for stage in 0..STAGES {
            let error = trainer.run_stage(stage);
            let percent = 100 * (stage + 1) / STAGES;
            report(recipe, Progress::Trained { percent, error });
        }
        files::write(&path, &trainer.model().to_bytes())?;
    }
    Ok(())
}
