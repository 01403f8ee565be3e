//! Who plays a colour.

use crate::{Label, Language};
use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;
use game_text::ParseError;
use serde::{Deserialize, Serialize};

/// Who plays a colour, in a game whose levels are `L`. Each game's module has a `Seat` with its
/// own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Seat<L> {
    /// Someone at this device, or a server's client.
    Person,
    /// The computer.
    Computer(L),
    /// The computer, at one of the ten graded strengths of Morris. In Ludo, which has none, 1 to 3
    /// play as Easy, 4 to 7 as Medium, and the rest as Hard.
    #[cfg(feature = "morris")]
    Strength(morris_ai::Strength),
    /// A player of your own, from the session's `set_player`. A save does not hold the player, so
    /// give it again after resuming. Until then Hard stands in.
    Own,
}

/// A seat in any game, with the levels of all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sitter {
    Nobody,
    Person,
    Easy,
    Medium,
    Hard,
    Perfect,
    /// From 1 to 10.
    Strength(u8),
    Own,
}

#[rustfmt::skip]
const STRENGTH_NAMES: [[&str; 2]; 10] = [
    ["Strength 1", "Cấp 1"], ["Strength 2", "Cấp 2"], ["Strength 3", "Cấp 3"],
    ["Strength 4", "Cấp 4"], ["Strength 5", "Cấp 5"], ["Strength 6", "Cấp 6"],
    ["Strength 7", "Cấp 7"], ["Strength 8", "Cấp 8"], ["Strength 9", "Cấp 9"],
    ["Strength 10", "Cấp 10"],
];

impl Sitter {
    /// Those that every game has.
    pub(crate) const USUAL: [Self; 4] = [Self::Person, Self::Easy, Self::Medium, Self::Hard];

    pub(crate) fn strengths() -> impl Iterator<Item = Self> {
        (1..=STRENGTH_NAMES.len() as u8).map(Self::Strength)
    }

    pub(crate) fn is_computer(self) -> bool {
        !matches!(self, Self::Nobody | Self::Person)
    }

    pub(crate) fn name(self, language: Language) -> &'static str {
        let label = match self {
            Self::Nobody => Label::Nobody,
            Self::Person => Label::Person,
            Self::Easy => Label::Easy,
            Self::Medium => Label::Medium,
            Self::Hard => Label::Hard,
            Self::Perfect => Label::Perfect,
            Self::Own => Label::Computer,
            Self::Strength(number) => {
                let [english, vietnamese] = STRENGTH_NAMES[usize::from(number) - 1];
                return language.pick(english, vietnamese);
            }
        };
        label.text(language)
    }
}

/// Its value in menus and saves.
impl fmt::Display for Sitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nobody => f.write_str("none"),
            Self::Person => f.write_str("person"),
            Self::Easy => f.write_str("easy"),
            Self::Medium => f.write_str("medium"),
            Self::Hard => f.write_str("hard"),
            Self::Perfect => f.write_str("perfect"),
            Self::Strength(number) => write!(f, "strength-{number}"),
            Self::Own => f.write_str("own"),
        }
    }
}

/// Reads that value, or the English name.
impl FromStr for Sitter {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = game_text::clean(text)?;
        let is_it = |sitter: &Self| {
            text == sitter.to_string() || text.eq_ignore_ascii_case(sitter.name(Language::English))
        };
        let others = [Self::Nobody, Self::Perfect, Self::Own];
        let mut all = Self::USUAL
            .into_iter()
            .chain(others)
            .chain(Self::strengths());
        all.find(is_it)
            .ok_or_else(|| ParseError::unexpected(&text, "a seat"))
    }
}

game_text::serde_as_text!(Sitter);
