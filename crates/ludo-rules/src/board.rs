//! The three boards, as data. The rules, the networks and the pictures all read them here.
//!
//! A board is four copies of one quarter, each turned a right angle from the last. These are Red's,
//! with its squares by number, the yard's cells `y` and the stretch `s`. `*` is a star, and `H` the
//! home that tokens share.
//!
//! ```text
//!  Ludo                          cá ngựa                     Mensch ärgere dich nicht
//!
//!  .  .  .  .  .  . 10 11 12     .  .  .  .  .  .  0         y  y  .  .  8  9
//!  .  .  .  .  .  .  9           .  .  .  .  .  .  1  s      y  y  .  .  7
//!  .  .  y  y  .  .  8*          .  .  y  y  .  .  2  s      .  .  .  .  6
//!  .  .  y  y  .  .  7           .  .  y  y  .  .  3  s      .  .  .  .  5
//!  .  .  .  .  .  .  6           .  .  .  .  .  .  4  s      0  1  2  3  4
//!  .  .  .  .  .  .  5           .  .  .  .  .  .  5  s         s  s  s  s
//!     0* 1  2  3  4             12 11 10  9  8  7  6  s
//!     s  s  s  s  s  H          13
//! ```

use crate::{ParseError, Player, Token};
use core::fmt;
use core::str::FromStr;

/// A row and a column.
type Cell = (u8, u8);

/// A track, the yards and the stretches, and where they lie on a square grid. Get a game's from
/// [`Rules::board`](crate::Rules::board).
///
/// ```
/// use ludo_rules::{Place, Player, Rules, Token};
///
/// let board = "maedn".parse::<Rules>()?.board();
/// assert_eq!(board.squares().len(), 40);
/// assert_eq!(board.place("41".parse()?, Player::Red), Place::Stretch(1));
/// assert_eq!(board.coordinates("41".parse()?, Player::Red, Token::ALL[0]), (5, 2));
/// # Ok::<(), ludo_rules::ParseError>(())
/// ```
#[doc(alias = "geometry", alias = "layout")]
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    is_clockwise: bool,
    /// The track from Red's start up to the next colour's.
    quarter: &'static [Cell],
    /// A bit for each square of a quarter that is a star.
    stars: u16,
    /// The squares before its start that a token never reaches.
    skipped: u8,
    /// Red's way from the track to its end.
    stretch: &'static [Cell],
    /// On how many of the last cells of the stretch a player's tokens finish.
    homes: u8,
    /// The top left one of the four cells of Red's yard.
    yard: Cell,
}

#[rustfmt::skip]
impl Board {
    /// The board of Ludo: 52 squares with eight stars, and a stretch of five before home.
    pub const STANDARD: Self = Self {
        size: 15,
        is_clockwise: true,
        quarter: &[
            (6, 1), (6, 2), (6, 3), (6, 4), (6, 5),
            (5, 6), (4, 6), (3, 6), (2, 6), (1, 6), (0, 6),
            (0, 7), (0, 8),
        ],
        stars: 1 | (1 << 8),
        skipped: 1,
        stretch: &[(7, 1), (7, 2), (7, 3), (7, 4), (7, 5), (7, 6)],
        homes: 1,
        yard: (2, 2),
    };

    /// The board of traditional cá ngựa: 56 squares, anticlockwise, and a stall of six steps.
    pub const CA_NGUA: Self = Self {
        size: 15,
        is_clockwise: false,
        quarter: &[
            (0, 6), (1, 6), (2, 6), (3, 6), (4, 6), (5, 6), (6, 6),
            (6, 5), (6, 4), (6, 3), (6, 2), (6, 1), (6, 0),
            (7, 0),
        ],
        stars: 0,
        skipped: 0,
        stretch: &[(1, 7), (2, 7), (3, 7), (4, 7), (5, 7), (6, 7)],
        homes: 4,
        yard: (2, 2),
    };

    /// The board of Mensch ärgere dich nicht: 40 squares, and a goal of four.
    pub const MAEDN: Self = Self {
        size: 11,
        is_clockwise: true,
        quarter: &[
            (4, 0), (4, 1), (4, 2), (4, 3), (4, 4),
            (3, 4), (2, 4), (1, 4), (0, 4),
            (0, 5),
        ],
        stars: 0,
        skipped: 0,
        stretch: &[(5, 1), (5, 2), (5, 3), (5, 4)],
        homes: 4,
        yard: (0, 0),
    };
}

impl Board {
    /// The number of its rows, and of its columns.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Whether the tokens, and the turns, go round it clockwise.
    pub const fn is_clockwise(&self) -> bool {
        self.is_clockwise
    }

    /// How many squares the shared track has.
    #[inline]
    pub const fn lap(&self) -> u8 {
        Player::ALL.len() as u8 * self.quarter.len() as u8
    }

    /// Every square of the track, in order.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> + Clone + use<> {
        (0..self.lap()).map(Square)
    }

    /// Where a player's tokens enter the track.
    #[inline]
    pub const fn start(&self, player: Player) -> Square {
        Square(self.quarter.len() as u8 * player as u8)
    }

    /// Whether a square is a star, which is safe unless a house rule says otherwise.
    #[doc(alias = "globe")]
    #[inline]
    pub const fn is_star(&self, square: Square) -> bool {
        (self.stars >> (square.index() % self.quarter.len())) & 1 != 0
    }

    /// A token's last square on the track. In cá ngựa it is the door of the stall.
    #[inline]
    pub const fn last_on_track(&self) -> Progress {
        Progress(self.lap() - self.skipped)
    }

    /// The furthest that a token can go.
    #[inline]
    pub const fn end(&self) -> Progress {
        Progress(self.last_on_track().0 + self.stretch.len() as u8)
    }

    /// Whether tokens may stand together, and so all finish on one cell.
    #[inline]
    pub const fn has_shared_home(&self) -> bool {
        self.homes == 1
    }

    /// The first of the cells where tokens finish: Ludo's home, the top four steps of a stall, or
    /// a goal.
    #[inline]
    pub const fn first_home(&self) -> Progress {
        Progress(self.end().0 + 1 - self.homes)
    }

    /// Whether a token is on one of those. A player with all four there has finished.
    #[inline]
    pub const fn is_home(&self, progress: Progress) -> bool {
        progress.0 >= self.first_home().0
    }

    /// Where a token of `player` with this progress is. Only a shared home is [`Place::Home`].
    #[inline]
    pub const fn place(&self, progress: Progress, player: Player) -> Place {
        let Some(steps) = progress.steps() else {
            return Place::Yard;
        };
        if progress.0 <= self.last_on_track().0 {
            Place::Track(Square((self.start(player).0 + steps) % self.lap()))
        } else if self.has_shared_home() && self.is_home(progress) {
            Place::Home
        } else {
            Place::Stretch(steps - self.last_on_track().0)
        }
    }

    /// The square of the track that such a token is on, if any.
    #[inline]
    pub const fn square(&self, progress: Progress, player: Player) -> Option<Square> {
        match self.place(progress, player) {
            Place::Track(square) => Some(square),
            _ => None,
        }
    }

    /// The progress of a player's token on a square, unless its way leaves that square out.
    #[inline]
    pub const fn progress(&self, square: Square, player: Player) -> Option<Progress> {
        let steps = (self.lap() + square.0 - self.start(player).0) % self.lap();
        if steps < self.last_on_track().0 {
            Progress::new(steps)
        } else {
            None
        }
    }

    /// A square's row and column, counted from 0 at the top left.
    pub fn coordinates_of(&self, square: Square) -> (u8, u8) {
        let cell = self.quarter[square.index() % self.quarter.len()];
        self.turned(cell, square.index() / self.quarter.len())
    }

    /// A token's row and column. In the yard each token has a cell of its own. Ludo's home is the
    /// cell in the middle of the player's triangle.
    pub fn coordinates(&self, progress: Progress, player: Player, token: Token) -> (u8, u8) {
        let last_step = self.stretch.len() - 1;
        let in_reds_quarter = match self.place(progress, player) {
            Place::Track(square) => return self.coordinates_of(square),
            Place::Yard => (self.yard.0 + token.0 / 2, self.yard.1 + token.0 % 2),
            Place::Stretch(step) => self.stretch[last_step.min(step.into())],
            Place::Home => self.stretch[last_step],
        };
        self.turned(in_reds_quarter, player.index())
    }

    /// Turns a cell about the centre, in the direction of play.
    fn turned(&self, mut cell: Cell, quarter_turns: usize) -> Cell {
        let last_line = self.size - 1;
        for _ in 0..quarter_turns {
            let (row, column) = cell;
            cell = if self.is_clockwise {
                (column, last_line - row)
            } else {
                (last_line - column, row)
            };
        }
        cell
    }
}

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
