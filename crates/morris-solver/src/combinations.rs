//! Counts, lists and ranks the sets that have a given number of points.
//!
//! Sets of one size are ordered as the numbers that their bits spell (colexicographic order), and a
//! set's *rank* is its place in that order. The combinatorial number system gives the rank without
//! a search. For points `p1 < p2 < ... < pk` it is
//!
//! ```text
//! choose(p1, 1) + choose(p2, 2) + ... + choose(pk, k)
//! ```
//!
//! because `choose(pi, i)` counts the lesser sets that agree with this one above `pi`, and have
//! their other `i` points all below it.

use crate::bitboard::{MAX_MEN, POINT_COUNT, ones};
use morris_rules::PointSet;
use std::sync::LazyLock;

const PASCAL_SIZE: usize = POINT_COUNT as usize + 1;

/// Pascal's triangle, with zeros where `k` is over `n`.
const BINOMIALS: [[u32; PASCAL_SIZE]; PASCAL_SIZE] = {
    let mut table = [[0; PASCAL_SIZE]; PASCAL_SIZE];
    let mut n = 0;
    while n < PASCAL_SIZE {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The binomial coefficient: the ways to pick `k` points out of `n`.
pub(crate) fn choose(n: u8, k: u8) -> usize {
    BINOMIALS[usize::from(n)][usize::from(k)] as usize
}

/// Every set of `men` points, in order of rank.
pub(crate) fn sets(men: u8) -> impl Iterator<Item = u32> {
    PointSet::all_of_len(men).map(PointSet::bits)
}

/// The rank of `set` among the subsets of `free`, straight from the formula.
pub(crate) fn rank_within(free: u32, set: u32) -> usize {
    debug_assert!(set & !free == 0, "the set has a point that is not free");

    let mut rank = 0;
    for (nth, point) in ones(set).enumerate() {
        let free_below = free & ((1 << point) - 1);
        rank += choose(free_below.count_ones() as u8, nth as u8 + 1);
    }
    rank
}

/// The points in each half of a set, as [`RankTable`] splits it.
const HALF_POINTS: u8 = POINT_COUNT / 2;
/// How many different halves there are.
const HALVES: usize = 1 << HALF_POINTS;

/// Ranks the sets of one size with two look-ups.
///
/// A rank is a sum with a term for each point, so the terms of each half of the set can be added up
/// beforehand. Those of the high half depend on how many points lie in the low half, and that
/// follows from the size of the set.
///
/// ```text
///  23         12 11          0
/// +-------------+-------------+
/// |    high     |     low     |
/// +-------------+-------------+
/// ```
pub(crate) struct RankTable {
    low: [u16; HALVES],
    high: [u32; HALVES],
}

impl RankTable {
    /// The table for sets of `men` points.
    pub(crate) fn for_men(men: u8) -> &'static Self {
        static TABLES: LazyLock<Vec<RankTable>> =
            LazyLock::new(|| (0..=MAX_MEN).map(RankTable::new).collect());
        &TABLES[usize::from(men)]
    }

    fn new(men: u8) -> Self {
        let mut low = [0; HALVES];
        let mut high = [0; HALVES];
        for half in 0..HALVES {
            let points = half as u32;
            low[half] = partial_rank(points, 0) as u16;
            // A half with more than `men` points is never looked up.
            if let Some(men_below) = men.checked_sub(points.count_ones() as u8) {
                high[half] = partial_rank(points << HALF_POINTS, men_below) as u32;
            }
        }
        Self { low, high }
    }

    /// The rank of a set, which must have this table's number of points.
    #[inline]
    pub(crate) fn rank(&self, set: u32) -> usize {
        let low_half = set as usize % HALVES;
        // Here the `% HALVES` changes nothing: it is a trick to drop the bounds check.
        let high_half = (set >> HALF_POINTS) as usize % HALVES;
        usize::from(self.low[low_half]) + self.high[high_half] as usize
    }
}

/// What `points` add to the rank of a set that has `men_below` more points below them.
fn partial_rank(points: u32, men_below: u8) -> usize {
    ones(points)
        .enumerate()
        .map(|(nth, point)| choose(point as u8, men_below + nth as u8 + 1))
        .sum()
}
