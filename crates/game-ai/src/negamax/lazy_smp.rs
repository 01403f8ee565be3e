//! Lazy SMP: a search on several threads.
//!
//! All search the same position, and share nothing but the transposition table. They drift apart,
//! so each finds part of its work already done by the others.

use super::{Evaluator, Game, Query, Score, Searcher};
use crate::sync::AtomicU64;
use crate::threads::run_with_helpers;
use crate::{Limits, Report, StopHandle};
use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

impl<E> Searcher<E> {
    /// The calling thread keeps to the limits, and the helpers stop when it does. The deepest
    /// result counts.
    pub(super) fn lazy_smp<G: Game>(
        &self,
        query: &Query<'_, G>,
        limits: &Limits,
        depths: &[u32],
        mut on_depth: impl FnMut(&Report<G::Move, Score>),
    ) -> Report<G::Move, Score>
    where
        E: Evaluator<G>,
    {
        // The main worker comes first, so that starting the helpers counts against its time.
        let all_nodes = &AtomicU64::new(0);
        let mut main_worker = self.worker(query, limits);
        main_worker.budget.count_with(all_nodes);

        let stop = StopHandle::new();
        let helper_limits = &Limits::default().with_stop(stop.clone());
        let helpers = (1..self.options().threads).map(|number| {
            move || {
                let mut worker = self.worker(query, helper_limits);
                worker.budget.count_with(all_nodes);
                let report = worker.deepen(query, &helper_depths(depths, number), |_| {});
                worker.budget.share_nodes();
                report
            }
        });
        let main = || {
            let report = main_worker.deepen(query, depths, &mut on_depth);
            stop.stop();
            report
        };
        let (mut report, helper_reports) = run_with_helpers(main, helpers, &stop);

        main_worker.budget.share_nodes();
        report.stats.nodes = all_nodes.load(Relaxed);
        report.stats.time = main_worker.budget.time();

        let announced_depth = report.depth;
        for found in helper_reports {
            report.stats.table_probes += found.stats.table_probes;
            report.stats.table_hits += found.stats.table_hits;
            if found.depth > report.depth {
                report.depth = found.depth;
                report.lines = found.lines;
            }
        }
        if report.depth > announced_depth {
            on_depth(&report);
        }
        report
    }
}

/// Each helper skips every second, third or fourth depth, from a start of its own. So the helpers
/// run ahead of the main thread rather than in step with it.
fn helper_depths(depths: &[u32], helper: usize) -> Vec<u32> {
    let period = 2 + helper % 3;
    let mut kept = Vec::new();
    for (index, &depth) in depths.iter().enumerate() {
        if !(index + helper + 1).is_multiple_of(period) {
            kept.push(depth);
        }
    }
    kept
}
