//! A search through dice on several threads.
//!
//! All search the same depths of the same position. They divide the rolls of each position among
//! them through [claims](crate::claims), and learn each other's results from the table.

use super::expectimax::{Root, Worker};
use super::{Chances, DiceEvaluator, DiceGame};
use crate::claims::Claims;
use crate::sync::AtomicU64;
use crate::threads::run_with_helpers;
use crate::{Report, StopHandle};

impl<E> Worker<'_, E> {
    /// As [`deepen`](Self::deepen), on several threads. The helpers only fill the table,
    /// and stop when the calling thread does.
    pub(super) fn deepen_in_parallel<G: DiceGame>(
        self,
        root: &Root<'_, G>,
        max_depth: u32,
        on_depth: impl FnMut(&Report<G::Move, Chances>),
    ) -> Report<G::Move, Chances>
    where
        E: DiceEvaluator<G>,
    {
        let claims = Claims::new();
        let all_nodes = AtomicU64::new(0);
        let stop = StopHandle::new();

        let mut main_worker = self;
        main_worker.claims = Some(&claims);
        main_worker.budget.count_with(&all_nodes);
        let fresh = main_worker.clone();

        let helper = || {
            let mut worker = fresh.clone();
            worker.budget = fresh.budget.until(&stop);
            let report = worker.deepen(root, max_depth, |_| {});
            worker.budget.share_nodes();
            report.stats
        };
        let helpers = (1..fresh.options.threads)
            .take_while(|_| fresh.budget.has_time_left())
            .map(|_| helper);
        let main = || {
            let report = main_worker.deepen(root, max_depth, on_depth);
            stop.stop();
            report
        };
        let (mut report, helper_stats) = run_with_helpers(main, helpers, &stop);

        report.stats = main_worker.stats();
        for stats in helper_stats {
            report.stats.table_probes += stats.table_probes;
            report.stats.table_hits += stats.table_hits;
        }
        report
    }
}
