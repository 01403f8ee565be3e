//! The value of each move, and the moves of perfect play.

use crate::{Error, Tables, Value, Verdict};
use morris_rules::{Move, Position};
use std::cmp::Reverse;

impl Tables {
    /// Every legal move with its value for the mover, best first. A distance counts the move
    /// itself. `None` is as for [`probe`](Self::probe).
    ///
    /// # Errors
    /// If a table that a move leads to is missing or damaged.
    pub fn rank_moves(&self, position: &Position) -> Result<Option<Vec<(Move, Value)>>, Error> {
        let placing = position.hand(position.turn()) > 0;
        let mut ranked = Vec::new();
        for &mv in &position.legal_moves() {
            let Some(reply) = self.probe(&position.play_unchecked(mv))? else {
                return Ok(None);
            };
            let plies = |distance| {
                if mv.capture().is_some() {
                    1
                } else {
                    distance + 1
                }
            };
            ranked.push((
                mv,
                Value {
                    verdict: reply.verdict.reversed(),
                    distance: reply.distance.filter(|_| !placing).map(plies),
                },
            ));
        }
        ranked.sort_by_key(|&(_, value)| Reverse(value));
        Ok(Some(ranked))
    }

    /// The moves that perfect play chooses among. `None` is as for [`probe`](Self::probe).
    ///
    /// They keep the position's value. A win heads for the next capture by the shortest way, so it
    /// arrives inside the move limit, and a loss holds out longest. Short of a win, they leave the
    /// opponent the most replies that go wrong.
    ///
    /// # Errors
    /// If a table that a move leads to is missing or damaged.
    pub fn perfect_moves(&self, position: &Position) -> Result<Option<Vec<Move>>, Error> {
        let Some(ranked) = self.rank_moves(position)? else {
            return Ok(None);
        };
        let mut best = Vec::new();
        for &(mv, value) in ranked.iter().take_while(|(_, value)| *value == ranked[0].1) {
            let after = position.play_unchecked(mv);
            let merit = match value.verdict {
                Verdict::Win => (
                    usize::from(mv.capture().is_some()) + usize::from(after.outcome().is_some()),
                    Reverse(0),
                ),
                _ => self.ways_to_go_wrong(&after)?,
            };
            best.push((merit, mv));
        }
        let top = best.iter().map(|&(merit, _)| merit).max();
        Ok(Some(
            best.into_iter()
                .filter(|&(merit, _)| Some(merit) == top)
                .map(|(_, mv)| mv)
                .collect(),
        ))
    }

    /// How many moves give up the position's result and, to break ties, how few keep it.
    fn ways_to_go_wrong(&self, position: &Position) -> Result<(usize, Reverse<usize>), Error> {
        let replies = match self.rank_moves(position) {
            Err(Error::Missing(_)) => Vec::new(),
            replies => replies?.unwrap_or_default(),
        };
        let sound = replies
            .iter()
            .take_while(|(_, value)| value.verdict == replies[0].1.verdict)
            .count();
        Ok((replies.len() - sound, Reverse(sound)))
    }
}
