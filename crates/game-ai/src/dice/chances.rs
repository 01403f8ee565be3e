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
pub struct Chances(pub(super) [f32; Self::CAPACITY]);

impl Chances {
    /// The most sides that a game may have.
    pub const CAPACITY: usize = 8;

    /// A greater weight counts as this, so that the sum of all weights stays finite.
    pub(crate) const MAX_WEIGHT: f32 = 1e30;

    /// No chance for anyone: the start of a sum.
    pub(crate) const NONE: Self = Self([0.0; Self::CAPACITY]);

    /// A certain win for one side.
    ///
    /// # Panics
    /// In a debug build, if the side is not below [`Chances::CAPACITY`].
    #[inline]
    pub fn winner(side: usize) -> Self {
        debug_assert!(
            side < Self::CAPACITY,
            "side {side} cannot win: a game has at most {} sides, counted from 0",
            Self::CAPACITY
        );
        let mut chances = Self::NONE;
        if let Some(chance) = chances.0.get_mut(side) {
            *chance = 1.0;
        }
        chances
    }

    /// Chances in proportion to one weight for each side. A weight that is negative or not a number
    /// counts as 0, and if all are 0 the sides are equal.
    ///
    /// # Panics
    /// In a debug build, if there are more than [`Chances::CAPACITY`] weights.
    #[inline]
    pub fn from_weights(weights: &[f32]) -> Self {
        debug_assert!(
            weights.len() <= Self::CAPACITY,
            "there are {} weights, and a game has at most {} sides",
            weights.len(),
            Self::CAPACITY
        );
        let mut shares = [0.0; Self::CAPACITY];
        let mut total = 0.0;
        for (share, &weight) in shares.iter_mut().zip(weights) {
            if weight > 0.0 {
                *share = weight.min(Self::MAX_WEIGHT);
                total += *share;
            }
        }

        if total == 0.0 {
            return Self::equal(weights.len());
        }
        Self(shares.map(|share| share / total))
    }

    /// The same chance for each of so many sides. As a result, it is a draw.
    ///
    /// # Panics
    /// In a debug build, if there are more than [`Chances::CAPACITY`] sides.
    #[inline]
    #[doc(alias = "draw")]
    pub fn equal(sides: usize) -> Self {
        debug_assert!(
            sides <= Self::CAPACITY,
            "there are {sides} sides, and a game has at most {}",
            Self::CAPACITY
        );
        let sides = sides.clamp(1, Self::CAPACITY);
        let mut chances = Self::NONE;
        chances.0[..sides].fill(1.0 / sides as f32);
        chances
    }

    /// The chances in a game of two sides, when `side` is ahead by `lead`, or behind if that is
    /// negative. A lead of 0 is even, and one of 1 wins three games in four.
    ///
    /// It turns an [`Evaluator`](crate::Evaluator)'s score into chances:
    ///
    /// ```
    /// use game_ai::Chances;
    ///
    /// let score = 150; // for side 1, in a game where a lead of 150 wins three times in four
    /// assert_eq!(Chances::from_lead(1, score as f32 / 150.0).of(1), 0.75);
    /// assert_eq!(Chances::from_lead(1, -1.0).of(1), 0.25);
    /// ```
    #[inline]
    pub fn from_lead(side: usize, lead: f32) -> Self {
        debug_assert!(side < 2, "side {side} is not 0 or 1");
        let mut weights = [1.0, 1.0];
        let leader = if lead > 0.0 { side } else { side ^ 1 };
        if !lead.is_nan() {
            weights[leader % 2] += 2.0 * lead.abs();
        }
        Self::from_weights(&weights)
    }

    /// One side's chance, from 0 to 1. A side that is not in the game has none.
    #[inline]
    pub fn of(&self, side: usize) -> f32 {
        self.0.get(side).copied().unwrap_or(0.0)
    }

    /// A bound on side 0's chance in a game of two sides. It may lie outside 0 to 1.
    #[inline]
    pub(crate) fn bound(chance: f32) -> Self {
        let mut chances = Self::NONE;
        chances.0[0] = chance;
        chances.0[1] = 1.0 - chance;
        chances
    }

    /// Adds one term of a weighted mean.
    #[inline]
    pub(crate) fn add(&mut self, weight: f32, term: Self) {
        for (sum, chance) in self.0.iter_mut().zip(term.0) {
            *sum += weight * chance;
        }
    }

    /// The same chances, without what rounding has added above 1.
    #[inline]
    pub(crate) fn capped(self) -> Self {
        Self(self.0.map(|chance| chance.min(1.0)))
    }
}
