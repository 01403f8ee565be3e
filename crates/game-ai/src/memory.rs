//! Memory for tables, and finding a key's place in it.

use alloc::vec::Vec;

/// The largest table that a searcher accepts: 4 GiB, or 1 GiB on a 32-bit machine.
pub const MAX_TABLE_BYTES: usize = 1 << if usize::BITS < 64 { 30 } else { 32 };

/// A table that is over [`MAX_TABLE_BYTES`], or that the system has no memory for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a table of {} MiB cannot be had: the limit is {} MiB, or less if memory is short",
    .0 >> 20,
    MAX_TABLE_BYTES >> 20
)]
pub struct TableSizeError(usize);

/// As many empty slots as fit in `bytes`.
pub(crate) fn allocate<T: Default>(bytes: usize) -> Result<Vec<T>, TableSizeError> {
    let count = bytes / size_of::<T>();
    let mut slots = Vec::new();
    if bytes > MAX_TABLE_BYTES || slots.try_reserve_exact(count).is_err() {
        return Err(TableSizeError(bytes));
    }
    slots.resize_with(count, T::default);
    Ok(slots)
}

/// Spreads a game's key over all 64 bits, with an xorshift-multiply mixer. Each step can be undone,
/// so keys that differ still do.
#[inline]
pub(crate) fn mix(key: u64) -> u64 {
    /// Keeps 0 from staying 0, where anything added to it would pass for another small key.
    const OFFSET: u64 = 0xD6E8_FEB8_6659_FD93;
    /// 2^64 divided by the golden ratio, as in Fibonacci hashing.
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

    let key = key ^ (key >> 31) ^ OFFSET;
    let key = key.wrapping_mul(MULTIPLIER);
    key ^ (key >> 29)
}

/// The place of a mixed key among so many slots, by multiply-shift range reduction: the key's high
/// half, read as a fraction, times the number of slots. That takes no division, and a key that is
/// further along in a small table is also further along in a large one.
#[inline]
pub(crate) fn slot_index(key: u64, slots: usize) -> usize {
    let fraction = key >> 32;
    ((fraction * slots as u64) >> 32) as usize
}
