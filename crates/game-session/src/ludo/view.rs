//! What everyone at the table may see.

use super::{Seat, Settings};
use alloc::vec::Vec;
use ludo_rules::{Game, Outcome, Player, Ply, Setup};
use serde::{Deserialize, Serialize};

/// What the session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// A person is to roll.
    Roll,
    /// A person is to choose a token.
    Choose,
    /// The computer is to roll. The front end does that for it, when the last move has been seen.
    ComputerRolls,
    /// The computer is to choose a token.
    Computer,
    /// The game has ended.
    Over(Outcome),
}

/// The game and its seats, without the dice. A server can send it to any client, which can draw and
/// word everything from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub(super) seats: [Option<Seat>; 4],
    pub(super) game: Game,
}

impl View {
    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The settings of the game.
    pub fn settings(&self) -> Settings {
        let start = self.game.start();
        let seats =
            Player::ALL.map(|player| start.players().contains(player).then(|| self.seat(player)));
        let short = Setup::short(start.rules(), start.players());
        Settings {
            rules: start.rules(),
            seats,
            first: start.turn(),
            short: Player::ALL.map(|player| start.tokens(player)) == short.tokens,
        }
    }

    /// A colour that a loaded record brings into play is a person's.
    pub(super) fn seat(&self, player: Player) -> Seat {
        self.seats[player.index()].unwrap_or(Seat::Person)
    }

    /// What the session is waiting for.
    pub fn stage(&self) -> Stage {
        match (
            self.game.outcome(),
            self.seat(self.game.position().turn()),
            self.game.pending_roll(),
        ) {
            (Some(outcome), ..) => Stage::Over(outcome),
            (_, Seat::Person, None) => Stage::Roll,
            (_, Seat::Person, Some(_)) => Stage::Choose,
            (_, Seat::Computer(_), None) => Stage::ComputerRolls,
            (_, Seat::Computer(_), Some(_)) => Stage::Computer,
        }
    }

    /// Each token that can move with the pending roll, where to, and what that would do.
    pub fn options(&self) -> Vec<Ply> {
        self.game
            .legal_moves()
            .iter()
            .filter_map(|&mv| self.game.position().ply(self.game.pending_roll()?, mv).ok())
            .collect()
    }

    /// The last roll that was answered. For a pass, it says why.
    pub fn last_ply(&self) -> Option<Ply> {
        self.game.plies().last()
    }
}
