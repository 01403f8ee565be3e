//! A session's side of its jobs: at most one is awaited.

use crate::job::{Library, Question, Thought};
use crate::{Answer, Job, Thinker};
use alloc::format;
use alloc::string::String;
use core::any::Any;
use core::time::Duration;
use game_ai::{Rng, StopHandle};

/// What a job's answer is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Move,
    Suggestion,
    /// Whether the computer takes the draw that it has been offered.
    Draw,
    /// The chances after so many steps.
    Outlook(usize),
    Review,
}

#[derive(Clone, Debug)]
struct Awaited {
    purpose: Purpose,
    stop: StopHandle,
    /// Whether the thinker that comes back is worth keeping.
    returns_thinker: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Jobs {
    ticket: u32,
    awaited: Option<Awaited>,
    /// What an action has asked for, until it is answered.
    pub(super) wanted: Option<Purpose>,
    pub(crate) thinking_time: Option<Duration>,
    library: Library,
    /// The user's own players, as they were given.
    own_players: Thinker,
    /// The players as the last job has left them.
    thinker: Option<Thinker>,
}

/// The name under which a thinker keeps the user's own player of a side.
pub(crate) fn own_player_name(side: usize) -> String {
    format!("own-{side}")
}

impl Jobs {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            // Sessions start from different tickets, so that one does not take another's answers.
            ticket: Rng::new(seed).next_u64() as u32,
            awaited: None,
            wanted: None,
            thinking_time: None,
            library: Library::default(),
            own_players: Thinker::new(),
            thinker: None,
        }
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    /// Players that know the old library are dropped.
    #[cfg(any(feature = "solver", feature = "ludo"))]
    pub(crate) fn library_mut(&mut self) -> &mut Library {
        self.forget_tables();
        &mut self.library
    }

    pub(super) fn set_own_player(&mut self, side: usize, player: impl Any + Clone + Send + Sync) {
        self.own_players.keep(&own_player_name(side), player);
        self.forget_tables();
    }

    pub(super) fn has_own_player(&self, side: usize) -> bool {
        self.own_players.has(&own_player_name(side))
    }

    pub(super) fn forget_tables(&mut self) {
        self.thinker = None;
        if let Some(awaited) = &mut self.awaited {
            awaited.returns_thinker = false;
        }
    }

    pub(super) fn awaited(&self) -> Option<Purpose> {
        self.awaited.as_ref().map(|awaited| awaited.purpose)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// A new job, in place of any that is out.
    pub(super) fn issue(&mut self, purpose: Purpose, question: Question) -> Job {
        self.stop();
        self.ticket = self.ticket.wrapping_add(1);
        let mut job = Job::asking(self.ticket, question);
        job.library = self.library.clone();

        // The other jobs are often dropped, and would take the tables with them.
        let returns_thinker = matches!(purpose, Purpose::Move | Purpose::Suggestion);
        if returns_thinker {
            let kept = self.thinker.take();
            job.thinker = kept.unwrap_or_else(|| self.own_players.clone());
        }

        self.awaited = Some(Awaited {
            purpose,
            stop: job.stop_handle(),
            returns_thinker,
        });
        job
    }

    /// Stops the job that is out, and forgets what was asked for.
    pub(crate) fn cancel(&mut self) {
        self.stop();
        self.wanted = None;
    }

    fn stop(&mut self) {
        if let Some(awaited) = self.awaited.take() {
            awaited.stop.stop();
        }
    }

    /// What an answer says and what it is for, if it is the awaited one.
    pub(super) fn redeem(&mut self, answer: Answer) -> Option<(Purpose, Thought)> {
        let awaited = self.awaited.take_if(|_| answer.ticket == self.ticket)?;
        self.wanted.take_if(|wanted| *wanted == awaited.purpose);

        // An answer that went through `serde` brings no players back.
        if awaited.returns_thinker && !answer.thinker.is_empty() {
            self.thinker = Some(answer.thinker);
        }
        Some((awaited.purpose, *answer.thought))
    }
}
