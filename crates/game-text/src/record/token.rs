//! The parts that stand among moves, and how a word is taken apart into them.

use super::{Notation, Shape};
use crate::Mark;
use crate::clean::normalise;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

#[derive(Clone, Debug)]
pub(super) struct Token {
    /// Counted from 1.
    pub(super) line: usize,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// A move, part of one, or a word that should have been one. It is in lower case.
    Word(String),
    Number(MoveNumber),
    /// Dots that stand by themselves.
    Dots,
    Result(&'static str),
    Mark(Mark),
    Comment(String),
    /// A comment in braces, with its escapes.
    Braced(String),
    /// A comment that looks like moves or a position, and so gets a warning.
    Unplayed(String),
    /// What stands between parentheses.
    Variation(String),
    /// The rest of a line of moves after `;` or `//`, which may be a comment or more moves.
    Aside {
        text: String,
        after_space: bool,
    },
    Prose(Prose),
}

/// A title, a label or a remark.
#[derive(Clone, Debug)]
pub(super) struct Prose {
    pub(super) text: String,
    /// Its first word that is no move, to blame if it stands where only moves may.
    pub(super) culprit: String,
    /// Whether that word is so like a move that it is probably a mistyped one.
    pub(super) is_typo: bool,
    /// Whether it has anything else that looks like a move.
    pub(super) has_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MoveNumber {
    pub(super) value: usize,
    pub(super) style: NumberStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberStyle {
    /// `12`
    Bare,
    /// `12.` or `12)`
    Dotted,
    /// `12...`, for Black's half of the move.
    Ellipsis,
}

impl Token {
    /// Its prose and its line, if it is prose.
    pub(super) fn as_prose(&self) -> Option<(&Prose, usize)> {
        match &self.kind {
            Kind::Prose(prose) => Some((prose, self.line)),
            _ => None,
        }
    }
}

impl Kind {
    /// How much it looks like a move, if it is a word.
    pub(super) fn shape<N: Notation>(&self) -> Option<Shape> {
        match self {
            Self::Word(word) => Some(N::shape(word)),
            _ => None,
        }
    }

    /// Whether it could stand among moves.
    pub(super) fn fits<N: Notation>(&self) -> bool {
        self.shape::<N>() != Some(Shape::Other)
    }

    pub(super) fn is_move<N: Notation>(&self) -> bool {
        self.shape::<N>() == Some(Shape::Move)
    }

    pub(super) fn may_be_move<N: Notation>(&self) -> bool {
        self.shape::<N>() == Some(Shape::Maybe)
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// Whether it is `1.`, with which a game starts.
    pub(super) fn is_first_number(&self) -> bool {
        const FIRST: MoveNumber = MoveNumber {
            value: 1,
            style: NumberStyle::Dotted,
        };
        matches!(self, Self::Number(FIRST))
    }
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

/// The value of a word that is nothing but digits.
pub(super) fn digits(word: &str) -> Option<usize> {
    let is_all_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().ok().filter(|_| is_all_digits)
}

/// Takes a word apart: `12.A7!xC4` is a move number, `a7`, a mark and `xc4`.
pub(super) fn split_word<N: Notation>(word: &str) -> Vec<Kind> {
    let word = plain(word);
    if let Some(mark) = Mark::from_evaluation(&word) {
        return vec![Kind::Mark(mark)];
    }

    // A slash stands between moves, but also within a date or a result.
    if word.contains('/') {
        let parts: Vec<Kind> = word.split('/').flat_map(split_part::<N>).collect();
        let is_telling = |part: &Kind| part.is_move::<N>() || part.is_number();
        let is_list = parts.iter().all(Kind::fits::<N>) && parts.iter().any(is_telling);
        if is_list || parts.is_empty() {
            return parts;
        }
    }
    split_part::<N>(&word)
}

/// The word in lower case, with dots for an ellipsis and a dash for an arrow.
fn plain(word: &str) -> String {
    let mut plain = String::new();
    for c in word.chars() {
        match normalise(c) {
            '.' if c == '…' => plain.push_str("..."),
            '>' => {
                plain.truncate(plain.trim_end_matches(['-', '=']).len());
                plain.push('-');
            }
            c => plain.push(c),
        }
    }
    plain
}

fn split_part<N: Notation>(word: &str) -> Vec<Kind> {
    let (numbering, mut rest) = take_numbering(word);
    let mut parts = Vec::from_iter(numbering);

    while !rest.is_empty() {
        if let Some((mark, after)) = Mark::take_from(rest) {
            parts.push(Kind::Mark(mark));
            rest = after;
            continue;
        }
        let mut marks = rest
            .match_indices(['!', '?', '$'])
            .map(|(offset, _)| offset);
        let end = marks.find(|&offset| offset > 0).unwrap_or(rest.len());
        parts.extend(bare_word::<N>(&rest[..end]));
        rest = &rest[end..];
    }
    parts
}

/// Takes a move number or dots off the front of a word.
fn take_numbering(word: &str) -> (Option<Kind>, &str) {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let Some(after_dot) = after_digits.strip_prefix(['.', ')']) else {
        return (None, word);
    };
    let rest = after_dot.trim_start_matches('.');
    let style = if rest.len() < after_dot.len() {
        NumberStyle::Ellipsis
    } else {
        NumberStyle::Dotted
    };

    let kind = match digits(&word[..word.len() - after_digits.len()]) {
        Some(value) => Kind::Number(MoveNumber { value, style }),
        None => Kind::Dots,
    };
    (Some(kind), rest)
}

/// A word without marks. It loses chess's signs for check, and punctuation after a move.
fn bare_word<N: Notation>(word: &str) -> Option<Kind> {
    let word = word.trim_end_matches(['+', '#']);
    if word.is_empty() {
        return None;
    }
    if word.starts_with('$') {
        return Some(Kind::Comment(word.into()));
    }

    let unpunctuated = word.trim_end_matches(['.', ':']);
    if let Some(result) = result(word.trim_end_matches('.')) {
        Some(Kind::Result(result))
    } else if N::shape(word) == Shape::Other && N::shape(unpunctuated) != Shape::Other {
        Some(Kind::Word(unpunctuated.into()))
    } else {
        Some(Kind::Word(word.into()))
    }
}
