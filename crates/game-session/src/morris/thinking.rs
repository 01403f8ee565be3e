//! The session's methods for jobs: the computer's moves, and suggestions.

use super::{Level, Session};
use crate::{Answer, Job, Storage};
use core::time::Duration;
use game_ai::Agent;
use morris_ai::SearchPosition;
use morris_rules::{Move, Player};

impl<S: Storage> Session<S> {
    /// Plays the computer's move, or shows the suggestion, that a job has found. Returns `false`,
    /// and does nothing, if the game has moved on since the job was made.
    pub fn accept(&mut self, answer: Answer) -> bool {
        self.host.accept(answer)
    }

    /// Seats a player of your own: a closure, a searcher, an outside engine, or any other
    /// [`Agent`]. It thinks within its own limits, and forfeits if it gives no legal move. In later
    /// games it has that colour wherever the seat is [`Seat::Own`](crate::Seat::Own).
    ///
    /// ```
    /// use game_ai::Turn;
    /// use game_session::morris::Session;
    /// use morris_ai::SearchPosition;
    /// use morris_rules::Player;
    ///
    /// let mut session = Session::open((), 1);
    /// session.set_player(Player::White, |turn: Turn<SearchPosition>| turn.random_move());
    ///
    /// let job = session.next_job().expect("White is to move");
    /// assert!(session.accept(job.run()));
    /// ```
    pub fn set_player(
        &mut self,
        colour: Player,
        player: impl Agent<SearchPosition> + Clone + Send + Sync + 'static,
    ) {
        self.host.set_player(colour.index(), player);
    }
}

impl<S> Session<S> {
    /// The job of finding the computer's move, if it is to move and the job has not been handed out
    /// yet. It also gives the jobs that [actions](crate::Action) have asked for.
    pub fn next_job(&mut self) -> Option<Job> {
        self.host.next_job()
    }

    /// The job of suggesting a move, if a person is to begin one and no job is out.
    pub fn suggest(&mut self) -> Option<Job> {
        self.host.suggest()
    }

    /// The move that was suggested for this position.
    pub fn suggestion(&self) -> Option<Move> {
        self.host.suggestion.as_ref()?.parse().ok()
    }

    /// Whether a job is out, and its answer still wanted.
    pub fn is_waiting(&self) -> bool {
        self.host.jobs.is_waiting()
    }

    /// Stops the job that is out and drops its answer. If the computer is to move,
    /// [`next_job`](Self::next_job) gives a new one.
    pub fn cancel_job(&mut self) {
        self.host.jobs.cancel();
    }

    /// Sets the longest that a job thinks about one move, in place of Hard's second.
    pub fn set_thinking_time(&mut self, time: Duration) {
        self.host.jobs.thinking_time = Some(time);
    }

    /// Gives these tables to Perfect, to suggestions and to reviews. Hard does without, so that it
    /// stays a level of its own.
    #[cfg(feature = "solver")]
    pub fn set_tables(&mut self, tables: Option<morris_solver::Tables>) {
        self.host.jobs.library_mut().tables = tables;
    }

    /// The levels to offer: Perfect only if there are tables.
    pub fn levels(&self) -> &'static [Level] {
        if self.host.jobs.library().has_tables() {
            return Level::ALL;
        }
        &[Level::Easy, Level::Medium, Level::Hard]
    }
}
