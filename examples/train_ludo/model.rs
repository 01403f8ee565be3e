//! The network in floating point, with its gradient.

use crate::inputs::{self, HIDDEN, INPUTS, Inputs, SCALES};
use game_ai::Rng;
use ludo_rules::{Player, Position};

type Row = [f32; HIDDEN];

/// On cache lines of its own, a row loads twice as fast.
#[repr(align(64))]
struct Layer([Row; INPUTS]);

/// One number for each colour.
pub type Shares = [f32; 4];

pub struct Model {
    first: Box<Layer>,
    second: [Row; 4],
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        let mut row =
            |spread: f32| std::array::from_fn(|_| spread * (rng.below(2001) as f32 / 1000.0 - 1.0));
        Self {
            first: Box::new(Layer(std::array::from_fn(|_| row(0.06)))),
            second: [(); 4].map(|()| row(0.2)),
        }
    }

    /// Each colour's chance. Partners have half of their team's each.
    pub fn evaluate(&self, position: &Position) -> Shares {
        match position.outcome() {
            Some(outcome) => Player::ALL.map(|player| {
                f32::from(outcome.winners().contains(player)) / outcome.winners().len() as f32
            }),
            None => self.shares(position, &self.hidden(&Inputs::of(position))),
        }
    }

    #[inline(always)]
    fn hidden(&self, inputs: &Inputs) -> Row {
        let mut hidden = [0.0; HIDDEN];
        for input in inputs.iter() {
            add(&mut hidden, &self.first.0[input], 1.0);
        }
        hidden
            .iter_mut()
            .for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        hidden
    }

    fn shares(&self, position: &Position, hidden: &Row) -> Shares {
        let mut odds = [0.0; 4];
        for ((player, present), weights) in inputs::seats(position)
            .into_iter()
            .zip(inputs::contenders(position))
            .zip(&self.second)
        {
            if present {
                odds[player.index()] = dot(hidden, weights).clamp(-40.0, 40.0).exp();
            }
        }
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    /// One step down the cross-entropy towards `target`. Returns the squared error before it.
    pub fn learn(&mut self, position: &Position, target: Shares, rate: f32) -> f32 {
        let inputs = Inputs::of(position);
        let hidden = self.hidden(&inputs);
        let shares = self.shares(position, &hidden);
        let (mut step, mut squared) = ([0.0; HIDDEN], 0.0);
        for (player, weights) in inputs::seats(position).into_iter().zip(&mut self.second) {
            let error = target[player.index()] - shares[player.index()];
            add(&mut step, weights, rate * error);
            add(weights, &hidden, rate * error);
            squared += error * error;
        }
        let step = std::array::from_fn(|unit| if hidden[unit] > 0.0 { step[unit] } else { 0.0 });
        inputs
            .iter()
            .for_each(|input| add(&mut self.first.0[input], &step, 1.0));
        squared
    }

    /// The weights as the crate stores them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let layers = [&self.first.0[..], &self.second].into_iter().zip(SCALES);
        let scaled = layers.flat_map(|(rows, scale)| {
            rows.as_flattened()
                .iter()
                .map(move |weight| (weight * scale).round() as i16)
        });
        scaled.flat_map(i16::to_le_bytes).collect()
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
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}
