//! One thread's state, and the step from a position to the next.

use super::evaluations::EvaluationCache;
use super::game::{outcome_of, side_to_move};
use super::ordering::MoveOrdering;
use super::score::{DRAW, WIN};
use super::table::Table;
use super::window::Window;
use super::{Evaluator, Game, Options, Outcome, Query, Score};
use crate::budget::Budget;
use crate::claims::Claims;
use crate::repetition::Repetitions;
use crate::{Limits, Stats};
use alloc::vec;
use alloc::vec::Vec;

/// Room for the deepest search and the quiescence search beyond it.
pub(super) const MAX_PLY: usize = 256;

/// All that one thread needs for one search.
pub(super) struct Worker<'a, G: Game, E> {
    pub(super) evaluator: &'a E,
    pub(super) table: &'a Table,
    evaluations: Option<EvaluationCache>,
    /// What the other threads are searching, if there are any.
    pub(super) claims: Option<&'a Claims>,
    pub(super) options: Options,
    pub(super) budget: Budget<'a>,
    pub(super) stats: Stats,
    pub(super) ordering: MoveOrdering<G::Move>,
    /// The triangular PV table: the principal variation from each ply, with its last move first.
    variations: Vec<Vec<G::Move>>,
    /// Goes up whenever a value depends on the count towards the move-limit draw.
    pub(super) move_limit_hits: u64,
    repetitions: Option<Repetitions>,
    /// Whether the table's values may be used, and not only its moves. With repetition, a value
    /// depends on the path, which no key covers (the graph history interaction problem).
    pub(super) trusts_table: bool,
    /// Whether the last ply needs nothing that [`frontier`](Self::frontier) leaves out.
    uses_frontier: bool,
}

impl<'a, G: Game, E: Evaluator<G>> Worker<'a, G, E> {
    pub(super) fn new(
        evaluator: &'a E,
        table: &'a Table,
        options: Options,
        query: &Query<'_, G>,
        limits: &'a Limits,
    ) -> Self {
        let repetitions = Repetitions::new(query, !options.is_exact());
        let uses_cache = options.evaluation_cache && !table.is_empty();
        let uses_frontier = options.ordering
            && !options.has_margins()
            && !options.quiescence
            && repetitions.is_none();
        Self {
            evaluator,
            table,
            evaluations: uses_cache.then(EvaluationCache::new),
            claims: None,
            options,
            budget: Budget::new(limits),
            stats: Stats::default(),
            ordering: MoveOrdering::new(),
            variations: vec![Vec::new(); MAX_PLY + 1],
            move_limit_hits: 0,
            trusts_table: repetitions.is_none() || !options.is_exact(),
            repetitions,
            uses_frontier,
        }
    }

    /// Makes a move at `ply` and returns its value for the mover, with `depth` plies to search
    /// after it. Once the budget is spent, the value means nothing.
    ///
    /// `PV` says whether the move leads to a PV node: one whose exact value and line are wanted.
    #[inline(always)]
    pub(super) fn search_move<const PV: bool>(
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

        // Negamax: what is good for one side is as bad for the other, so values and windows change
        // sign whenever the turn passes. There is one call, because all of it is inlined.
        let turn_passes = side_to_move(&next) != side_to_move(game);
        let sign = if turn_passes { -1 } else { 1 };
        let window = if turn_passes {
            window.negated()
        } else {
            window
        };
        sign * self.search_position::<PV>(&next, depth, ply + 1, window)
    }

    /// Hands a position to the search that suits its depth.
    #[inline(always)]
    fn search_position<const PV: bool>(
        &mut self,
        game: &G,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        debug_assert!(window.is_valid(), "{window:?} is empty or out of range");
        debug_assert!(ply < MAX_PLY, "ply {ply} is out of range");
        if PV {
            self.variations[ply].clear();
        }

        if let Some(value) = self.terminal_value(game, ply) {
            return value;
        }
        if let Some(repetitions) = &mut self.repetitions
            && repetitions.visit(game.key(), ply)
        {
            return DRAW;
        }

        if !PV && depth == 1 && self.uses_frontier {
            self.frontier(game, ply, window.beta)
        } else if depth > 0 {
            self.node::<PV>(game, depth, ply, window)
        } else if self.options.quiescence {
            self.quiescence(game, depth, ply, window)
        } else {
            self.evaluate(game)
        }
    }

    /// The value of a finished game, or `None` while it goes on.
    #[inline(always)]
    pub(super) fn terminal_value(&mut self, game: &G, ply: usize) -> Option<i32> {
        match outcome_of(game)? {
            Outcome::Winner(side) => {
                let sign = if side == side_to_move(game) { 1 } else { -1 };
                Some(sign * (WIN - ply as i32))
            }
            Outcome::Draw => {
                if game.plies_until_draw() == Some(0) {
                    self.move_limit_hits += 1;
                }
                Some(DRAW)
            }
        }
    }

    /// The static evaluation, kept clear of the values of forced results.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, game: &G) -> i32 {
        let evaluator = self.evaluator;
        let afresh = || Score::estimate(evaluator.evaluate(game)).value();
        match &mut self.evaluations {
            Some(cache) => cache.get_or_insert(evaluator.table_key(game), afresh),
            None => afresh(),
        }
    }

    /// Makes the principal variation at `ply` the move just searched, and then the line after it.
    pub(super) fn update_variation(&mut self, ply: usize, mv: G::Move) {
        self.variations.swap(ply, ply + 1);
        self.variations[ply].push(mv);
    }

    /// The principal variation from the root.
    pub(super) fn principal_variation(&self) -> Vec<G::Move> {
        self.variations[0].iter().rev().copied().collect()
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
