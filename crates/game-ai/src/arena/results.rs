//! The statistics of a match.

use super::GameResult;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use core::time::Duration;

/// Standard errors either side of the mean that hold 95% of outcomes.
const Z95: f64 = 1.96;
/// As many for a match that a sequential test can stop. It stops when the score has strayed, and at
/// worst [`Z95`] would then hold the truth only 89 times in 100. This was found by simulation.
const Z95_SEQUENTIAL: f64 = 2.4;
/// The share of outcomes that a 95% interval leaves out at each end.
const TAIL: f64 = 0.025;
/// The made-up rounds that an interval adds to the real ones: half of them won, and half lost.
const MADE_UP_ROUNDS: f64 = Z95 * Z95;
/// Shares of a game that are this close are equal. They have been through an `f32`.
const TIE: f64 = 1e-6;

/// A match so far, from the first player's side.
///
/// Every game counts in the score. But only the [independent](Self::independent_games) ones narrow
/// its interval, or move an [`Sprt`](super::Sprt).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Results {
    /// Rounds played.
    pub rounds: u64,
    /// Games in which it took a greater share than any other side.
    pub wins: u64,
    /// Games in which it tied for the greatest share, or that were stopped for their length.
    pub draws: u64,
    /// Games in which another side took more.
    pub losses: u64,
    /// The games that differ from every earlier one in their opening, their seats or their moves.
    pub distinct_games: u64,
    /// The games that are evidence: all but the repeats of those in which nothing is left to
    /// chance. [`Tally`](super::Tally) says how they are told apart.
    pub independent_games: u64,
    /// For each player, the games that it ended by giving no move, an illegal one or a late one.
    pub forfeits: [u64; 2],
    /// For each player, the moves made.
    pub moves: [u64; 2],
    /// For each player, the time spent choosing them.
    pub time: [Duration; 2],
    /// Whether the [luck](GameResult::luck) of the dice has been taken off the score, its interval
    /// and the Elo. The games won and lost are as they were played.
    pub is_luck_cancelled: bool,
    /// Whether an [`Sprt`](super::Sprt) decides when the match ends. That makes its interval wider.
    pub is_sequential: bool,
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

    /// The mean score of a game, from 0 to 1: a win is 1, and a draw between two sides ½. Until
    /// there is a game, it is [level](Self::level).
    pub fn score(&self) -> f64 {
        if self.rounds == 0 {
            return self.level();
        }
        (self.sum / self.rounds as f64).clamp(0.0, 1.0)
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
        let errors = if self.is_sequential {
            Z95_SEQUENTIAL
        } else {
            Z95
        };
        let radius = errors * (self.variance() / samples).sqrt();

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
        let half_a_game = 0.5 / self.independent_games.max(1) as f64;
        let score = match self.score() {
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
        add(&mut self.independent_games, other.independent_games);
        for player in 0..2 {
            add(&mut self.forfeits[player], other.forfeits[player]);
            add(&mut self.moves[player], other.moves[player]);
            self.time[player] = self.time[player].saturating_add(other.time[player]);
        }
        self.is_luck_cancelled |= other.is_luck_cancelled;
        self.is_sequential |= other.is_sequential;
        self.games_per_round = self.games_per_round.max(other.games_per_round);
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
    }

    /// Adds a round that was played elsewhere: the first player's score in each of its games, from
    /// 0 to 1, and how many of those games were independent. Any other score counts as the nearer of the
    /// two, and one that is not a number as 0.
    pub fn add_round(&mut self, scores: &[f64], new_games: usize) {
        let with_score = |&score: &f64| GameResult {
            score,
            ..GameResult::default()
        };
        let games: Vec<GameResult> = scores.iter().map(with_score).collect();
        self.add_games(&games);

        let new_games = new_games.min(scores.len()) as u64;
        self.distinct_games = self.distinct_games.saturating_add(new_games);
        self.independent_games = self.independent_games.saturating_add(new_games);
    }

    /// Adds a round, and leaves it to the caller to count its games as distinct or independent.
    pub(super) fn add_games(&mut self, games: &[GameResult]) {
        if games.is_empty() {
            return;
        }
        let mut round = Self {
            rounds: 1,
            games_per_round: games.len(),
            ..Self::default()
        };
        for game in games {
            round.add_game(game);
        }
        round.sum /= games.len() as f64;
        round.sum_of_squares = round.sum * round.sum;
        self.merge(&round);
    }

    /// Adds a game to a round, whose `sum` is that of its games for now.
    fn add_game(&mut self, game: &GameResult) {
        let score = if game.score > 0.0 {
            game.score.min(1.0)
        } else {
            0.0
        };
        let equal_share_of_rest = (1.0 - score) / (self.sides() - 1) as f64;
        let lead = score - game.best_other_score.unwrap_or(equal_share_of_rest);
        let luck = game.luck.filter(|luck| luck.is_finite());

        self.merge(&Self {
            wins: u64::from(lead > TIE),
            draws: u64::from(lead.abs() <= TIE),
            losses: u64::from(lead < -TIE),
            forfeits: game.forfeited.map(u64::from),
            moves: game.moves,
            time: game.time,
            is_luck_cancelled: luck.is_some(),
            sum: score - luck.unwrap_or(0.0),
            ..Self::default()
        });
    }

    fn sides(&self) -> usize {
        self.games_per_round.max(2)
    }

    /// The score that a lead of so many Elo predicts in this match.
    pub(super) fn score_at(&self, elo: f64) -> f64 {
        let others = (self.sides() - 1) as f64 * 10f64.powf(-elo / 400.0);
        1.0 / (1.0 + others)
    }

    /// How many independent samples the match is worth. Whole rounds are the samples, because the
    /// games of one share their opening.
    pub(super) fn evidence(&self) -> f64 {
        self.rounds as f64 * self.independent_games as f64 / self.games().max(1) as f64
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

/// The lead that a mean score shows. It is infinite for 0 and 1.
///
/// Each side wins in proportion to its strength (Luce's rule), and 400 Elo is ten times the
/// strength. With two sides that is the usual formula.
fn elo_of(score: f64, sides: usize) -> f64 {
    let each_other = (1.0 - score) / (sides - 1) as f64;
    400.0 * (score / each_other).log10()
}

/// `+12 =7 -1, score 77.5% ± 12.0%`, with the interval in place of a margin that would pass 0 or
/// 100%. After that comes whatever the score must be read with: what is level among more than two
/// sides, cancelled luck, repeated games, and forfeits.
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rounds == 0 {
            return f.write_str("no games");
        }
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
        let [first, second] = self.forfeits;
        if self.forfeits != [0, 0] {
            write!(f, ", with {first} lost and {second} won by forfeit")?;
        }
        Ok(())
    }
}
