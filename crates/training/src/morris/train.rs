//! Fits the networks of one family, epoch by epoch.
//!
//! In each epoch the teacher gives a lesson, from games that the networks play as they then stand.
//! Each network then takes one pass over its examples in the last few lessons (experience replay),
//! because a new example costs more than learning from it does.

use super::Error;
use super::model::{Example, Model};
use super::output::Output;
use super::pupil::{Lesson, Pupil};
use super::teacher::Source;
use super::teacher::Teacher;
use crate::files::checkpoint_beside;
use game_ai::{Rng, cpu};
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::path::Path;

/// The epochs of a full run from the tables.
pub const EPOCHS: u32 = 400;

const GAMES_PER_EPOCH: usize = 20_000;
/// In how many epochs each lesson is used.
const REPLAYS: usize = 3;
/// The examples for each step of the optimiser.
const BATCH_SIZE: usize = 2048;
/// The learning rate in the first epoch. It falls in a straight line to nothing after the last.
const INITIAL_RATE: f32 = 0.003;
/// A network is tested on this many examples of each lesson before it learns from them.
const TESTS_PER_LESSON: usize = 20_000;
/// Verdicts lie 1 apart, so with an error below this the nearest one is the true one.
const RIGHT_WITHIN: f32 = 0.5;

/// What [`train`] reports after each epoch.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// The epochs that are finished, those of an earlier run included.
    pub epochs_done: u32,
    /// For each stage, the examples in this epoch's lesson.
    pub examples: Vec<usize>,
    /// For each stage, the percentage of those that got their verdict before they were learned, or
    /// NaN if it had none. Only a training set repeats its examples.
    pub percent_right: Vec<f64>,
}

/// Trains the networks of one family, and writes them to `network_file` in the form that
/// `morris-ai` includes. A run that was stopped is resumed from a checkpoint beside that file.
/// It lacks what rounding takes from the weights, and the optimiser's averages. So a resumed run
/// gives networks as good as an unbroken one, but not the same bytes.
///
/// # Errors
/// If the source cannot be read, the checkpoint is of another run, or the network file cannot be
/// written. All three are tried before training begins.
pub fn train(
    source: &Source,
    network_file: &Path,
    epochs: u32,
    mut on_progress: impl FnMut(&Progress),
) -> Result<(), Error> {
    let output = Output::new(network_file.into())?;
    let teacher = Teacher::open(source)?;
    let family = source.family();

    let checkpoint = checkpoint_beside(network_file, &format!("{epochs} epochs from {source:?}"));
    let (first_epoch, mut pupil) =
        match checkpoint.load(|bytes| Pupil::from_bytes(family, bytes))? {
            Some(resumed) => resumed,
            None => (0, Pupil::new(family, &mut Rng::new(u64::MAX))),
        };

    let replays = if teacher.has_new_lessons() {
        REPLAYS
    } else {
        1
    };
    let mut lessons = VecDeque::new();
    for epoch in first_epoch..epochs {
        let mut rng = Rng::new(epoch.into());
        let lesson = teacher.lesson(&pupil, GAMES_PER_EPOCH, &mut rng)?;
        let progress = examine(&pupil, &lesson, epoch + 1);

        lessons.push_front(lesson);
        lessons.truncate(replays);
        let rate = INITIAL_RATE * (1.0 - epoch as f32 / epochs as f32);
        study(&mut pupil, &lessons, rate, &mut rng);

        checkpoint.save(progress.epochs_done, &pupil.to_bytes())?;
        on_progress(&progress);
    }

    output.write(&pupil.to_bytes())?;
    Ok(checkpoint.remove()?)
}

fn examine(pupil: &Pupil, lesson: &Lesson, epochs_done: u32) -> Progress {
    let stages = pupil.models.par_iter().zip(lesson);
    Progress {
        epochs_done,
        examples: lesson.iter().map(Vec::len).collect(),
        percent_right: stages
            .map(|(model, examples)| percent_right(model, examples))
            .collect(),
    }
}

fn percent_right(model: &Model, examples: &[Example]) -> f64 {
    let tests = examples
        .iter()
        .step_by(1 + examples.len() / TESTS_PER_LESSON);
    let count = tests.len();
    let right = tests.filter(|example| model.error(example).abs() < RIGHT_WITHIN);
    100.0 * right.count() as f64 / count as f64
}

/// Takes each network once through its examples, on all cores.
fn study(pupil: &mut Pupil, lessons: &VecDeque<Lesson>, rate: f32, rng: &mut Rng) {
    let mut jobs = Vec::new();
    for (stage, model) in pupil.models.iter_mut().enumerate() {
        let examples: Vec<&[Example]> = lessons.iter().map(|lesson| &lesson[stage][..]).collect();
        jobs.push((model, examples, Rng::new(rng.next_u64())));
    }

    // The longest jobs go first, so that the cores finish together.
    jobs.sort_by_key(|(_, examples, _)| Reverse(examples[0].len()));
    jobs.into_iter()
        .par_bridge()
        .for_each(|(model, examples, mut rng)| {
            fit(model, examples.concat(), rate, &mut rng);
        });
}

/// One pass of mini-batch gradient descent, in a random order.
fn fit(model: &mut Model, mut examples: Vec<Example>, rate: f32, rng: &mut Rng) {
    rng.shuffle(&mut examples);

    for batch in examples.chunks(BATCH_SIZE) {
        cpu::dispatch(
            #[inline(always)]
            || {
                for example in batch {
                    model.observe(example, rng);
                }
                model.step(rate);
            },
        );
    }
}

#[cfg(test)]
mod tests;
