//! Expectimax: the mean over the rolls of the mover's best answer.
//!
//! With two sides, one's gain is the other's loss, and chances lie between 0 and 1. So the rolls
//! seen so far bound the mean, and the rest can be skipped once it cannot matter (Star1). With more
//! sides no such pruning is sound.

use super::table::Table;
use super::{Chances, DiceEvaluator, DiceGame, DiceOptions};
use crate::Stats;
use crate::budget::Budget;
use smallvec::SmallVec;

/// The values of side 0's chance that still matter.
#[derive(Clone, Copy)]
pub(super) struct Window {
    low: f32,
    high: f32,
}

impl Window {
    pub(super) const ALL: Self = Self {
        low: f32::NEG_INFINITY,
        high: f32::INFINITY,
    };

    /// What still matters once `side` is sure of `chances`.
    pub(super) fn improved(self, side: usize, chances: Chances) -> Self {
        match side {
            0 => Self {
                low: self.low.max(chances.of(0)),
                ..self
            },
            _ => Self {
                high: self.high.min(chances.of(0)),
                ..self
            },
        }
    }

    pub(super) fn contains(self, chances: Chances) -> bool {
        self.low < chances.of(0) && chances.of(0) < self.high
    }
}

pub(super) struct Worker<'a, E> {
    pub(super) evaluator: &'a E,
    pub(super) table: &'a mut Table,
    pub(super) options: DiceOptions,
    pub(super) prunes: bool,
    pub(super) budget: Budget<'a>,
    pub(super) stats: Stats,
}

impl<E> Worker<'_, E> {
    /// Makes a move and values it, with `depth` plies to search after it. A value outside the
    /// window is only a bound, and once the budget is spent it means nothing.
    pub(super) fn try_move<G: DiceGame>(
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
        if let Some(result) = next.outcome() {
            return result;
        }
        let key = Table::key(next.key(), depth);
        self.stats.table_probes += 1;
        if let Some(chances) = self.table.probe(key) {
            self.stats.table_hits += 1;
            return chances;
        }
        let chances = if depth == 0 {
            self.evaluator.evaluate(&next)
        } else {
            self.mean(&next, depth, window)
        };
        if !self.budget.spent && (depth == 0 || window.contains(chances)) {
            self.table.store(key, chances);
        }
        chances
    }

    fn mean<G: DiceGame>(&mut self, game: &G, depth: u32, window: Window) -> Chances
    where
        E: DiceEvaluator<G>,
    {
        let mut rolls: SmallVec<[(G::Roll, u32); 24]> = SmallVec::new();
        game.rolls(|roll, weight| rolls.extend((weight > 0).then_some((roll, weight))));
        let total: u64 = rolls.iter().map(|&(_, weight)| u64::from(weight)).sum();
        if total == 0 {
            return self.evaluator.evaluate(game);
        }
        let (mut sum, mut unseen) = ([0.0; Chances::MAX_SIDES], total);
        for (roll, weight) in rolls {
            unseen -= u64::from(weight);
            let (share, rest) = (weight as f32 / total as f32, unseen as f32 / total as f32);
            // Outside this window, the roll puts the mean outside ours whatever the other rolls
            // bring.
            let needed = Window {
                low: (window.low - sum[0] - rest) / share,
                high: (window.high - sum[0]) / share,
            };
            let best = self.best_answer(game, roll, depth, needed);
            if self.budget.spent {
                break;
            }
            if !needed.contains(best) {
                let bound = if best.of(0) <= needed.low {
                    window.low
                } else {
                    window.high
                };
                return Chances([bound, 1.0 - bound, 0.0, 0.0]);
            }
            sum = core::array::from_fn(|side| sum[side] + share * best.0[side]);
        }
        Chances(sum.map(|chance| chance.min(1.0)))
    }

    fn best_answer<G: DiceGame>(
        &mut self,
        game: &G,
        roll: G::Roll,
        depth: u32,
        mut window: Window,
    ) -> Chances
    where
        E: DiceEvaluator<G>,
    {
        let side = game.turn();
        let mut moves: SmallVec<[(G::Move, f32); 8]> = SmallVec::new();
        game.moves(roll, |mv| moves.push((mv, 0.0)));
        if let Some(margin) = self
            .options
            .move_filter
            .filter(|_| depth > 1 && moves.len() > 1)
        {
            moves.iter_mut().for_each(|(mv, guess)| {
                *guess = self.try_move(game, roll, *mv, 0, Window::ALL).of(side)
            });
            let top = moves.iter().fold(0.0, |top, &(_, guess)| guess.max(top));
            moves.retain(|(_, guess)| *guess >= top - margin);
        }
        let mut best: Option<Chances> = None;
        for (mv, _) in moves {
            let chances = self.try_move(game, roll, mv, depth - 1, window);
            if best.is_none_or(|best| self.prefers(side, chances, best)) {
                best = Some(chances);
                if self.prunes {
                    window = window.improved(side, chances);
                    if window.low >= window.high {
                        break;
                    }
                }
            }
        }
        best.unwrap_or_else(|| self.evaluator.evaluate(game))
    }

    /// With pruning both sides judge by side 0's chance, so that rounding cannot make a bound look
    /// like a gain.
    fn prefers(&self, side: usize, one: Chances, other: Chances) -> bool {
        if self.prunes && side != 0 {
            one.of(0) < other.of(0)
        } else {
            one.of(side) > other.of(side)
        }
    }
}
