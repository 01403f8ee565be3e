//! Finds all of a player's slides at once.
//!
//! The board has 32 lines between neighbouring points, and a man can slide either way along each.
//! That makes 64 slides, so a set of them is one word:
//!
//! ```text
//!     63       62              3        2        1        0
//! +--------+--------+-----+--------+--------+--------+--------+
//! | b to a | a to b | ... | b to a | a to b | b to a | a to b |
//! +--------+--------+-----+--------+--------+--------+--------+
//!       line 31                 line 1            line 0
//! ```
//!
//! The legal slides are those that start on a man and end on an empty point: the intersection of
//! two sets, each of which is looked up a byte of the bitboard at a time.

use morris_rules::{Board, PointSet};
use std::sync::LazyLock;

const SLIDE_COUNT: usize = u64::BITS as usize;

/// One step along a line, between the points with these indices.
#[derive(Clone, Copy, Default)]
pub(super) struct Slide {
    pub(super) start: u8,
    pub(super) end: u8,
    /// Both, as a set.
    pub(super) points: u32,
}

/// Every slide of the board.
pub(super) struct SlideTable {
    slides: [Slide; SLIDE_COUNT],
    starting_on: SlidesByPoints,
    ending_on: SlidesByPoints,
}

impl SlideTable {
    pub(super) fn get() -> &'static Self {
        static TABLE: LazyLock<SlideTable> = LazyLock::new(SlideTable::new);
        &TABLE
    }

    fn new() -> Self {
        let mut table = Self {
            slides: [Slide::default(); SLIDE_COUNT],
            starting_on: SlidesByPoints::EMPTY,
            ending_on: SlidesByPoints::EMPTY,
        };

        let both_ways = Board::STANDARD.lines().flat_map(|(a, b)| [(a, b), (b, a)]);
        for (number, (start, end)) in both_ways.enumerate() {
            table.slides[number] = Slide {
                start: start.index() as u8,
                end: end.index() as u8,
                points: PointSet::from([start, end]).bits(),
            };
            table.starting_on.insert(start.index(), number);
            table.ending_on.insert(end.index(), number);
        }
        table
    }

    /// The set of slides from one of `starts` to one of `ends`.
    #[inline]
    pub(super) fn between(&self, starts: u32, ends: u32) -> u64 {
        self.starting_on.any_of(starts) & self.ending_on.any_of(ends)
    }

    /// The slide that a bit of a set stands for.
    #[inline]
    pub(super) fn slide(&self, number: usize) -> Slide {
        // The `%` changes nothing: it is a trick to drop the bounds check.
        self.slides[number % SLIDE_COUNT]
    }
}

/// For each square of the board, and each set of its eight points, the slides that belong to one of
/// those points.
struct SlidesByPoints([[u64; 256]; 3]);

impl SlidesByPoints {
    const EMPTY: Self = Self([[0; 256]; 3]);

    /// Makes the slide with this number belong to `point`.
    fn insert(&mut self, point: usize, number: usize) {
        let square = point / 8;
        let point_bit = 1 << (point % 8);
        for (points, slides) in self.0[square].iter_mut().enumerate() {
            if points & point_bit != 0 {
                *slides |= 1 << number;
            }
        }
    }

    /// The slides that belong to one of `points`. Bits beyond the board are ignored.
    #[inline]
    fn any_of(&self, points: u32) -> u64 {
        let [by_outer, by_middle, by_inner] = &self.0;
        let [outer, middle, inner, _] = points.to_le_bytes().map(usize::from);
        by_outer[outer] | by_middle[middle] | by_inner[inner]
    }
}
