//! The tree policy: which child a playout goes to.
//!
//! Each child scores its value plus a bonus for exploring, which grows with the parent's visits `N`
//! and shrinks with the child's own `n`. So every move is tried now and then, and the best ever
//! more often.
//!
//! | Rule | Value | Bonus, times the exploration constant |
//! |---|---|---|
//! | UCT | The share of wins | `sqrt(ln N / n)` |
//! | PUCT | The share of wins | `prior * sqrt(N) / (1 + n)` |
//! | RAVE, with either | That share, blended with the AMAF share | The same |
//!
//! A logarithm grows so slowly that a good move whose first playouts were unlucky may wait for
//! millions more. So from [`LONG_SEARCH`] visits on, a square root takes its place.

use super::node::{Node, Proof};
use crate::math::{inverse_sqrt, ln, sqrt};
use crate::rng::Random;
use core::hint::select_unpredictable;

/// In self-play at Connect Four and Hex, constants from 0.45 to 0.6 did best.
const UCT_EXPLORATION: f32 = 0.5;
/// RAVE learns about moves that it does not choose, and played the better the less it explored. A
/// little is kept, so that no move is given up for good.
const RAVE_EXPLORATION: f32 = 0.01;
/// A starting point: the best constant depends on how good the caller's priors are.
const PUCT_EXPLORATION: f32 = 1.5;

/// However many AMAF results a move has, they weigh no more than this many visits of its own. They
/// come quickly but are biased, so the real ones must win in the end.
const RAVE_EQUIVALENCE: f32 = 300.0;
/// More AMAF results would change nothing, and could not be counted in an `f32`.
const MAX_AMAF_VISITS: f32 = 1e6;

/// The visits at which a quarter of their square root overtakes their logarithm.
const LONG_SEARCH: f32 = 680.0;

/// Below the score of any move that is not proven to lose.
const PROVEN_LOSS: f32 = -1.0;

#[derive(Clone, Copy)]
pub(super) struct Policy {
    exploration: f32,
    uses_rave: bool,
    uses_priors: bool,
    /// Each side's share of a draw.
    even_share: f32,
}

impl Policy {
    pub(super) fn new(
        exploration: Option<f32>,
        uses_rave: bool,
        uses_priors: bool,
        sides: usize,
    ) -> Self {
        let usual = if uses_priors {
            PUCT_EXPLORATION
        } else if uses_rave {
            RAVE_EXPLORATION
        } else {
            UCT_EXPLORATION
        };
        Self {
            exploration: exploration.unwrap_or(usual),
            uses_rave,
            uses_priors,
            even_share: 1.0 / sides as f32,
        }
    }

    /// The number of the move with the highest score.
    #[inline]
    pub(super) fn select_move<R, M>(&self, children: &[Node<R, M>], parent_visits: u32) -> usize {
        let visits = parent_visits as f32 + 1.0;
        let growth = if self.uses_priors {
            visits
        } else if visits < LONG_SEARCH {
            ln(visits)
        } else {
            sqrt(visits) / 4.0
        };
        let scale = self.exploration * sqrt(growth);

        // Which child scores highest is a coin toss, so the loop does without branches.
        let mut best = 0;
        let mut best_score = f32::NEG_INFINITY;
        for (number, child) in children.iter().enumerate() {
            let score = child.value + scale * child.uncertainty;
            let is_better = score > best_score;
            best = select_unpredictable(is_better, number, best);
            best_score = if is_better { score } else { best_score };
        }
        best
    }

    /// Gives a new move its first-play urgency: the score that it has until it is tried.
    #[inline]
    pub(super) fn welcome<R, M>(&self, node: &mut Node<R, M>) {
        if self.uses_rave || self.uses_priors {
            // Something else tells these rules which moves to try, so they start from an even game.
            node.value = self.even_share;
            node.uncertainty = if self.uses_priors { node.prior } else { 1.0 };
            node.amaf_visits = 1.0;
            node.amaf_wins = self.even_share;
        } else {
            // UCT tries every move once before any twice.
            node.value = f32::MAX;
        }
    }

    /// Adds a playout that went through a move, and gave its side `reward`.
    #[inline]
    pub(super) fn add_visit<R, M>(&self, node: &mut Node<R, M>, reward: f32) {
        node.visits += 1;
        node.wins += f64::from(reward);
        self.revalue(node);
    }

    /// Takes back a visit that gave no reward.
    #[cfg(feature = "std")]
    pub(super) fn remove_loss<R, M>(&self, node: &mut Node<R, M>) {
        node.visits -= 1;
        self.revalue(node);
    }

    /// Works out a move's score again, after its counts have changed.
    #[inline]
    pub(super) fn revalue<R, M>(&self, node: &mut Node<R, M>) {
        if node.proof.is_some() {
            return;
        }
        if node.visits == 0 {
            // Only its AMAF results can have changed.
            node.value = blended_value(node);
            return;
        }

        let visits = node.visits as f32;
        node.uncertainty = if self.uses_priors {
            node.prior / (1.0 + visits)
        } else {
            inverse_sqrt(visits)
        };
        node.value = if self.uses_rave {
            blended_value(node)
        } else {
            node.wins as f32 / visits
        };
    }

    /// Adds a playout in which a move's side made that move at some time, and got `reward`.
    #[inline]
    pub(super) fn add_amaf_visit<R, M>(&self, node: &mut Node<R, M>, reward: f32) {
        if node.proof.is_none() && node.amaf_visits < MAX_AMAF_VISITS {
            node.amaf_visits += 1.0;
            node.amaf_wins += reward;
            node.value = blended_value(node);
        }
    }

    /// Marks a node as proven. There is nothing left to explore in it.
    pub(super) fn prove<R, M>(&self, node: &mut Node<R, M>, proof: Proof, chooser: usize) {
        node.proof = Some(proof);
        node.uncertainty = 0.0;
        node.value = match proof {
            Proof::Win { side, .. } if usize::from(side) == chooser => 1.0,
            Proof::Win { .. } => PROVEN_LOSS,
            Proof::Draw => self.even_share,
        };
    }
}

/// The mean of a move's own results and its AMAF results, with each of those scaled down so that
/// together they stay below [`RAVE_EQUIVALENCE`]. It is the minimum-MSE schedule of RAVE.
#[inline]
fn blended_value<R, M>(node: &Node<R, M>) -> f32 {
    let own_weight = 1.0 + node.amaf_visits * (1.0 / RAVE_EQUIVALENCE);
    let wins = own_weight * node.wins as f32 + node.amaf_wins;
    let visits = own_weight * node.visits as f32 + node.amaf_visits;
    wins / visits
}

/// The number of a roll, drawn by its probability.
#[inline]
pub(super) fn select_roll<R, M>(children: &[Node<R, M>], dice: &mut Random) -> usize {
    let drawn = dice.fraction();
    let mut passed = 0;
    let mut ends = 0.0;
    for child in &children[..children.len() - 1] {
        ends += child.prior;
        passed += usize::from(ends <= drawn);
    }
    passed
}
