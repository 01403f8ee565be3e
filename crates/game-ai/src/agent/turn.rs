//! What a player is shown.

use crate::kind::{Plain, Playable};
use crate::{GameClock, Query, Rng};
use core::fmt;

/// What an [`Agent`](crate::Agent) is shown when it is to move.
#[non_exhaustive]
pub struct Turn<'a, G: Playable<K>, K = Plain> {
    /// The position.
    pub game: &'a G,
    /// The roll to answer, in a [`DiceGame`](crate::DiceGame).
    pub roll: G::Roll,
    /// The legal moves. There is at least one.
    pub legal_moves: &'a [G::Move],
    /// The positions before this one, from the opening on.
    pub history: &'a [G],
    /// The move that was made in each of those.
    pub played: &'a [G::Move],
    /// Each side's game clock, if it has one. The mover's is also among its limits.
    pub clocks: &'a [Option<GameClock>],
    /// A number for random choices, so that a closure needs no state. The arena draws a new one
    /// for each turn. It has nothing to do with the dice.
    pub seed: u64,
}

impl<'a, G: Playable<K>, K> Turn<'a, G, K> {
    /// A turn with no history and a seed of 0, to ask a player outside the arena. Set the
    /// other fields afterwards, if they matter. The roll of a
    /// [`Game`](crate::Game) is `()`, and that of a [`GeneralGame`](crate::GeneralGame) is `None`.
    pub fn new(game: &'a G, roll: G::Roll, legal_moves: &'a [G::Move]) -> Self {
        Self {
            game,
            roll,
            legal_moves,
            history: &[],
            played: &[],
            clocks: &[],
            seed: 0,
        }
    }

    /// One of the legal moves, drawn by the turn's seed.
    pub fn random_move(&self) -> Option<G::Move> {
        Rng::new(self.seed).choose(self.legal_moves)
    }

    /// The turn as a question for a search: its position, roll, history and moves.
    pub fn query(&self) -> Query<'a, G, K> {
        Query::with_roll(self.game, self.roll)
            .with_history(self.history)
            .with_moves(self.legal_moves)
    }
}

impl<G: Playable<K>, K> Clone for Turn<'_, G, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable<K>, K> Copy for Turn<'_, G, K> {}

impl<G: Playable<K>, K> fmt::Debug for Turn<'_, G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Turn")
            .field("ply", &self.played.len())
            .finish_non_exhaustive()
    }
}
