//! The `[Name "value"]` pairs above a record's moves.

use crate::record::escape_tag;
use crate::{MAX_LINE, ParseError};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// A record's tags, such as `Event` or a player's name, in order. Names match in any letter case.
///
/// ```
/// use game_text::Tags;
///
/// let mut tags = Tags::default();
/// tags.set("White", "An")?;
/// tags.set("Black", "Bình")?;
///
/// assert_eq!(tags.get("white"), Some("An"));
/// assert_eq!(tags.remove("BLACK").as_deref(), Some("Bình"));
/// assert_eq!(tags.iter().count(), 1);
/// # Ok::<(), game_text::ParseError>(())
/// ```
#[doc(alias = "headers", alias = "metadata")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The most tags that a record may have.
    pub const MAX: usize = 256;

    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&str> {
        let index = self.index_of(name)?;
        let (_, value) = &self.0[index];
        Some(value)
    }

    /// Adds a tag, or replaces its value. The value may be any text: it is escaped when written.
    ///
    /// ```
    /// let mut tags = game_text::Tags::default();
    /// tags.set("Round", "1")?;
    /// tags.set("ROUND", "2")?;
    ///
    /// assert_eq!(tags.iter().collect::<Vec<_>>(), [("Round", "2")]);
    /// assert!(tags.set("Two words", "").is_err());
    /// # Ok::<(), game_text::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the name is not made of ASCII letters, digits and `_`, the tag is longer than
    /// [`MAX_LINE`], or there are already [`Tags::MAX`] tags.
    #[doc(alias = "insert")]
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), ParseError> {
        check_tag(name, value)?;

        if let Some(index) = self.index_of(name) {
            let (_, stored) = &mut self.0[index];
            *stored = value.into();
            return Ok(());
        }

        if self.0.len() >= Self::MAX {
            let message = format!("a record may have at most {} tags", Self::MAX);
            return Err(ParseError::new(message));
        }
        self.0.push((name.into(), value.into()));
        Ok(())
    }

    /// Removes a tag and returns its value.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        let index = self.index_of(name)?;
        let (_, value) = self.0.remove(index);
        Some(value)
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
            if except.iter().any(|other| other.eq_ignore_ascii_case(name)) {
                continue;
            }

            // Sanmill takes any text with exactly `[Site "PlayOK"]` in it for numbered points.
            let is_playok = name == "Site" && value == "PlayOK";
            let gap = if is_playok { "  " } else { " " };

            writeln!(out, "[{name}{gap}\"{}\"]", escape_tag(value))?;
        }
        Ok(())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.iter()
            .position(|(stored, _)| stored.eq_ignore_ascii_case(name))
    }
}

/// Whether `c` may appear in the name of a tag.
pub(crate) fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Checks that a tag could be read back once it is written.
fn check_tag(name: &str, value: &str) -> Result<(), ParseError> {
    if name.is_empty() || !name.chars().all(is_name_char) {
        let expected = "a tag name (ASCII letters, digits and _)";
        return Err(ParseError::unexpected(name, expected));
    }
    if name.len() + value.len() > MAX_LINE {
        let message = format!("a tag is over the limit of {MAX_LINE} bytes");
        return Err(ParseError::new(message));
    }
    Ok(())
}
