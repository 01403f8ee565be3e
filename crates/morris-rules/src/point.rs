//! The points where men stand.

use crate::ParseError;
use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

/// A point of the board, named by its file `a` to `g` and its rank `1` to `7`. Points sort in
/// reading order.
///
/// All boards share one 7 × 7 grid. Only Three Men's Morris uses the centre, `d4`.
///
/// ```
/// use morris_rules::Point;
///
/// assert_eq!("B6".parse(), Ok(Point::B6));
/// assert_eq!(Point::B6.coordinates(), (1, 1));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point(pub(crate) u8);

macro_rules! points {
    ($($name:ident = $index:literal),+) => {
        impl Point {
            $(#[doc = concat!("The point ", stringify!($name), ".")]
            pub const $name: Self = Self($index);)+

            /// The 24 points of the standard board, in reading order.
            pub const ALL: [Self; 24] = [$(Self::$name),+];
        }
    };
}

points!(
    A7 = 0,
    D7 = 1,
    G7 = 2,
    B6 = 8,
    D6 = 9,
    F6 = 10,
    C5 = 16,
    D5 = 17,
    E5 = 18,
    A4 = 7,
    B4 = 15,
    C4 = 23,
    E4 = 19,
    F4 = 11,
    G4 = 3,
    C3 = 22,
    D3 = 21,
    E3 = 20,
    B2 = 14,
    D2 = 13,
    F2 = 12,
    A1 = 6,
    D1 = 5,
    G1 = 4
);

impl Point {
    /// The centre, which only Three Men's Morris uses.
    pub const D4: Self = Self(24);

    /// The point's bit in a [`PointSet`](crate::PointSet): 0 to 7 clockwise round the outer square
    /// from its top left corner, 8 to 15 round the middle one, 16 to 23 round the inner one, and 24
    /// for the centre.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The point with this [`index`](Self::index).
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index <= 24 {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// Row and column on the 7 × 7 grid, counted from 0 at the top left.
    pub const fn coordinates(self) -> (u8, u8) {
        let (near, far) = (self.0 / 8, 6 - self.0 / 8);
        [
            (near, near),
            (near, 3),
            (near, far),
            (3, far),
            (far, far),
            (far, 3),
            (far, near),
            (3, near),
        ][self.0 as usize % 8]
    }

    /// The point at a row and column of the grid, if there is one.
    pub fn at(row: u8, column: u8) -> Option<Self> {
        (0..=24)
            .map(Self)
            .find(|point| point.coordinates() == (row, column))
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering {
        self.coordinates().cmp(&other.coordinates())
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.coordinates();
        f.pad(str::from_utf8(&[b'a' + column, b'7' - row]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = game_text::clean(text)?;
        match *text.as_bytes() {
            [file @ b'a'..=b'g', rank @ b'1'..=b'7'] => Self::at(b'7' - rank, file - b'a'),
            _ => None,
        }
        .ok_or_else(|| ParseError::unexpected(&text, "a point of the board"))
    }
}
