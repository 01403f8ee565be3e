//! From a [`PointSet`] to its points, and back.

use crate::{Point, PointSet};
use core::iter::FusedIterator;

/// The points of a [`PointSet`], in the order of their [`Point::index`].
///
/// ```
/// use morris_rules::{Point, PointSet};
///
/// let mut points = PointSet::from([Point::A7, Point::D7, Point::G7]).into_iter();
/// assert_eq!(points.next(), Some(Point::A7));
/// assert_eq!(points.next_back(), Some(Point::G7));
/// assert_eq!(points.len(), 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct PointIter {
    remaining: PointSet,
}

impl Iterator for PointIter {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        self.remaining.pop_first()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.remaining.len();
        (len, Some(len))
    }
}

impl DoubleEndedIterator for PointIter {
    #[inline]
    fn next_back(&mut self) -> Option<Point> {
        self.remaining.pop_last()
    }
}

impl ExactSizeIterator for PointIter {}

impl FusedIterator for PointIter {}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = PointIter;

    #[inline]
    fn into_iter(self) -> PointIter {
        PointIter { remaining: self }
    }
}

impl IntoIterator for &PointSet {
    type Item = Point;
    type IntoIter = PointIter;

    #[inline]
    fn into_iter(self) -> PointIter {
        (*self).into_iter()
    }
}

impl Extend<Point> for PointSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        for point in points {
            self.insert(point);
        }
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(points);
        set
    }
}
