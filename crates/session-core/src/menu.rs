//! The choices for a new game, as data that any front end can show.

use crate::{Language, Message, Refused, message};
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;
use serde::{Deserialize, Serialize};

/// The choices for a new game. A front end shows the fields, lets the player change their values,
/// and sends [`choices`](Self::choices) in an [`Action::NewGame`](crate::Action::NewGame).
///
/// Every game has these fields, and may [add its own](crate::custom::BoardGame::fields).
///
/// | Key | Values |
/// |---|---|
/// | A colour, such as `white` or `red` | A [`Seat`](crate::Seat): `person`, or a level such as `easy`. Where fewer may play, also `none` |
/// | `white-name`, `red-name` and so on | Any text of up to 40 characters |
/// | `clock` | `none`, or any [`TimeControl`](crate::TimeControl) |
/// | With dice, `forced-moves` and `real-dice` | `yes` or `no` |
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
#[doc(alias = "Settings", alias = "Form")]
pub struct Menu {
    /// The fields, in the order in which to show them.
    pub fields: Vec<Field>,
    /// Games for a newcomer to start with one tap.
    pub presets: Vec<Preset>,
    /// The game's puzzles, the shortest first.
    pub puzzles: Vec<PuzzleSet>,
    /// What to ask before a new game replaces one that is under way.
    pub question: Option<String>,
}

impl Menu {
    /// The value of every field.
    pub fn choices(&self) -> Choices {
        Choices::of(&self.fields)
    }
}

/// One choice of a [`Menu`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Field {
    /// Its name in [`Choices`].
    pub key: String,
    /// Its name for the player.
    pub label: String,
    /// What it means. It is empty if the label says enough.
    pub explanation: String,
    /// Where in the menu it belongs.
    pub section: Section,
    /// How the player sets it.
    pub input: Input,
    /// What it is set to.
    pub value: String,
}

/// A part of a [`Menu`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Section {
    /// What most players choose.
    Main,
    /// The players' names, which a front end may fold away.
    Names,
    /// Rarer rules, which it may fold away too.
    Rules,
}

/// How a [`Field`] is set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", content = "offers", rename_all = "kebab-case")]
pub enum Input {
    /// By choosing one of these.
    List(Vec<Offer>),
    /// By turning it on or off. Its value is `yes` or `no`.
    Switch,
    /// By typing.
    Text,
}

/// One value of a [list](Input::List).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Offer {
    /// The value.
    pub value: String,
    /// Its name for the player.
    pub label: String,
    /// What it means. It is empty if the label says enough.
    pub explanation: String,
}

/// A game that can be started with one tap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Preset {
    /// Its name for the player.
    pub label: String,
    /// What to send in an [`Action::NewGame`](crate::Action::NewGame).
    pub choices: Choices,
}

/// The puzzles that take the same number of moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PuzzleSet {
    /// Its name for the player, such as "Win in 2 moves".
    pub label: String,
    /// How many puzzles it has.
    pub count: usize,
    /// How many of them have been solved without a hint.
    pub solved: usize,
    /// The one to send in an [`Action::Puzzle`](crate::Action::Puzzle): the next unsolved one.
    pub next: usize,
}

impl Preset {
    /// A preset with the choices that differ from those of a first game.
    pub fn new(label: impl Into<String>, choices: Choices) -> Self {
        Self {
            label: label.into(),
            choices,
        }
    }
}

impl Field {
    /// A field of the main section, with no explanation.
    pub fn new(key: impl ToString, label: &str, input: Input, value: impl ToString) -> Self {
        Self {
            key: key.to_string(),
            label: label.into(),
            explanation: String::new(),
            section: Section::Main,
            input,
            value: value.to_string(),
        }
    }

    /// What its value is called: the label of the chosen offer, yes or no, or the text itself.
    pub fn value_name(&self, language: Language) -> &str {
        match &self.input {
            Input::List(offers) => {
                let chosen = offers.iter().find(|offer| offer.value == self.value);
                chosen.map_or(&self.value, |offer| &offer.label)
            }
            Input::Switch if self.value == YES => message!("Yes").pattern(language),
            Input::Switch => message!("No").pattern(language),
            Input::Text => &self.value,
        }
    }

    /// Goes so many values on through a list, or back if the number is negative. It turns a switch
    /// over. That is what arrow keys do.
    pub fn turn(&mut self, by: isize) {
        match &self.input {
            Input::List(offers) if !offers.is_empty() => {
                let index = offers.iter().position(|offer| offer.value == self.value);
                let steps = by.rem_euclid(offers.len() as isize) as usize;
                let next = (index.unwrap_or(0) + steps) % offers.len();
                self.value = offers[next].value.clone();
            }
            Input::Switch => self.value = yes_or_no(self.value != YES).into(),
            Input::List(_) | Input::Text => {}
        }
    }

    /// Takes a value, in the spelling by which [`value_name`](Self::value_name) knows it.
    pub(crate) fn set(&mut self, value: &str) {
        let is_on = Choices::from([("", value)]).is_on("");
        self.value = match (&self.input, is_on) {
            (Input::Switch, Ok(is_on)) => yes_or_no(is_on).into(),
            (Input::List(_), _) => value.to_lowercase(),
            _ => value.into(),
        };
    }

    /// A field that is on or off.
    pub fn switch(key: impl ToString, label: &str, is_on: bool) -> Self {
        Self::new(key, label, Input::Switch, yes_or_no(is_on))
    }

    /// Sets where in the menu it belongs.
    #[must_use]
    pub fn in_section(self, section: Section) -> Self {
        Self { section, ..self }
    }

    /// Sets what it means.
    #[must_use]
    pub fn with_explanation(self, explanation: impl Into<String>) -> Self {
        Self {
            explanation: explanation.into(),
            ..self
        }
    }
}

impl Offer {
    /// A value with no explanation.
    pub fn new(value: impl ToString, label: impl Into<String>) -> Self {
        Self {
            value: value.to_string(),
            label: label.into(),
            explanation: String::new(),
        }
    }

    /// Sets what it means.
    #[must_use]
    pub fn with_explanation(self, explanation: impl Into<String>) -> Self {
        Self {
            explanation: explanation.into(),
            ..self
        }
    }
}

const YES: &str = "yes";

fn yes_or_no(is_on: bool) -> &'static str {
    if is_on { YES } else { "no" }
}

/// Values for the fields of a [`Menu`], by key. Letter case and spaces round them do not matter.
///
/// ```
/// use session_core::Choices;
///
/// let choices = Choices::from([("Black", " easy"), ("clock", "5+3")]);
/// assert_eq!(choices.get("black"), Some("easy"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(from = "BTreeMap<String, String>")]
pub struct Choices(BTreeMap<String, String>);

impl Choices {
    /// The value for a key.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(&key.trim().to_lowercase()).map(String::as_str)
    }

    /// Sets the value for a key.
    pub fn set(&mut self, key: &str, value: impl ToString) {
        let value = value.to_string().trim().into();
        self.0.insert(key.trim().to_lowercase(), value);
    }

    /// The keys and their values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (&**key, &**value))
    }

    /// Reads the value for a key.
    ///
    /// # Errors
    /// If it is missing, or is no `T`.
    pub fn parse<T: FromStr>(&self, key: &str) -> Result<T, Refused> {
        let value = self.get(key).unwrap_or_default();
        value.parse().map_err(|_| self.refusal(key))
    }

    /// As [`parse`](Self::parse), where the value may be `none`.
    ///
    /// # Errors
    /// If it is missing, or is neither.
    pub fn parse_optional<T: FromStr>(&self, key: &str) -> Result<Option<T>, Refused> {
        match self.get(key) {
            Some(value) if value.eq_ignore_ascii_case("none") => Ok(None),
            _ => self.parse(key).map(Some),
        }
    }

    /// Reads the value of a switch.
    ///
    /// # Errors
    /// If it is missing, or is neither yes nor no.
    pub fn is_on(&self, key: &str) -> Result<bool, Refused> {
        match &*self.get(key).unwrap_or_default().to_lowercase() {
            "yes" | "true" | "on" => Ok(true),
            "no" | "false" | "off" => Ok(false),
            _ => Err(self.refusal(key)),
        }
    }

    /// Says that the value for a key is not one that it can have.
    pub fn refusal(&self, key: &str) -> Refused {
        let value = Message::quoted(self.get(key).unwrap_or_default());
        message!("{value} cannot be chosen for {key}.", value, key).into()
    }

    /// These choices, overruled by others.
    #[must_use]
    pub fn with(&self, others: &Self) -> Self {
        self.iter().chain(others.iter()).collect()
    }

    /// The value of every field.
    pub(crate) fn of(fields: &[Field]) -> Self {
        let pairs = fields.iter().map(|field| (&field.key, &field.value));
        pairs.collect()
    }
}

impl<K: AsRef<str>, V: ToString> FromIterator<(K, V)> for Choices {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let mut choices = Self::default();
        for (key, value) in pairs {
            choices.set(key.as_ref(), value);
        }
        choices
    }
}

impl<const N: usize> From<[(&str, &str); N]> for Choices {
    fn from(pairs: [(&str, &str); N]) -> Self {
        pairs.into_iter().collect()
    }
}

impl From<BTreeMap<String, String>> for Choices {
    fn from(map: BTreeMap<String, String>) -> Self {
        map.into_iter().collect()
    }
}
