//! The question put to a search.

use crate::kind::{Dice, Plain, Playable, Unrolled};
use alloc::vec::Vec;
use core::fmt;

/// A position to search, and what else the search should know or deliver.
pub struct Query<'a, G: Playable<K>, K = Plain> {
    pub(crate) game: &'a G,
    pub(crate) roll: G::Roll,
    pub(crate) history: &'a [G],
    only: &'a [G::Move],
    pub(crate) lines: usize,
}

impl<'a, G: Unrolled<K>, K> Query<'a, G, K> {
    /// Asks for the best line from `game`.
    pub fn new(game: &'a G) -> Self {
        Self::with_roll(game, G::NO_ROLL)
    }
}

impl<'a, G: Playable<Dice>> Query<'a, G, Dice> {
    /// Asks for the best answer to a roll, in a [`DiceGame`](crate::DiceGame).
    pub fn rolled(game: &'a G, roll: G::Roll) -> Self {
        Self::with_roll(game, roll)
    }
}

impl<'a, G: Playable<K>, K> Query<'a, G, K> {
    pub(crate) fn with_roll(game: &'a G, roll: G::Roll) -> Self {
        Self {
            game,
            roll,
            history: &[],
            only: &[],
            lines: 1,
        }
    }

    /// Gives the positions before this one, for draws by repetition. Those that cannot come again
    /// may be left out.
    #[must_use]
    pub fn with_history(self, history: &'a [G]) -> Self {
        Self { history, ..self }
    }

    /// Considers only these first moves, or all if none of them is legal.
    ///
    /// ```
    #[doc = include_str!("doctests/nim.txt")]
    /// use game_ai::{Limits, Query, Searcher};
    ///
    /// let game = Nim { sticks: 3, turn: 0 }; // taking all three would win
    /// let query = Query::new(&game).with_moves(&[1]);
    /// let report = Searcher::new(|_: &Nim| 0).analyse(&query, &Limits::depth(4), |_| {});
    /// assert_eq!(report.score().and_then(|score| score.plies_to_loss()), Some(2));
    /// ```
    #[doc(alias = "searchmoves")]
    #[must_use]
    pub fn with_moves(self, only: &'a [G::Move]) -> Self {
        Self { only, ..self }
    }

    /// Asks for this many best lines, each with a different first move. Monte Carlo search
    /// always gives a line for every move. A report has the best line even if 0 are asked for.
    #[doc(alias = "multipv")]
    #[must_use]
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// The first moves to consider. There are none in a finished game.
    pub(crate) fn moves(&self) -> Vec<G::Move> {
        let mut moves = Vec::new();
        if self.game.outcome().is_none() {
            self.game.moves(self.roll, |mv| moves.push(mv));
        }
        if moves.iter().any(|mv| self.only.contains(mv)) {
            moves.retain(|mv| self.only.contains(mv));
        }
        moves
    }
}

impl<G: Playable<K>, K> Clone for Query<'_, G, K> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<G: Playable<K>, K> fmt::Debug for Query<'_, G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query")
            .field("key", &self.game.key())
            .field("lines", &self.lines)
            .finish_non_exhaustive()
    }
}
