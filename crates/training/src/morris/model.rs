//! One network in floating point, and how it learns: backpropagation, and steps of Adam.
//!
//! The three verdicts are ordered, so the network is fitted by ordinal logistic regression. Its one
//! output answers two questions: is the position a win, and is it at least a draw?
//!
//! Floating-point sums depend on their order. Changing it here changes the trained bytes.

use super::samples::Sample;
use crate::vector;
use game_ai::Rng;
use morris_ai::internals::network::{
    ACTIVATION_CEILING, FIRST_SCALE, FIRST_UNITS, LAST_ROW, LATER_SCALE, OUTPUT_BIAS,
    OUTPUT_WEIGHTS, ROWS, SECOND_BIASES, SECOND_LAYER_ROW, SECOND_UNITS, for_each_active_input,
};
use morris_rules::Position;
use morris_solver::Verdict;

/// The output is in log-odds: a win is as likely as not at this value, and a loss at its negation.
const THRESHOLD: f32 = 3.0;
/// An error up to this teaches next to nothing, and is not worth a backward pass.
const NEGLIGIBLE_ERROR: f32 = 1e-3;
/// Verdicts lie 1 apart, so with an error below this the nearest one is the true one.
const RIGHT_WITHIN: f32 = 0.5;

const MAX_ACTIVATION: f32 = ACTIVATION_CEILING as f32;

/// The hidden layers' weights start this far either side of 0, at most.
const HIDDEN_SPREAD: f32 = 0.15;
/// The same for the output's weights.
const OUTPUT_SPREAD: f32 = 0.6;
/// The second layer's biases start above 0, so that its units are active and can learn.
const INITIAL_BIAS: f32 = 0.3;

/// The share of each weight that a step takes away, for each unit of the learning rate. It is
/// decoupled from the gradient, as in AdamW.
const WEIGHT_DECAY: f32 = 0.01;
/// Weights are clipped to this, which bounds the sums of the quantised network.
const MAX_WEIGHT: f32 = 4.0;

type Row = [f32; FIRST_UNITS];

/// A network that is being trained. Its rows are laid out as `morris-ai` stores them.
#[derive(Clone)]
pub(super) struct Model {
    weights: Vec<Row>,
    /// For each weight, the loss's gradient, summed since the last step.
    gradient: Vec<Row>,
    /// One for each weight, row after row.
    moments: Vec<Moments>,
}

/// The values of all units, for one position.
struct Activations {
    first: Row,
    second: [f32; SECOND_UNITS],
    output: f32,
}

impl Model {
    /// A network with random weights.
    pub(super) fn new(rng: &mut Rng) -> Self {
        let mut weights: Vec<Row> = Vec::with_capacity(ROWS);
        for _ in 0..LAST_ROW {
            weights.push(vector::random(HIDDEN_SPREAD, rng));
        }

        let mut last_row: Row = vector::random(OUTPUT_SPREAD, rng);
        last_row[SECOND_BIASES..OUTPUT_WEIGHTS].fill(INITIAL_BIAS);
        last_row[OUTPUT_BIAS..].fill(0.0);
        weights.push(last_row);

        Self {
            weights,
            gradient: vec![[0.0; FIRST_UNITS]; ROWS],
            moments: vec![Moments::default(); ROWS * FIRST_UNITS],
        }
    }

    /// Whether the network gives a sample its true verdict.
    pub(super) fn is_right(&self, sample: &Sample) -> bool {
        let output = self.forward(&sample.position).output;
        output_error(output, sample.verdict).abs() < RIGHT_WITHIN
    }

    /// Adds a sample's part to the gradient. The weights change only with the next step.
    pub(super) fn observe(&mut self, sample: &Sample) {
        let activations = self.forward(&sample.position);
        let error = output_error(activations.output, sample.verdict);
        if error.abs() > NEGLIGIBLE_ERROR {
            self.backward(&sample.position, &activations, error);
        }
    }

    fn forward(&self, position: &Position) -> Activations {
        let last_row = &self.weights[LAST_ROW];

        let mut sums = [0.0; FIRST_UNITS];
        for_each_active_input(position, |input| {
            vector::add(&mut sums, &self.weights[input], 1.0);
        });
        let first = sums.map(clipped_relu);

        let second: [f32; SECOND_UNITS] = std::array::from_fn(|unit| {
            let sum = vector::dot(&first, &self.weights[SECOND_LAYER_ROW + unit]);
            clipped_relu(sum + last_row[SECOND_BIASES + unit])
        });

        let sum: f32 = (0..SECOND_UNITS)
            .map(|unit| second[unit] * last_row[OUTPUT_WEIGHTS + unit])
            .sum();
        Activations {
            first,
            second,
            output: sum + last_row[OUTPUT_BIAS],
        }
    }

    /// Backpropagation: passes the output's error back through the layers, and adds each weight's
    /// part in it to the gradient.
    fn backward(&mut self, position: &Position, activations: &Activations, error: f32) {
        let weights = &self.weights;
        let gradient = &mut self.gradient;
        gradient[LAST_ROW][OUTPUT_BIAS] += error;

        let mut first_errors = [0.0; FIRST_UNITS];
        for (unit, &value) in activations.second.iter().enumerate() {
            // A unit that is off has had no part in the output.
            if value <= 0.0 {
                continue;
            }
            gradient[LAST_ROW][OUTPUT_WEIGHTS + unit] += error * value;

            let output_weight = weights[LAST_ROW][OUTPUT_WEIGHTS + unit];
            let unit_error = through_clipped_relu(error * output_weight, value);
            let row = SECOND_LAYER_ROW + unit;
            gradient[LAST_ROW][SECOND_BIASES + unit] += unit_error;
            vector::add(&mut gradient[row], &activations.first, unit_error);
            vector::add(&mut first_errors, &weights[row], unit_error);
        }

        for (error, &value) in first_errors.iter_mut().zip(&activations.first) {
            *error = through_clipped_relu(*error, value);
        }
        for_each_active_input(position, |input| {
            vector::add(&mut gradient[input], &first_errors, 1.0);
        });
    }

    /// Takes one step of Adam with the gradient gathered so far, and clears it.
    pub(super) fn step(&mut self, rate: f32) {
        let weights = self.weights.as_flattened_mut().iter_mut();
        let gradients = self.gradient.as_flattened_mut();

        for ((weight, gradient), moments) in weights.zip(gradients).zip(&mut self.moments) {
            moments.update(*gradient);
            *gradient = 0.0;

            let decayed = *weight * (1.0 - WEIGHT_DECAY * rate);
            let descent = rate * moments.mean / moments.mean_square.sqrt();
            *weight = (decayed - descent).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }

    /// The weights as `morris-ai` stores them, quantised to 16 bits.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (index, row) in self.weights.iter().enumerate() {
            let scale = if index < SECOND_LAYER_ROW {
                FIRST_SCALE
            } else {
                LATER_SCALE
            };
            for weight in row {
                let quantised = (weight * scale as f32).round() as i16;
                bytes.extend_from_slice(&quantised.to_le_bytes());
            }
        }
        bytes
    }
}

/// Adam's memory of one weight's gradient: two exponential moving averages.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    mean_square: f32,
}

impl Moments {
    // Each average keeps a share of itself (Adam's β₁ and β₂), and takes the rest from the new
    // gradient. Both shares are written out, because `1.0 - 0.9` is not `0.1` in floating point.
    const MEAN_KEPT: f32 = 0.9;
    const MEAN_TAKEN: f32 = 0.1;
    const SQUARE_KEPT: f32 = 0.995;
    const SQUARE_TAKEN: f32 = 0.005;

    // These tiny terms keep the moments of unused inputs out of the slow subnormal range. The
    // second also serves as Adam's ε, which keeps a step from dividing by 0.
    const MEAN_FLOOR: f32 = 1e-20;
    const SQUARE_FLOOR: f32 = 1e-12;

    fn update(&mut self, gradient: f32) {
        self.mean = Self::MEAN_KEPT * self.mean + Self::MEAN_TAKEN * gradient + Self::MEAN_FLOOR;
        self.mean_square = Self::SQUARE_KEPT * self.mean_square
            + Self::SQUARE_TAKEN * gradient * gradient
            + Self::SQUARE_FLOOR;
    }
}

/// The expected verdict less the true one, where a loss is 0, a draw 1 and a win 2. It is also the
/// gradient, at the output, of the two questions' cross-entropy.
fn output_error(output: f32, verdict: Verdict) -> f32 {
    let chance_of_win = sigmoid(output - THRESHOLD);
    let chance_of_no_loss = sigmoid(output + THRESHOLD);
    chance_of_win + chance_of_no_loss - f32::from(verdict as u8)
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn clipped_relu(sum: f32) -> f32 {
    sum.clamp(0.0, MAX_ACTIVATION)
}

/// The error that passes back through a unit of this value: all of it, or none if it is clipped.
fn through_clipped_relu(error: f32, value: f32) -> f32 {
    // `&` and not `&&`: without a branch, a loop over a row is vectorised.
    let is_unclipped = (value > 0.0) & (value < MAX_ACTIVATION);
    if is_unclipped { error } else { 0.0 }
}
