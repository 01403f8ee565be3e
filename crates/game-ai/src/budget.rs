//! Counts a running search's nodes and holds it to its limits.
//!
//! Reading the clock costs as much as a node, so the limits are polled only every so many nodes.

use crate::sync::AtomicU64;
use crate::{Limits, StopHandle};
use core::sync::atomic::Ordering::Relaxed;
use core::time::Duration;

/// The most nodes between two polls.
const MAX_POLL_INTERVAL: u64 = 2048;
/// The most where there is a stop handle but no clock to adapt the interval by. Reading the handle
/// costs next to nothing.
const MAX_POLL_INTERVAL_WITHOUT_CLOCK: u64 = 32;
/// The interval adapts so that polls are about this far apart, however slow the game's code is.
const TIME_BETWEEN_POLLS: Duration = Duration::from_micros(100);
/// A thread adds its nodes to the count of all threads in batches of at least this many, so that
/// threads seldom write to it.
const SHARING_BATCH: u64 = 1024;

/// Holds a search of your own to its [`Limits`]: the nodes, the time and the stop handle. The depth
/// is for the search itself to keep to.
///
/// ```
/// use game_ai::{Budget, Limits};
///
/// let limits = Limits::nodes(100);
/// let mut budget = Budget::new(&limits);
///
/// let mut steps = 0;
/// while budget.spend(30) {
///     steps += 1;
/// }
/// assert_eq!(steps, 3);
/// ```
#[doc(alias("deadline", "time manager"))]
#[derive(Clone, Debug)]
pub struct Budget<'a> {
    limits: &'a Limits,
    /// Ends a helper's search, besides the limits.
    dismissal: Option<&'a StopHandle>,
    /// This thread's nodes.
    nodes: u64,
    /// The nodes of all threads, if there are several.
    all_nodes: Option<&'a AtomicU64>,
    /// How many of this thread's nodes are in that count.
    shared_nodes: u64,
    is_spent: bool,
    /// This thread's count of nodes at which the limits are next polled.
    next_poll: u64,
    poll_interval: u64,
    /// What the clock showed when the search began.
    started: Duration,
    /// The time from then to the last poll.
    last_poll: Duration,
}

impl<'a> Budget<'a> {
    /// Starts the clock.
    pub fn new(limits: &'a Limits) -> Self {
        Self {
            limits,
            dismissal: None,
            nodes: 0,
            all_nodes: None,
            shared_nodes: 0,
            is_spent: false,
            next_poll: 0,
            poll_interval: 1,
            started: limits.now().unwrap_or_default(),
            last_poll: Duration::ZERO,
        }
    }

    /// A budget for another thread, whose time has run since this one began.
    #[cfg(feature = "std")]
    pub(crate) fn with_limits(&self, limits: &'a Limits) -> Self {
        Self {
            limits,
            ..self.clone()
        }
    }

    /// A budget for a helper, which is also spent once `dismissal` is stopped.
    #[cfg(feature = "std")]
    pub(crate) fn until(&self, dismissal: &'a StopHandle) -> Self {
        Self {
            dismissal: Some(dismissal),
            ..self.clone()
        }
    }

    /// Whether the search has neither been stopped nor run out of time.
    #[cfg(feature = "std")]
    pub(crate) fn has_time_left(&self) -> bool {
        !self.is_stopped()
            && self
                .limits
                .time_limit()
                .is_none_or(|time| self.elapsed() < time)
    }

    /// Makes this one of several budgets that count their nodes together.
    #[cfg(feature = "std")]
    pub(crate) fn count_with(&mut self, all_nodes: &'a AtomicU64) {
        self.all_nodes = Some(all_nodes);
    }

    /// Brings the count of all threads up to date with this one's nodes.
    pub(crate) fn share_nodes(&mut self) {
        if let Some(all_nodes) = self.all_nodes {
            all_nodes.fetch_add(self.nodes - self.shared_nodes, Relaxed);
            self.shared_nodes = self.nodes;
        }
    }

    /// The nodes so far.
    pub fn nodes(&self) -> u64 {
        // This thread's, and those that the others have shared.
        let shared = self.all_nodes.map_or(0, |all| all.load(Relaxed));
        shared + self.nodes - self.shared_nodes
    }

    /// The time so far, or zero if there is no clock.
    pub fn time(&self) -> Duration {
        let now = self.limits.now().unwrap_or_default();
        now.saturating_sub(self.started)
    }

    /// Whether a limit has refused a node. From then on, every node is refused.
    #[inline(always)]
    pub(crate) fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// Counts so many nodes, and says whether the search may go on. It reads the clock each time,
    /// so call it for steps of a microsecond or more.
    pub fn spend(&mut self, nodes: u64) -> bool {
        self.nodes = self.nodes.saturating_add(nodes);
        self.poll()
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
        if self.nodes - self.shared_nodes >= SHARING_BATCH {
            self.share_nodes();
        }
        let max_nodes = self.limits.nodes.unwrap_or(u64::MAX);
        let nodes_left = max_nodes.saturating_sub(self.nodes());
        if nodes_left == 0 || self.is_stopped() {
            self.is_spent = true;
        }

        let mut interval = 2 * self.poll_interval;
        if let Some(time) = self.limits.time_limit() {
            let elapsed = self.elapsed();
            if elapsed >= time {
                self.is_spent = true;
            }
            if elapsed.saturating_sub(self.last_poll) >= TIME_BETWEEN_POLLS {
                interval = self.poll_interval / 2;
            }
            self.last_poll = elapsed;
        } else if self.limits.stop.is_some() || self.dismissal.is_some() {
            interval = interval.min(MAX_POLL_INTERVAL_WITHOUT_CLOCK);
        }
        self.poll_interval = interval.clamp(1, MAX_POLL_INTERVAL);

        if self.is_spent {
            self.next_poll = 0;
            return false;
        }
        self.next_poll = self.nodes + self.poll_interval.min(nodes_left);
        true
    }

    fn is_stopped(&self) -> bool {
        self.limits.is_stopped() || self.dismissal.is_some_and(StopHandle::is_stopped)
    }

    /// Whether a game clock allows another depth. A best move that has just changed is not to be
    /// trusted yet, and earns twice the time.
    pub fn allows_next_depth(&self, best_move_changed: bool) -> bool {
        let Some(clock) = self.limits.game_clock() else {
            return true;
        };
        let factor = if best_move_changed { 2 } else { 1 };
        self.elapsed() < clock.soft_limit().saturating_mul(factor)
    }

    /// Whether a search that can stop at any moment has had its share of a game clock.
    pub(crate) fn has_used_its_share(&self) -> bool {
        // The soft limit is half the share.
        !self.allows_next_depth(true)
    }

    /// The time that counts against the limits. With no clock, each node lasts a microsecond.
    fn elapsed(&self) -> Duration {
        match self.limits.now() {
            Some(now) => now.saturating_sub(self.started),
            None => Duration::from_micros(self.nodes),
        }
    }
}
