//! Words for a player, before their language is known.

use crate::picture::Colour;
use crate::{Catalogue, Language};
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

/// The most characters that are shown of a name, or of what a player has typed.
pub(crate) const MAX_NAME: usize = 40;

/// Room for most labels, so that their text need not grow.
const USUAL_BYTES: usize = 24;

/// The name of the value that stands for a whole message in English.
const ENGLISH: &str = "(in English)";

/// Makes a [`Message`] from its English, and a value for each name in braces. A value is another
/// message, or anything that can be displayed.
///
/// Where the wording depends on a number, give the singular and the plural, and call that number
/// `count`.
///
/// ```
/// use session_core::{Language, message};
///
/// let square = "e4";
/// let text = message!("{name} takes {square}.", name = "An", square).text(Language::English);
/// assert_eq!(text, "An takes e4.");
///
/// let left = message!("One stick is left." | "{count} sticks are left.", count = 3);
/// assert_eq!(left.text(Language::English), "3 sticks are left.");
/// ```
#[macro_export]
macro_rules! message {
    ($id:literal $(| $plural:literal)? $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(concat!($id $(, "\0", $plural)?))
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Words for a player: an English text, which is its id in a [`Catalogue`], and the values for its
/// placeholders. It meets a language only when a view is made, so one serves every viewer.
///
/// [`message!`] makes one. Anything that can be displayed becomes one by `into`, and is the same in
/// every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<Parts>);

/// In a box, because messages are moved about in much code, and that keeps it small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    content: Content,
    catalogues: &'static [Catalogue],
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Verbatim(String),
    Player(Colour),
    Translated(&'static str, Vec<(&'static str, Message)>),
}

impl Message {
    fn of(content: Content) -> Self {
        let catalogues = &[];
        Self(Box::new(Parts {
            content,
            catalogues,
        }))
    }

    /// The message with this id. Prefer [`message!`], which checks of translations can find.
    pub fn new(id: &'static str) -> Self {
        Self::of(Content::Translated(id, Vec::new()))
    }

    /// The name of whoever plays a colour, or else the colour's.
    pub fn player(colour: Colour) -> Self {
        Self::of(Content::Player(colour))
    }

    /// The start of what a player has typed, in quotes, and safe to show again.
    pub fn quoted(text: &str) -> Self {
        message!("“{text}”", text = shortened(text.trim()))
    }

    /// Gives a placeholder its value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Content::Translated(_, values) = &mut self.0.content {
            values.push((name, value.into()));
        }
        self
    }

    /// Says where its translations are, and those of the messages in it. A session does that for
    /// all that its game says.
    #[must_use]
    pub fn with_catalogues(mut self, catalogues: &'static [Catalogue]) -> Self {
        self.0.catalogues = catalogues;
        self
    }

    /// This sentence, and then another.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self::new("{first} {next}")
            .with("first", self)
            .with("next", next)
    }

    /// Some messages, with commas between them.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let join = |first: Self, next: Self| message!("{first}, {next}", first, next);
        items.into_iter().reduce(join).unwrap_or_default()
    }

    /// Gives English a wording of its own.
    pub(crate) fn in_english(self, english: impl Display) -> Self {
        self.with(ENGLISH, english)
    }

    /// The words in a language.
    pub fn text(&self, language: Language) -> String {
        self.text_with(language, &[], &[])
    }

    /// The words in a language, with any placeholders unfilled. That is all there is to a fixed
    /// word.
    pub fn pattern(&self, language: Language) -> &'static str {
        self.pattern_with(language, self.0.catalogues)
    }

    /// `names` has the players who have been given one.
    pub(crate) fn text_with(
        &self,
        language: Language,
        catalogues: &'static [Catalogue],
        names: &[(Colour, String)],
    ) -> String {
        let mut text = String::with_capacity(USUAL_BYTES);
        self.write(&mut text, language, catalogues, names);
        text
    }

    fn write(
        &self,
        text: &mut String,
        language: Language,
        mut catalogues: &'static [Catalogue],
        names: &[(Colour, String)],
    ) {
        if !self.0.catalogues.is_empty() {
            catalogues = self.0.catalogues;
        }
        if let Content::Verbatim(own) = &self.0.content {
            return text.push_str(own);
        }
        if let (Language::English, Some(english)) = (language, self.value(ENGLISH)) {
            return english.write(text, language, &[], &[]);
        }
        if let Content::Player(colour) = self.0.content
            && let Some((_, name)) = names.iter().find(|(own, _)| *own == colour)
        {
            return text.push_str(name);
        }

        // One pass, so that braces in a value stay text.
        let mut rest = self.pattern_with(language, catalogues);
        while let Some((before, opened)) = rest.split_once('{') {
            text.push_str(before);
            let closed = opened.split_once('}');
            match closed.and_then(|(name, after)| Some((self.value(name)?, after))) {
                Some((value, after)) => {
                    value.write(text, language, catalogues, names);
                    rest = after;
                }
                None => {
                    text.push('{');
                    rest = opened;
                }
            }
        }
        text.push_str(rest);
    }

    fn pattern_with(&self, language: Language, catalogues: &[Catalogue]) -> &'static str {
        let id = match self.0.content {
            Content::Verbatim(_) => return "",
            Content::Player(colour) => return colour.message().pattern_with(language, catalogues),
            Content::Translated(id, _) => id,
        };
        let count = self.count().unwrap_or(0);
        let english = match id.split_once('\0') {
            Some((one, _)) if count == 1 => one,
            Some((_, many)) => many,
            None => id,
        };
        language.find(id, count, catalogues).unwrap_or(english)
    }

    fn value(&self, name: &str) -> Option<&Self> {
        let Content::Translated(_, values) = &self.0.content else {
            return None;
        };
        let (_, value) = values.iter().find(|(own, _)| *own == name)?;
        Some(value)
    }

    fn count(&self) -> Option<u64> {
        match &self.value("count")?.0.content {
            Content::Verbatim(text) => text.parse().ok(),
            _ => None,
        }
    }
}

/// No words.
impl Default for Message {
    fn default() -> Self {
        Self::of(Content::Verbatim(String::new()))
    }
}

impl<T: Display> From<T> for Message {
    fn from(text: T) -> Self {
        Self::of(Content::Verbatim(text.to_string()))
    }
}

/// The start of a text, without its control characters.
pub(crate) fn shortened(text: &str) -> String {
    let characters = text.chars().filter(|c| !c.is_control());
    characters.take(MAX_NAME).collect()
}

/// A share of 1 as a percentage with one decimal, such as `12.5%` or `12,5%`.
pub(crate) fn percent(share: f32) -> Message {
    let tenths = (1000.0 * share + 0.5) as u32;
    message!("{whole}.{tenth}%", whole = tenths / 10, tenth = tenths % 10)
}

impl Colour {
    /// What players call it.
    pub fn name(self, language: Language) -> &'static str {
        self.message().pattern(language)
    }

    /// Its name, for use in another message.
    pub fn message(self) -> Message {
        match self {
            Self::White => message!("White"),
            Self::Black => message!("Black"),
            Self::Red => message!("Red"),
            Self::Green => message!("Green"),
            Self::Yellow => message!("Yellow"),
            Self::Blue => message!("Blue"),
            Self::Orange => message!("Orange"),
            Self::Purple => message!("Purple"),
        }
    }
}
