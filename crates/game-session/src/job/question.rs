//! What a job is to work out.

use super::{Errand, Thinker, Thought};
use core::panic::{RefUnwindSafe, UnwindSafe};
use core::time::Duration;
use game_ai::Limits;
use serde::{Deserialize, Serialize};

use crate::seat::Sitter;

/// The kinds of thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// The move of this seat.
    Move(Sitter),
    /// The best move.
    Suggest,
    /// A quick look at everyone's chances.
    Evaluate,
    Review,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a job keeps it in a box")]
pub(crate) enum Question {
    #[cfg(feature = "morris")]
    Morris(crate::morris::Question),
    #[cfg(feature = "ludo")]
    Ludo(crate::ludo::Question),
    #[serde(skip)]
    Errand(Errand),
}

impl Question {
    pub(super) fn think(&mut self, slice: Slice<'_>) -> Thought {
        match self {
            #[cfg(feature = "morris")]
            Self::Morris(question) => question.think(slice),
            #[cfg(feature = "ludo")]
            Self::Ludo(question) => question.think(slice),
            Self::Errand(errand) => errand.run(slice.thinker, &slice.limits),
        }
    }
}

/// What one slice of thinking has to work with.
#[cfg_attr(
    not(all(feature = "solver", feature = "ludo")),
    allow(dead_code, reason = "each game needs only some of it")
)]
pub(crate) struct Slice<'a> {
    pub(crate) time: Duration,
    /// They have the job's stop handle and its clock, and no limit.
    pub(crate) limits: Limits,
    pub(crate) thinker: &'a mut Thinker,
    pub(crate) library: &'a Library,
}

/// The exact answers that a session has been given. Clones share them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    #[cfg(feature = "solver")]
    pub(crate) tables: Option<morris_solver::Tables>,
    #[cfg(feature = "ludo")]
    pub(crate) endings: Option<ludo_ai::Endings>,
}

// Nothing in it changes but the tables' cache, which a panic cannot leave wrong.
impl UnwindSafe for Library {}
impl RefUnwindSafe for Library {}

impl Library {
    #[cfg(feature = "morris")]
    pub(crate) fn has_tables(&self) -> bool {
        #[cfg(feature = "solver")]
        return self
            .tables
            .as_ref()
            .is_some_and(|tables| !tables.is_empty());
        #[cfg(not(feature = "solver"))]
        false
    }
}
