//! All of a Ludo session that is saved, but for what every game has.

use super::settings::{seat_of, sitter_of};
use super::{COLOURS, SAVE_NAME, Settings, View};
use crate::host::{History, Hosted, Seating};
use crate::picture::Colour;
use crate::records::Loaded;
use crate::seat::Sitter;
use alloc::vec::Vec;
use ludo_rules::{Dice, Game, Move, Player, Record};
use serde::{Deserialize, Serialize};

/// The names of the fields are part of the format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) view: View,
    pub(super) dice: Dice,
    /// The steps that were taken for a player whose time had run out.
    #[serde(default)]
    pub(super) late_steps: Vec<usize>,
    /// The record that the game was loaded from, if it has more than the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) loaded: Option<Loaded<Record>>,
}

impl State {
    fn with_dice(settings: Settings, game: Game, dice: Dice) -> Self {
        Self {
            view: View {
                seats: settings.seats,
                game,
                plays_forced_moves: settings.plays_forced_moves,
            },
            dice,
            late_steps: Vec::new(),
            loaded: None,
        }
    }

    /// The state for another game. The dice go on from where they are.
    pub(super) fn next(&self, settings: Settings, game: Game) -> Self {
        Self::with_dice(settings, game, self.dice.clone())
    }

    pub(super) fn game(&self) -> &Game {
        &self.view.game
    }
}

impl Hosted for State {
    const SAVE_NAME: &str = SAVE_NAME;

    fn new(seed: u64) -> Self {
        Self::with_dice(Settings::default(), Game::default(), Dice::new(seed))
    }

    fn settle(&mut self) {
        let steps = self.step_count();
        self.late_steps.retain(|&step| step < steps);

        if *self.game().legal_moves() == [Move::PASS] {
            _ = self.view.game.play(Move::PASS);
        }
    }
}

impl Seating for State {
    const COLOURS: &[Colour] = &COLOURS;

    fn sitter(&self, side: usize) -> Sitter {
        let player = Player::ALL[side];
        let is_in_game = self.game().start().players().contains(player);
        sitter_of(is_in_game.then(|| self.view.seat(player)))
    }

    fn seat(&mut self, side: usize, sitter: Sitter) {
        self.view.seats[side] = seat_of(sitter);
    }
}
