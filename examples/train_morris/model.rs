//! One network in floating point, with its gradient and Adam's moments.

use crate::inputs::{
    self, ACTIVATION_CEILING, FIRST_SCALE, FIRST_UNITS, INPUTS, LATER_SCALE, SECOND_UNITS,
};
use game_ai::Rng;
use morris_rules::Position;

type Row = [f32; FIRST_UNITS];

/// The rows are laid out as the crate stores them. The last holds the second layer's biases, the
/// output's weights and the output's bias.
const ROWS: usize = INPUTS + SECOND_UNITS + 1;
const LAST: usize = ROWS - 1;
/// The output is in log-odds: a win is as likely as not at this value, and a loss at its negation.
const THRESHOLD: f32 = 3.0;
const TOP: f32 = ACTIVATION_CEILING as f32;

#[derive(Clone)]
pub struct Model {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    moments: Vec<(f32, f32)>,
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        let mut row =
            |spread: f32| std::array::from_fn(|_| spread * (rng.below(2001) as f32 / 1000.0 - 1.0));
        let mut weights: Vec<Row> = (0..ROWS)
            .map(|number| row(if number == LAST { 0.6 } else { 0.15 }))
            .collect();
        weights[LAST][..SECOND_UNITS].fill(0.3);
        weights[LAST][2 * SECOND_UNITS..].fill(0.0);
        Self {
            weights,
            gradient: vec![[0.0; FIRST_UNITS]; ROWS],
            moments: vec![(0.0, 0.0); ROWS * FIRST_UNITS],
        }
    }

    /// Adds the gradient for a position whose result is 0, 1 or 2 (loss, draw, win). Returns
    /// whether the guess was right.
    pub fn observe(&mut self, position: &Position, result: u8) -> bool {
        let (weights, gradient) = (&self.weights, &mut self.gradient);
        let mut first = [0.0; FIRST_UNITS];
        inputs::for_each_active_input(position, |input| add(&mut first, &weights[input], 1.0));
        let first = first.map(|sum: f32| sum.clamp(0.0, TOP));
        let second: [f32; SECOND_UNITS] = std::array::from_fn(|unit| {
            (dot(&first, &weights[INPUTS + unit]) + weights[LAST][unit]).clamp(0.0, TOP)
        });
        let output = (0..SECOND_UNITS)
            .map(|unit| second[unit] * weights[LAST][SECOND_UNITS + unit])
            .sum::<f32>()
            + weights[LAST][2 * SECOND_UNITS];

        // Two logistic questions share the output: is it a win, and is it at least a draw?
        let sigmoid = |x: f32| 1.0 / (1.0 + (-x).exp());
        let error = sigmoid(output - THRESHOLD) + sigmoid(output + THRESHOLD) - f32::from(result);
        if error.abs() > 1e-3 {
            let mut back = [0.0; FIRST_UNITS];
            gradient[LAST][2 * SECOND_UNITS] += error;
            for unit in (0..SECOND_UNITS).filter(|&unit| second[unit] > 0.0) {
                gradient[LAST][SECOND_UNITS + unit] += error * second[unit];
                let error = if second[unit] < TOP {
                    error * weights[LAST][SECOND_UNITS + unit]
                } else {
                    0.0
                };
                gradient[LAST][unit] += error;
                add(&mut gradient[INPUTS + unit], &first, error);
                add(&mut back, &weights[INPUTS + unit], error);
            }
            let back = std::array::from_fn(|unit| {
                if (first[unit] > 0.0) & (first[unit] < TOP) {
                    back[unit]
                } else {
                    0.0
                }
            });
            inputs::for_each_active_input(position, |input| add(&mut gradient[input], &back, 1.0));
        }
        error.abs() < 0.5
    }

    /// Takes one step of Adam with the gradient gathered so far.
    pub fn step(&mut self, rate: f32) {
        let parameters = self
            .weights
            .as_flattened_mut()
            .iter_mut()
            .zip(self.gradient.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in parameters.zip(&mut self.moments) {
            // The tiny terms keep the moments of unused inputs out of the slow subnormal range.
            let gradient = std::mem::take(gradient);
            *mean = 0.9 * *mean + 0.1 * gradient + 1e-20;
            *square = 0.995 * *square + 0.005 * gradient * gradient + 1e-12;
            *weight =
                (*weight * (1.0 - 0.01 * rate) - rate * *mean / square.sqrt()).clamp(-4.0, 4.0);
        }
    }

    /// The weights as the crate stores them.
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        let scaled = |(number, row): (usize, &Row)| {
            row.map(|weight| {
                (weight * [FIRST_SCALE, LATER_SCALE][usize::from(number >= INPUTS)] as f32).round()
                    as i16
            })
        };
        self.weights
            .iter()
            .enumerate()
            .flat_map(scaled)
            .flat_map(i16::to_le_bytes)
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row, factor: f32) {
    sum.iter_mut()
        .zip(row)
        .for_each(|(sum, value)| *sum += factor * value);
}

/// Eight running sums, so that it vectorises and still adds in the same order on every processor.
#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    let pairs = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    pairs
        .fold([0.0; 8], |lanes, (a, b)| {
            std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane])
        })
        .iter()
        .sum()
}
