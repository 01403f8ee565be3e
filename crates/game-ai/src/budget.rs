//! Counts a running search's nodes and holds it to its limits.

use crate::Limits;
use core::time::Duration;

/// The most nodes between two looks at the clock and the stop handle.
const LONGEST_STRIDE: u64 = 2048;
/// With no clock to adapt the stride by, the stop handle is read this often. That costs next to
/// nothing.
const STOP_STRIDE: u64 = 32;
/// The stride adapts so that looks are about this far apart, however slow the game's evaluation is.
const LOOK_EVERY: Duration = Duration::from_micros(100);

pub(crate) struct Budget<'a> {
    limits: &'a Limits,
    pub(crate) nodes: u64,
    pub(crate) spent: bool,
    next_look: u64,
    stride: u64,
    started: Duration,
    last_look: Duration,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Self {
        let zero = Duration::ZERO;
        let mut budget = Self {
            limits,
            nodes: 0,
            spent: false,
            next_look: 0,
            stride: 1,
            started: zero,
            last_look: zero,
        };
        if limits.time.is_some() {
            budget.started = budget.elapsed();
        }
        budget
    }

    /// Counts a node, if there is room for one.
    #[inline(always)]
    pub(crate) fn take_node(&mut self) -> bool {
        if self.nodes >= self.next_look && !self.look() {
            return false;
        }
        self.nodes += 1;
        true
    }

    #[cold]
    fn look(&mut self) -> bool {
        let most = self.limits.nodes.unwrap_or(u64::MAX);
        self.spent |= self.nodes >= most
            || self
                .limits
                .stop
                .as_ref()
                .is_some_and(|stop| stop.is_stopped());
        let mut quick = true;
        if let Some(time) = self.limits.time {
            let elapsed = self.elapsed();
            self.spent |= elapsed >= time;
            quick = elapsed.saturating_sub(self.last_look) < LOOK_EVERY;
            self.last_look = elapsed;
        }
        let only_stop = self.limits.time.is_none() && self.limits.stop.is_some();
        let longest = if only_stop {
            STOP_STRIDE
        } else {
            LONGEST_STRIDE
        };
        self.stride = if quick {
            self.stride * 2
        } else {
            self.stride / 2
        }
        .clamp(1, longest);
        self.next_look = if self.spent {
            0
        } else {
            (self.nodes + self.stride).min(most)
        };
        !self.spent
    }

    /// Whether a game clock allows another depth. An `unsettled` best move earns more time.
    pub(crate) fn allows_next_depth(&self, unsettled: bool) -> bool {
        self.limits.target.is_none_or(|target| {
            self.elapsed() < target.saturating_mul(if unsettled { 2 } else { 1 })
        })
    }

    fn elapsed(&self) -> Duration {
        let now = self
            .limits
            .clock
            .as_ref()
            .map(|clock| clock.0())
            .or_else(system_time);
        now.unwrap_or(Duration::from_micros(self.nodes))
            .saturating_sub(self.started)
    }
}

#[cfg(feature = "std")]
fn system_time() -> Option<Duration> {
    static EPOCH: std::sync::LazyLock<web_time::Instant> =
        std::sync::LazyLock::new(web_time::Instant::now);
    Some(EPOCH.elapsed())
}

#[cfg(not(feature = "std"))]
fn system_time() -> Option<Duration> {
    None
}
