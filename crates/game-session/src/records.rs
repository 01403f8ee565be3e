//! What the records of both games have in common: who played, and their place in a save.

use crate::picture::Colour;
use crate::seat::Sitter;
use crate::{Language, Refused};
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Display;
use core::str::FromStr;
use game_text::{RecordError, Tags};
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

/// The first game that a reader has found in a file.
pub(crate) fn first_game<R>(
    mut games: impl Iterator<Item = Result<R, RecordError>>,
) -> Result<R, Refused> {
    let first = games.next().ok_or_else(Refused::unavailable)?;
    first.map_err(|error| Refused::worded(|language| unloaded_text(&error, language)))
}

fn unloaded_text(error: &RecordError, language: Language) -> String {
    let cause = language.record_error(error);
    words!(
        language,
        "The game cannot be loaded ({cause}).",
        "Không mở được ván cờ ({cause})."
    )
}

/// Who had a colour, as a record says it. The tag `White` has the name or else the seat, and
/// `WhiteSeat` has the seat where the name does not tell it.
pub(crate) struct Credit {
    pub(crate) sitter: Sitter,
    /// It is empty if the record has only the seat.
    pub(crate) name: String,
}

impl Credit {
    pub(crate) fn read(tags: &Tags, colour: Colour) -> Option<Self> {
        let name = tags.get(name_tag(colour))?.trim();
        if name.is_empty() || name == "?" {
            return None;
        }

        let stated = tags.get(&seat_tag(colour)).and_then(read_sitter);
        let sitter = stated.unwrap_or_else(|| sitter_called(name));
        let is_seat = name.eq_ignore_ascii_case(sitter.name(Language::English));
        Some(Self {
            sitter,
            name: if is_seat { String::new() } else { name.into() },
        })
    }

    /// Setting a tag fails only if the record has as many as it may, and those matter more.
    pub(crate) fn write(tags: &mut Tags, colour: Colour, sitter: Sitter, name: &str) {
        let name = match name {
            "" => sitter.name(Language::English),
            given => given,
        };
        _ = tags.set(name_tag(colour), name);

        if sitter_called(name) == sitter {
            tags.remove(&seat_tag(colour));
        } else {
            _ = tags.set(&seat_tag(colour), &sitter.to_string());
        }
    }
}

fn name_tag(colour: Colour) -> &'static str {
    colour.name(Language::English)
}

fn seat_tag(colour: Colour) -> String {
    format!("{}Seat", name_tag(colour))
}

fn read_sitter(text: &str) -> Option<Sitter> {
    text.parse().ok().filter(|&sitter| sitter != Sitter::Nobody)
}

/// Any name but a level's is a person's. In a match's records, settings follow a colon, as in
/// `hard:depth=3`.
fn sitter_called(name: &str) -> Sitter {
    let (level, _settings) = name.split_once(':').unwrap_or((name, ""));
    read_sitter(level).unwrap_or(Sitter::Person)
}
