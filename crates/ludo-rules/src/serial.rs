//! `serde` support. Everything that is read passes the same checks as text.

use crate::{
    Dice, Event, Game, HouseRule, Move, Player, PlayerSet, Position, Progress, Reason, Roll, Rules,
    Token, Variant,
};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

game_text::serde_as_text!(
    Variant, Event, HouseRule, Move, Player, PlayerSet, Position, Progress, Reason, Roll, Rules,
    Token
);

/// The version of the stored forms that is written, and the newest that is read.
const VERSION: u32 = 1;

/// A game as it is stored. Reading replays it, so no file can hold an impossible game.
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
        let stored = StoredGame {
            version: VERSION,
            start: *self.start(),
            events: self.events().into(),
            undone: self.undone.iter().rev().copied().collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        game_text::check_version("the game", stored.version, VERSION).map_err(Error::custom)?;

        let mut game = Self::from(stored.start);
        apply_all(&mut game, &stored.events)?;

        // `redo` trusts the undone events, so they are tried on a copy.
        apply_all(&mut game.clone(), &stored.undone)?;
        game.undone = stored.undone.into_iter().rev().collect();
        Ok(game)
    }
}

/// Applies events in turn. An error names the illegal one by its number in the game.
fn apply_all<E: Error>(game: &mut Game, events: &[Event]) -> Result<(), E> {
    for &event in events {
        let number = game.events().len() + 1;
        game.apply(event)
            .map_err(|error| E::custom(format_args!("event {number}: {error}")))?;
    }
    Ok(())
}

/// A die as it is stored.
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
        // The seed is the first eight bytes of the stream's key.
        let key = self.0.get_seed();
        let (words, _) = key.as_chunks::<8>();
        let seed = u64::from_le_bytes(words[0]);

        let stored = StoredDice {
            version: VERSION,
            seed: seed.to_string(),
            used: self.0.get_word_pos() as u64,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredDice::deserialize(deserializer)?;
        game_text::check_version("the die", stored.version, VERSION).map_err(Error::custom)?;
        let seed = game_text::number(&stored.seed, "a seed").map_err(Error::custom)?;

        let mut dice = Self::new(seed);
        dice.0.set_word_pos(stored.used.into());
        Ok(dice)
    }
}
