//! A token, and an answer to a roll.

use crate::ParseError;
use core::fmt;
use core::str::FromStr;

/// One of a player's four tokens. It keeps its identity for the whole game, and shows as 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Piece", alias = "Pawn", alias = "Horse")]
pub struct Token(pub(crate) u8);

impl Token {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The place in [`Token::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        // `% 4` changes nothing. It shows the compiler the range, which drops bounds checks.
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
        let names = [
            ("1", Self(0)),
            ("2", Self(1)),
            ("3", Self(2)),
            ("4", Self(3)),
        ];
        game_text::named(text, "a token", &names)
    }
}

/// An answer to a roll: the token to move, or a pass. As text it is `1` to `4`, or `pass`.
///
/// ```
/// use ludo_rules::{Move, Token};
///
/// assert_eq!("2".parse(), Ok(Move::from(Token::ALL[1])));
/// assert_eq!(Move::PASS.token(), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Action")]
pub struct Move(
    /// The index of the token, or 4 for a pass.
    pub(crate) u8,
);

impl Move {
    /// The answer when no token can move.
    pub const PASS: Self = Self(4);

    /// The token that moves, or `None` for a pass.
    #[inline]
    pub const fn token(self) -> Option<Token> {
        if self.0 < Self::PASS.0 {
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
