//! The languages that players see.

/// A language. As text it is `en` or `vi`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Vietnamese.
    Vietnamese,
}

game_text::names!(Language, "a language", { English => "en", Vietnamese => "vi" });

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Vietnamese];

    /// The language for a locale such as `vi_VN.UTF-8` or `en-GB`, and English for one that has
    /// none here.
    pub fn from_locale(locale: &str) -> Self {
        locale
            .split(['-', '_', '.'])
            .next()
            .and_then(|code| code.parse().ok())
            .unwrap_or_default()
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        self.pick("English", "Tiếng Việt")
    }

    pub(crate) fn pick<T>(self, english: T, vietnamese: T) -> T {
        match self {
            Self::English => english,
            Self::Vietnamese => vietnamese,
        }
    }
}
