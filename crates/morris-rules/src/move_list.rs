//! A list of moves that does not allocate.

use crate::Move;
use core::ops::{Deref, DerefMut};
use smallvec::SmallVec;

/// How many moves a list holds before it spills to the heap.
const INLINE_MOVES: usize = 256;

/// The legal moves of a position, on the stack. It derefs to a slice.
///
/// ```
/// use morris_rules::Position;
///
/// let mut moves = Position::default().legal_moves();
/// moves.sort();
///
/// assert_eq!(moves.len(), 24);
/// assert_eq!(moves[0].to_string(), "a7");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(pub(crate) SmallVec<[Move; INLINE_MOVES]>);

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = MoveIter;

    fn into_iter(self) -> MoveIter {
        MoveIter(self.0.into_iter())
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct MoveIter(smallvec::IntoIter<[Move; INLINE_MOVES]>);

impl Iterator for MoveIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for MoveIter {}
