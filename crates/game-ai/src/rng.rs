//! Seeded random choices: a stream for the API, a quicker one for playouts, and the rolling of dice.

use crate::kind::Playable;
use core::hint::select_unpredictable;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Random choices from a seed. The same seed gives the same choices on every machine.
///
/// ```
/// use game_ai::Rng;
///
/// let moves = ["a", "b", "c"];
/// assert_eq!(Rng::new(7).choose(&moves), Rng::new(7).choose(&moves));
/// assert!(Rng::new(7).below(6) < 6);
/// ```
#[doc(alias = "random")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The stream of choices that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Any number, for example as another seed.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, or 0 if `bound` is 0. The bias is under `bound` in 2^64.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `items`, each as likely as the next.
    #[inline]
    pub fn choose<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle(items, |bound| self.below(bound));
    }
}

/// SplitMix64's finaliser: each bit of the result depends on every bit of `word`.
#[inline(always)]
pub(crate) fn mix(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}

/// The SplitMix64 generator: a counter, scrambled. It is for playouts, which draw millions of numbers
/// a second and start new streams all the time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Random(u64);

impl Random {
    #[inline]
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    #[inline(always)]
    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix(self.0)
    }

    /// A number below `bound`, or 0 if `bound` is 0.
    #[inline(always)]
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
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
    pub(crate) fn fraction(&mut self) -> f32 {
        const STEPS: u64 = 1 << f32::MANTISSA_DIGITS;
        self.below(STEPS) as f32 / STEPS as f32
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle(items, |bound| self.below(bound as u64) as usize);
    }
}

/// The Fisher-Yates shuffle. `rand` has one, but may change its order from one version to the next.
fn shuffle<T>(items: &mut [T], mut below: impl FnMut(usize) -> usize) {
    for last in 1..items.len() {
        items.swap(last, below(last + 1));
    }
}

/// Draws one of a position's rolls, each as often as its weight says. `below` gives a random number
/// below its argument, and is not called where there is only one roll.
#[inline(always)]
pub(crate) fn roll<G: Playable<K>, K>(game: &G, below: impl FnOnce(u64) -> u64) -> Option<G::Roll> {
    let mut count = 0;
    let mut total = 0;
    game.rolls(|_, weight| {
        count += 1;
        total += u64::from(weight);
    });
    let drawn = if count > 1 { below(total) } else { 0 };

    // The last roll that begins at or below the number is the one. No branch could foresee which.
    let mut found = None;
    let mut begins = 0;
    game.rolls(|roll, weight| {
        found = select_unpredictable(begins <= drawn, Some(roll), found);
        begins += u64::from(weight);
    });
    found
}
