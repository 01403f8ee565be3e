//! Arithmetic on rows of weights. Rows have a fixed length, so the compiler turns these loops into
//! vector instructions.

use game_ai::Rng;

/// The running sums of a dot product. Their number is fixed, so that every processor adds in the
/// same order and training repeats exactly.
const LANES: usize = 8;

/// A number drawn evenly from 0 up to 1.
pub(crate) fn fraction(rng: &mut Rng) -> f32 {
    const STEPS: usize = 1 << f32::MANTISSA_DIGITS;
    rng.below(STEPS) as f32 / STEPS as f32
}

/// Each of a row's integers, times `factor`.
#[inline(always)]
pub(crate) fn scaled<const N: usize>(row: &[i16; N], factor: f32) -> [f32; N] {
    let mut scaled = [0.0; N];
    for (scaled, &value) in scaled.iter_mut().zip(row) {
        *scaled = factor * f32::from(value);
    }
    scaled
}

/// Adds `factor` times `row` to `sum`.
#[inline(always)]
pub(crate) fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

/// The dot product of two rows.
#[inline(always)]
pub(crate) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    const { assert!(N.is_multiple_of(LANES)) };
    let (a, _) = a.as_chunks::<LANES>();
    let (b, _) = b.as_chunks::<LANES>();

    let mut sums = [0.0; LANES];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}
