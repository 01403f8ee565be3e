//! A move, packed into 16 bits.

use crate::{Point, PointSet};
use core::cmp::Ordering;
use core::fmt;

// The three fields of a move. `Move::bits` draws them.
const FIELD_BITS: u16 = 5;
const FIELD_MASK: u16 = (1 << FIELD_BITS) - 1;
const TO_SHIFT: u16 = 0;
const FROM_SHIFT: u16 = FIELD_BITS;
const CAPTURE_SHIFT: u16 = 2 * FIELD_BITS;
const MOVE_BITS: u16 = 3 * FIELD_BITS;

/// The value of a field that holds no point.
const NO_POINT: u16 = FIELD_MASK;

/// A whole turn: a man placed or moved, and the man that it captures. It may or may not be legal.
///
/// ```
/// use morris_rules::{Move, Point};
///
/// let mv = Move::new(Some(Point::D6), Point::D5, Some(Point::B4));
/// assert_eq!(mv.to_string(), "d6-d5xb4");
/// assert_eq!("D6-D5 x B4".parse(), Ok(mv));
/// ```
#[doc(alias = "ply", alias = "action")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

impl Move {
    /// The move of a man from a point, or from the hand, to a point, with a capture or without.
    #[inline]
    pub const fn new(from: Option<Point>, to: Point, capture: Option<Point>) -> Self {
        let to = pack(Some(to)) << TO_SHIFT;
        let from = pack(from) << FROM_SHIFT;
        let capture = pack(capture) << CAPTURE_SHIFT;
        Self(to | from | capture)
    }

    /// Where the man comes from, or `None` if it comes from the hand.
    #[doc(alias = "origin", alias = "source")]
    #[inline]
    pub const fn from(self) -> Option<Point> {
        unpack(self.field(FROM_SHIFT))
    }

    /// Where the man goes.
    #[doc(alias = "destination", alias = "target")]
    #[inline]
    pub const fn to(self) -> Point {
        Point(self.field(TO_SHIFT) as u8)
    }

    /// The enemy man that is captured.
    #[doc(alias = "remove", alias = "take")]
    #[inline]
    pub const fn capture(self) -> Option<Point> {
        unpack(self.field(CAPTURE_SHIFT))
    }

    /// The move as 15 bits. Each field is a [`Point::index`], or 31 for none.
    ///
    /// ```text
    ///  15  14       10 9         5 4         0
    /// +---+-----------+-----------+-----------+
    /// | 0 |  capture  |   from    |    to     |
    /// +---+-----------+-----------+-----------+
    /// ```
    ///
    /// ```
    /// use morris_rules::{Move, Point};
    ///
    /// let mv = Move::new(Some(Point::D7), Point::G7, None);
    /// assert_eq!(mv.bits(), 0b11111_00001_00010);
    /// assert_eq!(Move::from_bits(mv.bits()), Some(mv));
    /// ```
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The move with these [`bits`](Self::bits), if they are a move's.
    #[inline]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        // A lookup table in one word: bit `n` says whether an optional field may hold `n`.
        const POINT_OR_NONE: u32 = ((1 << Point::COUNT) - 1) | (1 << NO_POINT);

        let mv = Self(bits);
        let from_is_valid = POINT_OR_NONE >> mv.field(FROM_SHIFT);
        let capture_is_valid = POINT_OR_NONE >> mv.field(CAPTURE_SHIFT);

        if from_is_valid & capture_is_valid & 1 != 0
            && mv.field(TO_SHIFT) < Point::COUNT as u16
            && bits < 1 << MOVE_BITS
        {
            Some(mv)
        } else {
            None
        }
    }

    /// The point that the man leaves, as a set. It is empty for a placement.
    #[inline]
    pub(crate) const fn vacated(self) -> PointSet {
        self.field_as_set(FROM_SHIFT)
    }

    /// The point that the man takes, as a set.
    #[inline]
    pub(crate) const fn entered(self) -> PointSet {
        self.field_as_set(TO_SHIFT)
    }

    /// The captured man, as a set. It is empty if there is none.
    #[inline]
    pub(crate) const fn captured(self) -> PointSet {
        self.field_as_set(CAPTURE_SHIFT)
    }

    #[inline]
    const fn field(self, shift: u16) -> u16 {
        (self.0 >> shift) & FIELD_MASK
    }

    #[inline]
    const fn field_as_set(self, shift: u16) -> PointSet {
        // A trick that saves a branch: `NO_POINT` selects bit 31, which `from_bits` drops.
        PointSet::from_bits(1 << self.field(shift))
    }
}

#[inline]
const fn pack(point: Option<Point>) -> u16 {
    match point {
        Some(point) => point.0 as u16,
        None => NO_POINT,
    }
}

#[inline]
const fn unpack(field: u16) -> Option<Point> {
    match field {
        NO_POINT => None,
        index => Some(Point(index as u8)),
    }
}

/// Moves sort by their origin, then their destination, then their capture, in reading order.
impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        self.from()
            .cmp(&other.from())
            .then_with(|| self.to().cmp(&other.to()))
            .then_with(|| self.capture().cmp(&other.capture()))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
