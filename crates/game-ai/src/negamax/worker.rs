//! One thread's state, and the step from a position to the next.

use super::ordering::Ordering;
use super::score::WIN;
use super::table::Table;
use super::{Evaluator, Game, Options, Outcome, Query};
use crate::budget::Budget;
use crate::{Limits, Stats};
use alloc::vec::Vec;

/// Twice the deepest search and more: the rest is room for what lies past the horizon.
pub(super) const MAX_PLY: usize = 256;

/// The values that still matter. At or below `alpha` the mover has better; at or above `beta` the
/// opponent does.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// Asks only whether a value is above `alpha`.
    #[inline]
    pub(super) const fn above(alpha: i32) -> Self {
        Self {
            alpha,
            beta: alpha + 1,
        }
    }
}

pub(super) struct Worker<'a, G: Game, E> {
    pub(super) evaluator: &'a E,
    pub(super) table: &'a Table,
    pub(super) options: Options,
    pub(super) budget: Budget<'a>,
    pub(super) stats: Stats,
    pub(super) ordering: Ordering<G::Move>,
    /// The best line found from each ply, last move first.
    pub(super) lines: Vec<Vec<G::Move>>,
    /// Goes up whenever a value depends on the count towards the move-limit draw.
    pub(super) limit_sightings: u64,
    /// Where repetition draws: the keys of the game so far, then those of the path.
    path: Vec<u64>,
    /// The place of the root in `path`.
    root: usize,
    pub(super) repetitions_to_draw: Option<u32>,
    /// With repetition a value depends on the path, which no key covers, so exact mode takes only
    /// moves from the table.
    pub(super) trusts_table: bool,
    /// Whether anything is to be done at the horizon besides evaluating.
    looks_past_horizon: bool,
    /// Whether the last ply needs nothing that [`frontier`](Self::frontier) leaves out.
    has_plain_frontier: bool,
}

impl<'a, G: Game, E: Evaluator<G>> Worker<'a, G, E> {
    pub(super) fn new(
        evaluator: &'a E,
        table: &'a Table,
        options: Options,
        query: &Query<'_, G>,
        limits: &'a Limits,
    ) -> Self {
        let repetitions_to_draw = query.game.repetitions_to_draw();
        let looks_past_horizon = options.quiescence || options.extensions;
        let history = if repetitions_to_draw.is_some() {
            query.history
        } else {
            &[]
        };
        Self {
            evaluator,
            table,
            options,
            budget: Budget::new(limits),
            stats: Stats::default(),
            ordering: Ordering::new(),
            lines: alloc::vec![Vec::new(); MAX_PLY + 1],
            limit_sightings: 0,
            path: history.iter().chain([query.game]).map(G::key).collect(),
            root: history.len(),
            repetitions_to_draw,
            trusts_table: repetitions_to_draw.is_none() || !options.is_exact(),
            looks_past_horizon,
            has_plain_frontier: options.ordering
                && !options.has_margins()
                && !looks_past_horizon
                && repetitions_to_draw.is_none(),
        }
    }

    /// Makes a move at `ply` and returns its value for the mover, with `depth` plies to search
    /// after it. `PV` says whether the window is wider than one, so that the line is wanted. Once
    /// the budget is spent the value means nothing.
    #[inline(always)]
    pub(super) fn try_move<const PV: bool>(
        &mut self,
        game: &G,
        mv: G::Move,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        if !self.budget.take_node() {
            return 0;
        }
        let next = game.play(mv);
        let (sign, window) = if next.turn() == game.turn() {
            (1, window)
        } else {
            (
                -1,
                Window {
                    alpha: -window.beta,
                    beta: -window.alpha,
                },
            )
        };
        sign * self.value::<PV>(&next, depth, ply + 1, window)
    }

    #[inline(always)]
    fn value<const PV: bool>(&mut self, game: &G, depth: i32, ply: usize, window: Window) -> i32 {
        if PV {
            self.lines[ply].clear();
        }
        if let Some(value) = self.result(game, ply) {
            value
        } else if self.repetitions_to_draw.is_some() && self.is_repetition(game.key(), ply) {
            0
        } else if !PV && depth == 1 && self.has_plain_frontier {
            self.frontier(game, ply, window.beta)
        } else if depth > 0 {
            self.node::<PV>(game, depth, ply, window)
        } else if self.looks_past_horizon {
            self.horizon(game, depth, ply, window)
        } else {
            self.evaluate(game)
        }
    }

    /// The value of a finished game for the side to move.
    #[inline(always)]
    pub(super) fn result(&mut self, game: &G, ply: usize) -> Option<i32> {
        Some(match game.outcome()? {
            Outcome::Winner(side) => (WIN - ply as i32) * if side == game.turn() { 1 } else { -1 },
            Outcome::Draw => {
                self.limit_sightings += u64::from(game.plies_until_draw() == Some(0));
                0
            }
        })
    }

    #[inline(always)]
    pub(super) fn evaluate(&self, game: &G) -> i32 {
        super::Score::estimate(self.evaluator.evaluate(game)).0
    }

    /// Adds a position to the path, and says whether it draws by repetition.
    #[inline(never)]
    fn is_repetition(&mut self, key: u64, ply: usize) -> bool {
        self.path.truncate(self.root + ply);
        self.path.push(key);
        let occurrences = |keys: &[u64]| keys.iter().filter(|&&other| other == key).count() as u32;
        // What can be repeated once within the search can be repeated again, so a selective search
        // stops there.
        let cycles = !self.options.is_exact() && occurrences(&self.path[self.root + 1..]) > 1;
        cycles
            || self
                .repetitions_to_draw
                .is_some_and(|needed| occurrences(&self.path) >= needed)
    }

    pub(super) fn stats(&self) -> Stats {
        Stats {
            nodes: self.budget.nodes,
            ..self.stats
        }
    }
}
