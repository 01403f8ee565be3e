//! What does a job: a game's computer, or the user's closure.

use super::replay::{Replay, sequel_of};
use super::review::Reviewer;
use super::{Question, Task, Thought};
use crate::custom::{BoardGame, Choice, Computer};
use crate::game::Log;
use crate::{Level, Seat};
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::any::type_name;
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};
use core::time::Duration;
use game_ai::Limits;
use game_ai::kind::Kind;

/// Code that does jobs, whatever its game.
pub(crate) struct Work {
    worker: Box<dyn Think>,
    /// The name of the game's save.
    game: &'static str,
    /// The name of the computer's type.
    computer: &'static str,
    pub(crate) lacks_tables: bool,
}

trait Think: Send + Sync {
    /// Thinks for a slice of time, and gives the result if that was the last one.
    fn think(&mut self, question: &Question, slice: Duration, limits: &Limits) -> Option<Thought>;

    /// `Clone` cannot be called through `dyn`, and this can.
    fn clone_boxed(&self) -> Box<dyn Think>;
}

impl Work {
    pub(crate) fn of_computer<G: BoardGame<K>, K: Kind, C: Computer<G, K>>(computer: C) -> Self {
        Self {
            game: G::SAVE_NAME,
            computer: type_name::<C>(),
            lacks_tables: computer.lacks_tables(),
            worker: Box::new(Worker::<G, K, C> {
                computer,
                progress: None,
            }),
        }
    }

    pub(super) fn of_closure(
        work: impl FnMut(&Limits) -> String + Clone + Send + Sync + 'static,
    ) -> Self {
        Self {
            worker: Box::new(Closure(work)),
            game: "",
            computer: "closure",
            lacks_tables: false,
        }
    }

    pub(super) fn game(&self) -> &'static str {
        self.game
    }

    /// Whether one can stand in for the other.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.computer == other.computer && self.lacks_tables == other.lacks_tables
    }

    pub(super) fn think(
        &mut self,
        question: &Question,
        slice: Duration,
        limits: &Limits,
    ) -> Option<Thought> {
        self.worker.think(question, slice, limits)
    }
}

impl Clone for Work {
    fn clone(&self) -> Self {
        Self {
            worker: self.worker.clone_boxed(),
            ..*self
        }
    }
}

impl fmt::Debug for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.computer)
    }
}

// A job that panics takes its work with it, so nobody sees one half done.
impl UnwindSafe for Work {}
impl RefUnwindSafe for Work {}

#[derive(Clone)]
struct Closure<F>(F);

impl<F: FnMut(&Limits) -> String + Clone + Send + Sync + 'static> Think for Closure<F> {
    fn think(&mut self, _: &Question, _: Duration, limits: &Limits) -> Option<Thought> {
        Some(Thought {
            choice: self.0(limits),
            ..Thought::default()
        })
    }

    fn clone_boxed(&self) -> Box<dyn Think> {
        Box::new(self.clone())
    }
}

#[derive(Clone)]
struct Worker<G: BoardGame<K>, K: Kind, C> {
    computer: C,
    /// Of the job in hand.
    progress: Option<Progress<G, K>>,
}

#[derive(Clone)]
struct Progress<G: BoardGame<K>, K: Kind> {
    replay: Replay<G, K>,
    time_spent: Duration,
    /// The choice of the deepest slice so far.
    best: Option<Choice<G::Move>>,
    reviewer: Reviewer,
}

impl<G: BoardGame<K>, K: Kind, C: Computer<G, K>> Think for Worker<G, K, C> {
    fn think(&mut self, question: &Question, slice: Duration, limits: &Limits) -> Option<Thought> {
        let mut progress = match self.progress.take() {
            Some(progress) => progress,
            None => match Log::replay(&question.start, &question.sides, 0, &question.events) {
                Err(refused) => return Some(Thought::failure(refused.to_string())),
                Ok(log) => Progress {
                    replay: Replay::new(log, question.seed),
                    time_spent: Duration::ZERO,
                    best: None,
                    reviewer: Reviewer::default(),
                },
            },
        };

        let Some(mut thought) = progress.go_on(&mut self.computer, question, slice, limits) else {
            self.progress = Some(progress);
            return None;
        };
        thought.trouble = self.computer.trouble();
        Some(thought)
    }

    fn clone_boxed(&self) -> Box<dyn Think> {
        Box::new(self.clone())
    }
}

impl<G: BoardGame<K>, K: Kind> Progress<G, K> {
    fn go_on(
        &mut self,
        computer: &mut impl Computer<G, K>,
        question: &Question,
        slice: Duration,
        limits: &Limits,
    ) -> Option<Thought> {
        let judging = limits
            .clone()
            .with_time(question.thinking_time.unwrap_or(Duration::MAX));
        let present = self.replay.log.present();
        let mut thought = Thought::default();

        match question.task {
            Task::Evaluate | Task::Draw(_) => {
                thought.chances =
                    self.replay
                        .chances(computer, present, self.replay.played.len(), &judging);
                if let Task::Draw(side) = question.task
                    && let Some(&chance) = thought.chances.get(side)
                {
                    thought.accepts_draw = computer.accepts_draw(&present.position, chance);
                }
            }
            Task::Judge => {
                let chances = self.replay.judge_last(computer, &judging);
                thought.chances = chances.unwrap_or_default();
            }
            Task::Review if limits.is_stopped() => {}
            Task::Review => {
                thought.analysis = Some(self.reviewer.go_on(computer, &self.replay, &judging)?)
            }
            Task::Move(_) | Task::Suggest | Task::OwnCode => {
                if !self.search(computer, question, slice, limits) {
                    return None;
                }
                let present = self.replay.log.present();
                match self
                    .best
                    .take()
                    .filter(|best| present.legal_moves().contains(&best.mv))
                {
                    Some(best) => {
                        thought.choice = present.position.notation(best.mv);
                        thought.chances = best.chances;
                    }
                    None => thought.forfeits = true,
                }
                if question.task == Task::Suggest {
                    thought.sequel = sequel_of(computer, present, &thought.choice, &judging);
                }
            }
        }
        Some(thought)
    }

    /// Searches for one slice, and says whether that was the last. Each starts again at depth 1, and
    /// the computer's table carries it quickly to where the one before stopped.
    fn search(
        &mut self,
        computer: &mut impl Computer<G, K>,
        question: &Question,
        slice: Duration,
        job: &Limits,
    ) -> bool {
        let level = match question.task {
            Task::Move(Seat::Computer(level)) => level,
            Task::Suggest => Level::Perfect,
            _ => Level::Hard,
        };
        let lacks_tables = level == Level::Perfect && computer.lacks_tables();
        let level = if lacks_tables {
            Level::Hard
        } else {
            level.among(&G::levels())
        };

        // The thinking time replaces a level's own, and only caps that of the user's player.
        let own = computer.limits(level);
        let is_users = question.task == Task::OwnCode;
        let own_time = own
            .time_limit()
            .filter(|_| is_users || question.thinking_time.is_none());
        let times = [own_time, question.thinking_time, question.clock_time];
        let total = times.into_iter().flatten().min().unwrap_or(Duration::MAX);
        let left = total.saturating_sub(self.time_spent);
        let can_pause = !is_users && own.time_limit().is_some();
        let time = if can_pause { left.min(slice) } else { left };
        self.time_spent = self.time_spent.saturating_add(time);

        let mut limits = job.clone();
        if time < Duration::MAX {
            limits = limits.with_time(time);
        }
        if let Some(depth) = own.depth_limit() {
            limits = limits.with_depth(depth);
        }
        if let Some(nodes) = own.node_limit() {
            limits = limits.with_nodes(nodes);
        }

        let present = self.replay.log.present();
        let moves = present.legal_moves();
        let turn = self.replay.turn(present, self.replay.played.len(), &moves);
        let Some(choice) = turn.and_then(|turn| computer.choose(level, turn, &limits)) else {
            return true;
        };
        let is_deep_enough = choice.depth >= own.depth_limit().unwrap_or(Limits::MAX_DEPTH);
        let is_last = choice.is_final || is_deep_enough || time == left || job.is_stopped();
        if self
            .best
            .as_ref()
            .is_none_or(|best| choice.depth >= best.depth)
        {
            self.best = Some(choice);
        }
        is_last
    }
}
