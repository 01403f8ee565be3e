//! Cuts a record into tags and lines of words, and drops its comments and variations.

use crate::clean::{is_space, normalise};
use crate::tags::is_name_char;
use crate::{MAX_LINE, MAX_NESTING, RecordError};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// A piece of a record.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Tag(Tag),
    Line(Line),
}

/// A `[Name "value"]` pair, with its value unescaped.
#[derive(Clone, Debug)]
pub(crate) struct Tag {
    /// The line on which it opens.
    pub(crate) line: usize,
    pub(crate) name: String,
    pub(crate) value: String,
}

/// The words of one line, which may be moves or prose.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// Counted from 1.
    pub(crate) number: usize,
    /// Whether the line above has no words.
    pub(crate) after_blank: bool,
    /// Normalised, and never empty.
    pub(crate) words: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Lexer<'a> {
    /// The text that is still to be read.
    rest: &'a str,
    /// The line on which `rest` starts.
    line: usize,
    /// The last line that had words, or 0 before the first.
    last_line_with_words: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            last_line_with_words: 0,
        }
    }

    /// The next tag or line of words, or `None` at the end of the text.
    pub(crate) fn next_item(&mut self) -> Result<Option<Item>, RecordError> {
        let mut words = Vec::new();
        let mut number = self.line;

        while let Some(c) = self.peek() {
            let has_words = !words.is_empty();
            if has_words && (self.line != number || self.at_tag()) {
                break;
            }

            if self.at_tag() {
                return Ok(Some(Item::Tag(self.read_tag()?)));
            } else if matches!(c, '{' | '(') {
                self.skip_comment_or_variation()?;
            } else if self.at_line_comment(has_words) {
                self.take_while(|c| !is_line_break(c));
            } else if is_space(c) || c == ',' {
                self.bump();
            } else {
                number = self.line;
                words.push(self.read_word());
            }
        }

        if words.is_empty() {
            return Ok(None);
        }

        let after_blank = number > self.last_line_with_words + 1;
        self.last_line_with_words = number;
        Ok(Some(Item::Line(Line {
            number,
            after_blank,
            words,
        })))
    }

    fn read_word(&mut self) -> String {
        let word = self.take_while(|c| !is_space(c) && !matches!(c, ',' | ';' | '{' | '('));
        debug_assert!(!word.is_empty(), "the lexer must advance");

        word.chars().map(normalise).collect()
    }

    /// Whether the rest of the line is a comment. `%` and `#` open one only before the first word.
    fn at_line_comment(&self, has_words: bool) -> bool {
        match self.peek() {
            Some(';') => true,
            Some('/') => self.rest.starts_with("//"),
            Some('%' | '#') => !has_words,
            _ => false,
        }
    }

    /// Skips a `{comment}` or a `(variation)`. Within braces, parentheses are only text.
    fn skip_comment_or_variation(&mut self) -> Result<(), RecordError> {
        debug_assert!(self.rest.starts_with(['{', '(']), "nothing opens here");

        let first_line = self.line;
        let mut braces = 0;
        let mut parentheses = 0;

        while let Some(c) = self.bump() {
            match c {
                '{' => braces += 1,
                '}' if braces > 0 => braces -= 1,
                '(' if braces == 0 => parentheses += 1,
                ')' if braces == 0 => parentheses -= 1,
                _ => {}
            }

            let depth = braces + parentheses;
            if depth == 0 {
                return Ok(());
            }
            if depth > MAX_NESTING {
                let reason = format!("comments nest over {MAX_NESTING} deep");
                return Err(RecordError::new(self.line, reason));
            }
        }

        let reason = "a comment or variation opens here and never closes";
        Err(RecordError::new(first_line, reason))
    }

    /// Whether a tag opens here. A title such as `[draft]` has no value, and so is not one.
    fn at_tag(&self) -> bool {
        let Some(inside) = self.rest.strip_prefix('[') else {
            return false;
        };
        let from_name = inside.trim_start_matches(is_space);
        let after_name = from_name.trim_start_matches(is_name_char);

        let has_name = after_name.len() < from_name.len();
        has_name && after_name.starts_with(|c| is_space(c) || closing_quote(c).is_some())
    }

    fn read_tag(&mut self) -> Result<Tag, RecordError> {
        debug_assert!(self.at_tag(), "no tag opens here");

        let line = self.line;
        self.bump();
        self.skip_spaces();
        let name = self.take_while(is_name_char).into();
        self.skip_spaces();

        let Some(value) = self.read_tag_value() else {
            let reason = format!("a tag does not close within {MAX_LINE} bytes");
            return Err(RecordError::new(line, reason));
        };
        Ok(Tag { line, name, value })
    }

    /// Reads a value, in quotes or not, and the `]` after it. Returns `None` if it does not close.
    fn read_tag_value(&mut self) -> Option<String> {
        let quote = self.peek().and_then(closing_quote);
        if quote.is_some() {
            self.bump();
        }

        let mut value = String::new();
        while value.len() <= MAX_LINE {
            match self.bump()? {
                ']' if quote.is_none() => return Some(value),
                // A quote that no bracket follows is part of the value: people forget to escape.
                c if Some(c) == quote && self.at_end_of_tag() => {
                    self.skip_spaces();
                    self.bump();
                    return Some(value);
                }
                '\\' if self.rest.starts_with(ESCAPES) => value.push(unescape(self.bump()?)),
                // A value may run over several lines, but not into the next tag.
                '\n' if self.rest.starts_with('[') => return None,
                '\n' => value.push(' '),
                c => value.push(c),
            }
        }
        None
    }

    fn at_end_of_tag(&self) -> bool {
        self.rest.trim_start_matches(is_space).starts_with(']')
    }

    fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Takes the next character, with CRLF and a lone CR read as LF.
    fn bump(&mut self) -> Option<char> {
        let c = self.peek()?;
        self.rest = &self.rest[c.len_utf8()..];
        if !is_line_break(c) {
            return Some(c);
        }

        if c == '\r' {
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        }
        self.line += 1;
        Some('\n')
    }

    /// Takes characters for as long as they pass `test`, which no line break may pass.
    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !test(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        debug_assert!(!taken.contains(is_line_break), "only `bump` counts lines");

        self.rest = rest;
        taken
    }

    fn skip_spaces(&mut self) {
        while self.peek().is_some_and(is_space) {
            self.bump();
        }
    }
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// The quote that closes a value, if `opening` is one that opens it.
fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' => Some('"'),
        '“' => Some('”'),
        _ => None,
    }
}

/// What a backslash escapes in a tag's value. Before anything else it stands for itself.
const ESCAPES: [char; 4] = ['"', '\\', 'n', 'r'];

fn unescape(c: char) -> char {
    match c {
        'n' => '\n',
        'r' => '\r',
        _ => c,
    }
}
