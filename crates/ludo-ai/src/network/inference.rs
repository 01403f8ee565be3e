//! The forward pass.
//!
//! Every loop over a row has a fixed length, so the compiler turns it into vector instructions.
//! Each lane adds its own terms in their order, so the width of the vectors changes no result. The
//! pass is inlined whole, down to the inputs, as [`cpu::dispatch`] needs.

use super::inputs::{Inputs, Seats};
use super::layout::{FIRST_SCALE, SECOND_UNITS, SUMMARY, TILE_UNITS, Tile, Weights};
use super::seats::SEATS;
use game_ai::cpu;
use ludo_rules::Position;

type Summary = [f32; SUMMARY];

/// For each seat, a number in proportion to its chance of winning. It comes from the fastest code
/// that the processor can run.
#[inline]
pub fn odds(weights: Weights<'_>, position: &Position) -> [f32; SEATS] {
    cpu::dispatch(
        #[inline(always)]
        || forward(weights, position),
    )
}

#[inline(always)]
fn forward(weights: Weights<'_>, position: &Position) -> [f32; SEATS] {
    let seats = Seats::new(position);

    let mut summaries = [[0.0; SUMMARY]; SEATS];
    for (seat, summary) in summaries.iter_mut().enumerate() {
        if seats.contending[seat] {
            *summary = summarise(weights, &seats.inputs(seat));
        }
    }

    let mut logits = [f32::NEG_INFINITY; SEATS];
    for (seat, logit) in logits.iter_mut().enumerate() {
        if seats.contending[seat] {
            let units = second_layer(weights, &seats, &summaries, seat);
            *logit = summaries[seat][0] + output(weights, &units);
        }
    }
    softmax_numerators(logits)
}

#[inline(always)]
fn summarise(weights: Weights<'_>, inputs: &Inputs) -> Summary {
    let mut summary = [0.0; SUMMARY];
    for tile in weights.tiles() {
        let units = first_layer(tile, inputs);

        // Each addition waits for the one before, so two sums side by side take half as long.
        let mut of_even = [0.0; SUMMARY];
        let mut of_odd = [0.0; SUMMARY];
        for unit in (0..TILE_UNITS).step_by(2) {
            add(&mut of_even, tile.summary(unit), units[unit]);
            add(&mut of_odd, tile.summary(unit + 1), units[unit + 1]);
        }
        add(&mut summary, of_even, 1.0);
        add(&mut summary, of_odd, 1.0);
    }
    summary
}

/// Few inputs are on, as in NNUE, so this layer is just the sum of their rows.
#[inline(always)]
fn first_layer(tile: Tile<'_>, inputs: &Inputs) -> [f32; TILE_UNITS] {
    let mut sums = [0i16; TILE_UNITS];
    for input in inputs.iter() {
        for (sum, weight) in sums.iter_mut().zip(tile.first(input)) {
            *sum = sum.saturating_add(weight);
        }
    }

    let mut units = [0.0; TILE_UNITS];
    for (unit, sum) in units.iter_mut().zip(sums) {
        *unit = squared_relu(f32::from(sum) / FIRST_SCALE);
    }
    units
}

/// The second layer reads the summaries clockwise, from the seat's own.
#[inline(always)]
fn second_layer(
    weights: Weights<'_>,
    seats: &Seats,
    summaries: &[Summary; SEATS],
    seat: usize,
) -> [f32; SECOND_UNITS] {
    let mut units = weights.biases();
    for seats_on in 0..SEATS {
        let other = (seat + seats_on) % SEATS;
        if seats.contending[other] {
            for (index, &number) in summaries[other].iter().enumerate() {
                let row = weights.second(SUMMARY * seats_on + index);
                add(&mut units, row, number);
            }
        }
    }

    for unit in &mut units {
        *unit = squared_relu(*unit);
    }
    units
}

#[inline(always)]
fn output(weights: Weights<'_>, units: &[f32; SECOND_UNITS]) -> f32 {
    let mut sum = 0.0;
    for (unit, weight) in units.iter().zip(weights.output()) {
        sum += unit * weight;
    }
    sum
}

/// Squaring lets a unit multiply its inputs, such as a token's risk by what it has to lose.
#[inline(always)]
fn squared_relu(sum: f32) -> f32 {
    let positive = if sum > 0.0 { sum } else { 0.0 };
    positive * positive
}

/// Adds `factor` times `row` to `sums`.
#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: [f32; N], factor: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}

/// The softmax of the logits, short of dividing by the sum. The greatest logit is first taken from
/// all, which changes no ratio and keeps every power from overflowing. A logit of minus infinity
/// gives 0.
#[inline(always)]
pub(super) fn softmax_numerators(logits: [f32; SEATS]) -> [f32; SEATS] {
    let mut greatest = logits[0];
    for logit in logits {
        if logit > greatest {
            greatest = logit;
        }
    }

    let mut odds = [0.0; SEATS];
    for (odds, logit) in odds.iter_mut().zip(logits) {
        *odds = exp(logit - greatest);
    }
    odds
}

/// `e^x` for `x` up to 0. The standard library's differs between platforms, and `no_std` has none.
///
/// The method is scaling and squaring: a short Taylor series is accurate near 0, so it is taken of
/// `x / 32`, and the result is squared five times.
#[inline(always)]
fn exp(x: f32) -> f32 {
    const SQUARINGS: u32 = 5;
    /// Below this the result is as good as 0, and the series would lose its accuracy.
    const LOWEST: f32 = -30.0;

    let small = x.clamp(LOWEST, 0.0) / (1 << SQUARINGS) as f32;
    let mut power = 1.0 + small * (1.0 + small / 2.0 * (1.0 + small / 3.0 * (1.0 + small / 4.0)));
    for _ in 0..SQUARINGS {
        power *= power;
    }
    if x < LOWEST { 0.0 } else { power }
}

#[cfg(test)]
mod tests {
    use super::super::shipped::weights_for;
    use super::*;
    use ludo_rules::Dice;

    #[test]
    fn the_code_chosen_at_run_time_equals_the_portable_code() {
        if cpu::lacks_vectors_to_test() {
            return;
        }
        let mut position = Position::default();
        let mut dice = Dice::new(1);
        let weights = weights_for(&position);
        while position.outcome().is_none() {
            assert_eq!(odds(weights, &position), forward(weights, &position));

            let roll = dice.roll();
            position = position.play(roll, position.legal_moves(roll)[0]).unwrap();
        }
    }

    #[test]
    fn exp_is_close() {
        for (x, expected) in [
            (0.0, 1.0),
            (-1.0, 0.367_879_4),
            (-5.0, 0.006_737_9),
            (-100.0, 0.0),
        ] {
            assert!((exp(x) - expected).abs() < 1e-5, "{x}");
        }
    }
}
