//! The session: whole games, and how they end.

use super::settings::sitter_of;
use super::state::State;
use super::{Level, Refusal, Run, Seat, Settings, record};
use crate::host::{History, Host};
use crate::interface::hosted_session;
use crate::{Language, Notice, Storage};
use morris_rules::{Game, Player, Record, Variant};

/// The name under which a session saves itself.
pub const SAVE_NAME: &str = "morris.json";

/// A game of Morris with everything around it. Each step is saved to the storage.
///
/// A front end for any game uses it as a [`GameSession`](crate::GameSession), which also has names,
/// clocks, the list of moves and reviews. The methods here are in the types of Morris, and the two
/// can be mixed.
///
/// ```
/// use game_session::morris::Session;
/// use game_session::{Language, MemoryStorage};
/// use morris_rules::Point;
///
/// let mut session = Session::open(MemoryStorage::default(), 1);
/// session.choose(Point::D6)?;
/// assert_eq!(session.hint(Language::Vietnamese), "Máy đang nghĩ…");
///
/// let job = session.next_job().expect("the computer is to move");
/// let answer = std::thread::spawn(move || job.run()).join().unwrap();
/// session.accept(answer); // dropped, had the player pressed Undo meanwhile
/// assert_eq!(session.hint(Language::English), "Place a man on an empty point.");
/// # Ok::<(), game_session::morris::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session<S = ()> {
    pub(super) host: Host<State, S>,
}

hosted_session!(Session<S>, S: Storage);

impl<S: Storage> Session<S> {
    /// Resumes the saved game, or else starts one with the default [`Settings`]. The seed varies
    /// the computer's play.
    pub fn open(storage: S, seed: u64) -> Self {
        Self {
            host: Host::open(storage, seed),
        }
    }

    /// Leaves the game in hand, which ends no run of wins, and starts another.
    pub fn new_game(&mut self, settings: Settings) {
        let state = self.state().next(settings.seats, Game::new(settings.rules));
        self.host.advance_seed();
        self.host.begin(state);
    }

    /// Takes new choices for the computer from a seed.
    pub fn reseed(&mut self, seed: u64) {
        self.host.reseed(seed);
        self.host.save();
    }

    /// Goes on from a record. A colour that it names after a level goes to the computer, one with
    /// any other name to a person, and one with no name keeps its seat.
    ///
    /// Its tags and notes are kept for [`record`](Self::record), and its warnings are the
    /// [notice](Self::notice) until a person moves. Such a game does not count towards a run of wins.
    pub fn load(&mut self, record: Record) {
        let arrival = record::take(self.state(), record);
        self.host.take_record(arrival);
    }

    /// Gives a colour of the game in hand to another player.
    pub fn set_seat(&mut self, player: Player, seat: Seat) {
        self.host.reseat(player.index(), sitter_of(seat));
        self.host.save();
    }

    /// Takes back the last move of a person, with the computer's reply. In the middle of a capture
    /// it takes back just that move, and after a resignation or an agreed draw just that. Returns
    /// whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        self.host.undo()
    }

    /// Brings back what was last undone. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        self.host.redo()
    }

    /// Ends the game with `player` resigning.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.host
            .change(|state| state.advance(|game| game.resign(player)))
    }

    /// As [`resign`](Self::resign), for a player who has gone away.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn forfeit(&mut self, player: Player) -> Result<(), Refusal> {
        self.host
            .change(|state| state.advance(|game| game.forfeit(player)))
    }

    /// Ends the game in a draw by agreement.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn agree_draw(&mut self) -> Result<(), Refusal> {
        self.host.change(|state| state.advance(Game::agree_draw))
    }
}

impl<S> Session<S> {
    pub(super) fn state(&self) -> &State {
        self.host.game()
    }

    /// The game, as far as its moves are complete.
    pub fn game(&self) -> &Game {
        &self.state().game
    }

    /// The settings of the game in hand.
    pub fn settings(&self) -> Settings {
        self.state().settings()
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

    /// The person's wins in a row in a relative, against a level or a strength.
    pub fn run(&self, variant: Variant, opponent: Seat) -> Run {
        self.state().runs.get(variant, sitter_of(opponent))
    }

    /// The current [run](Self::run) against a level, in the relative of the game in hand.
    pub fn streak(&self, level: Level) -> u32 {
        let variant = self.game().rules().variant();
        self.run(variant, Seat::Computer(level)).current
    }

    /// The game as a record, with the tags and notes of any that it was [loaded](Self::load) from.
    /// A player with no name is named after the seat. A move that waits for its capture is in the
    /// tag `Unfinished`, from which `load` takes it up again.
    pub fn record(&self) -> Record {
        record::write(self.state(), self.host.voice(Language::English).names)
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.state().can_undo()
    }
}
