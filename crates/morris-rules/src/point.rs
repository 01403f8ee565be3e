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
#[doc(alias = "square", alias = "field", alias = "intersection")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point(pub(crate) u8);

/// Defines a constant for each point, and the list of them in the order given.
macro_rules! points {
    ($($name:ident = $index:literal,)+) => {
        impl Point {
            $(
                #[doc = concat!("The point ", stringify!($name), ".")]
                pub const $name: Self = Self($index);
            )+

            /// The 24 points of the standard board, in reading order.
            pub const ALL: [Self; 24] = [$(Self::$name),+];
        }
    };
}

points! {
    A7 = 0,  D7 = 1,  G7 = 2,
    B6 = 8,  D6 = 9,  F6 = 10,
    C5 = 16, D5 = 17, E5 = 18,
    A4 = 7,  B4 = 15, C4 = 23,
    E4 = 19, F4 = 11, G4 = 3,
    C3 = 22, D3 = 21, E3 = 20,
    B2 = 14, D2 = 13, F2 = 12,
    A1 = 6,  D1 = 5,  G1 = 4,
}

impl Point {
    /// The centre, which only Three Men's Morris uses.
    pub const D4: Self = Self(24);

    /// How many points all the boards have between them: three squares and the centre.
    pub(crate) const COUNT: u8 = 3 * Self::PER_SQUARE + 1;
    /// How many points lie on each of the nested squares.
    pub(crate) const PER_SQUARE: u8 = 8;

    /// The point's bit in a [`PointSet`](crate::PointSet). Each square is numbered clockwise from
    /// its top left corner, the outer square first, and the centre comes last.
    ///
    /// ```text
    /// 7   0-----------1-----------2
    ///     |           |           |
    /// 6   |   8-------9------10   |
    ///     |   |       |       |   |
    /// 5   |   |  16--17--18   |   |
    ///     |   |   |       |   |   |
    /// 4   7--15--23  24  19--11---3
    ///     |   |   |       |   |   |
    /// 3   |   |  22--21--20   |   |
    ///     |   |       |       |   |
    /// 2   |  14------13------12   |
    ///     |           |           |
    /// 1   6-----------5-----------4
    ///
    ///     a   b   c   d   e   f   g
    /// ```
    ///
    /// ```
    /// use morris_rules::Point;
    ///
    /// assert_eq!(Point::F4.index(), 11);
    /// assert_eq!(Point::from_index(11), Some(Point::F4));
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The point with this [`index`](Self::index).
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT as usize {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// Row and column on the 7 × 7 grid, counted from 0 at the top left.
    #[doc(alias = "coords", alias = "rank", alias = "file")]
    pub const fn coordinates(self) -> (u8, u8) {
        const MIDDLE: u8 = 3;

        // Each square lies one step further in, so the centre is a fourth square of no size.
        let near = self.0 / Self::PER_SQUARE;
        let far = 2 * MIDDLE - near;

        let clockwise = [
            (near, near),
            (near, MIDDLE),
            (near, far),
            (MIDDLE, far),
            (far, far),
            (far, MIDDLE),
            (far, near),
            (MIDDLE, near),
        ];
        clockwise[(self.0 % Self::PER_SQUARE) as usize]
    }

    /// The point at a row and column of the grid, if there is one.
    ///
    /// ```
    /// use morris_rules::Point;
    ///
    /// assert_eq!(Point::at(0, 3), Some(Point::D7));
    /// assert_eq!(Point::at(0, 1), None);
    /// ```
    #[doc(alias = "from_coords")]
    pub fn at(row: u8, column: u8) -> Option<Self> {
        (0..Self::COUNT)
            .map(Self)
            .find(|point| point.coordinates() == (row, column))
    }

    /// The point with this name, which is in lower case.
    fn from_name(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file @ b'a'..=b'g', rank @ b'1'..=b'7'] => Self::at(b'7' - rank, file - b'a'),
            _ => None,
        }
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
        let letters = [b'a' + column, b'7' - row];
        let name = str::from_utf8(&letters).map_err(|_| fmt::Error)?;
        f.pad(name)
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
        let name = game_text::clean(text)?;
        Self::from_name(&name).ok_or_else(|| ParseError::unexpected(&name, "a point of the board"))
    }
}
