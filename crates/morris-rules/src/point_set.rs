//! Sets of points, as bitboards.

use crate::{ParseError, Point};
use alloc::vec::Vec;
use core::fmt;
use core::ops::{BitAnd, BitOr, BitXor, Sub};
use core::str::FromStr;

/// A set of points in one word: a bitboard. It combines with `|`, `&`, `^` and `-`.
///
/// ```
/// use morris_rules::{Point, PointSet};
///
/// let men: PointSet = "d6, a7".parse()?;
/// assert_eq!((men | Point::G1.into()).to_string(), "a7,d6,g1");
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet(pub(crate) u32);

impl PointSet {
    /// No points.
    pub const EMPTY: Self = Self(0);

    /// One bit for each point, at its [`Point::index`].
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The set with these [`bits`](Self::bits). Bits that stand for no point are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & 0x1FF_FFFF)
    }

    /// How many points it holds.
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
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 != 0
    }

    /// The points, in the order of their [`Point::index`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Point> + Clone {
        let mut bits = self.0;
        core::iter::from_fn(move || {
            (bits != 0).then(|| {
                let point = Point(bits.trailing_zeros() as u8);
                bits &= bits - 1;
                point
            })
        })
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for PointSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
    };
}

operator!(BitOr, bitor, |a, b| a | b);
operator!(BitAnd, bitand, |a, b| a & b);
operator!(BitXor, bitxor, |a, b| a ^ b);
operator!(Sub, sub, |a, b| a & !b);

impl From<Point> for PointSet {
    #[inline]
    fn from(point: Point) -> Self {
        Self(1 << point.0)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points
            .into_iter()
            .fold(Self::EMPTY, |set, point| set | point.into())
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
        rest.iter().try_for_each(|point| write!(f, ",{point}"))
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
        text.split(',')
            .try_fold(Self::EMPTY, |set, name| match name.parse()? {
                point if set.contains(point) => {
                    Err(ParseError::new(format_args!("{point} is listed twice")))
                }
                point => Ok(set | point.into()),
            })
    }
}
