//! How a network learns: backpropagation of the cross-entropy, and steps of Adam.

use super::Error;
use super::survey::check_features;
use crate::layers::{
    BIAS_ROW, FEATURE_ROWS, Layers, Row, SEAT_BIAS_ROW, SEAT_ROWS, SEATS, UNITS, add,
};
use crate::network::seat_of;
use crate::parts::{Adam, Example, random_row};
use crate::{Features, Network};
use game_ai::Rng;

/// The examples behind one step of the optimiser. The small pools of a short run have fewer, so
/// that each still gives several steps.
const BATCH: usize = 256;
const MIN_STEPS: usize = 8;
/// How far the first weights lie from 0.
const SPREAD: f32 = 0.1;

pub(super) struct Learner<G, K> {
    pub(super) network: Network<G, K>,
    pub(super) optimiser: Adam,
}

impl<G: Features<K>, K> Learner<G, K> {
    pub(super) fn new(scales: Vec<f32>, rng: &mut Rng) -> Self {
        let count = FEATURE_ROWS + scales.len();
        let rows = (0..count).map(|_| random_row(SPREAD, rng)).collect();
        Self {
            network: Network::new(Layers { scales, rows }),
            optimiser: Adam::new(count * UNITS),
        }
    }

    pub(super) fn learn(&mut self, examples: &[Example<G>], rate: f32) -> Result<(), Error> {
        let mut gradient = vec![[0.0; UNITS]; self.network.layers.rows.len()];
        let size = (examples.len() / MIN_STEPS).clamp(1, BATCH);
        for batch in examples.chunks(size) {
            for example in batch {
                check_features(&example.game)?;
                self.observe(example, &mut gradient);
            }
            let weights = self.network.layers.rows.as_flattened_mut();
            self.optimiser.step(weights, gradient.as_flattened(), rate);
            gradient.fill([0.0; UNITS]);
        }
        Ok(())
    }

    /// Adds an example's gradient.
    fn observe(&self, Example { game, target }: &Example<G>, gradient: &mut [Row]) {
        let layers = &self.network.layers;
        let inputs = self.network.inputs(game);
        let units = layers.units(&inputs);
        let sides = game.sides().min(SEATS);
        let shares = layers.shares(&units, sides);

        let mut unit_errors = [0.0; UNITS];
        for (side, target) in target[..sides].iter().enumerate() {
            let seat = seat_of(side, game.turn(), sides);
            let error = shares[seat] - target;
            gradient[SEAT_BIAS_ROW][seat] += error;
            add(&mut gradient[SEAT_ROWS + seat], &units, error);
            add(&mut unit_errors, &layers.rows[SEAT_ROWS + seat], error);
        }
        for (error, unit) in unit_errors.iter_mut().zip(units) {
            *error = if unit > 0.0 { *error } else { 0.0 };
        }

        add(&mut gradient[BIAS_ROW], &unit_errors, 1.0);
        for &(row, value) in &inputs {
            add(&mut gradient[row], &unit_errors, value);
        }
    }
}

impl<G, K> Clone for Learner<G, K> {
    fn clone(&self) -> Self {
        Self {
            network: self.network.clone(),
            optimiser: self.optimiser.clone(),
        }
    }
}
