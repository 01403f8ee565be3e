//! A move, and a list of them.

use crate::Point;
use core::fmt;
use core::ops::{Deref, DerefMut};
use smallvec::SmallVec;

/// The five bits that stand for no point.
const NONE: u16 = 31;

/// A whole turn: a man placed or moved, and the man that it captures. It may or may not be legal.
///
/// ```
/// use morris_rules::{Move, Point};
///
/// let mv = Move::new(Some(Point::D6), Point::D5, Some(Point::B4));
/// assert_eq!(mv.to_string(), "d6-d5xb4");
/// assert_eq!("D6-D5 x B4".parse(), Ok(mv));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

#[inline]
const fn pack(point: Option<Point>) -> u16 {
    match point {
        Some(point) => point.0 as u16,
        None => NONE,
    }
}

impl Move {
    /// The move of a man from a point, or from the hand, to a point, with a capture or without.
    #[inline]
    pub const fn new(from: Option<Point>, to: Point, capture: Option<Point>) -> Self {
        Self(to.0 as u16 | pack(from) << 5 | pack(capture) << 10)
    }

    #[inline]
    const fn field(self, shift: u16) -> Option<Point> {
        match self.0 >> shift & NONE {
            NONE => None,
            index => Some(Point(index as u8)),
        }
    }

    /// Where the man comes from, or `None` if it comes from the hand.
    #[inline]
    pub const fn from(self) -> Option<Point> {
        self.field(5)
    }

    /// Where the man goes.
    #[inline]
    pub const fn to(self) -> Point {
        Point((self.0 & NONE) as u8)
    }

    /// The enemy man that is captured.
    #[inline]
    pub const fn capture(self) -> Option<Point> {
        self.field(10)
    }

    /// The move as 15 bits: the [`Point::index`] of its destination, then of its origin, then of
    /// its capture, five bits each from the lowest, with 31 for none.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The move with these [`bits`](Self::bits), if they are a move's.
    #[inline]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        const POINT_OR_NONE: u32 = 0x81FF_FFFF;
        let optional =
            POINT_OR_NONE >> (bits >> 5 & NONE) & POINT_OR_NONE >> (bits >> 10 & NONE) & 1 != 0;
        if optional && bits & NONE <= 24 && bits < 1 << 15 {
            Some(Self(bits))
        } else {
            None
        }
    }
}

/// Moves sort by their origin, then their destination, then their capture, in reading order.
impl Ord for Move {
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        (Self::from(*self), self.to(), self.capture()).cmp(&(
            Self::from(*other),
            other.to(),
            other.capture(),
        ))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The legal moves of a position, on the stack. It derefs to a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(pub(crate) SmallVec<[Move; 256]>);

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = MoveIter;

    fn into_iter(self) -> MoveIter {
        MoveIter(self.0.into_iter())
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct MoveIter(smallvec::IntoIter<[Move; 256]>);

impl Iterator for MoveIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for MoveIter {}
