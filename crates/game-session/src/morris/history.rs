//! Going back and forth in a game.

use super::state::State;
use crate::host::{History, Seating};
use morris_rules::Position;

impl State {
    /// Whether the game has ended in a way that the board does not show.
    fn is_declared(&self) -> bool {
        let mut game = self.game.clone();
        game.outcome().is_some() && game.undo() && game.moves() == self.game.moves()
    }
}

impl History for State {
    fn step_count(&self) -> usize {
        self.game.moves().len()
    }

    /// Each move has a beat for its capture, whether it makes one or not.
    fn beat_count(&self) -> usize {
        2 * self.step_count() + usize::from(self.capturing.is_some())
    }

    fn can_undo(&self) -> bool {
        let moved_in = &self.game.positions()[..self.step_count()];
        let is_persons = |before: &Position| self.is_person(before.turn().index());
        self.capturing.is_some() || moved_in.iter().any(is_persons) || self.is_declared()
    }

    fn undo(&mut self) {
        if self.capturing.is_none() {
            let steps = self.step_count();
            self.game.undo();

            let was_move = self.step_count() < steps;
            while was_move && !self.is_persons_turn() && self.game.undo() {}
        }
        self.let_go();
    }

    fn can_redo(&self) -> bool {
        self.game.clone().redo()
    }

    /// The computer's reply comes back with the person's move.
    fn redo(&mut self) {
        self.game.redo();
        while !self.is_persons_turn() && self.game.redo() {}
        self.let_go();
    }

    fn rewound(&self, steps: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.step_count() > steps && earlier.game.undo() {}
        earlier.let_go();
        earlier
    }
}
