//! Each side's chance of winning.

/// Each side's chance of winning. They add up to 1, and a draw counts as a share of a win.
///
/// ```
/// use game_ai::Chances;
///
/// assert_eq!(Chances::from_weights(&[3.0, 1.0]).of(0), 0.75);
/// assert_eq!(Chances::winner(2).of(2), 1.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances(pub(super) [f32; Self::MAX_SIDES]);

impl Chances {
    /// The most sides that a game may have.
    pub const MAX_SIDES: usize = 4;

    /// A certain win for one side.
    #[inline]
    pub fn winner(side: usize) -> Self {
        Self(core::array::from_fn(
            |other| if other == side { 1.0 } else { 0.0 },
        ))
    }

    /// Chances in proportion to one weight for each side. A weight that is negative or not a number
    /// counts as 0, and if all are 0 the sides are equal.
    #[inline]
    pub fn from_weights(weights: &[f32]) -> Self {
        let usable = |side: usize| {
            weights
                .get(side)
                .filter(|&&weight| weight > 0.0)
                .map_or(0.0, |weight| weight.min(1e30))
        };
        let mut shares: [f32; Self::MAX_SIDES] = core::array::from_fn(usable);
        if shares == [0.0; Self::MAX_SIDES] {
            shares[..weights.len().clamp(1, Self::MAX_SIDES)].fill(1.0);
        }
        let total: f32 = shares.iter().sum();
        Self(shares.map(|share| share / total))
    }

    /// One side's chance, from 0 to 1. A side that is not in the game has none.
    #[inline]
    pub fn of(&self, side: usize) -> f32 {
        self.0.get(side).copied().unwrap_or(0.0)
    }
}
