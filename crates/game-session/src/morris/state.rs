//! All of a Morris session that is saved, but for what every game has.

use super::runs::Runs;
use super::settings::{seat_of, sitter_of};
use super::{COLOURS, SAVE_NAME, Seat, Settings};
use crate::host::{Hosted, Seating};
use crate::picture::Colour;
use crate::records::Loaded;
use crate::seat::Sitter;
use morris_rules::{Game, Move, PlayError, Player, Point, Position, Record};
use serde::{Deserialize, Serialize};

/// The names of the fields are part of the format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) seats: [Seat; 2],
    pub(super) game: Game,
    /// The man that is about to move.
    pub(super) selected: Option<Point>,
    /// A move that has closed a mill, and waits for its capture.
    pub(super) capturing: Option<Move>,
    pub(super) cursor: Point,
    /// Whether the game's forfeit, if it has one or can redo one, was on time.
    #[serde(default)]
    pub(super) is_out_of_time: bool,
    #[serde(flatten)]
    pub(super) runs: Runs,
    /// The record that the game was loaded from, if it has more than the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) loaded: Option<Loaded<Record>>,
}

impl State {
    fn with_runs(seats: [Seat; 2], game: Game, runs: Runs) -> Self {
        Self {
            seats,
            game,
            selected: None,
            capturing: None,
            cursor: Point::D7,
            is_out_of_time: false,
            runs,
            loaded: None,
        }
    }

    /// The state for another game. Leaving this one ends no run of wins.
    pub(super) fn next(&self, seats: [Seat; 2], game: Game) -> Self {
        Self::with_runs(seats, game, self.runs.for_next_game())
    }

    pub(super) fn settings(&self) -> Settings {
        Settings {
            rules: self.game.rules(),
            seats: self.seats,
        }
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        self.is_person(self.game.position().turn().index())
    }

    /// The position to draw. A man that waits to capture has already arrived.
    pub(super) fn position_on_show(&self) -> Position {
        let position = self.game.position();
        self.capturing
            .map_or(*position, |mv| position.play_unchecked(mv))
    }

    /// The last move, or the one that waits for its capture.
    pub(super) fn last_move(&self) -> Option<Move> {
        self.capturing.or(self.game.moves().last().copied())
    }

    /// Forgets a move that has been begun.
    pub(super) fn let_go(&mut self) {
        self.selected = None;
        self.capturing = None;
    }

    /// Whether a person could have made this move, and be about to choose its victim.
    pub(super) fn may_await_capture(&self, mv: Move) -> bool {
        let checked = self.game.position().check(mv);
        self.game.outcome().is_none()
            && self.is_persons_turn()
            && matches!(checked, Err(PlayError::MustCapture(_)))
    }

    /// The computer's seat, if one person plays against it.
    pub(super) fn opponent(&self) -> Option<(Player, Sitter)> {
        let person = Player::ALL[self.lone_person()?];
        Some((person, self.sitter(person.opponent().index())))
    }
}

impl Hosted for State {
    const SAVE_NAME: &str = SAVE_NAME;

    fn new(_seed: u64) -> Self {
        Self::with_runs(Settings::default().seats, Game::default(), Runs::default())
    }

    fn resume(&mut self) -> bool {
        self.runs.migrate();

        let position = self.game.position();
        let may_be_selected = |man| {
            let is_choosing = self.game.outcome().is_none() && self.is_persons_turn();
            is_choosing && position.men(position.turn()).contains(man)
        };
        position.rules().board().points().contains(self.cursor)
            && self.selected.is_none_or(may_be_selected)
            && self.capturing.is_none_or(|mv| self.may_await_capture(mv))
    }

    fn settle(&mut self) {
        if let Some((person, opponent)) = self.opponent() {
            self.runs.follow(&self.game, person, opponent);
        }
    }
}

impl Seating for State {
    const COLOURS: &[Colour] = &COLOURS;

    fn sitter(&self, side: usize) -> Sitter {
        sitter_of(self.seats[side])
    }

    fn seat(&mut self, side: usize, sitter: Sitter) {
        self.seats[side] = seat_of(sitter);
        self.runs.leave_game_out();
        if !self.is_persons_turn() {
            self.let_go();
        }
    }
}
