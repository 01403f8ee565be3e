//! The computer's thinking, as a value that a front end runs where it likes.

mod queue;
mod replay;
mod review;
mod worker;

pub(crate) use queue::{Jobs, Purpose};
pub(crate) use review::{Account, Analysis, Fault};
pub(crate) use worker::Work;

use crate::custom::{Agents, BoardGame, Computer};
use crate::game::Event;
use crate::{Choices, Seat};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;
use game_ai::kind::Kind;
use game_ai::{Limits, StopHandle};
use serde::{Deserialize, Serialize};

/// The shortest slice that is worth starting a search for.
const LEAST_SLICE: Duration = Duration::from_millis(1);

/// What a job is to work out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Question {
    /// The name of the game's save.
    pub(crate) game: String,
    pub(crate) start: Choices,
    pub(crate) sides: Vec<usize>,
    pub(crate) events: Vec<Event>,
    pub(crate) task: Task,
    pub(crate) seed: u32,
    /// What the session's user has set, in place of a level's own time.
    pub(crate) thinking_time: Option<Duration>,
    /// The most that the mover's clock allows.
    pub(crate) clock_time: Option<Duration>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// The move of a level.
    Move(Seat),
    /// The best move.
    Suggest,
    /// A quick look at everyone's chances.
    Evaluate,
    /// Whether this side takes a draw.
    Draw(usize),
    Review,
    /// The chances after the last move, as a review would find them.
    Judge,
    /// Whatever the user's own code does. That cannot travel.
    #[default]
    #[serde(skip)]
    OwnCode,
}

/// What a job has found. None of it is in words, so it serves every language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thought {
    pub(crate) choice: String,
    /// The moves that are expected after a suggestion.
    #[serde(default)]
    pub(crate) sequel: Vec<String>,
    /// By side.
    pub(crate) chances: Vec<f32>,
    pub(crate) analysis: Option<Analysis>,
    /// Set if a player has given no legal move.
    pub(crate) forfeits: bool,
    pub(crate) accepts_draw: bool,
    /// A table that could not be used.
    pub(crate) trouble: Option<String>,
}

/// The computer's next move, a suggestion or a review, still to be worked out. It holds no dice.
///
/// [`run`](Self::run) it here or on a thread, or [`advance`](Self::advance) it a slice at a time.
/// Or send it through `serde` to a worker, where a [`Thinker`] runs it. Give the [`Answer`] to the
/// session that made the job.
///
/// A job for a player of your own holds code, so `serde` refuses it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    ticket: u32,
    question: Box<Question>,
    #[serde(skip)]
    stop: StopHandle,
    #[serde(skip)]
    clock: Option<fn() -> Duration>,
    /// The session's computer, on loan. The answer takes it back.
    #[serde(skip)]
    work: Option<Work>,
}

impl Job {
    /// A job for a [`GameSession`](crate::GameSession) that you implement yourself. `work` returns
    /// the [choice](Answer::choice), and should end soon if its limits are stopped. The answer has
    /// the same `ticket`, by which the session can tell one that comes too late.
    ///
    /// ```
    /// let answer = session_core::Job::new(7, |_limits| "e4".into()).run();
    /// assert_eq!((answer.ticket(), answer.choice()), (7, "e4"));
    /// ```
    pub fn new(
        ticket: u32,
        work: impl FnMut(&Limits) -> String + Clone + Send + Sync + 'static,
    ) -> Self {
        Self::asking(ticket, Question::default(), Some(Work::of_closure(work)))
    }

    fn asking(ticket: u32, question: Question, work: Option<Work>) -> Self {
        Self {
            ticket,
            question: Box::new(question),
            stop: StopHandle::new(),
            clock: None,
            work,
        }
    }

    /// Measures the job's time with `now`, which counts from any fixed moment, in place of the
    /// system clock. A job that goes through `serde` is given its clock on arrival.
    ///
    /// That gives real time without the feature `std`: on a microcontroller, or in WebAssembly
    /// under a loader other than `wasm-bindgen`. Under macroquad, `now` would be
    /// `|| Duration::from_secs_f64(miniquad::date::now())`.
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

    /// Whether it is a review, which takes longer than any other job, and is lost if it is stopped.
    pub fn is_review(&self) -> bool {
        self.question.task == Task::Review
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
    /// A review takes one move in each slice, however long that is. A player of your own cannot be
    /// paused, nor can a level that has no limit on time, and each takes its whole time in one.
    pub fn advance(&mut self, slice: Duration) -> Option<Answer> {
        let mut limits = Limits::default().with_stop(self.stop.clone());
        if let Some(now) = self.clock {
            limits = limits.with_clock(now);
        }

        let thought = match &mut self.work {
            Some(work) => work.think(&self.question, slice.max(LEAST_SLICE), &limits)?,
            None => Thought::failure("the job needs a Thinker that knows its game"),
        };
        Some(Answer {
            ticket: self.ticket,
            thought: Box::new(thought),
            work: self.work.take(),
        })
    }
}

impl Thought {
    fn failure(trouble: impl Into<String>) -> Self {
        Self {
            trouble: Some(trouble.into()),
            ..Self::default()
        }
    }
}

/// The result of a [`Job`].
///
/// It also takes the computer's search table back to the session, for the next move. One that goes
/// through `serde` leaves the table behind: a worker keeps its own in a [`Thinker`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    ticket: u32,
    thought: Box<Thought>,
    #[serde(skip)]
    work: Option<Work>,
}

impl Answer {
    /// The number of the job that it answers.
    pub fn ticket(&self) -> u32 {
        self.ticket
    }

    /// The move as it is written. It is empty if the job was not for a move.
    pub fn choice(&self) -> &str {
        &self.thought.choice
    }

    /// Each side's chance of winning after that move, with a draw as half a win. It is empty if the
    /// player does not say.
    pub fn chances(&self) -> &[f32] {
        &self.thought.chances
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.ticket == other.ticket && self.thought == other.thought
    }
}

impl Eq for Answer {}

/// Runs jobs, and keeps the computer's search tables from one to the next.
///
/// [`Job::run`] leaves the tables with the session until its game ends. A thinker is for where that
/// will not do: a server with many sessions and a few threads, or a web worker. For jobs that come
/// through `serde`, it must have been told of their game.
#[derive(Clone, Debug, Default)]
#[doc(alias = "Worker")]
pub struct Thinker {
    works: Vec<Work>,
}

impl Thinker {
    /// A thinker that knows no game yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game, with the computer that its sessions have by default.
    #[must_use]
    pub fn with_game<G: BoardGame<K>, K: Kind>(self) -> Self {
        self.with_computer(Agents::<G, K>::new())
    }

    /// Adds a game, with this computer.
    #[must_use]
    pub fn with_computer<G: BoardGame<K>, K: Kind>(
        mut self,
        computer: impl Computer<G, K>,
    ) -> Self {
        self.works.insert(0, Work::of_computer(computer));
        self
    }

    /// As [`Job::run`], with this thinker's tables. A player of your own still uses its session's.
    pub fn run(&mut self, mut job: Job) -> Answer {
        if job.question.task == Task::OwnCode {
            return job.run();
        }
        let can_do_it = |own: &Work| match &job.work {
            Some(lent) => own.is_like(lent),
            None => own.game() == job.question.game,
        };
        let index = self.works.iter().position(can_do_it);
        if let Some(index) = index {
            job.work = Some(self.works.remove(index));
        }

        let mut answer = job.run();
        let index = index.unwrap_or(self.works.len());
        self.works.splice(index..index, answer.work.take());
        answer
    }
}
