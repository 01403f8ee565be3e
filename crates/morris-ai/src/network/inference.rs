//! The forward pass, in integers, so that it gives the same answer everywhere.
//!
//! The loops over a row have a fixed length and no branch, and the compiler turns them into vector
//! instructions. Everything is inlined, as [`cpu::dispatch`] needs. Sums wrap, which keeps
//! overflow checks out of the loops in builds that have them; the limit on weights rules overflow
//! out.

use super::inputs::{Inputs, MAX_ACTIVE};
use super::layout::{
    FIRST_CEILING, FIRST_UNITS, INPUT_ROW, LATER_SCALE, OUTPUT_BIAS, OUTPUT_ROW, OUTPUT_WEIGHTS,
    PRODUCT_SCALE, PRODUCTS, Row, SECOND_BIASES, SECOND_CEILING, SECOND_LAYER_ROW, SECOND_UNITS,
};
use game_ai::cpu;

/// The first layer is summed this many columns at a time, so that the sums stay in registers.
const TILE: usize = 64;

/// The values of all units for one position, each in its scale from the module `layout`.
#[derive(Clone, Debug)]
pub struct Activations {
    /// The first layer's sums, clipped.
    pub first: [i16; FIRST_UNITS],
    /// Their products, in pairs.
    pub products: [i16; PRODUCTS],
    /// The second layer's units, clipped.
    pub second: [i32; SECOND_UNITS],
    /// The log-odds for the player to move.
    pub output: i32,
}

/// Runs a network with the best instructions that the processor has.
#[inline]
pub fn activations(network: &[Row], inputs: &Inputs) -> Activations {
    cpu::dispatch(
        #[inline(always)]
        || forward(network, inputs),
    )
}

#[inline(always)]
pub(super) fn forward(network: &[Row], inputs: &Inputs) -> Activations {
    let first = first_layer(network, inputs);

    let mut products = [0; PRODUCTS];
    for (unit, product) in products.iter_mut().enumerate() {
        *product = first[unit].wrapping_mul(first[PRODUCTS + unit]);
    }

    let second = second_layer(network, &products);

    let weights = &network[OUTPUT_ROW];
    let mut output = weight(weights, OUTPUT_BIAS) * LATER_SCALE;
    for (unit, value) in second.iter().enumerate() {
        output = output.wrapping_add(value.wrapping_mul(weight(weights, OUTPUT_WEIGHTS + unit)));
    }

    Activations {
        first,
        products,
        second,
        output,
    }
}

/// Few inputs are on, as in NNUE, so this layer is just the sum of their rows.
#[inline(always)]
fn first_layer(network: &[Row], inputs: &Inputs) -> [i16; FIRST_UNITS] {
    let mut rows = [&network[INPUT_ROW]; MAX_ACTIVE];
    let mut active = 0;
    inputs.for_each(
        #[inline(always)]
        |input| {
            rows[active] = &network[INPUT_ROW + input];
            active += 1;
        },
    );

    let mut first = [0; FIRST_UNITS];
    let (tiles, _) = first.as_chunks_mut::<TILE>();
    for (index, tile) in tiles.iter_mut().enumerate() {
        let mut sums = [0i16; TILE];
        for row in &rows[..active] {
            let (weights, _) = row.as_chunks::<TILE>();
            for (sum, weight) in sums.iter_mut().zip(&weights[index]) {
                *sum = sum.wrapping_add(weight.cast_signed().into());
            }
        }
        *tile = sums;
    }

    for unit in &mut first {
        *unit = (*unit).clamp(0, FIRST_CEILING);
    }
    first
}

#[inline(always)]
fn second_layer(network: &[Row], products: &[i16; PRODUCTS]) -> [i32; SECOND_UNITS] {
    let rows = &network[SECOND_LAYER_ROW..INPUT_ROW];
    let mut second = [0; SECOND_UNITS];
    for (sum, row) in second.iter_mut().zip(rows) {
        *sum = cpu::dot(products, row.as_chunks().0);
    }

    let biases = &network[OUTPUT_ROW];
    for (unit, sum) in second.iter_mut().enumerate() {
        let biased = (*sum >> PRODUCT_SCALE.ilog2()) + weight(biases, SECOND_BIASES + unit);
        *sum = biased.clamp(0, SECOND_CEILING);
    }
    second
}

/// A weight of two bytes.
#[inline(always)]
fn weight(row: &Row, column: usize) -> i32 {
    i16::from_le_bytes([row[2 * column], row[2 * column + 1]]).into()
}
