//! ABDADA: how threads that search the same tree keep out of each other's way.
//!
//! A thread claims each position while it searches it. Another that comes to the same move puts it
//! off, and searches the next one. By the time it returns, the table usually has the answer. The
//! first move of a position is never put off, because all threads need its value to go on.
//!
//! Claims change only the order of moves. So one that is lost in a race, or overwritten by another
//! in the same slot, costs some time and no more.

use super::worker::Worker;
use super::{Evaluator, Game};
use crate::memory::{mix, slot_index};
use crate::sync::AtomicU64;
use core::sync::atomic::Ordering::Relaxed;

/// A shallower search is over too soon to be worth a write to shared memory.
const MIN_CLAIM_DEPTH: i32 = 3;
/// Each thread holds at most one claim for each ply, so this many seldom collide.
const SLOTS: usize = 4096;
const UNCLAIMED: u64 = 0;

/// The keys of the positions that some thread is searching.
pub(super) struct Claims([AtomicU64; SLOTS]);

impl Claims {
    #[cfg(feature = "std")]
    pub(super) fn new() -> Self {
        Self([const { AtomicU64::new(UNCLAIMED) }; SLOTS])
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[slot_index(key, SLOTS)]
    }
}

/// Says that a position is being searched, until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(UNCLAIMED, Relaxed);
    }
}

impl<'a, G: Game, E: Evaluator<G>> Worker<'a, G, E> {
    /// Claims a position that is about to be searched, if that could help another thread.
    #[inline(always)]
    pub(super) fn claim(&self, game: &G, depth: i32) -> Option<Claim<'a>> {
        let claims = self.claims.filter(|_| depth >= MIN_CLAIM_DEPTH)?;
        let key = self.claim_key(game);
        let slot = claims.slot(key);
        slot.store(key, Relaxed);
        Some(Claim(slot))
    }

    /// Whether another thread is searching the position after a move. `depth` includes the move.
    #[inline(always)]
    pub(super) fn is_claimed(&self, game: &G, mv: G::Move, depth: i32) -> bool {
        let Some(claims) = self.claims.filter(|_| depth > MIN_CLAIM_DEPTH) else {
            return false;
        };
        let key = self.claim_key(&game.play(mv));
        claims.slot(key).load(Relaxed) == key
    }

    #[inline(never)]
    fn claim_key(&self, game: &G) -> u64 {
        mix(self.evaluator.table_key(game))
    }
}
