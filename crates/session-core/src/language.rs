//! The languages that players see.

use crate::catalogue::BUILT_IN;
use crate::{Catalogue, message};
use core::fmt;
use core::str::FromStr;
use game_text::ParseError;

/// A language. As text it is its code: `en`, `vi` or `de`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "locale")]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Vietnamese.
    Vietnamese,
    /// German. It is model-translated.
    German,
    /// A language that an application has brought, or its own wording of one of ours. What the
    /// catalogue lacks comes from ours, or else in English.
    Other(&'static Catalogue),
}

impl Language {
    /// The languages that come with the crates.
    pub const ALL: &[Self] = &[Self::English, Self::Vietnamese, Self::German];

    /// The language of a PO file. [`Catalogue::template`] gives one to fill in. Its memory is never
    /// freed, so read each file once.
    ///
    /// ```
    /// use session_core::Language;
    /// use session_core::picture::Colour;
    ///
    /// let french = Language::from_po(
    ///     r#"msgid ""
    ///        msgstr "Language: fr\n"
    ///
    ///        msgid "White"
    ///        msgstr "Blanc""#,
    /// )?;
    /// assert_eq!(Colour::White.name(french), "Blanc");
    /// # Ok::<(), session_core::CatalogueError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Catalogue::from_po`].
    #[cfg(feature = "po")]
    pub fn from_po(text: &str) -> Result<Self, crate::CatalogueError> {
        let catalogue = alloc::boxed::Box::new(Catalogue::from_po(text)?);
        Ok(Self::Other(alloc::boxed::Box::leak(catalogue)))
    }

    /// The language for a locale such as `vi_VN.UTF-8` or `en-GB`, and English for one that has
    /// none here.
    pub fn from_locale(locale: &str) -> Self {
        without_region(locale).parse().unwrap_or_default()
    }

    /// As [`from_locale`](Self::from_locale), where an application's `own` languages come first.
    pub fn from_locale_among(locale: &str, own: &[Self]) -> Self {
        let with_code = |code: &str| own.iter().find(|it| it.code().eq_ignore_ascii_case(code));
        let found = with_code(locale).or_else(|| with_code(without_region(locale)));
        found.copied().unwrap_or_else(|| Self::from_locale(locale))
    }

    /// Its code, such as `en`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Vietnamese => "vi",
            Self::German => "de",
            Self::Other(catalogue) => catalogue.language(),
        }
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        match message!("English").pattern(self) {
            "English" if without_region(self.code()) != "en" => self.code(),
            name => name,
        }
    }

    /// The translation of a message: the application's, or else a game's, or else the session's.
    pub(crate) fn find(self, id: &str, count: u64, games: &[Catalogue]) -> Option<&'static str> {
        if let Self::Other(own) = self
            && let Some(text) = own.find(id, count)
        {
            return Some(text);
        }
        let codes = match self {
            Self::Other(own) => [own.language(), without_region(own.language())],
            _ => [self.code(); 2],
        };
        let catalogues = games.iter().chain(BUILT_IN);
        catalogues
            .filter(|catalogue| codes.contains(&catalogue.language()))
            .find_map(|catalogue| catalogue.find(id, count))
    }
}

fn without_region(locale: &str) -> &str {
    locale.split(['-', '_', '.']).next().unwrap_or_default()
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Language {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = game_text::clean(text)?;
        let found = Self::ALL.iter().find(|language| text == language.code());
        let unknown = || ParseError::unexpected(&text, "a language (en, vi or de)");
        found.copied().ok_or_else(unknown)
    }
}
