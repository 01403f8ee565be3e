//! `serde` support. Everything that is read passes the same checks as text.

use crate::game::Step;
use crate::{
    Game, Move, Outcome, ParseError, Phase, Player, Point, PointSet, Position, Reason, Rules,
    Variant,
};
use alloc::format;
use alloc::vec::Vec;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

game_text::serde_as_text!(
    Move, Phase, Player, Point, PointSet, Position, Reason, Rules, Variant
);

/// An outcome as it is stored. The names of the type and its fields are part of the format.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct StoredOutcome {
    winner: Option<Player>,
    reason: Reason,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredOutcome {
            winner: self.winner,
            reason: self.reason,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredOutcome { winner, reason } = StoredOutcome::deserialize(deserializer)?;
        let outcome = Self { winner, reason };
        if !outcome.is_possible() {
            return Err(Error::custom(format_args!("no game ends as \"{outcome}\"")));
        }
        Ok(outcome)
    }
}

/// The format that is written, and the newest that is read.
const VERSION: u32 = 1;

/// A game as it is stored. The names of the fields are part of the format.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    version: u32,
    start: Position,
    moves: Vec<Move>,
    declared: Option<Outcome>,
    /// In the order in which `redo` brings them back.
    #[serde(default)]
    undone: Vec<Step>,
}

impl StoredGame {
    fn new(game: &Game) -> Self {
        Self {
            version: VERSION,
            start: *game.start(),
            moves: game.moves().into(),
            declared: game.declared,
            undone: game.undone.iter().rev().copied().collect(),
        }
    }

    /// Plays every step, so that each is checked, and then takes back those that were undone.
    fn replay(&self) -> Result<Game, ParseError> {
        game_text::check_version("the game", self.version, VERSION)?;

        let mut game = Game::from(self.start);
        for (index, step) in self.steps().enumerate() {
            if let Step::End(outcome) = step
                && !outcome.can_be_declared()
            {
                let message = format!("the players cannot declare \"{outcome}\"");
                return Err(ParseError::new(message));
            }

            let ply = index + 1;
            game.take_step(step)
                .map_err(|error| ParseError::new(format!("ply {ply}: {error}")))?;
        }

        for _ in &self.undone {
            game.undo();
        }
        Ok(game)
    }

    /// Every step in the order of play, undone or not.
    fn steps(&self) -> impl Iterator<Item = Step> {
        let moves = self.moves.iter().copied().map(Step::Move);
        let ending = self.declared.map(Step::End);
        moves.chain(ending).chain(self.undone.iter().copied())
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        stored.replay().map_err(Error::custom)
    }
}
