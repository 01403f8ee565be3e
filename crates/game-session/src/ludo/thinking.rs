//! The session's jobs: the computer's moves, and suggestions.

use super::{Endings, Level, Seat, Session, Stage};
use crate::job::Question;
use crate::{Answer, Job, Storage};
use core::time::Duration;
use ludo_rules::Move;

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
        if self.stage() == Stage::Choose {
            (self.suggestion, self.refusal) = (Some(mv), None);
            return true;
        }
        self.change(|game| game.play(mv)).is_ok()
    }
}

impl<S> Session<S> {
    /// The job of choosing the computer's token, if that is due and the job has not been handed out
    /// yet.
    pub fn next_job(&mut self) -> Option<Job> {
        let Seat::Computer(level) = self.view().seat(self.game().position().turn()) else {
            return None;
        };
        self.job(level)
    }

    /// The job of suggesting a token, if a person is to choose one and no job is out.
    pub fn suggest(&mut self) -> Option<Job> {
        (self.stage() == Stage::Choose).then(|| self.job(Level::Hard))?
    }

    fn job(&mut self, level: Level) -> Option<Job> {
        let (position, roll, step) = (
            *self.game().position(),
            self.game().pending_roll()?,
            self.game().events().len(),
        );
        let job = self.desk.issue(self.state.seed, step, || Question::Ludo {
            position,
            roll,
            level,
        })?;
        Some(job.with_endings(self.endings.clone()))
    }

    /// Gives the exact endings to Hard and to suggestions, or takes them away. A job that goes
    /// through `serde` leaves them behind.
    pub fn set_endings(&mut self, endings: Option<Endings>) {
        self.endings = endings;
    }

    /// The move that was suggested for this roll.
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
}
