//! The opening book: exact values for the first plies of the standard game.

pub(crate) mod entry;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use entry::{Entry, PLIES, Value};
use morris_rules::{Move, Player, Position, Rules};

/// The first ply that can capture: White's third man may close a mill.
const FIRST_CAPTURE_PLY: u8 = 5;

static BOOK: &[u8] = include_bytes!("../data/book.bin");

/// How good a move is. The fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The true value of the move, for the player who makes it.
    value: Value,
    captures_or_blocks: bool,
}

/// The moves that keep the position's true value, or none if it is out of the book. If some of them
/// capture or block an open mill, only those: giving a man away can be sound this early, but it
/// leaves less room for error.
pub(crate) fn sound_moves(position: &Position) -> Vec<Move> {
    if !covers_moves_of(position) {
        return Vec::new();
    }

    let moves = position.legal_moves();
    let rated: Vec<(Move, Merit)> = moves.iter().map(|&mv| (mv, merit(position, mv))).collect();
    let best = rated.iter().map(|&(_, merit)| merit).max();

    rated
        .into_iter()
        .filter(|&(_, merit)| Some(merit) == best)
        .map(|(mv, _)| mv)
        .collect()
}

/// Whether the book has the value of every move. It holds only what a game can reach, which a
/// position that was set up need not be.
fn covers_moves_of(position: &Position) -> bool {
    if position.rules() != Rules::STANDARD {
        return false;
    }
    let plies = entry::plies(position);
    if plies >= PLIES {
        return false;
    }

    let whites_lead = u8::from(position.turn() == Player::Black);
    let took_turns = position.hand(Player::White) + whites_lead == position.hand(Player::Black);

    let men_lost = |player| Rules::STANDARD.men() - position.men_left(player);
    let most_black_can_have_lost = u8::from(plies == FIRST_CAPTURE_PLY);
    took_turns
        && men_lost(Player::White) == 0
        && men_lost(Player::Black) <= most_black_can_have_lost
}

fn merit(position: &Position, mv: Move) -> Merit {
    let threats = position.threats(position.turn().opponent());
    Merit {
        value: value(&position.play_unchecked(mv)).reversed(),
        captures_or_blocks: mv.capture().is_some() || threats.contains(mv.to()),
    }
}

/// The true value of a position that a standard game reaches within [`PLIES`] plies.
pub fn value(position: &Position) -> Value {
    let key = entry::key(position);
    let entries = stored_entries();
    match entries.binary_search_by_key(&key, |&bytes| Entry::from_bytes(bytes).key()) {
        Ok(index) => Entry::from_bytes(entries[index]).value(),
        Err(_) => Value::Draw,
    }
}

fn stored_entries() -> &'static [[u8; 4]] {
    let (entries, _) = BOOK.as_chunks();
    entries
}
