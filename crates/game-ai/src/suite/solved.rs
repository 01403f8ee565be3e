//! A position with a known answer.

use crate::kind::{Plain, Playable, Unrolled};
use alloc::vec::Vec;
use core::fmt;

/// A position in which the true value of the moves is known.
///
/// ```
#[doc = include_str!("../doctests/nim.txt")]
/// use game_ai::suite::Solved;
///
/// // Only taking two sticks wins.
/// let solved = Solved::new(Nim { sticks: 6, turn: 0 }, [(2, 1.0)]);
/// assert_eq!(solved.given_up(Some(2)), 0.0);
/// assert_eq!(solved.given_up(Some(3)), 1.0);
/// ```
#[non_exhaustive]
pub struct Solved<G: Playable<K>, K = Plain> {
    /// The position.
    pub game: G,
    /// The roll to answer, in a [`DiceGame`](crate::DiceGame).
    pub roll: G::Roll,
    /// Moves, each with the mover's chance of winning after it under best play: 1 for a win, ½ for
    /// a draw between two, and 0 for a loss. A move that is left out loses.
    pub values: Vec<(G::Move, f32)>,
}

impl<G: Playable<K>, K> Solved<G, K> {
    /// A position of a [`Game`](crate::Game) or a [`GeneralGame`](crate::GeneralGame), with the
    /// [values](Self::values) of its moves.
    pub fn new(game: G, values: impl IntoIterator<Item = (G::Move, f32)>) -> Self
    where
        G: Unrolled<K>,
    {
        Self::rolled(game, G::NO_ROLL, values)
    }

    /// A position of a [`DiceGame`](crate::DiceGame), with the values of the answers to a roll.
    pub fn rolled(
        game: G,
        roll: G::Roll,
        values: impl IntoIterator<Item = (G::Move, f32)>,
    ) -> Self {
        Self {
            game,
            roll,
            values: values.into_iter().collect(),
        }
    }

    /// How much less a choice is worth than the best move. No move at all loses.
    #[doc(alias = "regret")]
    pub fn given_up(&self, choice: Option<G::Move>) -> f32 {
        let mut best = 0.0;
        let mut chosen = 0.0;
        for &(mv, value) in &self.values {
            best = value.max(best);
            if Some(mv) == choice {
                chosen = value;
            }
        }
        best - chosen
    }
}

impl<G: Playable<K>, K> Clone for Solved<G, K> {
    fn clone(&self) -> Self {
        Self::rolled(self.game.clone(), self.roll, self.values.clone())
    }
}

impl<G: Playable<K>, K> fmt::Debug for Solved<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solved")
            .field("moves", &self.values.len())
            .finish_non_exhaustive()
    }
}
