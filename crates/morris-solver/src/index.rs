//! Where a position is in its table.
//!
//! A table has one *row* for each arrangement of the waiting player's men, up to
//! [symmetry]. A row holds every arrangement of the mover's men on the remaining
//! points, in order of [rank](crate::combinations):
//!
//! ```text
//!                                      rank of the mover's men
//!                                        0   1   2       row_len - 1
//!                                      +---+---+---+-----+---+
//! canonical sets of waiting men  row 0 |   |   |   | ... |   |
//! in numerical order             row 1 |   |   |   | ... |   |
//!                                 ...
//!
//! index = row * row_len + rank
//! ```
//!
//! So a move, seen before the turn passes, stays within one row, which fits in a cache. The price
//! is that the few rows with a symmetry of their own hold some positions more than once.

mod address;
mod row;

pub(crate) use address::AddressTable;
pub(crate) use row::{Movers, Row};

use crate::bitboard::{ALL_POINTS, MEN_COUNTS};
use crate::{TableId, combinations, symmetry};
use morris_rules::Position;
use std::sync::OnceLock;

/// The canonical sets of `men` points, in numerical order: the waiting men of each row.
pub(crate) fn canonical_sets(men: u8) -> &'static [u32] {
    static SETS: [OnceLock<Vec<u32>>; MEN_COUNTS] = [const { OnceLock::new() }; MEN_COUNTS];
    SETS[usize::from(men)].get_or_init(|| {
        let sets = combinations::sets(men);
        sets.filter(|&set| symmetry::is_canonical(set)).collect()
    })
}

/// The index of a position in table `id`.
///
/// This is the plain way, for probes. It needs none of the large look-up tables that solving uses,
/// so a first probe is quick, and verifying a table checks those look-ups too.
pub(crate) fn locate(id: TableId, position: &Position) -> usize {
    debug_assert_eq!(TableId::of(position), Some(id), "this is another table");
    let mover = position.men(position.turn()).bits();
    let waiting = position.men(position.turn().opponent()).bits();

    let to_canonical = symmetry::to_canonical(waiting);
    let mover = symmetry::image(to_canonical, mover);
    let waiting = symmetry::image(to_canonical, waiting);

    let row = canonical_sets(id.waiting).partition_point(|&set| set < waiting);
    let rank = combinations::rank_within(ALL_POINTS & !waiting, mover);
    row * id.row_len() + rank
}
