//! A search on several threads.
//!
//! All search the same depths of the same position. They divide its moves through
//! [claims](crate::claims), and learn each other's results from the transposition table.

use super::{Evaluator, Game, Query, Score, Searcher};
use crate::budget::Budget;
use crate::claims::Claims;
use crate::sync::AtomicU64;
use crate::threads::run_with_helpers;
use crate::{Limits, Report, StopHandle};
use core::sync::atomic::Ordering::Relaxed;

impl<E> Searcher<E> {
    /// Every thread keeps to the limits by itself, because on a busy machine the calling one may
    /// not run for a while. The helpers also stop when it does. The deepest result counts.
    pub(super) fn search_in_parallel<G: Game>(
        &self,
        query: &Query<'_, G>,
        limits: &Limits,
        depths: &[u32],
        mut on_depth: impl FnMut(&Report<G::Move, Score>),
    ) -> Report<G::Move, Score>
    where
        E: Evaluator<G>,
    {
        let claims = &Claims::new();
        let all_nodes = &AtomicU64::new(0);
        let stop = StopHandle::new();

        // All threads' time runs from here, so starting the helpers counts against it.
        let mut budget = Budget::new(limits);
        budget.count_with(all_nodes);
        let new_worker = |budget| {
            let mut worker = self.worker(query, limits);
            worker.claims = Some(claims);
            worker.budget = budget;
            worker
        };
        let mut main_worker = new_worker(budget.clone());

        let helper = || {
            let mut worker = new_worker(budget.until(&stop));
            let report = worker.deepen(query, depths, |_| {});
            worker.budget.share_nodes();
            report
        };
        let helpers = (1..self.options().threads)
            .take_while(|_| budget.has_time_left())
            .map(|_| helper);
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
