//! Memory for tables.

use alloc::vec::Vec;

/// The largest table that a searcher accepts: 4 GiB, or 1 GiB on a 32-bit machine.
pub const MAX_TABLE_BYTES: usize = 1 << if usize::BITS < 64 { 30 } else { 32 };

/// A table that is over [`MAX_TABLE_BYTES`], or that the system has no memory for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a table of {} MiB cannot be had: the limit is {} MiB, or less if memory is short", .0 >> 20, MAX_TABLE_BYTES >> 20)]
pub struct TableSizeError(usize);

/// As many empty slots as fit in `bytes`.
pub(crate) fn allocate<T: Default>(bytes: usize) -> Result<Vec<T>, TableSizeError> {
    let (mut slots, count) = (Vec::new(), bytes / size_of::<T>());
    if bytes > MAX_TABLE_BYTES || slots.try_reserve_exact(count).is_err() {
        return Err(TableSizeError(bytes));
    }
    slots.resize_with(count, T::default);
    Ok(slots)
}

/// Spreads a game's key over all 64 bits. It can be undone, so keys that differ still do.
#[inline]
pub(crate) fn mix(key: u64) -> u64 {
    // The constant keeps 0 from staying 0, where anything added to it would pass for another small
    // key.
    let key = (key ^ key >> 31 ^ 0xD6E8_FEB8_6659_FD93).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    key ^ key >> 29
}

/// The slot for a mixed key, from its high half.
#[inline]
pub(crate) fn slot(key: u64, slots: usize) -> usize {
    (((key >> 32) * slots as u64) >> 32) as usize
}
