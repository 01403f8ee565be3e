//! The statistics of a match.

use core::fmt;
use core::time::Duration;

/// Standard errors either side of the mean that hold 95% of outcomes.
const Z95: f64 = 1.96;

/// A match so far, from the first player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Results {
    /// Rounds played.
    pub rounds: u64,
    /// Games won.
    pub wins: u64,
    /// Games drawn, shared, or stopped for their length.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
    /// For each player, the games lost by giving no move or an illegal one.
    pub forfeits: [u64; 2],
    /// For each player, the moves made.
    pub moves: [u64; 2],
    /// For each player, the time spent choosing them.
    pub time: [Duration; 2],
    /// The sums of the rounds' mean scores and of their squares.
    pub(super) sums: [f64; 2],
}

impl Results {
    /// Games played.
    pub fn games(&self) -> u64 {
        self.wins
            .saturating_add(self.draws)
            .saturating_add(self.losses)
    }

    /// The mean score of a game, from 0 to 1: a win is 1, and a draw between two sides ½.
    pub fn score(&self) -> f64 {
        self.sums[0] / self.rounds.max(1) as f64
    }

    /// Whole rounds are the samples, because the games of one share their opening. One made-up
    /// round of each extreme keeps a short or one-sided match from claiming certainty.
    fn variance(&self) -> f64 {
        let (count, sum, squares) = (
            self.rounds as f64 + 2.0,
            self.sums[0] + 1.0,
            self.sums[1] + 1.0,
        );
        (squares - sum * sum / count) / (count - 1.0)
    }

    /// How far the true score may be from [`score`](Self::score), with 95% confidence.
    pub fn margin(&self) -> f64 {
        Z95 * (self.variance() / self.rounds.max(1) as f64).sqrt()
    }

    /// The first player's lead in Elo, for a game of two sides. A clean sweep counts as if half a
    /// game had been dropped.
    pub fn elo(&self) -> f64 {
        self.elo_at(self.score())
    }

    /// The 95% margin of [`elo`](Self::elo).
    pub fn elo_margin(&self) -> f64 {
        (self.elo_at(self.score() + self.margin()) - self.elo_at(self.score() - self.margin()))
            / 2.0
    }

    fn elo_at(&self, score: f64) -> f64 {
        let edge = 0.5 / self.games().max(1) as f64;
        let score = score.clamp(edge, 1.0 - edge);
        400.0 * (score / (1.0 - score)).log10()
    }

    /// Adds the results of other rounds, such as those of another machine.
    pub fn merge(&mut self, other: &Self) {
        let add = |count: &mut u64, more: u64| *count = count.saturating_add(more);
        add(&mut self.rounds, other.rounds);
        add(&mut self.wins, other.wins);
        add(&mut self.draws, other.draws);
        add(&mut self.losses, other.losses);
        for nth in 0..2 {
            add(&mut self.forfeits[nth], other.forfeits[nth]);
            add(&mut self.moves[nth], other.moves[nth]);
            self.time[nth] = self.time[nth].saturating_add(other.time[nth]);
            self.sums[nth] += other.sums[nth];
        }
    }
}

/// `+12 =7 -1, score 77.5% ± 12.0%`
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, margin) = (100.0 * self.score(), 100.0 * self.margin());
        write!(
            f,
            "+{} ={} -{}, score {score:.1}% ± {margin:.1}%",
            self.wins, self.draws, self.losses
        )
    }
}

/// A sequential probability ratio test: it ends a match as soon as the games tell which of two
/// leads in Elo is the true one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    scores: [f64; 2],
}

impl Sprt {
    /// The log-likelihood ratio at which either verdict is wrong at most 5% of the time: ln(0.95 /
    /// 0.05).
    pub const BOUND: f64 = 2.944;

    /// Tests a lead of `high` Elo against one of `low`, for example 10 against 0.
    pub fn new(low: f64, high: f64) -> Self {
        Self {
            scores: [low.min(high), low.max(high)]
                .map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0))),
        }
    }

    /// How much likelier the results are with the high lead than with the low one, as a natural
    /// logarithm.
    pub fn log_likelihood_ratio(&self, results: &Results) -> f64 {
        let [low, high] = self.scores;
        results.rounds as f64 * (high - low) * (2.0 * results.score() - low - high)
            / (2.0 * results.variance())
    }

    /// Whether the test has passed, or `None` while more games are needed.
    pub fn verdict(&self, results: &Results) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(results);
        (ratio.abs() >= Self::BOUND).then_some(ratio > 0.0)
    }
}
