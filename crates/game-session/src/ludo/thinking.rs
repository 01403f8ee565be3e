//! The session's methods for jobs: the computer's moves, and suggestions.

use super::{Endings, Session};
use crate::{Answer, Job, Storage};
use core::time::Duration;
use game_ai::Agent;
use game_ai::kind::Dice;
use ludo_ai::SearchPosition;
use ludo_rules::{Move, Player};

impl<S: Storage> Session<S> {
    /// Plays the computer's move, or shows the suggestion, that a job has found. Returns `false`,
    /// and does nothing, if the game has moved on since the job was made.
    pub fn accept(&mut self, answer: Answer) -> bool {
        self.host.accept(answer)
    }

    /// Seats a player of your own: a closure, a searcher, or any other [`Agent`]. It thinks within
    /// its own limits, and forfeits if it gives no legal move. In later games it has that colour
    /// wherever the seat is [`Seat::Own`](crate::Seat::Own).
    ///
    /// ```
    /// use game_session::ludo::Session;
    /// use ludo_ai::Baseline;
    /// use ludo_rules::{Player, Roll};
    ///
    /// let mut session = Session::open((), 1);
    /// session.set_player(Player::Red, Baseline::Aggressive);
    /// session.supply_roll(Roll::SIX)?;
    ///
    /// let job = session.next_job().expect("Red is to move");
    /// assert!(session.accept(job.run()));
    /// # Ok::<(), game_session::ludo::Refusal>(())
    /// ```
    pub fn set_player(
        &mut self,
        colour: Player,
        player: impl Agent<SearchPosition, Dice> + Clone + Send + Sync + 'static,
    ) {
        self.host.set_player(colour.index(), player);
    }
}

impl<S> Session<S> {
    /// The job of choosing the computer's token, if that is due and the job has not been handed out
    /// yet. It also gives the jobs that [actions](crate::Action) have asked for.
    pub fn next_job(&mut self) -> Option<Job> {
        self.host.next_job()
    }

    /// The job of suggesting a token, if a person is to choose one and no job is out.
    pub fn suggest(&mut self) -> Option<Job> {
        self.host.suggest()
    }

    /// Gives the exact endings to Hard, to suggestions and to reviews, or takes them away. A job
    /// that goes through `serde` leaves them behind.
    pub fn set_endings(&mut self, endings: Option<Endings>) {
        self.host.jobs.library_mut().endings = endings;
    }

    /// The move that was suggested for this roll.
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

    /// Sets the longest that a job thinks about one move, in place of Hard's own time.
    pub fn set_thinking_time(&mut self, time: Duration) {
        self.host.jobs.thinking_time = Some(time);
    }
}
