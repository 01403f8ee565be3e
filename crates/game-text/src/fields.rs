//! Short texts: names, numbers and lines of `key=value` fields.

use crate::{MAX_LINE, ParseError};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// White space, and the invisible characters that editors and web pages leave in text.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// The plain character that a typographic one stands for.
pub(crate) fn plain(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        '…' => '.',
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(c) - 0xFEE0) as u8).to_ascii_lowercase(),
        _ => c.to_ascii_lowercase(),
    }
}

/// The text in lower case, with plain dashes, and with single spaces between its words and none
/// around them.
///
/// # Errors
/// If it is longer than [`MAX_LINE`].
pub fn clean(text: &str) -> Result<String, ParseError> {
    if text.len() > MAX_LINE {
        return Err(ParseError::new(format!(
            "the text is over the limit of {MAX_LINE} bytes"
        )));
    }
    let words: Vec<&str> = text
        .split(is_space)
        .filter(|word| !word.is_empty())
        .collect();
    Ok(words.join(" ").chars().map(plain).collect())
}

/// Finds the value that `text` names.
///
/// # Errors
/// If it names none. The message calls the values `what`, and lists them.
pub fn named<T: Copy>(text: &str, what: &str, names: &[(&str, T)]) -> Result<T, ParseError> {
    let text = clean(text)?;
    names
        .iter()
        .find(|(name, _)| *name == text)
        .map(|&(_, value)| value)
        .ok_or_else(|| {
            let list: Vec<&str> = names.iter().map(|&(name, _)| name).collect();
            ParseError::unexpected(&text, format_args!("{what} ({})", list.join(", ")))
        })
}

/// Reads a whole number.
///
/// # Errors
/// If `text` is not one that fits `T`. The message calls it `what`.
pub fn number<T: core::str::FromStr>(text: &str, what: &str) -> Result<T, ParseError> {
    text.parse().map_err(|_| ParseError::unexpected(text, what))
}

/// A line of `key=value` fields, in any order, letter case and spacing.
#[derive(Clone, Debug)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Reads a line whose keys are all among `keys`.
    ///
    /// # Errors
    /// If the line is empty or too long, or a field has no value, an unknown key, or a key that was
    /// already given.
    pub fn parse(text: &str, keys: &[&str]) -> Result<Self, ParseError> {
        let mut text = clean(text)?;
        for (loose, tight) in [
            (" =", "="),
            ("= ", "="),
            (" ,", ","),
            (", ", ","),
            (" /", "/"),
            ("/ ", "/"),
        ] {
            text = text.replace(loose, tight);
        }
        let mut fields: Vec<(String, String)> = Vec::new();
        for field in text.split(' ') {
            let (key, value) = field
                .split_once('=')
                .filter(|(_, value)| !value.is_empty() && !value.contains('='))
                .ok_or_else(|| ParseError::unexpected(field, "a field of the form key=value"))?;
            if !keys.contains(&key) {
                return Err(ParseError::unexpected(
                    key,
                    format_args!("a field ({})", keys.join(", ")),
                ));
            }
            if fields.iter().any(|(seen, _)| seen == key) {
                return Err(ParseError::new(format!("the field {key} is given twice")));
            }
            fields.push((key.into(), value.into()));
        }
        Ok(Self(fields))
    }

    /// Removes a field and returns its value, in lower case and without spaces.
    pub fn take(&mut self, key: &str) -> Option<String> {
        let index = self.0.iter().position(|(name, _)| name == key)?;
        Some(self.0.swap_remove(index).1)
    }

    /// Removes a field and parses its value.
    ///
    /// # Errors
    /// If the field is there and its value cannot be parsed.
    pub fn take_parsed<T: core::str::FromStr>(&mut self, key: &str) -> Result<Option<T>, T::Err> {
        self.take(key).map(|value| value.parse()).transpose()
    }
}
