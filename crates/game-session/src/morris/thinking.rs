//! The session's jobs: the computer's moves, and suggestions.

use super::session::State;
use super::{Level, Seat, Session};
use crate::job::Question;
use crate::{Answer, Job, Storage};
use core::time::Duration;
use morris_rules::Move;

impl<S: Storage> Session<S> {
    /// Plays the computer's move, or shows the suggestion, that a job has found. Returns `false`,
    /// and does nothing, if the game has moved on since the job was made.
    pub fn accept(&mut self, answer: Answer) -> bool {
        let Some(mv) = self
            .desk
            .redeem(&answer)
            .filter(|mv| self.game().legal_moves().contains(mv))
        else {
            return false;
        };
        self.table_trouble = answer.trouble;
        if self.seat_to_move() == Seat::Person {
            (self.suggestion, self.refusal) = (Some(mv), None);
            return true;
        }
        self.change(|game| game.play(mv)).is_ok()
    }
}

impl<S> Session<S> {
    /// The job of finding the computer's move, if it is to move and the job has not been handed out
    /// yet.
    pub fn next_job(&mut self) -> Option<Job> {
        let Seat::Computer(level) = self.seat_to_move() else {
            return None;
        };
        self.job(level)
    }

    /// The job of suggesting a move, if a person is to begin one and no job is out.
    pub fn suggest(&mut self) -> Option<Job> {
        (self.seat_to_move() == Seat::Person && self.state.capturing.is_none())
            .then(|| self.job(Level::Perfect))?
    }

    fn job(&mut self, level: Level) -> Option<Job> {
        let State { game, seed, .. } = &self.state;
        game.outcome().is_none().then_some(())?;
        let job = self
            .desk
            .issue(*seed, game.moves().len(), || Question::Morris {
                game: game.clone(),
                level,
            });
        #[cfg(feature = "solver")]
        let job =
            job.map(|job| job.with_tables(self.tables.clone().filter(|_| level == Level::Perfect)));
        job
    }

    /// The move that was suggested for this position.
    pub fn suggestion(&self) -> Option<Move> {
        self.suggestion
    }

    /// Whether a job is out, and its answer still wanted.
    pub fn is_waiting(&self) -> bool {
        self.desk.is_waiting()
    }

    /// Stops the job that is out and drops its answer. If the computer is to move,
    /// [`next_job`](Self::next_job) gives a new one.
    pub fn cancel_job(&mut self) {
        self.desk.cancel();
    }

    /// Sets the longest that a job thinks: a second by default.
    pub fn set_thinking_time(&mut self, time: Duration) {
        self.desk.time = time;
    }

    /// Gives these tables to Perfect and to suggestions. Hard does without, so that it stays a
    /// level of its own.
    #[cfg(feature = "solver")]
    pub fn set_tables(&mut self, tables: Option<morris_solver::Tables>) {
        self.tables = tables;
    }

    /// The levels to offer: Perfect only if there are tables.
    pub fn levels(&self) -> &'static [Level] {
        #[cfg(feature = "solver")]
        if self
            .tables
            .as_ref()
            .is_some_and(|tables| !tables.is_empty())
        {
            return Level::ALL;
        }
        &[Level::Easy, Level::Medium, Level::Hard]
    }
}
