//! The lines of each board: neighbours and mills, for whole sets of points at once.
//!
//! [`crate::bitboard`] draws the layout that the shifts here rely on. The hot methods are
//! `#[inline(always)]`, so that for a known board the masks become constants and the test for a
//! centre disappears.

use crate::bitboard::{
    CENTRE, MIDDLE, MIDPOINTS, OUTER, SQUARES, anticlockwise, clockwise, inwards, opposite,
    outwards,
};
use crate::{Point, PointSet};

/// The points and lines that a game is played on. Get one from
/// [`Rules::board`](crate::Rules::board).
///
/// ```
/// use morris_rules::{Board, Point};
///
/// let board = Board::STANDARD;
/// assert_eq!(board.neighbours(Point::D6.into()).to_string(), "d7,b6,f6,d5");
/// assert_eq!(board.lines().count(), 32);
/// assert_eq!(board.mills().count(), 16);
/// ```
#[doc(alias = "geometry", alias = "topology")]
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

    /// Diagonals join the corners as well.
    pub(crate) const TWELVE: Self = Self {
        points: SQUARES,
        spokes: SQUARES,
    };

    /// Two squares, so a spoke is too short for a mill.
    pub(crate) const SIX: Self = Self {
        points: OUTER | MIDDLE,
        spokes: MIDPOINTS,
    };

    /// One square, with a line from each of its points to the centre.
    pub(crate) const THREE: Self = Self {
        points: OUTER | CENTRE,
        spokes: 0,
    };

    /// Every point of the board.
    #[inline]
    pub const fn points(self) -> PointSet {
        PointSet(self.points)
    }

    #[inline]
    const fn has_centre(self) -> bool {
        // The centre is the highest bit.
        self.points >= CENTRE
    }

    /// The points that are one step along a line from some point of `set`.
    #[doc(alias = "neighbors", alias = "adjacent")]
    #[inline(always)]
    pub const fn neighbours(self, set: PointSet) -> PointSet {
        let bits = set.0;
        let on_spokes = bits & self.spokes;
        let along = clockwise(bits) | anticlockwise(bits);
        let mut found = along | inwards(on_spokes, 1) | outwards(on_spokes, 1);

        if self.has_centre() {
            let from_centre = if bits & CENTRE != 0 { OUTER } else { 0 };
            let to_centre = if bits & OUTER != 0 { CENTRE } else { 0 };
            found = (found & OUTER) | from_centre | to_centre;
        }
        PointSet(found & self.points)
    }

    /// The neighbours of one point, from a table on the standard board.
    #[inline]
    pub(crate) fn neighbours_of(self, point: Point) -> PointSet {
        if self == Self::STANDARD {
            // The `%` changes no index. It lets the compiler drop the bounds check.
            STANDARD_NEIGHBOURS[point.index() % TABLE_SIZE]
        } else {
            self.neighbours(point.into())
        }
    }

    /// The points, taken or not, that make a mill with two of `men`.
    ///
    /// ```
    /// use morris_rules::Board;
    ///
    /// let men = "a7,g7,a4".parse()?;
    /// assert_eq!(Board::STANDARD.closing_points(men).to_string(), "d7,a1");
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[inline(always)]
    pub const fn closing_points(self, men: PointSet) -> PointSet {
        let sides = SideClosers::new(men.0);
        let along = sides.midpoints | sides.end_corners | sides.start_corners;

        let across = if self.has_centre() {
            centre_line_closers(men.0)
        } else {
            self.spoke_closers(men.0)
        };
        PointSet((along | across) & self.points)
    }

    /// The points, taken or not, that make two mills at once with `men`, on a board of squares.
    pub(crate) const fn double_closing_points(self, men: PointSet) -> PointSet {
        let sides = SideClosers::new(men.0);
        let along = sides.midpoints | sides.end_corners | sides.start_corners;
        let along_both_sides = sides.end_corners & sides.start_corners;
        PointSet((along_both_sides | (along & self.spoke_closers(men.0))) & self.points)
    }

    /// The points whose spoke has one of `men` on each of its other two points.
    #[inline(always)]
    const fn spoke_closers(self, men: u32) -> u32 {
        // Rotating the three squares one way and the other brings both other points to each point.
        let rotated_in = inwards(men, 1) | outwards(men, 2);
        let rotated_out = inwards(men, 2) | outwards(men, 1);
        rotated_in & rotated_out & self.spokes
    }

    /// The points, taken or not, where one of `sliders` would close a mill with two others of `men`
    /// by sliding one step.
    ///
    /// ```
    /// use morris_rules::Board;
    ///
    /// // Only g4 can close the top side. If d7 slid to g7, it would leave a gap.
    /// let men = "a7,d7,g4".parse()?;
    /// assert_eq!(Board::STANDARD.closing_slides(men, men).to_string(), "g7");
    /// assert!(Board::STANDARD.closing_slides(men, "d7".parse()?).is_empty());
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[inline(always)]
    pub fn closing_slides(self, men: PointSet, sliders: PointSet) -> PointSet {
        if self.has_centre() {
            return self.closing_slides_one_by_one(men, sliders);
        }

        let on_spokes = sliders.0 & self.spokes;
        let by_spoke = inwards(on_spokes, 1) | outwards(on_spokes, 1);
        let by_clockwise = clockwise(sliders.0);
        let by_anticlockwise = anticlockwise(sliders.0);

        // The slider has to arrive along another line than the mill's, or it is one of the two.
        let sides = SideClosers::new(men.0);
        let found = (sides.midpoints & by_spoke)
            | (sides.end_corners & (by_anticlockwise | by_spoke))
            | (sides.start_corners & (by_clockwise | by_spoke))
            | (self.spoke_closers(men.0) & (by_clockwise | by_anticlockwise));
        PointSet(found & self.points)
    }

    /// The plain way, for the board whose lines through the centre do not fit the shifts.
    #[cold]
    fn closing_slides_one_by_one(self, men: PointSet, sliders: PointSet) -> PointSet {
        let mut found = PointSet::EMPTY;
        for slider in sliders {
            found |= self.neighbours(slider.into()) & self.closing_points(men.without(slider));
        }
        found
    }

    /// Those of `men` that stand in a mill.
    ///
    /// ```
    /// use morris_rules::Board;
    ///
    /// let men = "a7,d7,g7,b4".parse()?;
    /// assert_eq!(Board::STANDARD.in_mills(men).to_string(), "a7,d7,g7");
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[inline]
    pub const fn in_mills(self, men: PointSet) -> PointSet {
        self.closing_points(men).intersection(men)
    }

    /// Whether any three of `men` make a mill.
    #[inline]
    pub(crate) const fn has_mill(self, men: PointSet) -> bool {
        !self.in_mills(men).is_empty()
    }

    /// Every pair of neighbours, once: the segments to draw.
    #[doc(alias = "edges")]
    pub fn lines(self) -> impl Iterator<Item = (Point, Point)> {
        self.points().iter().flat_map(move |first| {
            let seconds = points_after(first, self.neighbours_of(first));
            seconds.map(move |second| (first, second))
        })
    }

    /// Every line of three points, once, each in reading order.
    pub fn mills(self) -> impl Iterator<Item = [Point; 3]> {
        self.lines().flat_map(move |(first, second)| {
            let thirds = points_after(second, self.closing_points([first, second].into()));
            thirds.map(move |third| [first, second, third])
        })
    }
}

/// The points that would complete a side of a square, by their place on it. Going clockwise, with
/// `O` for a man and `*` for the point:
///
/// ```text
/// start_corners   *---O---O
/// midpoints       O---*---O
/// end_corners     O---O---*
/// ```
struct SideClosers {
    start_corners: u32,
    midpoints: u32,
    end_corners: u32,
}

impl SideClosers {
    #[inline(always)]
    const fn new(men: u32) -> Self {
        let after_a_man = clockwise(men);
        let before_a_man = anticlockwise(men);
        let men_on_midpoints = men & MIDPOINTS;

        Self {
            midpoints: after_a_man & before_a_man & MIDPOINTS,
            end_corners: clockwise(men_on_midpoints & after_a_man),
            start_corners: anticlockwise(men_on_midpoints & before_a_man),
        }
    }
}

/// The points that would complete a line through the centre.
#[inline(always)]
const fn centre_line_closers(men: u32) -> u32 {
    let facing_a_man = opposite(men);
    let ends = if men & CENTRE != 0 { facing_a_man } else { 0 };
    let centre = if men & facing_a_man != 0 { CENTRE } else { 0 };
    ends | centre
}

/// The points of `set` that come after `point` in reading order.
fn points_after(point: Point, set: PointSet) -> impl Iterator<Item = Point> {
    set.iter().filter(move |&other| other > point)
}

/// A power of two, so that the remainder of an index is one `&`.
const TABLE_SIZE: usize = (Point::COUNT as usize).next_power_of_two();

/// The neighbours of each point of the standard board, by its index.
const STANDARD_NEIGHBOURS: [PointSet; TABLE_SIZE] = {
    let mut table = [PointSet::EMPTY; TABLE_SIZE];
    let mut i = 0;
    while i < Point::ALL.len() {
        let point = Point::ALL[i];
        table[point.index()] = Board::STANDARD.neighbours(PointSet::single(point));
        i += 1;
    }
    table
};
