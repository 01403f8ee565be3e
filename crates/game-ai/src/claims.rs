//! ABDADA: how threads that search the same tree keep out of each other's way.
//!
//! A thread claims each part of the tree while it searches it. Another that comes to the same part
//! puts it off, and searches the next one. By the time it returns, the table usually has the
//! answer.
//!
//! Claims change only the order of the work. So one that is lost in a race, or overwritten by
//! another in the same slot, costs some time and no more.

use crate::memory::slot_index;
use crate::sync::AtomicU64;
use core::sync::atomic::Ordering::Relaxed;

/// Each thread holds at most one claim for each ply, so this many seldom collide.
const SLOTS: usize = 4096;
const UNCLAIMED: u64 = 0;

/// The mixed keys of what some thread is searching.
pub(crate) struct Claims([AtomicU64; SLOTS]);

impl Claims {
    #[cfg(feature = "std")]
    pub(crate) fn new() -> Self {
        Self([const { AtomicU64::new(UNCLAIMED) }; SLOTS])
    }

    #[inline]
    pub(crate) fn claim(&self, key: u64) -> Claim<'_> {
        let slot = self.slot(key);
        slot.store(key, Relaxed);
        Claim(slot)
    }

    #[inline]
    pub(crate) fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[slot_index(key, SLOTS)]
    }
}

/// Says that something is being searched, until it is dropped.
pub(crate) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(UNCLAIMED, Relaxed);
    }
}
