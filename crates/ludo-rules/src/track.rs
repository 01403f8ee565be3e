//! Where a token is: its progress, and the square or other place that this is on a board.

use crate::{Board, ParseError, Player, Token};
use core::fmt;
use core::str::FromStr;

/// The longest way on any board.
const MAX_PROGRESS: Progress = Board::CA_NGUA.end();

/// A square of the shared track, numbered from 0 at Red's start in the direction of play.
///
/// Its methods answer for the standard board, and those of a [`Board`] for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

impl Square {
    /// Every square, in order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        Board::STANDARD.squares()
    }

    /// Where a player's tokens enter the track.
    #[inline]
    pub const fn start(player: Player) -> Self {
        Board::STANDARD.start(player)
    }

    /// The square's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether it is one of the eight stars, which are safe under the standard rules.
    #[doc(alias = "globe")]
    #[inline]
    pub const fn is_star(self) -> bool {
        Board::STANDARD.is_star(self)
    }

    /// Row and column on the 15 × 15 board, counted from 0 at the top left.
    ///
    /// ```
    /// use ludo_rules::{Player, Square};
    ///
    /// assert_eq!(Square::start(Player::Red).coordinates(), (6, 1));
    /// assert_eq!(Square::start(Player::Yellow).coordinates(), (8, 13));
    /// ```
    pub fn coordinates(self) -> (u8, u8) {
        Board::STANDARD.coordinates_of(self)
    }
}

/// The part of the board that a token is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Waiting to start.
    #[doc(alias = "base", alias = "nest", alias = "stable")]
    Yard,
    /// On the shared track.
    Track(Square),
    /// On this square, counted from 0, of the player's own home stretch, stall or goal.
    #[doc(alias("home column", "home lane", "stall", "goal"))]
    Stretch(u8),
    /// Finished, on the standard board.
    Home,
}

/// How far a token has come: the yard, or its steps from its start square.
///
/// On the standard board, 0 to 50 are on the track, 51 to 55 on its stretch, and 56 is home. Its
/// methods answer for that board, and those of a [`Board`] for any.
///
/// ```
/// use ludo_rules::{Place, Player, Progress, Square, Token};
///
/// let progress: Progress = "13".parse()?;
/// assert_eq!(progress.place(Player::Red), Place::Track(Square::start(Player::Green)));
/// assert_eq!(progress.coordinates(Player::Red, Token::ALL[0]), (1, 8));
/// # Ok::<(), ludo_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Progress(
    /// The code: 0 in the yard, and otherwise one more than the steps. Codes so sort as progress
    /// does, and four tokens in the yard pack to a word of zeros.
    ///
    /// ```text
    /// code    0    1 ... 51   52 ... 56    57
    /// steps   -    0 ... 50   51 ... 55    56
    ///       yard    track      stretch    home
    /// ```
    pub(crate) u8,
);

impl Progress {
    /// In the yard.
    pub const YARD: Self = Self(0);
    /// On the start square.
    pub const START: Self = Self(1);
    /// At home, on the standard board.
    pub const HOME: Self = Board::STANDARD.end();

    /// So many steps from the start square, up to the 61 of the longest board.
    #[inline]
    pub const fn new(steps: u8) -> Option<Self> {
        if steps < MAX_PROGRESS.0 {
            Some(Self(steps + 1))
        } else {
            None
        }
    }

    /// The steps from the start square, or `None` in the yard.
    #[inline]
    pub const fn steps(self) -> Option<u8> {
        self.0.checked_sub(1)
    }

    /// Where a token of `player` with this progress is.
    #[inline]
    pub const fn place(self, player: Player) -> Place {
        Board::STANDARD.place(self, player)
    }

    /// The square of the shared track that it is on, if any.
    #[inline]
    pub const fn square(self, player: Player) -> Option<Square> {
        Board::STANDARD.square(self, player)
    }

    /// Row and column on the 15 × 15 board. In the yard each token has a cell of its own; home is
    /// the cell in the middle of the player's triangle.
    pub fn coordinates(self, player: Player, token: Token) -> (u8, u8) {
        Board::STANDARD.coordinates(self, player, token)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps() {
            Some(steps) => steps.fmt(f),
            None => f.pad("yard"),
        }
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Progress {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match game_text::clean(text)?.as_str() {
            "yard" => Ok(Self::YARD),
            "home" => Ok(Self::HOME),
            text => text.parse().ok().and_then(Self::new).ok_or_else(|| {
                ParseError::unexpected(
                    text,
                    "a progress (yard, or the steps from the start to a square of the board)",
                )
            }),
        }
    }
}
