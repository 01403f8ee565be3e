#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod label;
#[cfg(feature = "ludo")]
pub mod ludo;
#[cfg(feature = "morris")]
pub mod morris;
#[cfg(any(feature = "morris", feature = "ludo"))]
mod shared;

pub use label::Label;
#[doc(inline)]
pub use session_core::*;

use custom::{BoardGame, Computer};
use game_ai::kind::Kind;

/// The translations of Morris, Ludo and the [`Label`]s. `Catalogue::template(CATALOGUES)` is a PO
/// file with every message of this crate, for a translator to fill in.
pub static CATALOGUES: &[Catalogue] = include_catalogues!();

/// Runs jobs, and keeps the computer's search tables from one to the next.
///
/// [`Job::run`] leaves the tables with the session, which for Hard is 16 MiB in Morris and 4 MiB in
/// Ludo until its game ends. A thinker is for where that will not do: a web worker, whose jobs come
/// through `serde`, or a server with many sessions and a few threads.
///
/// ```
/// # #[cfg(feature = "morris")] {
/// use game_session::{Action, GameSession, Thinker, morris};
///
/// let mut thinker = Thinker::new();
/// for seed in 0..3 {
///     let mut session = morris::Session::open((), seed);
///     session.act(Action::NewGame([("white", "strength-8")].into()))?;
///     let job = session.next_job().expect("the computer starts");
///     assert!(session.accept(thinker.run(job)));
/// }
/// # }
/// # Ok::<(), game_session::Refused>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "Worker")]
pub struct Thinker(session_core::Thinker);

impl Thinker {
    /// A thinker that knows Morris and Ludo, and has no tables yet.
    pub fn new() -> Self {
        let thinker = Self(session_core::Thinker::new());
        #[cfg(feature = "morris")]
        let thinker = thinker.with_computer(morris::Players::default());
        #[cfg(feature = "ludo")]
        let thinker = thinker.with_computer(ludo::Players::default());
        thinker
    }

    /// Adds a game of your own, for its jobs that come through `serde`.
    #[must_use]
    pub fn with_game<G: BoardGame<K>, K: Kind>(self) -> Self {
        Self(self.0.with_game::<G, K>())
    }

    /// Likewise, with a computer of your own.
    #[must_use]
    pub fn with_computer<G: BoardGame<K>, K: Kind>(self, computer: impl Computer<G, K>) -> Self {
        Self(self.0.with_computer(computer))
    }

    /// As [`Job::run`], with this thinker's tables. A player of your own still uses its session's.
    pub fn run(&mut self, job: Job) -> Answer {
        self.0.run(job)
    }
}

impl Default for Thinker {
    fn default() -> Self {
        Self::new()
    }
}
