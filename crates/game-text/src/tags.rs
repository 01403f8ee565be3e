//! The `[Name "value"]` pairs above a record's moves.

use crate::{MAX_LINE, ParseError};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// A record's tags, such as `Event` or a player's name, in order. Names match in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The most tags that a record may have.
    pub const MAX: usize = 256;

    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }

    /// Adds a tag, or replaces its value. The value may be any text: it is escaped when written.
    ///
    /// # Errors
    /// If the name is not made of ASCII letters, digits and `_`, the tag is longer than
    /// [`MAX_LINE`], or there are already [`Tags::MAX`] tags.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), ParseError> {
        if name.is_empty() || !name.chars().all(is_name_char) {
            return Err(ParseError::unexpected(
                name,
                "a tag name (ASCII letters, digits and _)",
            ));
        }
        if name.len() + value.len() > MAX_LINE {
            return Err(ParseError::new(format!(
                "a tag is over the limit of {MAX_LINE} bytes"
            )));
        }
        match self
            .0
            .iter()
            .position(|(own, _)| own.eq_ignore_ascii_case(name))
        {
            Some(index) => self.0[index].1 = value.into(),
            None if self.0.len() < Self::MAX => self.0.push((name.into(), value.into())),
            None => {
                return Err(ParseError::new(format!(
                    "a record may have at most {} tags",
                    Self::MAX
                )));
            }
        }
        Ok(())
    }

    /// Removes a tag and returns its value.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        let index = self
            .0
            .iter()
            .position(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(self.0.remove(index).1)
    }

    /// The names and values, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Writes one tag a line, leaving out the names in `except`.
    ///
    /// # Errors
    /// If `out` fails.
    #[doc(hidden)]
    pub fn write(&self, out: &mut impl Write, except: &[&str]) -> fmt::Result {
        for (name, value) in self.iter() {
            if except
                .iter()
                .any(|reserved| reserved.eq_ignore_ascii_case(name))
            {
                continue;
            }
            write!(out, "[{name} \"")?;
            for c in value.chars() {
                match c {
                    '"' | '\\' => write!(out, "\\{c}")?,
                    '\n' => out.write_str("\\n")?,
                    '\r' => out.write_str("\\r")?,
                    _ => out.write_char(c)?,
                }
            }
            out.write_str("\"]\n")?;
        }
        Ok(())
    }
}

pub(crate) fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
