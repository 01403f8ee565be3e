//! Expectimax: a position is worth the mean, over the rolls, of the mover's best answer.
//!
//! With two sides, one's gain is the other's loss, and alpha-beta applies to the answers. Star1
//! extends it to the rolls: chances lie between 0 and 1, so the rolls seen so far bound the mean,
//! and the rest can be skipped once it cannot matter.
//!
//! With more sides, each takes the answer that is best for itself (max^n). No such pruning is then
//! sound.

use super::game::side_to_roll;
use super::table::{Key, Table};
use super::{Chances, DiceEvaluator, DiceGame, DiceOptions};
use crate::budget::Budget;
use crate::claims::{Claim, Claims};
use crate::{Limits, Line, Report, Stats};
use alloc::vec::Vec;
use smallvec::SmallVec;

/// A shallower search is over too soon to be worth a write to shared memory.
const MIN_CLAIM_DEPTH: u32 = 3;

/// Two dice have 21 distinct rolls, and most rolls have few answers. Longer lists go on the heap.
type Rolls<R> = SmallVec<[WeightedRoll<R>; 24]>;
type Answers<M> = SmallVec<[Answer<M>; 8]>;

#[derive(Clone, Copy)]
struct WeightedRoll<R> {
    roll: R,
    weight: u32,
    /// Its place among the rolls, as the game lists them.
    number: usize,
}

struct Answer<M> {
    mv: M,
    /// The mover's chance after it, by the evaluation. Only forward pruning fills it in.
    guess: f32,
}

/// All that one search needs.
pub(super) struct Worker<'a, E> {
    pub(super) evaluator: &'a E,
    pub(super) table: &'a Table,
    pub(super) options: DiceOptions,
    /// What the threads are searching, if there are several.
    pub(super) claims: Option<&'a Claims>,
    /// Without Star1, every window is the full one.
    pub(super) uses_star1: bool,
    pub(super) budget: Budget<'a>,
    stats: Stats,
}

impl<E> Clone for Worker<'_, E> {
    fn clone(&self) -> Self {
        Self {
            budget: self.budget.clone(),
            ..*self
        }
    }
}

impl<'a, E> Worker<'a, E> {
    pub(super) fn new<G: DiceGame>(
        evaluator: &'a E,
        table: &'a Table,
        options: DiceOptions,
        root: &Root<'_, G>,
        limits: &'a Limits,
    ) -> Self {
        Self {
            evaluator,
            table,
            options,
            claims: None,
            uses_star1: options.pruning && root.game.sides() == 2,
            budget: Budget::new(limits),
            stats: Stats::default(),
        }
    }

    /// Makes a move and values it, with `depth` plies to search after it. A value outside the
    /// window is only a bound, and once the budget is spent it means nothing.
    pub(super) fn search_move<G: DiceGame>(
        &mut self,
        game: &G,
        roll: G::Roll,
        mv: G::Move,
        depth: u32,
        window: Window,
    ) -> Chances
    where
        E: DiceEvaluator<G>,
    {
        if !self.budget.take_node() {
            return Chances::winner(0);
        }
        let next = game.play(roll, mv);
        if let Some(known) = self.known(&next) {
            return known;
        }

        let key = Key::new(next.key(), depth);
        self.stats.table_probes += 1;
        if let Some(chances) = self.table.probe(key, next.sides()) {
            self.stats.table_hits += 1;
            return chances;
        }

        let chances = if depth == 0 {
            self.evaluator.evaluate(&next)
        } else {
            self.chance_node(&next, key, depth, window)
        };

        let is_exact = depth == 0 || window.contains(chances);
        if is_exact && !self.budget.is_spent() {
            self.table.store(key, next.sides(), chances);
        }
        chances
    }

    /// The chances, if the game is over or the evaluator knows them exactly.
    #[inline]
    pub(super) fn known<G: DiceGame>(&self, game: &G) -> Option<Chances>
    where
        E: DiceEvaluator<G>,
    {
        game.outcome().or_else(|| self.evaluator.exact(game))
    }

    /// The mean over the rolls.
    fn chance_node<G: DiceGame>(
        &mut self,
        game: &G,
        key: Key,
        depth: u32,
        window: Window,
    ) -> Chances
    where
        E: DiceEvaluator<G>,
    {
        let mut rolls = Rolls::new();
        let mut total_weight = 0;
        game.rolls(|roll, weight| {
            if weight > 0 {
                rolls.push(WeightedRoll {
                    roll,
                    weight,
                    number: rolls.len(),
                });
                total_weight += u64::from(weight);
            }
        });
        if rolls.is_empty() {
            return self.evaluator.evaluate(game);
        }

        let mut mean = Chances::NONE;
        let mut weight_left = total_weight;
        for next in 0..rolls.len() {
            let _claim = self.claim_roll(&mut rolls[next..], key, depth);
            let WeightedRoll { roll, weight, .. } = rolls[next];
            weight_left -= u64::from(weight);
            let probability = weight as f32 / total_weight as f32;
            let probability_left = weight_left as f32 / total_weight as f32;

            // Star1. At or below this alpha, the mean stays at or below ours even if all the rolls
            // left win. At or above this beta, it reaches ours even if they all lose.
            let roll_window = Window {
                alpha: (window.alpha - mean.of(0) - probability_left) / probability,
                beta: (window.beta - mean.of(0)) / probability,
            };
            let best = self.decision_node(game, roll, depth, roll_window);
            if self.budget.is_spent() {
                break;
            }
            if best.of(0) <= roll_window.alpha {
                return Chances::bound(window.alpha);
            }
            if best.of(0) >= roll_window.beta {
                return Chances::bound(window.beta);
            }
            mean.add(probability, best);
        }
        mean.capped()
    }

    /// Brings a roll that no other thread is searching to the front of those left, and claims it.
    #[inline]
    fn claim_roll<R>(
        &self,
        left: &mut [WeightedRoll<R>],
        key: Key,
        depth: u32,
    ) -> Option<Claim<'a>> {
        let claims = self.claims.filter(|_| depth >= MIN_CLAIM_DEPTH)?;
        let is_free = |roll: &WeightedRoll<R>| !claims.is_claimed(key.of_roll(roll.number));
        let free = left.iter().position(is_free)?;
        left.swap(0, free);
        Some(claims.claim(key.of_roll(left[0].number)))
    }

    /// The value of the mover's best answer to a roll.
    fn decision_node<G: DiceGame>(
        &mut self,
        game: &G,
        roll: G::Roll,
        depth: u32,
        mut window: Window,
    ) -> Chances
    where
        E: DiceEvaluator<G>,
    {
        let side = side_to_roll(game);
        let mut answers = Answers::new();
        game.moves(roll, |mv| answers.push(Answer { mv, guess: 0.0 }));
        if let Some(margin) = self.options.move_filter
            && depth > 1
            && answers.len() > 1
        {
            self.prune_forward(game, roll, &mut answers, margin);
        }

        let mut best: Option<Chances> = None;
        for answer in &answers {
            let chances = self.search_move(game, roll, answer.mv, depth - 1, window);
            if best.is_some_and(|best| !self.prefers(side, chances, best)) {
                continue;
            }
            best = Some(chances);

            // Alpha-beta. With an empty window, the other side will not allow this position.
            if self.uses_star1 {
                window = window.narrowed(side, chances);
                if window.is_empty() {
                    break;
                }
            }
        }
        best.unwrap_or_else(|| self.evaluator.evaluate(game))
    }

    /// Forward pruning, which backgammon programs call a move filter. An answer that the evaluation
    /// puts more than `margin` behind the best is unlikely to overtake it, and is dropped.
    fn prune_forward<G: DiceGame>(
        &mut self,
        game: &G,
        roll: G::Roll,
        answers: &mut Answers<G::Move>,
        margin: f32,
    ) where
        E: DiceEvaluator<G>,
    {
        let mut best_guess: f32 = 0.0;
        for answer in answers.iter_mut() {
            let chances = self.search_move(game, roll, answer.mv, 0, Window::FULL);
            answer.guess = chances.of(game.turn());
            best_guess = best_guess.max(answer.guess);
        }
        answers.retain(|answer| answer.guess >= best_guess - margin);
    }

    /// Whether `side` likes `one` better than `other`. With Star1 both sides judge by side 0's
    /// chance, so that rounding cannot make a bound look like a gain.
    fn prefers(&self, side: usize, one: Chances, other: Chances) -> bool {
        if self.uses_star1 && side != 0 {
            one.of(0) < other.of(0)
        } else {
            one.of(side) > other.of(side)
        }
    }

    /// The work done so far.
    pub(super) fn stats(&self) -> Stats {
        Stats {
            nodes: self.budget.nodes(),
            time: self.budget.time(),
            ..self.stats
        }
    }
}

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

/// What is asked of a search.
pub(super) struct Root<'a, G: DiceGame> {
    pub(super) game: &'a G,
    pub(super) roll: G::Roll,
    /// How many of the best answers are wanted: at least one.
    pub(super) lines: usize,
}

impl<G: DiceGame> Root<'_, G> {
    /// Puts the mover's best chance first.
    fn sort(&self, lines: &mut [Line<G::Move, Chances>]) {
        let side = side_to_roll(self.game);
        lines.sort_by(|a, b| b.score.of(side).total_cmp(&a.score.of(side)));
    }
}

impl<E> Worker<'_, E> {
    /// Searches on as many threads as the options say.
    pub(super) fn run<G: DiceGame>(
        mut self,
        root: &Root<'_, G>,
        max_depth: u32,
        on_depth: impl FnMut(&Report<G::Move, Chances>),
    ) -> Report<G::Move, Chances>
    where
        E: DiceEvaluator<G>,
    {
        #[cfg(feature = "std")]
        if self.options.threads > 1 && !self.table.is_empty() && !cfg!(target_family = "wasm") {
            return self.deepen_in_parallel(root, max_depth, on_depth);
        }
        self.deepen(root, max_depth, on_depth)
    }

    /// Searches one depth after another, until `max_depth` or until the budget is spent.
    pub(super) fn deepen<G: DiceGame>(
        &mut self,
        root: &Root<'_, G>,
        max_depth: u32,
        mut on_depth: impl FnMut(&Report<G::Move, Chances>),
    ) -> Report<G::Move, Chances>
    where
        E: DiceEvaluator<G>,
    {
        let mut report = Report::new(Vec::new());
        let mut moves = Vec::new();
        if root.game.outcome().is_none() {
            root.game.moves(root.roll, |mv| moves.push(mv));
        }
        if moves.is_empty() {
            return report;
        }

        for depth in 1..=max_depth {
            let lines = self.best_lines(root, &moves, depth);
            if self.budget.is_spent() {
                break;
            }

            // The next depth tries these first, which narrows its window soonest.
            let rank = |mv: &G::Move| lines.iter().position(|line| line.moves[0] == *mv);
            moves.sort_by_key(|mv| rank(mv).unwrap_or(root.lines));

            let last_best_move = report.best_move();
            report = Report {
                depth,
                lines,
                stats: self.stats(),
            };
            on_depth(&report);

            let best_move_changed = report.best_move() != last_best_move;
            if !self.budget.allows_next_depth(best_move_changed) {
                break;
            }
        }

        if report.depth == 0 {
            report.lines = self.guesses(root, &moves);
        }
        report.stats = self.stats();
        report
    }

    /// The best of `moves` at one depth, in order.
    fn best_lines<G: DiceGame>(
        &mut self,
        root: &Root<'_, G>,
        moves: &[G::Move],
        depth: u32,
    ) -> Vec<Line<G::Move, Chances>>
    where
        E: DiceEvaluator<G>,
    {
        let mut best: Vec<Line<G::Move, Chances>> = Vec::new();
        for &mv in moves {
            // Once the list is full, a move matters only if it beats the last.
            let mut window = Window::FULL;
            if self.uses_star1
                && let Some(last) = best.get(root.lines - 1)
            {
                window = window.narrowed(root.game.turn(), last.score);
            }

            let chances = self.search_move(root.game, root.roll, mv, depth - 1, window);
            if window.contains(chances) {
                best.push(Line::new(mv, chances));
                root.sort(&mut best);
                best.truncate(root.lines);
            }
        }
        best
    }

    /// Lines for when the limits allow no search at all: the first moves, with their evaluations.
    fn guesses<G: DiceGame>(
        &self,
        root: &Root<'_, G>,
        moves: &[G::Move],
    ) -> Vec<Line<G::Move, Chances>>
    where
        E: DiceEvaluator<G>,
    {
        let mut lines = Vec::new();
        for &mv in moves.iter().take(root.lines) {
            let next = root.game.play(root.roll, mv);
            let chances = match self.known(&next) {
                Some(known) => known,
                None => self.evaluator.evaluate(&next),
            };
            lines.push(Line::new(mv, chances));
        }
        root.sort(&mut lines);
        lines
    }
}
