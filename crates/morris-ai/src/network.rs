//! The learned evaluation: small networks in integers, so that they give the same answer
//! everywhere.

mod inputs;

use crate::{Heuristic, SearchPosition, simd};
use game_ai::Evaluator;
use inputs::{CEILING, FIRST, INPUTS, NETWORKS, SCALES, SECOND};
use morris_rules::{Position, Variant};

/// The score for one unit of the network's output, which is in log-odds.
const POINTS: i32 = 32;
/// The network sees little difference between two won positions. Counting the men as well makes it
/// head for the end.
const MAN: i32 = 24;

/// Each network is rows of 16-bit weights, with the low byte first: one row for each input, one for
/// each unit of the second layer, and one that starts with that layer's biases, the output's
/// weights and the output's bias.
const ROWS: usize = INPUTS + SECOND + 1;

#[repr(align(64))]
struct Weights([u8; 2 * FIRST * ROWS * NETWORKS]);

static WEIGHTS: Weights = Weights(*include_bytes!("../data/network.bin"));

#[inline(always)]
fn score(position: &Position) -> i32 {
    let rows = &WEIGHTS
        .0
        .as_chunks::<{ 2 * FIRST }>()
        .0
        .as_chunks::<ROWS>()
        .0[inputs::network_for(position)];
    let weight = |row: usize, unit: usize| {
        i16::from_le_bytes([rows[row][2 * unit], rows[row][2 * unit + 1]])
    };
    let top = CEILING * SCALES[0];

    // The loops have a fixed length, so the compiler turns them into vector instructions.
    let mut first = [0i16; FIRST];
    inputs::for_each(
        position,
        #[inline(always)]
        |input| {
            (0..FIRST).for_each(|unit| first[unit] = first[unit].wrapping_add(weight(input, unit)))
        },
    );
    first
        .iter_mut()
        .for_each(|value| *value = (*value).clamp(0, top as i16));
    let last = |unit: usize| i32::from(weight(ROWS - 1, unit));
    let mut output = last(2 * SECOND) * SCALES[0];
    for unit in 0..SECOND {
        let sum = (0..FIRST).fold(0i32, |sum, from| {
            sum.wrapping_add(i32::from(first[from]) * i32::from(weight(INPUTS + unit, from)))
        });
        output +=
            ((sum + last(unit) * SCALES[0]).max(0) / SCALES[1]).min(top) * last(SECOND + unit);
    }
    let men = |player| i32::from(position.men_left(player));
    output / (SCALES[0] * SCALES[1] / POINTS)
        + MAN * (men(position.turn()) - men(position.turn().opponent()))
}

/// The evaluation learned from the exact values of the solved game. At about 100 a win is as likely
/// as not.
///
/// Under rules that change how men move or capture, it gives the value of [`Heuristic`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Network;

impl Network {
    /// The network that ships in the crate.
    pub const fn new() -> Self {
        Self
    }
}

impl Evaluator<SearchPosition> for Network {
    #[inline]
    fn evaluate(&self, game: &SearchPosition) -> i32 {
        let rules = game.position().rules();
        if rules.variant() != Variant::NineMens || !rules.flying() || rules.capture_in_mills() {
            return Heuristic.evaluate(game);
        }
        simd::dispatch(
            #[inline(always)]
            || score(game.position()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_ai::Rng;

    #[test]
    fn the_code_chosen_at_run_time_equals_the_portable_code() {
        let mut rng = Rng::new(1);
        for _ in 0..20 {
            let mut position = Position::default();
            while let Some(mv) = rng.choose(&position.legal_moves()) {
                assert_eq!(Network.evaluate(&position.into()), score(&position));
                assert_eq!(
                    Heuristic.evaluate(&position.into()),
                    crate::heuristic::balance(&position)
                );
                position = position.play_unchecked(mv);
            }
        }
    }
}
