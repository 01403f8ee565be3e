//! The record that a game was loaded from, which is kept for its tags and notes.

use alloc::string::String;
use core::fmt::Display;
use core::str::FromStr;
use game_text::Tags;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A record in a save, where it stands as its text.
#[derive(Clone, Debug)]
pub(crate) struct Loaded<R>(pub(crate) R);

impl<R: Display> Serialize for Loaded<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, R: FromStr<Err: Display>> Deserialize<'de> for Loaded<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map(Self).map_err(de::Error::custom)
    }
}

/// Gives a player a name, unless the record has one.
pub(crate) fn name_if_nameless(tags: &mut Tags, colour: &str, name: &str) {
    if tags.get(colour).is_none() {
        // It fails only if the record has as many tags as it may, and those matter more.
        _ = tags.set(colour, name);
    }
}
