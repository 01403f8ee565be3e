//! The small book: the value of every position in the first plies. Most are draws, and those are
//! left out.

use super::{index, sparse};
use core::num::NonZero;
use morris_rules::Position;

/// The book has the value of every position up to this many plies from the empty board.
pub const PLIES: u8 = 6;

// How a value is stored. Wins are the more common, and so have the shorter code.
const WIN: NonZero<u8> = NonZero::new(1).unwrap();
const LOSS: NonZero<u8> = NonZero::new(2).unwrap();

static BOOK: &[u8] = include_bytes!("../../data/book.bin");

/// The result under best play, for the player to move. A better result is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither player can.
    Draw,
    /// The player to move can.
    Win,
}

impl Value {
    /// The same result, as the opponent sees it.
    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// What the book stores for it.
    pub fn code(self) -> Option<NonZero<u8>> {
        match self {
            Self::Loss => Some(LOSS),
            Self::Draw => None,
            Self::Win => Some(WIN),
        }
    }
}

/// The true value of a position that a standard game reaches within [`PLIES`] plies.
pub fn value(position: &Position) -> Value {
    debug_assert!(index::plies(position) <= PLIES, "it is past the book");

    match sparse::get(BOOK, index::key(position)) {
        None => Value::Draw,
        Some(WIN) => Value::Win,
        Some(_) => Value::Loss,
    }
}
