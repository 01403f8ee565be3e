//! The positions that training must not see.

use super::samples;
use game_ai::suite::Solved;
use morris_ai::{SearchPosition, suite};
use morris_rules::Position;
use std::collections::HashSet;

/// Test positions and all that follow them by one move, in any mirror image and either colour.
#[derive(Default)]
pub(super) struct HeldOut(HashSet<u64>);

impl HeldOut {
    /// For the test sets that `morris-ai` ships.
    pub(super) fn shipped() -> Self {
        Self::of(&[suite::solved_positions(), suite::strong_play_positions()].concat())
    }

    pub(super) fn of(tests: &[Solved<SearchPosition>]) -> Self {
        let mut held_out = Self::default();
        for test in tests {
            held_out.add(test.game.position());
        }
        held_out
    }

    pub(super) fn add(&mut self, test: &Position) {
        self.0.insert(samples::identity(test));
        for &mv in &test.legal_moves() {
            self.0.insert(samples::identity(&test.play_unchecked(mv)));
        }
    }

    pub(super) fn contains(&self, position: &Position) -> bool {
        self.0.contains(&samples::identity(position))
    }
}
