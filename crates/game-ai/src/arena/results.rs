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
    /// The sum of the rounds' mean scores.
    sum: f64,
    /// The sum of their squares.
    sum_of_squares: f64,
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
        self.sum / self.rounds.max(1) as f64
    }

    /// Whole rounds are the samples, because the games of one share their opening. One made-up
    /// round of each extreme keeps a short or one-sided match from claiming certainty.
    pub(super) fn variance(&self) -> f64 {
        let count = self.rounds as f64 + 2.0;
        let sum = self.sum + 1.0;
        let sum_of_squares = self.sum_of_squares + 1.0;
        (sum_of_squares - sum * sum / count) / (count - 1.0)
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
        let highest = self.elo_at(self.score() + self.margin());
        let lowest = self.elo_at(self.score() - self.margin());
        (highest - lowest) / 2.0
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
        for player in 0..2 {
            add(&mut self.forfeits[player], other.forfeits[player]);
            add(&mut self.moves[player], other.moves[player]);
            self.time[player] = self.time[player].saturating_add(other.time[player]);
        }
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
    }

    /// Adds a round, from the first player's score in each of its games.
    pub(super) fn add_round(&mut self, scores: &[f64]) {
        let mut mean = 0.0;
        for &score in scores {
            mean += score / scores.len() as f64;
            if score == 1.0 {
                self.wins += 1;
            } else if score == 0.0 {
                self.losses += 1;
            } else {
                self.draws += 1;
            }
        }
        self.rounds += 1;
        self.sum += mean;
        self.sum_of_squares += mean * mean;
    }
}

/// `+12 =7 -1, score 77.5% ± 12.0%`
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = 100.0 * self.score();
        let margin = 100.0 * self.margin();
        write!(
            f,
            "+{} ={} -{}, score {score:.1}% ± {margin:.1}%",
            self.wins, self.draws, self.losses
        )
    }
}
