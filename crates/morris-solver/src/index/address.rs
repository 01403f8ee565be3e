//! Finds the row of any arrangement of men with one look-up, and no search among its images.

use super::Row;
use crate::bitboard::{MEN_COUNTS, POINT_COUNT};
use crate::combinations::{RankTable, choose};
use crate::symmetry;
use std::sync::OnceLock;

/// Which row an arrangement of waiting men belongs to, and how to get there.
///
/// ```text
///  31                   5       4       3        0
/// +----------------------+-------------+----------+
/// |      row number      | symmetric?  | symmetry |
/// +----------------------+-------------+----------+
/// ```
#[derive(Clone, Copy, Default)]
pub(crate) struct Address(u32);

impl Address {
    const SYMMETRY_MASK: u32 = 0b1111;
    const SYMMETRIC_SHIFT: u32 = 4;
    const ROW_SHIFT: u32 = 5;

    fn new(row_number: usize, is_symmetric: bool, symmetry: usize) -> Self {
        let row_bits = (row_number as u32) << Self::ROW_SHIFT;
        let symmetric_bit = u32::from(is_symmetric) << Self::SYMMETRIC_SHIFT;
        Self(row_bits | symmetric_bit | symmetry as u32)
    }

    #[inline]
    pub(crate) fn row_number(self) -> usize {
        (self.0 >> Self::ROW_SHIFT) as usize
    }

    /// The row's [`Row::is_symmetric`], repeated here to spare a cache miss on the row.
    #[inline]
    pub(crate) fn is_symmetric(self) -> bool {
        self.0 & (1 << Self::SYMMETRIC_SHIFT) != 0
    }

    /// A symmetry that takes the arrangement to the row's canonical one.
    #[inline]
    pub(crate) fn symmetry(self) -> usize {
        (self.0 & Self::SYMMETRY_MASK) as usize
    }
}

/// The [`Address`] of every arrangement of one number of men.
#[derive(Clone, Copy)]
pub(crate) struct AddressTable {
    ranks: &'static RankTable,
    by_rank: &'static [Address],
}

impl AddressTable {
    /// The table for arrangements of `men` points.
    pub(crate) fn for_men(men: u8) -> Self {
        static ADDRESSES: [OnceLock<Vec<Address>>; MEN_COUNTS] =
            [const { OnceLock::new() }; MEN_COUNTS];
        Self {
            ranks: RankTable::for_men(men),
            by_rank: ADDRESSES[usize::from(men)].get_or_init(|| addresses_by_rank(men)),
        }
    }

    #[inline(always)]
    pub(crate) fn address(&self, waiting: u32) -> Address {
        self.by_rank[self.ranks.rank(waiting)]
    }
}

/// Every arrangement is an image of some row's waiting men, so going through those images fills the
/// table. The way back from an image is the inverse of the symmetry that gave it.
fn addresses_by_rank(men: u8) -> Vec<Address> {
    let ranks = RankTable::for_men(men);
    let inverses: [usize; symmetry::COUNT] = std::array::from_fn(symmetry::inverse);

    let mut addresses = vec![Address::default(); choose(POINT_COUNT, men)];
    for (row_number, row) in Row::all(men).iter().enumerate() {
        for (&image, &inverse) in row.images.iter().zip(&inverses) {
            addresses[ranks.rank(image)] = Address::new(row_number, row.is_symmetric(), inverse);
        }
    }
    addresses
}
