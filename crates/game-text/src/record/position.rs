//! Finds a game's start position among other text.

use super::line::{has_position, tries_to_give_position};
use super::{Notation, RawGame, RecordError, RecordErrorKind, RecordWarning, RecordWarningKind};
use crate::ParseError;
use crate::clean::{clean, is_space};
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

/// Says whether a field with this key and these items belongs to a position, or to a mistyped one.
type IsOfPosition = fn(&str, &[&str]) -> bool;

/// The words of a line, each with its place. Quotes are not part of them.
pub fn words_with_ranges(line: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let is_gap = |c| is_space(c) || matches!(c, '"' | '`');
    let words = line.split(is_gap).filter(|word| !word.is_empty());
    words.map(move |word| {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        (word, start..start + word.len())
    })
}

/// Where a line has a run of `key=value` fields, of which at least one passes `is_of_position`.
/// That is given a key and the items of its value, and tells `white=a7` from `White=Anh`.
pub fn find_fields(line: &str, is_of_position: IsOfPosition) -> Option<Range<usize>> {
    const LINKS: [char; 3] = ['=', ',', '/'];

    if !line.contains('=') {
        return None;
    }
    let words: Vec<_> = words_with_ranges(line).collect();
    let word = |index: usize| words.get(index).map_or("", |&(word, _)| word);
    let starts_field = |index: usize| word(index).contains('=') || word(index + 1).starts_with('=');
    let goes_on = |index: usize| word(index - 1).ends_with(LINKS) || word(index).starts_with(LINKS);

    let mut end = 0;
    loop {
        let first = (end..words.len()).find(|&index| starts_field(index))?;
        end = first + 1;
        while end < words.len() && (starts_field(end) || goes_on(end)) {
            end += 1;
        }

        let range = words[first].1.start..words[end - 1].1.end;
        if has_field(&line[range.clone()], is_of_position) {
            return Some(range);
        }
    }
}

fn has_field(text: &str, test: IsOfPosition) -> bool {
    let text = clean(text).unwrap_or_default();
    fields(&text).iter().any(|(key, items)| test(key, items))
}

/// Whether both texts are fields, and no key is in both.
pub(super) fn have_different_keys(first: &str, second: &str) -> bool {
    let keys = |text: &str| -> Vec<String> {
        let text = clean(text).unwrap_or_default();
        fields(&text).iter().map(|&(key, _)| key.into()).collect()
    };
    let first = keys(first);
    let second = keys(second);
    !first.is_empty() && !second.is_empty() && !first.iter().any(|key| second.contains(key))
}

/// The key and the items of each field in a clean text, however faulty.
fn fields(text: &str) -> Vec<(&str, Vec<&str>)> {
    let mut fields: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut parts = text.split('=').map(items);

    // Between two `=` stand the items of one field, and then the key of the next.
    let mut before_first = parts.next().unwrap_or_default();
    for part in parts {
        let before = fields
            .last_mut()
            .map_or(&mut before_first, |(_, items)| items);
        let key = before.pop().unwrap_or_default();
        fields.push((key, part));
    }
    fields
}

fn items(text: &str) -> Vec<&str> {
    let items = text.split([' ', ',']);
    items.filter(|item| !item.is_empty()).collect()
}

impl RawGame {
    /// The text of the start position and its line, if the game has one: the one that is `tagged`,
    /// or else one on a line of its own.
    ///
    /// # Errors
    /// If it has neither, and yet tries to give one before its moves. Played from the usual start,
    /// those would be another game.
    pub fn start<N: Notation>(
        &mut self,
        tagged: Option<String>,
    ) -> Result<Option<(String, usize)>, RecordError> {
        let untagged = self.position.take();
        if let Some(text) = tagged {
            if let Some((unused, line)) = untagged {
                let warning = RecordWarning::new(RecordWarningKind::NotPlayed, line, &unused);
                self.warnings.push(warning);
            }
            return Ok(Some((text, self.line)));
        }
        if untagged.is_some() {
            return Ok(untagged);
        }

        for (text, line) in self.titles() {
            if tries_to_give_position::<N>(text) {
                let expected = "a start position that can be read: give one on a line of its own";
                let reason = ParseError::unexpected(text, expected);
                let error = RecordError::new(RecordErrorKind::BadPosition, reason);
                return Err(error.at_line(line).with_text(text));
            }
        }

        // A tag of another name may as well hold the last position as the first.
        for (_, value) in self.tags.iter() {
            if !self.is_ours() && has_position::<N>(value) {
                let warning = RecordWarning::new(RecordWarningKind::NotPlayed, self.line, value);
                self.warnings.push(warning);
            }
        }
        Ok(None)
    }
}
