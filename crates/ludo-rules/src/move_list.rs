//! The answers to a roll.
//!
//! Four tokens make only sixteen sets, so every possible list is built at compile time, and making
//! one is a table lookup.

use crate::tokens::TokenSet;
use crate::{Move, Token};
use core::fmt;
use core::ops::Deref;

/// The moves of one set of tokens, kept for a [`MoveList`] to point at.
#[derive(Clone, Copy)]
struct StoredList {
    moves: [Move; 4],
    len: usize,
}

impl StoredList {
    /// The list of the empty set: a player who cannot move passes.
    const PASS: Self = Self {
        moves: [Move::PASS; 4],
        len: 1,
    };

    const fn new(tokens: TokenSet) -> Self {
        if tokens.is_empty() {
            return Self::PASS;
        }

        let mut moves = [Move::PASS; 4];
        let mut len = 0;
        let mut index = 0;
        while index < Token::ALL.len() {
            let token = Token::ALL[index];
            if tokens.contains(token) {
                moves[len] = Move(token.0);
                len += 1;
            }
            index += 1;
        }
        Self { moves, len }
    }

    const fn as_slice(&self) -> &[Move] {
        let (used, _) = self.moves.split_at(self.len);
        used
    }
}

/// The moves of each set of tokens.
static STORED: [StoredList; TokenSet::COUNT] = {
    let mut stored = [StoredList::PASS; TokenSet::COUNT];
    let mut set = 0;
    while set < TokenSet::COUNT {
        stored[set] = StoredList::new(TokenSet(set as u8));
        set += 1;
    }
    stored
};

/// [`STORED`], already cut to length, so that a lookup has no length to check.
static LISTS: [MoveList; TokenSet::COUNT] = {
    let mut lists = [MoveList::EMPTY; TokenSet::COUNT];
    let mut set = 0;
    while set < TokenSet::COUNT {
        lists[set] = MoveList(STORED[set].as_slice());
        set += 1;
    }
    lists
};

/// Up to four answers to a roll. It allocates nothing, and derefs to a slice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MoveList(&'static [Move]);

impl MoveList {
    /// No answer at all, not even a pass.
    pub(crate) const EMPTY: Self = Self(&[]);

    /// A move for each of the tokens, or the pass if there are none.
    #[inline]
    pub(crate) fn of(tokens: TokenSet) -> Self {
        // The `%` changes nothing, but drops the bounds check.
        LISTS[usize::from(tokens.0) % TokenSet::COUNT]
    }
}

impl Default for MoveList {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = MoveIter;

    fn into_iter(self) -> MoveIter {
        MoveIter(self.0.iter())
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct MoveIter(core::slice::Iter<'static, Move>);

impl Iterator for MoveIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next().copied()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for MoveIter {}
