//! The statistics of a match.

use super::GameResult;
use super::elo::{elo_of, expected_score};
use core::fmt;
use core::ops::RangeInclusive;
use core::time::Duration;

/// Standard errors either side of the mean that hold 95% of outcomes.
const Z95: f64 = 1.96;
/// The share of outcomes that a 95% interval leaves out at each end.
const TAIL: f64 = 0.025;
/// The made-up rounds that an interval adds to the real ones: half of them won, and half lost.
const MADE_UP_ROUNDS: f64 = Z95 * Z95;

/// A match so far, from the first player's side.
///
/// A game that repeats an earlier one counts in the score, but is no new evidence: it narrows no
/// interval, and moves no [`Sprt`](super::Sprt).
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
    /// The games that differ from every earlier one in their opening, their seats or their moves.
    pub distinct_games: u64,
    /// For each player, the games lost by giving no move or an illegal one.
    pub forfeits: [u64; 2],
    /// For each player, the moves made.
    pub moves: [u64; 2],
    /// For each player, the time spent choosing them.
    pub time: [Duration; 2],
    /// Whether the [luck](GameResult::luck) of the dice has been taken off the score, its interval
    /// and the Elo. The games won and lost are as they were played.
    pub is_luck_cancelled: bool,
    /// The games in a round, which is one for each side.
    games_per_round: usize,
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
        (self.sum / self.rounds.max(1) as f64).clamp(0.0, 1.0)
    }

    /// The score of a player as strong as its opponents: ½ against one, and ¼ against three.
    pub fn level(&self) -> f64 {
        1.0 / self.sides() as f64
    }

    /// Where the true score lies, with 95% confidence. It stays within 0 and 1, and holds for short
    /// and one-sided matches too.
    ///
    /// ```
    /// use game_ai::arena::Results;
    ///
    /// let mut sweep = Results::default();
    /// for _ in 0..10 {
    ///     sweep.add_round(&[1.0, 1.0], 2);
    /// }
    /// assert_eq!(sweep.to_string(), "+20 =0 -0, score 100.0% (66.4% to 100.0%)");
    /// assert_eq!(*sweep.interval().end(), 1.0);
    /// ```
    #[doc(alias("confidence", "error bar"))]
    pub fn interval(&self) -> RangeInclusive<f64> {
        if self.rounds == 0 {
            return 0.0..=1.0;
        }
        // The Agresti–Coull interval, widened from wins and losses to any scores between. Their
        // mean and their variance are both estimated from the rounds, which costs a round each.
        let centre = self.padded_mean(self.sum);
        let samples = self.evidence() + MADE_UP_ROUNDS - 2.0;
        let radius = Z95 * (self.variance() / samples).sqrt();

        // Near an edge that overshoots. But by Markov's inequality, a score seldom comes out at
        // many times its true value, and nor does what it falls short of 1.
        let score = self.score();
        let low = (centre - radius).clamp(TAIL * score, score);
        let high = (centre + radius).min(1.0 - TAIL * (1.0 - score)).max(score);
        low..=high
    }

    /// How far the true score may be from [`score`](Self::score), with 95% confidence: the distance
    /// to the further end of the [`interval`](Self::interval).
    pub fn margin(&self) -> f64 {
        let interval = self.interval();
        let score = self.score();
        f64::max(score - interval.start(), interval.end() - score)
    }

    /// The first player's lead in Elo. Among more than two sides, it is the lead over each of the
    /// others. A clean sweep counts as if half a game had been dropped.
    pub fn elo(&self) -> f64 {
        let half_a_game = 0.5 / self.distinct_games.max(1) as f64;
        let score = match self.score() {
            _ if self.rounds == 0 => self.level(),
            0.0 => half_a_game,
            1.0 => 1.0 - half_a_game,
            score => score,
        };
        elo_of(score, self.sides())
    }

    /// The [`interval`](Self::interval) in Elo. After a clean sweep, one end is infinite.
    pub fn elo_interval(&self) -> RangeInclusive<f64> {
        let (low, high) = self.interval().into_inner();
        elo_of(low, self.sides())..=elo_of(high, self.sides())
    }

    /// The distance from [`elo`](Self::elo) to the further end of its
    /// [interval](Self::elo_interval), or after a clean sweep to the one end that it has.
    pub fn elo_margin(&self) -> f64 {
        let (low, high) = self.elo_interval().into_inner();
        let below = self.elo() - low;
        let above = high - self.elo();
        if below.is_finite() && above.is_finite() {
            below.max(above)
        } else {
            below.min(above)
        }
    }

    /// Adds the results of other rounds, such as those of another machine.
    ///
    /// It cannot tell whether they repeat its own games, and takes them to differ. A
    /// [`Tally`](super::Tally) can.
    pub fn merge(&mut self, other: &Self) {
        let add = |count: &mut u64, more: u64| *count = count.saturating_add(more);
        add(&mut self.rounds, other.rounds);
        add(&mut self.wins, other.wins);
        add(&mut self.draws, other.draws);
        add(&mut self.losses, other.losses);
        add(&mut self.distinct_games, other.distinct_games);
        for player in 0..2 {
            add(&mut self.forfeits[player], other.forfeits[player]);
            add(&mut self.moves[player], other.moves[player]);
            self.time[player] = self.time[player].saturating_add(other.time[player]);
        }
        self.is_luck_cancelled |= other.is_luck_cancelled;
        self.games_per_round = self.games_per_round.max(other.games_per_round);
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
    }

    /// Adds a round that was played elsewhere: the first player's score in each of its games, from
    /// 0 to 1, and how many of those games were new. Any other score counts as the nearer of the
    /// two, and one that is not a number as 0.
    pub fn add_round(&mut self, scores: &[f64], new_games: usize) {
        self.add_round_less_luck(scores, new_games, None);
    }

    /// `luck` is that of all the round's games, if it has been measured.
    pub(super) fn add_round_less_luck(
        &mut self,
        scores: &[f64],
        new_games: usize,
        luck: Option<f64>,
    ) {
        if scores.is_empty() {
            return;
        }
        let mut round = Self {
            rounds: 1,
            distinct_games: new_games.min(scores.len()) as u64,
            is_luck_cancelled: luck.is_some(),
            games_per_round: scores.len(),
            ..Self::default()
        };
        for &score in scores {
            if score >= 1.0 {
                round.wins += 1;
                round.sum += 1.0;
            } else if score > 0.0 {
                round.draws += 1;
                round.sum += score;
            } else {
                round.losses += 1;
            }
        }
        round.sum -= luck.unwrap_or_default();
        round.sum /= scores.len() as f64;
        round.sum_of_squares = round.sum * round.sum;
        self.merge(&round);
    }

    /// Adds a game's forfeits, moves and time.
    pub(super) fn add_effort(&mut self, game: &GameResult) {
        self.merge(&Self {
            forfeits: game.forfeited.map(u64::from),
            moves: game.moves,
            time: game.time,
            ..Self::default()
        });
    }

    fn sides(&self) -> usize {
        self.games_per_round.max(2)
    }

    /// The score that a lead of so many Elo predicts in this match.
    pub(super) fn score_at(&self, elo: f64) -> f64 {
        expected_score(elo, self.sides())
    }

    /// How many independent samples the match is worth. Whole rounds are the samples, because the
    /// games of one share their opening.
    pub(super) fn evidence(&self) -> f64 {
        self.rounds as f64 * self.distinct_games as f64 / self.games().max(1) as f64
    }

    /// The variance of a round's score. The made-up rounds keep a short or one-sided match from
    /// claiming certainty.
    pub(super) fn variance(&self) -> f64 {
        self.padded_mean(self.sum_of_squares) - self.padded_mean(self.sum).powi(2)
    }

    /// The mean of the scores, or of their squares, over the evidence and the made-up rounds.
    fn padded_mean(&self, sum: f64) -> f64 {
        let mean = sum / self.rounds.max(1) as f64;
        (mean * self.evidence() + MADE_UP_ROUNDS / 2.0) / (self.evidence() + MADE_UP_ROUNDS)
    }
}

/// `+12 =7 -1, score 77.5% ± 12.0%`, with the interval in place of a margin that would pass 0 or
/// 100%. After that comes whatever the score must be read with: what is level among more than two
/// sides, cancelled luck, repeated games, and forfeits.
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = 100.0 * self.score();
        write!(
            f,
            "+{} ={} -{}, score {score:.1}%",
            self.wins, self.draws, self.losses
        )?;

        let margin = 100.0 * self.margin();
        if margin <= score.min(100.0 - score) {
            write!(f, " ± {margin:.1}%")?;
        } else {
            let (low, high) = self.interval().into_inner();
            write!(f, " ({:.1}% to {:.1}%)", 100.0 * low, 100.0 * high)?;
        }

        if self.sides() > 2 {
            write!(f, " where {:.1}% is level", 100.0 * self.level())?;
        }
        if self.is_luck_cancelled {
            write!(f, ", with the luck cancelled")?;
        }
        if self.distinct_games < self.games() {
            write!(f, ", from {} distinct games", self.distinct_games)?;
        }
        if let [first, second] = self.forfeits
            && self.forfeits != [0, 0]
        {
            write!(f, ", with {first} lost and {second} won by forfeit")?;
        }
        Ok(())
    }
}
