//! Rollouts: an answer to a roll is judged by playing many games on from it.

use super::luck::Lookahead;
use super::{Chances, DiceEvaluator, DiceGame};
use crate::kind::Dice;
use crate::math::sqrt;
use crate::rng::roll;
use crate::{Rng, StopHandle};
use alloc::vec;
use alloc::vec::Vec;

/// A game that lasts longer than this is judged by the evaluation.
const MAX_PLIES: usize = 10_000;
/// Fewer games say too little about their own spread for a margin to hold.
const MIN_GAMES: u32 = 30;
/// Standard errors either side of the mean that hold 95% of outcomes.
const Z95: f64 = 1.96;
/// What has not happened in `n` games has a chance below this over `n`, with 95% confidence.
const RULE_OF_THREE: f64 = 3.0;

/// Settles a close choice by playing games on from each answer to a roll. In them, every side makes
/// the move that the evaluation likes best.
///
/// A search trusts the evaluation where it stops. Rollouts trust it only to choose moves, and so
/// find out what it misjudges. Two techniques make their margins narrow: all answers meet the same
/// dice, and each roll's luck is taken off the result.
///
/// ```
#[doc = include_str!("../doctests/race.txt")]
/// use game_ai::{Chances, Rollouts};
///
/// let game = Race { steps: [1, 1], turn: 0 }; // the game in the example of `DiceGame`
/// let by_steps = |race: &Race| Chances::from_weights(&race.steps.map(f32::from));
///
/// let ranked = Rollouts::new(1000).run(&by_steps, &game, 2);
/// assert_eq!(ranked[0].mv, 2);
/// assert!(ranked[1].is_worse());
/// ```
#[doc(alias("variance reduction", "common random numbers"))]
#[derive(Clone, Debug)]
pub struct Rollouts {
    games: u32,
    seed: u64,
    shares_dice: bool,
    cancels_luck: bool,
    stop: Option<StopHandle>,
}

/// What [`Rollouts`] have found of one answer. Margins are 95%.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rollout<M> {
    /// The answer.
    pub mv: M,
    /// The mover's chance of winning after it.
    pub chance: f32,
    /// How far the true chance may be from that.
    pub margin: f32,
    /// How much less its chance is than that of the best answer.
    pub behind: f32,
    /// How far the true difference may be from that.
    pub behind_margin: f32,
    /// The games that were played from it.
    pub games: u32,
}

impl<M> Rollout<M> {
    /// Whether it is behind the best answer by more than the margin.
    pub fn is_worse(&self) -> bool {
        self.behind > self.behind_margin
    }
}

impl Rollouts {
    /// So many games for each answer, from seed 0. Fewer than 30 give no sound margin, and so
    /// count as 30, which [`games`](Self::games) then gives.
    pub fn new(games: u32) -> Self {
        Self {
            games: games.max(MIN_GAMES),
            seed: 0,
            shares_dice: true,
            cancels_luck: true,
            stop: None,
        }
    }

    /// Sets the seed of the dice.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Turns the sharing of dice off or on, to show what it saves.
    #[must_use]
    pub fn with_shared_dice(self, shares_dice: bool) -> Self {
        Self {
            shares_dice,
            ..self
        }
    }

    /// Turns the cancelling of luck off or on, to show what it saves.
    #[must_use]
    pub fn with_luck_cancelled(self, cancels_luck: bool) -> Self {
        Self {
            cancels_luck,
            ..self
        }
    }

    /// Lets `stop` end them early, once each answer has had 30 games.
    #[must_use]
    pub fn with_stop(self, stop: StopHandle) -> Self {
        Self {
            stop: Some(stop),
            ..self
        }
    }

    /// The games for each answer, unless they are stopped early.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// Every answer to the roll, best first. A finished game has none.
    pub fn run<G: DiceGame>(
        &self,
        evaluator: &impl DiceEvaluator<G>,
        game: &G,
        roll: G::Roll,
    ) -> Vec<Rollout<G::Move>> {
        let mut moves = Vec::new();
        if game.outcome().is_none() {
            game.moves(roll, |mv| moves.push(mv));
        }

        let starts: Vec<G> = moves.iter().map(|&mv| game.play(roll, mv)).collect();
        let sums = self.play_all(evaluator, &starts, game.turn());
        sums.ranked(&moves)
    }

    /// Plays the games from each of `starts`, and adds up the scores of `side`.
    fn play_all<G: DiceGame>(
        &self,
        evaluator: &impl DiceEvaluator<G>,
        starts: &[G],
        side: usize,
    ) -> Sums {
        let evaluate = |game: &G| {
            evaluator
                .exact(game)
                .unwrap_or_else(|| evaluator.evaluate(game))
        };
        let lookahead = Lookahead::new(evaluate);
        let mut seeds = Rng::new(self.seed);

        // With the luck cancelled, a score differs from the evaluation only by its errors.
        let known_range = |start: &G| {
            let guess = f64::from(lookahead.value::<G, Dice>(start).of(side));
            let is_known = start.outcome().is_some() || evaluator.exact(start).is_some();
            if self.cancels_luck || is_known {
                [guess, guess]
            } else {
                [0.0, 1.0]
            }
        };
        let mut sums = Sums::new(starts.iter().map(known_range).collect());
        while sums.games < self.games && !self.ends_after(sums.games) {
            let mut seed = seeds.next_u64();
            let mut scores = Vec::new();
            for start in starts {
                if !self.shares_dice {
                    seed = seeds.next_u64();
                }
                scores.push(self.play(evaluator, &lookahead, start.clone(), side, seed));
            }
            sums.add(&scores);
        }
        sums
    }

    fn ends_after(&self, games: u32) -> bool {
        games >= MIN_GAMES && self.stop.as_ref().is_some_and(StopHandle::is_stopped)
    }

    /// Plays until the result is known, and returns the score of `side`.
    fn play<G: DiceGame>(
        &self,
        evaluator: &impl DiceEvaluator<G>,
        lookahead: &Lookahead<impl Fn(&G) -> Chances>,
        mut game: G,
        side: usize,
        seed: u64,
    ) -> f64 {
        // Each side has dice of its own, so that one more roll of one does not shift all the
        // others.
        let mut seeds = Rng::new(seed);
        let mut dice: Vec<Rng> = (0..game.sides())
            .map(|_| Rng::new(seeds.next_u64()))
            .collect();

        let mut luck = 0.0;
        for _ in 0..MAX_PLIES {
            if game.outcome().is_some() || evaluator.exact(&game).is_some() {
                break;
            }
            let die = &mut dice[game.turn()];
            let Some(roll) = roll::<G, Dice>(&game, |total| die.below(total as usize) as u64)
            else {
                break;
            };
            if self.cancels_luck {
                luck += lookahead.luck::<G, Dice>(&game, roll, side);
            }
            match lookahead.best_answer::<G, Dice>(&game, roll) {
                Some((mv, _)) => game.advance(roll, mv),
                None => break,
            }
        }
        f64::from(lookahead.value::<G, Dice>(&game).of(side)) - luck
    }
}

/// What the means and margins need of the scores.
struct Sums {
    games: u32,
    /// For each answer, the sum of its scores.
    scores: Vec<f64>,
    /// For each two answers, the sum of the products of their scores.
    products: Vec<Vec<f64>>,
    /// For each answer, the least and the greatest score that it is known to be capable of.
    ranges: Vec<[f64; 2]>,
}

impl Sums {
    fn new(ranges: Vec<[f64; 2]>) -> Self {
        let answers = ranges.len();
        Self {
            games: 0,
            scores: vec![0.0; answers],
            products: vec![vec![0.0; answers]; answers],
            ranges,
        }
    }

    /// Adds one game of each answer.
    fn add(&mut self, scores: &[f64]) {
        self.games += 1;
        for (a, &score) in scores.iter().enumerate() {
            self.scores[a] += score;
            let [least, greatest] = self.ranges[a];
            self.ranges[a] = [least.min(score), greatest.max(score)];
            for (b, &other) in scores.iter().enumerate() {
                self.products[a][b] += score * other;
            }
        }
    }

    fn mean(&self, answer: usize) -> f64 {
        self.scores[answer] / f64::from(self.games)
    }

    fn covariance(&self, a: usize, b: usize) -> f64 {
        (self.products[a][b] - self.scores[a] * self.mean(b)) / f64::from(self.games - 1)
    }

    fn spread(&self, answer: usize) -> f64 {
        let [least, greatest] = self.ranges[answer];
        greatest - least
    }

    /// The margin of the mean of scores with this variance. It allows for a result that is too rare
    /// to have come yet, and lies as far off as the `spread`.
    fn margin(&self, variance: f64, spread: f64) -> f32 {
        let games = f64::from(self.games);
        let seen = Z95 * Z95 * variance.max(0.0) / games;
        let unseen = RULE_OF_THREE * spread / games;
        sqrt((seen + unseen * unseen) as f32)
    }

    fn ranked<M: Copy>(&self, moves: &[M]) -> Vec<Rollout<M>> {
        let mut order: Vec<usize> = (0..moves.len()).collect();
        order.sort_by(|&a, &b| self.mean(b).total_cmp(&self.mean(a)));

        let rollout = |&answer: &usize| {
            let best = order[0];
            let variance = self.covariance(answer, answer);
            let variance_behind =
                variance + self.covariance(best, best) - 2.0 * self.covariance(answer, best);
            let spread_behind = if answer == best {
                0.0
            } else {
                self.spread(answer).max(self.spread(best))
            };
            Rollout {
                mv: moves[answer],
                chance: self.mean(answer).clamp(0.0, 1.0) as f32,
                margin: self.margin(variance, self.spread(answer)),
                behind: (self.mean(best) - self.mean(answer)) as f32,
                behind_margin: self.margin(variance_behind, spread_behind),
                games: self.games,
            }
        };
        order.iter().map(rollout).collect()
    }
}
