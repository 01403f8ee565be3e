//! Splits a file into games, each a set of tags and a list of words for a rules crate to interpret.

use crate::decode::check_size;
use crate::lexer::{Item, Lexer};
use crate::{RecordError, Tags};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

/// One word among a game's moves: in lower case, without its move number or marks such as `!?`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// The word.
    pub text: String,
    /// Its line, counted from 1.
    pub line: usize,
    /// Whether it follows a blank line directly, with no move number between.
    pub after_blank: bool,
    /// Whether its line reads as prose. That is a title if no game is under way, and otherwise a
    /// fault.
    pub prose: bool,
}

/// One game of a file, not yet interpreted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RawGame {
    /// The line on which it starts.
    pub line: usize,
    /// Its tags.
    pub tags: Tags,
    /// Its moves.
    pub words: Vec<Word>,
    /// The result after its moves: `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: Option<&'static str>,
}

impl RawGame {
    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.words.is_empty() && self.result.is_none()
    }

    /// Removes the tags `Game` and `Format`, and checks that they allow this `game` and `version`
    /// of its format.
    ///
    /// # Errors
    /// If the record is of another game, or in a later format.
    pub fn check_format(&mut self, game: &str, version: u32) -> Result<(), RecordError> {
        // Other programs use these names in other ways, so they count only together.
        let (Some(found), Some(format)) = (self.tags.get("Game"), self.tags.get("Format")) else {
            return Ok(());
        };
        let Ok(format) = format.trim().parse::<u32>() else {
            return Ok(());
        };
        if !found.trim().eq_ignore_ascii_case(game) {
            return Err(RecordError::new(
                self.line,
                format_args!("this is a record of {found:?}, not of {game}"),
            ));
        }
        crate::check_version("the record", format, version)
            .map_err(|error| RecordError::new(self.line, error))?;
        self.tags.remove("Game");
        self.tags.remove("Format");
        Ok(())
    }
}

/// The games of a file, one at a time. A fault in the file's structure, or having no game, is the
/// last item.
///
/// A game ends at a result, at a tag after its moves, or where the move numbers start again at 1.
#[derive(Clone, Debug)]
pub struct RawGames<'a> {
    lexer: Lexer<'a>,
    is_move: fn(&str) -> bool,
    /// The error to end with. Until a game is found, it is that there is none.
    fault: Option<RecordError>,
    game: RawGame,
    done: alloc::collections::VecDeque<RawGame>,
}

impl<'a> RawGames<'a> {
    /// Reads `text`. `is_move` says whether a word has the shape of a move, which tells moves from
    /// titles.
    pub fn new(text: &'a str, is_move: fn(&str) -> bool) -> Self {
        let (text, fault) = match check_size(text.len()) {
            Ok(()) => (text, RecordError::new(1, "no game was found")),
            Err(fault) => ("", fault),
        };
        Self {
            lexer: Lexer::new(text),
            is_move,
            fault: Some(fault),
            game: RawGame::default(),
            done: Default::default(),
        }
    }

    /// Closes the game in hand. Prose at its end is the title of the next one, if `titled`.
    fn finish(&mut self, titled: bool) {
        while titled && self.game.words.last().is_some_and(|word| word.prose) {
            self.game.words.pop();
        }
        if !self.game.is_empty() {
            self.done.push_back(core::mem::take(&mut self.game));
            self.fault = None;
        }
    }

    fn start(&mut self, line: usize) {
        if self.game.is_empty() {
            self.game.line = line;
        }
    }

    fn is_prose(&self, words: &[String]) -> bool {
        let fits = |word: &&String| {
            let (number, rest) = split_number(word);
            result(rest).is_some()
                || (self.is_move)(rest)
                || rest.is_empty() && (number.is_some() || word.contains('.'))
        };
        let (number, first) = split_number(&words[0]);
        let plainly_a_move = (self.is_move)(first) && !first.bytes().all(|b| b.is_ascii_digit());
        let numbered = number.is_some()
            && first.is_empty()
            && (number == Some(1) || !self.game.words.is_empty());
        !plainly_a_move && !numbered && 2 * words.iter().filter(fits).count() <= words.len()
    }

    fn add_words(&mut self, line: usize, mut after_blank: bool, words: &[String]) {
        let prose = self.is_prose(words);
        if prose && self.game.words.is_empty() {
            return;
        }
        for (index, word) in words.iter().enumerate() {
            let (mut number, mut text) = split_number(word);
            if words
                .get(index + 1)
                .is_some_and(|next| next.starts_with('.'))
            {
                (number, text) = word
                    .parse()
                    .map_or((number, text), |n: usize| (Some(n), ""));
            }
            if !prose && number == Some(1) && !word.contains("..") && self.game.words.len() > 1 {
                self.finish(true);
            }
            if let Some(result) = result(text).filter(|_| !prose) {
                self.game.result = Some(result);
                self.finish(false);
            } else if !text.is_empty() && !text.starts_with('$') {
                self.start(line);
                let after_blank = after_blank && number.is_none();
                self.game.words.push(Word {
                    text: text.into(),
                    line,
                    after_blank,
                    prose,
                });
            }
            after_blank = false;
        }
    }

    /// Takes in one tag or line, and says whether there was one.
    fn step(&mut self) -> Result<bool, RecordError> {
        match self.lexer.next_item()? {
            None => return Ok(false),
            Some(Item::Words {
                line,
                after_blank,
                words,
            }) => self.add_words(line, after_blank, &words),
            Some(Item::Tag { line, name, value }) => {
                if !self.game.words.is_empty() || self.game.tags.get(&name).is_some() {
                    self.finish(true);
                }
                self.start(line);
                self.game
                    .tags
                    .set(&name, &value)
                    .map_err(|error| RecordError::new(line, error))?;
            }
        }
        Ok(true)
    }
}

impl Iterator for RawGames<'_> {
    type Item = Result<RawGame, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.done.is_empty() {
            match self.step() {
                Ok(true) => {}
                Ok(false) => {
                    self.finish(false);
                    break;
                }
                Err(fault) => {
                    (self.lexer, self.game, self.fault) =
                        (Lexer::new(""), RawGame::default(), Some(fault))
                }
            }
        }
        self.done
            .pop_front()
            .map(Ok)
            .or_else(|| self.fault.take().map(Err))
    }
}

/// Splits `12.d6!?` into its move number and its move.
fn split_number(word: &str) -> (Option<usize>, &str) {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let (number, rest) = match after_digits.strip_prefix(['.', ')']) {
        Some(rest) => (
            word[..word.len() - after_digits.len()].parse().ok(),
            rest.trim_start_matches('.'),
        ),
        None => (None, word),
    };
    (number, rest.trim_end_matches(['!', '?', '+', '#']))
}

/// The usual spelling of the result that `word` states, if it states one.
pub fn result(word: &str) -> Option<&'static str> {
    match word {
        "1-0" => Some("1-0"),
        "0-1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "1/2" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

/// The one game among those read from a text.
///
/// # Errors
/// The first fault in the text, or that it holds more than one game.
pub fn only_game<R>(games: Vec<Result<R, RecordError>>) -> Result<R, RecordError> {
    let mut games: Vec<R> = games.into_iter().collect::<Result<_, _>>()?;
    let count = games.len();
    let wrong_count = || RecordError::new(1, format_args!("the text holds {count} games, not one"));
    games.pop().filter(|_| count == 1).ok_or_else(wrong_count)
}

/// Writes words with spaces between them, in lines of at most 80 characters.
///
/// # Errors
/// If `out` fails.
pub fn wrap(out: &mut impl Write, words: impl IntoIterator<Item = impl Display>) -> fmt::Result {
    let mut column = 0;
    for word in words {
        let word = alloc::format!("{word}");
        if column > 0 {
            let fits = column + 1 + word.len() <= 80;
            out.write_char(if fits { ' ' } else { '\n' })?;
            column = if fits { column + 1 } else { 0 };
        }
        out.write_str(&word)?;
        column += word.len();
    }
    out.write_char('\n')
}
