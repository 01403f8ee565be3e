//! One known result, on its way to the predecessors of its position.

use crate::Verdict;
use crate::bitboard::ALL_POINTS;

/// The two results of a move that the updates of a step tell of, so that one bit says which.
#[derive(Clone, Copy)]
pub(super) struct Results {
    pub(super) worse: Verdict,
    pub(super) better: Verdict,
    /// The third, for which there is no update.
    pub(super) omitted: Verdict,
}

impl Results {
    pub(super) fn without(omitted: Verdict) -> Self {
        let (worse, better) = match omitted {
            Verdict::Loss => (Verdict::Draw, Verdict::Win),
            Verdict::Draw => (Verdict::Loss, Verdict::Win),
            Verdict::Win => (Verdict::Loss, Verdict::Draw),
        };
        Self {
            worse,
            better,
            omitted,
        }
    }
}

/// Tells one row of a table the result of the moves that lead to a certain position.
///
/// The position is seen just after such a move, before the turn passes or a man is captured. The
/// row gives the waiting men, so the update holds only the mover's.
///
/// ```text
///  31           25    24     23                       0
/// +---------------+---------+--------------------------+
/// | row in bucket | better? | mover's men, after move  |
/// +---------------+---------+--------------------------+
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct Update(u32);

impl Update {
    const BETTER_SHIFT: u32 = 24;
    const ROW_SHIFT: u32 = 25;
    /// The bits that number a row within its bucket.
    pub(super) const ROW_BITS: u32 = u32::BITS - Self::ROW_SHIFT;

    #[inline(always)]
    pub(super) fn new(row_in_bucket: usize, men: u32, is_better: bool) -> Self {
        debug_assert!(
            row_in_bucket >> Self::ROW_BITS == 0,
            "the bucket is too large"
        );
        debug_assert!(men & !ALL_POINTS == 0, "a man is off the board");

        let row_bits = (row_in_bucket as u32) << Self::ROW_SHIFT;
        let better_bit = u32::from(is_better) << Self::BETTER_SHIFT;
        Self(row_bits | better_bit | men)
    }

    /// The mover's men, just after the move.
    #[inline]
    pub(super) fn men(self) -> u32 {
        self.0 & ALL_POINTS
    }

    /// The same, with a man moved between these two points.
    #[inline]
    pub(super) fn with_move(self, points: u32) -> Self {
        Self(self.0 ^ points)
    }

    /// Whether the move has the better of the two [`Results`]. With empty hands, that is a win.
    #[inline]
    pub(super) fn is_better(self) -> bool {
        self.0 & (1 << Self::BETTER_SHIFT) != 0
    }

    #[inline]
    pub(super) fn row_in_bucket(self) -> usize {
        (self.0 >> Self::ROW_SHIFT) as usize
    }
}
