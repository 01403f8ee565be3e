//! The opening books, which are drawn from the solved game.
//!
//! The small one has the [value](values) of every position for six plies, so Hard can choose among
//! all sound moves. From there on there are too many positions for that, and the [deep](deep) one
//! knows one sound move for each.
//!
//! Hard searches among up to four of the sound moves, drawn by its seed. The deep book stores only
//! the positions in which the network's favourite errs, so it must be drawn again after training.

mod bits;
pub(crate) mod deep;
pub(crate) mod index;
pub(crate) mod sparse;
#[cfg(test)]
mod tests;
pub(crate) mod values;

use crate::chances::KNOWN_WIN;
use alloc::vec::Vec;
use core::cmp::Reverse;
use game_ai::{Line, Score};
use morris_rules::{Move, Position};
use values::Value;

/// How good a move is. The fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The true value of the move, for the player who makes it.
    value: Value,
    captures_or_blocks: bool,
}

/// Whether the small book has the value of every move.
pub(crate) fn is_opening(position: &Position) -> bool {
    index::is_regular(position) && index::plies(position) < values::PLIES
}

/// The moves that keep the position's true value, or none if it is out of the small book. If some
/// of them capture or block an open mill, only those: giving a man away can be sound this early,
/// but it leaves less room for error.
pub(crate) fn sound_moves(position: &Position) -> Vec<Move> {
    let ranked = ranked_moves(position).unwrap_or_default();
    let best = ranked.first().map(|&(_, merit)| merit);

    ranked
        .into_iter()
        .take_while(|&(_, merit)| Some(merit) == best)
        .map(|(mv, _)| mv)
        .collect()
}

/// Every move with its true value, best first, if the position is in the small book.
pub(crate) fn exact_lines(position: &Position) -> Option<Vec<Line<Move, Score>>> {
    let line = |(mv, merit): (Move, Merit)| {
        let score = match merit.value {
            Value::Win => KNOWN_WIN,
            Value::Draw => 0,
            Value::Loss => -KNOWN_WIN,
        };
        Line::new(mv, Score::estimate(score))
    };
    Some(ranked_moves(position)?.into_iter().map(line).collect())
}

/// Every move with its merit, best first, if the position is in the small book. Equals stay in the
/// order of the legal moves.
fn ranked_moves(position: &Position) -> Option<Vec<(Move, Merit)>> {
    if !is_opening(position) {
        return None;
    }

    let moves = position.legal_moves();
    let mut ranked: Vec<_> = moves.iter().map(|&mv| (mv, merit(position, mv))).collect();
    ranked.sort_by_key(|&(_, merit)| Reverse(merit));
    Some(ranked)
}

fn merit(position: &Position, mv: Move) -> Merit {
    let threats = position.threats(position.turn().opponent());
    Merit {
        value: values::value(&position.play_unchecked(mv)).reversed(),
        captures_or_blocks: mv.capture().is_some() || threats.contains(mv.to()),
    }
}

#[cfg(feature = "std")]
pub(crate) use crate::three_mens::exact_lines as solved_lines;

/// Without `std` no game is solved. This stand-in keeps the feature out of its callers.
#[cfg(not(feature = "std"))]
pub(crate) fn solved_lines(_: &Position) -> Option<Vec<Line<Move, Score>>> {
    None
}
