//! The track, the home stretches, and where they lie on the board.

use crate::{ParseError, Player, Token};
use core::fmt;
use core::str::FromStr;

pub(crate) const SQUARES: u8 = 52;
const QUARTER: u8 = SQUARES / 4;
/// The progress of a token's last square on the shared track.
pub(crate) const LAST_ON_TRACK: u8 = 50;

/// Turns a cell of Red's quarter of the board clockwise.
fn turned(cell: (u8, u8), quarters: usize) -> (u8, u8) {
    (0..quarters).fold(cell, |(row, column), _| (column, 14 - row))
}

/// A square of the shared track, numbered 0 to 51 clockwise from Red's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Every square, in order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..SQUARES).map(Self)
    }

    /// Where a player's tokens enter the track.
    #[inline]
    pub const fn start(player: Player) -> Self {
        Self(QUARTER * player as u8)
    }

    /// The square's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether it is one of the eight stars, which are safe under the standard rules.
    #[inline]
    pub const fn is_star(self) -> bool {
        matches!(self.0 % QUARTER, 0 | 8)
    }

    /// Row and column on the 15 × 15 board, counted from 0 at the top left.
    pub fn coordinates(self) -> (u8, u8) {
        let cell = match self.0 % QUARTER {
            step @ 0..5 => (6, 1 + step),
            step @ 5..11 => (10 - step, 6),
            step => (0, step - 4),
        };
        turned(cell, (self.0 / QUARTER).into())
    }
}

/// The part of the board that a token is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Waiting to start.
    Yard,
    /// On the shared track.
    Track(Square),
    /// On this square, 0 to 4, of the player's own home stretch.
    Stretch(u8),
    /// Finished.
    Home,
}

/// How far a token has come: the yard, then 0 to 50 on the track, 51 to 55 on its stretch, and 56
/// at home.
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
    /// 0 in the yard, and otherwise one more than the steps.
    pub(crate) u8,
);

impl Progress {
    /// In the yard.
    pub const YARD: Self = Self(0);
    /// On the start square.
    pub const START: Self = Self(1);
    /// At home.
    pub const HOME: Self = Self(57);

    /// So many steps from the start square, up to 56.
    #[inline]
    pub const fn new(steps: u8) -> Option<Self> {
        if steps < Self::HOME.0 {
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
        match self.steps() {
            None => Place::Yard,
            Some(steps @ ..=LAST_ON_TRACK) => {
                Place::Track(Square((Square::start(player).0 + steps) % SQUARES))
            }
            Some(steps @ ..56) => Place::Stretch(steps - LAST_ON_TRACK - 1),
            Some(_) => Place::Home,
        }
    }

    /// The square of the shared track that it is on, if any.
    #[inline]
    pub const fn square(self, player: Player) -> Option<Square> {
        if let Place::Track(square) = self.place(player) {
            Some(square)
        } else {
            None
        }
    }

    /// Row and column on the 15 × 15 board. In the yard each token has a cell of its own; home is
    /// the cell in the middle of the player's triangle.
    pub fn coordinates(self, player: Player, token: Token) -> (u8, u8) {
        let cell = match self.place(player) {
            Place::Track(square) => return square.coordinates(),
            Place::Yard => (2 + token.0 / 2, 2 + token.0 % 2),
            Place::Stretch(step) => (7, 1 + step),
            Place::Home => (7, 6),
        };
        turned(cell, player.index())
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
            text => text
                .parse()
                .ok()
                .and_then(Self::new)
                .ok_or_else(|| ParseError::unexpected(text, "a progress (yard, or 0 to 56)")),
        }
    }
}
