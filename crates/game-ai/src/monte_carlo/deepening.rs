//! Runs playouts until a limit is met, and reports on the way.
//!
//! Monte Carlo search has no plies to count, so its "depth" is how often the playouts have doubled.
//! As in iterative deepening, each depth then takes about as long as all before it.

use super::Estimate;
use super::summary::Summary;
use super::worker::Worker;
use crate::budget::Budget;
use crate::kind::Playable;
use crate::{Limits, Report, Stats, StopHandle};

/// A search stops to look around this many times while its playouts double.
const CHECKPOINTS_PER_DEPTH: u64 = 8;

/// The caller's function that hears of each finished depth.
pub(super) type OnDepth<'a, M> = &'a mut dyn FnMut(&Report<M, Estimate>);

/// The most playouts that the limits on nodes and on depth allow.
pub(super) fn max_playouts(limits: &Limits) -> u64 {
    let by_depth = 1u64.checked_shl(limits.max_depth()).unwrap_or(u64::MAX);
    by_depth.min(limits.nodes.unwrap_or(u64::MAX))
}

/// The depth that so many playouts have finished.
pub(super) fn depth_of(playouts: u64) -> u32 {
    playouts.checked_ilog2().unwrap_or(0)
}

pub(super) fn report<M: Copy + Eq>(
    summary: Summary<M>,
    budget: &Budget<'_>,
) -> Report<M, Estimate> {
    Report {
        depth: depth_of(summary.playouts),
        stats: Stats {
            nodes: summary.playouts,
            time: budget.time(),
            ..Stats::default()
        },
        lines: summary.into_lines(),
    }
}

impl<G: Playable<K>, K> Worker<'_, G, K> {
    /// Runs playouts until the budget is spent, the result is proven, or `stop` is set. It calls
    /// `at_checkpoint` at each power of two of them, and a few times between.
    pub(super) fn deepen(
        &mut self,
        budget: &mut Budget<'_>,
        stop: &StopHandle,
        mut at_checkpoint: impl FnMut(&mut Self, &Budget<'_>),
    ) {
        let mut next_checkpoint = 1;
        while !self.is_finished() && !stop.is_stopped() && budget.take_node() {
            self.run_playout();

            let playouts = budget.nodes();
            if playouts == next_checkpoint {
                let stride = (1 << depth_of(playouts)) / CHECKPOINTS_PER_DEPTH;
                next_checkpoint += stride.max(1);
                at_checkpoint(self, budget);
                if budget.has_used_its_share() {
                    break;
                }
            }
        }
    }

    /// The whole search, on this thread alone.
    pub(super) fn search_alone(
        &mut self,
        budget: &mut Budget<'_>,
        mut on_depth: Option<OnDepth<'_, G::Move>>,
    ) -> Report<G::Move, Estimate> {
        self.deepen(budget, &StopHandle::new(), |worker, budget| {
            let playouts = budget.nodes();
            if let Some(on_depth) = &mut on_depth
                && playouts.is_power_of_two()
                && playouts > 1
            {
                on_depth(&report(worker.summary(budget), budget));
            }
        });
        report(self.summary(budget), budget)
    }

    fn summary(&self, budget: &Budget<'_>) -> Summary<G::Move> {
        Summary::of(self.tree, self.root_game, budget.nodes())
    }
}
