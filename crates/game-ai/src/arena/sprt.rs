//! The sequential probability ratio test.

use super::Results;
use crate::suite::SpecError;
use core::fmt;
use core::str::FromStr;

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

    /// Whether its leads are two different numbers. Otherwise it can never have a verdict.
    pub fn is_sound(&self) -> bool {
        let gap = self.high_elo - self.low_elo;
        gap > 0.0 && gap.is_finite()
    }

    /// How much likelier the results are with the high lead than with the low one, as a natural
    /// logarithm. The rounds' scores are taken to be normal, with the variance that they show.
    /// Only independent games add to it.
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

/// Reads the two leads, as in `-2,5`. One number is the high lead, against 0.
impl FromStr for Sprt {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let (low, high) = text.split_once(',').unwrap_or(("0", text));
        let wrong = || SpecError::new("it must be HIGH or LOW,HIGH in Elo, with HIGH the greater");
        let sprt = Self {
            low_elo: low.trim().parse().map_err(|_| wrong())?,
            high_elo: high.trim().parse().map_err(|_| wrong())?,
        };
        if sprt.is_sound() {
            Ok(sprt)
        } else {
            Err(wrong())
        }
    }
}

/// `10 Elo against 0`.
impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} Elo against {}", self.high_elo, self.low_elo)
    }
}
