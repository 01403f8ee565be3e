//! Which job is due, and what becomes of its answer.

use super::jobs::Purpose;
use super::{Departure, Host, Hosted, Order, Outlook};
use crate::job::{Task, Thought};
use crate::seat::Sitter;
use crate::{Answer, Job, Storage};
use alloc::vec::Vec;
use game_ai::kind::Playable;
use game_ai::{Agent, Entrant};

/// The computer takes a draw unless its chance is better than this.
const CONTENT_WITH_DRAW: f32 = 0.55;

impl<G: Hosted, S> Host<G, S> {
    pub(crate) fn next_job(&mut self) -> Option<Job> {
        let purpose = self.due_purpose()?;
        match self.jobs.awaited() {
            None => {}
            // A look at the chances gives way to anything else.
            Some(out @ Purpose::Outlook(_)) if out != purpose => {}
            Some(_) => return None,
        }
        Some(self.issue(purpose))
    }

    /// The job of suggesting a move, if a person is to begin one and no other job matters more.
    #[cfg(any(feature = "morris", feature = "ludo"))]
    pub(crate) fn suggest(&mut self) -> Option<Job> {
        self.can_suggest().then(|| self.issue(Purpose::Suggestion))
    }

    pub(super) fn can_suggest(&self) -> bool {
        let game = self.game();
        let is_persons_turn = game.turn().is_some_and(|side| game.is_person(side));
        is_persons_turn && game.awaits_move() && !self.is_busy()
    }

    /// Whether a job is out that nothing should take the place of.
    pub(super) fn is_busy(&self) -> bool {
        !matches!(self.jobs.awaited(), None | Some(Purpose::Outlook(_)))
    }

    fn due_purpose(&self) -> Option<Purpose> {
        let game = self.game();
        if game.awaits_move() && game.turn().is_some_and(|side| !game.is_person(side)) {
            return Some(Purpose::Move);
        }
        if self.is_draw_offered_to(Sitter::is_computer) {
            return Some(Purpose::Draw);
        }
        if self.jobs.wanted.is_some() {
            return self.jobs.wanted;
        }

        let shown = self.shown();
        let is_known =
            self.analysis.is_some() || self.outlook.iter().any(|last| last.steps == Some(shown));
        let is_over = self.saved.shown.is_none() && game.turn().is_none();
        (self.evaluates && !is_known && !is_over).then_some(Purpose::Outlook(shown))
    }

    pub(super) fn is_draw_offered_to(&self, is_such: impl Fn(Sitter) -> bool) -> bool {
        let offer = self.saved.draw_offer.filter(|_| G::HAS_DRAWS);
        offer.is_some_and(|side| is_such(self.game().sitter(1 - side)))
    }

    fn issue(&mut self, purpose: Purpose) -> Job {
        let mut order = Order {
            task: Task::Evaluate,
            seed: self.saved.seed,
            thinking_time: self.jobs.thinking_time,
            clock_time: None,
        };
        match (purpose, self.game().turn()) {
            (Purpose::Move, Some(side)) => {
                let clocks = self.saved.clocks.as_ref();
                order.task = Task::Move(self.player_of(side));
                order.clock_time = clocks.and_then(|clocks| clocks.allowance(side));
            }
            (Purpose::Suggestion, _) => order.task = Task::Suggest,
            (Purpose::Review, _) => order.task = Task::Review,
            _ => {}
        }

        let question = match (purpose, self.saved.shown) {
            (Purpose::Outlook(_), Some(steps)) => self.game().rewound(steps).question(order),
            _ => self.game().question(order),
        };
        self.jobs.issue(purpose, question)
    }

    /// Hard stands in for a player of the user's own that has not been given yet.
    fn player_of(&self, side: usize) -> Sitter {
        match self.game().sitter(side) {
            Sitter::Own if !self.jobs.has_own_player(side) => Sitter::Hard,
            sitter => sitter,
        }
    }
}

impl<G: Hosted, S: Storage> Host<G, S> {
    pub(crate) fn accept(&mut self, answer: Answer) -> bool {
        let Some((purpose, mut thought)) = self.jobs.redeem(answer) else {
            return false;
        };
        self.table_trouble = thought.trouble.take();

        match purpose {
            Purpose::Move => return self.take_move(thought),
            Purpose::Suggestion => return self.take_suggestion(thought),
            Purpose::Draw => self.answer_draw_offer(&thought.chances),
            Purpose::Outlook(steps) => self.set_outlook(steps, thought.chances),
            Purpose::Review => self.analysis = thought.analysis,
        }
        true
    }

    fn take_move(&mut self, thought: Thought) -> bool {
        if let Some(side) = self.game().turn()
            && thought.forfeits
        {
            return self
                .change(|game| game.leave(side, Departure::Forfeits))
                .is_ok();
        }
        if !self.game().is_open(&thought.choice) {
            return false;
        }

        let played = self.change(|game| game.play_for_computer(&thought.choice));
        if !thought.chances.is_empty() {
            self.set_outlook(self.game().step_count(), thought.chances);
        }
        played.is_ok()
    }

    fn take_suggestion(&mut self, thought: Thought) -> bool {
        if !self.game().is_open(&thought.choice) {
            return false;
        }
        self.suggestion = Some(thought.choice);
        self.refusal = None;
        self.set_outlook(self.game().step_count(), thought.chances);
        true
    }

    fn answer_draw_offer(&mut self, chances: &[f32]) {
        let Some(offering) = self.saved.draw_offer.take() else {
            return;
        };
        let own_chance = chances.get(1 - offering);
        let is_content = own_chance.is_some_and(|&chance| chance <= CONTENT_WITH_DRAW);

        if is_content && self.game().is_ripe_for_draw() {
            _ = self.change(G::agree_draw);
        } else {
            self.save();
            self.refusal = Some(refused!(
                "The computer declines the draw.",
                "Máy không đồng ý hòa.",
            ));
        }
    }

    fn set_outlook(&mut self, steps: usize, chances: Vec<f32>) {
        self.outlook = Some(Outlook {
            steps: Some(steps),
            chances,
        });
    }

    /// Seats a player of the user's own, if the side is in the game, and keeps it for later games.
    pub(crate) fn set_player<P, K>(
        &mut self,
        side: usize,
        player: impl Agent<P, K> + Clone + Send + Sync + 'static,
    ) where
        P: Playable<K> + 'static,
        K: 'static,
    {
        let mut player = Entrant::new(player);
        player.new_game(self.saved.seed.into());
        let name = player.name();

        self.jobs.set_own_player(side, player);
        if self.game().sitter(side) != Sitter::Nobody {
            self.reseat(side, Sitter::Own);
            self.jobs.cancel();
            self.saved.names[side] = name;
            self.save();
        }
    }
}
