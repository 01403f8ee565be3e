//! An answer to a roll, and a list of them.

use crate::ParseError;
use core::fmt;
use core::ops::Deref;
use core::str::FromStr;

/// One of a player's four tokens. It keeps its identity for the whole game, and shows as 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token(pub(crate) u8);

impl Token {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The place in [`Token::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % 4
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl FromStr for Token {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        game_text::named(
            text,
            "a token",
            &[
                ("1", Self(0)),
                ("2", Self(1)),
                ("3", Self(2)),
                ("4", Self(3)),
            ],
        )
    }
}

/// An answer to a roll: the token to move, or a pass. As text it is `1` to `4`, or `pass`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

impl Move {
    /// The answer when no token can move.
    pub const PASS: Self = Self(4);

    /// The token that moves, or `None` for a pass.
    #[inline]
    pub const fn token(self) -> Option<Token> {
        if self.0 < 4 {
            Some(Token(self.0))
        } else {
            None
        }
    }

    /// The token that moves, and for a pass the first one, without a branch.
    #[inline]
    pub(crate) const fn token_or_first(self) -> Token {
        Token(self.0 % 4)
    }
}

impl From<Token> for Move {
    #[inline]
    fn from(token: Token) -> Self {
        Self(token.0)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.token() {
            Some(token) => token.fmt(f),
            None => f.pad("pass"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match game_text::clean(text)?.as_str() {
            "pass" => Ok(Self::PASS),
            text => text
                .parse::<Token>()
                .map(Self::from)
                .map_err(|_| ParseError::unexpected(text, "a move (a token 1 to 4, or pass)")),
        }
    }
}

/// Up to four answers to a roll. It allocates nothing, and derefs to a slice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MoveList(&'static [Move]);

/// For each set of tokens, its moves and how many they are. The empty set passes.
static LISTS: [([Move; 4], usize); 16] = {
    let mut lists = [([Move::PASS; 4], 0); 16];
    let mut bit = 0;
    while bit < 64 {
        let (set, token) = (bit / 4, bit % 4);
        if set >> token & 1 != 0 {
            lists[set].0[lists[set].1] = Move(token as u8);
            lists[set].1 += 1;
        }
        bit += 1;
    }
    lists[0].1 = 1;
    lists
};

impl MoveList {
    pub(crate) const EMPTY: Self = Self(&[]);

    /// The moves of a set of tokens, one bit each.
    #[inline]
    pub(crate) fn of(tokens: u8) -> Self {
        static SLICES: [MoveList; 16] = {
            let (mut slices, mut set) = ([MoveList::EMPTY; 16], 0);
            while set < 16 {
                slices[set] = MoveList(LISTS[set].0.split_at(LISTS[set].1).0);
                set += 1;
            }
            slices
        };
        SLICES[usize::from(tokens % 16)]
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
