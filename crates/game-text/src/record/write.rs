//! Writes moves with their notes.
//!
//! Comments are always in braces, because some programs join all lines before they read `;`.

use super::escape::escape_comment;
use super::wrap::wrap;
use crate::{Note, Notes, Variation};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// How a game's steps are written.
pub trait Spelling {
    /// One step of the game's history.
    type Step: Copy;

    /// A step as a word, after its move number if it needs one. `index` counts from the start of
    /// the game, and `is_resumed` says whether the step starts a line of play or follows a note.
    fn word(&self, step: Self::Step, index: usize, is_resumed: bool) -> String;

    /// The one word for two steps in a row, if they share one.
    fn shared_word(&self, _first: Self::Step, _second: Self::Step) -> Option<String> {
        None
    }
}

/// Writes the steps of a game with their notes, and then any result.
///
/// # Errors
/// If `out` fails.
pub fn write_moves<S: Spelling>(
    out: &mut impl Write,
    spelling: &S,
    steps: &[S::Step],
    notes: &Notes<S::Step>,
    result: Option<&str>,
) -> fmt::Result {
    let mut writer = Writer {
        spelling,
        words: Vec::new(),
    };
    writer.add_line(steps, notes, 0);
    writer.words.extend(result.map(String::from));
    wrap(out, &writer.words)
}

struct Writer<'a, S> {
    spelling: &'a S,
    /// What a line break may stand between.
    words: Vec<String>,
}

impl<S: Spelling> Writer<'_, S> {
    /// Adds a line of play, whose first step is the game's step `start`.
    fn add_line(&mut self, steps: &[S::Step], notes: &Notes<S::Step>, start: usize) {
        self.add_comments(&notes.introduction);

        let mut is_resumed = true;
        let mut index = 0;
        while index < steps.len() {
            let first = index;
            let word = match self.shared_word(steps, notes, index) {
                Some(word) => {
                    index += 1;
                    word
                }
                None => self.spelling.word(steps[index], start + index, is_resumed),
            };
            self.add_marked(word, notes.get(index));

            let len = self.words.len();
            self.add_comments(notes.get(index).map_or(&[], |note| &note.comments));
            for replaced in first..=index {
                for variation in variations_of(notes, replaced) {
                    self.add_variation(variation, start + replaced);
                }
            }
            is_resumed = self.words.len() > len;
            index += 1;
        }
    }

    /// The word that the step at `index` shares with the next, unless it would then be unclear
    /// which of the two a note is on.
    fn shared_word(
        &self,
        steps: &[S::Step],
        notes: &Notes<S::Step>,
        index: usize,
    ) -> Option<String> {
        let first = steps[index];
        let could_be_second = |variation: &Variation<S::Step>| {
            let word = self.spelling.shared_word(first, variation.moves[0]);
            word.is_some()
        };
        let is_remarked =
            |note: &Note<S::Step>| !note.marks.is_empty() || !note.comments.is_empty();

        if notes.get(index).is_some_and(is_remarked)
            || !variations_of(notes, index + 1).all(could_be_second)
        {
            return None;
        }
        self.spelling.shared_word(first, *steps.get(index + 1)?)
    }

    fn add_marked(&mut self, mut word: String, note: Option<&Note<S::Step>>) {
        let marks = note.map_or(&[][..], |note| &note.marks);
        for (nth, mark) in marks.iter().enumerate() {
            if nth > 0 || !mark.is_symbol() {
                word.push(' ');
            }
            word += &mark.to_string();
        }
        self.words.push(word);
    }

    fn add_comments(&mut self, comments: &[String]) {
        for comment in comments.iter().map(|comment| comment.trim()) {
            if !comment.is_empty() {
                self.words.push(format!("{{{}}}", escape_comment(comment)));
            }
        }
    }

    fn add_variation(&mut self, variation: &Variation<S::Step>, start: usize) {
        let first = self.words.len();
        self.add_line(&variation.moves, &variation.notes, start);

        let last = self.words.len() - 1;
        self.words[first].insert(0, '(');
        self.words[last].push(')');
    }
}

/// The variations of a step that have moves.
fn variations_of<M>(notes: &Notes<M>, index: usize) -> impl Iterator<Item = &Variation<M>> {
    let variations = notes
        .get(index)
        .into_iter()
        .flat_map(|note| &note.variations);
    variations.filter(|variation| !variation.moves.is_empty())
}
