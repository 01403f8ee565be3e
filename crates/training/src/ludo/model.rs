//! The network of `ludo-ai` in floating point, with its gradient.

use crate::vector;
use game_ai::Rng;
use ludo_ai::internals::{
    HIDDEN, HIDDEN_SCALE, INPUTS, Inputs, OUTPUT_SCALE, SEATS, contending_seats, players_by_seat,
};
use ludo_rules::{Outcome, Player, Position};
use std::array;

/// How far from 0 the weights start, into the hidden layer and out of it.
const HIDDEN_SPREAD: f32 = 0.06;
const OUTPUT_SPREAD: f32 = 0.2;

/// Logits are held within this of 0, so that their powers neither overflow nor vanish.
const MAX_LOGIT: f32 = 40.0;

/// Each colour's share of the win, by [`Player::index`]. Partners split their team's.
pub(super) type Shares = [f32; 4];

/// One number for each hidden unit.
type Row = [f32; HIDDEN];

/// A row for each input. On cache lines of its own, a row loads twice as fast.
#[repr(align(64))]
struct InputRows([Row; INPUTS]);

/// The weights that are being learned.
pub(super) struct Model {
    to_hidden: Box<InputRows>,
    to_output: [Row; SEATS],
}

impl Model {
    /// A model that knows nothing yet.
    pub(super) fn random(rng: &mut Rng) -> Self {
        let mut to_hidden = Box::new(InputRows([[0.0; HIDDEN]; INPUTS]));
        for row in &mut to_hidden.0 {
            *row = vector::random(HIDDEN_SPREAD, rng);
        }
        let to_output = array::from_fn(|_| vector::random(OUTPUT_SPREAD, rng));

        Self {
            to_hidden,
            to_output,
        }
    }

    /// The shares that the model expects, or the true ones if the game is over.
    pub(super) fn evaluate(&self, position: &Position) -> Shares {
        if let Some(outcome) = position.outcome() {
            return final_shares(outcome);
        }
        let hidden = self.hidden_layer(&Inputs::of(position));
        self.output_layer(position, &hidden)
    }

    /// The sum of the inputs' rows, through a ReLU. It is inlined so that it stays in registers.
    #[inline(always)]
    fn hidden_layer(&self, inputs: &Inputs) -> Row {
        let mut hidden = [0.0; HIDDEN];
        for input in inputs.iter() {
            vector::add(&mut hidden, &self.to_hidden.0[input], 1.0);
        }
        for sum in &mut hidden {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        hidden
    }

    /// The softmax of a logit for each seat that can still win.
    fn output_layer(&self, position: &Position, hidden: &Row) -> Shares {
        let players = players_by_seat(position);
        let contending = contending_seats(position);

        let mut odds = [0.0; 4];
        for seat in 0..SEATS {
            if contending[seat] {
                let logit = vector::dot(hidden, &self.to_output[seat]);
                odds[players[seat].index()] = logit.clamp(-MAX_LOGIT, MAX_LOGIT).exp();
            }
        }

        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    /// One step of stochastic gradient descent on the cross-entropy with `target`. Returns the
    /// squared error before it.
    pub(super) fn learn(&mut self, position: &Position, target: Shares, rate: f32) -> f32 {
        let inputs = Inputs::of(position);
        let hidden = self.hidden_layer(&inputs);
        let shares = self.output_layer(position, &hidden);

        // Backpropagation. Through a softmax, the cross-entropy's slope at a logit is just the
        // error of its share. Each row passes that back before it is changed itself.
        let mut hidden_step = [0.0; HIDDEN];
        let mut squared_error = 0.0;
        for (player, row) in players_by_seat(position)
            .into_iter()
            .zip(&mut self.to_output)
        {
            let error = target[player.index()] - shares[player.index()];
            vector::add(&mut hidden_step, row, rate * error);
            vector::add(row, &hidden, rate * error);
            squared_error += error * error;
        }

        // A ReLU that is off passes nothing back.
        for (step, &activation) in hidden_step.iter_mut().zip(&hidden) {
            *step = if activation > 0.0 { *step } else { 0.0 };
        }
        for input in inputs.iter() {
            vector::add(&mut self.to_hidden.0[input], &hidden_step, 1.0);
        }
        squared_error
    }

    /// The weights as `ludo-ai` stores them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        append_quantised(&mut bytes, &self.to_hidden.0, HIDDEN_SCALE);
        append_quantised(&mut bytes, &self.to_output, OUTPUT_SCALE);
        bytes
    }
}

/// The winners share the win equally.
fn final_shares(outcome: Outcome) -> Shares {
    let winners = outcome.winners();
    let share = 1.0 / winners.len() as f32;
    Player::ALL.map(|player| if winners.contains(player) { share } else { 0.0 })
}

/// Appends each weight, scaled and rounded to 16 bits, with the low byte first.
fn append_quantised(bytes: &mut Vec<u8>, rows: &[Row], scale: f32) {
    for weight in rows.as_flattened() {
        let quantised = (weight * scale).round() as i16;
        bytes.extend(quantised.to_le_bytes());
    }
}
