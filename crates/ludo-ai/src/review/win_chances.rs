//! Each colour's chance of winning.

use crate::SearchPosition;
use game_ai::Chances;
use ludo_rules::{Player, PlayerSet, Position};

/// Each colour's chance of winning. Partners both have their team's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinChances([f32; Player::ALL.len()]);

impl WinChances {
    pub(super) const NONE: Self = Self([0.0; Player::ALL.len()]);

    /// A player's chance, from 0 to 1. One who is not in the game, or has left it, has none.
    pub fn of(&self, player: Player) -> f32 {
        self.0[player.index()]
    }

    /// From the chances of the sides of a search.
    pub(super) fn by_side(game: &SearchPosition, chances: Chances) -> Self {
        let left = game.position().left();
        Self(Player::ALL.map(|player| match game.side_of(player) {
            Some(side) if !left.contains(player) => chances.of(side),
            _ => 0.0,
        }))
    }

    /// The result, if somebody has won. The game may still go on for places.
    pub(super) fn decided(position: &Position) -> Option<Self> {
        let winners = match position.finishers().next() {
            Some(first) => PlayerSet::from(first),
            None => position.outcome()?.winners() - position.left(),
        };
        Some(Self(
            Player::ALL.map(|player| winners.contains(player).into()),
        ))
    }

    pub(super) fn mean<const COUNT: usize>(all: [Self; COUNT]) -> Self {
        Self(Player::ALL.map(|player| {
            let sum: f32 = all.iter().map(|chances| chances.of(player)).sum();
            sum / COUNT as f32
        }))
    }
}
