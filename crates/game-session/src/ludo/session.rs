//! The session: its dice, its saves, and the steps of a turn.

use super::{Endings, Seat, Settings, Stage, View, seat_name};
use crate::job::Desk;
use crate::loaded::{Loaded, name_if_nameless};
use crate::saves::Saves;
use crate::{Language, Notice, Storage};
use game_ai::Rng;
use ludo_rules::{Dice, Event, Game, Move, PlayError, Player, Ply, Record, Roll, SetupError};
use serde::{Deserialize, Serialize};

/// The name under which a session saves itself.
pub const SAVE_NAME: &str = "ludo.json";

/// Why a roll or a choice was refused. The session's [hint](Session::hint) words it for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It breaks a rule.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// It is not a person's turn.
    #[error("the computer is to move")]
    ComputersTurn,
}

/// All that is saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct State {
    view: View,
    dice: Dice,
    /// For the computer's play. Jobs carry it, so it is only half of a word that the dice do not
    /// use.
    pub(super) seed: u32,
    /// The record that the game was loaded from, if it has more than the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    loaded: Option<Loaded<Record>>,
}

impl State {
    fn new(view: View, seed: u64) -> Self {
        Self {
            view,
            dice: Dice::new(seed),
            seed: Rng::new(seed).next_u64() as u32,
            loaded: None,
        }
    }
}

/// A game of Ludo with everything around it. Each step is saved to the storage. The [module](super)
/// has an example.
#[derive(Clone, Debug)]
pub struct Session<S = ()> {
    pub(super) state: State,
    saves: Saves<S>,
    pub(super) desk: Desk,
    pub(super) endings: Option<Endings>,
    resumed: bool,
    /// What the reader of the loaded record assumed, until a person moves.
    load_notice: Option<Notice>,
    pub(super) refusal: Option<Refusal>,
    pub(super) suggestion: Option<Move>,
}

impl<S: Storage> Session<S> {
    /// Resumes the saved game with its dice, or else starts one with the default [`Settings`] and
    /// dice from the seed.
    pub fn open(storage: S, seed: u64) -> Self {
        let (saves, state) = Saves::open(storage, SAVE_NAME, |_| true);
        let fresh = || {
            State::new(
                View {
                    seats: Settings::default().seats,
                    game: Game::default(),
                },
                seed,
            )
        };
        let (resumed, state) = (state.is_some(), state.unwrap_or_else(fresh));
        Self {
            state,
            saves,
            desk: Desk::new(seed),
            endings: None,
            resumed,
            load_notice: None,
            refusal: None,
            suggestion: None,
        }
    }

    /// Leaves the game in hand and starts another. The dice go on from where they were.
    ///
    /// # Errors
    /// If fewer than two seats are taken, or there are teams without four.
    pub fn new_game(&mut self, settings: Settings) -> Result<(), SetupError> {
        self.state.view = View {
            seats: settings.seats,
            game: settings.start()?.into(),
        };
        self.state.loaded = None;
        self.load_notice = None;
        self.moved_on();
        Ok(())
    }

    /// Takes new dice, and new choices for the computer, from a seed.
    pub fn reseed(&mut self, seed: u64) {
        self.state = State {
            loaded: self.state.loaded.take(),
            ..State::new(self.view().clone(), seed)
        };
        self.moved_on();
    }

    /// Goes on from a record, with the seats as they are. Its tags and notes are kept for
    /// [`record`](Self::record), and its warnings are the [notice](Self::notice) until a person
    /// moves.
    pub fn load(&mut self, mut record: Record) {
        self.state.view.game = record.game.clone();
        self.load_notice = Notice::of_record(core::mem::take(&mut record.warnings));
        let has_more = record != Record::from(record.game.clone());
        self.state.loaded = has_more.then_some(Loaded(record));
        self.moved_on();
    }

    /// Rolls the session's own dice for whoever is to roll. If no token can move, the turn passes
    /// at once.
    ///
    /// # Errors
    /// If the last roll has not been answered, or the game is over. The dice are then not used.
    pub fn roll(&mut self) -> Result<Roll, Refusal> {
        let due = matches!(self.stage(), Stage::Roll | Stage::ComputerRolls);
        let roll = if due {
            self.state.dice.roll()
        } else {
            Roll::SIX
        };
        self.supply_roll(roll).map(|()| roll)
    }

    /// As [`roll`](Self::roll), with a roll from elsewhere: a server's dice, or a real die.
    ///
    /// # Errors
    /// If the last roll has not been answered, or the game is over.
    pub fn supply_roll(&mut self, roll: Roll) -> Result<(), Refusal> {
        self.change(|game| game.roll(roll))
    }

    /// Moves a token for the person whose turn it is, and says what happened.
    ///
    /// # Errors
    /// If that token cannot move, or it is not a person's turn.
    pub fn play(&mut self, mv: Move) -> Result<Ply, Refusal> {
        if matches!(self.stage(), Stage::Computer | Stage::ComputerRolls) {
            return Err(*self.refusal.insert(Refusal::ComputersTurn));
        }
        self.load_notice = None;
        self.change(|game| game.play(mv))
    }

    /// Takes back a person's choice of token, or a resignation, as long as nobody has rolled since.
    /// The roll stands. Returns whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.change(|game| Ok(game.undo())) == Ok(true)
    }

    /// Takes a player who resigns out of the game, which goes on if two sides remain.
    ///
    /// # Errors
    /// If the game is over, or the player takes no more turns in it.
    pub fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.change(|game| game.resign(player))
    }

    /// As [`resign`](Self::resign), for a player who has gone away.
    ///
    /// # Errors
    /// If the game is over, or the player takes no more turns in it.
    pub fn forfeit(&mut self, player: Player) -> Result<(), Refusal> {
        self.change(|game| game.forfeit(player))
    }

    pub(super) fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<T, PlayError>,
    ) -> Result<T, Refusal> {
        let result = change(&mut self.state.view.game)
            .map_err(|error| *self.refusal.insert(error.into()))?;
        self.moved_on();
        Ok(result)
    }

    /// Passes if there is nothing to choose, drops all that belonged to the last step, and saves.
    fn moved_on(&mut self) {
        let _a_token_can_move = self.state.view.game.play(Move::PASS);
        self.desk.cancel();
        (self.refusal, self.suggestion) = (None, None);
        self.saves.write(&self.state);
    }
}

impl<S> Session<S> {
    /// All that there is to draw, and all that a server may send to its clients.
    pub fn view(&self) -> &View {
        &self.state.view
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        self.view().game()
    }

    /// What the session is waiting for.
    pub fn stage(&self) -> Stage {
        self.view().stage()
    }

    /// The settings of the game in hand.
    pub fn settings(&self) -> Settings {
        self.view().settings()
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

    /// The game as a record, with the tags and notes of any that it was [loaded](Self::load) from.
    /// A player who has no name there is named after the seat.
    pub fn record(&self) -> Record {
        let loaded = self.state.loaded.clone();
        let mut record = loaded.map_or_else(Record::default, |Loaded(record)| record);
        record.warnings.clear();
        record.set_game(self.game().clone());

        for player in self.game().start().players().iter() {
            let colour = super::player_name(player, Language::English);
            let name = seat_name(self.settings().seat(player), Language::English);
            name_if_nameless(&mut record.tags, colour, name);
        }
        record
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        let mover = match self.game().events().last() {
            Some(Event::Move(mv)) => mv
                .token()
                .and(self.view().last_ply())
                .map(|ply| ply.player()),
            Some(&Event::Resign(player)) => Some(player),
            _ => None,
        };
        mover.is_some_and(|player| self.view().seat(player) == Seat::Person)
    }
}
