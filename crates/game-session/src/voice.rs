//! What it takes to word a sentence: the language, and what the players are called.

use crate::Language;
use crate::host::Departure;
use crate::picture::Colour;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// The most characters of a name that are shown.
pub(crate) const MAX_NAME: usize = 40;

/// Formats the English text or the Vietnamese one.
macro_rules! words {
    ($language:expr, $english:literal, $vietnamese:literal $(,)?) => {
        match $language {
            $crate::Language::English => ::alloc::format!($english),
            $crate::Language::Vietnamese => ::alloc::format!($vietnamese),
        }
    };
}

/// Formats a [`Refused`](crate::Refused) in both languages.
macro_rules! refused {
    ($english:literal, $vietnamese:literal $(,)?) => {
        $crate::Refused::new(::alloc::format!($english), ::alloc::format!($vietnamese))
    };
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice<'a> {
    pub(crate) language: Language,
    /// Each side's colour.
    pub(crate) colours: &'a [Colour],
    /// Each side's name. One that is empty or missing is not known.
    pub(crate) names: &'a [String],
}

impl<'a> Voice<'a> {
    /// A voice that knows no names.
    #[cfg(any(feature = "morris", feature = "ludo"))]
    pub(crate) fn plain(language: Language, colours: &'a [Colour]) -> Self {
        Self {
            language,
            colours,
            names: &[],
        }
    }

    pub(crate) fn colour(self, side: usize) -> &'static str {
        self.colours[side].name(self.language)
    }

    /// The name that a player has been given, made safe and short enough for a sentence.
    pub(crate) fn given_name(self, side: usize) -> Option<String> {
        let characters = self.names.get(side)?.chars().filter(|c| !c.is_control());
        let name: String = characters.take(MAX_NAME).collect();
        (!name.is_empty()).then_some(name)
    }

    /// What a sentence calls a player: the name, or else the colour.
    pub(crate) fn name(self, side: usize) -> String {
        self.given_name(side)
            .unwrap_or_else(|| self.colour(side).into())
    }
}

/// The opening words of the result of a game of two sides. A person who is alone against the
/// computer is "you".
pub(crate) fn headline(
    winner: Option<usize>,
    lone_person: Option<usize>,
    voice: Voice<'_>,
) -> String {
    let language = voice.language;
    match (winner, lone_person) {
        (None, _) => language.pick("A draw", "Hòa").into(),
        (Some(_), Some(_)) if winner == lone_person => language.pick("You win", "Bạn thắng").into(),
        (Some(_), Some(_)) => language.pick("You lose", "Bạn thua").into(),
        (Some(side), None) => {
            let name = voice.name(side);
            words!(language, "{name} wins", "{name} thắng")
        }
    }
}

/// Why a player has lost without a move, to follow the headline.
pub(crate) fn departure_text(loser: usize, departure: Departure, voice: Voice<'_>) -> String {
    let language = voice.language;
    let name = voice.name(loser);
    match departure {
        Departure::Resigns => words!(language, "{name} resigned", "{name} xin thua"),
        Departure::Forfeits => words!(language, "{name} forfeited", "{name} bị xử thua"),
        Departure::OutOfTime => words!(language, "{name} ran out of time", "{name} hết giờ"),
    }
}

/// An instruction, with the name of the player on turn unless only one person can be meant.
pub(crate) fn addressed(
    instruction: &str,
    side: usize,
    is_alone: bool,
    voice: Voice<'_>,
) -> String {
    if is_alone {
        return instruction.into();
    }
    format!("{}: {instruction}", voice.name(side))
}

/// Joins those of some sentences that are there.
pub(crate) fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    parts.join(" ")
}

/// A share of 1 as a percentage with one decimal, such as `12.5%` or `12,5%`.
pub(crate) fn percent(share: f32, language: Language) -> String {
    let text = format!("{:.1}%", 100.0 * share);
    text.replace('.', language.pick(".", ","))
}

/// The start of what a player has typed, made safe to show again.
pub(crate) fn quoted(text: &str) -> String {
    let characters = text.trim().chars().filter(|c| !c.is_control());
    let start: String = characters.take(MAX_NAME).collect();
    format!("“{start}”")
}
