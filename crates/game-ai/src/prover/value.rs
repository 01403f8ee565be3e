//! The prover's values. They fit in a byte, and count their plies from the position that they are
//! of, so the table can keep them as they are.
//!
//! ```text
//!  -127 ........ -2     -1      0       1      2 ......... 127
//!  lost    loss in n   far    draw     far    win in n     won
//!  now                 loss            win                 now
//! ```

use crate::Score;
use core::ops::RangeInclusive;

pub(super) const DRAW: i32 = 0;
/// A win in `n` plies is this less `n`.
pub(super) const WON: i32 = 127;
/// Every win that is too long to count.
pub(super) const FAR_WIN: i32 = 1;

/// What the next position must be worth to the same side, for a move to be worth `beta`.
#[inline(always)]
pub(super) fn one_ply_later(beta: i32) -> i32 {
    if beta > DRAW { beta + 1 } else { beta - 1 }
}

#[inline(always)]
fn one_ply_earlier(value: i32) -> i32 {
    value - i32::from(value > FAR_WIN) + i32::from(value < -FAR_WIN)
}

/// The least and the most that a position can be worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) lower: i32,
    pub(super) upper: i32,
}

impl Bounds {
    /// Nothing is known.
    pub(super) const OPEN: Self = Self {
        lower: -WON,
        upper: WON,
    };

    #[inline(always)]
    pub(super) const fn exactly(value: i32) -> Self {
        Self {
            lower: value,
            upper: value,
        }
    }

    /// What both say.
    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }

    /// Those of the move that leads to the position, for the side that makes it.
    #[inline(always)]
    pub(super) fn one_ply_earlier(self, turn_passes: bool) -> Self {
        let lower = one_ply_earlier(self.lower);
        let upper = one_ply_earlier(self.upper);
        if turn_passes {
            Self {
                lower: -upper,
                upper: -lower,
            }
        } else {
            Self { lower, upper }
        }
    }

    #[inline(always)]
    pub(super) fn from_scores(scores: RangeInclusive<Score>) -> Self {
        let value = |score: Score| {
            let plies = Score::win_in(0).value() - score.value().abs();
            score.value().signum() * (WON - plies).max(FAR_WIN)
        };
        Self {
            lower: value(*scores.start()),
            upper: value(*scores.end()),
        }
    }

    pub(super) fn to_scores(self) -> RangeInclusive<Score> {
        let at_most = |value: i32| match value {
            ..DRAW if value == -FAR_WIN => -Score::win_in(u32::MAX),
            ..DRAW => -Score::win_in((WON + value) as u32),
            DRAW => Score::default(),
            _ => Score::win_in((WON - value) as u32),
        };
        -at_most(-self.lower)..=at_most(self.upper)
    }
}
