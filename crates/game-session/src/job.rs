//! The computer's thinking, as a value that a front end runs where it likes.

mod answer;
mod errand;
mod question;
mod thinker;

pub use answer::Answer;
pub(crate) use answer::{Analysis, Fortune, Slip, Thought};
pub(crate) use errand::{Errand, OwnTurn};
pub(crate) use question::{Library, Question, Slice, Task};
pub use thinker::Thinker;

use alloc::boxed::Box;
use alloc::string::String;
use core::time::Duration;
use game_ai::{Limits, StopHandle};
use serde::{Deserialize, Serialize};

/// The shortest slice that is worth starting a search for.
const LEAST_SLICE: Duration = Duration::from_millis(1);

/// The computer's next move, a suggestion or a review, still to be worked out. It holds no dice.
///
/// [`run`](Self::run) it here or on a thread, send it to a worker through `serde`, or
/// [`advance`](Self::advance) it a slice at a time. Give the [`Answer`] to the session that made
/// the job.
///
/// A job for a player or a game of your own holds code, so `serde` refuses it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    ticket: u32,
    question: Box<Question>,
    #[serde(skip)]
    stop: StopHandle,
    #[serde(skip)]
    clock: Option<fn() -> Duration>,
    #[serde(skip)]
    pub(crate) library: Library,
    /// The session's players, on loan. The answer takes them back.
    #[serde(skip)]
    pub(crate) thinker: Thinker,
    /// The result of the deepest slice so far.
    #[serde(skip)]
    best: Box<Thought>,
}

impl Job {
    /// A job for a [`GameSession`](crate::GameSession) that you implement yourself. `work` returns
    /// the [choice](Answer::choice), and should end soon if its limits are stopped. The answer has
    /// the same `ticket`, by which the session can tell one that comes too late.
    ///
    /// ```
    /// let answer = game_session::Job::new(7, |_limits| "e4".into()).run();
    /// assert_eq!((answer.ticket(), answer.choice()), (7, "e4"));
    /// ```
    pub fn new(
        ticket: u32,
        mut work: impl FnMut(&Limits) -> String + Clone + Send + Sync + 'static,
    ) -> Self {
        let errand = Errand::new(move |_, limits| Thought::choice(work(limits)));
        Self::asking(ticket, Question::Errand(errand))
    }

    pub(crate) fn asking(ticket: u32, question: Question) -> Self {
        Self {
            ticket,
            question: Box::new(question),
            stop: StopHandle::new(),
            clock: None,
            library: Library::default(),
            thinker: Thinker::new(),
            best: Box::default(),
        }
    }

    /// Measures the job's time with `now`, which counts from any fixed moment, in place of the
    /// system clock. A job that goes through `serde` is given its clock on arrival.
    ///
    /// That gives real time without the feature `std`: on a microcontroller, or in WebAssembly
    /// under a loader other than `wasm-bindgen`.
    #[must_use]
    pub fn with_clock(self, now: fn() -> Duration) -> Self {
        Self {
            clock: Some(now),
            ..self
        }
    }

    /// Makes the job answer at once with its best move so far. The session uses it when it no
    /// longer wants the answer. It does not reach a job that went through `serde`.
    pub fn stop_handle(&self) -> StopHandle {
        self.stop.clone()
    }

    /// Thinks to the end. A move takes as long as its level says, or the session's thinking time. A
    /// review takes a few seconds.
    pub fn run(mut self) -> Answer {
        loop {
            if let Some(answer) = self.advance(Duration::MAX) {
                return answer;
            }
        }
    }

    /// Thinks for about `slice`, at least a millisecond, and returns the answer if that was the
    /// last slice needed.
    ///
    /// A review takes a few moves in each slice, however long that is. A player of your own cannot
    /// be paused, and takes its whole time in one.
    pub fn advance(&mut self, slice: Duration) -> Option<Answer> {
        let mut limits = Limits::default().with_stop(self.stop.clone());
        if let Some(now) = self.clock {
            limits = limits.with_clock(now);
        }

        let thought = self.question.think(Slice {
            time: slice.max(LEAST_SLICE),
            limits,
            thinker: &mut self.thinker,
            library: &self.library,
        });
        let is_done = !thought.wants_more || self.stop.is_stopped();
        if thought.depth >= self.best.depth {
            *self.best = thought;
        }

        is_done.then(|| Answer {
            ticket: self.ticket,
            thought: self.best.clone(),
            thinker: core::mem::take(&mut self.thinker),
        })
    }
}
