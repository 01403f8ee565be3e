//! Cuts a record into tags, positions, and lines of words, comments and variations.

use super::brackets::{self, GameStart, HEAD_BYTES};
use super::encoding::Loss;
use super::window::Window;
use super::{RecordError, RecordErrorKind};
use crate::MAX_LINE;
use crate::clean::is_space;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

/// A longer line is handed out in parts, so that a file with no line breaks takes no more memory.
const MAX_PIECES: usize = 1024;

/// A part of a record, and where it starts.
pub(super) struct Item {
    /// Counted from 1.
    pub(super) line: usize,
    pub(super) after_blank: bool,
    pub(super) content: Content,
}

pub(super) enum Content {
    Tag {
        name: String,
        value: String,
        has_line_break: bool,
    },
    UnclosedTag(RecordError),
    /// A position at the start of a line, but for a label such as `FEN:`.
    Position {
        label: String,
        text: String,
    },
    Line(Line),
}

/// What may be moves or prose. A bracket with a line break in it ends its line.
pub(super) struct Line {
    pub(super) text: String,
    pub(super) pieces: Vec<Piece>,
    /// A bracket that never closes. It is the end of `text`, and no piece.
    pub(super) unclosed: Option<RecordError>,
}

pub(super) struct Piece {
    pub(super) kind: PieceKind,
    /// Its place in the line's text, with any brackets.
    pub(super) range: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PieceKind {
    Word,
    Braces,
    Parentheses,
    /// A comment to the end of the line: after `;` or `//`, or a whole line after `#` or `%`.
    RestOfLine,
}

/// Whether `c` stands between words, as it may in a list, a spreadsheet or a forum's markup.
pub(super) fn is_gap(c: char) -> bool {
    is_space(c) || matches!(c, ',' | '"' | '`' | '|')
}

#[derive(Debug)]
pub(super) struct Lexer<'a> {
    pub(super) window: Window<'a>,
    /// The line on which the window starts.
    pub(super) line: usize,
    pub(super) loss: Loss,
    find_position: fn(&str) -> Option<Range<usize>>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(window: Window<'a>, find_position: fn(&str) -> Option<Range<usize>>) -> Self {
        Self {
            window,
            line: 1,
            loss: Loss::None,
            find_position,
        }
    }

    pub(super) fn next_item(&mut self) -> Option<Item> {
        let last_line = self.line;
        let start = self.window.skip_while(0, is_space);
        self.advance(start);
        self.window.char_at(0)?;

        let line = self.line;
        let content = if self.is_at_tag(0) {
            self.read_tag()
        } else if let Some(position) = self.read_position() {
            position
        } else {
            Content::Line(self.read_line())
        };
        Some(Item {
            line,
            after_blank: line > last_line + 1,
            content,
        })
    }

    /// Passes over the rest of the line.
    pub(super) fn skip_line(&mut self) {
        let end = self.window.end_of_line(0);
        self.advance(end);
    }

    /// Passes over all lines up to one that starts a game.
    pub(super) fn skip_game(&mut self) {
        loop {
            self.skip_line();
            if self.window.char_at(0).is_none()
                || GameStart::of(self.window.ahead(1, HEAD_BYTES)).is_some()
            {
                return;
            }
            self.advance(1);
        }
    }

    fn advance(&mut self, len: usize) {
        let text = self.window.slice(0..len);
        self.loss.look_at(text, self.line);
        self.line += text.matches('\n').count();
        self.window.advance(len);
    }

    fn is_at_tag(&mut self, offset: usize) -> bool {
        self.window.byte_at(offset) == Some(b'[')
            && brackets::opens_tag(self.window.ahead(offset, HEAD_BYTES))
    }

    fn read_tag(&mut self) -> Content {
        let line = self.line;
        match brackets::read_tag(&mut self.window) {
            Ok(tag) => {
                self.advance(tag.len);
                Content::Tag {
                    name: tag.name,
                    value: tag.value,
                    has_line_break: self.line > line,
                }
            }
            Err(error) => {
                self.skip_line();
                Content::UnclosedTag(error.at_line(line))
            }
        }
    }

    fn read_position(&mut self) -> Option<Content> {
        let ahead = self.window.ahead(0, MAX_LINE);
        let mut ends = ahead.char_indices();
        let end = ends.find(|&(offset, c)| c == '\n' || offset >= MAX_LINE);
        let line = &ahead[..end.map_or(ahead.len(), |(offset, _)| offset)];

        let range = (self.find_position)(line)?;
        let label = &line[..range.start];
        let so_far = &line[..range.end];
        let is_in_comment =
            so_far.contains(['{', '(', '[', ';', '#', '%']) || so_far.contains("//");
        if is_in_comment {
            return None;
        }

        let position = Content::Position {
            label: label.into(),
            text: line[range.clone()].into(),
        };
        // An engine's command goes on with this word.
        let after = line[range.end..].trim_start();
        let end = match after.strip_prefix("moves") {
            Some(moves) => line.len() - moves.len(),
            None => range.end,
        };
        self.advance(end);
        Some(position)
    }

    fn read_line(&mut self) -> Line {
        let mut pieces = Vec::new();
        let mut unclosed = None;

        // Forums and mail quote a line with `>`.
        let mut end = self.window.skip_while(0, |c| c == '>' || c == ' ');
        while pieces.len() < MAX_PIECES {
            let start = self.window.skip_while(end, |c| c != '\n' && is_gap(c));
            if matches!(self.window.char_at(start), None | Some('\n')) || self.is_at_tag(start) {
                end = start;
                break;
            }

            match self.read_piece(start, pieces.is_empty()) {
                Ok(piece) => {
                    end = piece.range.end;
                    pieces.push(piece);
                }
                Err(error) => {
                    unclosed = Some(error.at_line(self.line));
                    end = self.window.end_of_line(start);
                    break;
                }
            }
            if self.window.slice(start..end).contains('\n') {
                break;
            }
        }

        let text = self.window.slice(0..end).into();
        self.advance(end);
        Line {
            text,
            pieces,
            unclosed,
        }
    }

    fn read_piece(&mut self, start: usize, is_first: bool) -> Result<Piece, RecordError> {
        let window = &mut self.window;
        let ahead = window.ahead(start, "//".len());
        let is_comment = ahead.starts_with(';')
            || ahead.starts_with("//")
            || (is_first && ahead.starts_with(['%', '#']));

        let (kind, end) = if is_comment {
            (PieceKind::RestOfLine, window.end_of_line(start))
        } else if ahead.starts_with('{') {
            (PieceKind::Braces, brackets::end_of_comment(window, start)?)
        } else if ahead.starts_with('(') {
            let end = brackets::end_of_variation(window, start)?;
            (PieceKind::Parentheses, end)
        } else {
            let is_in_word = |c| !is_gap(c) && !matches!(c, ';' | '{' | '(');
            (PieceKind::Word, window.skip_while(start, is_in_word))
        };
        debug_assert!(end > start, "the lexer must advance");

        let range = start..end;
        Ok(Piece { kind, range })
    }
}

impl Line {
    /// Whether what never closes is a `(`, which in prose is only text.
    pub(super) fn has_open_parenthesis(&self) -> bool {
        let kind = self.unclosed.as_ref().map(RecordError::kind);
        kind == Some(RecordErrorKind::UnclosedVariation)
    }
}
