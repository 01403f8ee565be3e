//! A move, packed into a word.
//!
//! ```text
//!     21     20       16  15  14       10 9         5 4         0
//! +---------+-----------+---+-----------+-----------+-----------+
//! | swapped |   other   | 0 |  capture  |   from    |    to     |
//! |         |  capture  |   |           |           |           |
//! +---------+-----------+---+-----------+-----------+-----------+
//! ```
//!
//! Each low field is a [`Point::index`], or 31 for none. Of two captures, the one with the higher
//! index is the other, stored as one more than that, and `swapped` says that it comes first. A move
//! with fewer captures is just its low half.

use crate::{Board, Point, PointSet};
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

const FIELD_BITS: u32 = 5;
const FIELD_MASK: u32 = (1 << FIELD_BITS) - 1;
const TO_SHIFT: u32 = 0;
const FROM_SHIFT: u32 = FIELD_BITS;
const CAPTURE_SHIFT: u32 = 2 * FIELD_BITS;
const OTHER_CAPTURE_SHIFT: u32 = u16::BITS;
const SWAPPED: u32 = 1 << (OTHER_CAPTURE_SHIFT + FIELD_BITS);

/// The value of a low field that holds no point.
const NO_POINT: u32 = FIELD_MASK;

/// The ids from this one on are those of moves with two captures.
const FIRST_DOUBLE_ID: u16 = 1 << (3 * FIELD_BITS);

/// A whole turn: a man placed or moved, and the men that it captures. It may or may not be legal.
///
/// ```
/// use morris_rules::{Move, Point};
///
/// let mv = Move::new(Some(Point::D6), Point::D5, Some(Point::B4));
/// assert_eq!(mv.to_string(), "d6-d5xb4");
/// assert_eq!("D6-D5 x B4".parse(), Ok(mv));
/// ```
///
/// Under [`double_capture`](crate::Rules::double_capture) a move may capture twice. It keeps the
/// order, as the rules may allow only one, but both orders are the same move. So a list of moves
/// contains either, and only [`Position::check`](crate::Position::check) refuses a wrong order.
///
/// ```
/// use morris_rules::{Move, Point};
///
/// let mv: Move = "d6xb4xf2".parse()?;
/// assert!(mv.captures().eq([Point::B4, Point::F2]));
/// assert_eq!("d6xf2xb4".parse(), Ok(mv));
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[doc(alias = "ply", alias = "action")]
#[derive(Clone, Copy, Eq)]
pub struct Move(u32);

impl Move {
    /// The move of a man from a point, or from the hand, to a point, with a capture or without.
    #[inline]
    pub const fn new(from: Option<Point>, to: Point, capture: Option<Point>) -> Self {
        let to = pack(Some(to)) << TO_SHIFT;
        let from = pack(from) << FROM_SHIFT;
        let capture = pack(capture) << CAPTURE_SHIFT;
        Self(to | from | capture)
    }

    /// The move with one more capture, or `None` if it has two already.
    #[must_use]
    pub const fn with_capture(self, victim: Point) -> Option<Self> {
        match (self.capture(), self.second_capture()) {
            (None, _) => Some(Self::new(self.from(), self.to(), Some(victim))),
            (Some(first), None) => Some(Self::double(self.from(), self.to(), [first, victim])),
            (Some(_), Some(_)) => None,
        }
    }

    /// A move with two captures, in this order.
    pub(crate) const fn double(from: Option<Point>, to: Point, victims: [Point; 2]) -> Self {
        let (low, high, order) = match victims {
            [first, second] if first.0 <= second.0 => (first, second, 0),
            [first, second] => (second, first, SWAPPED),
        };
        let other = (high.0 as u32 + 1) << OTHER_CAPTURE_SHIFT;
        Self(Self::new(from, to, Some(low)).0 | other | order)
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

    /// The enemy man that is captured, or the first of two.
    #[doc(alias = "remove", alias = "take")]
    #[inline]
    pub const fn capture(self) -> Option<Point> {
        if self.0 & SWAPPED != 0 {
            return Some(self.other_capture());
        }
        unpack(self.field(CAPTURE_SHIFT))
    }

    /// The enemy man that is captured after the first.
    #[inline]
    pub const fn second_capture(self) -> Option<Point> {
        if self.0 & SWAPPED != 0 {
            unpack(self.field(CAPTURE_SHIFT))
        } else if self.field(OTHER_CAPTURE_SHIFT) != 0 {
            Some(self.other_capture())
        } else {
            None
        }
    }

    /// Of two captures, the one that is not [`captured`](Self::captured).
    #[inline]
    pub(crate) const fn other_capture(self) -> Point {
        Point(self.field(OTHER_CAPTURE_SHIFT) as u8 - 1)
    }

    /// Whether it captures any man.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.field(CAPTURE_SHIFT) != NO_POINT
    }

    /// Each enemy man that is captured, in order.
    pub fn captures(self) -> impl Iterator<Item = Point> + Clone {
        self.capture().into_iter().chain(self.second_capture())
    }

    /// A number below 65,535 that tells the legal moves of any position apart.
    ///
    /// Unless the move captures twice, it is three fields, each a [`Point::index`] or 31 for none:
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
    pub fn bits(self) -> u16 {
        u16::try_from(self.0).unwrap_or_else(|_| self.double_id())
    }

    /// Four points do not fit in 15 bits. But a man that closes two mills is placed or slides, as
    /// a side that flies has too few men. So the id counts through the 104 ways to reach a point of
    /// the board with the most lines, and for each through the 276 pairs of victims.
    #[cold]
    fn double_id(self) -> u16 {
        const POINTS: usize = Point::ALL.len();
        const PAIRS: usize = POINTS * (POINTS - 1) / 2;

        let lines = Board::TWELVE.lines();
        let mut slides = lines.flat_map(|(a, b)| [(Some(a), b), (Some(b), a)]);
        let slide = slides.position(|slide| slide == (self.from(), self.to()));
        let way = slide.map_or(self.to().index(), |slide| POINTS + slide);

        let low = self.field(CAPTURE_SHIFT) as usize;
        let high = self.other_capture().index();
        let pair = (high * high - high) / 2 + low;
        FIRST_DOUBLE_ID + (way * PAIRS + pair) as u16
    }

    /// The move with these [`bits`](Self::bits), if they are those of a move that does not capture
    /// twice.
    #[inline]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        // A lookup table in one word: bit `n` says whether an optional field may hold `n`.
        const POINT_OR_NONE: u32 = ((1 << Point::COUNT) - 1) | (1 << NO_POINT);

        let mv = Self(bits as u32);
        let from_is_valid = POINT_OR_NONE >> mv.field(FROM_SHIFT);
        let capture_is_valid = POINT_OR_NONE >> mv.field(CAPTURE_SHIFT);

        if from_is_valid & capture_is_valid & 1 != 0
            && mv.field(TO_SHIFT) < Point::COUNT as u32
            && bits < FIRST_DOUBLE_ID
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

    /// The captured man, or one of two, as a set. It is empty if there is none.
    #[inline]
    pub(crate) const fn captured(self) -> PointSet {
        self.field_as_set(CAPTURE_SHIFT)
    }

    /// The word that equal moves share.
    #[inline]
    const fn unordered(self) -> u32 {
        self.0 & !SWAPPED
    }

    #[inline]
    const fn field(self, shift: u32) -> u32 {
        (self.0 >> shift) & FIELD_MASK
    }

    #[inline]
    const fn field_as_set(self, shift: u32) -> PointSet {
        // A trick that saves a branch: `NO_POINT` selects bit 31, which `from_bits` drops.
        PointSet::from_bits(1 << self.field(shift))
    }
}

#[inline]
const fn pack(point: Option<Point>) -> u32 {
    match point {
        Some(point) => point.0 as u32,
        None => NO_POINT,
    }
}

#[inline]
const fn unpack(field: u32) -> Option<Point> {
    match field {
        NO_POINT => None,
        index => Some(Point(index as u8)),
    }
}

impl PartialEq for Move {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.unordered() == other.unordered()
    }
}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.unordered().hash(state);
    }
}

/// Moves sort by their origin, then their destination, then their captures, in reading order.
impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        let victims = |mv: &Self| {
            (
                mv.captures().min(),
                mv.captures().max(),
                mv.captures().count(),
            )
        };
        self.from()
            .cmp(&other.from())
            .then_with(|| self.to().cmp(&other.to()))
            .then_with(|| victims(self).cmp(&victims(other)))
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
