//! The transposition table of the search through dice, which threads share without locks.

use super::Chances;
use crate::memory::{TableSizeError, allocate, mix, slot_index};
use crate::sync::AtomicU64;
use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

/// Most games have at most this many sides. A position of a game with more takes a second entry.
const SIDES_PER_ENTRY: usize = 4;

/// A value from a search of this depth or more is deep. Such values are few and dear, so they have
/// a part of the table to themselves, where the many shallow ones cannot push them out.
const DEEP: u32 = 3;
/// One entry in so many is in that part.
const DEEP_ONE_IN: usize = 4;

/// Two to a cache line, and never across two.
#[derive(Default)]
#[repr(align(32))]
struct Entry {
    /// The key, XORed with both words of the chances. If two threads write at once and leave parts
    /// of two entries, it matches no key. In an empty entry it is 0.
    check: AtomicU64,
    /// Two chances to a word.
    chances: [AtomicU64; SIDES_PER_ENTRY / 2],
}

/// Names a position and the depth to which it is searched.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    /// Its lowest bit is set, so it is never 0.
    hash: u64,
    is_deep: bool,
}

impl Key {
    #[inline]
    pub(crate) fn new(position: u64, depth: u32) -> Self {
        Self {
            hash: mix(mix(position).wrapping_add(depth.into())) | 1,
            is_deep: depth >= DEEP,
        }
    }

    /// The mixed key of the position's nth roll.
    #[inline]
    pub(super) fn of_roll(self, nth: usize) -> u64 {
        mix(self.hash.wrapping_add(nth as u64))
    }

    /// The key of the position's second entry.
    #[inline]
    fn second(self) -> Self {
        Self {
            hash: mix(self.hash) | 1,
            ..self
        }
    }
}

/// Keeps exact values only. A new entry replaces the old one in its slot.
#[derive(Default)]
pub(crate) struct Table(Vec<Entry>);

impl Table {
    pub(crate) fn new(bytes: usize) -> Result<Self, TableSizeError> {
        allocate(bytes).map(Self)
    }

    pub(super) fn clear(&mut self) {
        self.0.fill_with(Entry::default);
    }

    #[cfg(feature = "std")]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(crate) fn probe(&self, key: Key, sides: usize) -> Option<Chances> {
        let mut chances = Chances::NONE;
        let (first, second) = chances.0.split_at_mut(SIDES_PER_ENTRY);
        first.copy_from_slice(&self.read(key)?);
        if sides > SIDES_PER_ENTRY {
            second.copy_from_slice(&self.read(key.second())?);
        }
        Some(chances)
    }

    #[inline]
    pub(crate) fn store(&self, key: Key, sides: usize, chances: Chances) {
        let (first, second) = chances.0.split_at(SIDES_PER_ENTRY);
        self.write(key, first);
        if sides > SIDES_PER_ENTRY {
            self.write(key.second(), second);
        }
    }

    #[inline]
    fn read(&self, key: Key) -> Option<[f32; SIDES_PER_ENTRY]> {
        let entry = self.entry(key)?;
        let [low, high] = entry.chances.each_ref().map(|word| word.load(Relaxed));
        if entry.check.load(Relaxed) ^ low ^ high != key.hash {
            return None;
        }
        let ([a, b], [c, d]) = (unpack(low), unpack(high));
        Some([a, b, c, d])
    }

    #[inline]
    fn write(&self, key: Key, chances: &[f32]) {
        let Some(entry) = self.entry(key) else {
            return;
        };
        let low = pack(chances[0], chances[1]);
        let high = pack(chances[2], chances[3]);
        entry.check.store(key.hash ^ low ^ high, Relaxed);
        entry.chances[0].store(low, Relaxed);
        entry.chances[1].store(high, Relaxed);
    }

    #[inline]
    fn entry(&self, key: Key) -> Option<&Entry> {
        let (deep, shallow) = self.0.split_at(self.0.len() / DEEP_ONE_IN);
        let part = if key.is_deep { deep } else { shallow };
        part.get(slot_index(key.hash, part.len()))
    }
}

#[inline]
fn pack(low: f32, high: f32) -> u64 {
    u64::from(low.to_bits()) | (u64::from(high.to_bits()) << 32)
}

#[inline]
fn unpack(word: u64) -> [f32; 2] {
    [word as u32, (word >> 32) as u32].map(f32::from_bits)
}
