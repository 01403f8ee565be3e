//! `serde` support. Everything that is read passes the same checks as text.

use crate::game::Step;
use crate::{
    Game, Move, Outcome, Phase, Player, Point, PointSet, Position, Reason, Rules, Variant,
};
use alloc::vec::Vec;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

game_text::serde_as_text!(
    Move, Phase, Player, Point, PointSet, Position, Reason, Rules, Variant
);

const VERSION: u32 = 1;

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

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let undone = self.undone.iter().rev().copied().collect();
        StoredGame {
            version: VERSION,
            start: *self.start(),
            moves: self.moves().into(),
            declared: self.declared,
            undone,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGame {
            version,
            start,
            moves,
            declared,
            undone,
        } = StoredGame::deserialize(deserializer)?;
        game_text::check_version("the game", version, VERSION).map_err(Error::custom)?;
        let mut game = Self::from(start);
        let steps = moves
            .into_iter()
            .map(Step::Move)
            .chain(declared.map(Step::End))
            .chain(undone.iter().copied());
        for (index, step) in steps.enumerate() {
            if let Step::End(outcome) = step
                && !outcome.can_be_declared()
            {
                return Err(Error::custom(format_args!(
                    "the players cannot declare \"{outcome}\""
                )));
            }
            game.take(step)
                .map_err(|error| Error::custom(format_args!("ply {}: {error}", index + 1)))?;
        }
        undone.iter().for_each(|_| _ = game.undo());
        Ok(game)
    }
}
