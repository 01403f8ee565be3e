//! The table of positions already valued.

use super::Chances;
use crate::memory::{TableSizeError, allocate, mix, slot};
use alloc::vec::Vec;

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

    #[inline]
    pub(super) fn key(position: u64, depth: u32) -> u64 {
        mix(mix(position).wrapping_add(depth.into())) | 1
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Chances> {
        self.0
            .get(slot(key, self.0.len()))
            .filter(|entry| entry.key == key)
            .map(|entry| Chances(entry.chances))
    }

    #[inline]
    pub(super) fn store(&mut self, key: u64, Chances(chances): Chances) {
        let index = slot(key, self.0.len());
        if let Some(entry) = self.0.get_mut(index) {
            *entry = Entry { key, chances };
        }
    }
}
