//! The value of a position.

use core::fmt;
use core::ops::Neg;

/// The value of a game won now. A win in `n` plies is `WIN - n`, so the search prefers short wins
/// and long losses.
pub(super) const WIN: i32 = 32_000;
pub(super) const INFINITY: i32 = WIN + 1;

#[inline]
pub(super) const fn is_decisive(value: i32) -> bool {
    value.abs() > Score::MAX_ESTIMATE
}

/// A value for the side to move: an estimate in the evaluation's units, or a forced win or loss.
/// Greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i32);

impl Score {
    /// The largest estimate. Every forced win is greater.
    pub const MAX_ESTIMATE: i32 = 30_000;

    /// An estimate, clamped to ±[`Score::MAX_ESTIMATE`].
    #[inline]
    pub fn estimate(value: i32) -> Self {
        Self(value.clamp(-Self::MAX_ESTIMATE, Self::MAX_ESTIMATE))
    }

    /// A forced win in so many plies, up to 1,000. Its negation is the loss.
    pub fn win_in(plies: u32) -> Self {
        Self(WIN - plies.min(1000) as i32)
    }

    /// The score as one number. Forced results lie beyond ±[`Score::MAX_ESTIMATE`].
    pub const fn value(self) -> i32 {
        self.0
    }

    /// The plies to a forced win, if it is one.
    pub fn plies_to_win(self) -> Option<u32> {
        (self.0 > Self::MAX_ESTIMATE).then(|| self.0.abs_diff(WIN))
    }

    /// The plies to a forced loss, if it is one.
    pub fn plies_to_loss(self) -> Option<u32> {
        (-self).plies_to_win()
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// `+35`, `win in 5` or `loss in 4`, in plies.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.plies_to_win(), self.plies_to_loss()) {
            (Some(plies), _) => alloc::format!("win in {plies}"),
            (_, Some(plies)) => alloc::format!("loss in {plies}"),
            _ => alloc::format!("{:+}", self.0),
        })
    }
}
