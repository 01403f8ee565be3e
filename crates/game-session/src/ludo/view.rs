//! What everyone at the table may see.

use super::{Seat, Settings};
use alloc::vec::Vec;
use ludo_rules::{Game, Move, Outcome, Player, Ply, Setup};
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
/// word everything from it. For a client that knows no Ludo there is [`crate::View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub(super) seats: [Option<Seat>; 4],
    pub(super) game: Game,
    #[serde(default)]
    pub(super) plays_forced_moves: bool,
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
            plays_forced_moves: self.plays_forced_moves,
        }
    }

    /// A colour that is in the game and has no seat is a person's.
    pub(super) fn seat(&self, player: Player) -> Seat {
        self.seats[player.index()].unwrap_or(Seat::Person)
    }

    /// What the session is waiting for.
    pub fn stage(&self) -> Stage {
        if let Some(outcome) = self.game.outcome() {
            return Stage::Over(outcome);
        }
        match (
            self.seat(self.game.position().turn()),
            self.game.pending_roll(),
        ) {
            (Seat::Person, None) => Stage::Roll,
            (Seat::Person, Some(_)) => Stage::Choose,
            (_, None) => Stage::ComputerRolls,
            (_, Some(_)) => Stage::Computer,
        }
    }

    /// Each token that can move with the pending roll, where to, and what that would do.
    pub fn options(&self) -> Vec<Ply> {
        let moves = self.game.legal_moves().into_iter();
        moves.filter_map(|mv| self.ply(mv)).collect()
    }

    /// What an answer to the pending roll would do, if it is legal.
    pub(super) fn ply(&self, mv: Move) -> Option<Ply> {
        self.game.position().ply(self.game.pending_roll()?, mv).ok()
    }

    /// Whether the pending roll has more than one distinct answer.
    pub(super) fn has_choice(&self) -> bool {
        let roll = self.game.pending_roll();
        roll.is_some_and(|roll| self.game.position().distinct_moves(roll).len() > 1)
    }

    /// The last roll that was answered. For a pass, it says why.
    pub fn last_ply(&self) -> Option<Ply> {
        self.game.plies().last()
    }
}
