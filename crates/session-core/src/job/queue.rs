//! A session's side of its jobs: at most one is awaited.

use super::{Answer, Job, Question, Task, Thought, Work};
use crate::game::hashed;
use alloc::vec::Vec;
use core::time::Duration;
use game_ai::StopHandle;

/// What a job's answer is for. The earlier matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Purpose {
    /// How good a second try was.
    Verdict,
    Move,
    /// Whether the computer takes the draw that it has been offered.
    Draw,
    Suggestion,
    Review,
    /// The chances after so many events.
    Chances(usize),
}

/// A computer as it was given, and as the last job has left it.
#[derive(Clone, Debug)]
struct Slot {
    owner: Owner,
    given: Work,
    kept: Option<Work>,
}

/// The side of a player of the user's own, or `None` for the session's computer.
type Owner = Option<usize>;

#[derive(Clone, Debug)]
struct Awaited {
    ticket: u32,
    purpose: Purpose,
    stop: StopHandle,
    /// Whose work is to come back, if it is worth keeping.
    lender: Option<Owner>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Jobs {
    /// Goes into each ticket, and changes with each.
    serial: u64,
    awaited: Option<Awaited>,
    /// What viewers have asked for, until it is answered.
    wanted: Vec<Purpose>,
    pub(crate) thinking_time: Option<Duration>,
    slots: Vec<Slot>,
}

impl Jobs {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            serial: seed,
            ..Self::default()
        }
    }

    pub(crate) fn set_work(&mut self, owner: Owner, given: Work) {
        self.forget_tables();
        self.slots.retain(|slot| slot.owner != owner);
        self.slots.push(Slot {
            owner,
            given,
            kept: None,
        });
    }

    fn slot(&mut self, owner: Owner) -> Option<&mut Slot> {
        self.slots.iter_mut().find(|slot| slot.owner == owner)
    }

    pub(crate) fn has_own_player(&self, side: usize) -> bool {
        self.slots.iter().any(|slot| slot.owner == Some(side))
    }

    pub(crate) fn lacks_tables(&self) -> bool {
        let computer = self.slots.iter().find(|slot| slot.owner.is_none());
        computer.is_none_or(|slot| slot.given.lacks_tables)
    }

    pub(crate) fn forget_tables(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.kept = None);
        if let Some(awaited) = &mut self.awaited {
            awaited.lender = None;
        }
    }

    pub(crate) fn awaited(&self) -> Option<Purpose> {
        self.awaited.as_ref().map(|awaited| awaited.purpose)
    }

    pub(crate) fn want(&mut self, purpose: Purpose) {
        // Whoever steps quickly through a game needs no chances for the steps in between.
        const MOST_WANTED: usize = 8;
        if !self.wanted.contains(&purpose) {
            self.wanted.insert(0, purpose);
            self.wanted.truncate(MOST_WANTED);
        }
    }

    /// What matters most, and among looks at the chances the one that was asked for last.
    pub(crate) fn most_wanted(&self) -> Option<Purpose> {
        let rank = |purpose: &&Purpose| (**purpose).min(Purpose::Chances(0));
        self.wanted.iter().min_by_key(rank).copied()
    }

    /// A new job about the game with this hash, in place of any that is out.
    pub(crate) fn issue(
        &mut self,
        purpose: Purpose,
        question: Question,
        hash: u64,
        mover: usize,
    ) -> Job {
        self.stop();
        // No session takes an answer that was made for another position, whatever its seed.
        self.serial = hashed(self.serial, &(hash, alloc::format!("{:?}", question.task)));
        let ticket = self.serial as u32;

        // The other jobs are often dropped, and would take the tables with them.
        let owner = (question.task == Task::OwnCode).then_some(mover);
        let lender = matches!(purpose, Purpose::Move | Purpose::Suggestion).then_some(owner);
        let work = self.slot(owner).map(|slot| {
            let kept = slot.kept.take_if(|_| lender.is_some());
            kept.unwrap_or_else(|| slot.given.clone())
        });

        let job = Job::asking(ticket, question, work);
        self.awaited = Some(Awaited {
            ticket,
            purpose,
            stop: job.stop_handle(),
            lender,
        });
        job
    }

    /// Stops the job that is out, and forgets what was asked for.
    pub(crate) fn cancel(&mut self) {
        self.stop();
        self.wanted.clear();
    }

    fn stop(&mut self) {
        if let Some(awaited) = self.awaited.take() {
            awaited.stop.stop();
        }
    }

    /// What an answer says and what it is for, if it is the awaited one.
    pub(crate) fn redeem(&mut self, answer: Answer) -> Option<(Purpose, Thought)> {
        let awaited = self
            .awaited
            .take_if(|awaited| awaited.ticket == answer.ticket)?;
        self.wanted.retain(|&wanted| wanted != awaited.purpose);
        if let Some(slot) = awaited.lender.and_then(|owner| self.slot(owner)) {
            slot.kept = answer.work;
        }
        Some((awaited.purpose, *answer.thought))
    }
}
