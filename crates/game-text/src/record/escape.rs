//! Keeps a comment's text from being read as anything else.
//!
//! PGN has no way to put `}` in a comment, so it is written as an HTML character reference. Other
//! programs show that as it stands.

use super::brackets::GameStart;
use alloc::string::String;

const REFERENCES: [(char, &str); 4] = [
    ('}', "&#125;"),
    ('&', "&#38;"),
    ('\n', "&#10;"),
    ('\r', "&#13;"),
];

/// The character whose reference starts `text`, and that reference.
fn reference_at(text: &str) -> Option<(char, &'static str)> {
    REFERENCES
        .into_iter()
        .find(|(_, reference)| text.starts_with(reference))
}

pub(super) fn escape(comment: &str) -> String {
    let mut text = String::new();
    for (offset, c) in comment.char_indices() {
        let is_safe = match c {
            '&' => reference_at(&comment[offset..]).is_none(),
            '\n' => GameStart::of(&comment[offset + 1..]).is_none(),
            _ => false,
        };
        match REFERENCES.iter().find(|&&(special, _)| special == c) {
            Some((_, reference)) if !is_safe => text.push_str(reference),
            _ => text.push(c),
        }
    }
    text
}

pub(super) fn unescape(mut text: &str) -> String {
    let mut comment = String::new();
    while let Some(ampersand) = text.find('&') {
        let (before, rest) = text.split_at(ampersand);
        let (c, written) = reference_at(rest).unwrap_or(('&', "&"));
        comment.push_str(before);
        comment.push(c);
        text = &rest[written.len()..];
    }
    comment + text
}
