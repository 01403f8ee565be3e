//! The arithmetic of a network: sparse inputs, one layer of rectified units, and a logit for each
//! seat. It adds in a fixed order, so that every machine gives the same answer.

use alloc::vec::Vec;
use core::array;
use game_ai::Chances;

pub(crate) const UNITS: usize = 128;
pub(crate) const SEATS: usize = Chances::CAPACITY;
/// So many sums fit in the vector registers of any processor.
const BLOCK: usize = 32;
/// The running sums of a dot product.
const LANES: usize = 8;

/// A number for each unit.
pub(crate) type Row = [f32; UNITS];

// The rows of weights, in order.
/// The units' biases.
pub(crate) const BIAS_ROW: usize = 0;
/// Its first numbers are the seats' biases.
pub(crate) const SEAT_BIAS_ROW: usize = 1;
/// The first of a row for each seat, from the side to move on.
pub(crate) const SEAT_ROWS: usize = 2;
/// The first of a row for each feature.
pub(crate) const FEATURE_ROWS: usize = SEAT_ROWS + SEATS;

/// A feature's row, and its scaled value.
pub(crate) type Input = (usize, f32);

#[derive(Clone, PartialEq)]
pub(crate) struct Layers {
    /// For each feature, the factor that brings its values to within about 1.
    pub(crate) scales: Vec<f32>,
    pub(crate) rows: Vec<Row>,
}

impl Layers {
    pub(crate) fn units(&self, inputs: &[Input]) -> Row {
        let mut units = self.rows[BIAS_ROW];
        for (index, block) in units.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = *block;
            for &(row, value) in inputs {
                add(&mut sums, &self.rows[row].as_chunks().0[index], value);
            }
            *block = sums.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        }
        units
    }

    pub(crate) fn logit(&self, units: &Row, seat: usize) -> f32 {
        self.rows[SEAT_BIAS_ROW][seat] + dot(units, &self.rows[SEAT_ROWS + seat])
    }

    /// The chance of each of so many seats: the softmax of their logits.
    pub(crate) fn shares(&self, units: &Row, seats: usize) -> [f32; SEATS] {
        let mut shares = [0.0; SEATS];
        let playing = &mut shares[..seats];
        for (seat, share) in playing.iter_mut().enumerate() {
            *share = self.logit(units, seat);
        }

        let greatest = playing.iter().copied().fold(f32::MIN, f32::max);
        for share in &mut *playing {
            *share = libm::expf(*share - greatest);
        }
        let total: f32 = playing.iter().sum();
        shares.map(|share| share / total)
    }
}

/// Adds `factor` times `row` to `sums`.
#[inline(always)]
pub(crate) fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}

fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; LANES];
    for (a, b) in a
        .as_chunks::<LANES>()
        .0
        .iter()
        .zip(b.as_chunks::<LANES>().0)
    {
        sums = array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}
