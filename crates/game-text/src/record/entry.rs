//! Makes a list of moves out of tokens, each move with its numbers and its notes.

use super::token::{Kind, MoveNumber, NumberStyle, Token};
use super::{Notation, RecordWarning, RecordWarningKind, Word};
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

/// A word that stands where a move should.
#[derive(Debug, Default)]
pub(super) struct Entry {
    pub(super) word: String,
    pub(super) line: usize,
    /// The move numbers before it, each with its line.
    pub(super) numbers: Vec<(MoveNumber, usize)>,
    /// The marks, comments, variations and prose after it.
    pub(super) notes: Vec<Token>,
}

#[derive(Debug, Default)]
pub(super) struct MoveText {
    /// What stands before the first move.
    pub(super) introduction: Vec<Token>,
    pub(super) entries: Vec<Entry>,
    /// In a game with no move numbers: how many entries stand before each set of dots, and its
    /// line.
    dots: Vec<(usize, usize)>,
    /// The result after the moves, and its line.
    pub(super) result: Option<(&'static str, usize)>,
}

impl MoveText {
    pub(super) fn new<N: Notation>(
        tokens: Vec<Token>,
        game: &mut N,
        warnings: &mut Vec<RecordWarning>,
    ) -> Self {
        let mut tokens = join_words::<N>(tokens);
        mark_bare_numbers(&mut tokens, game, warnings);

        let mut text = Self::default();
        let mut numbers = Vec::new();
        let is_numbered = tokens.iter().any(|token| token.kind.is_number());
        for token in tokens {
            let line = token.line;
            match token.kind {
                Kind::Number(number) => numbers.push((number, line)),
                Kind::Word(word) => text.add_move(word, line, mem::take(&mut numbers)),
                Kind::Result(result) => text.result = Some((result, line)),
                Kind::Dots if is_numbered => {}
                Kind::Dots => text.dots.push((text.entries.len(), line)),
                _ => match text.entries.last_mut() {
                    Some(last) => last.notes.push(token),
                    None => text.introduction.push(token),
                },
            }
        }
        text.add_last_numbers(&numbers);
        text
    }

    /// Signs that a move is missing from a game of two sides, if it has no numbers to tell.
    pub(super) fn gaps(&self) -> Vec<RecordWarning> {
        let gap = |line, text| RecordWarning::new(RecordWarningKind::Gap, line, text);
        let mut gaps = Vec::new();
        for &(moves_before, line) in &self.dots {
            if (1..self.entries.len()).contains(&moves_before) {
                gaps.push(gap(line, "..."));
            }
        }

        let is_unnumbered = self.entries.iter().all(|entry| entry.numbers.is_empty());
        let rows: Vec<&[Entry]> = self.entries.chunk_by(|a, b| a.line == b.line).collect();
        let is_table = rows.iter().all(|row| row.len() <= 2);
        if let [[_, _], middle @ .., _] = &rows[..]
            && is_unnumbered
            && is_table
            && let Some([lone]) = middle.iter().find(|row| row.len() == 1)
        {
            gaps.push(gap(lone.line, &lone.word));
        }
        gaps
    }

    /// The prose below `first_line` in a game with no moves, which may all have been taken for
    /// prose.
    pub(super) fn remarks_in_place_of_moves(&self, first_line: usize) -> Vec<RecordWarning> {
        let mut remarks = Vec::new();
        if !self.entries.is_empty() {
            return remarks;
        }
        for (prose, line) in self.introduction.iter().filter_map(Token::as_prose) {
            if line > first_line && !prose.has_moves {
                let kind = RecordWarningKind::Remark;
                remarks.push(RecordWarning::new(kind, line, &prose.text));
            }
        }
        remarks
    }

    fn add_move(&mut self, word: String, line: usize, numbers: Vec<(MoveNumber, usize)>) {
        // Prose may stand between moves only if a number then shows that none is hidden in it.
        if numbers.is_empty()
            && let Some(last) = self.entries.last()
            && let Some((prose, line)) = last.notes.iter().find_map(Token::as_prose)
        {
            self.entries.push(Entry {
                word: prose.culprit.clone(),
                line,
                ..Entry::default()
            });
        }

        self.entries.push(Entry {
            word,
            line,
            numbers,
            notes: Vec::new(),
        });
    }

    /// Numbers after the last move are the empty rows of a score sheet. But a bare one in a game
    /// that is not numbered so was meant as a move.
    fn add_last_numbers(&mut self, numbers: &[(MoveNumber, usize)]) {
        let is_bare = |(number, _): &&(MoveNumber, usize)| number.style == NumberStyle::Bare;
        let Some(&(number, line)) = numbers.iter().find(is_bare) else {
            return;
        };
        let Some(last) = self.entries.last() else {
            return;
        };

        let is_empty_row = has_bare_numbers(&self.entries) && line > last.line;
        if !is_empty_row {
            self.entries.push(Entry {
                word: alloc::format!("{}", number.value),
                line,
                ..Entry::default()
            });
        }
    }
}

/// Whether the game's own way to number moves is without dots.
pub(super) fn has_bare_numbers(entries: &[Entry]) -> bool {
    let first = entries.first().and_then(|entry| entry.numbers.first());
    first.is_some_and(|(number, _)| number.style == NumberStyle::Bare)
}

/// Puts together each move that was typed in pieces, such as `a7! x c4`. Notes within it end up
/// after it.
fn join_words<N: Notation>(tokens: Vec<Token>) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut last_word = None;
    for token in tokens {
        match &token.kind {
            Kind::Word(word) => {
                if let Some(index) = last_word
                    && let Some(Token {
                        kind: Kind::Word(so_far),
                        ..
                    }) = joined.get_mut(index)
                    && N::continues(so_far, word)
                {
                    so_far.push_str(word);
                    continue;
                }
                last_word = Some(joined.len());
            }
            Kind::Result(_) | Kind::Prose(_) => last_word = None,
            _ => {}
        }
        joined.push(token);
    }
    joined
}

/// Turns the words that are move numbers without dots into numbers.
fn mark_bare_numbers<N: Notation>(
    tokens: &mut [Token],
    game: &mut N,
    warnings: &mut Vec<RecordWarning>,
) {
    let mut words = Vec::new();
    let mut places = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if let Kind::Word(text) = &token.kind {
            let line = token.line;
            words.push(Word { text, line });
            places.push(index);
        }
    }

    let has_numbers = tokens.iter().any(|token| token.kind.is_number());
    let found = game.find_move_numbers(&words, has_numbers, warnings);
    let values: Vec<_> = found.iter().map(|&nth| words[nth].number()).collect();
    for (nth, value) in found.into_iter().zip(values) {
        if let Some(value) = value {
            let style = NumberStyle::Bare;
            tokens[places[nth]].kind = Kind::Number(MoveNumber { value, style });
        }
    }
}
