//! Which positions a thread [claims](crate::claims). The first move of a position is never put off,
//! because all threads need its value to go on.

use super::worker::Worker;
use super::{Evaluator, Game};
use crate::claims::Claim;
use crate::memory::mix;

/// A shallower search is over too soon to be worth a write to shared memory.
const MIN_CLAIM_DEPTH: i32 = 3;

impl<'a, G: Game, E: Evaluator<G>> Worker<'a, G, E> {
    /// Claims a position that is about to be searched, if that could help another thread.
    #[inline(always)]
    pub(super) fn claim(&self, game: &G, depth: i32) -> Option<Claim<'a>> {
        let claims = self.claims.filter(|_| depth >= MIN_CLAIM_DEPTH)?;
        Some(claims.claim(self.claim_key(game)))
    }

    /// Whether another thread is searching the position after a move. `depth` includes the move.
    #[inline(always)]
    pub(super) fn is_claimed(&self, game: &G, mv: G::Move, depth: i32) -> bool {
        let Some(claims) = self.claims.filter(|_| depth > MIN_CLAIM_DEPTH) else {
            return false;
        };
        claims.is_claimed(self.claim_key(&game.play(mv)))
    }

    #[inline(never)]
    fn claim_key(&self, game: &G) -> u64 {
        mix(self.evaluator.table_key(game))
    }
}
