//! Cuts a record into tags and lines of words, and drops its comments and variations.

use crate::clean::{is_space, normalise};
use crate::tags::is_name_char;
use crate::{MAX_LINE, MAX_NESTING, RecordError};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Tag {
        line: usize,
        name: String,
        value: String,
    },
    Words {
        line: usize,
        after_blank: bool,
        words: Vec<String>,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Lexer<'a> {
    rest: &'a str,
    line: usize,
    last_line: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            last_line: 0,
        }
    }

    fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// The next character, with CRLF and a lone CR read as LF.
    fn bump(&mut self) -> Option<char> {
        let c = self.peek()?;
        self.rest = &self.rest[c.len_utf8()..];
        if c == '\r' {
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        } else if c != '\n' {
            return Some(c);
        }
        self.line += 1;
        Some('\n')
    }

    /// Never called with a test that passes a line break.
    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self
            .rest
            .split_at(self.rest.find(|c| !test(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn skip_spaces(&mut self) {
        while self.peek().is_some_and(is_space) {
            self.bump();
        }
    }

    /// Skips a `{comment}` or a `(variation)`. Within braces, brackets are only text.
    fn skip_aside(&mut self) -> Result<(), RecordError> {
        let line = self.line;
        let (mut braces, mut brackets) = (0, 0);
        loop {
            match self.bump() {
                Some('{') => braces += 1,
                Some('}') if braces > 0 => braces -= 1,
                Some('(') if braces == 0 => brackets += 1,
                Some(')') if braces == 0 => brackets -= 1,
                Some(_) => {}
                None => {
                    return Err(RecordError::new(
                        line,
                        "a comment or variation opens here and never closes",
                    ));
                }
            }
            match braces + brackets {
                0 => return Ok(()),
                1..=MAX_NESTING => {}
                _ => {
                    return Err(RecordError::new(
                        self.line,
                        format!("comments nest over {MAX_NESTING} deep"),
                    ));
                }
            }
        }
    }

    /// Whether the `[` here opens a tag rather than a title such as `[draft]`.
    fn at_tag(&self) -> bool {
        let inside = self.rest[1..].trim_start_matches(is_space);
        let after_name = inside.trim_start_matches(is_name_char);
        after_name.len() < inside.len()
            && after_name.starts_with(|c| is_space(c) || c == '"' || c == '“')
    }

    fn tag(&mut self) -> Result<Item, RecordError> {
        let line = self.line;
        self.bump();
        self.skip_spaces();
        let name = self.take_while(is_name_char).into();
        self.skip_spaces();
        let close = match self.peek() {
            Some('"') => '"',
            Some('“') => '”',
            _ => ']',
        };
        if close != ']' {
            self.bump();
        }
        let mut value = String::new();
        while value.len() <= MAX_LINE {
            match self.bump() {
                Some(']') if close == ']' => return Ok(Item::Tag { line, name, value }),
                // A quote that no bracket follows is part of the value: people forget to escape
                // them.
                Some(c)
                    if c == close && self.rest.trim_start_matches(is_space).starts_with(']') =>
                {
                    self.skip_spaces();
                    self.bump();
                    return Ok(Item::Tag { line, name, value });
                }
                Some('\\') if self.rest.starts_with(['"', '\\', 'n', 'r']) => {
                    value.extend(self.bump().map(unescape))
                }
                Some('\n') if self.rest.starts_with('[') => break,
                Some('\n') => value.push(' '),
                Some(c) => value.push(c),
                None => break,
            }
        }
        Err(RecordError::new(
            line,
            format!("a tag does not close within {MAX_LINE} bytes"),
        ))
    }

    pub(crate) fn next_item(&mut self) -> Result<Option<Item>, RecordError> {
        let mut words = Vec::new();
        let mut line = self.line;
        while let Some(c) = self.peek() {
            if !words.is_empty() && self.line != line {
                break;
            }
            match c {
                '{' | '(' => self.skip_aside()?,
                '[' if self.at_tag() && words.is_empty() => return self.tag().map(Some),
                '[' if self.at_tag() => break,
                _ if c == ';'
                    || self.rest.starts_with("//")
                    || (words.is_empty() && matches!(c, '%' | '#')) =>
                {
                    self.take_while(|c| c != '\n' && c != '\r');
                }
                _ if is_space(c) || c == ',' => _ = self.bump(),
                _ => {
                    line = self.line;
                    let word =
                        self.take_while(|c| !is_space(c) && !matches!(c, ',' | ';' | '{' | '('));
                    words.push(word.chars().map(normalise).collect());
                }
            }
        }
        let after_blank = line > self.last_line + 1;
        self.last_line = line;
        Ok((!words.is_empty()).then_some(Item::Words {
            line,
            after_blank,
            words,
        }))
    }
}

fn unescape(c: char) -> char {
    match c {
        'n' => '\n',
        'r' => '\r',
        _ => c,
    }
}
