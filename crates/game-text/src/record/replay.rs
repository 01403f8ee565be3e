//! Plays the moves of a game, and gives each its notes.

use super::entry::{Entry, MoveText};
use super::escape::Dialect;
use super::line::{has_moves, has_position, parts_in, read_moves};
use super::token::{Kind, Prose, Token};
use super::{
    Notation, Numbering, RawGame, RecordError, RecordWarning, RecordWarningKind, semicolons,
};
use crate::{Notes, Variation};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::mem;

/// What a game's text holds besides its moves.
#[derive(Debug)]
pub struct Replayed<M> {
    /// Its marks, comments and variations.
    pub notes: Notes<M>,
    /// The result after its moves: `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: Option<&'static str>,
    /// The line of its last move, or else its first line.
    pub last_line: usize,
}

/// Plays the moves of `raw` in `game`, and adds to its warnings.
///
/// # Errors
/// At the first word that is no legal move, or the first move number that does not fit.
pub fn replay<N: Notation>(
    raw: &mut RawGame,
    game: &mut N,
) -> Result<Replayed<N::Step>, RecordError> {
    let warnings = &mut raw.warnings;
    let tokens = mem::take(&mut raw.tokens);
    let tokens = semicolons::resolve(tokens, game, !raw.tags.is_empty(), warnings);
    let text = MoveText::new(tokens, game, warnings);

    let result = text.result.map(|(result, _)| result);
    let last_line = text.entries.last().map_or(raw.line, |entry| entry.line);
    let numbering = game.numbering();
    if matches!(numbering, Numbering::Pairs { .. }) {
        warnings.extend(text.gaps());
    }
    warnings.extend(text.remarks_in_place_of_moves(raw.line));

    let line = Line::new(game, raw.dialect, warnings).play(text, numbering)?;

    Ok(Replayed {
        notes: line.notes,
        result,
        last_line,
    })
}

/// A line of play that is being read: the game's own, or a variation.
struct Line<'a, N: Notation> {
    game: &'a mut N,
    dialect: Dialect,
    warnings: &'a mut Vec<RecordWarning>,
    read: Variation<N::Step>,
}

/// A place from which a variation may start: the game before the step with this index.
struct Fork<N> {
    game: N,
    index: usize,
    move_number: usize,
}

impl<'a, N: Notation> Line<'a, N> {
    fn new(game: &'a mut N, dialect: Dialect, warnings: &'a mut Vec<RecordWarning>) -> Self {
        let read = Variation::new([]);
        Self {
            game,
            dialect,
            warnings,
            read,
        }
    }

    fn play(
        mut self,
        text: MoveText,
        numbering: Numbering,
    ) -> Result<Variation<N::Step>, RecordError> {
        let MoveText {
            introduction,
            entries,
            result,
            ..
        } = text;
        let mut mismatch = numbering.check(&entries, self.warnings);

        for token in &introduction {
            self.add_note(token, &[]);
        }
        for (index, entry) in entries.iter().enumerate() {
            if let Some(mismatch) = mismatch.take_if(|mismatch| mismatch.index == index) {
                return Err(mismatch.error);
            }
            let move_number = |index| numbering.move_number(&entries, index);

            let is_last = index + 1 == entries.len();
            let mut forks = Vec::new();
            if is_last && self.game.is_unfinished(&entry.word) {
                self.keep(RecordWarningKind::MissingCapture, &entry.word, entry.line);
            } else {
                forks = self
                    .play_entry(entry, move_number(index))
                    .map_err(|error| error.at_line(entry.line).at_move(move_number(index)))?;
            }

            for token in &entry.notes {
                let after_result = result.is_some_and(|(_, line)| token.line >= line);
                match &token.kind {
                    Kind::Prose(prose) if !after_result && !self.game.is_over() => self
                        .add_remark(prose, token.line)
                        .map_err(|error| error.at_move(move_number(index + 1)))?,
                    _ => self.add_note(token, &forks),
                }
            }
        }
        Ok(self.read)
    }

    /// Plays a word. If it has variations, returns the places from which they may start.
    fn play_entry(
        &mut self,
        entry: &Entry,
        move_number: usize,
    ) -> Result<Vec<Fork<N>>, RecordError> {
        let is_variation = |token: &Token| matches!(token.kind, Kind::Variation(_));
        let has_variations = entry.notes.iter().any(is_variation);
        let blame = |error: RecordError| error.with_text(&entry.word);

        let mut forks = Vec::new();
        for step in self.game.parse(&entry.word).map_err(blame)? {
            if has_variations {
                forks.push(Fork {
                    game: self.game.branch(),
                    index: self.read.moves.len(),
                    move_number,
                });
            }
            self.game.play(step).map_err(blame)?;
            self.read.moves.push(step);
        }
        Ok(forks)
    }

    /// Prose in a game that could go on might have been meant as its next move.
    fn add_remark(&mut self, prose: &Prose, line: usize) -> Result<(), RecordError> {
        if prose.is_typo
            && let Err(error) = self.game.parse(&prose.culprit)
        {
            return Err(error.at_line(line).with_text(&prose.culprit));
        }

        let kind = if prose.has_moves {
            RecordWarningKind::NotPlayed
        } else {
            RecordWarningKind::Remark
        };
        self.keep(kind, &prose.text, line);
        Ok(())
    }

    fn add_note(&mut self, token: &Token, forks: &[Fork<N>]) {
        let played = self.read.moves.len();
        match &token.kind {
            Kind::Mark(mark) if played > 0 => {
                self.read.notes.edit(played - 1).marks.push(*mark);
            }
            Kind::Mark(mark) => self.add_comment(&mark.to_string()),
            Kind::Variation(text) => self.add_variation(text, token.line, forks),
            Kind::Prose(prose) if prose.has_moves || prose.is_typo => {
                self.keep(RecordWarningKind::NotPlayed, &prose.text, token.line);
            }
            Kind::Comment(text) => self.add_checked_comment(text, token.line),
            Kind::Braced(text) => {
                self.add_checked_comment(&self.dialect.read_comment(text.trim()), token.line);
            }
            Kind::Unplayed(text) => self.keep(RecordWarningKind::NotPlayed, text, token.line),
            Kind::Prose(Prose { text, .. }) | Kind::Aside { text, .. } => self.add_comment(text),
            Kind::Word(_) | Kind::Number(_) | Kind::Dots | Kind::Result(_) => {
                debug_assert!(false, "{token:?} is no note");
            }
        }
    }

    /// People also put remarks in parentheses. So what is no legal line is kept as a comment.
    fn add_variation(&mut self, text: &str, line: usize, forks: &[Fork<N>]) {
        for fork in forks {
            let mut warnings = Vec::new();
            if let Some(variation) = read_variation(text, line, fork, self.dialect, &mut warnings) {
                self.read.notes.edit(fork.index).variations.push(variation);
                self.warnings.append(&mut warnings);
                return;
            }
        }

        let comment = format!("({})", text.trim());
        let first = parts_in::<N>(text).next();
        let starts_like_moves = first.is_some_and(|part| part.is_number() || part.is_move::<N>());
        if starts_like_moves || may_hide_a_game::<N>(text, self.read.moves.len()) {
            self.keep(RecordWarningKind::BadVariation, &comment, line);
        } else {
            self.add_comment(&comment);
        }
    }

    fn add_checked_comment(&mut self, comment: &str, line: usize) {
        if may_hide_a_game::<N>(comment, self.read.moves.len()) {
            self.keep(RecordWarningKind::NotPlayed, comment, line);
        } else {
            self.add_comment(comment);
        }
    }

    /// Keeps a text as a comment, with a warning.
    fn keep(&mut self, kind: RecordWarningKind, text: &str, line: usize) {
        self.warnings.push(RecordWarning::new(kind, line, text));
        self.add_comment(text);
    }

    fn add_comment(&mut self, comment: &str) {
        self.read.notes.add_comment(self.read.moves.len(), comment);
    }
}

fn read_variation<N: Notation>(
    text: &str,
    line: usize,
    fork: &Fork<N>,
    dialect: Dialect,
    warnings: &mut Vec<RecordWarning>,
) -> Option<Variation<N::Step>> {
    let mut game = fork.game.branch();
    let numbering = game.numbering().starting_at(fork.move_number);
    let text = MoveText::new(read_moves::<N>(text, line)?, &mut game, warnings);
    let result = text.result;

    let mut variation = Line::new(&mut game, dialect, warnings)
        .play(text, numbering)
        .ok()?;
    if let Some((result, _)) = result {
        let moves = variation.moves.len();
        variation.notes.add_comment(moves, result);
    }
    (!variation.moves.is_empty()).then_some(variation)
}

/// Whether a comment may hold the start position, or moves that a stray bracket has swallowed.
fn may_hide_a_game<N: Notation>(comment: &str, played: usize) -> bool {
    let is_start = played == 0 && has_position::<N>(comment);
    let has_swallowed = comment
        .split_once('{')
        .is_some_and(|(before, after)| !after.contains('}') && has_moves::<N>(before));
    let starts_game = |line| super::brackets::GameStart::of(line).is_some();
    is_start || has_swallowed || comment.lines().skip(1).any(starts_game)
}
