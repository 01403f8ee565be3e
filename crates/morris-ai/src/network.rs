//! The learned evaluation: small neural networks, quantised to integers so that they give the same
//! answer everywhere.
//!
//! The inputs are sparse, as in NNUE, so the first layer is just the sum of a few rows of weights.
//! The loops over a row have a fixed length and no branch, and the compiler turns them into vector
//! instructions. Everything that [`evaluate`] calls is inlined, as [`simd::dispatch`] needs.

pub(crate) mod inputs;
pub(crate) mod layout;
pub(crate) mod stages;

use crate::{Heuristic, SearchPosition, simd};
use game_ai::Evaluator;
use layout::{
    ACTIVATION_CEILING, FIRST_SCALE, FIRST_UNITS, LAST_ROW, LATER_SCALE, OUTPUT_BIAS,
    OUTPUT_WEIGHTS, ROWS, SECOND_BIASES, SECOND_LAYER_ROW, SECOND_UNITS,
};
use morris_rules::{Position, Rules, Variant};
use stages::STAGES;

/// The score for one unit of the network's output, which is in log-odds.
const SCORE_PER_LOG_ODDS: i32 = 32;
/// The network sees little difference between two won positions. Counting the men as well makes it
/// head for the end.
const MAN: i32 = 24;

/// The greatest value of a hidden unit, quantised.
const MAX_ACTIVATION: i32 = ACTIVATION_CEILING * FIRST_SCALE;

const ROW_BYTES: usize = FIRST_UNITS * size_of::<i16>();

/// A row of weights, as the file has it.
type Row = [u8; ROW_BYTES];

/// The bytes of all networks. They are aligned so that no vector load spans two cache lines.
#[repr(align(64))]
struct Weights([u8; STAGES * ROWS * ROW_BYTES]);

static WEIGHTS: Weights = Weights(*include_bytes!("../data/network.bin"));

/// The evaluation learned from the exact values of the solved game. At about 100 a win is as likely
/// as not.
///
/// Under rules that change how men move or capture, it gives the value of [`Heuristic`].
///
/// ```
/// use game_ai::Evaluator;
/// use morris_ai::Network;
/// use morris_rules::Position;
///
/// // The empty board is a draw.
/// let start = Position::default();
/// assert!(Network::new().evaluate(&start.into()).abs() < 100);
///
/// // White is to move, with seven men against four.
/// let ahead: Position = "white=d6,b4,f4,d2,a1,d1,g1 black=a7,g7,c3,e3".parse()?;
/// assert!(Network::new().evaluate(&ahead.into()) > 100);
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[doc(alias = "NNUE", alias = "neural network")]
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
        if !has_learned(game.position().rules()) {
            return Heuristic.evaluate(game);
        }
        simd::dispatch(
            #[inline(always)]
            || evaluate(game.position()),
        )
    }
}

/// Whether men move and capture as in the standard game, from which the networks have learned.
#[inline(always)]
fn has_learned(rules: Rules) -> bool {
    rules.variant() == Variant::NineMens && rules.flying() && !rules.capture_in_mills()
}

/// The value of a position for the player to move.
#[inline(always)]
fn evaluate(position: &Position) -> i32 {
    let network = network_for(position);
    let first = first_layer(network, position);
    let score = output(network, &first) / (FIRST_SCALE * LATER_SCALE / SCORE_PER_LOG_ODDS);

    let own = i32::from(position.men_left(position.turn()));
    let enemy = i32::from(position.men_left(position.turn().opponent()));
    score + MAN * (own - enemy)
}

#[inline(always)]
fn network_for(position: &Position) -> &'static [Row; ROWS] {
    let (rows, _) = WEIGHTS.0.as_chunks::<ROW_BYTES>();
    let (networks, _) = rows.as_chunks::<ROWS>();
    &networks[stages::stage(position)]
}

/// The values of the first hidden layer, in units of [`FIRST_SCALE`].
#[inline(always)]
fn first_layer(network: &[Row; ROWS], position: &Position) -> [i16; FIRST_UNITS] {
    let mut accumulator = [0; FIRST_UNITS];
    inputs::for_each_active_input(
        position,
        #[inline(always)]
        |input| accumulate(&mut accumulator, &network[input]),
    );

    for value in &mut accumulator {
        *value = (*value).clamp(0, MAX_ACTIVATION as i16);
    }
    accumulator
}

/// The value of one unit of the second hidden layer, in units of [`FIRST_SCALE`].
#[inline(always)]
fn second_layer_unit(network: &[Row; ROWS], first: &[i16; FIRST_UNITS], unit: usize) -> i32 {
    let bias = i32::from(weight(&network[LAST_ROW], SECOND_BIASES + unit));
    let sum = dot(first, &network[SECOND_LAYER_ROW + unit]) + bias * FIRST_SCALE;
    // With the lower bound applied first, the division is a plain shift.
    (sum.max(0) / LATER_SCALE).min(MAX_ACTIVATION)
}

/// The network's log-odds, in units of [`FIRST_SCALE`] times [`LATER_SCALE`].
#[inline(always)]
fn output(network: &[Row; ROWS], first: &[i16; FIRST_UNITS]) -> i32 {
    let last_row = &network[LAST_ROW];
    let mut sum = i32::from(weight(last_row, OUTPUT_BIAS)) * FIRST_SCALE;
    for unit in 0..SECOND_UNITS {
        let value = second_layer_unit(network, first, unit);
        sum += value * i32::from(weight(last_row, OUTPUT_WEIGHTS + unit));
    }
    sum
}

/// Adds a row to `sums`. Here and in [`dot`], wrapping keeps overflow checks out of the loop, so
/// that it is vectorised in builds that have them too.
#[inline(always)]
fn accumulate(sums: &mut [i16; FIRST_UNITS], row: &Row) {
    for (column, sum) in sums.iter_mut().enumerate() {
        *sum = sum.wrapping_add(weight(row, column));
    }
}

#[inline(always)]
fn dot(values: &[i16; FIRST_UNITS], row: &Row) -> i32 {
    let mut sum = 0i32;
    for (column, &value) in values.iter().enumerate() {
        sum = sum.wrapping_add(i32::from(value) * i32::from(weight(row, column)));
    }
    sum
}

#[inline(always)]
fn weight(row: &Row, column: usize) -> i16 {
    i16::from_le_bytes([row[2 * column], row[2 * column + 1]])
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
                assert_eq!(Network.evaluate(&position.into()), evaluate(&position));
                position = position.play_unchecked(mv);
            }
        }
    }
}
