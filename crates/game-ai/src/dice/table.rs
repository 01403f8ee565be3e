//! The transposition table of the search through dice.

use super::Chances;
use crate::memory::{TableSizeError, allocate, mix, slot_index};
use alloc::vec::Vec;

/// Most games have at most this many sides. A position of a game with more takes a second entry.
const SIDES_PER_ENTRY: usize = 4;

/// Two to a cache line, and never across two.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry {
    /// 0 in an empty entry.
    key: u64,
    chances: [f32; SIDES_PER_ENTRY],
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
    pub(super) fn probe(&self, key: u64, sides: usize) -> Option<Chances> {
        let mut chances = Chances::NONE;
        let (first, second) = chances.0.split_at_mut(SIDES_PER_ENTRY);
        first.copy_from_slice(self.read(key)?);
        if sides > SIDES_PER_ENTRY {
            second.copy_from_slice(self.read(second_key(key))?);
        }
        Some(chances)
    }

    #[inline]
    pub(super) fn store(&mut self, key: u64, sides: usize, chances: Chances) {
        let (first, second) = chances.0.split_at(SIDES_PER_ENTRY);
        self.write(key, first);
        if sides > SIDES_PER_ENTRY {
            self.write(second_key(key), second);
        }
    }

    #[inline]
    fn read(&self, key: u64) -> Option<&[f32]> {
        let entry = self.0.get(slot_index(key, self.0.len()))?;
        (entry.key == key).then_some(&entry.chances)
    }

    #[inline]
    fn write(&mut self, key: u64, chances: &[f32]) {
        let index = slot_index(key, self.0.len());
        if let Some(entry) = self.0.get_mut(index) {
            entry.key = key;
            entry.chances.copy_from_slice(chances);
        }
    }
}

/// The key of a position's second entry.
#[inline]
fn second_key(key: u64) -> u64 {
    mix(key) | 1
}
