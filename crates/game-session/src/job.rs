//! The computer's thinking, as a value that a front end runs where it likes.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::str::FromStr;
use core::time::Duration;
use game_ai::{Limits, StopHandle};
use serde::{Deserialize, Serialize};

/// What is to be decided. It holds no dice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Question {
    #[cfg(feature = "morris")]
    Morris {
        game: morris_rules::Game,
        level: morris_ai::Level,
    },
    #[cfg(feature = "ludo")]
    Ludo {
        position: ludo_rules::Position,
        roll: ludo_rules::Roll,
        level: ludo_ai::Level,
    },
}

/// What a job keeps between slices: its players' tables, and the deepest result so far.
#[derive(Clone, Debug, Default)]
struct Progress {
    #[cfg(feature = "morris")]
    morris: Option<morris_ai::Computer>,
    #[cfg(feature = "ludo")]
    ludo: Option<ludo_ai::Computer>,
    best: Option<(u32, String)>,
}

/// The computer's next move, or a suggestion, still to be worked out.
///
/// [`run`](Self::run) it here or on a thread, send it to a worker through `serde`, or
/// [`advance`](Self::advance) it a slice at a time. Give the [`Answer`] to the session that made
/// the job.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    ticket: u32,
    question: Question,
    seed: u32,
    time_left: Duration,
    #[serde(skip)]
    stop: StopHandle,
    #[serde(skip)]
    clock: Option<fn() -> Duration>,
    #[serde(skip)]
    progress: Box<Progress>,
    #[cfg(feature = "solver")]
    #[serde(skip)]
    tables: Option<morris_solver::Tables>,
    #[cfg(feature = "ludo")]
    #[serde(skip)]
    endings: Option<ludo_ai::Endings>,
}

/// The result of a [`Job`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    ticket: u32,
    choice: String,
    /// A table that could not be used.
    pub(crate) trouble: Option<String>,
}

impl Job {
    #[cfg(feature = "solver")]
    pub(crate) fn with_tables(self, tables: Option<morris_solver::Tables>) -> Self {
        Self { tables, ..self }
    }

    #[cfg(feature = "ludo")]
    pub(crate) fn with_endings(self, endings: Option<ludo_ai::Endings>) -> Self {
        Self { endings, ..self }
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

    /// Thinks to the end, which takes up to the session's thinking time.
    pub fn run(mut self) -> Answer {
        self.think(self.time_left);
        self.answer()
    }

    /// Thinks for about `slice`, at least a millisecond, and returns the answer if that was the
    /// last slice needed.
    pub fn advance(&mut self, slice: Duration) -> Option<Answer> {
        let slice = slice.max(Duration::from_millis(1)).min(self.time_left);
        let settled = self.think(slice);
        (settled || self.time_left.is_zero() || self.stop.is_stopped()).then(|| self.answer())
    }

    /// Returns whether more time would be of no use. Each slice starts again at depth 1, and the
    /// table carries it quickly to where the last one stopped.
    fn think(&mut self, time: Duration) -> bool {
        self.time_left -= time;
        let seed = self.seed.into();
        let mut limits = Limits::time(time).with_stop(self.stop.clone());
        if let Some(now) = self.clock {
            limits = limits.with_clock(now);
        }

        let (depth, choice, settled) = match &self.question {
            #[cfg(feature = "morris")]
            Question::Morris { game, level } => {
                let computer = self.progress.morris.get_or_insert_with(|| {
                    #[cfg_attr(not(feature = "solver"), allow(unused_mut))]
                    let mut computer = morris_ai::Computer::new(*level, seed);
                    #[cfg(feature = "solver")]
                    computer.set_tables(self.tables.clone());
                    computer
                });
                computer.reseed(seed);
                // Easy and Medium take under a millisecond, and are not cut short.
                let quick = *level < morris_ai::Level::Hard || game.legal_moves().len() < 2;
                let (limits, mut looked_up) =
                    (if quick { Limits::depth(3) } else { limits }, false);
                let report =
                    computer.analyse(game, 1, &limits, |report| looked_up = report.depth == 0);
                let plies = report
                    .score()
                    .and_then(|score| score.plies_to_win().or(score.plies_to_loss()));
                (
                    report.depth,
                    report.best_move().map(|mv| mv.to_string()),
                    quick || looked_up || plies.is_some_and(|plies| plies <= report.depth),
                )
            }
            #[cfg(feature = "ludo")]
            Question::Ludo {
                position,
                roll,
                level,
            } => {
                let computer = self.progress.ludo.get_or_insert_with(|| {
                    let mut computer = ludo_ai::Computer::new(*level, seed);
                    computer.set_endings(self.endings.clone());
                    computer
                });
                let has_choice = position.distinct_moves(*roll).len() > 1;
                let wanted = match level.limits().depth_limit() {
                    Some(depth) if has_choice => depth,
                    _ => 1,
                };
                let best = computer
                    .advise(position, *roll, &limits.with_depth(wanted))
                    .first()
                    .copied();
                let depth = best.map_or(wanted, |advice| advice.depth);
                (
                    depth,
                    best.map(|advice| advice.ply.answer().to_string()),
                    depth == wanted,
                )
            }
        };
        if self
            .progress
            .best
            .as_ref()
            .is_none_or(|&(deepest, _)| depth >= deepest)
        {
            self.progress.best = Some((depth, choice.unwrap_or_default()));
        }
        settled
    }

    fn answer(&self) -> Answer {
        #[cfg(feature = "solver")]
        let trouble = self
            .progress
            .morris
            .as_ref()
            .and_then(|computer| Some(computer.table_error()?.to_string()));
        #[cfg(not(feature = "solver"))]
        let trouble = None;
        Answer {
            ticket: self.ticket,
            choice: self.progress.best.clone().unwrap_or_default().1,
            trouble,
        }
    }
}

/// A session's side of its jobs: at most one is awaited.
#[derive(Clone, Debug)]
pub(crate) struct Desk {
    ticket: u32,
    awaited: Option<StopHandle>,
    pub(crate) time: Duration,
}

impl Desk {
    pub(crate) fn new(seed: u64) -> Self {
        // Sessions start from different tickets, so that one does not take another's answers.
        Self {
            ticket: game_ai::Rng::new(seed).next_u64() as u32,
            awaited: None,
            time: Duration::from_secs(1),
        }
    }

    /// A new job, unless one is awaited. Its play depends only on `seed` and the `step` of the
    /// game.
    pub(crate) fn issue(
        &mut self,
        seed: u32,
        step: usize,
        question: impl FnOnce() -> Question,
    ) -> Option<Job> {
        if self.awaited.is_some() {
            return None;
        }
        self.ticket = self.ticket.wrapping_add(1);
        Some(Job {
            ticket: self.ticket,
            question: question(),
            seed: seed.wrapping_add(step as u32),
            time_left: self.time,
            stop: self.awaited.insert(StopHandle::new()).clone(),
            clock: None,
            progress: Box::default(),
            #[cfg(feature = "solver")]
            tables: None,
            #[cfg(feature = "ludo")]
            endings: None,
        })
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    pub(crate) fn cancel(&mut self) {
        if let Some(stop) = self.awaited.take() {
            stop.stop();
        }
    }

    /// The move in an answer, if it is the awaited one.
    pub(crate) fn redeem<M: FromStr>(&mut self, answer: &Answer) -> Option<M> {
        self.awaited.take_if(|_| answer.ticket == self.ticket)?;
        answer.choice.parse().ok()
    }
}
