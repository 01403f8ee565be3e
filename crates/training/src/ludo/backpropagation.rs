//! The gradient of the cross-entropy between a model's shares and the true ones.
//!
//! The forward pass here is that of `ludo-ai`, in floating point, and keeps what the backward pass
//! needs. A unit is the square of its rectified sum, so its slope is twice that sum.

use super::model::Model;
use super::{Example, Shares};
use crate::vector;
use ludo_ai::internals::{
    Inputs, SEATS, SECOND_UNITS, SUMMARY, Seats, TILE_UNITS, players_by_seat,
};
use ludo_rules::Position;
use std::array;

/// The most tiles that a recipe may ask for.
const MAX_TILES: usize = 2;

type Summary = [f32; SUMMARY];

/// The forward pass of one seat that can still win.
struct Seat {
    number: usize,
    inputs: Inputs,
    /// The first layer's rectified sums, by tile.
    first: [[f32; TILE_UNITS]; MAX_TILES],
    /// The second layer's.
    second: [f32; SECOND_UNITS],
    logit: f32,
}

/// The forward pass of a position. It is reused, to save allocating.
#[derive(Default)]
pub(super) struct Pass {
    seats: Vec<Seat>,
    summaries: [Summary; SEATS],
}

impl Pass {
    /// Adds an example's part to the gradient. Returns its squared error, as a mean over the seats.
    pub(super) fn observe(
        &mut self,
        model: &Model,
        example: &Example,
        gradient: &mut Model,
    ) -> f32 {
        let shares = self.forward(model, &example.position);
        let players = players_by_seat(&example.position);

        let mut squared_error = 0.0;
        let mut summary_errors = [[0.0; SUMMARY]; SEATS];
        for seat in &self.seats {
            // Through a softmax, the cross-entropy's slope at a logit is the error of its share.
            let colour = players[seat.number].index();
            let error = shares[colour] - example.target[colour];
            squared_error += error * error;

            summary_errors[seat.number][0] += error;
            self.back_through_head(model, seat, error, gradient, &mut summary_errors);
        }

        for seat in &self.seats {
            back_through_tiles(model, seat, &summary_errors[seat.number], gradient);
        }
        squared_error / self.seats.len() as f32
    }

    fn forward(&mut self, model: &Model, position: &Position) -> Shares {
        let seats = Seats::new(position);
        self.seats.clear();
        self.summaries = [[0.0; SUMMARY]; SEATS];

        for number in (0..SEATS).filter(|&number| seats.contending[number]) {
            let mut seat = Seat {
                number,
                inputs: seats.inputs(number),
                first: [[0.0; TILE_UNITS]; MAX_TILES],
                second: [0.0; SECOND_UNITS],
                logit: 0.0,
            };
            self.summaries[number] = through_tiles(model, &mut seat);
            self.seats.push(seat);
        }

        for seat in &mut self.seats {
            through_head(model, seat, &self.summaries);
        }
        self.softmax(position)
    }

    fn softmax(&self, position: &Position) -> Shares {
        let players = players_by_seat(position);
        let logits = self.seats.iter().map(|seat| seat.logit);
        let greatest = logits.fold(f32::MIN, f32::max);

        let mut odds = [0.0; 4];
        for seat in &self.seats {
            odds[players[seat.number].index()] = (seat.logit - greatest).exp();
        }
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    fn back_through_head(
        &self,
        model: &Model,
        seat: &Seat,
        error: f32,
        gradient: &mut Model,
        summary_errors: &mut [Summary; SEATS],
    ) {
        vector::add(&mut gradient.output, &squared(&seat.second), error);

        let sum_errors: [f32; SECOND_UNITS] =
            array::from_fn(|unit| error * model.output[unit] * 2.0 * seat.second[unit]);
        vector::add(&mut gradient.biases, &sum_errors, 1.0);

        for other in &self.seats {
            let seats_on = (SEATS + other.number - seat.number) % SEATS;
            for (index, &number) in self.summaries[other.number].iter().enumerate() {
                let input = SUMMARY * seats_on + index;
                vector::add(&mut gradient.second[input], &sum_errors, number);
                summary_errors[other.number][index] +=
                    vector::dot(&model.second[input], &sum_errors);
            }
        }
    }
}

/// Fills in a seat's first layer, and returns its summary.
fn through_tiles(model: &Model, seat: &mut Seat) -> Summary {
    debug_assert!(
        model.tiles.len() <= MAX_TILES,
        "a pass has room for every tile"
    );

    let mut summary = [0.0; SUMMARY];
    for (tile, first) in model.tiles.iter().zip(&mut seat.first) {
        let mut sums = [0.0; TILE_UNITS];
        for input in seat.inputs.iter() {
            vector::add(&mut sums, &tile.first[input], 1.0);
        }
        *first = rectified(sums);

        for (row, unit) in tile.summary.iter().zip(squared(first)) {
            vector::add(&mut summary, row, unit);
        }
    }
    summary
}

/// Fills in a seat's second layer and its logit.
fn through_head(model: &Model, seat: &mut Seat, summaries: &[Summary; SEATS]) {
    let mut sums = model.biases;
    for seats_on in 0..SEATS {
        let summary = &summaries[(seat.number + seats_on) % SEATS];
        for (index, &number) in summary.iter().enumerate() {
            vector::add(&mut sums, &model.second[SUMMARY * seats_on + index], number);
        }
    }

    seat.second = rectified(sums);
    seat.logit = summaries[seat.number][0] + vector::dot(&squared(&seat.second), &model.output);
}

fn back_through_tiles(model: &Model, seat: &Seat, summary_error: &Summary, gradient: &mut Model) {
    let tiles = model.tiles.iter().zip(&mut gradient.tiles);
    for ((tile, tile_gradient), first) in tiles.zip(&seat.first) {
        let mut sum_errors = [0.0; TILE_UNITS];
        for (unit, &sum) in first.iter().enumerate() {
            vector::add(&mut tile_gradient.summary[unit], summary_error, sum * sum);
            sum_errors[unit] = vector::dot(&tile.summary[unit], summary_error) * 2.0 * sum;
        }

        for input in seat.inputs.iter() {
            vector::add(&mut tile_gradient.first[input], &sum_errors, 1.0);
        }
    }
}

#[inline(always)]
fn rectified<const N: usize>(sums: [f32; N]) -> [f32; N] {
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

#[inline(always)]
fn squared<const N: usize>(sums: &[f32; N]) -> [f32; N] {
    sums.map(|sum| sum * sum)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ludo_ai::Network;
    use ludo_ai::internals::{Encoding, Weights};
    use ludo_rules::{Player, Variant};

    const POSITION: &str =
        "red=yard,3,15,29 green=yard,0,12,56 yellow=yard,15,23,51 blue=9,21,25,53 turn=green";

    fn shipped_for_four() -> Model {
        let bytes = include_bytes!("../../../ludo-ai/weights/four.bin");
        Weights::new(bytes, Encoding::of(Variant::Ludo).inputs())
            .unwrap()
            .into()
    }

    #[test]
    fn the_forward_pass_is_the_one_that_ships() {
        let position: Position = POSITION.parse().unwrap();
        let shares = Pass::default().forward(&shipped_for_four(), &position);
        for player in Player::ALL {
            let shipped = Network::new().chance(&position, player);
            assert!((shares[player.index()] - shipped).abs() < 1e-4, "{player}");
        }
    }

    #[test]
    fn a_small_step_along_the_gradient_changes_the_loss_as_it_predicts() {
        const CHANGE: f32 = 1e-3;
        let example = Example {
            position: POSITION.parse().unwrap(),
            target: [1.0, 0.0, 0.0, 0.0],
        };
        let loss = |model: &Model| -Pass::default().forward(model, &example.position)[0].ln();

        let model = shipped_for_four();
        let mut gradient = model.zeroed();
        Pass::default().observe(&model, &example, &mut gradient);

        for (part, slopes) in gradient.parts().into_iter().enumerate() {
            let step = CHANGE / slopes.iter().map(|slope| slope * slope).sum::<f32>();
            let mut changed = shipped_for_four();
            for (weight, slope) in changed.parts()[part].iter_mut().zip(slopes) {
                *weight += step * *slope;
            }

            let change = loss(&changed) - loss(&model);
            assert!((change / CHANGE - 1.0).abs() < 0.1, "part {part}: {change}");
        }
    }
}
