//! What a search learns about quiet moves: the killer and history heuristics.
//!
//! Alpha-beta cuts off the most when the best move comes first. Positions in one search are much
//! alike, so a move that has caused a cut-off in one is worth trying early in the next.

use super::game::NO_MOVE;
use alloc::boxed::Box;
use alloc::vec::Vec;

/// Room for the deepest search and the quiescence search beyond it.
pub(super) const MAX_PLY: usize = 256;

/// Moves whose ids agree in their low ten bits share a history score.
const HISTORY_SLOTS: usize = 1024;
/// History scores lie between this and its negation.
pub(super) const MAX_HISTORY: i32 = 8000;
/// The most that one cut-off changes a history score.
const MAX_BONUS: i32 = MAX_HISTORY / 8;

/// The history heuristic, for one side: how well each quiet move has done wherever it was tried.
pub(super) struct History([i16; HISTORY_SLOTS]);

impl History {
    #[inline(always)]
    pub(super) fn score(&self, id: u16) -> i32 {
        self.0[usize::from(id) % HISTORY_SLOTS].into()
    }

    /// History gravity: each change also pulls the score towards zero in proportion to its size.
    /// That keeps it within [`MAX_HISTORY`], and lets old results fade.
    #[inline(always)]
    fn update(&mut self, id: u16, bonus: i32) {
        let score = &mut self.0[usize::from(id) % HISTORY_SLOTS];
        let gravity = i32::from(*score) * bonus.abs() / MAX_HISTORY;
        *score += (bonus - gravity) as i16;
    }
}

/// The first quiet moves of a position that did not cause a cut-off.
pub(super) struct FailedQuiets {
    ids: [u16; 16],
    len: usize,
}

impl FailedQuiets {
    #[inline(always)]
    pub(super) const fn new() -> Self {
        Self {
            ids: [NO_MOVE; 16],
            len: 0,
        }
    }

    /// Adds a move, unless the list is full.
    #[inline(always)]
    pub(super) fn push(&mut self, id: u16) {
        if let Some(free) = self.ids.get_mut(self.len) {
            *free = id;
            self.len += 1;
        }
    }
}

/// A move that waits to be searched. A higher score is tried sooner.
#[derive(Clone, Copy)]
pub(super) struct ScoredMove<M> {
    pub(super) score: i32,
    pub(super) mv: M,
}

/// One thread's move ordering.
pub(super) struct MoveOrdering<M> {
    /// The killer heuristic: the last two quiet moves that caused a cut-off at each ply.
    killers: Box<[[u16; 2]; MAX_PLY]>,
    pub(super) histories: Box<[History; 2]>,
    /// The move lists of the nodes on the current line, end to end, so that no node allocates.
    pub(super) stack: Vec<ScoredMove<M>>,
}

// `% MAX_PLY` and `% 2` below change no index. They are a trick to drop the bounds checks.
impl<M> MoveOrdering<M> {
    pub(super) fn new() -> Self {
        Self {
            killers: Box::new([[NO_MOVE; 2]; MAX_PLY]),
            histories: Box::new([const { History([0; HISTORY_SLOTS]) }; 2]),
            stack: Vec::new(),
        }
    }

    /// The ids of the killer moves, the newer first. An empty slot holds [`NO_MOVE`].
    #[inline]
    pub(super) fn killers(&self, ply: usize) -> [u16; 2] {
        self.killers[ply % MAX_PLY]
    }

    #[inline]
    pub(super) fn add_killer(&mut self, ply: usize, id: u16) {
        let killers = &mut self.killers[ply % MAX_PLY];
        if killers[0] != id {
            *killers = [id, killers[0]];
        }
    }

    /// Rewards a quiet move that caused a cut-off, and penalises those that were tried before it.
    /// A deeper cut-off saves more, so it counts for more.
    #[inline]
    pub(super) fn record_cut_off(
        &mut self,
        side: usize,
        ply: usize,
        depth: i32,
        id: u16,
        failed: &FailedQuiets,
    ) {
        self.add_killer(ply, id);

        let bonus = (16 * depth * depth).min(MAX_BONUS);
        let history = &mut self.histories[side % 2];
        history.update(id, bonus);
        for &id in &failed.ids[..failed.len] {
            history.update(id, -bonus);
        }
    }
}
