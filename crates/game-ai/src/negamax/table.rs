//! The transposition table. Threads share it without locks.
//!
//! A look-up that misses the processor's cache costs as much as several nodes. So the table uses
//! only the front of its memory at first, and grows into the rest as it fills.

use super::entry::Entry;
use crate::memory::{TableSizeError, allocate, slot_index};
use crate::sync::{AtomicU64, AtomicUsize};
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::sync::atomic::Ordering::Relaxed;

const SLOTS_PER_BUCKET: usize = 4;
/// The buckets in use at first.
const INITIAL_BUCKETS: usize = 2048;
/// By how much their number grows once they are half full.
const GROWTH_FACTOR: usize = 4;
/// To tell how full the table is, one key in so many is counted, so that threads seldom write to
/// the count.
const SAMPLE_INTERVAL: usize = 64;
/// In the replacement scheme, being one search older weighs as much as being this much shallower.
const PLIES_PER_AGE: usize = 8;

/// A key and its packed [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq)]
struct Contents {
    key: u64,
    word: u64,
}

impl Contents {
    const EMPTY: Self = Self { key: 0, word: 0 };

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.word == 0
    }
}

/// Room for one entry, with lockless hashing: the key is stored xor the entry, so a slot that two
/// threads have each written half of matches no key.
#[derive(Default)]
struct Slot {
    key_xor_word: AtomicU64,
    word: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self) -> Contents {
        let word = self.word.load(Relaxed);
        let key = self.key_xor_word.load(Relaxed) ^ word;
        Contents { key, word }
    }

    #[inline(always)]
    fn write(&self, Contents { key, word }: Contents) {
        self.word.store(word, Relaxed);
        self.key_xor_word.store(key ^ word, Relaxed);
    }
}

/// The slots that a key may use. They fill one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; SLOTS_PER_BUCKET]);

#[derive(Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// The buckets in use. The rest are empty.
    used: AtomicUsize,
    /// The sampled keys that have been added.
    sampled: AtomicUsize,
    /// The number of the present search, modulo 256.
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

    /// Whether the table has no room at all.
    pub(super) fn is_empty(&self) -> bool {
        self.buckets.is_empty()
    }

    pub(super) fn clear(&mut self) {
        let used = self.used.get_mut();
        self.buckets[..*used].fill_with(Bucket::default);
        *used = self.buckets.len().min(INITIAL_BUCKETS);
        *self.sampled.get_mut() = 0;
        self.age = 0;
    }

    /// Makes what is stored so far older, and so the first to be replaced.
    pub(super) fn next_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> Option<&Bucket> {
        self.buckets.get(slot_index(key, self.used.load(Relaxed)))
    }

    /// A position's entry, or one of depth 0 if it has none.
    ///
    /// Nothing here branches on what is in the table, so several look-ups in a row wait for memory
    /// together.
    #[inline(always)]
    pub(super) fn probe(&self, key: u64) -> Entry {
        let mut word = 0;
        if let Some(bucket) = self.bucket(key) {
            for slot in &bucket.0 {
                let found = slot.read();
                word = select_unpredictable(found.key == key, found.word, word);
            }
        }
        Entry::unpack(word)
    }

    /// Stores an entry in the slot of its bucket that is least worth keeping.
    #[inline(always)]
    pub(super) fn store(&self, key: u64, entry: Entry) {
        let Some(bucket) = self.bucket(key) else {
            return;
        };

        // A trick: with the slot's number in the lowest digit, a plain minimum finds both the least
        // worth and its slot, without a branch.
        let rank = |slot: usize| self.worth(bucket.0[slot].read(), key) * SLOTS_PER_BUCKET + slot;
        let least = rank(0).min(rank(1)).min(rank(2).min(rank(3)));

        let word = entry.pack(self.age);
        bucket.0[least % SLOTS_PER_BUCKET].write(Contents { key, word });

        let is_new_key = least / SLOTS_PER_BUCKET > 0;
        if (key as usize).is_multiple_of(SAMPLE_INTERVAL) && is_new_key {
            self.count_sample();
        }
    }

    /// The replacement scheme. The first to go is the entry of `key` itself, which is worth 0, then
    /// an empty slot, and then the shallowest and oldest entry: it saves the least work.
    #[inline(always)]
    fn worth(&self, contents: Contents, key: u64) -> usize {
        let searches_ago = self.age.wrapping_sub(Entry::age_of(contents.word));
        let freshness = usize::from(u8::MAX - searches_ago);
        let worth = Entry::unpack(contents.word).depth as usize + PLIES_PER_AGE * freshness;
        let worth = select_unpredictable(contents.is_empty(), 1, worth);
        select_unpredictable(contents.key == key, 0, worth)
    }

    /// Counts a sampled key, and grows the table if that makes it half full.
    #[cold]
    fn count_sample(&self) {
        let before = self.used.load(Relaxed);
        let after = (before * GROWTH_FACTOR).min(self.buckets.len());
        if after == before {
            return;
        }

        let half_full = before * SLOTS_PER_BUCKET / 2 / SAMPLE_INTERVAL;
        if self.sampled.fetch_add(1, Relaxed) < half_full {
            return;
        }

        // Of threads that get here together, only one moves the entries.
        let claimed = self.used.compare_exchange(before, after, Relaxed, Relaxed);
        if claimed.is_ok() {
            self.rehash(before, after);
        }
    }

    /// Moves each entry from its place among `before` buckets to its place among `after`. Another
    /// thread may miss or lose an entry meanwhile, but never reads a wrong one.
    fn rehash(&self, before: usize, after: usize) {
        // An entry only ever moves towards the end, so the last go first.
        for bucket in self.buckets[..before].iter().rev() {
            let moving = bucket.0.each_ref().map(Slot::read);
            for slot in &bucket.0 {
                slot.write(Contents::EMPTY);
            }

            for contents in moving {
                if contents.is_empty() {
                    continue;
                }
                let target = &self.buckets[slot_index(contents.key, after)];
                if let Some(free) = target.0.iter().find(|slot| slot.read().is_empty()) {
                    free.write(contents);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::mix;
    use core::ops::Range;

    /// Enough to make the table grow twice.
    const KEYS: u64 = 30_000;

    fn store(table: &Table, numbers: Range<u64>) {
        for number in numbers {
            let entry = Entry {
                move_id: number as u16,
                ..Entry::unknown(2)
            };
            table.store(mix(number), entry);
        }
    }

    /// Counts the entries that are still there, and checks that each is the one that was stored.
    fn count_kept(table: &Table, numbers: Range<u64>) -> usize {
        let mut kept = 0;
        for number in numbers {
            let entry = table.probe(mix(number));
            if entry.depth > 0 {
                assert_eq!(entry.depth, 2);
                assert_eq!(entry.move_id, number as u16);
                kept += 1;
            }
        }
        kept
    }

    #[test]
    fn entries_survive_growing_and_not_clearing() {
        let mut table = Table::new(3 << 20).unwrap();
        store(&table, 0..KEYS);
        let grown_twice = INITIAL_BUCKETS * GROWTH_FACTOR * GROWTH_FACTOR;
        assert_eq!(table.used.load(Relaxed), grown_twice);
        let kept = count_kept(&table, 0..KEYS);
        assert!(kept > 29_000, "{kept}");

        table.clear();
        for bucket in &table.buckets {
            assert_eq!(bucket.0.each_ref().map(Slot::read), [Contents::EMPTY; 4]);
        }
    }

    /// The threads wait for one another after every few keys, so that they really overlap.
    #[cfg(feature = "std")]
    #[test]
    fn the_table_grows_under_threads_and_never_gives_a_wrong_entry() {
        const THREADS: u64 = 3;
        const BATCH: u64 = 100;
        let table = Table::new(3 << 20).unwrap();
        let barrier = std::sync::Barrier::new(THREADS as usize);
        std::thread::scope(|scope| {
            for thread in 0..THREADS {
                let table = &table;
                let barrier = &barrier;
                scope.spawn(move || {
                    for first in (thread * BATCH..KEYS).step_by((THREADS * BATCH) as usize) {
                        barrier.wait();
                        store(table, first..first + BATCH);
                    }
                });
            }
        });

        let grown_twice = INITIAL_BUCKETS * GROWTH_FACTOR * GROWTH_FACTOR;
        assert_eq!(table.used.load(Relaxed), grown_twice);
        let kept = count_kept(&table, 0..KEYS);
        assert!(kept > 28_000, "{kept}");
    }
}
