//! Sets of points as bare words.
//!
//! The solver does arithmetic on sets, so it works on the bits of a [`PointSet`]. Each square of
//! the board is one byte, and each point has the bit shown here:
//!
//! ```text
//!  0-----------1-----------2
//!  |           |           |
//!  |   8-------9------10   |
//!  |   |       |       |   |
//!  |   |  16--17--18   |   |
//!  |   |   |       |   |   |
//!  7--15--23      19--11---3
//!  |   |   |       |   |   |
//!  |   |  22--21--20   |   |
//!  |   |       |       |   |
//!  |  14------13------12   |
//!  |           |           |
//!  6-----------5-----------4
//! ```

use morris_rules::{Board, PointSet};

/// Every point of the board.
pub(crate) const ALL_POINTS: u32 = Board::STANDARD.points().bits();
pub(crate) const POINT_COUNT: u8 = ALL_POINTS.count_ones() as u8;

/// The men that each player starts with.
pub(crate) const MAX_MEN: u8 = 9;
/// The fewest men that a player can go on with. With just these, and none in hand, the men fly.
pub(crate) const MIN_MEN: u8 = 3;
/// The length of an array with an entry for each number of men that a player can have.
pub(crate) const MEN_COUNTS: usize = MAX_MEN as usize + 1;

/// The indices of the set bits, lowest first.
#[inline]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Those of `men` that stand in a mill.
#[inline]
pub(crate) fn in_mills(men: u32) -> u32 {
    Board::STANDARD.in_mills(PointSet::from_bits(men)).bits()
}

/// Those of `men` that stand in no mill.
#[inline]
pub(crate) fn outside_mills(men: u32) -> u32 {
    men & !in_mills(men)
}
