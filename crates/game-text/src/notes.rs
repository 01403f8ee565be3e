//! What a record says about its moves: marks, comments and variations.

use crate::Mark;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

/// The notes on a line of play: on a whole game, or on a [`Variation`].
///
/// A move is known by its index in that line. `M` is the game's move, which in Ludo is an `Event`.
///
/// ```
/// use game_text::{Mark, Notes, Variation};
///
/// let mut notes = Notes::default();
/// notes.introduction.push("A short game".into());
/// notes.edit(1).marks.push(Mark::MISTAKE);
/// notes.edit(1).variations.push(Variation::new(["d2", "f4"]));
///
/// assert!(notes.get(0).is_none());
/// assert_eq!(notes.get(1).unwrap().variations[0].moves[0], "d2");
/// ```
#[doc(alias("annotations", "comments"))]
#[derive(Clone, Debug, Eq)]
pub struct Notes<M> {
    /// The comments before the first move. A file's titles are among them.
    pub introduction: Vec<String>,
    by_move: BTreeMap<usize, Note<M>>,
}

/// All that follows one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note<M> {
    /// Such as `!` and `$6`.
    pub marks: Vec<Mark>,
    /// Any text, with [clock annotations](Self::clock) in it. Space around a comment is not kept,
    /// and nor is an empty one.
    pub comments: Vec<String>,
    /// Lines that could have been played in place of the move.
    pub variations: Vec<Variation<M>>,
}

/// A line that could have been played in place of a move, with notes of its own.
///
/// One with no moves is not written. One that is illegal is written, and is read back as a comment.
#[doc(alias("rav", "sideline"))]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation<M> {
    /// The first of them replaces the move.
    pub moves: Vec<M>,
    /// By their index in `moves`.
    pub notes: Notes<M>,
}

impl<M> Notes<M> {
    /// The note on a move, if it has one.
    pub fn get(&self, index: usize) -> Option<&Note<M>> {
        self.by_move.get(&index).filter(|note| !note.is_empty())
    }

    /// The note on a move, to be changed. It is empty if the move has none yet. A note on an
    /// index that the line does not reach is not written.
    #[doc(alias("get_mut", "entry", "insert"))]
    pub fn edit(&mut self, index: usize) -> &mut Note<M> {
        self.by_move.entry(index).or_default()
    }

    /// Takes the note off a move.
    pub fn remove(&mut self, index: usize) -> Option<Note<M>> {
        self.by_move.remove(&index).filter(|note| !note.is_empty())
    }

    /// The moves that have notes, in order: each one's index and its note.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Note<M>)> {
        let notes = self.by_move.iter().map(|(&index, note)| (index, note));
        notes.filter(|(_, note)| !note.is_empty())
    }

    /// Whether there is neither an introduction nor any note.
    pub fn is_empty(&self) -> bool {
        self.introduction.is_empty() && self.iter().next().is_none()
    }

    /// Adds a comment after the first `moves` moves.
    pub(crate) fn add_comment(&mut self, moves: usize, comment: &str) {
        let comment = String::from(comment.trim());
        if comment.is_empty() {
            return;
        }
        match moves.checked_sub(1) {
            Some(last) => self.edit(last).comments.push(comment),
            None => self.introduction.push(comment),
        }
    }

    /// Fits notes on the `old` moves to the `new` ones, from the same start. Where the two part,
    /// the rest of the old moves become a variation, if they have notes.
    #[doc(hidden)]
    pub fn follow(&mut self, old: &[M], new: &[M])
    where
        M: Copy + PartialEq,
    {
        let shared = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let mut left_behind = self.by_move.split_off(&shared);
        left_behind.retain(|&index, note| index < old.len() && !note.is_empty());

        if left_behind.is_empty() || new.is_empty() {
            return;
        }

        // A variation replaces a move. If none has followed yet, it repeats the last one.
        let fork = shared.min(new.len() - 1);
        let mut variation = Variation::new(old[fork..].iter().copied());
        for (index, note) in left_behind {
            variation.notes.by_move.insert(index - fork, note);
        }
        self.edit(fork).variations.push(variation);
    }
}

impl<M> Default for Notes<M> {
    fn default() -> Self {
        Self {
            introduction: Vec::new(),
            by_move: BTreeMap::new(),
        }
    }
}

impl<M: PartialEq> PartialEq for Notes<M> {
    fn eq(&self, other: &Self) -> bool {
        self.introduction == other.introduction && self.iter().eq(other.iter())
    }
}

impl<M> Note<M> {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty() && self.comments.is_empty() && self.variations.is_empty()
    }
}

impl<M> Default for Note<M> {
    fn default() -> Self {
        Self {
            marks: Vec::new(),
            comments: Vec::new(),
            variations: Vec::new(),
        }
    }
}

impl<M> Variation<M> {
    /// These moves, with no notes.
    pub fn new(moves: impl IntoIterator<Item = M>) -> Self {
        Self {
            moves: moves.into_iter().collect(),
            notes: Notes::default(),
        }
    }
}
