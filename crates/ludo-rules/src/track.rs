//! The track, the home stretches, and where they lie on the board.
//!
//! The board is four copies of one quarter, each turned a right angle from the last. This is Red's,
//! with its squares by number (`*` is a star), the yard's cells `y`, the stretch `s` and home `H`:
//!
//! ```text
//!  column 0   1   2   3   4   5   6   7   8
//! row 0   .   .   .   .   .   .  10  11  12
//!     1   .   .   .   .   .   .   9
//!     2   .   .   y   y   .   .   8*
//!     3   .   .   y   y   .   .   7
//!     4   .   .   .   .   .   .   6
//!     5   .   .   .   .   .   .   5
//!     6       0*  1   2   3   4
//!     7       s   s   s   s   s   H
//! ```

use crate::{ParseError, Player, Token};
use core::fmt;
use core::str::FromStr;

/// The squares of the shared track.
pub(crate) const SQUARES: u8 = 52;
/// The squares from one colour's start to the next one's.
const QUARTER: u8 = SQUARES / 4;
/// The squares from a start, which is a star, to the other star of its quarter.
const START_TO_STAR: u8 = 8;

/// The steps from a token's start to its last square on the shared track.
pub(crate) const LAST_ON_TRACK: u8 = 50;
/// The steps to the first square of its home stretch.
const FIRST_ON_STRETCH: u8 = LAST_ON_TRACK + 1;
/// The steps to home.
const STEPS_TO_HOME: u8 = 56;

/// The number of the board's last row, and of its last column.
const LAST_LINE: u8 = 14;

/// Turns a cell, given as row and column, clockwise about the centre of the board.
fn rotate_clockwise(mut cell: (u8, u8), quarter_turns: usize) -> (u8, u8) {
    for _ in 0..quarter_turns {
        let (row, column) = cell;
        cell = (column, LAST_LINE - row);
    }
    cell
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
    #[doc(alias = "globe")]
    #[inline]
    pub const fn is_star(self) -> bool {
        matches!(self.0 % QUARTER, 0 | START_TO_STAR)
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
        let quarter = usize::from(self.0 / QUARTER);
        let step = self.0 % QUARTER;

        let in_reds_quarter = match step {
            0..5 => (6, 1 + step),   // rightwards from the start
            5..11 => (10 - step, 6), // up to the edge
            _ => (0, step - 4),      // rightwards along the edge
        };
        rotate_clockwise(in_reds_quarter, quarter)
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
    /// On this square, 0 to 4, of the player's own home stretch.
    #[doc(alias = "home column", alias = "home lane")]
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
    /// At home.
    pub const HOME: Self = Self(STEPS_TO_HOME + 1);

    /// So many steps from the start square, up to 56.
    #[inline]
    pub const fn new(steps: u8) -> Option<Self> {
        if steps <= STEPS_TO_HOME {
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
        let Some(steps) = self.steps() else {
            return Place::Yard;
        };
        match steps {
            0..=LAST_ON_TRACK => {
                let start = Square::start(player);
                Place::Track(Square((start.0 + steps) % SQUARES))
            }
            FIRST_ON_STRETCH..STEPS_TO_HOME => Place::Stretch(steps - FIRST_ON_STRETCH),
            _ => Place::Home,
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
        let in_reds_quarter = match self.place(player) {
            Place::Track(square) => return square.coordinates(),
            Place::Yard => (2 + token.0 / 2, 2 + token.0 % 2),
            Place::Stretch(step) => (7, 1 + step),
            Place::Home => (7, 6),
        };
        rotate_clockwise(in_reds_quarter, player.index())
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
