//! The lines of each board: neighbours and mills, for whole sets of points at once.
//!
//! Each square of the board is one byte of a bitboard, so a step along a square rotates the bytes,
//! and a step between squares shifts by a byte.

use crate::{Point, PointSet};

const CENTRE: u32 = 1 << 24;
const SQUARES: u32 = 0xFF_FFFF;
const MIDPOINTS: u32 = 0xAA_AAAA;

#[inline]
const fn clockwise(bits: u32) -> u32 {
    (bits << 1 & 0xFE_FEFE) | (bits >> 7 & 0x01_0101)
}

#[inline]
const fn anticlockwise(bits: u32) -> u32 {
    (bits >> 1 & 0x7F_7F7F) | (bits << 7 & 0x80_8080)
}

/// The points and lines that a game is played on. Get one from
/// [`Rules::board`](crate::Rules::board).
///
/// ```
/// use morris_rules::{Board, Point};
///
/// assert_eq!(Board::STANDARD.neighbours(Point::D6.into()).to_string(), "d7,b6,f6,d5");
/// assert_eq!(Board::STANDARD.closing_points("a7,g7".parse()?).to_string(), "d7");
/// assert_eq!(Board::STANDARD.mills().count(), 16);
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    points: u32,
    /// The points on lines that join the squares.
    spokes: u32,
}

impl Board {
    /// The board of Nine Men's and Lasker Morris.
    pub const STANDARD: Self = Self {
        points: SQUARES,
        spokes: MIDPOINTS,
    };
    pub(crate) const TWELVE: Self = Self {
        points: SQUARES,
        spokes: SQUARES,
    };
    pub(crate) const SIX: Self = Self {
        points: 0xFFFF,
        spokes: MIDPOINTS,
    };
    pub(crate) const THREE: Self = Self {
        points: CENTRE | 0xFF,
        spokes: 0,
    };

    /// Every point of the board.
    #[inline]
    pub const fn points(self) -> PointSet {
        PointSet(self.points)
    }

    #[inline]
    const fn has_centre(self) -> bool {
        self.points >= CENTRE
    }

    /// The points that are one step along a line from some point of `set`.
    #[inline(always)]
    pub const fn neighbours(self, set: PointSet) -> PointSet {
        let (bits, spokes) = (set.0, set.0 & self.spokes);
        let mut found = clockwise(bits) | anticlockwise(bits) | spokes << 8 | spokes >> 8;
        if self.has_centre() {
            found = found & 0xFF
                | if bits & CENTRE != 0 { 0xFF } else { 0 }
                | if bits & 0xFF != 0 { CENTRE } else { 0 };
        }
        PointSet(found & self.points)
    }

    /// The points, taken or not, that make a mill with two of `men`.
    #[inline(always)]
    pub const fn closing_points(self, men: PointSet) -> PointSet {
        let bits = men.0;
        let (before, after) = (clockwise(bits), anticlockwise(bits));
        let midpoints = bits & MIDPOINTS;
        let along = (before & after & MIDPOINTS)
            | clockwise(midpoints & before)
            | anticlockwise(midpoints & after);
        let across = if self.has_centre() {
            let opposite = (bits as u8).rotate_left(4) as u32;
            (if bits & CENTRE != 0 { opposite } else { 0 })
                | if bits & opposite != 0 { CENTRE } else { 0 }
        } else {
            (bits << 8 | bits >> 16) & (bits << 16 | bits >> 8) & self.spokes
        };
        PointSet((along | across) & self.points)
    }

    /// The points, taken or not, where one of `sliders` would close a mill with two others of `men`
    /// by sliding one step.
    #[inline(always)]
    pub fn closing_slides(self, men: PointSet, sliders: PointSet) -> PointSet {
        if self.has_centre() {
            return self.closing_slides_one_by_one(men, sliders);
        }
        // The slider has to arrive along another line than the mill's.
        let (bits, midpoints, spokes) = (men.0, men.0 & MIDPOINTS, sliders.0 & self.spokes);
        let (before, after, sideways) = (
            clockwise(bits),
            anticlockwise(bits),
            spokes << 8 | spokes >> 8,
        );
        let (from_before, from_after) = (clockwise(sliders.0), anticlockwise(sliders.0));
        let found = (before & after & MIDPOINTS & sideways)
            | (clockwise(midpoints & before) & (from_after | sideways))
            | (anticlockwise(midpoints & after) & (from_before | sideways))
            | ((bits << 8 | bits >> 16)
                & (bits << 16 | bits >> 8)
                & self.spokes
                & (from_before | from_after));
        PointSet(found & self.points)
    }

    #[cold]
    fn closing_slides_one_by_one(self, men: PointSet, sliders: PointSet) -> PointSet {
        let closed_by =
            |slider: PointSet| self.neighbours(slider) & self.closing_points(men - slider);
        sliders.iter().fold(PointSet::EMPTY, |found, slider| {
            found | closed_by(slider.into())
        })
    }

    /// Those of `men` that stand in a mill.
    #[inline]
    pub const fn in_mills(self, men: PointSet) -> PointSet {
        PointSet(self.closing_points(men).0 & men.0)
    }

    /// Every pair of neighbours, once: the segments to draw.
    pub fn lines(self) -> impl Iterator<Item = (Point, Point)> {
        let from = move |a: Point| {
            self.neighbours(a.into())
                .iter()
                .filter(move |&b| a < b)
                .map(move |b| (a, b))
        };
        self.points().iter().flat_map(from)
    }

    /// Every line of three points, once, each in reading order.
    pub fn mills(self) -> impl Iterator<Item = [Point; 3]> {
        self.lines().flat_map(move |(a, b)| {
            let third = self.closing_points(PointSet::from(a) | b.into());
            third.iter().filter(move |&c| b < c).map(move |c| [a, b, c])
        })
    }
}
