//! How the book stores a position and its value.
//!
//! The book is a sorted list of 32-bit entries, each with its low byte first. Most early positions
//! are draws, and those are left out.
//!
//! ```text
//!  31                                                  1     0
//! ┌─────────────────────────────────────────────────────┬─────────┐
//! │ the key: seven digits in base 25, highest first     │ 1: win  │
//! │ plies, 3 men of the mover, 3 men of the opponent    │ 0: loss │
//! └─────────────────────────────────────────────────────┴─────────┘
//! ```
//!
//! A man's digit is the index of its point plus one, and 0 stands for no man.

use morris_rules::{Position, Rules, Symmetry};

/// The book has the value of every position up to this many plies from the empty board.
pub const PLIES: u8 = 6;

/// The most men that a player can place in so many plies.
const MEN_PER_PLAYER: u8 = PLIES / 2;
/// A digit for each of the 24 points, and one for no man.
const BASE: u32 = 25;
const NO_MAN: u32 = 0;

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
}

/// A position that is won or lost. Entries are ordered by their keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(u32);

impl Entry {
    /// The entry for the position with this [`key`], or `None` for a draw.
    pub fn new(key: u32, value: Value) -> Option<Self> {
        match value {
            Value::Loss => Some(Self(key << 1)),
            Value::Draw => None,
            Value::Win => Some(Self((key << 1) | 1)),
        }
    }

    /// The entry as the book stores it.
    pub fn to_bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub(super) fn from_bytes(bytes: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(bytes))
    }

    pub(super) fn key(self) -> u32 {
        self.0 >> 1
    }

    pub(super) fn value(self) -> Value {
        if self.0 & 1 == 1 {
            Value::Win
        } else {
            Value::Loss
        }
    }
}

/// The plies that have been played in a standard game, as the hands show while men are placed.
pub fn plies(position: &Position) -> u8 {
    let in_hand = position.hand(position.turn()) + position.hand(position.turn().opponent());
    2 * Rules::STANDARD.men() - in_hand
}

/// The number under which the book keeps a position. It is the least that any mirror image gives,
/// and so the same for them all.
pub fn key(position: &Position) -> u32 {
    debug_assert!(plies(position) <= PLIES, "the position is past the book");

    Symmetry::all()
        .map(|symmetry| key_of_image(&position.transformed(symmetry)))
        .min()
        .expect("the identity is a symmetry")
}

fn key_of_image(image: &Position) -> u32 {
    let mut key = u32::from(plies(image));
    for player in [image.turn(), image.turn().opponent()] {
        let mut men = image.men(player).iter();
        for _ in 0..MEN_PER_PLAYER {
            let digit = men.next().map_or(NO_MAN, |point| point.index() as u32 + 1);
            key = key * BASE + digit;
        }
    }
    key
}
