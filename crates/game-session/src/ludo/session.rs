//! The session: its dice, its saves, and the steps of a turn.

use super::settings::sitter_of;
use super::state::State;
use super::wording::{Squares, announce, prompt};
use super::{Refusal, Seat, Settings, Stage, View, record};
use crate::host::{Host, Seating};
use crate::interface::hosted_session;
use crate::voice::sentences;
use crate::{Language, Notice, Storage};
use alloc::string::String;
use ludo_rules::{Dice, Game, Move, PlayError, Player, Ply, Record, Roll, SetupError};

/// The name under which a session saves itself.
pub const SAVE_NAME: &str = "ludo.json";

/// A game of Ludo with everything around it. Each step is saved to the storage.
///
/// A front end for any game uses it as a [`GameSession`](crate::GameSession), which also has names,
/// clocks, the list of moves and reviews. The methods here are in the types of Ludo, and the two
/// can be mixed. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Session<S = ()> {
    pub(super) host: Host<State, S>,
}

hosted_session!(Session<S>, S: Storage);

impl<S: Storage> Session<S> {
    /// Resumes the saved game with its dice, or else starts one with the default [`Settings`] and
    /// dice from the seed.
    pub fn open(storage: S, seed: u64) -> Self {
        Self {
            host: Host::open(storage, seed),
        }
    }

    /// Leaves the game in hand and starts another. The dice go on from where they were.
    ///
    /// # Errors
    /// If fewer than two seats are taken, or there are teams without four.
    pub fn new_game(&mut self, settings: Settings) -> Result<(), SetupError> {
        let state = self.host.game().next(settings, settings.start()?.into());
        self.host.begin(state);
        Ok(())
    }

    /// Takes new dice, and new choices for the computer, from a seed.
    pub fn reseed(&mut self, seed: u64) {
        self.host.reseed(seed);
        self.host.jobs.cancel();
        self.host.update(|state| state.dice = Dice::new(seed));
    }

    /// Goes on from a record. A colour that it names after a level goes to the computer, one with
    /// any other name to a person, and one with no name keeps its seat.
    ///
    /// Its tags and notes are kept for [`record`](Self::record), and its warnings are the
    /// [notice](Self::notice) until a person moves.
    pub fn load(&mut self, record: Record) {
        let arrival = record::take(self.host.game(), record);
        self.host.take_record(arrival);
    }

    /// Gives a colour of the game in hand to another player. One that is not in the game stays out.
    pub fn set_seat(&mut self, player: Player, seat: Seat) {
        if self.host.game().sides().contains(&player.index()) {
            self.host.reseat(player.index(), sitter_of(Some(seat)));
            self.host.save();
        }
    }

    /// Rolls the session's own dice for whoever is to roll. If no token can move, the turn passes
    /// at once.
    ///
    /// # Errors
    /// If the last roll has not been answered, or the game is over. The dice are then not used.
    pub fn roll(&mut self) -> Result<Roll, Refusal> {
        self.host.change(State::roll)
    }

    /// As [`roll`](Self::roll), with a roll from elsewhere: a server's dice, or a real die.
    ///
    /// # Errors
    /// If the last roll has not been answered, or the game is over.
    pub fn supply_roll(&mut self, roll: Roll) -> Result<(), Refusal> {
        self.change_game(|game| game.roll(roll))
    }

    /// Moves a token for the person whose turn it is, and says what happened.
    ///
    /// # Errors
    /// If that token cannot move, or it is not a person's turn.
    pub fn play(&mut self, mv: Move) -> Result<Ply, Refusal> {
        self.host.change(|state| state.play(mv))
    }

    /// Takes back a person's choice of token, or a resignation, as long as nobody has rolled since.
    /// The roll stands. Returns whether there was anything to take back.
    ///
    /// [`Action::Undo`](crate::Action::Undo) is kinder, and also takes back the rolls since.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.host.undo()
    }

    /// Brings back what was last undone. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        self.host.redo()
    }

    /// Takes a player who resigns out of the game, which goes on if two sides remain.
    ///
    /// # Errors
    /// If the game is over, or the player takes no more turns in it.
    pub fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.change_game(|game| game.resign(player))
    }

    /// As [`resign`](Self::resign), for a player who has gone away.
    ///
    /// # Errors
    /// If the game is over, or the player takes no more turns in it.
    pub fn forfeit(&mut self, player: Player) -> Result<(), Refusal> {
        self.change_game(|game| game.forfeit(player))
    }

    fn change_game(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), PlayError>,
    ) -> Result<(), Refusal> {
        self.host
            .change(|state| change(&mut state.view.game).map_err(Refusal::from))
    }
}

impl<S> Session<S> {
    /// All that there is to draw, and all that a server may send to its clients.
    pub fn view(&self) -> &View {
        &self.host.game().view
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
        self.host.is_resumed
    }

    /// The storage.
    pub fn storage(&self) -> &S {
        self.host.storage()
    }

    /// Trouble with the last save or with resuming, or else the warnings of the record just loaded.
    pub fn notice(&self) -> Option<&Notice> {
        self.host.notice()
    }

    /// The game as a record, with the tags and notes of any that it was [loaded](Self::load) from.
    /// A player with no name is named after the seat.
    pub fn record(&self) -> Record {
        record::write(self.host.game(), self.host.voice(Language::English).names)
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.host.game().events_to_undo() == Some(1)
    }

    /// The hint line: why the last choice was refused, what to do next, and any suggestion.
    pub fn hint(&self, language: Language) -> String {
        let suggestion = self.suggestion();
        sentences([
            self.host.refusal_text(language),
            Some(prompt(self.view(), self.host.voice(language))),
            suggestion.map(|mv| words!(language, "Suggestion: token {mv}.", "Gợi ý: ngựa {mv}.")),
        ])
    }

    /// The [`announcement`](super::announcement) of the last roll that was answered. It is empty
    /// before the first.
    pub fn announcement(&self, language: Language) -> String {
        match self.view().last_ply() {
            Some(ply) => announce(&ply, Squares::Numbered, self.host.voice(language)),
            None => String::new(),
        }
    }
}
