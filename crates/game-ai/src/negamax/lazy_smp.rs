//! Lazy SMP: a search on several threads.
//!
//! All search the same position, and share nothing but the transposition table. They drift apart,
//! so each finds part of its work already done by the others.

use super::{Evaluator, Game, Query, Score, Searcher};
use crate::memory::STACK_BYTES;
use crate::{Limits, Report, StopHandle};
use alloc::vec::Vec;
use std::sync::mpsc;
use std::thread;

/// Stops the helpers when dropped, and so also if the caller's code panics on the main thread.
struct StopOnDrop(StopHandle);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl<E> Searcher<E> {
    /// The limits apply to the calling thread, and the helpers stop when it does. The deepest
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
        let mut main_worker = self.worker(query, limits);
        let stop = StopHandle::new();
        let helper_limits = &Limits::default().with_stop(stop.clone());
        let (sender, helper_reports) = mpsc::channel();

        let mut report = thread::scope(|scope| {
            let stop_helpers = StopOnDrop(stop);
            let mut helpers = Vec::new();
            for number in 1..self.options().threads {
                let depths = helper_depths(depths, number);
                let sender = sender.clone();
                let help = move || {
                    let mut worker = self.worker(query, helper_limits);
                    _ = sender.send(worker.deepen(query, &depths, |_| {}));
                };
                // If the system refuses a thread, the search does without.
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                if let Ok(helper) = builder.spawn_scoped(scope, help) {
                    helpers.push(helper);
                }
            }

            let report = main_worker.deepen(query, depths, &mut on_depth);
            drop(stop_helpers);

            // Going to sleep in `join` would take far longer than the helpers need to stop.
            while !helpers.iter().all(|helper| helper.is_finished()) {
                thread::yield_now();
            }
            report
        });

        let announced_depth = report.depth;
        for found in helper_reports.try_iter() {
            report.stats.nodes += found.stats.nodes;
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
