//! Which job is due, and what becomes of its answer.

use super::Session;
use crate::custom::BoardGame;
use crate::game::{Departure, Event};
use crate::job::{Analysis, Fault, Purpose, Question, Task, Thought};
use crate::view::Mode;
use crate::{Action, Answer, GameSession, Job, Level, Message, Seat, Storage, Viewer, message};
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;
use game_ai::kind::Kind;

/// How many positions' chances are remembered.
const MOST_OUTLOOKS: usize = 32;

/// What jobs have found, each with the hash of the game that it is about.
#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    suggestion: Option<(u64, Thought)>,
    analysis: Option<(u64, Analysis)>,
    /// The chances that came with the computer's last move, which everyone sees.
    told: Option<(u64, Vec<f32>)>,
    /// Those that viewers have asked for, the latest first.
    outlooks: Vec<(u64, Vec<f32>)>,
    /// What went wrong in the last job.
    pub(super) trouble: Option<Message>,
}

fn about<T>(hash: u64, finding: Option<&(u64, T)>) -> Option<&T> {
    finding
        .filter(|(own, _)| *own == hash)
        .map(|(_, found)| found)
}

impl Findings {
    /// The suggestion for the present, if the viewer has asked for it.
    pub(super) fn suggestion<'a>(&'a self, viewer: &'a Viewer) -> Option<&'a Thought> {
        let found = about(viewer.present, self.suggestion.as_ref());
        let found = viewer.suggestion.as_ref().or(found);
        found.filter(|_| viewer.wants_suggestion)
    }

    /// Takes a suggestion that no job has found.
    pub(super) fn suggest(&mut self, hash: u64, choice: String) {
        let thought = Thought {
            choice,
            ..Thought::default()
        };
        self.suggestion = Some((hash, thought));
    }

    /// The review of the present, if the viewer has asked for it.
    pub(super) fn analysis<'a>(&'a self, viewer: &'a Viewer) -> Option<&'a Analysis> {
        let found = about(viewer.present, self.analysis.as_ref());
        let found = viewer.analysis.as_ref().or(found);
        found.filter(|_| viewer.wants_review)
    }

    /// Lets a viewer keep what has been found for it.
    pub(super) fn hand_to(&self, viewer: &mut Viewer) {
        if viewer.suggestion.is_none() {
            viewer.suggestion = self.suggestion(viewer).cloned();
        }
        if viewer.analysis.is_none() {
            viewer.analysis = self.analysis(viewer).cloned();
        }
    }

    /// The chances that a viewer may see of a state with this hash, after so many steps.
    pub(super) fn chances<'a>(
        &'a self,
        viewer: &'a Viewer,
        hash: u64,
        steps: usize,
    ) -> Option<&'a Vec<f32>> {
        let reviewed = self.analysis(viewer).and_then(|it| it.course.get(steps));
        let suggested = self.suggestion(viewer).filter(|_| hash == viewer.present);
        let suggested = suggested.map(|it| &it.chances).filter(|it| !it.is_empty());
        let asked_for = self.outlooks.iter().find_map(|it| about(hash, Some(it)));
        let told = about(hash, self.told.as_ref());
        reviewed
            .or(suggested)
            .or(told)
            .or(asked_for.filter(|_| viewer.evaluates))
    }
}

impl<G: BoardGame<K>, S: Storage, K: Kind> Session<G, S, K> {
    /// As [`GameSession::next_job`].
    pub fn next_job(&mut self) -> Option<Job> {
        self.as_host(|session, host| session.note_wishes(host));
        let purpose = self.due_purpose()?;
        match self.jobs.awaited() {
            None => {}
            // A look at the chances gives way to anything else.
            Some(out @ Purpose::Chances(_)) if out != purpose => {}
            Some(_) => return None,
        }
        Some(self.issue(purpose))
    }

    /// As [`GameSession::accept`].
    pub fn accept(&mut self, answer: Answer) -> bool {
        let Some((purpose, mut thought)) = self.jobs.redeem(answer) else {
            return false;
        };
        let trouble = thought.trouble.take();
        let is_taken = self.take_thought(purpose, thought);
        self.findings.trouble = trouble.map(|trouble| {
            if is_taken {
                message!(
                    "The computer plays on without one of its tables ({trouble}).",
                    trouble
                )
            } else {
                message!("The computer cannot play ({trouble}).", trouble)
            }
        });
        self.save();
        is_taken
    }

    /// As [`GameSession::set_thinking_time`].
    pub fn set_thinking_time(&mut self, time: Duration) {
        self.jobs.thinking_time = Some(time);
    }

    /// Asks for a suggestion, and gives the job that finds it, if a person is to choose a move and no
    /// other job is out.
    pub fn suggest(&mut self) -> Option<Job> {
        self.act(Action::Suggest).ok()?;
        self.next_job()
    }

    /// The move that has been suggested for this position.
    pub fn suggestion(&self) -> Option<G::Move> {
        let suggestion = self.findings.suggestion(&self.host)?;
        self.game.present().move_called(&suggestion.choice)
    }

    /// The mistake that was made next, while a viewer looks back with a review.
    pub(super) fn mistake_shown<'a>(&'a self, viewer: &'a Viewer) -> Option<&'a Fault> {
        let step = self.step_shown(viewer)?;
        let analysis = self.findings.analysis(viewer)?;
        analysis.mistakes.iter().find(|fault| fault.step == step)
    }

    /// What a viewer is waiting for.
    pub(super) fn wishes(&self, viewer: &Viewer) -> Vec<Purpose> {
        let findings = &self.findings;
        let mut wishes = Vec::new();
        if viewer.wants_suggestion && findings.suggestion(viewer).is_none() {
            wishes.push(Purpose::Suggestion);
        }
        if viewer.wants_review && findings.analysis(viewer).is_none() {
            wishes.push(Purpose::Review);
        }

        let events = viewer.shown.map_or(self.game.log.now(), |mark| mark.events);
        let shown = self.game.log.state(events);
        let is_known =
            shown.ending.is_some() || findings.chances(viewer, shown.hash, shown.steps).is_some();
        if viewer.evaluates && !is_known && !self.game.withholds_advice(viewer) {
            wishes.push(Purpose::Chances(events));
        }
        wishes
    }

    pub(super) fn note_wishes(&mut self, viewer: &Viewer) {
        for purpose in self.wishes(viewer) {
            self.jobs.want(purpose);
        }
    }

    pub(super) fn cancel_job(&mut self, viewer: &mut Viewer) {
        self.jobs.cancel();
        viewer.wants_suggestion = self.findings.suggestion(viewer).is_some();
        viewer.wants_review = self.findings.analysis(viewer).is_some();
    }

    fn due_purpose(&self) -> Option<Purpose> {
        let game = &self.game;
        if self.mode() == Mode::SetUp {
            return None;
        }
        if self.unjudged_try().is_some() {
            return Some(Purpose::Verdict);
        }
        if game.present().roll.is_some()
            && self.defence().is_none()
            && game.mover().is_some_and(|(_, seat)| seat != Seat::Person)
        {
            return Some(Purpose::Move);
        }
        if game
            .details
            .draw_offer
            .is_some_and(|side| !game.is_person(1 - side))
        {
            return Some(Purpose::Draw);
        }
        self.jobs.most_wanted()
    }

    fn issue(&mut self, purpose: Purpose) -> Job {
        let game = &self.game;
        let (mover, seat) = game.mover().unwrap_or((0, Seat::Nobody));
        let (mut events, _) = game.log.written();
        let mut clock_time = None;

        let task = match purpose {
            Purpose::Move => {
                clock_time = game
                    .details
                    .clocks
                    .as_ref()
                    .and_then(|clocks| clocks.allowance(mover));
                match seat {
                    Seat::Own if self.jobs.has_own_player(mover) => Task::OwnCode,
                    Seat::Own => Task::Move(Seat::Computer(Level::Hard)),
                    seat => Task::Move(seat),
                }
            }
            Purpose::Draw => Task::Draw(game.details.draw_offer.map_or(0, |side| 1 - side)),
            Purpose::Suggestion => Task::Suggest,
            Purpose::Review => Task::Review,
            Purpose::Verdict => {
                events = &events[..self.unjudged_try().map_or(0, |end| end.events)];
                Task::Judge
            }
            Purpose::Chances(count) => {
                events = &events[..count];
                Task::Evaluate
            }
        };
        let question = Question {
            game: G::SAVE_NAME.into(),
            start: game.log.start().to_choices(),
            sides: game.details.sides(),
            events: events.into(),
            task,
            seed: self.seed,
            thinking_time: self.jobs.thinking_time,
            clock_time,
        };
        let hash = game.log.state(events.len()).hash;
        self.jobs.issue(purpose, question, hash, mover)
    }

    /// Returns whether the thought was of use.
    fn take_thought(&mut self, purpose: Purpose, thought: Thought) -> bool {
        let present = self.game.present();
        let hash = present.hash;
        match purpose {
            Purpose::Move => {
                let event = match present.turn() {
                    Some(side) if thought.forfeits => Event::Leave(side, Departure::Forfeits),
                    _ => Event::Move(thought.choice),
                };
                if self.game.play(&event).is_err() {
                    return false;
                }
                self.move_on();
                let told = (self.game.present().hash, thought.chances);
                self.findings.told = Some(told).filter(|(_, chances)| !chances.is_empty());
            }
            Purpose::Draw if thought.accepts_draw => {
                _ = self.game.play(&Event::AgreeDraw);
                self.move_on();
            }
            Purpose::Draw => self.decline_draw(),
            Purpose::Suggestion if present.move_called(&thought.choice).is_some() => {
                self.findings.suggestion = Some((hash, thought));
            }
            Purpose::Review if thought.analysis.is_some() => {
                self.findings.analysis = thought.analysis.map(|analysis| (hash, analysis));
                self.is_changed |= self.host.wants_review;
            }
            Purpose::Verdict => self.take_verdict(&thought.chances),
            Purpose::Suggestion | Purpose::Review => {
                self.as_host(|session, host| session.cancel_job(host));
                return false;
            }
            Purpose::Chances(events) => {
                let outlooks = &mut self.findings.outlooks;
                outlooks.insert(0, (self.game.log.state(events).hash, thought.chances));
                outlooks.truncate(MOST_OUTLOOKS);
            }
        }
        true
    }
}
