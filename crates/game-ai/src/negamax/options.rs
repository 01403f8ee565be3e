//! How a search works, as opposed to how far it goes.

/// Settings of a [`Searcher`](crate::Searcher).
///
/// The default is exact mode, which returns plain minimax's value. The settings marked *selective*
/// give that up to see further in the same time. Whether one pays depends on the game, so test it
/// in a match.
///
/// ```
/// use game_ai::Options;
///
/// let options = Options::default().with_table_bytes(64 << 20);
/// assert!(options.is_exact());
/// assert!(!options.with_reductions(true).is_exact());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) table_bytes: usize,
    pub(super) threads: usize,
    pub(super) alpha_beta: bool,
    pub(super) ordering: bool,
    pub(super) evaluation_cache: bool,
    pub(super) aspiration: i32,
    pub(super) mtdf: bool,
    pub(super) depth_step: Option<u8>,
    pub(super) deeper_entries: bool,
    pub(super) reductions: bool,
    pub(super) futility: i32,
    pub(super) razoring: i32,
    pub(super) quiescence: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            table_bytes: 16 << 20,
            threads: 1,
            alpha_beta: true,
            ordering: true,
            evaluation_cache: false,
            aspiration: 0,
            mtdf: false,
            depth_step: None,
            deeper_entries: false,
            reductions: false,
            futility: 0,
            razoring: 0,
            quiescence: false,
        }
    }
}

impl Options {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;

    /// Sets the size of the transposition table: 16 MiB by default, and 0 for none.
    #[doc(alias("hash", "transposition table"))]
    #[must_use]
    pub fn with_table_bytes(self, table_bytes: usize) -> Self {
        Self {
            table_bytes,
            ..self
        }
    }

    /// Sets the number of threads, from 1 to [`Options::MAX_THREADS`]. They divide the moves among
    /// them and share the table (ABDADA), so more threads than cores only slow a search down.
    /// Without a table or the feature `std`, or where threads cannot be started, the search uses one.
    ///
    /// A number out of range counts as the nearest in it, which [`threads`](Self::threads) gives.
    #[doc(alias("abdada", "lazy smp", "parallel"))]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: threads.clamp(1, Self::MAX_THREADS),
            ..self
        }
    }

    /// Turns alpha-beta pruning off or on, to show what it saves.
    #[must_use]
    pub fn with_alpha_beta(self, alpha_beta: bool) -> Self {
        Self { alpha_beta, ..self }
    }

    /// Turns move ordering off or on, to show what it saves.
    #[doc(alias("killer", "history heuristic"))]
    #[must_use]
    pub fn with_ordering(self, ordering: bool) -> Self {
        Self { ordering, ..self }
    }

    /// Remembers evaluations, in 256 KiB for each thread. It pays where one takes 100 ns or more, as
    /// that of a network does. It changes no value, though it may change the
    /// count of nodes. Without a table it is off.
    #[doc(alias = "eval hash")]
    #[must_use]
    pub fn with_evaluation_cache(self, evaluation_cache: bool) -> Self {
        Self {
            evaluation_cache,
            ..self
        }
    }

    /// Aspiration windows: starts each depth with a window this far either side of the last score,
    /// and widens it if need be. 0 is off.
    #[must_use]
    pub fn with_aspiration(self, width: u16) -> Self {
        Self {
            aspiration: width.into(),
            ..self
        }
    }

    /// MTD(f): closes in on each depth's value with null windows alone. It needs the table,
    /// and suits an evaluation with few distinct values.
    #[doc(alias = "MTD(f)")]
    #[must_use]
    pub fn with_mtdf(self, mtdf: bool) -> Self {
        Self { mtdf, ..self }
    }

    /// Deepens by so many plies at a time, ending on the limit. An even step suits games whose
    /// scores swing between odd and even depths, and a long one suits a search to a fixed depth.
    ///
    /// By default it is 1. But an exact [`search`](crate::Searcher::search) with no limit but a depth
    /// shows nobody the depths on the way, and so takes them two at a time.
    ///
    /// A step of 0 counts as 1, which [`depth_step`](Self::depth_step) then gives.
    #[must_use]
    pub fn with_depth_step(self, plies: u8) -> Self {
        Self {
            depth_step: Some(plies.max(1)),
            ..self
        }
    }

    /// *Selective.* Accepts a value that the table has from a deeper search, not only from one of
    /// equal depth.
    #[must_use]
    pub fn with_deeper_entries(self, deeper_entries: bool) -> Self {
        Self {
            deeper_entries,
            ..self
        }
    }

    /// *Selective.* Late move reductions: searches late quiet moves less deeply, unless they turn
    /// out well. The more moves a position has, the more this saves.
    #[doc(alias("lmr", "late move reductions"))]
    #[must_use]
    pub fn with_reductions(self, reductions: bool) -> Self {
        Self { reductions, ..self }
    }

    /// *Selective.* Reverse futility pruning: trusts an evaluation that is above what is needed by
    /// more than `margin` for each ply still to search. 0 is off.
    #[doc(alias("reverse futility pruning", "rfp", "static null move"))]
    #[must_use]
    pub fn with_futility(self, margin: u16) -> Self {
        Self {
            futility: margin.into(),
            ..self
        }
    }

    /// *Selective.* Razoring: tries only the best guess and the
    /// [tactical](crate::Game::is_tactical) moves where the evaluation is more than `margin` a ply
    /// below what is needed. 0 is off. It saves most where moves are many.
    #[must_use]
    pub fn with_razoring(self, margin: u16) -> Self {
        Self {
            razoring: margin.into(),
            ..self
        }
    }

    /// *Selective.* Quiescence search: follows [tactical](crate::Game::is_tactical) moves past the
    /// horizon.
    #[doc(alias = "qsearch")]
    #[must_use]
    pub fn with_quiescence(self, quiescence: bool) -> Self {
        Self { quiescence, ..self }
    }

    /// The size of the transposition table.
    pub fn table_bytes(&self) -> usize {
        self.table_bytes
    }

    /// The number of threads that is set.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The plies by which the search deepens at a time.
    pub fn depth_step(&self) -> u8 {
        self.depth_step.unwrap_or(1)
    }

    /// Whether the search returns plain minimax's value: no selective setting is on.
    pub fn is_exact(&self) -> bool {
        !(self.deeper_entries || self.reductions || self.has_margins() || self.quiescence)
    }

    /// Whether positions short of the horizon are evaluated, to prune by.
    #[inline]
    pub(super) fn has_margins(&self) -> bool {
        self.futility > 0 || self.razoring > 0
    }
}
