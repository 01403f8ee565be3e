//! Sets of points, as bitboards.

mod iter;

pub use iter::PointIter;

use crate::{ParseError, Point};
use alloc::vec::Vec;
use core::fmt;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};
use core::str::FromStr;

/// A set of points in one word: a bitboard.
///
/// Sets combine with `|`, `&`, `^` and `-`, and with their assigning forms. Each operator is also a
/// `const` method. For a single point, there are [`with`](Self::with) and
/// [`without`](Self::without).
///
/// ```
/// use morris_rules::{Point, PointSet};
///
/// let top = PointSet::from([Point::A7, Point::D7, Point::G7]);
/// let mut men: PointSet = "d6, a7".parse()?;
///
/// men |= top;
/// assert!(men.is_superset(top));
/// assert_eq!((men - top).with(Point::G1).to_string(), "d6,g1");
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
///
/// # Order
/// Iteration, [`first`](Self::first) and [`last`](Self::last) go by [`Point::index`], which is the
/// order of the bits. That is not the reading order in which points sort and a set is written.
#[doc(alias = "bitboard", alias = "bitset", alias = "SquareSet")]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet(pub(crate) u32);

impl PointSet {
    /// No points.
    pub const EMPTY: Self = Self(0);

    /// One bit for each point, at its [`Point::index`].
    ///
    /// ```text
    ///  31    25    24    23           16 15            8 7             0
    /// +--------+--------+---------------+---------------+---------------+
    /// |  zero  | centre | inner square  | middle square | outer square  |
    /// +--------+--------+---------------+---------------+---------------+
    /// ```
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The set with these [`bits`](Self::bits). Bits that stand for no point are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        const EVERY_POINT: u32 = (1 << Point::COUNT) - 1;

        Self(bits & EVERY_POINT)
    }

    /// How many points it holds.
    #[doc(alias = "count", alias = "popcount")]
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no point.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `point`.
    #[doc(alias = "has")]
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        (self.0 >> point.0) & 1 != 0
    }

    /// The set with `point` added.
    ///
    /// ```
    /// use morris_rules::{Point, PointSet};
    ///
    /// const PAIR: PointSet = PointSet::EMPTY.with(Point::A7).with(Point::G1);
    /// assert_eq!(PAIR.to_string(), "a7,g1");
    /// assert_eq!(PAIR.without(Point::A7).to_string(), "g1");
    /// ```
    #[inline]
    #[must_use]
    pub const fn with(self, point: Point) -> Self {
        self.union(Self::single(point))
    }

    /// The set with `point` taken out.
    #[inline]
    #[must_use]
    pub const fn without(self, point: Point) -> Self {
        self.difference(Self::single(point))
    }

    /// Adds `point`. Returns whether it is new to the set.
    ///
    /// ```
    /// use morris_rules::{Point, PointSet};
    ///
    /// let mut set = PointSet::EMPTY;
    /// assert!(set.insert(Point::D6));
    /// assert!(!set.insert(Point::D6));
    ///
    /// assert!(set.remove(Point::D6));
    /// assert!(set.is_empty());
    /// ```
    #[doc(alias = "add")]
    #[inline]
    pub const fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        *self = self.with(point);
        is_new
    }

    /// Takes out `point`. Returns whether it was in the set.
    #[doc(alias = "discard")]
    #[inline]
    pub const fn remove(&mut self, point: Point) -> bool {
        let was_present = self.contains(point);
        *self = self.without(point);
        was_present
    }

    /// The point with the lowest [`Point::index`], unless the set is empty.
    ///
    /// ```
    /// use morris_rules::{Point, PointSet};
    ///
    /// // The outer square comes before the middle one.
    /// let set = PointSet::from([Point::B6, Point::G1]);
    /// assert_eq!(set.first(), Some(Point::G1));
    /// assert_eq!(set.last(), Some(Point::B6));
    /// ```
    #[doc(alias = "lsb")]
    #[inline]
    pub const fn first(self) -> Option<Point> {
        if self.is_empty() {
            None
        } else {
            Some(Point(self.0.trailing_zeros() as u8))
        }
    }

    /// The point with the highest [`Point::index`], unless the set is empty.
    #[doc(alias = "msb")]
    #[inline]
    pub const fn last(self) -> Option<Point> {
        if self.is_empty() {
            None
        } else {
            Some(Point(self.0.ilog2() as u8))
        }
    }

    /// Takes out the [`first`](Self::first) point and returns it.
    ///
    /// ```
    /// use morris_rules::{Point, PointSet};
    ///
    /// let mut set = PointSet::from([Point::A7, Point::D7]);
    /// assert_eq!(set.pop_first(), Some(Point::A7));
    /// assert_eq!(set, Point::D7.into());
    /// ```
    #[doc(alias = "pop_front", alias = "pop_lsb")]
    #[inline]
    pub const fn pop_first(&mut self) -> Option<Point> {
        let Some(first) = self.first() else {
            return None;
        };
        // Subtracting 1 flips the lowest set bit and the zeros below it, so `&` clears that bit.
        self.0 &= self.0 - 1;
        Some(first)
    }

    /// Takes out the [`last`](Self::last) point and returns it.
    #[doc(alias = "pop_back")]
    #[inline]
    pub const fn pop_last(&mut self) -> Option<Point> {
        let Some(last) = self.last() else {
            return None;
        };
        *self = self.without(last);
        Some(last)
    }

    /// The points that are in either set: `self | other`.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The points that are in both sets: `self & other`.
    #[doc(alias = "intersect")]
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The points that are in this set but not in `other`: `self - other`.
    ///
    /// A set does not know its board, so it has no `!`. Subtract it from the board's points.
    ///
    /// ```
    /// use morris_rules::{Board, Point};
    ///
    /// let others = Board::STANDARD.points().difference(Point::D6.into());
    /// assert_eq!(others.len(), 23);
    /// ```
    #[doc(alias = "complement")]
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The points that are in exactly one of the sets: `self ^ other`.
    #[doc(alias = "toggled")]
    #[inline]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// Whether every point of this set is in `other`.
    ///
    /// ```
    /// use morris_rules::{Point, PointSet};
    ///
    /// let pair = PointSet::from([Point::A7, Point::D7]);
    /// let mill = pair.with(Point::G7);
    ///
    /// assert!(pair.is_subset(mill));
    /// assert!(mill.is_superset(pair));
    /// assert!(pair.is_disjoint(Point::G7.into()));
    /// ```
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// Whether every point of `other` is in this set.
    #[inline]
    pub const fn is_superset(self, other: Self) -> bool {
        other.is_subset(self)
    }

    /// Whether the sets have no point in common.
    #[inline]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.intersection(other).is_empty()
    }

    /// The points, in the order of their [`Point::index`].
    #[inline]
    pub fn iter(self) -> PointIter {
        self.into_iter()
    }

    /// Every set of `len` of the standard board's points, in the order of their
    /// [`bits`](Self::bits).
    ///
    /// ```
    /// assert_eq!(morris_rules::PointSet::all_of_len(2).count(), 24 * 23 / 2);
    /// ```
    pub fn all_of_len(len: u8) -> impl Iterator<Item = Self> {
        // Gosper's hack. Adding the lowest bit to a set clears its lowest run of points, and carries
        // one into the next point. The rest of the run then drops to the bottom.
        //
        //     set       1 0 0 1 1 1 0 0
        //     carried   1 0 1 0 0 0 0 0
        //     next      1 0 1 0 0 0 1 1
        let next = |&set: &u32| {
            let carried = set.wrapping_add(set & set.wrapping_neg());
            let rest_of_run = (set & !carried).checked_shr(set.trailing_zeros() + 1)?;
            Some(carried | rest_of_run)
        };
        let lowest = 1u32.checked_shl(len.into()).map(|bit| bit - 1);
        core::iter::successors(lowest, next)
            .take_while(|&set| set <= crate::Board::STANDARD.points().0)
            .map(Self)
    }

    /// The set of one point: `From<Point>` for `const` code.
    #[inline]
    pub(crate) const fn single(point: Point) -> Self {
        debug_assert!(point.0 < Point::COUNT, "no point has this index");

        Self(1 << point.0)
    }
}

impl From<Point> for PointSet {
    #[inline]
    fn from(point: Point) -> Self {
        Self::single(point)
    }
}

impl<const N: usize> From<[Point; N]> for PointSet {
    #[inline]
    fn from(points: [Point; N]) -> Self {
        points.into_iter().collect()
    }
}

/// The points in reading order with commas between them, or `-` for none.
impl fmt::Display for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut points: Vec<Point> = self.iter().collect();
        points.sort_unstable();

        let Some((first, rest)) = points.split_first() else {
            return f.write_str("-");
        };
        write!(f, "{first}")?;
        for point in rest {
            write!(f, ",{point}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

impl FromStr for PointSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = game_text::clean(text)?;
        if text == "-" {
            return Ok(Self::EMPTY);
        }

        let mut set = Self::EMPTY;
        for name in text.split(',') {
            let point = name.parse()?;
            if !set.insert(point) {
                return Err(ParseError::new(format_args!("{point} is listed twice")));
            }
        }
        Ok(set)
    }
}

// The operators of [`PointSet`].
//
// Each takes only a set on its right. That is how the compiler infers the type in
// `set | point.into()`, so a second impl, for `Point`, would break callers.

/// Implements an operator and its assigning form through a method of the set.
macro_rules! operator {
    ($method:ident: $Op:ident::$op:ident, $OpAssign:ident::$op_assign:ident) => {
        impl $Op for PointSet {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                self.$method(other)
            }
        }

        impl $OpAssign for PointSet {
            #[inline]
            fn $op_assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(union: BitOr::bitor, BitOrAssign::bitor_assign);
operator!(intersection: BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(difference: Sub::sub, SubAssign::sub_assign);
operator!(symmetric_difference: BitXor::bitxor, BitXorAssign::bitxor_assign);
