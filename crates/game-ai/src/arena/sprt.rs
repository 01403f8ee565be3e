//! The sequential probability ratio test.

use super::Results;
use core::fmt;

/// A sequential probability ratio test: it ends a match as soon as the games tell which of two
/// leads in Elo is the true one.
///
/// ```
/// use game_ai::arena::{Arena, Results, Sprt};
///
/// // Is the first player 10 Elo ahead, or level?
/// let sprt = Sprt::new(0.0, 10.0);
/// let arena = Arena::new(20_000).with_sprt(sprt);
/// assert_eq!(sprt.verdict(&Results::default()), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    low_elo: f64,
    high_elo: f64,
}

impl Sprt {
    /// The log-likelihood ratio at which either verdict is wrong at most 5% of the time:
    /// ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944;

    /// Tests a lead of `high` Elo against one of `low`, for example 10 against 0.
    pub fn new(low: f64, high: f64) -> Self {
        Self {
            low_elo: low.min(high),
            high_elo: low.max(high),
        }
    }

    /// How much likelier the results are with the high lead than with the low one, as a natural
    /// logarithm. The rounds' scores are taken to be normal, with the variance that they show.
    /// Repeated games add nothing.
    #[doc(alias = "llr")]
    pub fn log_likelihood_ratio(&self, results: &Results) -> f64 {
        let low = results.score_at(self.low_elo);
        let high = results.score_at(self.high_elo);
        let gap = high - low;
        let midpoint = (low + high) / 2.0;
        results.evidence() * gap * (results.score() - midpoint) / results.variance()
    }

    /// Whether the test has passed, or `None` while more games are needed.
    pub fn verdict(&self, results: &Results) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(results);
        (ratio.abs() >= Self::BOUND).then_some(ratio > 0.0)
    }
}

/// `10 Elo against 0`.
impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} Elo against {}", self.high_elo, self.low_elo)
    }
}
