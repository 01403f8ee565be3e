//! The prover's transposition table: one word for each position, which the latest takes.
//!
//! ```text
//!  63                             16 15       8 7        0
//! ┌─────────────────────────────────┬──────────┬──────────┐
//! │     the key's low 48 bits       │  lower   │  upper   │
//! └─────────────────────────────────┴──────────┴──────────┘
//! ```
//!
//! The key's high bits choose the slot, so no two keys are taken for each other. Each bound is kept
//! as its distance from knowing nothing, so an empty slot says nothing of any position.
//!
//! A look-up that misses the processor's caches costs more than a node, and most entries are soon
//! useless. So only the front of the memory is used, until a search has filled it many times over.

use super::value::{Bounds, WON};
use crate::memory::{TableSizeError, allocate};
use alloc::vec::Vec;
use core::hint::select_unpredictable;

const KEY_SHIFT: u32 = 16;

/// At first so many bits of a key choose its slot.
const FIRST_BITS: u32 = 17;
/// When a search has stored so many entries for each slot, there are twice as many.
const STORES_PER_SLOT: usize = 16;

#[derive(Clone, Default)]
pub(super) struct Table {
    /// None, or at least 2^16.
    slots: Vec<u64>,
    /// The bits of a key that choose its slot. The slots beyond those are empty.
    bits: u32,
    /// Those of the present search.
    stores: usize,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Result<Self, TableSizeError> {
        let mut table = Self::default();
        if bytes >= size_of::<u64>() << KEY_SHIFT {
            table.slots = allocate(bytes)?;
        }
        table.clear();
        Ok(table)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    pub(super) fn clear(&mut self) {
        let used = self.slots.len().min(1 << self.bits);
        self.slots[..used].fill(0);
        self.bits = FIRST_BITS.min(self.slots.len().checked_ilog2().unwrap_or(KEY_SHIFT));
    }

    /// A table that has grown starts small again, if the last search had no need of its size.
    pub(super) fn next_search(&mut self) {
        if self.bits > FIRST_BITS && self.stores < 1 << self.bits {
            self.clear();
        }
        self.stores = 0;
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        (key >> (u64::BITS - self.bits)) as usize
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64) -> Bounds {
        let word = self.slots.get(self.index(key)).copied().unwrap_or(0);
        let is_own = word >> KEY_SHIFT == (key << KEY_SHIFT) >> KEY_SHIFT;
        let [above_lost, below_won] = select_unpredictable(is_own, word as u16, 0).to_be_bytes();
        Bounds {
            lower: i32::from(above_lost) - WON,
            upper: WON - i32::from(below_won),
        }
    }

    /// Adds to what is known of a position.
    #[inline(always)]
    pub(super) fn store(&mut self, key: u64, bounds: Bounds) {
        let Bounds { lower, upper } = bounds.and(self.probe(key));
        let bytes = [(lower + WON) as u8, (WON - upper) as u8];
        let index = self.index(key);
        if let Some(slot) = self.slots.get_mut(index) {
            *slot = (key << KEY_SHIFT) | u64::from(u16::from_be_bytes(bytes));
        }

        self.stores += 1;
        if self.stores as u64 == (STORES_PER_SLOT as u64) << self.bits {
            self.grow();
        }
    }

    /// Doubles the slots in use. Each entry goes to one of two, by the next bit of its key.
    #[cold]
    fn grow(&mut self) {
        let used = 1 << self.bits;
        if used > self.slots.len() / 2 {
            return;
        }
        for index in (0..used).rev() {
            let word = core::mem::take(&mut self.slots[index]);
            let next_bit = (word << (self.bits - KEY_SHIFT)) >> (u64::BITS - 1);
            self.slots[2 * index + next_bit as usize] = word;
        }
        self.bits += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::mix;

    #[test]
    fn entries_survive_growing_and_not_a_search_that_had_no_need_of_them() {
        let mut table = Table::new(8 << 20).unwrap();
        let value = |number: u64| (number % 200) as i32 - 100;
        let kept = |table: &Table| {
            let is_kept = |&number: &u64| table.probe(mix(number)).lower == value(number);
            (0..1000).filter(is_kept).count()
        };
        for number in 0..1000 {
            table.store(mix(number), Bounds::exactly(value(number)));
        }
        let before = kept(&table);
        assert!(before > 980, "{before}");

        table.grow();
        table.grow();
        assert_eq!((table.bits, kept(&table)), (FIRST_BITS + 2, before));

        table.next_search();
        assert!(table.slots.iter().all(|&word| word == 0));
    }
}
