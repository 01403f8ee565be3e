//! `serde` support. Everything that is read passes the same checks as text.

use crate::{
    Dice, Event, Game, HouseRule, Move, Player, PlayerSet, Position, Progress, Reason, Roll, Rules,
    Token,
};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

game_text::serde_as_text!(
    Event, HouseRule, Move, Player, PlayerSet, Position, Progress, Reason, Roll, Rules, Token
);

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredGame {
    version: u32,
    start: Position,
    events: Vec<Event>,
    /// In the order in which `redo` brings them back.
    #[serde(default)]
    undone: Vec<Event>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let undone = self.undone.iter().rev().copied().collect();
        StoredGame {
            version: VERSION,
            start: *self.start(),
            events: self.events().into(),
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
            events,
            undone,
        } = StoredGame::deserialize(deserializer)?;
        game_text::check_version("the game", version, VERSION).map_err(Error::custom)?;
        let replay = |game: &mut Self, events: &[Event]| {
            events.iter().try_for_each(|&event| {
                game.apply(event).map_err(|error| {
                    Error::custom(format_args!("event {}: {error}", game.events().len() + 1))
                })
            })
        };
        let mut game = Self::from(start);
        replay(&mut game, &events)?;
        replay(&mut game.clone(), &undone)?;
        game.undone = undone.into_iter().rev().collect();
        Ok(game)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredDice {
    version: u32,
    /// As text, because JavaScript rounds large numbers.
    seed: String,
    /// The words of the stream that have been used.
    used: u64,
}

/// The stored form holds the seed, and so every future roll.
impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seed = u64::from_le_bytes(self.0.get_seed().as_chunks().0[0]).to_string();
        StoredDice {
            version: VERSION,
            seed,
            used: self.0.get_word_pos() as u64,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredDice {
            version,
            seed,
            used,
        } = StoredDice::deserialize(deserializer)?;
        game_text::check_version("the die", version, VERSION).map_err(Error::custom)?;
        let mut dice = Self::new(game_text::number(&seed, "a seed").map_err(Error::custom)?);
        dice.0.set_word_pos(used.into());
        Ok(dice)
    }
}
