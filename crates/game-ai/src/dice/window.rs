//! The alpha-beta window of a search with two sides, in terms of side 0's chance.

use super::Chances;

/// The values of side 0's chance that still matter. At or below `alpha` side 0 has something better
/// elsewhere, and at or above `beta` side 1 does.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: f32,
    pub(super) beta: f32,
}

impl Window {
    /// Every value matters.
    pub(super) const FULL: Self = Self {
        alpha: f32::NEG_INFINITY,
        beta: f32::INFINITY,
    };

    /// What still matters once `side` is sure of `chances`.
    #[inline]
    pub(super) fn narrowed(mut self, side: usize, chances: Chances) -> Self {
        if side == 0 {
            self.alpha = self.alpha.max(chances.of(0));
        } else {
            self.beta = self.beta.min(chances.of(0));
        }
        self
    }

    #[inline]
    pub(super) fn contains(self, chances: Chances) -> bool {
        self.alpha < chances.of(0) && chances.of(0) < self.beta
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.alpha >= self.beta
    }
}
