//! Splits a file into games.
//!
//! A game ends at a result, at a tag or a position after its moves, or where the move numbers start
//! again at 1. Text between two games is the title of the second, unless it clings to the first.

use super::encoding::check_is_text;
use super::lexer::{Content, Item, Lexer, Line};
use super::line::{has_moves, has_position, is_only_moves, parts_in, read_line};
use super::position::have_different_keys;
use super::token::{Kind, Prose, Token};
use super::window::{Input, Window};
use super::{
    Interpreter, Notation, RawGame, RecordError, RecordErrorKind, RecordWarning, RecordWarningKind,
    Shape,
};
use crate::MAX_WORDS;
use alloc::collections::VecDeque;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem;

/// A list with more blank lines than this is taken to be one game, because each costs a replay.
const MAX_PARAGRAPHS: usize = 500;

/// After fewer moves than this, a blank line is only spacing.
const SHORTEST_GAME: usize = 4;

/// The games of a file, one at a time.
#[derive(Debug)]
pub struct RawGames<'a, N> {
    lexer: Lexer<'a>,
    current: Draft,
    /// The games that are read and not yet handed out. One line can hold several.
    finished: VecDeque<Result<RawGame, RecordError>>,
    has_started: bool,
    has_found_game: bool,
    has_ended: bool,
    notation: PhantomData<fn() -> N>,
}

/// The game that is being read.
#[derive(Debug, Default)]
struct Draft {
    game: RawGame,
    /// The first fault in its structure.
    fault: Option<RecordError>,
    /// Whether it has more than comments and prose.
    has_begun: bool,
    /// The words that stand where moves do.
    words: usize,
    /// What counts towards [`MAX_WORDS`].
    size: usize,
    has_numbers: bool,
    has_result: bool,
    /// The line of its last move, move number or result.
    last_line: usize,
    /// How many of its tokens lead up to that. The rest may be the next game's.
    settled: usize,
    /// The first of the rest that follows a blank line.
    first_after_blank: Option<usize>,
}

impl<'a, N: Notation> RawGames<'a, N> {
    /// Reads `input` as far as it is asked to.
    pub fn new(input: Input<'a>) -> Self {
        Self {
            lexer: Lexer::new(Window::new(input), N::find_position),
            current: Draft::default(),
            finished: VecDeque::new(),
            has_started: false,
            has_found_game: false,
            has_ended: false,
            notation: PhantomData,
        }
    }

    /// The next game, or in its place its fault. A file with no game gives one error.
    pub fn next_game<I: Interpreter>(
        &mut self,
        interpreter: &I,
    ) -> Option<Result<I::Record, RecordError>> {
        if !self.has_started {
            self.has_started = true;
            if let Err(error) = check_is_text(&mut self.lexer.window) {
                self.has_ended = true;
                return Some(Err(error));
            }
        }

        while self.finished.is_empty() && !self.has_ended {
            match self.lexer.next_item() {
                Some(item) => self.add_item(item, interpreter),
                None => self.end(),
            }
        }
        let game = self.finished.pop_front()?;
        let next_line = self.current.first_line().unwrap_or(usize::MAX);
        let read = |game| interpreter.read(game);
        Some(self.lexer.loss.tell_with(game, next_line, read))
    }

    fn add_item(&mut self, item: Item, interpreter: &impl Interpreter) {
        let line = item.line;
        if item.after_blank {
            let next_token = self.current.game.tokens.len();
            self.current.first_after_blank.get_or_insert(next_token);
        }

        match item.content {
            Content::Tag {
                name,
                value,
                has_line_break,
            } => {
                self.add_tag(&name, &value, line);
                if has_line_break && has_moves::<N>(&value) {
                    self.current
                        .warn(RecordWarningKind::NotPlayed, &value, line);
                }
            }
            Content::UnclosedTag(error) => {
                self.start_game_if(self.current.has_moves(), line);
                self.current.fail(error);
            }
            Content::Position { text, .. }
                if !item.after_blank && self.current.has_first_part_of(&text) =>
            {
                let reason = "the position goes on from the line before: give it on one line";
                let error = RecordError::new(RecordErrorKind::BadPosition, reason);
                self.current.fail(error.at_line(line).with_text(&text));
            }
            Content::Position { label, text } => {
                self.add_position(&label, text, line);
                // The rest of a faulty position must not pass for moves. Those that follow would
                // then seem to be another game, from the usual start.
                if !interpreter.can_start(&self.current.game) {
                    self.lexer.skip_line();
                }
            }
            Content::Line(text) => self.add_line(text, line, interpreter),
        }

        if self.current.size > MAX_WORDS {
            let reason = format!("a game is over the limit of {MAX_WORDS} words");
            self.abandon(RecordError::new(RecordErrorKind::OverLimit, reason).at_line(line));
        }
    }

    fn add_tag(&mut self, name: &str, value: &str, line: usize) {
        let is_repeated = self.current.game.tags.get(name).is_some();
        self.start_game_if(self.current.has_moves() || is_repeated, line);

        if let Err(reason) = self.current.game.add_tag(name, value) {
            let error = RecordError::new(RecordErrorKind::OverLimit, reason);
            self.current.fail(error.at_line(line));
        }
    }

    fn add_position(&mut self, label: &str, text: String, line: usize) {
        let has_position = self.current.game.position.is_some();
        self.start_game_if(self.current.has_moves() || has_position, line);

        if has_moves::<N>(label) {
            self.current.warn(RecordWarningKind::NotPlayed, label, line);
        }
        let label = label.trim().trim_matches(['"', '`']);
        self.current.push(Kind::Comment(label.into()), line);
        self.current.game.position = Some((text, line));
    }

    fn add_line(&mut self, mut text: Line, line: usize, interpreter: &impl Interpreter) {
        let is_under_way = self.current.words > 0 && !self.current.has_result;
        let mut kinds = read_line::<N>(&text, is_under_way);

        if text.has_open_parenthesis()
            && let Some(Kind::Prose(prose)) = kinds.last_mut()
        {
            let last_piece = text.pieces.last().map_or(0, |piece| piece.range.end);
            let rest = text.text[last_piece..].trim_end();
            prose.text += rest;
            prose.has_moves |= has_moves::<N>(rest);
            text.unclosed = None;
        }

        // In a record of our own, only a long comment sets two lines of moves apart.
        if is_under_way && !self.current.game.is_ours() {
            self.look_for_next_list(&text.text, &kinds, line, interpreter);
        }
        let mut is_first = true;
        for kind in kinds {
            self.add_token(kind, line, is_first);
            is_first = false;
        }

        if let Some(error) = text.unclosed {
            self.start_game_if(self.current.has_result, line);
            self.abandon(error);
        }
    }

    /// Starts a game at a line of moves that has no `1.` to say so. It may begin with a dotless 1,
    /// be set apart from a game that is complete, or have a title.
    fn look_for_next_list(
        &mut self,
        text: &str,
        kinds: &[Kind],
        line: usize,
        interpreter: &impl Interpreter,
    ) {
        let draft = &self.current;
        let (label, first) = match kinds {
            [Kind::Word(first), ..] => (None, first),
            [Kind::Prose(label), Kind::Word(first), ..] => (Some(label), first),
            _ => return,
        };

        let is_set_apart = line > draft.last_line + 1;
        let follows_whole_game = || match draft.fault {
            Some(_) => !draft.has_numbers,
            None => {
                draft.game.paragraphs <= MAX_PARAGRAPHS
                    && interpreter.is_complete(&draft.game, first)
            }
        };
        let restarts_numbers = draft.words > 2 && starts_with_bare_one::<N>(text);
        if restarts_numbers || (is_set_apart && follows_whole_game()) {
            return self.start_game_if(true, line);
        }

        // A label such as `Game 3:` is a title too, but `White:` is not.
        let has_digit = |label: &&Prose| label.text.contains(|c: char| c.is_ascii_digit());
        let label = label.filter(has_digit).map(|label| (label, line));
        let title = draft.title_after_blank().or(label);
        let is_numbered = N::shape(first) != Shape::Move && draft.has_numbers;

        if let Some((title, title_line)) = title.filter(|_| !is_numbered) {
            let warning = RecordWarning::new(RecordWarningKind::NewGame, title_line, &title.text);
            self.start_game_if(true, line);
            self.current.game.warnings.push(warning);
        } else if is_set_apart
            && !draft.has_numbers
            && draft.game.paragraphs == 1
            && draft.words >= SHORTEST_GAME
        {
            self.current.warn(RecordWarningKind::SameGame, first, line);
        }
    }

    fn add_token(&mut self, kind: Kind, line: usize, is_first: bool) {
        match kind {
            Kind::Word(_) | Kind::Number(_) | Kind::Result(_) => {
                let starts_game = self.current.has_result || self.restarts_numbers(&kind, line);
                self.start_game_if(starts_game, line);
                self.current.push_settled(kind, line);
            }
            // With nothing before it on its line, it can only be a comment.
            Kind::Aside { text, .. } if is_first || self.current.has_result => {
                if is_only_moves::<N>(&text) || has_position::<N>(&text) {
                    self.current.push(Kind::Unplayed(text), line);
                } else {
                    self.current.push(Kind::Comment(text), line);
                }
            }
            _ => self.current.push(kind, line),
        }
    }

    /// Whether this is the `1.` of another game. After a single move it may number Black's reply.
    fn restarts_numbers(&self, kind: &Kind, line: usize) -> bool {
        let draft = &self.current;
        let is_set_apart = line > draft.last_line + 1 || draft.fault.is_some();
        kind.is_first_number() && (draft.words > 1 || (draft.words == 1 && is_set_apart))
    }

    /// Finishes the game in hand if a new one starts on this line. Either way, a game has begun.
    fn start_game_if(&mut self, is_new: bool, line: usize) {
        if is_new {
            let title = self.current.take_next_title();
            self.finish_game();
            self.current.size = title.len();
            self.current.game.tokens = title;
        }
        if !self.current.has_begun {
            self.current.has_begun = true;
            self.current.game.line = line;
        }
    }

    fn finish_game(&mut self) {
        let draft = mem::take(&mut self.current);
        if let Some(fault) = draft.fault {
            self.finished.push_back(Err(fault));
        } else if draft.has_begun {
            self.finished.push_back(Ok(draft.game));
        }
        self.has_found_game |= !self.finished.is_empty();
        self.lexer.window.start_game();
    }

    /// Gives up the game in hand. Past a limit, it passes over the text up to the next line that
    /// may start a game.
    fn abandon(&mut self, error: RecordError) {
        if error.kind() == RecordErrorKind::OverLimit {
            self.lexer.skip_game();
        }
        self.current.fail(error);
    }

    fn end(&mut self) {
        self.has_ended = true;
        if let Some(failure) = self.lexer.window.take_failure() {
            if self.current.has_result {
                self.finish_game();
            }
            // Any other fault may come only from the text's being cut short.
            self.current.fault = Some(failure.at_line(self.lexer.line));
        }

        self.finish_game();
        if !self.has_found_game {
            let error = RecordError::new(RecordErrorKind::NoGame, "no game was found");
            self.finished.push_back(Err(error));
        }
    }
}

/// Whether a line begins with move 1, and its number has no dot.
fn starts_with_bare_one<N: Notation>(text: &str) -> bool {
    let mut parts = parts_in::<N>(text);
    match (parts.next(), parts.next()) {
        (Some(Kind::Word(first)), Some(Kind::Word(second))) => {
            first == "1" && N::follows_move_number(&second)
        }
        _ => false,
    }
}

impl Draft {
    fn has_moves(&self) -> bool {
        self.words > 0 || self.has_result
    }

    /// Whether it has nothing yet but a position, of which these fields are the rest.
    fn has_first_part_of(&self, fields: &str) -> bool {
        let Some((first_part, _)) = &self.game.position else {
            return false;
        };
        !self.has_moves() && have_different_keys(first_part, fields)
    }

    /// The line on which it starts, with any title, if it has begun.
    fn first_line(&self) -> Option<usize> {
        if !self.has_begun {
            return None;
        }
        let first_token = self.game.tokens.first();
        Some(first_token.map_or(self.game.line, |token| token.line.min(self.game.line)))
    }

    fn push(&mut self, kind: Kind, line: usize) {
        // A move and its space take three bytes at least.
        self.size += match &kind {
            Kind::Variation(text) | Kind::Aside { text, .. } => 1 + text.len() / 3,
            _ => 1,
        };
        self.game.tokens.push(Token { line, kind });
    }

    /// Adds a token that is certainly this game's, and so makes all before it this game's too.
    fn push_settled(&mut self, kind: Kind, line: usize) {
        if self.game.paragraphs == 0 || line > self.last_line + 1 {
            self.game.paragraphs += 1;
        }
        if let Kind::Word(word) = &kind {
            self.has_numbers |= self.words == 0 && word == "1";
            self.words += 1;
        }
        self.has_numbers |= kind.is_number();
        self.has_result = matches!(kind, Kind::Result(_));
        self.last_line = line;

        self.push(kind, line);
        self.settled = self.game.tokens.len();
        self.first_after_blank = None;
    }

    fn warn(&mut self, kind: RecordWarningKind, text: &str, line: usize) {
        self.game
            .warnings
            .push(RecordWarning::new(kind, line, text));
    }

    /// Prose that has followed its moves after a blank line, and the line of that.
    fn title_after_blank(&self) -> Option<(&Prose, usize)> {
        let mut after_blank = self.game.tokens[self.first_after_blank?..].iter();
        after_blank.find_map(Token::as_prose)
    }

    fn fail(&mut self, error: RecordError) {
        self.fault.get_or_insert(error);
        self.game.tokens.clear();
        self.settled = 0;
        self.first_after_blank = None;
        self.size = 0;
    }

    /// Takes off the end what belongs to the next game: all after a blank line, or if there is
    /// none, all from the first line of prose.
    fn take_next_title(&mut self) -> Vec<Token> {
        let tokens = &mut self.game.tokens;
        let is_title =
            |token: &Token| token.line > self.last_line && matches!(token.kind, Kind::Prose(_));
        let first_title = || Some(self.settled + tokens[self.settled..].iter().position(is_title)?);

        let start = self.first_after_blank.or_else(first_title);
        tokens.split_off(start.unwrap_or(tokens.len()))
    }
}
