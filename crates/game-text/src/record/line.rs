//! Tells the moves in a line from the prose around them.
//!
//! A line is moves, or prose, or moves with a label before them or a remark after. If it is none of
//! these plainly, it is taken for moves, so that the word that is wrong gets an error.

use super::lexer::{Content, Lexer, Line, Piece, PieceKind, is_gap};
use super::token::{Kind, MoveNumber, NumberStyle, Prose, Token, digits, split_word};
use super::window::Window;
use super::{Notation, Shape};
use crate::clean::normalise;
use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::ops::Range;

/// A piece of a line, taken apart.
struct Chunk {
    range: Range<usize>,
    is_word: bool,
    parts: Vec<Kind>,
}

/// Some of the pieces of a line.
struct Stretch<'a, N> {
    text: &'a str,
    chunks: &'a [Chunk],
    notation: PhantomData<N>,
}

/// What a line holds, with its prose as [`Kind::Prose`]. `is_under_way` says whether it follows
/// moves of a game that has no result yet.
pub(super) fn read_line<N: Notation>(line: &Line, mut is_under_way: bool) -> Vec<Kind> {
    let chunks = chunks_of::<N>(line);
    let mut rest = Stretch::<N>::new(&line.text, &chunks);
    let mut kinds = Vec::new();

    // What follows a result is as good as a new line.
    while let Some(index) = rest.position(|part| matches!(part, Kind::Result(_))) {
        let (game, after) = rest.split_at(index + 1);
        let read = game.read(is_under_way);
        let ends_game = read.iter().any(|kind| matches!(kind, Kind::Result(_)));
        if !ends_game || (game.words().count() == 1 && !is_under_way) {
            break;
        }
        kinds.extend(read);
        rest = after;
        is_under_way = false;
    }
    kinds.extend(rest.read(is_under_way));
    kinds
}

/// The tokens of a text that can hold no prose, such as a variation. Returns `None` if it has a tag
/// or a bracket that never closes.
pub(super) fn read_moves<N: Notation>(text: &str, first_line: usize) -> Option<Vec<Token>> {
    let mut lexer = Lexer::new(Window::on(text), |_| None);
    lexer.line = first_line;

    let mut tokens = Vec::new();
    while let Some(item) = lexer.next_item() {
        let Content::Line(line @ Line { unclosed: None, .. }) = item.content else {
            return None;
        };
        let parts = chunks_of::<N>(&line)
            .into_iter()
            .flat_map(|chunk| chunk.parts);
        tokens.extend(parts.map(|kind| Token {
            line: item.line,
            kind,
        }));
    }
    Some(tokens)
}

/// The parts of every word in a text, whatever brackets or comments they stand in.
pub(super) fn parts_in<N: Notation>(text: &str) -> impl Iterator<Item = Kind> {
    let is_boundary = |c| is_gap(c) || matches!(c, ';' | '(' | '{' | '}' | '[' | ']');
    text.split(is_boundary).flat_map(split_word::<N>)
}

/// Whether a text is nothing but moves.
pub(super) fn is_only_moves<N: Notation>(text: &str) -> bool {
    parts_in::<N>(text).all(|part| part.fits::<N>()) && has_moves::<N>(text)
}

pub(super) fn has_moves<N: Notation>(text: &str) -> bool {
    parts_in::<N>(text).any(|part| part.is_move::<N>())
}

pub(super) fn has_position<N: Notation>(text: &str) -> bool {
    text.lines().any(|line| N::find_position(line).is_some())
}

fn chunks_of<N: Notation>(line: &Line) -> Vec<Chunk> {
    let mut chunks: Vec<Chunk> = Vec::new();
    for piece in &line.pieces {
        let mut parts = parts_of::<N>(&line.text, piece);
        if matches!(parts.first(), Some(Kind::Dots))
            && let Some(before) = chunks.last_mut().and_then(|chunk| chunk.parts.last_mut())
            && add_dots(before, &line.text[piece.range.clone()])
        {
            parts.remove(0);
        }
        chunks.push(Chunk {
            range: piece.range.clone(),
            is_word: piece.kind == PieceKind::Word,
            parts,
        });
    }
    join_spaced_moves::<N>(chunks)
}

/// Makes one chunk of a move with spaces in it, such as `3 : pass`, whose parts would look like
/// prose.
fn join_spaced_moves<N: Notation>(chunks: Vec<Chunk>) -> Vec<Chunk> {
    let mut joined = Vec::with_capacity(chunks.len());
    let mut chunks = VecDeque::from(chunks);
    while let Some(mut chunk) = chunks.pop_front() {
        if let Some(Kind::Word(word)) = chunk.parts.last_mut()
            && let Some((whole, pieces)) = spaced_move::<N>(word, &chunks)
        {
            *word = whole;
            for piece in chunks.drain(..pieces) {
                chunk.range.end = piece.range.end;
                chunk.parts.extend(piece.parts.into_iter().skip(1));
            }
        }
        joined.push(chunk);
    }
    joined
}

/// The move that begins with `first`, and how many of the `following` chunks it takes.
fn spaced_move<N: Notation>(first: &str, following: &VecDeque<Chunk>) -> Option<(String, usize)> {
    let mut whole = String::from(first);
    let mut pieces = 0;
    for chunk in following {
        match chunk.parts.first() {
            Some(Kind::Word(word)) if N::continues(&whole, word) => whole += word,
            _ => break,
        }
        pieces += 1;
        if chunk.parts.len() > 1 {
            break;
        }
    }
    (pieces > 0 && N::shape(&whole) == Shape::Move).then_some((whole, pieces))
}

/// Gives a number the dots that start the next word, as in `12 . d6` or `12. ... d6`. Returns
/// whether it is one.
fn add_dots(before: &mut Kind, word: &str) -> bool {
    let is_ellipsis = word.starts_with("..") || word.starts_with('…');
    let value = match before {
        Kind::Word(number) if !word.starts_with(')') => digits(number),
        Kind::Number(number) if is_ellipsis => Some(number.value),
        _ => None,
    };
    let Some(value) = value else {
        return false;
    };

    let style = if is_ellipsis {
        NumberStyle::Ellipsis
    } else {
        NumberStyle::Dotted
    };
    *before = Kind::Number(MoveNumber { value, style });
    true
}

fn parts_of<N: Notation>(line: &str, piece: &Piece) -> Vec<Kind> {
    let text = &line[piece.range.clone()];
    let inside = || &text[1..text.len() - 1];

    let kind = match piece.kind {
        PieceKind::Word => return split_word::<N>(text),
        PieceKind::Braces => Kind::Braced(inside().into()),
        PieceKind::Parentheses => Kind::Variation(inside().into()),
        PieceKind::RestOfLine => Kind::Aside {
            text: text.strip_prefix("//").unwrap_or(&text[1..]).into(),
            after_space: line[..piece.range.start].ends_with(char::is_whitespace),
        },
    };
    vec![kind]
}

impl Chunk {
    fn fits<N: Notation>(&self) -> bool {
        self.parts.iter().all(Kind::fits::<N>)
    }
}

impl<'a, N: Notation> Stretch<'a, N> {
    fn new(text: &'a str, chunks: &'a [Chunk]) -> Self {
        Self {
            text,
            chunks,
            notation: PhantomData,
        }
    }

    fn read(&self, is_under_way: bool) -> Vec<Kind> {
        let Some(first_misfit) = self.chunks.iter().position(|chunk| !chunk.fits::<N>()) else {
            return self.as_moves();
        };

        if let Some(start) = self.end_of_label() {
            let (label, moves) = self.split_at(start);
            return [label.as_prose(), moves.as_moves()].concat();
        }
        let (moves, remark) = self.split_at(first_misfit);
        let is_remark = remark.is_sentence() || (moves.is_whole_row() && remark.is_plain());
        if moves.may_have_remark() && is_remark {
            return [moves.as_moves(), remark.as_prose()].concat();
        }
        if let Some(start) = self.start_of_quoted_game() {
            let (label, rest) = self.split_at(start);
            return [label.as_prose(), rest.read(is_under_way)].concat();
        }
        // The counts of a FEN that is too faulty to be found must not pass for PlayOK's points.
        if self.is_prose(is_under_way) || self.is_faulty_position() {
            return self.as_prose();
        }
        self.as_moves()
    }

    /// Where the moves begin, if the line has a label before them.
    fn end_of_label(&self) -> Option<usize> {
        let last_misfit = self.chunks.iter().rposition(|chunk| !chunk.fits::<N>())?;
        let (_, tail) = self.split_at(last_misfit + 1);
        let start = tail.position(|part| part.is_number() || part.is_move::<N>())?;
        let (label, moves) = self.split_at(last_misfit + 1 + start);

        let first = moves.parts().next()?;
        let move_count = moves.count(Kind::is_move::<N>);
        let is_plainly_moves = if first.is_first_number() {
            moves.count(|part| part.shape::<N>().is_some()) > 0
        } else if first.is_number() {
            move_count > 0
        } else {
            // One word could be a mistyped first move, and one move could be part of a title.
            move_count > 1 && (label.words().count() > 1 || label.raw().ends_with(':'))
        };

        let label_starts_like_moves = label.parts().next().is_some_and(Kind::is_number);
        let label_has_moves = label.count(Kind::is_move::<N>) > 0;
        (is_plainly_moves && !label_has_moves && !label_starts_like_moves)
            .then_some(label.chunks.len())
    }

    /// Where `1.` stands in a sentence that quotes a game, and does not only name an opening.
    fn start_of_quoted_game(&self) -> Option<usize> {
        let start = self.position(Kind::is_first_number)?;
        let (label, rest) = self.split_at(start);
        let run = rest.chunks.iter().take_while(|chunk| chunk.fits::<N>());
        let (moves, _) = rest.split_at(run.count());

        let is_label =
            label.count(|part| !part.fits::<N>()) > 0 && label.count(Kind::is_move::<N>) == 0;
        let min_moves = if label.raw().ends_with(':') { 2 } else { 4 };
        (is_label && moves.count(Kind::is_move::<N>) >= min_moves).then_some(start)
    }

    /// Whether it is a number and two moves, as a row of a score sheet is before its remark.
    fn is_whole_row(&self) -> bool {
        let is_number = |part: &Kind| part.is_number() || part.may_be_move::<N>();
        self.parts().next().is_some_and(is_number) && self.count(Kind::is_move::<N>) == 2
    }

    fn is_plain(&self) -> bool {
        !self.raw().contains(|c: char| c.is_ascii_digit())
    }

    /// Whether these are plainly moves, with no number that waits for one.
    fn may_have_remark(&self) -> bool {
        let words = self.count(|part| part.shape::<N>().is_some());
        let is_numbered = self.parts().next().is_some_and(Kind::is_number);
        let is_plainly_moves = self.count(Kind::is_move::<N>) > 1 || (is_numbered && words > 0);
        is_plainly_moves && !self.parts().last().is_some_and(Kind::is_number)
    }

    /// Whether it has several words, of which most have no digit and are no move.
    fn is_sentence(&self) -> bool {
        let is_plain = |chunk: &&Chunk| {
            let has_digit = self.raw_of(chunk).contains(|c: char| c.is_ascii_digit());
            !has_digit && !chunk.fits::<N>()
        };
        let plain_words = self.words().filter(is_plain).count();
        plain_words > 1 && 2 * plain_words > self.words().count()
    }

    fn is_prose(&self, is_under_way: bool) -> bool {
        let first = self.words().next().map_or(&[][..], |word| &word.parts);
        match first {
            [Kind::Number(number)] if number.value == 1 || is_under_way => false,
            [Kind::Number(_), second, ..] if second.is_move::<N>() => false,
            [first, ..] if first.is_move::<N>() => self.is_sentence(),
            [first, ..] if first.fits::<N>() => !self.is_mostly_moves(),
            _ => {
                let is_telling = |part: &Kind| part.is_move::<N>() || part.is_number();
                !self.is_mostly_moves() || self.count(is_telling) == 0
            }
        }
    }

    fn is_faulty_position(&self) -> bool {
        self.count(Kind::is_move::<N>) == 0 && tries_to_give_position::<N>(self.raw())
    }

    fn is_mostly_moves(&self) -> bool {
        let fitting = self.words().filter(|word| word.fits::<N>());
        2 * fitting.count() > self.words().count()
    }

    /// Whether most of its words are like moves in some notation, such as `12` or `4a`.
    fn is_mostly_code(&self) -> bool {
        let is_code = |part: &Kind| match part {
            Kind::Word(word) => part.may_be_move::<N>() || is_like_a_move(word),
            _ => false,
        };
        2 * self.count(is_code) > self.words().count()
    }

    fn as_moves(&self) -> Vec<Kind> {
        self.parts().cloned().collect()
    }

    /// The text as it stands. A rule of dashes or a code fence says nothing, and is left out.
    fn as_prose(&self) -> Vec<Kind> {
        let text = self.raw();
        let is_fence = self.text.starts_with("~~~") || self.is_after_backticks();
        let has_moves = has_moves::<N>(text)
            || has_position::<N>(text)
            || is_setting(text)
            || self.is_mostly_code();
        if !has_moves && (is_fence || !text.contains(char::is_alphanumeric)) {
            return Vec::new();
        }

        let misfit = |part: &&Kind| part.shape::<N>() == Some(Shape::Other);
        let culprit = match self.parts().find(misfit) {
            Some(Kind::Word(word)) => word.clone(),
            _ => String::new(),
        };
        vec![Kind::Prose(Prose {
            text: text.into(),
            is_typo: self.words().count() <= 2
                && culprit.starts_with(char::is_alphabetic)
                && is_like_a_move(&culprit),
            culprit,
            has_moves,
        })]
    }

    /// Whether it is the name of a language, after the backticks of a code fence.
    fn is_after_backticks(&self) -> bool {
        self.text.starts_with("```") && self.chunks.len() == 1
    }

    fn split_at(&self, index: usize) -> (Self, Self) {
        let (before, after) = self.chunks.split_at(index);
        (Self::new(self.text, before), Self::new(self.text, after))
    }

    fn words(&self) -> impl Iterator<Item = &'a Chunk> + use<'a, N> {
        self.chunks.iter().filter(|chunk| chunk.is_word)
    }

    fn parts(&self) -> impl Iterator<Item = &'a Kind> + use<'a, N> {
        self.chunks.iter().flat_map(|chunk| &chunk.parts)
    }

    fn count(&self, test: impl Fn(&Kind) -> bool) -> usize {
        self.parts().filter(|part| test(part)).count()
    }

    /// The index of the first piece with such a part.
    fn position(&self, test: impl Fn(&Kind) -> bool) -> Option<usize> {
        let has_one = |chunk: &Chunk| chunk.parts.iter().any(&test);
        self.chunks.iter().position(has_one)
    }

    fn raw(&self) -> &'a str {
        match (self.chunks.first(), self.chunks.last()) {
            (Some(first), Some(last)) => &self.text[first.range.start..last.range.end],
            _ => "",
        }
    }

    fn raw_of(&self, chunk: &Chunk) -> &'a str {
        &self.text[chunk.range.clone()]
    }
}

/// Whether a word is short groups of letters and digits, as `a77` or `d6-dd5` is.
fn is_like_a_move(word: &str) -> bool {
    let mut groups = word.split(|c: char| c == 'x' || !c.is_ascii_alphanumeric());
    word.contains(|c: char| c.is_ascii_alphabetic())
        && word.contains(|c: char| c.is_ascii_digit())
        && groups.all(|group| group.len() <= 4)
}

/// Whether a line tries to set the rules or the turn, which only a tag or a position can.
fn is_setting(text: &str) -> bool {
    const NAMES: [&str; 5] = ["rules", "rule", "variant", "turn", "luật"];

    let name = text.split_once([':', '=']).map(|(name, _)| name.trim());
    name.is_some_and(|name| NAMES.contains(&name.to_lowercase().as_str()))
}

/// Whether prose has a position in it, or fields with `:` for `=`, or a position's label.
pub(super) fn tries_to_give_position<N: Notation>(prose: &str) -> bool {
    const LABELS: [&str; 7] = [
        "fen",
        "mfen",
        "position",
        "start position",
        "starting position",
        "setup",
        "thế cờ",
    ];

    let plain: String = prose.to_lowercase().chars().map(normalise).collect();
    let plain = plain.replace(['[', ']', '(', ')'], " ");
    let fields = plain.replace(':', "=");
    let has_fields = fields.matches('=').count() > 1 && has_position::<N>(&fields);

    let label = fields.split_once(['=', '"']).map(|(label, _)| label.trim());
    let is_labelled = label.is_some_and(|label| LABELS.contains(&label));
    let is_command = plain.starts_with("position fen") || plain.starts_with("position setup");

    has_position::<N>(&plain) || has_fields || is_labelled || is_command
}
