//! Seeded random choices.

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
}

/// SplitMix64's finaliser: each bit of the result depends on every bit of `word`.
#[inline(always)]
pub(crate) fn mix(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}
