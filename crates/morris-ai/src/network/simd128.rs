//! The one loop that the compiler does not vectorise well for WebAssembly.

use super::layout::{PRODUCTS, Row};
use core::arch::wasm32::{
    i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_splat, u64x2,
};

/// The dot product of the values and a row of two-byte weights.
#[inline(always)]
pub(super) fn dot(values: &[i16; PRODUCTS], row: &Row) -> i32 {
    let (values, _) = values.as_chunks();
    let (weights, _) = row.as_chunks();

    // Each vector is built from numbers that lie side by side, which compiles to one load.
    let mut sums = i32x4_splat(0);
    for (&[a, b, c, d, e, f, g, h], &weights) in values.iter().zip(weights) {
        let values = i16x8(a, b, c, d, e, f, g, h);
        let weights = u128::from_le_bytes(weights);
        let weights = u64x2(weights as u64, (weights >> u64::BITS) as u64);
        sums = i32x4_add(sums, i32x4_dot_i16x8(values, weights));
    }

    i32x4_extract_lane::<0>(sums)
        + i32x4_extract_lane::<1>(sums)
        + i32x4_extract_lane::<2>(sums)
        + i32x4_extract_lane::<3>(sums)
}
