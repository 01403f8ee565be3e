//! Fits a network for each stage of the game to the exact values of a training set.
//!
//! The networks of a phase are first pre-trained as one, on all its positions. Each is then
//! fine-tuned on those of its own stage.

use super::Error;
use super::model::Model;
use super::output::Output;
use super::samples::{self, Sample};
use crate::files;
use game_ai::Rng;
use morris_ai::internals::network::{self, FLYING_STAGES, PLACING_STAGES, SLIDING_STAGES};
use morris_rules::Symmetry;
use std::ops::Range;
use std::path::Path;

/// The epochs for which the shipped networks were trained.
pub const EPOCHS: u32 = 160;

const SEED: u64 = 0;
/// The samples for each step of the optimiser.
const BATCH_SIZE: usize = 1024;
/// The learning rate at the first step. It falls in a straight line to nothing at the last.
const INITIAL_RATE: f32 = 0.004;
/// One position in so many is kept out of training, to measure with.
const HELD_OUT_ONE_IN: usize = 100;
/// Pre-training has one epoch for so many of fine-tuning.
const EPOCHS_PER_PRETRAINING_EPOCH: u32 = 4;

/// The stages of each phase, in the order of the network file.
const PHASES: [Range<usize>; 3] = [PLACING_STAGES, SLIDING_STAGES, FLYING_STAGES];

/// What [`train`] has just finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// An epoch of one network.
    Epoch {
        /// The samples shown so far, to all networks together.
        shown: u64,
        /// The samples that the whole run shows.
        total: u64,
    },
    /// A network. Its figures are the percentage of held-out positions that get their true verdict,
    /// or NaN if its stage has none.
    Network {
        /// The stage of the game that it serves.
        stage: usize,
        /// The figure after pre-training.
        percent_before: f64,
        /// The figure after fine-tuning.
        percent_after: f64,
    },
}

/// Trains all networks on the file `training_set`, and writes them to `network_file` in the form
/// that `morris-ai` includes.
///
/// # Errors
/// If the training set cannot be read, or the network file cannot be written. Both paths are tried
/// before training begins.
pub fn train(
    training_set: &Path,
    network_file: &Path,
    epochs: u32,
    on_progress: impl FnMut(Progress),
) -> Result<(), Error> {
    let output = Output::new(network_file.into())?;
    let Some(samples) = samples::decode(&files::read(training_set)?) else {
        return Err(Error::NotATrainingSet(training_set.into()));
    };

    let mut trainer = Trainer::new(samples, epochs, on_progress);
    let mut bytes = Vec::new();
    for stages in PHASES {
        let pretrained = trainer.pretrain(stages.clone());
        for stage in stages {
            let model = trainer.fine_tune(&pretrained, stage);
            bytes.extend(model.to_bytes());
        }
    }

    output.write(&bytes)
}

/// One run of training.
struct Trainer<F> {
    training: Vec<Sample>,
    held_out: Vec<Sample>,
    epochs: u32,
    rng: Rng,
    shown: u64,
    on_progress: F,
}

impl<F: FnMut(Progress)> Trainer<F> {
    fn new(samples: Vec<Sample>, epochs: u32, on_progress: F) -> Self {
        let mut training = Vec::new();
        let mut held_out = Vec::new();
        for (index, sample) in samples.into_iter().enumerate() {
            if index.is_multiple_of(HELD_OUT_ONE_IN) {
                held_out.push(sample);
            } else {
                training.push(sample);
            }
        }

        Self {
            training,
            held_out,
            epochs,
            rng: Rng::new(SEED),
            shown: 0,
            on_progress,
        }
    }

    fn pretraining_epochs(&self) -> u32 {
        self.epochs / EPOCHS_PER_PRETRAINING_EPOCH
    }

    /// A new network that has learned from all these stages.
    fn pretrain(&mut self, stages: Range<usize>) -> Model {
        let mut model = Model::new(&mut self.rng);
        let samples = of_stages(&self.training, stages);
        self.fit(&mut model, samples, self.pretraining_epochs());
        model
    }

    /// A copy of `pretrained` that has gone on to learn from one stage alone.
    fn fine_tune(&mut self, pretrained: &Model, stage: usize) -> Model {
        let mut model = pretrained.clone();
        let samples = of_stages(&self.training, stage..stage + 1);
        self.fit(&mut model, samples, self.epochs);

        let unseen = of_stages(&self.held_out, stage..stage + 1);
        (self.on_progress)(Progress::Network {
            stage,
            percent_before: percent_right(pretrained, &unseen),
            percent_after: percent_right(&model, &unseen),
        });
        model
    }

    /// Mini-batch gradient descent. Each epoch shows every sample in a new order, and under a new
    /// symmetry: this data augmentation teaches that mirror images have the same value.
    fn fit(&mut self, model: &mut Model, mut samples: Vec<Sample>, epochs: u32) {
        let symmetries: Vec<Symmetry> = Symmetry::all().collect();

        for epoch in 0..epochs {
            shuffle(&mut samples, &mut self.rng);

            for (index, batch) in samples.chunks(BATCH_SIZE).enumerate() {
                for sample in batch {
                    let symmetry = symmetries[self.rng.below(symmetries.len())];
                    model.observe(&Sample {
                        position: sample.position.transformed(symmetry),
                        verdict: sample.verdict,
                    });
                }

                let part_of_epoch = (index * BATCH_SIZE) as f32 / samples.len() as f32;
                let part_of_run = (epoch as f32 + part_of_epoch) / epochs as f32;
                model.step(INITIAL_RATE * (1.0 - part_of_run));
            }

            self.report_epoch(samples.len());
        }
    }

    fn report_epoch(&mut self, samples: usize) {
        // Each sample belongs to one phase, and to one stage.
        let showings = u64::from(self.pretraining_epochs()) + u64::from(self.epochs);
        self.shown += samples as u64;
        (self.on_progress)(Progress::Epoch {
            shown: self.shown,
            total: self.training.len() as u64 * showings,
        });
    }
}

fn of_stages(samples: &[Sample], stages: Range<usize>) -> Vec<Sample> {
    samples
        .iter()
        .filter(|sample| stages.contains(&network::stage(&sample.position)))
        .copied()
        .collect()
}

/// The Fisher–Yates shuffle.
fn shuffle(samples: &mut [Sample], rng: &mut Rng) {
    for last in 1..samples.len() {
        samples.swap(last, rng.below(last + 1));
    }
}

fn percent_right(model: &Model, samples: &[Sample]) -> f64 {
    let right = samples.iter().filter(|sample| model.is_right(sample));
    100.0 * right.count() as f64 / samples.len() as f64
}

#[cfg(test)]
mod tests;
