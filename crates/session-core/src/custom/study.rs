//! What a game gives for puzzles, and for setting up a position.

use super::Tap;
use crate::picture::Picture;
use crate::{Message, Refused};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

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
