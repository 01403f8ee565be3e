//! Random numbers for playouts, which draw millions a second and start new streams all the time.

use crate::rng::mix;

/// The SplitMix64 generator: a counter, scrambled. Starting one costs nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Random(u64);

impl Random {
    #[inline]
    pub(super) fn new(seed: u64) -> Self {
        Self(seed)
    }

    #[inline(always)]
    pub(super) fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix(self.0)
    }

    /// A number below `bound`, or 0 if `bound` is 0.
    #[inline(always)]
    pub(super) fn below(&mut self, bound: u64) -> u64 {
        let bits = self.next_u64();
        if bound <= u32::MAX.into() {
            // Multiply-shift range reduction, which saves a division.
            ((bits >> 32) * bound) >> 32
        } else {
            bits % bound
        }
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub(super) fn fraction(&mut self) -> f32 {
        const STEPS: u64 = 1 << f32::MANTISSA_DIGITS;
        self.below(STEPS) as f32 / STEPS as f32
    }

    /// The Fisher-Yates shuffle.
    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}
