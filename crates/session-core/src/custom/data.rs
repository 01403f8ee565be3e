//! The plain data that a game and its session give each other.

use crate::game::Event;
use crate::picture::{Motion, Picture, Spot};
use crate::{Message, Refused};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use game_text::{RecordWarning, Tags};

/// One step in choosing a move: a piece, a point, or an entry of a list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tap {
    /// The name of its [target](crate::view::Target). Moves that begin alike share their first
    /// taps, by having the same names.
    pub name: String,
    /// What it is, or what choosing it does.
    pub label: Message,
    /// Where it is. Any further spots stand for it too.
    pub spots: Vec<Spot>,
    /// What it makes happen on the board. A tap with no motion only selects. After one with a
    /// motion the player must finish the move, or undo.
    pub motions: Vec<Motion>,
}

impl Tap {
    /// A tap with no motion.
    pub fn new(name: impl ToString, label: impl Into<Message>, spots: Vec<Spot>) -> Self {
        Self {
            name: name.to_string(),
            label: label.into(),
            spots,
            motions: Vec::new(),
        }
    }

    /// Adds what it makes happen.
    #[must_use]
    pub fn with_motions(mut self, motions: impl IntoIterator<Item = Motion>) -> Self {
        self.motions.extend(motions);
        self
    }
}

/// How things stand for one side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// A few words, such as "7 in hand".
    pub status: Message,
    /// The place that it has finished in, from 1. A side that has one takes no more turns. Without
    /// any, the session goes by the game's outcome.
    pub place: Option<usize>,
    /// Whether it takes no more turns, although it has no place.
    pub is_out: bool,
    /// The side of its partner, in a game of teams.
    pub partner: Option<usize>,
}

impl Standing {
    /// A side that plays on, alone.
    pub fn new(status: impl Into<Message>) -> Self {
        Self {
            status: status.into(),
            ..Self::default()
        }
    }
}

/// A position in which the side on turn can force a win, by only one move at each step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle<G> {
    /// Where it begins.
    pub start: G,
    /// The winning moves and the defence between them, in the game's
    /// [notation](super::BoardGame::notation). Any other move that wins at once is accepted too.
    pub solution: Vec<String>,
}

impl<G> Puzzle<G> {
    /// A puzzle with this solution.
    pub fn new(start: G, solution: impl IntoIterator<Item: ToString>) -> Self {
        let solution = solution.into_iter().map(|mv| mv.to_string()).collect();
        Self { start, solution }
    }

    /// How many moves the winner makes.
    pub fn moves(&self) -> usize {
        self.solution.len().div_ceil(2)
    }
}

/// A position while it is being set up. Until that is done, the rules need not allow it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Draft<G> {
    /// How it looks.
    pub picture: Picture,
    /// The side that is to move.
    pub turn: usize,
    /// What can be chosen next. A tap with no spot becomes a button. Names have no spaces.
    pub taps: Vec<Tap>,
    /// What to tell the player.
    pub instruction: Message,
    /// The position, or why the rules do not allow it.
    pub position: Result<G, Refused>,
}

impl<G> Draft<G> {
    /// A draft with no taps and no instruction yet.
    pub fn new(picture: Picture, turn: usize, position: Result<G, Refused>) -> Self {
        Self {
            picture,
            turn,
            taps: Vec::new(),
            instruction: Message::default(),
            position,
        }
    }
}

/// A game on its way to a record, or from one.
///
/// The session reads and writes the tags for the players, their seats and their clocks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Transcript<G> {
    /// The position that it starts from.
    pub start: G,
    /// What has happened since, with each roll and move in its notation.
    pub events: Vec<Event>,
    /// The names of the taps of a move that has been begun on the board.
    pub begun: Vec<String>,
    /// The record's tags.
    pub tags: Tags,
    /// The text of a record that has more than the game, such as notes. The session keeps what was
    /// read, and gives it back when the game is to be written.
    pub source: Option<String>,
    /// What the reader had to assume.
    pub warnings: Vec<RecordWarning>,
}

impl<G> Transcript<G> {
    /// A game with nothing but its events.
    pub fn new(start: G, events: Vec<Event>) -> Self {
        Self {
            start,
            events,
            begun: Vec::new(),
            tags: Tags::default(),
            source: None,
            warnings: Vec::new(),
        }
    }
}
