//! The computer's players, with all that they remember from one job to the next.

use super::{Answer, Job, Question};
use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use core::any::Any;
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};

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
#[derive(Default)]
#[doc(alias = "Worker")]
pub struct Thinker {
    players: BTreeMap<String, Box<dyn Player>>,
}

/// Any player. `Clone` cannot be called through `dyn`, and this can.
trait Player: Any + Send + Sync {
    fn clone_boxed(&self) -> Box<dyn Player>;
}

impl<T: Any + Clone + Send + Sync> Player for T {
    fn clone_boxed(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }
}

impl Thinker {
    /// A thinker with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`Job::run`], with this thinker's tables. A player or a game of your own still uses its
    /// session's.
    pub fn run(&mut self, mut job: Job) -> Answer {
        if matches!(*job.question, Question::Errand(_)) {
            return job.run();
        }
        core::mem::swap(self, &mut job.thinker);
        let mut answer = job.run();
        core::mem::swap(self, &mut answer.thinker);
        answer
    }

    /// The player that is kept under a name, or else a new one from `make`.
    pub(crate) fn player<T>(&mut self, name: &str, make: impl FnOnce() -> T) -> &mut T
    where
        T: Any + Clone + Send + Sync,
    {
        if self.find::<T>(name).is_none() {
            self.keep(name, make());
        }
        self.find(name).expect("it has just been kept")
    }

    pub(crate) fn keep(&mut self, name: &str, player: impl Any + Clone + Send + Sync) {
        self.players.insert(name.into(), Box::new(player));
    }

    pub(crate) fn find<T: Any>(&mut self, name: &str) -> Option<&mut T> {
        let player: &mut dyn Any = self.players.get_mut(name)?.as_mut();
        player.downcast_mut()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.players.is_empty()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.players.contains_key(name)
    }
}

impl Clone for Thinker {
    fn clone(&self) -> Self {
        let mut players = BTreeMap::new();
        for (name, player) in &self.players {
            players.insert(name.clone(), player.as_ref().clone_boxed());
        }
        Self { players }
    }
}

impl fmt::Debug for Thinker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.players.keys()).finish()
    }
}

// A job that panics takes its thinker with it, so nobody sees one half changed.
impl UnwindSafe for Thinker {}
impl RefUnwindSafe for Thinker {}
