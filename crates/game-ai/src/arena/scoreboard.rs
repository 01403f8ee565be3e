//! Hands out a match's rounds to its threads, and passes them on in order.

use alloc::collections::BTreeMap;
use core::ops::{ControlFlow, Range};

/// Passes rounds on in the order of their seeds, whichever finishes first. So a sequential test
/// stops at the same round on any number of threads, and a match that ends early has no gaps.
pub(super) struct Scoreboard<R, F> {
    unplayed: Range<u64>,
    /// Finished rounds that wait for an earlier one, by number.
    ahead: BTreeMap<u64, R>,
    /// The number of the round to pass on next, or `None` once the listener has had enough.
    due: Option<u64>,
    listener: F,
}

impl<R, F: FnMut(R) -> ControlFlow<()>> Scoreboard<R, F> {
    pub(super) fn new(rounds: u64, listener: F) -> Self {
        Self {
            unplayed: 0..rounds,
            ahead: BTreeMap::new(),
            due: Some(0),
            listener,
        }
    }

    pub(super) fn next_round(&mut self) -> Option<u64> {
        self.unplayed.next()
    }

    /// Takes a finished round, and says whether more are wanted.
    pub(super) fn finish(&mut self, number: u64, round: R) -> ControlFlow<()> {
        self.ahead.insert(number, round);
        while let Some(due) = self.due.take() {
            let Some(round) = self.ahead.remove(&due) else {
                self.due = Some(due);
                return ControlFlow::Continue(());
            };
            (self.listener)(round)?;
            self.due = Some(due + 1);
        }
        ControlFlow::Break(())
    }
}
