//! The computer and the baselines as players of `game-ai`.

use crate::{Baseline, Computer, SearchPosition};
use alloc::format;
use alloc::string::{String, ToString};
use game_ai::kind::Dice;
use game_ai::{Agent, Assessment, Identity, Limits, OnDepth, Report, Rng};
use ludo_rules::Move;

type Turn<'a> = game_ai::Turn<'a, SearchPosition, Dice>;

/// It goes by the name and the limits of its level or strength. Other limits, such as a game clock,
/// change nothing below Hard. Hard thinks as far as it is allowed to.
///
/// ```
/// use game_ai::arena::Arena;
/// use ludo_ai::{Baseline, Computer, Level, SearchPosition};
/// use ludo_rules::Position;
///
/// let start = SearchPosition::from(Position::default());
/// let medium = Computer::new(Level::Medium, 0);
/// let results = Arena::new(20).run(|_| start, medium, Baseline::Random, |_| {});
/// assert!(results.score() > 0.25);
/// ```
impl Agent<SearchPosition, Dice> for Computer {
    fn choose_move(&mut self, turn: Turn<'_>, limits: &Limits) -> Option<Move> {
        self.choose_within(turn.game.position(), turn.roll, limits)
    }

    fn think(
        &mut self,
        turn: Turn<'_>,
        limits: &Limits,
        on_depth: OnDepth<'_, Move>,
    ) -> Report<Move, Assessment> {
        if self.searches() {
            return self.searcher.think(turn, limits, on_depth);
        }
        let choice = self.choose_move(turn, limits);
        Report::from(choice)
    }

    fn name(&self) -> String {
        if self.level().strength() == self.strength() {
            self.level().to_string()
        } else {
            format!("strength-{}", self.strength())
        }
    }

    fn limits(&self) -> Limits {
        self.strength().limits()
    }

    fn new_game(&mut self, seed: u64) {
        self.clear();
        self.reseed(seed);
    }

    fn identity(&self) -> Identity {
        let has_endings = self.searcher.evaluator().endings.is_some();
        let endings = if has_endings { "the" } else { "no" };
        let options = self.searcher.options();
        Identity::new(format!(
            "{} with {endings} endings and {options:?}",
            self.name()
        ))
    }
}

/// It breaks ties by the turn's seed.
impl Agent<SearchPosition, Dice> for Baseline {
    fn choose_move(&mut self, turn: Turn<'_>, _: &Limits) -> Option<Move> {
        self.choose(turn.game.position(), turn.roll, &mut Rng::new(turn.seed))
    }

    fn name(&self) -> String {
        self.to_string()
    }

    fn identity(&self) -> Identity {
        Identity::new(self.to_string())
    }
}
