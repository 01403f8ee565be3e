//! The session: its state, its saves, and whole moves.

use super::{Refusal, Seat, Settings, seat_name};
use crate::job::Desk;
use crate::loaded::{Loaded, name_if_nameless};
use crate::saves::Saves;
use crate::{Language, Notice, Storage};
use alloc::collections::BTreeMap;
use alloc::string::String;
use game_ai::Rng;
use morris_ai::Level;
use morris_rules::{Game, Move, PlayError, Player, Point, Record};
use serde::{Deserialize, Serialize};

/// The name under which a session saves itself.
pub const SAVE_NAME: &str = "morris.json";

/// All that is saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) seats: [Seat; 2],
    pub(super) game: Game,
    /// The man that is about to move.
    pub(super) selected: Option<Point>,
    /// A move that has closed a mill, and waits for its capture.
    pub(super) capturing: Option<Move>,
    pub(super) cursor: Point,
    /// Whether this game has had its say in the runs of wins.
    counted: bool,
    streaks: BTreeMap<Level, u32>,
    pub(super) seed: u32,
    /// The record that the game was loaded from, if it has more than the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    loaded: Option<Loaded<Record>>,
}

impl State {
    fn new(seats: [Seat; 2], game: Game, streaks: BTreeMap<Level, u32>, seed: u64) -> Self {
        let (cursor, seed) = (Point::D7, Rng::new(seed).next_u64() as u32);
        Self {
            seats,
            game,
            selected: None,
            capturing: None,
            cursor,
            counted: false,
            streaks,
            seed,
            loaded: None,
        }
    }

    fn is_valid(&self) -> bool {
        let position = self.game.position();
        let in_hand =
            self.game.outcome().is_none() && self.seats[position.turn().index()] == Seat::Person;
        position.rules().board().points().contains(self.cursor)
            && self
                .selected
                .is_none_or(|man| in_hand && position.men(position.turn()).contains(man))
            && self.capturing.is_none_or(|mv| {
                in_hand && matches!(position.check(mv), Err(PlayError::MustCapture(_)))
            })
    }
}

/// A game of Morris with everything around it. Each step is saved to the storage.
///
/// The [crate's front page](crate) has an example.
#[derive(Clone, Debug)]
pub struct Session<S = ()> {
    pub(super) state: State,
    saves: Saves<S>,
    pub(super) desk: Desk,
    resumed: bool,
    /// What the reader of the loaded record assumed, until a person moves.
    pub(super) load_notice: Option<Notice>,
    pub(super) refusal: Option<Refusal>,
    pub(super) suggestion: Option<Move>,
    pub(super) table_trouble: Option<String>,
    #[cfg(feature = "solver")]
    pub(super) tables: Option<morris_solver::Tables>,
}

impl<S: Storage> Session<S> {
    /// Resumes the saved game, or else starts one with the default [`Settings`]. The seed varies
    /// the computer's play.
    pub fn open(storage: S, seed: u64) -> Self {
        let (saves, state) = Saves::open(storage, SAVE_NAME, State::is_valid);
        Self {
            resumed: state.is_some(),
            state: state.unwrap_or_else(|| {
                State::new(
                    Settings::default().seats,
                    Game::default(),
                    BTreeMap::new(),
                    seed,
                )
            }),
            saves,
            desk: Desk::new(seed),
            load_notice: None,
            refusal: None,
            suggestion: None,
            table_trouble: None,
            #[cfg(feature = "solver")]
            tables: None,
        }
    }

    /// Leaves the game in hand, which ends no run of wins, and starts another.
    pub fn new_game(&mut self, settings: Settings) {
        self.replace(settings.seats, Game::new(settings.rules));
        self.moved_on();
    }

    /// Takes new choices for the computer from a seed.
    pub fn reseed(&mut self, seed: u64) {
        self.state.seed = Rng::new(seed).next_u64() as u32;
        self.save();
    }

    /// Goes on from a record, with the seats as they are. Its tags and notes are kept for
    /// [`record`](Self::record), and its warnings are the [notice](Self::notice) until a person
    /// moves. Such a game does not count towards a run of wins.
    pub fn load(&mut self, mut record: Record) {
        self.replace(self.state.seats, record.game.clone());
        self.state.counted = true;
        self.load_notice = Notice::of_record(core::mem::take(&mut record.warnings));
        if record != Record::from(record.game.clone()) {
            self.state.loaded = Some(Loaded(record));
        }
        self.moved_on();
    }

    fn replace(&mut self, seats: [Seat; 2], game: Game) {
        let streaks = core::mem::take(&mut self.state.streaks);
        self.state = State::new(seats, game, streaks, self.state.seed.into());
        self.load_notice = None;
    }

    /// Takes back the last move of a person, with the computer's reply. In the middle of a capture
    /// it takes back just that move, and after a resignation or an agreed draw just that. Returns
    /// whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        if self.state.capturing.is_none() {
            let plies = self.game().moves().len();
            self.state.game.undo();
            while self.game().moves().len() < plies
                && self.seat_to_move() != Seat::Person
                && self.state.game.undo()
            {}
        }
        self.moved_on();
        true
    }

    /// Ends the game with `player` resigning.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.change(|game| game.resign(player))
    }

    /// As [`resign`](Self::resign), for a player who has gone away.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn forfeit(&mut self, player: Player) -> Result<(), Refusal> {
        self.change(|game| game.forfeit(player))
    }

    /// Ends the game in a draw by agreement.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn agree_draw(&mut self) -> Result<(), Refusal> {
        self.change(Game::agree_draw)
    }

    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), PlayError>,
    ) -> Result<(), Refusal> {
        change(&mut self.state.game).map_err(|error| *self.refusal.insert(error.into()))?;
        self.moved_on();
        Ok(())
    }

    /// Drops all that belonged to the last position, counts a game that has just ended, and saves.
    fn moved_on(&mut self) {
        self.desk.cancel();
        (self.state.selected, self.state.capturing, self.suggestion) = (None, None, None);
        if let Some(outcome) = self.game().outcome()
            && !core::mem::replace(&mut self.state.counted, true)
            && let Some((person, level)) = self.settings().duel()
        {
            let streak = if outcome.winner() == Some(person) {
                self.streak(level).saturating_add(1)
            } else {
                0
            };
            self.state.streaks.insert(level, streak);
        }
        self.save();
    }

    pub(super) fn save(&mut self) {
        self.refusal = None;
        self.saves.write(&self.state);
    }
}

impl<S> Session<S> {
    /// The game, as far as its moves are complete.
    pub fn game(&self) -> &Game {
        &self.state.game
    }

    /// The settings of the game in hand.
    pub fn settings(&self) -> Settings {
        Settings {
            rules: self.game().rules(),
            seats: self.state.seats,
        }
    }

    /// Whether [`open`](Self::open) found a save.
    pub fn is_resumed(&self) -> bool {
        self.resumed
    }

    /// The storage.
    pub fn storage(&self) -> &S {
        &self.saves.storage
    }

    /// Trouble with the last save or with resuming, or else the warnings of the record just loaded.
    pub fn notice(&self) -> Option<&Notice> {
        self.saves.notice.as_ref().or(self.load_notice.as_ref())
    }

    /// The person's run of wins against a level. A game counts once, when it first ends, and a loss
    /// or a draw ends the run.
    pub fn streak(&self, level: Level) -> u32 {
        self.state.streaks.get(&level).copied().unwrap_or(0)
    }

    /// The game as a record, with the tags and notes of any that it was [loaded](Self::load) from.
    /// A player who has no name there is named after the seat.
    pub fn record(&self) -> Record {
        let loaded = self.state.loaded.clone();
        let mut record = loaded.map_or_else(Record::default, |Loaded(record)| record);
        record.warnings.clear();
        record.set_game(self.game().clone());

        for (colour, seat) in ["White", "Black"].into_iter().zip(self.state.seats) {
            name_if_nameless(&mut record.tags, colour, seat_name(seat, Language::English));
        }
        record
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        let game = self.game();
        let by_person =
            |before: &morris_rules::Position| self.settings().seat(before.turn()) == Seat::Person;
        let declared = game.outcome().is_some() && game.position().outcome().is_none();
        self.state.capturing.is_some()
            || declared
            || game.positions()[..game.moves().len()].iter().any(by_person)
    }

    pub(super) fn seat_to_move(&self) -> Seat {
        self.settings().seat(self.game().position().turn())
    }
}
