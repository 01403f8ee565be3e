//! The alpha-beta window.

use super::score::INFINITY;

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
