//! The opening book: exact values for the first plies of the standard game.

mod entry;

use alloc::vec::Vec;
use morris_rules::{Move, Player, Position, Rules};

/// The positions that are not drawn, as sorted 32-bit codes with the low byte first. The lowest bit
/// marks a win for the player to move.
static DECIDED: &[u8] = include_bytes!("../data/book.bin");

/// 1, 0 or -1 for a win, a draw or a loss of the player to move.
fn value(position: &Position) -> i8 {
    let (code, entries) = (entry::code(position), DECIDED.as_chunks().0);
    let found = entries.binary_search_by_key(&code, |&bytes| u32::from_le_bytes(bytes) & !1);
    found.map_or(0, |index| if entries[index][0] & 1 != 0 { 1 } else { -1 })
}

/// The moves that keep the position's true value, or none if it is out of the book. If some of them
/// capture or block an open mill, only those: giving a man away can be sound this early, but it
/// leaves less room for error.
pub(crate) fn sound_moves(position: &Position) -> Vec<Move> {
    let [white, black] =
        Player::ALL.map(|player| (position.hand(player), position.men_left(player)));
    // Before the fifth ply nothing can have been captured, and after it only a black man.
    let reachable = white.0 + position.turn().index() as u8 == black.0
        && white.1 == 9
        && (black.1 == 9 || (black.1, white.0) == (8, 6));
    if position.rules() != Rules::STANDARD || !reachable || entry::plies(position) >= entry::PLIES {
        return Vec::new();
    }
    let threats = position.threats(position.turn().opponent());
    let merit = |mv: Move| {
        (
            -value(&position.play_unchecked(mv)),
            mv.capture().is_some() || threats.contains(mv.to()),
        )
    };
    let valued: Vec<_> = position
        .legal_moves()
        .iter()
        .map(|&mv| (merit(mv), mv))
        .collect();
    let best = valued.iter().map(|&(value, _)| value).max();
    valued
        .into_iter()
        .filter(|&(value, _)| Some(value) == best)
        .map(|(_, mv)| mv)
        .collect()
}
