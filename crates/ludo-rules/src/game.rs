//! A game with its history.

use crate::{
    Move, MoveList, Outcome, ParseError, PlayError, Player, Ply, Position, Roll, Rules, SetupError,
};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

/// A position, and the roll that waits for an answer in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    position: Position,
    roll: Option<Roll>,
}

impl State {
    fn before_roll(position: Position) -> Self {
        Self {
            position,
            roll: None,
        }
    }

    /// Makes an event happen, and returns the ply if it was a move. An error changes nothing.
    fn apply(&mut self, event: Event) -> Result<Option<Ply>, PlayError> {
        if let Some(outcome) = self.position.outcome() {
            return Err(PlayError::GameOver(outcome));
        }

        match event {
            Event::Roll(roll) => {
                self.take_roll(roll)?;
                Ok(None)
            }
            Event::Move(mv) => self.answer(mv).map(Some),
            Event::Resign(player) | Event::Forfeit(player) => {
                self.remove(player)?;
                Ok(None)
            }
        }
    }

    /// As [`apply`](Self::apply), for an event that was legal when it happened in this state.
    fn replay(&mut self, event: Event) -> Option<Ply> {
        let result = self.apply(event);
        debug_assert!(result.is_ok(), "a game's own events replay: {result:?}");
        result.ok().flatten()
    }

    fn take_roll(&mut self, roll: Roll) -> Result<(), PlayError> {
        if let Some(pending) = self.roll {
            return Err(PlayError::AlreadyRolled(pending));
        }
        self.roll = Some(roll);
        Ok(())
    }

    fn answer(&mut self, mv: Move) -> Result<Ply, PlayError> {
        let roll = self.roll.ok_or(PlayError::NotRolled)?;
        let ply = self.position.ply(roll, mv)?;
        *self = Self::before_roll(*ply.after());
        Ok(ply)
    }

    fn remove(&mut self, player: Player) -> Result<(), PlayError> {
        let roller = self.position.turn();
        self.position = self.position.without(player)?;

        // A pending roll stands only while the player who rolled it plays on.
        if !self.position.playing().contains(roller) {
            self.roll = None;
        }
        Ok(())
    }
}

/// A game: a start position and everything that has happened since. The rolls come from the caller.
///
/// ```
/// use ludo_rules::{Game, PlayError, Roll, Token};
///
/// let mut game = Game::default();
/// assert_eq!(game.play(Token::ALL[0].into()), Err(PlayError::NotRolled));
/// game.roll(Roll::SIX)?;
/// game.play(Token::ALL[0].into())?;
///
/// let mut replay = Game::from(*game.start());
/// for &event in game.events() {
///     replay.apply(event)?;
/// }
/// assert_eq!(replay, game);
/// # Ok::<(), PlayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    now: State,
    events: Vec<Event>,
    /// What `redo` would bring back, the next event last.
    pub(crate) undone: Vec<Event>,
}

impl Game {
    /// A game of two, three or four, with the usual colours and Red first.
    ///
    /// # Errors
    /// For another number of players, or teams without four.
    pub fn new(rules: Rules, players: usize) -> Result<Self, SetupError> {
        Position::new(rules, players).map(Self::from)
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The position that the game started from.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// The roll that waits for an answer.
    pub fn pending_roll(&self) -> Option<Roll> {
        self.now.roll
    }

    /// Everything that has happened so far.
    #[doc(alias = "history")]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Each roll that has been answered, with what it did.
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        let mut state = State::before_roll(self.start);
        self.events
            .iter()
            .filter_map(move |&event| state.replay(event))
    }

    /// The result, if the game has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// The legal answers to the pending roll. There are none without one.
    pub fn legal_moves(&self) -> MoveList {
        match self.pending_roll() {
            Some(roll) => self.position().legal_moves(roll),
            None => MoveList::EMPTY,
        }
    }

    /// Takes the next roll.
    ///
    /// # Errors
    /// If the last roll has not been answered, or the game is over.
    pub fn roll(&mut self, roll: Roll) -> Result<(), PlayError> {
        self.apply(Event::Roll(roll))
    }

    /// Answers the pending roll, and says what happened.
    ///
    /// # Errors
    /// If there is no such roll, or the answer is illegal. The game is then unchanged.
    ///
    /// # Examples
    /// ```
    /// use ludo_rules::{Game, Roll};
    ///
    /// let mut game = Game::default();
    /// game.roll(Roll::SIX)?;
    /// let ply = game.play(game.legal_moves()[0])?;
    /// assert!(ply.leaves_yard());
    /// # Ok::<(), ludo_rules::PlayError>(())
    /// ```
    #[doc(alias = "make_move")]
    pub fn play(&mut self, mv: Move) -> Result<Ply, PlayError> {
        // A move that succeeds always has a ply, so the fallback is never used.
        let ply = self.apply_and_record(Event::Move(mv))?;
        ply.ok_or(PlayError::NotRolled)
    }

    /// Takes a player who resigns out of the game, as [`Position::without`] describes.
    ///
    /// # Errors
    /// If the game is over, or the player takes no more turns in it.
    ///
    /// # Examples
    /// ```
    /// use ludo_rules::{Game, Player, Rules};
    ///
    /// let mut game = Game::new(Rules::STANDARD, 2)?;
    /// game.resign(Player::Red)?;
    /// assert_eq!(game.outcome().map(|outcome| outcome.winner()), Some(Player::Yellow));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, player: Player) -> Result<(), PlayError> {
        self.apply(Event::Resign(player))
    }

    /// As [`resign`](Self::resign), for a player who forfeits, for example by going away.
    ///
    /// # Errors
    /// If the game is over, or the player takes no more turns in it.
    pub fn forfeit(&mut self, player: Player) -> Result<(), PlayError> {
        self.apply(Event::Forfeit(player))
    }

    /// Makes any event happen, and forgets what could have been redone. A game's events, applied to
    /// its start, replay it.
    ///
    /// # Errors
    /// If the event is illegal. The game is then unchanged.
    pub fn apply(&mut self, event: Event) -> Result<(), PlayError> {
        self.apply_and_record(event)?;
        Ok(())
    }

    fn apply_and_record(&mut self, event: Event) -> Result<Option<Ply>, PlayError> {
        let ply = self.now.apply(event)?;
        self.events.push(event);
        self.undone.clear();
        Ok(ply)
    }

    /// Takes back the last event. After a move is taken back, its roll is pending again. Returns
    /// whether there was one.
    ///
    /// ```
    /// use ludo_rules::{Game, Roll};
    ///
    /// let mut game = Game::default();
    /// game.roll(Roll::SIX)?;
    /// game.play(game.legal_moves()[0])?;
    ///
    /// assert!(game.undo());
    /// assert_eq!(game.pending_roll(), Some(Roll::SIX));
    /// assert!(game.redo());
    /// assert_eq!(game.pending_roll(), None);
    /// # Ok::<(), ludo_rules::PlayError>(())
    /// ```
    #[doc(alias = "unmake_move", alias = "take_back")]
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.events.pop() else {
            return false;
        };
        self.undone.push(last);

        // Replaying takes microseconds, and lets a game keep two bytes for each event in place of a
        // position.
        self.now = State::before_roll(self.start);
        for &event in &self.events {
            self.now.replay(event);
        }
        true
    }

    /// Brings back what was last undone. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        let Some(event) = self.undone.pop() else {
            return false;
        };
        self.now.replay(event);
        self.events.push(event);
        true
    }
}

/// A standard game of four.
impl Default for Game {
    fn default() -> Self {
        Position::default().into()
    }
}

/// A game that starts from this position.
impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self {
            start,
            now: State::before_roll(start),
            events: Vec::new(),
            undone: Vec::new(),
        }
    }
}

/// One thing that happens in a game. As text: `roll 6`, `move 2`, `move pass`, `resign green` or
/// `forfeit green`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The die is rolled.
    Roll(Roll),
    /// The roll is answered.
    Move(Move),
    /// A player resigns.
    Resign(Player),
    /// A player forfeits.
    Forfeit(Player),
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(roll) => write!(f, "roll {roll}"),
            Self::Move(mv) => write!(f, "move {mv}"),
            Self::Resign(player) => write!(f, "resign {player}"),
            Self::Forfeit(player) => write!(f, "forfeit {player}"),
        }
    }
}

impl FromStr for Event {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = game_text::clean(text)?;
        match text.split_once(' ') {
            Some(("roll", roll)) => roll.parse().map(Self::Roll),
            Some(("move", mv)) => mv.parse().map(Self::Move),
            Some(("resign", player)) => player.parse().map(Self::Resign),
            Some(("forfeit", player)) => player.parse().map(Self::Forfeit),
            _ => Err(ParseError::unexpected(
                &text,
                "an event (roll, move, resign or forfeit, and its subject)",
            )),
        }
    }
}
