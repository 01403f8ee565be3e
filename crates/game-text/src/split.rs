//! Splits a file into games, and tells their moves from the prose around them.

use crate::decode::check_size;
use crate::lexer::{Item, Lexer, Line, Tag};
use crate::{RawGame, RecordError, Word, result};
use alloc::collections::VecDeque;
use alloc::string::String;
use core::mem;

/// The games of a file, one at a time. A fault in the file's structure, or having no game, is the
/// last item.
///
/// A game ends at a result, at a tag after its moves, or where the move numbers start again at 1.
///
/// ```
/// use game_text::RawGames;
///
/// let text = "Club night\n1. A7!? {sharp} b6 1-0\n1. d6";
/// let games: Vec<_> = RawGames::new(text, |word| word.len() == 2).collect::<Result<_, _>>()?;
///
/// assert_eq!(games.len(), 2);
/// assert_eq!(games[0].words[0].text, "a7");
/// assert_eq!(games[0].result, Some("1-0"));
/// # Ok::<(), game_text::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RawGames<'a> {
    lexer: Lexer<'a>,
    is_move: fn(&str) -> bool,
    /// The game that is being read.
    current: RawGame,
    /// The games that are read and not yet handed out. One line can hold several.
    finished: VecDeque<RawGame>,
    /// The error to end with. Until a game is found, it is that there is none.
    final_error: Option<RecordError>,
}

impl<'a> RawGames<'a> {
    /// Reads `text`. `is_move` says whether a word has the shape of a move, which tells moves from
    /// titles.
    pub fn new(text: &'a str, is_move: fn(&str) -> bool) -> Self {
        let mut games = Self {
            lexer: Lexer::new(text),
            is_move,
            current: RawGame::default(),
            finished: VecDeque::new(),
            final_error: Some(RecordError::new(1, "no game was found")),
        };
        if let Err(error) = check_size(text.len()) {
            games.abandon(error);
        }
        games
    }

    /// Reads on until a game is finished or the text ends.
    fn read_game(&mut self) -> Result<(), RecordError> {
        while self.finished.is_empty() {
            match self.lexer.next_item()? {
                Some(Item::Tag(tag)) => self.add_tag(&tag)?,
                Some(Item::Line(line)) => self.add_line(&line),
                None => {
                    self.finish_game();
                    break;
                }
            }
        }
        Ok(())
    }

    fn add_tag(&mut self, tag: &Tag) -> Result<(), RecordError> {
        let is_repeated = self.current.tags.get(&tag.name).is_some();
        if self.has_words() || is_repeated {
            self.drop_next_title();
            self.finish_game();
        }

        self.note_first_line(tag.line);
        self.current
            .tags
            .set(&tag.name, &tag.value)
            .map_err(|error| RecordError::new(tag.line, error))
    }

    fn add_line(&mut self, line: &Line) {
        let prose = self.is_prose(&line.words);
        let is_title = prose && !self.has_words();
        if is_title {
            return;
        }

        for (index, word) in line.words.iter().enumerate() {
            let token = Token::in_line(word, line.words.get(index + 1));

            // `1...` numbers Black's half of the first move, so it starts no new game.
            let is_first_move = token.move_number == Some(1) && !word.contains("..");
            if !prose && is_first_move && self.current.words.len() > 1 {
                self.drop_next_title();
                self.finish_game();
            }

            if !prose && let Some(result) = result(token.text) {
                self.current.result = Some(result);
                self.finish_game();
            } else if !token.text.is_empty() && !token.is_annotation_glyph() {
                self.note_first_line(line.number);
                self.current.words.push(Word {
                    text: token.text.into(),
                    line: line.number,
                    after_blank: line.after_blank && index == 0 && token.move_number.is_none(),
                    prose,
                });
            }
        }
    }

    /// Whether a line is prose: it does not start as moves do, and no more than half of its words
    /// could stand among moves.
    fn is_prose(&self, words: &[String]) -> bool {
        debug_assert!(!words.is_empty(), "the lexer gives no empty lines");

        if self.starts_moves(Token::new(&words[0])) {
            return false;
        }
        let fitting = words.iter().filter(|word| self.fits_among_moves(word));
        2 * fitting.count() <= words.len()
    }

    /// Whether a line's first word shows by itself that the line holds moves.
    fn starts_moves(&self, first: Token<'_>) -> bool {
        // A bare number may be a point, but it may also begin a title such as "9 Men's Morris".
        let is_all_digits = first.text.bytes().all(|byte| byte.is_ascii_digit());
        if (self.is_move)(first.text) && !is_all_digits {
            return true;
        }

        match first.move_number {
            Some(number) if first.text.is_empty() => number == 1 || self.has_words(),
            _ => false,
        }
    }

    /// Whether a word is a move, a result, a move number or the dots of one.
    fn fits_among_moves(&self, word: &str) -> bool {
        let token = Token::new(word);
        let is_numbering =
            token.text.is_empty() && (token.move_number.is_some() || word.contains('.'));

        result(token.text).is_some() || (self.is_move)(token.text) || is_numbering
    }

    fn has_words(&self) -> bool {
        !self.current.words.is_empty()
    }

    /// Records where the current game starts, unless it has already started.
    fn note_first_line(&mut self, line: usize) {
        if self.current.is_empty() {
            self.current.line = line;
        }
    }

    /// Drops the prose at the end of the current game, which is the title of the next one.
    fn drop_next_title(&mut self) {
        while self.current.words.last().is_some_and(|word| word.prose) {
            self.current.words.pop();
        }
    }

    fn finish_game(&mut self) {
        if !self.current.is_empty() {
            self.finished.push_back(mem::take(&mut self.current));
            self.final_error = None;
        }
    }

    /// Gives up the current game and the rest of the text. Finished games are still handed out.
    fn abandon(&mut self, error: RecordError) {
        self.lexer = Lexer::new("");
        self.current = RawGame::default();
        self.final_error = Some(error);
    }
}

impl Iterator for RawGames<'_> {
    type Item = Result<RawGame, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Err(error) = self.read_game() {
            self.abandon(error);
        }

        match self.finished.pop_front() {
            Some(game) => Some(Ok(game)),
            None => self.final_error.take().map(Err),
        }
    }
}

/// A word taken apart: `12.d6!?` has the move number 12 and the text `d6`.
#[derive(Clone, Copy)]
struct Token<'a> {
    move_number: Option<usize>,
    /// Empty if the word is only a move number.
    text: &'a str,
}

impl<'a> Token<'a> {
    fn new(word: &'a str) -> Self {
        const MARKS: [char; 4] = ['!', '?', '+', '#'];

        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let Some(after_number) = after_digits.strip_prefix(['.', ')']) else {
            return Self {
                move_number: None,
                text: word.trim_end_matches(MARKS),
            };
        };

        let digits = &word[..word.len() - after_digits.len()];
        Self {
            move_number: digits.parse().ok(),
            text: after_number.trim_start_matches('.').trim_end_matches(MARKS),
        }
    }

    /// Like `new`, but it also knows a move number whose dot is in the next word, as in `12 . d6`.
    fn in_line(word: &'a str, next_word: Option<&String>) -> Self {
        if next_word.is_some_and(|next| next.starts_with('.'))
            && let Ok(number) = word.parse()
        {
            return Self {
                move_number: Some(number),
                text: "",
            };
        }
        Self::new(word)
    }

    /// Whether it is one of PGN's numeric annotation glyphs, such as `$1`.
    fn is_annotation_glyph(self) -> bool {
        self.text.starts_with('$')
    }
}
