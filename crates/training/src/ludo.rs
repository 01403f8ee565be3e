//! Trains the Ludo networks by self-play.
//!
//! The games and their targets are `game-learn`'s. The network for the endings of two players learns
//! from their exact values instead.
//!
//! `train_ludo new-weights` makes eleven networks, of 2.8 MB in all, and resumes if it is stopped.
//! Copy them to `crates/ludo-ai/weights`. On two cores, the first tenth of `two` and of `four`
//! takes about seven minutes, so allow two to three hours for the whole.
//!
//! | Network | It plays | Million plies of training |
//! |---|---|---|
//! | `two`, `three`, `four` | By the number of players, wherever no other applies | 500, 120, 300 |
//! | `ending` | Two players with up to two tokens each to bring home | 200 |
//! | `teams`, `unsafe` | Teams, and a board with no safe squares | 60, 80 |
//! | `house` | Three or four players with `capture-bonus`, `home-bonus` or `one-or-six` | 120 |
//! | `ca-ngua`, `maedn` | Those games, with any number of players | 80 each |
//! | `ca-ngua-teams`, `maedn-teams` | Their teams | 20 each |
//!
//! `house` has trained on all the other house rules. But under `blockades`, `walls` and
//! `take-back`, and for two players under any of them, the standard networks beat it in matches.
//! `places` changes nothing in the contest for the next place, so it needs none.

mod backpropagation;
mod exact;
mod model;
mod opening;
mod recipe;
mod test_endings;
mod trainer;

use crate::files::{self, checkpoint_beside};
use game_learn::parts::{FileError, write_file};
use ludo_ai::Endings;
use ludo_rules::Position;
use model::NetworkFile;
use rayon::prelude::*;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use trainer::{STAGES, Trainer};

pub use recipe::Recipe;
pub use test_endings::draw_test_endings;

/// Each colour's share of the win, by `Player::index`. Partners split their team's.
type Shares = [f32; 4];

/// A position, and what the network should say of it.
struct Example {
    position: Position,
    target: Shares,
}

/// Why training could not be done.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No [`Recipe`] has this name.
    #[error("{0:?} is not a network ({names})", names = Recipe::ALL.map(Recipe::name).join(", "))]
    UnknownNetwork(String),
    /// The folder or a network's file could not be read or written.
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

/// Trains a network for each recipe, one on each core, and writes it to `NAME.bin` in the folder. A
/// network that is there already is kept, and one that was begun goes on from its last stage.
///
/// Each network starts from the seed afresh, so it comes out the same whichever others are trained.
///
/// # Errors
/// If the folder or a file cannot be written, or a file that is there is not from such a run.
pub fn train(
    folder: &Path,
    seed: u64,
    recipes: &[Recipe],
    report: impl Fn(Recipe, Progress) + Sync,
) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(|cause| FileError::new(folder, cause))?;
    let path_of = |recipe: Recipe| folder.join(recipe.name()).with_extension("bin");

    let mut missing = Vec::new();
    for &recipe in recipes {
        if is_finished(recipe, &path_of(recipe))? {
            report(recipe, Progress::Kept);
        } else if !missing.contains(&recipe) {
            missing.push(recipe);
        }
    }

    let endings = LazyLock::new(Endings::solve);
    let results = missing.into_iter().par_bridge().map(|recipe| {
        let trainer = Trainer {
            recipe,
            seed,
            endings: recipe.needs_endings().then(|| &*endings),
        };
        train_one(&trainer, &path_of(recipe), |progress| {
            report(recipe, progress)
        })
    });
    results.collect()
}

fn is_finished(recipe: Recipe, path: &Path) -> Result<bool, FileError> {
    if !path.exists() {
        return Ok(false);
    }
    match NetworkFile::new(&files::read(path)?, recipe.encoding().inputs()) {
        Some(network) if network.weights().tiles().count() == recipe.tiles => Ok(true),
        _ => Err(FileError::new(
            path,
            "this is not such a network: move it away to train one",
        )),
    }
}

fn train_one(trainer: &Trainer<'_>, path: &Path, report: impl Fn(Progress)) -> Result<(), Error> {
    let run = format!("{:?} from seed {}", trainer.recipe, trainer.seed);
    let checkpoint = checkpoint_beside(path, &run);
    let inputs = trainer.recipe.encoding().inputs();
    let (stages_done, mut network) =
        match checkpoint.load(|bytes| NetworkFile::new(bytes, inputs))? {
            Some(resumed) => resumed,
            None => (0, trainer.untrained()),
        };

    for stage in stages_done..STAGES {
        let error = trainer.run_stage(&mut network, stage);
        checkpoint.save(stage + 1, network.bytes())?;

        let percent = 100 * (stage + 1) / STAGES;
        report(Progress::Trained { percent, error });
    }

    write_file(path, network.bytes())?;
    Ok(checkpoint.remove()?)
}
