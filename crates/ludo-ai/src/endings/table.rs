//! The values of the endings, laid out in the order in which they are solved.
//!
//! The positions in which one player has the pair `a` and the other `b` share a cell, whoever is to
//! roll. With `a` the pair of the lower index, the cells form a triangle:
//!
//! ```text
//!          b = 0   1   2  ...  1709
//! a =    0     ■   ■   ■  ...    ■      a cell: │ a to roll        │ b to roll        │
//!        1         ■   ■  ...    ■              │ after 0, 1, 2    │ after 0, 1, 2    │
//!        2             ■  ...    ■              │ sixes in a row   │ sixes in a row   │
//!     1709                       ■
//! ```
//!
//! A move without a capture leads to a cell further right in the same row, or to one of the rows
//! below. So the solver reads a few rows, each in order.

use super::pair::Pair;
use alloc::vec;
use alloc::vec::Vec;

/// The chance of the player to roll, after no, one and two sixes in a row.
pub(super) type BySixes = [f32; 3];

pub(super) const CELLS: usize = Pair::COUNT * (Pair::COUNT + 1) / 2;

#[derive(Clone)]
pub(super) struct Table {
    pub(super) cells: Vec<[BySixes; 2]>,
}

impl Table {
    /// A table in which every position is even.
    pub(super) fn even() -> Self {
        Self {
            cells: vec![[[0.5; 3]; 2]; CELLS],
        }
    }

    /// The chances of the player to roll, who has the pair `own`. Neither pair is finished.
    #[inline]
    pub(super) fn get(&self, own: Pair, other: Pair) -> BySixes {
        let (cell, half) = locate(own, other);
        self.cells[cell][half]
    }

    #[inline]
    pub(super) fn set(&mut self, own: Pair, other: Pair, chances: BySixes) {
        let (cell, half) = locate(own, other);
        self.cells[cell][half] = chances;
    }
}

#[inline]
fn locate(own: Pair, other: Pair) -> (usize, usize) {
    let row = own.index().min(other.index());
    let column = own.index().max(other.index());
    let cells_left_out = row * (row + 1) / 2;

    let cell = row * Pair::COUNT + column - cells_left_out;
    (cell, usize::from(own.index() != row))
}
