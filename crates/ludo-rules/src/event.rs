//! The steps that a game's history is made of.

use crate::{Move, ParseError, Player, Roll};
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
