//! All moves as first (AMAF): who made which moves in one playout.
//!
//! In many games a good move is good whenever it is made. RAVE therefore credits a playout not only
//! to the move that began it, but to each other move there that the same side made later on.

use alloc::vec::Vec;

#[derive(Clone, Debug)]
pub(super) struct Amaf<M> {
    pub(super) move_id: fn(M) -> u16,
    /// For each move id, the sides that have made the move: one bit each.
    sides_by_id: Vec<u8>,
    /// The ids that have been added, so that clearing need not look at the rest.
    added: Vec<u16>,
}

impl<M> Amaf<M> {
    pub(super) fn new(move_id: fn(M) -> u16) -> Self {
        Self {
            move_id,
            sides_by_id: Vec::new(),
            added: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn add(&mut self, side: usize, id: u16) {
        let index = usize::from(id);
        if index >= self.sides_by_id.len() {
            self.sides_by_id.resize(index + 1, 0);
        }
        self.sides_by_id[index] |= bit(side);
        self.added.push(id);
    }

    #[inline]
    pub(super) fn contains(&self, side: usize, id: u16) -> bool {
        let sides = self.sides_by_id.get(usize::from(id)).copied().unwrap_or(0);
        sides & bit(side) != 0
    }

    pub(super) fn clear(&mut self) {
        for id in self.added.drain(..) {
            self.sides_by_id[usize::from(id)] = 0;
        }
    }
}

#[inline]
fn bit(side: usize) -> u8 {
    const { assert!(crate::Chances::CAPACITY <= u8::BITS as usize) };
    1 << (side % u8::BITS as usize)
}
