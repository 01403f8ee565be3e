//! The computer as a player of `game-ai`.

use crate::{Computer, SearchPosition};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use game_ai::{Agent, Assessment, Identity, Limits, OnDepth, Report, Turn};
use morris_rules::{Move, Position};

/// It goes by the name and the limits of its level or strength. Other limits, such as a game clock,
/// only cap Easy, Medium and a strength. Hard and Perfect think as far as they are allowed to.
///
/// ```
/// use game_ai::arena::Arena;
/// use morris_ai::{Computer, Level, SearchPosition};
///
/// let medium = Computer::new(Level::Medium, 0);
/// let easy = Computer::new(Level::Easy, 0);
/// let results = Arena::new(5).run(|_| SearchPosition::default(), medium, easy, |_| {});
/// assert!(results.score() > 0.5);
/// ```
impl Agent<SearchPosition> for Computer {
    fn choose_move(&mut self, turn: Turn<'_, SearchPosition>, limits: &Limits) -> Option<Move> {
        match *turn.legal_moves {
            [] => None,
            [forced] => Some(forced),
            _ => self.think(turn, limits, &mut |_| {}).best_move(),
        }
    }

    fn think(
        &mut self,
        turn: Turn<'_, SearchPosition>,
        limits: &Limits,
        on_depth: OnDepth<'_, Move>,
    ) -> Report<Move, Assessment> {
        let mut relay = |report: &Report<_, _>| on_depth(&report.map(Assessment::Score));
        let report = self.analyse_last(&positions(turn), turn.legal_moves, 1, limits, &mut relay);
        report.map(Assessment::Score)
    }

    fn name(&self) -> String {
        match self.strength() {
            Some(strength) => format!("strength-{strength}"),
            None => self.level().to_string(),
        }
    }

    fn limits(&self) -> Limits {
        self.own_limits()
    }

    fn new_game(&mut self, seed: u64) {
        self.clear();
        self.reseed(seed);
    }

    fn identity(&self) -> Identity {
        Identity::new(format!("{} with {}", self.name(), self.settings()))
    }
}

/// The game so far, up to and including the position to move in.
fn positions(turn: Turn<'_, SearchPosition>) -> Vec<Position> {
    let all = turn.history.iter().chain([turn.game]);
    all.map(|game| *game.position()).collect()
}
