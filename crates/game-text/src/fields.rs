//! A line of `key=value` fields.

use crate::{ParseError, clean};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

/// A line of `key=value` fields, in any order, letter case and spacing.
///
/// ```
/// use game_text::Fields;
///
/// let mut fields = Fields::parse("Hand = 7, 8  quiet=3", &["hand", "quiet", "turn"])?;
/// assert_eq!(fields.take("hand").as_deref(), Some("7,8"));
/// assert_eq!(fields.take_parsed("quiet"), Ok(Some(3)));
/// assert_eq!(fields.take("turn"), None);
/// # Ok::<(), game_text::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fields(Vec<Field>);

#[derive(Clone, Debug)]
struct Field {
    key: String,
    value: String,
}

impl Fields {
    /// Reads a line whose keys are all among `keys`.
    ///
    /// # Errors
    /// If the line is empty or too long, or a field has no value, an unknown key, or a key that was
    /// already given.
    pub fn parse(text: &str, keys: &[&str]) -> Result<Self, ParseError> {
        let text = tighten_separators(clean(text)?);

        let mut fields = Self(Vec::new());
        for word in text.split(' ') {
            let (key, value) = split_field(word)?;
            if !keys.contains(&key) {
                return Err(ParseError::unexpected(
                    key,
                    format_args!("a field ({})", keys.join(", ")),
                ));
            }
            if fields.index_of(key).is_some() {
                return Err(ParseError::new(format!("the field {key} is given twice")));
            }

            fields.0.push(Field {
                key: key.into(),
                value: value.into(),
            });
        }
        Ok(fields)
    }

    /// Removes a field and returns its value, in lower case and without spaces.
    pub fn take(&mut self, key: &str) -> Option<String> {
        let index = self.index_of(key)?;
        Some(self.0.swap_remove(index).value)
    }

    /// Removes a field and parses its value.
    ///
    /// # Errors
    /// If the field is there and its value cannot be parsed.
    pub fn take_parsed<T: FromStr>(&mut self, key: &str) -> Result<Option<T>, T::Err> {
        self.take(key).map(|value| value.parse()).transpose()
    }

    fn index_of(&self, key: &str) -> Option<usize> {
        self.0.iter().position(|field| field.key == key)
    }
}

/// Drops the spaces around `=`, `,` and `/`, so that the only spaces left are between fields.
fn tighten_separators(mut text: String) -> String {
    for separator in ["=", ",", "/"] {
        text = text.replace(&format!(" {separator}"), separator);
        text = text.replace(&format!("{separator} "), separator);
    }
    text
}

/// Splits a field into its key and its value.
fn split_field(field: &str) -> Result<(&str, &str), ParseError> {
    match field.split_once('=') {
        Some((key, value)) if !value.is_empty() && !value.contains('=') => Ok((key, value)),
        _ => Err(ParseError::unexpected(
            field,
            "a field of the form key=value",
        )),
    }
}
