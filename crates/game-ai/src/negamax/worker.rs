//! One thread's state, and the step from a position to the next.

use super::game::{outcome_of, side_to_move};
use super::ordering::MAX_PLY;
use super::ordering::MoveOrdering;
use super::score::{DRAW, WIN, Window};
use super::table::Table;
use super::{Evaluator, Game, Options, Outcome, Query, Score};
use crate::budget::Budget;
use crate::claims::{Claim, Claims};
use crate::memory::mix;
use crate::repetition::Repetitions;
use crate::{Limits, Stats};
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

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

// Which positions a thread [claims](crate::claims). The first move of a position is never put off,
// because all threads need its value to go on.

/// A shallower search is over too soon to be worth a write to shared memory.
const MIN_CLAIM_DEPTH: i32 = 3;

impl<'a, G: Game, E: Evaluator<G>> Worker<'a, G, E> {
    /// Claims a position that is about to be searched, if that could help another thread.
    #[inline(always)]
    pub(super) fn claim(&self, game: &G, depth: i32) -> Option<Claim<'a>> {
        let claims = self.claims.filter(|_| depth >= MIN_CLAIM_DEPTH)?;
        Some(claims.claim(self.claim_key(game)))
    }

    /// Whether another thread is searching the position after a move. `depth` includes the move.
    #[inline(always)]
    pub(super) fn is_claimed(&self, game: &G, mv: G::Move, depth: i32) -> bool {
        let Some(claims) = self.claims.filter(|_| depth > MIN_CLAIM_DEPTH) else {
            return false;
        };
        claims.is_claimed(self.claim_key(&game.play(mv)))
    }

    #[inline(never)]
    fn claim_key(&self, game: &G) -> u64 {
        mix(self.evaluator.table_key(game))
    }
}

// The evaluation cache.
//
// Each depth of iterative deepening meets the positions of the last, and different orders of moves
// meet at the horizon, where the transposition table is not used. This is far smaller than that
// table, so that it stays in the processor's cache.

const SLOTS: usize = 1 << 15;
const VALUE_MASK: u64 = u16::MAX as u64;

/// The evaluations that one thread has made last.
///
/// A slot is the mixed key, with the value in place of the low bits that chose the slot.
///
/// ```text
///  63                     16 15       0
/// +-------------------------+----------+
/// |  the key's other bits   |  value   |
/// +-------------------------+----------+
/// ```
pub(super) struct EvaluationCache(Box<[u64]>);

impl EvaluationCache {
    pub(super) fn new() -> Self {
        Self(vec![0; SLOTS].into())
    }

    /// The value that is kept for `key`, or else that from `evaluate`, which must fit 16 bits.
    #[inline(always)]
    pub(super) fn get_or_insert(&mut self, key: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let key = mix(key);
        let slot = &mut self.0[key as usize % SLOTS];
        if (*slot ^ key) & !VALUE_MASK != 0 {
            *slot = (key & !VALUE_MASK) | u64::from(evaluate() as u16);
        }
        i32::from(*slot as i16)
    }
}
