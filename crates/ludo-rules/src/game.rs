//! A game with its history.

use crate::{
    Move, MoveList, Outcome, ParseError, PlayError, Player, Ply, Position, Roll, Rules, SetupError,
};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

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

/// A position, and the roll that waits for an answer in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    position: Position,
    roll: Option<Roll>,
}

impl State {
    fn apply(&mut self, event: Event) -> Result<Option<Ply>, PlayError> {
        if let Some(outcome) = self.position.outcome() {
            return Err(PlayError::GameOver(outcome));
        }
        match (event, self.roll) {
            (Event::Roll(_), Some(waiting)) => return Err(PlayError::AlreadyRolled(waiting)),
            (Event::Roll(roll), None) => self.roll = Some(roll),
            (Event::Move(_), None) => return Err(PlayError::NotRolled),
            (Event::Move(mv), Some(roll)) => {
                let ply = self.position.ply(roll, mv)?;
                *self = Self {
                    position: *ply.after(),
                    roll: None,
                };
                return Ok(Some(ply));
            }
            (Event::Resign(player) | Event::Forfeit(player), roll) => {
                let position = self.position.without(player)?;
                *self = Self {
                    position,
                    roll: roll.filter(|_| position.playing().contains(self.position.turn())),
                };
            }
        }
        Ok(None)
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
/// game.events().iter().try_for_each(|&event| replay.apply(event))?;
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
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Each roll that has been answered, with what it did.
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        let mut state = State {
            position: self.start,
            roll: None,
        };
        self.events
            .iter()
            .filter_map(move |&event| state.apply(event).ok()?)
    }

    /// The result, if the game has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// The legal answers to the pending roll. There are none without one.
    pub fn legal_moves(&self) -> MoveList {
        self.now
            .roll
            .map_or(MoveList::EMPTY, |roll| self.position().legal_moves(roll))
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
    pub fn play(&mut self, mv: Move) -> Result<Ply, PlayError> {
        self.record(Event::Move(mv))?.ok_or(PlayError::NotRolled)
    }

    /// Takes a player who resigns out of the game, as [`Position::without`] describes.
    ///
    /// # Errors
    /// If the game is over, or the player takes no more turns in it.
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
        self.record(event).map(drop)
    }

    fn record(&mut self, event: Event) -> Result<Option<Ply>, PlayError> {
        let ply = self.now.apply(event)?;
        self.events.push(event);
        self.undone.clear();
        Ok(ply)
    }

    /// Takes back the last event. After a move is taken back, its roll is pending again. Returns
    /// whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(event) = self.events.pop() else {
            return false;
        };
        self.undone.push(event);
        // Replaying takes microseconds, and lets a game keep two bytes for each event in place of a
        // position.
        self.now = State {
            position: self.start,
            roll: None,
        };
        self.events
            .iter()
            .for_each(|&event| _ = self.now.apply(event));
        true
    }

    /// Brings back what was last undone. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        let event = self
            .undone
            .pop()
            .filter(|&event| self.now.apply(event).is_ok());
        self.events.extend(event);
        event.is_some()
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
            now: State {
                position: start,
                roll: None,
            },
            events: Vec::new(),
            undone: Vec::new(),
        }
    }
}
