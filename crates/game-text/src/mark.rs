//! A judgement of a move, such as `!` or `$6`.

use crate::{ParseError, clean};
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

/// The marks that are written as symbols, with the longer symbols first.
const SYMBOLS: [(&str, Mark); 6] = [
    ("!!", Mark::BRILLIANT),
    ("??", Mark::BLUNDER),
    ("!?", Mark::INTERESTING),
    ("?!", Mark::DUBIOUS),
    ("!", Mark::GOOD),
    ("?", Mark::MISTAKE),
];

/// Symbols for who stands better. They are read, but written as numbers, which all programs take.
const EVALUATIONS: [(&str, u8); 10] = [
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("=+", 15),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("-+", 19),
];

/// A judgement of a move: one of PGN's numeric annotation glyphs, of which six are also symbols.
///
/// A mark is written as it was made or read, but both spellings are equal.
///
/// ```
/// use game_text::Mark;
///
/// assert_eq!("$6".parse(), Ok(Mark::DUBIOUS));
/// assert_eq!(Mark::DUBIOUS.to_string(), "?!");
/// assert_eq!(Mark::new(6).to_string(), "$6");
/// ```
#[doc(alias("nag", "glyph", "annotation"))]
#[derive(Clone, Copy, Debug, Eq)]
pub struct Mark {
    code: u8,
    is_symbol: bool,
}

impl Mark {
    /// `!`
    pub const GOOD: Self = Self::symbol(1);
    /// `?`
    pub const MISTAKE: Self = Self::symbol(2);
    /// `!!`
    pub const BRILLIANT: Self = Self::symbol(3);
    /// `??`
    pub const BLUNDER: Self = Self::symbol(4);
    /// `!?`
    pub const INTERESTING: Self = Self::symbol(5);
    /// `?!`
    pub const DUBIOUS: Self = Self::symbol(6);

    /// The mark that is written as `$` and this number.
    pub const fn new(code: u8) -> Self {
        Self {
            code,
            is_symbol: false,
        }
    }

    const fn symbol(code: u8) -> Self {
        Self {
            code,
            is_symbol: true,
        }
    }

    /// Its number in PGN.
    pub const fn code(self) -> u8 {
        self.code
    }

    pub(crate) fn is_symbol(self) -> bool {
        self.is_symbol
    }

    /// The mark that starts a text, and the rest of the text.
    pub(crate) fn take_from(text: &str) -> Option<(Self, &str)> {
        if let Some(number) = text.strip_prefix('$') {
            let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
            let code = number[..number.len() - rest.len()].parse().ok()?;
            return Some((Self::new(code), rest));
        }
        SYMBOLS
            .into_iter()
            .find_map(|(symbol, mark)| Some((mark, text.strip_prefix(symbol)?)))
    }

    /// The mark for a word such as `+-`.
    pub(crate) fn from_evaluation(word: &str) -> Option<Self> {
        let (_, code) = EVALUATIONS
            .into_iter()
            .find(|&(symbol, _)| symbol == word)?;
        Some(Self::new(code))
    }
}

impl PartialEq for Mark {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Hash for Mark {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.code.hash(state);
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match SYMBOLS.iter().find(|(_, mark)| mark == self) {
            Some((symbol, _)) if self.is_symbol => f.pad(symbol),
            _ => f.pad(&alloc::format!("${}", self.code)),
        }
    }
}

impl FromStr for Mark {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = clean(text)?;
        if let Some((mark, "")) = Self::take_from(&text) {
            return Ok(mark);
        }
        Self::from_evaluation(&text)
            .ok_or_else(|| ParseError::unexpected(&text, "a mark such as !, ?! or $6"))
    }
}
