//! The transposition table. Threads share it without locks.
//!
//! A look-up that misses the processor's cache costs as much as several nodes. So the table uses
//! only the front of its memory at first, and spreads out as it fills.

use super::score::{INFINITY, WIN, is_decisive};
use crate::memory::{TableSizeError, allocate, slot};
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

pub(super) const NO_MOVE: u16 = u16::MAX;

const WAYS: usize = 4;
/// The buckets in use at first, and by how much their number grows once they are half full.
const FIRST_BUCKETS: usize = 2048;
const GROWTH: usize = 4;
/// Only one key in so many is counted, so that threads seldom write to the count.
const SAMPLE: usize = 64;

/// What searches of one position to one depth have shown.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) move_id: u16,
    pub(super) depth: i32,
    /// The value is at least this.
    pub(super) lower: i32,
    /// The value is at most this.
    pub(super) upper: i32,
}

impl Entry {
    /// An entry that says nothing.
    #[inline(always)]
    pub(super) const fn unknown(depth: i32) -> Self {
        Self {
            move_id: NO_MOVE,
            depth,
            lower: -INFINITY,
            upper: INFINITY,
        }
    }

    /// The entry as seen from `plies` further on. The table keeps forced results as seen from their
    /// own position, so that they stay right at any distance from the root.
    #[inline(always)]
    pub(super) fn shifted(self, plies: i32) -> Self {
        let shift = |value: i32| {
            let forced = is_decisive(value) && value.abs() <= WIN;
            if forced {
                value + value.signum() * plies
            } else {
                value
            }
        };
        Self {
            lower: shift(self.lower),
            upper: shift(self.upper),
            ..self
        }
    }

    /// From the top: the move, the two bounds, the depth and the age. As the depth is not 0,
    /// neither is the word.
    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        u64::from(self.move_id) << 48
            | u64::from(self.lower as u16) << 32
            | u64::from(self.upper as u16) << 16
            | u64::from(self.depth as u8) << 8
            | u64::from(age)
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        Self {
            move_id: (data >> 48) as u16,
            lower: ((data >> 32) as i16).into(),
            upper: ((data >> 16) as i16).into(),
            depth: ((data >> 8) as u8).into(),
        }
    }
}

/// Room for one entry. Its key is stored xor its data, so that an entry torn by two writers matches
/// no key.
#[derive(Default)]
struct Way {
    check: AtomicU64,
    data: AtomicU64,
}

impl Way {
    /// The key and the data.
    #[inline(always)]
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data, data)
    }

    #[inline(always)]
    fn write(&self, key: u64, data: u64) {
        self.data.store(data, Relaxed);
        self.check.store(key ^ data, Relaxed);
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Way; WAYS]);

#[derive(Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// The buckets in use. The rest are empty.
    used: AtomicUsize,
    /// The sampled keys that have been added.
    sampled: AtomicUsize,
    age: u8,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Result<Self, TableSizeError> {
        let mut table = Self {
            buckets: allocate(bytes)?,
            ..Self::default()
        };
        table.clear();
        Ok(table)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.buckets.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.buckets[..*self.used.get_mut()].fill_with(Bucket::default);
        self.used = self.buckets.len().min(FIRST_BUCKETS).into();
        (self.sampled, self.age) = Default::default();
    }

    /// Marks what is stored so far as the first to be replaced.
    pub(super) fn next_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> Option<&Bucket> {
        self.buckets.get(slot(key, self.used.load(Relaxed)))
    }

    /// A position's entry, or one of depth 0 if it has none. Nothing here branches on what is in
    /// the table, so several look-ups in a row wait for memory together.
    #[inline(always)]
    pub(super) fn probe(&self, key: u64) -> Entry {
        let pick = |found, (other, data)| select_unpredictable(other == key, data, found);
        let data = self
            .bucket(key)
            .map(|bucket| bucket.0.iter().map(Way::read).fold(0, pick));
        Entry::unpack(data.unwrap_or(0))
    }

    /// Replaces the position's own entry, or else the bucket's shallowest, counting those of old
    /// searches as shallower.
    #[inline(always)]
    pub(super) fn store(&self, key: u64, entry: Entry) {
        let Some(bucket) = self.bucket(key) else {
            return;
        };
        let ranked = |way: usize| {
            let (other, data) = bucket.0[way].read();
            let youth = !self.age.wrapping_sub(data as u8);
            let worth = Entry::unpack(data).depth as usize + 8 * usize::from(youth);
            let worth = select_unpredictable(data == 0, 1, worth);
            select_unpredictable(other == key, 0, worth) * WAYS + way
        };
        let least = ranked(0).min(ranked(1)).min(ranked(2).min(ranked(3)));
        bucket.0[least % WAYS].write(key, entry.pack(self.age));
        if (key as usize).is_multiple_of(SAMPLE) && least >= WAYS {
            self.count_sample();
        }
    }

    /// Spreads the entries over more buckets when it is time. Another thread may lose an entry
    /// meanwhile, and no more.
    #[cold]
    fn count_sample(&self) {
        let before = self.used.load(Relaxed);
        let after = (before * GROWTH).min(self.buckets.len());
        if after == before
            || self.sampled.fetch_add(1, Relaxed) < before * WAYS / 2 / SAMPLE
            || self
                .used
                .compare_exchange(before, after, Relaxed, Relaxed)
                .is_err()
        {
            return;
        }
        // An entry only ever moves towards the end, so the last go first.
        for bucket in self.buckets[..before].iter().rev() {
            let entries = bucket.0.each_ref().map(Way::read);
            bucket.0.iter().for_each(|way| way.write(0, 0));
            for (key, data) in entries.into_iter().filter(|&(_, data)| data != 0) {
                let mut ways = self.buckets[slot(key, after)].0.iter();
                if let Some(way) = ways.find(|way| way.read().1 == 0) {
                    way.write(key, data);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::mix;

    #[test]
    fn entries_survive_the_spreading_and_not_the_clearing() {
        let mut table = Table::new(3 << 20).unwrap();
        let entry = |nth: u64| Entry {
            move_id: nth as u16,
            ..Entry::unknown(2)
        };
        let kept = |table: &Table| {
            let found = (0..30_000).map(|nth| (nth as u16, table.probe(mix(nth))));
            found
                .filter(|(id, entry)| entry.depth == 2 && entry.move_id == *id)
                .count()
        };
        (0..30_000).for_each(|nth| table.store(mix(nth), entry(nth)));
        assert_eq!(table.used.load(Relaxed), FIRST_BUCKETS * GROWTH * GROWTH);
        assert!(kept(&table) > 29_000, "{}", kept(&table));
        table.clear();
        assert!(
            table
                .buckets
                .iter()
                .flat_map(|bucket| &bucket.0)
                .all(|way| way.read() == (0, 0))
        );
    }
}
