//! Code for the processor at hand, chosen as the program runs: function multiversioning.
//!
//! A default build for x86-64 may use neither vectors wider than 128 bits nor the instructions that
//! count and find bits, and one for WebAssembly no vectors at all. A project that depends on a crate
//! does not get that crate's compiler flags. So the hot code is compiled twice.
//!
//! The searches do this for the methods of your game that they inline.

/// Whether this is a build for WebAssembly that uses its vector instructions. WebAssembly cannot ask
/// what it runs on, so they are used unless the feature `no-simd128` is on.
pub const HAS_SIMD128: bool = cfg!(all(target_arch = "wasm32", not(feature = "no-simd128")));

/// Calls `work`, compiled for the best instructions that the processor has.
///
/// Only code that is inlined into `work` gets them. So mark the closure, and all that it calls,
/// `#[inline(always)]`.
///
/// ```
/// let pieces = 0b1011_u64;
/// assert_eq!(game_ai::cpu::dispatch(#[inline(always)] || pieces.count_ones()), 3);
/// ```
#[doc(alias("simd", "avx2", "simd128", "popcnt", "target_feature"))]
#[inline(always)]
pub fn dispatch<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if x86::has_avx2() {
        #[allow(unsafe_code, reason = "to call the code for AVX2")]
        // SAFETY: the processor has just been found to have all the features.
        return unsafe { x86::with_avx2(work) };
    }
    baseline(work)
}

/// The vector instructions that [`dispatch`] has chosen, if they are more than the build's own.
pub fn instructions() -> Option<&'static str> {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if x86::has_avx2() {
        return Some("AVX2");
    }
    HAS_SIMD128.then_some("simd128")
}

/// For a test that holds vector code to portable code: whether there is none to run here. If so, it
/// says on standard error that the test is skipped.
#[doc(hidden)]
pub fn lacks_vectors_to_test() -> bool {
    let lacks_them = instructions().is_none();
    #[cfg(feature = "std")]
    if lacks_them {
        use std::io::Write;
        // Unlike `eprintln`, this is not captured by the test harness.
        let test = std::thread::current();
        let name = test.name().unwrap_or("a test");
        _ = writeln!(
            std::io::stderr(),
            "skipped {name}: only the portable code runs here"
        );
    }
    lacks_them
}

/// The dot product of some numbers and their weights, each of two bytes with the low one first. It
/// ends with the shorter of the two, and the sum wraps.
///
/// This is most of the work in a network of integers, and compilers vectorise it badly. Call it
/// within [`dispatch`], where it is inlined.
///
/// ```
/// let weights = [3_i16, -1].map(i16::to_le_bytes);
/// assert_eq!(game_ai::cpu::dot(&[10, 4], &weights), 26);
/// ```
#[doc(alias("nnue", "madd"))]
#[inline(always)]
pub fn dot(values: &[i16], weights: &[[u8; 2]]) -> i32 {
    let len = values.len().min(weights.len());
    let (value_blocks, last_values) = values[..len].as_chunks();
    let (weight_blocks, last_weights) = weights[..len].as_chunks();
    let of_rest = portable_dot(last_values, last_weights);
    dot_of_blocks(value_blocks, weight_blocks).wrapping_add(of_rest)
}

/// So many numbers of 16 bits fill the widest vector.
const BLOCK: usize = 16;

#[inline(always)]
fn dot_of_blocks(values: &[[i16; BLOCK]], weights: &[[[u8; 2]; BLOCK]]) -> i32 {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if x86::has_avx2() {
        #[allow(unsafe_code, reason = "to call the code for AVX2")]
        // SAFETY: the processor has just been found to have the feature.
        return unsafe { x86::dot(values, weights) };
    }
    #[cfg(target_arch = "wasm32")]
    if HAS_SIMD128 {
        return wasm::dot(values.as_flattened(), weights.as_flattened());
    }
    portable_dot(values.as_flattened(), weights.as_flattened())
}

#[inline(always)]
fn portable_dot(values: &[i16], weights: &[[u8; 2]]) -> i32 {
    let mut sum = 0i32;
    for (&value, &weight) in values.iter().zip(weights) {
        sum = sum.wrapping_add(i32::from(value) * i32::from(i16::from_le_bytes(weight)));
    }
    sum
}

/// Kept out of line, so that callers do not carry a copy that most never run.
#[cfg_attr(
    all(target_arch = "wasm32", not(feature = "no-simd128")),
    target_feature(enable = "simd128")
)]
#[inline(never)]
fn baseline<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86 {
    use super::BLOCK;
    use core::arch::x86_64::{__m256i, _mm256_add_epi32, _mm256_madd_epi16, _mm256_setzero_si256};
    use core::mem::transmute;
    use std::is_x86_feature_detected;
    use std::sync::LazyLock;

    /// The processors of 2013 and since have these together.
    static HAS_AVX2: LazyLock<bool> = LazyLock::new(|| {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    });

    #[inline(always)]
    pub(super) fn has_avx2() -> bool {
        *HAS_AVX2
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    #[allow(unsafe_code, reason = "to read arrays as vectors")]
    pub(super) fn dot(values: &[[i16; BLOCK]], weights: &[[[u8; 2]; BLOCK]]) -> i32 {
        let mut sums = _mm256_setzero_si256();
        for (&values, &weights) in values.iter().zip(weights) {
            // SAFETY: the sizes are equal, and any bits are a vector.
            let values = unsafe { transmute::<[i16; BLOCK], __m256i>(values) };
            // SAFETY: likewise.
            let weights = unsafe { transmute::<[[u8; 2]; BLOCK], __m256i>(weights) };
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(values, weights));
        }

        // SAFETY: the sizes are equal, and any bits are integers.
        let sums = unsafe { transmute::<__m256i, [i32; 8]>(sums) };
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}

#[cfg(target_arch = "wasm32")]
mod wasm {
    use core::arch::wasm32::{
        i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_splat, u64x2,
    };

    /// Leaves out what does not fill a vector.
    #[inline(always)]
    pub(super) fn dot(values: &[i16], weights: &[[u8; 2]]) -> i32 {
        let (values, _) = values.as_chunks();
        let (weights, _) = weights.as_flattened().as_chunks();

        // Each vector is built from numbers that lie side by side, which compiles to one load.
        let mut sums = i32x4_splat(0);
        for (&[a, b, c, d, e, f, g, h], &weights) in values.iter().zip(weights) {
            let values = i16x8(a, b, c, d, e, f, g, h);
            let weights = u128::from_le_bytes(weights);
            let weights = u64x2(weights as u64, (weights >> u64::BITS) as u64);
            sums = i32x4_add(sums, i32x4_dot_i16x8(values, weights));
        }

        let sums = [
            i32x4_extract_lane::<0>(sums),
            i32x4_extract_lane::<1>(sums),
            i32x4_extract_lane::<2>(sums),
            i32x4_extract_lane::<3>(sums),
        ];
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use alloc::vec::Vec;

    #[test]
    fn the_vector_dot_product_equals_the_portable_one_at_every_length() {
        if lacks_vectors_to_test() {
            return;
        }
        let mut rng = Rng::new(1);
        for len in 0..=4 * BLOCK {
            let mut number = || [i16::MIN, i16::MAX, rng.next_u64() as i16][rng.below(3)];
            let values: Vec<i16> = (0..len).map(|_| number()).collect();
            let weights: Vec<[u8; 2]> = (0..len + 3).map(|_| number().to_le_bytes()).collect();
            assert_eq!(dot(&values, &weights), portable_dot(&values, &weights));
        }
    }
}
