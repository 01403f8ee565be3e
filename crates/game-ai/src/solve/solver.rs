//! The settings of a solver, and its steps.

use crate::{Options, StopHandle};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::fmt;

/// Solves games. The [module](super) has an example.
#[doc(alias("retrograde", "value iteration", "tablebase"))]
pub struct Solver {
    pub(super) threads: usize,
    pub(super) tolerance: f32,
    memory_bytes: usize,
    stop: StopHandle,
    listener: Option<Box<dyn Fn(Progress) + Send + Sync>>,
}

/// How far a solver has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The positions that have been found. It grows until the first is solved.
    pub found: usize,
    /// Those that have their values.
    pub solved: usize,
}

/// Why a game was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game has this many sides.
    #[error("only a game of two sides can be solved, and this one has {0}")]
    Sides(usize),
    /// It needs more than [the limit](Solver::with_memory_bytes).
    #[error(
        "the game needs more than the {} that the solver may use: it has at least {positions} \
         positions",
        in_words(*limit)
    )]
    Memory {
        /// The limit, in bytes.
        limit: usize,
        /// How many had been found.
        positions: usize,
    },
    /// In a game with chance, best play can go on for ever.
    #[error("best play can go on rolling for ever, so the game needs a rule that ends it")]
    Endless,
    /// The solver was [stopped](Solver::with_stop).
    #[error("the solver was stopped")]
    Stopped,
}

fn in_words(bytes: usize) -> String {
    match bytes >> 20 {
        0 => format!("{bytes} bytes"),
        mebibytes => format!("{mebibytes} MiB"),
    }
}

impl Solver {
    /// The least [tolerance](Self::with_tolerance), and the default.
    pub const MIN_TOLERANCE: f32 = 1e-7;

    /// A solver on one thread, which may use 2 GiB.
    pub fn new() -> Self {
        Self {
            threads: 1,
            tolerance: Self::MIN_TOLERANCE,
            memory_bytes: 2 << 30,
            stop: StopHandle::new(),
            listener: None,
        }
    }

    /// Sets the number of threads, from 1 to [`Options::MAX_THREADS`].
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        let threads = threads.clamp(1, Options::MAX_THREADS);
        Self { threads, ..self }
    }

    /// Sets how far a chance may be from the true one. A game without chance is always exact.
    #[must_use]
    pub fn with_tolerance(self, tolerance: f32) -> Self {
        let tolerance = tolerance.max(Self::MIN_TOLERANCE);
        Self { tolerance, ..self }
    }

    /// Sets how much memory it may use: about 80 bytes for each position and 8 for each move from
    /// it, and as much again for the largest set of positions that can all follow each other. What
    /// a position holds on the heap is not counted.
    #[must_use]
    pub fn with_memory_bytes(self, memory_bytes: usize) -> Self {
        Self {
            memory_bytes,
            ..self
        }
    }

    /// Lets `stop` end the work.
    #[must_use]
    pub fn with_stop(self, stop: StopHandle) -> Self {
        Self { stop, ..self }
    }

    /// Calls `listener` every few thousand positions, and when all are solved.
    #[must_use]
    pub fn with_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self {
            listener: Some(Box::new(listener)),
            ..self
        }
    }

    /// Tells the listener, and says whether to go on.
    pub(super) fn report(&self, found: usize, solved: usize) -> Result<(), SolveError> {
        if let Some(listener) = &self.listener {
            listener(Progress { found, solved });
        }
        if self.stop.is_stopped() {
            return Err(SolveError::Stopped);
        }
        Ok(())
    }

    pub(super) fn check_memory(&self, bytes: usize, positions: usize) -> Result<(), SolveError> {
        // Positions are numbered in 32 bits.
        if bytes > self.memory_bytes || positions > i32::MAX as usize {
            let limit = self.memory_bytes;
            return Err(SolveError::Memory { limit, positions });
        }
        Ok(())
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("threads", &self.threads)
            .field("tolerance", &self.tolerance)
            .field("memory_bytes", &self.memory_bytes)
            .finish_non_exhaustive()
    }
}

/// `1200 positions found`, and then `300 of 1500 positions solved`.
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { found, solved: 0 } => write!(f, "{found} positions found"),
            Self { found, solved } => write!(f, "{solved} of {found} positions solved"),
        }
    }
}
