//! The transposition table of the search through dice.

use super::Chances;
use crate::memory::{TableSizeError, allocate, mix, slot_index};
use alloc::vec::Vec;

/// Two to a cache line, and never across two.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry {
    /// 0 in an empty entry.
    key: u64,
    chances: [f32; Chances::MAX_SIDES],
}

/// Keeps exact values only, under a key that includes their depth. A new entry replaces the old one
/// in its slot.
#[derive(Clone, Default)]
pub(super) struct Table(Vec<Entry>);

impl Table {
    pub(super) fn new(bytes: usize) -> Result<Self, TableSizeError> {
        allocate(bytes).map(Self)
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(Entry::default());
    }

    /// The key of a position searched to `depth`. Its lowest bit is set, so it is never 0.
    #[inline]
    pub(super) fn key(position: u64, depth: u32) -> u64 {
        mix(mix(position).wrapping_add(depth.into())) | 1
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Chances> {
        let entry = self.0.get(slot_index(key, self.0.len()))?;
        (entry.key == key).then_some(Chances(entry.chances))
    }

    #[inline]
    pub(super) fn store(&mut self, key: u64, Chances(chances): Chances) {
        let index = slot_index(key, self.0.len());
        if let Some(entry) = self.0.get_mut(index) {
            *entry = Entry { key, chances };
        }
    }
}
