//! Counts a running search's nodes and holds it to its limits.
//!
//! Reading the clock costs as much as a node, so the limits are polled only every so many nodes.

use crate::Limits;
use core::time::Duration;

/// The most nodes between two polls.
const MAX_POLL_INTERVAL: u64 = 2048;
/// The most where there is a stop handle but no clock to adapt the interval by. Reading the handle
/// costs next to nothing.
const MAX_POLL_INTERVAL_WITHOUT_CLOCK: u64 = 32;
/// The interval adapts so that polls are about this far apart, however slow the game's code is.
const TIME_BETWEEN_POLLS: Duration = Duration::from_micros(100);

pub(crate) struct Budget<'a> {
    limits: &'a Limits,
    nodes: u64,
    is_spent: bool,
    /// The count of nodes at which the limits are next polled.
    next_poll: u64,
    poll_interval: u64,
    /// What the clock showed when the search began.
    started: Duration,
    /// The time from then to the last poll.
    last_poll: Duration,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Self {
        let mut budget = Self {
            limits,
            nodes: 0,
            is_spent: false,
            next_poll: 0,
            poll_interval: 1,
            started: Duration::ZERO,
            last_poll: Duration::ZERO,
        };
        if limits.time.is_some() {
            budget.started = budget.now();
        }
        budget
    }

    /// The nodes counted so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether a limit has refused a node. From then on, every node is refused.
    #[inline(always)]
    pub(crate) fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// Counts a node, if there is room for one.
    #[inline(always)]
    pub(crate) fn take_node(&mut self) -> bool {
        if self.nodes >= self.next_poll && !self.poll() {
            return false;
        }
        self.nodes += 1;
        true
    }

    /// Checks every limit, and returns whether the search may go on.
    #[cold]
    fn poll(&mut self) -> bool {
        let max_nodes = self.limits.nodes.unwrap_or(u64::MAX);
        if self.nodes >= max_nodes || self.limits.is_stopped() {
            self.is_spent = true;
        }

        let mut interval = 2 * self.poll_interval;
        if let Some(time) = self.limits.time {
            let elapsed = self.elapsed();
            if elapsed >= time {
                self.is_spent = true;
            }
            if elapsed.saturating_sub(self.last_poll) >= TIME_BETWEEN_POLLS {
                interval = self.poll_interval / 2;
            }
            self.last_poll = elapsed;
        } else if self.limits.stop.is_some() {
            interval = interval.min(MAX_POLL_INTERVAL_WITHOUT_CLOCK);
        }
        self.poll_interval = interval.clamp(1, MAX_POLL_INTERVAL);

        if self.is_spent {
            self.next_poll = 0;
            return false;
        }
        self.next_poll = (self.nodes + self.poll_interval).min(max_nodes);
        true
    }

    /// Whether a game clock allows another depth. A best move that has just changed is not to be
    /// trusted yet, and earns twice the time.
    pub(crate) fn allows_next_depth(&self, best_move_changed: bool) -> bool {
        let Some(soft_limit) = self.limits.soft_time else {
            return true;
        };
        let factor = if best_move_changed { 2 } else { 1 };
        self.elapsed() < soft_limit.saturating_mul(factor)
    }

    fn elapsed(&self) -> Duration {
        self.now().saturating_sub(self.started)
    }

    /// With no clock at all, each node is taken to last a microsecond.
    fn now(&self) -> Duration {
        match &self.limits.clock {
            Some(clock) => clock.now(),
            None => system_time().unwrap_or(Duration::from_micros(self.nodes)),
        }
    }
}

#[cfg(feature = "std")]
fn system_time() -> Option<Duration> {
    use std::sync::LazyLock;
    use web_time::Instant;

    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    Some(EPOCH.elapsed())
}

#[cfg(not(feature = "std"))]
fn system_time() -> Option<Duration> {
    None
}
