//! The evaluation cache.
//!
//! Each depth of iterative deepening meets the positions of the last, and different orders of moves
//! meet at the horizon, where the transposition table is not used. This is far smaller than that
//! table, so that it stays in the processor's cache.

use crate::memory::mix;
use alloc::boxed::Box;
use alloc::vec;

const SLOTS: usize = 1 << 15;
const VALUE_MASK: u64 = u16::MAX as u64;

/// The evaluations that one thread has made last.
///
/// A slot is the mixed key, with the value in place of the low bits that chose the slot.
///
/// ```text
///  63                     16 15       0
/// +-------------------------+----------+
/// |  the key's other bits   |  value   |
/// +-------------------------+----------+
/// ```
pub(super) struct EvaluationCache(Box<[u64]>);

impl EvaluationCache {
    pub(super) fn new() -> Self {
        Self(vec![0; SLOTS].into())
    }

    /// The value that is kept for `key`, or else that from `evaluate`, which must fit 16 bits.
    #[inline(always)]
    pub(super) fn get_or_insert(&mut self, key: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let key = mix(key);
        let slot = &mut self.0[key as usize % SLOTS];
        if (*slot ^ key) & !VALUE_MASK != 0 {
            *slot = (key & !VALUE_MASK) | u64::from(evaluate() as u16);
        }
        i32::from(*slot as i16)
    }
}
