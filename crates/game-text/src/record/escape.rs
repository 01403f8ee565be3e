//! Keeps the text of a tag or a comment from being read as anything else.
//!
//! PGN has two escapes, `\"` and `\\` in a tag. It has no way to put a line break in a tag or `}`
//! in a comment, so those are written as HTML character references. Other programs show them as
//! they stand.

use super::brackets::GameStart;
use super::wrap::FOLD;
use alloc::string::String;

/// A character, and what is written for it.
type Escape = (char, &'static str);

const QUOTE: Escape = ('"', r#"\""#);
const BACKSLASH: Escape = ('\\', r"\\");
const BRACE: Escape = ('}', "&#125;");
const AMPERSAND: Escape = ('&', "&#38;");
const LINE_FEED: Escape = ('\n', "&#10;");
const RETURN: Escape = ('\r', "&#13;");

const IN_PGN_TAGS: &[Escape] = &[QUOTE, BACKSLASH];
const IN_FORMAT_1_TAGS: &[Escape] = &[QUOTE, BACKSLASH, ('\n', r"\n"), ('\r', r"\r")];
const IN_TAGS: &[Escape] = &[QUOTE, BACKSLASH, AMPERSAND, LINE_FEED, RETURN];
const IN_COMMENTS: &[Escape] = &[BRACE, AMPERSAND, LINE_FEED, RETURN];

/// How the tags and comments of a game are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Dialect {
    /// By a person or another program.
    #[default]
    Foreign,
    /// With `\n` and `\r` for the line breaks in a tag.
    Format1,
    /// With references for the line breaks in a tag, and with long comments folded.
    Format2,
}

impl Dialect {
    pub(super) fn read_tag(self, written: &str) -> String {
        let escapes = match self {
            Self::Foreign => IN_PGN_TAGS,
            Self::Format1 => IN_FORMAT_1_TAGS,
            Self::Format2 => IN_TAGS,
        };
        unescape(written, escapes)
    }

    pub(super) fn read_comment(self, written: &str) -> String {
        if self == Self::Format2 {
            return unescape(&written.replace(FOLD, " "), IN_COMMENTS);
        }
        unescape(written, IN_COMMENTS)
    }
}

/// A tag's value, so that it stays on one line and within its quotes.
pub(crate) fn escape_tag(value: &str) -> String {
    escape(value, IN_TAGS, |_| false)
}

pub(super) fn escape_comment(comment: &str) -> String {
    // A line break may stay, unless it would seem to be a fold, to start a game, or to start a line
    // that PGN passes over.
    let is_safe_line_break = |rest: &str| {
        let next_line = rest.strip_prefix('\n');
        next_line.is_some_and(|line| !line.starts_with([' ', '%']) && GameStart::of(line).is_none())
    };
    escape(comment, IN_COMMENTS, is_safe_line_break)
}

/// `may_stay` is given the text from a character on, and says whether that needs no escape there.
fn escape(text: &str, escapes: &[Escape], may_stay: impl Fn(&str) -> bool) -> String {
    let mut written = String::new();
    for (offset, c) in text.char_indices() {
        let rest = &text[offset..];
        let is_plain_ampersand = c == '&' && escape_at(rest, escapes).is_none();
        match escapes.iter().find(|&&(special, _)| special == c) {
            Some((_, escape)) if !is_plain_ampersand && !may_stay(rest) => written.push_str(escape),
            _ => written.push(c),
        }
    }
    written
}

fn unescape(mut written: &str, escapes: &[Escape]) -> String {
    let mut text = String::new();
    while let Some(start) = written.find(['&', '\\']) {
        let (before, rest) = written.split_at(start);
        text.push_str(before);

        if let Some((c, escape)) = escape_at(rest, escapes) {
            text.push(c);
            written = &rest[escape.len()..];
        } else {
            text.push_str(&rest[..1]);
            written = &rest[1..];
        }
    }
    text + written
}

/// The escape with which `text` starts.
fn escape_at(text: &str, escapes: &[Escape]) -> Option<Escape> {
    let mut escapes = escapes.iter().copied();
    escapes.find(|(_, escape)| text.starts_with(escape))
}
