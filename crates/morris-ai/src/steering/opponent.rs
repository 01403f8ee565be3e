//! A model of a good but fallible opponent: how likely it is to make each move.
//!
//! It plays as often by rules of thumb as by the network's judgement, so that traps are not set for
//! one kind of player alone.

use crate::knowledge::{Judge, Knowledge};
use crate::{Limits, Network, Options, SearchPosition};
use alloc::vec::Vec;
use game_ai::{Budget, Evaluator, Score, Searcher};
use morris_rules::Position;

/// By rules of thumb, it looks so many plies beyond its move. The network needs no search.
const HEURISTIC_DEPTH: u32 = 2;
/// A move that looks worse by this much is *e* times less likely.
const HEURISTIC_TEMPERATURE: f32 = 24.0;
const NETWORK_TEMPERATURE: f32 = 32.0;

/// Replies that are less likely than this are left out.
const NEGLIGIBLE: f32 = 0.01;

pub(super) struct Opponent {
    searcher: Searcher<Knowledge>,
}

impl Opponent {
    pub(super) fn new() -> Self {
        let options = Options::default()
            .with_table_bytes(0)
            .with_depth_step(u8::MAX);
        let searcher = Searcher::with_options(Knowledge::new(Judge::Heuristic), options);
        Self {
            searcher: searcher.expect("a table of no bytes is never too large"),
        }
    }

    /// The positions after its likely moves, each with its chance, or `None` if the budget is
    /// spent.
    pub(super) fn likely_replies(
        &mut self,
        position: &Position,
        budget: &mut Budget<'_>,
    ) -> Option<Vec<(Position, f32)>> {
        let mut successors = Vec::new();
        let mut heuristic_scores = Vec::new();
        let mut network_scores = Vec::new();
        for &mv in &position.legal_moves() {
            let next = position.play_unchecked(mv);
            successors.push(next);
            heuristic_scores.push(self.heuristic_score(&next, budget)?);
            network_scores.push(network_score(&next));
        }

        let by_heuristic = softmax(&heuristic_scores, HEURISTIC_TEMPERATURE);
        let by_network = softmax(&network_scores, NETWORK_TEMPERATURE);
        let chances = by_heuristic
            .into_iter()
            .zip(by_network)
            .map(|(a, b)| a.midpoint(b));

        let replies = successors.into_iter().zip(chances);
        Some(
            replies
                .filter(|&(_, chance)| chance >= NEGLIGIBLE)
                .collect(),
        )
    }

    /// For the player who has just moved, or `None` if the budget is spent.
    fn heuristic_score(&mut self, position: &Position, budget: &mut Budget<'_>) -> Option<i32> {
        if let Some(score) = final_score(position) {
            return Some(score);
        }
        let game = SearchPosition::from(*position);
        let report = self.searcher.search(&game, &Limits::depth(HEURISTIC_DEPTH));
        if !budget.spend(report.stats.nodes) {
            return None;
        }
        Some(-report.score()?.value())
    }
}

/// For the player who has just moved.
fn network_score(position: &Position) -> i32 {
    final_score(position).unwrap_or_else(|| -Network.evaluate(&(*position).into()))
}

/// For the player who has just moved, if that has ended the game. Only that player can have won.
fn final_score(position: &Position) -> Option<i32> {
    match position.outcome()?.winner() {
        Some(_) => Some(Score::MAX_ESTIMATE),
        None => Some(0),
    }
}

/// Chances that sum to 1, and grow exponentially with the score.
fn softmax(scores: &[i32], temperature: f32) -> Vec<f32> {
    let best = scores.iter().copied().max().unwrap_or_default();
    let weight = |&score: &i32| ((score - best) as f32 / temperature).exp();
    let total: f32 = scores.iter().map(weight).sum();
    scores.iter().map(|score| weight(score) / total).collect()
}
