//! One network that is being trained, and how it learns: backpropagation, and steps of Adam.
//!
//! The three verdicts are ordered, so the network is fitted by ordinal logistic regression. Its one
//! output answers two questions: is the position a win, and is it at least a draw?
//!
//! Training is quantisation-aware. The forward pass is the one that ships, on the rounded weights,
//! and its gradient goes to a copy in floating point. So rounding costs no accuracy at the end.
//!
//! Floating-point sums depend on their order. Changing it here changes the trained bytes.

use crate::vector;
use game_ai::Rng;
use game_learn::parts::{Adam, random_row};
use morris_ai::internals::network::{
    self, Activations, FIRST_CEILING, FIRST_SCALE, FIRST_UNITS, INPUT_ROW, Inputs, LATER_SCALE,
    MAX_WEIGHT, OUTPUT_BIAS, OUTPUT_ROW, OUTPUT_SCALE, OUTPUT_WEIGHTS, PRODUCT_SCALE, PRODUCTS,
    Row, SECOND_BIASES, SECOND_CEILING, SECOND_LAYER_ROW, THRESHOLD,
};

/// An error below this is learned from only now and then, and counts for that much more when it
/// is. On average the gradient is the same, but the time goes to what the network gets wrong.
const SMALL_ERROR: f32 = 0.25;

/// The first layer's weights start this far either side of [`FIRST_MEAN`], at most.
const FIRST_SPREAD: f32 = 0.08;
/// A product of two sums learns only while both are above 0, so most start there.
const FIRST_MEAN: f32 = 0.02;
const SECOND_SPREAD: f32 = 0.15;
const OUTPUT_SPREAD: f32 = 0.6;
/// The second layer's biases start above 0, so that its units are active and can learn.
const INITIAL_BIAS: f32 = 0.3;

/// The weights of one row. A row of later weights uses only the first half.
type Weights = [f32; FIRST_UNITS];

/// A row of which no vector spans two cache lines.
#[derive(Clone)]
#[repr(align(64))]
struct Aligned(Weights);

/// A position, and what the network should say of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Example {
    pub(super) inputs: Inputs,
    /// The expected verdict for the player to move: 0 is a loss, 1 a draw and 2 a win.
    pub(super) target: f32,
}

/// A network in training. Its rows are in the order in which `morris-ai` stores them.
#[derive(Clone)]
pub(super) struct Model {
    weights: Vec<Weights>,
    /// The weights as they ship.
    rounded: Vec<Row>,
    /// For each weight, the loss's gradient, summed since the last step.
    gradient: Vec<Aligned>,
    /// One for each row.
    optimisers: Vec<Adam>,
}

impl Model {
    /// A network of so many rows, with random weights.
    pub(super) fn new(rows: usize, rng: &mut Rng) -> Self {
        let mut output_row: Weights = random_row(OUTPUT_SPREAD, rng);
        output_row[SECOND_BIASES..OUTPUT_WEIGHTS].fill(INITIAL_BIAS);
        output_row[OUTPUT_BIAS..].fill(0.0);

        let mut weights = vec![output_row];
        weights.resize_with(INPUT_ROW, || random_row(SECOND_SPREAD, rng));
        weights.resize_with(rows, || {
            random_row(FIRST_SPREAD, rng).map(|weight| weight + FIRST_MEAN)
        });
        Self::with_weights(weights)
    }

    /// A network that starts as a finished one. Any more rows that it has start at 0.
    pub(super) fn starting_from(network: &[Row], rows: usize) -> Self {
        let mut weights = vec![[0.0; FIRST_UNITS]; rows];
        for (index, (weights, row)) in weights.iter_mut().zip(network).enumerate() {
            if index >= INPUT_ROW {
                *weights = row.map(|byte| f32::from(byte.cast_signed()) / FIRST_SCALE as f32);
            } else {
                for (weight, &bytes) in weights.iter_mut().zip(row.as_chunks().0) {
                    *weight = f32::from(i16::from_le_bytes(bytes)) / LATER_SCALE as f32;
                }
            }
        }
        Self::with_weights(weights)
    }

    fn with_weights(weights: Vec<Weights>) -> Self {
        let rows = weights.len();
        let mut model = Self {
            weights,
            rounded: vec![[0; FIRST_UNITS]; rows],
            gradient: vec![Aligned([0.0; FIRST_UNITS]); rows],
            optimisers: vec![Adam::new(FIRST_UNITS); rows],
        };
        model.round();
        model
    }

    /// The network as `morris-ai` stores it.
    pub(super) fn rows(&self) -> &[Row] {
        &self.rounded
    }

    /// The expected verdict less the example's.
    pub(super) fn error(&self, example: &Example) -> f32 {
        expected_verdict(log_odds(self.rows(), &example.inputs)) - example.target
    }

    /// Adds an example's part to the gradient. The weights change only with the next step.
    #[inline(always)]
    pub(super) fn observe(&mut self, example: &Example, rng: &mut Rng) {
        let activations = network::activations(self.rows(), &example.inputs);
        let output = activations.output as f32 / OUTPUT_SCALE as f32;

        // This is also the gradient, at the output, of the two questions' cross-entropy.
        let error = expected_verdict(output) - example.target;
        if error.abs() >= SMALL_ERROR {
            self.backward(&example.inputs, &activations, error);
        } else if error.abs() > SMALL_ERROR * vector::fraction(rng) {
            self.backward(&example.inputs, &activations, SMALL_ERROR.copysign(error));
        }
    }

    /// Backpropagation: passes the output's error back through the layers, and adds each weight's
    /// part in it to the gradient. Nothing passes through a unit that is clipped.
    #[inline(always)]
    fn backward(&mut self, inputs: &Inputs, activations: &Activations, error: f32) {
        let gradient = &mut self.gradient;
        gradient[OUTPUT_ROW].0[OUTPUT_BIAS] += error;

        let products = vector::scaled(&activations.products, 1.0 / PRODUCT_SCALE as f32);
        let mut product_errors = [0.0; PRODUCTS];
        for (unit, &value) in activations.second.iter().enumerate() {
            gradient[OUTPUT_ROW].0[OUTPUT_WEIGHTS + unit] +=
                error * value as f32 / LATER_SCALE as f32;
            if value == 0 || value == SECOND_CEILING {
                continue;
            }

            let unit_error = error * self.weights[OUTPUT_ROW][OUTPUT_WEIGHTS + unit];
            gradient[OUTPUT_ROW].0[SECOND_BIASES + unit] += unit_error;

            let row = SECOND_LAYER_ROW + unit;
            let (row_gradient, _) = gradient[row].0.as_chunks_mut();
            let (row_weights, _) = self.weights[row].as_chunks();
            vector::add(&mut row_gradient[0], &products, unit_error);
            vector::add(&mut product_errors, &row_weights[0], unit_error);
        }

        // Each factor of a product has the product's error times the other factor.
        let first = vector::scaled(&activations.first, 1.0 / FIRST_SCALE as f32);
        let mut first_errors = [0.0; FIRST_UNITS];
        for (unit, error) in product_errors.iter().enumerate() {
            first_errors[unit] = error * first[PRODUCTS + unit];
            first_errors[PRODUCTS + unit] = error * first[unit];
        }
        for (error, &value) in first_errors.iter_mut().zip(&activations.first) {
            // `|` and not `||`: without a branch, the loop is vectorised.
            let is_clipped = (value == 0) | (value == FIRST_CEILING);
            *error = if is_clipped { 0.0 } else { *error };
        }

        inputs.for_each(
            #[inline(always)]
            |input| vector::add(&mut gradient[INPUT_ROW + input].0, &first_errors, 1.0),
        );
    }

    /// Takes one step with the gradient gathered so far, and clears it.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32) {
        let rows = self.weights.iter_mut().zip(&mut self.gradient);
        for ((weights, gradient), optimiser) in rows.zip(&mut self.optimisers) {
            optimiser.step(weights, &gradient.0, rate);
            gradient.0.fill(0.0);
            for weight in weights {
                *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
        self.round();
    }

    #[inline(always)]
    fn round(&mut self) {
        for (index, (row, weights)) in self.rounded.iter_mut().zip(&self.weights).enumerate() {
            if index >= INPUT_ROW {
                for (byte, &weight) in row.iter_mut().zip(weights) {
                    *byte = nearest_integer(weight * FIRST_SCALE as f32) as u8;
                }
            } else {
                for (bytes, &weight) in row.as_chunks_mut().0.iter_mut().zip(weights) {
                    *bytes = nearest_integer(weight * LATER_SCALE as f32).to_le_bytes();
                }
            }
        }
    }
}

/// A trick, which the compiler can vectorise as it cannot `round`. A float near this number has
/// room for no fraction, so adding to it rounds, and leaves the integer in its lowest bits.
fn nearest_integer(value: f32) -> i16 {
    const NO_FRACTION: f32 = (3 << 22) as f32;
    (value + NO_FRACTION).to_bits() as i16
}

/// What a network says of a position.
pub(super) fn log_odds(network: &[Row], inputs: &Inputs) -> f32 {
    network::activations(network, inputs).output as f32 / OUTPUT_SCALE as f32
}

/// The chance of a win plus the chance of at least a draw.
pub(super) fn expected_verdict(log_odds: f32) -> f32 {
    sigmoid(log_odds - THRESHOLD) + sigmoid(log_odds + THRESHOLD)
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
