//! One known result, on its way to the predecessors of its position.

use crate::bitboard::ALL_POINTS;

/// Tells one row of a table whether the moves that lead to a certain position win.
///
/// The position is seen just after such a move, before the turn passes or a man is captured. The
/// row gives the waiting men, so the update holds only the mover's.
///
/// ```text
///  31           25    24    23                       0
/// +---------------+--------+--------------------------+
/// | row in bucket | wins?  | mover's men, after move  |
/// +---------------+--------+--------------------------+
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct Update(u32);

impl Update {
    const WINS_SHIFT: u32 = 24;
    const ROW_SHIFT: u32 = 25;
    /// The bits that number a row within its bucket.
    pub(super) const ROW_BITS: u32 = u32::BITS - Self::ROW_SHIFT;

    #[inline(always)]
    pub(super) fn new(row_in_bucket: usize, men: u32, wins: bool) -> Self {
        debug_assert!(
            row_in_bucket >> Self::ROW_BITS == 0,
            "the bucket is too large"
        );
        debug_assert!(men & !ALL_POINTS == 0, "a man is off the board");

        let row_bits = (row_in_bucket as u32) << Self::ROW_SHIFT;
        let wins_bit = u32::from(wins) << Self::WINS_SHIFT;
        Self(row_bits | wins_bit | men)
    }

    /// The mover's men, just after the move.
    #[inline]
    pub(super) fn men(self) -> u32 {
        self.0 & ALL_POINTS
    }

    /// Whether the move wins.
    ///
    /// If not, it loses in a table with empty hands, and draws in a placing table. One bit is
    /// enough because the third result changes nothing in that kind of table, and is never sent.
    #[inline]
    pub(super) fn wins(self) -> bool {
        self.0 & (1 << Self::WINS_SHIFT) != 0
    }

    #[inline]
    pub(super) fn row_in_bucket(self) -> usize {
        (self.0 >> Self::ROW_SHIFT) as usize
    }
}
