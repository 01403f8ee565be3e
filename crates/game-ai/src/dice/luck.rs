//! The luck of a roll: what the position is worth after it, with the best answer, less the mean of
//! that over all rolls.
//!
//! Whatever the evaluation, luck so measured is 0 on average. So it can be taken off a game's
//! result without bias: it is a control variate. The better the evaluation, the less of the result
//! is then left to chance, and with an exact one none is.

use super::Chances;
use super::table::{Key, Table};
use crate::kind::Playable;

/// Many rolls lead to the same positions, and the one that is rolled is looked at twice. A table
/// that holds a few plies' positions saves those evaluations.
const TABLE_BYTES: usize = 8 << 10;

/// Looks one ply ahead.
pub(crate) struct Lookahead<F> {
    evaluate: F,
    table: Table,
}

impl<F> Lookahead<F> {
    pub(crate) fn new(evaluate: F) -> Self {
        Self {
            evaluate,
            table: Table::new(TABLE_BYTES).unwrap_or_default(),
        }
    }

    /// How far a roll has moved the chance of `side`.
    pub(crate) fn luck<G: Playable<K>, K>(&self, game: &G, roll: G::Roll, side: usize) -> f64
    where
        F: Fn(&G) -> Chances,
    {
        let chance_after = |roll| {
            let best = self.best_answer(game, roll);
            f64::from(
                best.map_or_else(|| self.value(game), |(_, chances)| chances)
                    .of(side),
            )
        };

        let mut sum = 0.0;
        let mut total_weight = 0.0;
        game.rolls(|roll, weight| {
            sum += f64::from(weight) * chance_after(roll);
            total_weight += f64::from(weight);
        });
        chance_after(roll) - sum / total_weight
    }

    /// The mover's best answer to a roll, and the chances after it.
    pub(crate) fn best_answer<G: Playable<K>, K>(
        &self,
        game: &G,
        roll: G::Roll,
    ) -> Option<(G::Move, Chances)>
    where
        F: Fn(&G) -> Chances,
    {
        let mover = game.turn();
        let mut best: Option<(G::Move, Chances)> = None;
        game.moves(roll, |mv| {
            let mut next = game.clone();
            next.advance(roll, mv);
            let chances = self.value(&next);
            if best.is_none_or(|(_, best)| chances.of(mover) > best.of(mover)) {
                best = Some((mv, chances));
            }
        });
        best
    }

    /// The result if the game is over, and otherwise the evaluation.
    pub(crate) fn value<G: Playable<K>, K>(&self, game: &G) -> Chances
    where
        F: Fn(&G) -> Chances,
    {
        if let Some(result) = game.outcome() {
            return result;
        }
        let key = Key::new(game.key(), 0);
        self.table.probe(key, game.sides()).unwrap_or_else(|| {
            let chances = (self.evaluate)(game);
            self.table.store(key, game.sides(), chances);
            chances
        })
    }
}
