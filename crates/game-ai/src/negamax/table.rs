//! The transposition table. Threads share it without locks.

use super::score::is_decisive;
use crate::memory::{TableSizeError, allocate, slot};
use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub(super) const NO_MOVE: u16 = u16::MAX;

/// The true value is at least the entry's.
pub(super) const LOWER: u8 = 1;
/// The true value is at most the entry's. With both bounds it is exact, and with neither only the move is of use.
pub(super) const UPPER: u8 = 2;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) move_id: u16,
    pub(super) value: i32,
    pub(super) depth: i32,
    pub(super) bounds: u8,
}

const WAYS: usize = 5;
const AGES: u32 = 64;

/// Five entries in one cache line. An entry is three words:
///
/// - `heads`: 16 bits of key, the depth plus one (so 0 is empty), the age and the bounds;
/// - `bodies`: the move and the value;
/// - `checks`: 32 more bits of key, xor the other two words, so that an entry torn by two writers matches no key.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    heads: [AtomicU32; WAYS],
    bodies: [AtomicU32; WAYS],
    checks: [AtomicU32; WAYS],
}

#[derive(Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u32,
}

/// Bits 32 to 47, which a table of any usual size does not spend on finding the bucket.
#[inline]
fn tag(key: u64) -> u32 {
    (key >> 32) as u32 & 0xFFFF
}

/// Forced results are stored as seen from their node, so that they stay right at any distance from the root.
#[inline]
fn shifted(value: i32, plies: i32) -> i32 {
    if is_decisive(value) { value + value.signum() * plies } else { value }
}

impl Table {
    pub(super) fn new(bytes: usize) -> Result<Self, TableSizeError> {
        Ok(Self { buckets: allocate(bytes)?, age: 0 })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.buckets.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks what is stored so far as the first to be replaced.
    pub(super) fn next_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, key: u64) -> Option<&Bucket> {
        self.buckets.get(slot(key, self.buckets.len()))
    }

    /// Brings these keys' buckets into the cache. The loads do not depend on one another, so they wait for memory together.
    #[inline]
    pub(super) fn warm(&self, keys: &[u64]) {
        let heads = keys
            .iter()
            .filter_map(|&key| self.bucket(key))
            .map(|bucket| bucket.heads[0].load(Relaxed));
        core::hint::black_box(heads.fold(0, |any, head| any | head));
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let bucket = self.bucket(key)?;
        (0..WAYS).find_map(|way| {
            let head = bucket.heads[way].load(Relaxed);
            if head >> 16 != tag(key) {
                return None;
            }
            let body = bucket.bodies[way].load(Relaxed);
            (head != 0 && bucket.checks[way].load(Relaxed) ^ head ^ body == key as u32).then(|| {
                Entry {
                    move_id: (body >> 16) as u16,
                    value: shifted((body as i16).into(), -(ply as i32)),
                    depth: i32::from((head >> 8) as u8) - 1,
                    bounds: head as u8 & (LOWER | UPPER),
                }
            })
        })
    }

    /// Replaces the position's own entry, or else the bucket's shallowest, counting those of old searches as shallower.
    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, entry: Entry) {
        let Some(bucket) = self.bucket(key) else { return };
        let worth = |way: usize| {
            let head = bucket.heads[way].load(Relaxed);
            let searches_ago = self.age.wrapping_sub(head >> 2) % AGES;
            let worth = (head >> 8 & 0xFF) + 8 * (AGES - searches_ago);
            (if head >> 16 == tag(key) { 0 } else { worth }) << 3 | way as u32
        };
        let way = (0..WAYS).map(worth).fold(u32::MAX, u32::min) as usize % 8 % WAYS;
        let head = tag(key) << 16
            | (entry.depth as u32 + 1) << 8
            | self.age << 2
            | u32::from(entry.bounds);
        let body =
            u32::from(entry.move_id) << 16 | u32::from(shifted(entry.value, ply as i32) as u16);
        bucket.heads[way].store(head, Relaxed);
        bucket.bodies[way].store(body, Relaxed);
        bucket.checks[way].store(key as u32 ^ head ^ body, Relaxed);
    }
}
