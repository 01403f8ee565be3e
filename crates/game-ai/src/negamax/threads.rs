//! A search on several threads. All search the same position, and help one another through the
//! table.

use super::{Evaluator, Game, Query, Score, Searcher};
use crate::{Limits, Report, StopHandle};
use alloc::vec::Vec;
use std::sync::mpsc;
use std::thread;

const STACK_BYTES: usize = 8 << 20;

/// Stops the helpers when dropped, so also if the caller's code panics in the lead.
struct Dismiss(StopHandle);

impl Drop for Dismiss {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl<E> Searcher<E> {
    /// The calling thread leads: the limits apply to it, and the helpers stop when it does. The
    /// deepest result counts.
    pub(super) fn on_threads<G: Game>(
        &self,
        query: &Query<'_, G>,
        limits: &Limits,
        depths: &[u32],
        mut on_depth: impl FnMut(&Report<G::Move, Score>),
    ) -> Report<G::Move, Score>
    where
        E: Evaluator<G>,
    {
        // The lead comes first, so that starting the helpers counts against its time.
        let mut lead = self.worker(query, limits);
        let dismiss = Dismiss(StopHandle::new());
        let until_dismissed = &Limits::default().with_stop(dismiss.0.clone());
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            let spawn = |nth: usize| {
                // Helpers skip different depths, so that they run ahead of the lead rather than in
                // step with it.
                let own = depths
                    .iter()
                    .zip(nth + 1..)
                    .filter(move |(_, turn)| turn % (2 + nth % 3) != 0);
                let own = own.map(|(&depth, _)| depth);
                let sender = sender.clone();
                let help = move || {
                    _ = sender.send(
                        self.worker(query, until_dismissed)
                            .deepen(query, own, |_| {}),
                    )
                };
                thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, help)
                    .ok()
            };
            let helpers: Vec<_> = (1..self.options().threads).filter_map(spawn).collect();
            let mut report = lead.deepen(query, depths.iter().copied(), &mut on_depth);
            drop(dismiss);
            // Going to sleep in `join` would take far longer than the helpers need to stop.
            while !helpers.iter().all(|helper| helper.is_finished()) {
                thread::yield_now();
            }
            let announced = report.depth;
            for found in results.try_iter() {
                report.stats.nodes += found.stats.nodes;
                if found.depth > report.depth {
                    (report.depth, report.lines) = (found.depth, found.lines);
                }
            }
            if report.depth > announced {
                on_depth(&report);
            }
            report
        })
    }
}
