//! Scores, and the alpha-beta window between two of them.

use alloc::format;
use core::fmt;
use core::ops::Neg;

// The scale, which fits in 16 bits and is the same either side of a draw:
//
//    DRAW           MAX_ESTIMATE   WIN - MAX_MATE_PLIES           WIN   INFINITY
//     0 ─ estimates ─ 30,000              31,000 ─ forced wins ─ 32,000  32,001

pub(super) const DRAW: i32 = 0;
/// The value of a game won now. A win in `n` plies, a mate score, is `WIN - n`, so the search
/// prefers short wins and long losses.
pub(super) const WIN: i32 = 32_000;
/// Above every value, for the ends of a window.
pub(super) const INFINITY: i32 = WIN + 1;
/// The longest forced result that a score can state.
pub(super) const MAX_MATE_PLIES: u32 = 1000;

/// Whether a value lies beyond every estimate.
#[inline]
pub(super) const fn is_decisive(value: i32) -> bool {
    value.abs() > Score::MAX_ESTIMATE
}

/// A value for the side to move: an estimate in the evaluation's units, or a forced win or loss.
/// Greater is better.
///
/// ```
/// use game_ai::Score;
///
/// assert!(Score::win_in(3) > Score::win_in(5));
/// assert!(Score::win_in(5) > Score::estimate(900));
/// assert_eq!((-Score::win_in(4)).plies_to_loss(), Some(4));
/// assert_eq!(Score::estimate(35).to_string(), "+35");
/// ```
#[doc(alias("evaluation", "centipawns"))]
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
    #[doc(alias = "mate")]
    #[inline]
    pub fn win_in(plies: u32) -> Self {
        Self(WIN - plies.min(MAX_MATE_PLIES) as i32)
    }

    /// The score as one number. Forced results lie beyond ±[`Score::MAX_ESTIMATE`].
    #[inline]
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

    /// Whether it is a forced result within so many plies, which no deeper search could change.
    pub(super) fn ends_within(self, plies: u32) -> bool {
        let to_end = self.plies_to_win().or(self.plies_to_loss());
        to_end.is_some_and(|to_end| to_end <= plies)
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// `+35`, `win in 5` or `loss in 4`, in plies.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if let Some(plies) = self.plies_to_win() {
            format!("win in {plies}")
        } else if let Some(plies) = self.plies_to_loss() {
            format!("loss in {plies}")
        } else {
            format!("{:+}", self.0)
        };
        f.pad(&text)
    }
}

/// The values that still matter. At or below `alpha` the mover has something better elsewhere, and
/// at or above `beta` the opponent does.
///
/// The search is fail-soft: a result outside the window is returned as it is, and is a bound on the
/// true value. At or below `alpha` it "fails low", and at or above `beta` it "fails high".
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// Every value matters.
    pub(super) const FULL: Self = Self {
        alpha: -INFINITY,
        beta: INFINITY,
    };

    /// A null window, which asks only whether a value is above `alpha`. No value lies inside it, so
    /// it cuts off the most.
    #[inline]
    pub(super) const fn null(alpha: i32) -> Self {
        Self {
            alpha,
            beta: alpha + 1,
        }
    }

    /// The values less than `width` away from `guess`.
    pub(super) fn around(guess: i32, width: i32) -> Self {
        Self {
            alpha: (guess - width).max(-INFINITY),
            beta: (guess + width).min(INFINITY),
        }
    }

    /// The same window, as the opponent sees it.
    #[inline]
    pub(super) const fn negated(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    pub(super) const fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub(super) const fn is_valid(self) -> bool {
        -INFINITY <= self.alpha && self.alpha < self.beta && self.beta <= INFINITY
    }
}
