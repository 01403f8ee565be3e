//! How a search through dice works, as opposed to how far it goes.

use crate::Options;

/// Settings of a [`DiceSearcher`](crate::DiceSearcher). The default is exact: it returns plain
/// expectimax's value, up to rounding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiceOptions {
    pub(super) table_bytes: usize,
    pub(super) threads: usize,
    pub(super) pruning: bool,
    pub(super) move_filter: Option<f32>,
}

impl Default for DiceOptions {
    fn default() -> Self {
        Self {
            table_bytes: 4 << 20,
            threads: 1,
            pruning: true,
            move_filter: None,
        }
    }
}

impl DiceOptions {
    /// Sets the size of the table: 4 MiB by default, and 0 for none.
    #[must_use]
    pub fn with_table_bytes(self, table_bytes: usize) -> Self {
        Self {
            table_bytes,
            ..self
        }
    }

    /// Sets the number of threads, from 1 to [`Options::MAX_THREADS`]. They divide the rolls among
    /// them and share the table, so more threads than cores only slow a search down. Without a
    /// table or the feature `std`, or where threads cannot be started, the search uses one.
    ///
    /// A number out of range counts as the nearest in it, which [`threads`](Self::threads) gives.
    #[doc(alias = "parallel")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: threads.clamp(1, Options::MAX_THREADS),
            ..self
        }
    }

    /// Turns Star1 pruning off or on, to show what it saves. It applies only with two sides.
    #[must_use]
    pub fn with_pruning(self, pruning: bool) -> Self {
        Self { pruning, ..self }
    }

    /// *Selective.* Forward pruning: below the root, follows only the moves whose evaluation is
    /// within `margin` of the best one's.
    ///
    /// A negative margin or NaN counts as 0, which [`move_filter`](Self::move_filter) then gives.
    #[doc(alias = "forward pruning")]
    #[must_use]
    pub fn with_move_filter(self, margin: Option<f32>) -> Self {
        Self {
            move_filter: margin.map(|margin| margin.max(0.0)),
            ..self
        }
    }

    /// The number of threads that is set.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The margin of forward pruning, if that is on.
    pub fn move_filter(&self) -> Option<f32> {
        self.move_filter
    }

    /// Whether the search returns plain expectimax's value.
    pub fn is_exact(&self) -> bool {
        self.move_filter.is_none()
    }
}
