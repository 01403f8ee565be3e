//! Where a position is in its table.
//!
//! A table has one row for each arrangement of the waiting player's men, up to symmetry. A row
//! holds every arrangement of the mover's men on the remaining points, in numerical order. So a
//! move, seen before the turn passes, stays within one row, which fits in a cache. The price is
//! that the few rows with a symmetry of their own hold some positions twice.

use crate::TableId;
use morris_rules::{Board, PointSet, Position, Symmetry};
use std::sync::{LazyLock, OnceLock};

pub(crate) const POINTS: u32 = Board::STANDARD.points().bits();

const BINOMIALS: [[u32; 25]; 25] = {
    let mut table = [[0; 25]; 25];
    let mut n = 0;
    while n < 25 {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

pub(crate) fn choose(n: u8, k: u8) -> usize {
    BINOMIALS[usize::from(n)][usize::from(k)] as usize
}

/// The indices of the set bits, lowest first.
#[inline]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let index = bits.trailing_zeros();
            bits &= bits - 1;
            index as usize
        })
    })
}

/// Every subset of `free` with `men` points, in numerical order.
#[inline]
pub(crate) fn subsets(free: u32, men: u8) -> impl Iterator<Item = u32> {
    let mut lowest = [0; 32];
    for (count, point) in ones(free).enumerate() {
        lowest[count + 1] = lowest[count] | 1 << point;
    }
    let mut set: u32 = lowest[usize::from(men)];
    (0..choose(free.count_ones() as u8, men)).map(move |_| {
        // The lowest run of men carries one into the next free point, and the rest of the run drops
        // to the bottom.
        let current = set;
        let carried = (set | !free).wrapping_add(set & set.wrapping_neg()) & free;
        let run = set & !carried;
        set = carried;
        if run & run.wrapping_sub(1) != 0 {
            set |= lowest[(run.count_ones() as usize - 1) % 32];
        }
        current
    })
}

/// The image of a set under the symmetry with this index.
#[inline]
pub(crate) fn image(symmetry: usize, set: u32) -> u32 {
    static ALL: LazyLock<Vec<Symmetry>> = LazyLock::new(|| Symmetry::all().collect());
    ALL[symmetry]
        .map_set(Board::STANDARD, PointSet::from_bits(set))
        .bits()
}

/// The least image of each arrangement of `men` points, in numerical order: the rows of a table.
pub(crate) fn classes(men: u8) -> &'static [u32] {
    static CLASSES: [OnceLock<Vec<u32>>; 10] = [const { OnceLock::new() }; 10];
    let is_least = |&set: &u32| (1..16).all(|symmetry| image(symmetry, set) >= set);
    CLASSES[usize::from(men)].get_or_init(|| subsets(POINTS, men).filter(is_least).collect())
}

/// The row for these waiting men, and a symmetry that takes them to it.
pub(crate) fn classify(waiting: u32) -> (usize, usize) {
    let (least, symmetry) = (0..16)
        .map(|symmetry| (image(symmetry, waiting), symmetry))
        .fold((waiting, 0), Ord::min);
    (
        classes(waiting.count_ones() as u8).partition_point(|&class| class < least),
        symmetry,
    )
}

/// The place of a position in table `id`, worked out the plain way.
pub(crate) fn locate(id: TableId, position: &Position) -> usize {
    let (row, symmetry) = classify(position.men(position.turn().opponent()).bits());
    let free = POINTS & !classes(id.waiting)[row];
    let mover = image(symmetry, position.men(position.turn()).bits());
    let term = |(nth, point): (usize, usize)| {
        choose(
            (free & ((1 << point) - 1)).count_ones() as u8,
            nth as u8 + 1,
        )
    };
    row * id.row_len() + ones(mover).enumerate().map(term).sum::<usize>()
}

/// Finds the place of a set among those of its size, in numerical order, with two look-ups.
pub(crate) struct Ranks {
    low: Box<[u16; 4096]>,
    high: Box<[u32; 4096]>,
}

impl Ranks {
    pub(crate) fn new(men: u8) -> Self {
        let part = |bits: usize, first_point: u8, men_below: u8| -> usize {
            let term = |(nth, point): (usize, usize)| {
                choose(first_point + point as u8, men_below + nth as u8 + 1)
            };
            ones(bits as u32).enumerate().map(term).sum()
        };
        let high = |bits: usize| {
            men.checked_sub(bits.count_ones() as u8)
                .map_or(0, |below| part(bits, 12, below) as u32)
        };
        Self {
            low: Box::new(std::array::from_fn(|bits| part(bits, 0, 0) as u16)),
            high: Box::new(std::array::from_fn(high)),
        }
    }

    #[inline]
    pub(crate) fn of(&self, set: u32) -> usize {
        usize::from(self.low[set as usize % 4096]) + self.high[(set >> 12) as usize % 4096] as usize
    }
}

/// What the solver needs to know about one row, worked out once.
pub(crate) struct Row {
    /// The waiting men.
    pub(crate) waiting: u32,
    /// The symmetries, other than the identity, that leave them in place: one bit each.
    pub(crate) symmetries: u16,
    /// Their image under each symmetry.
    pub(crate) images: [u32; 16],
    /// For each free point, its bit once the waiting men's points are squeezed out.
    pub(crate) squeezed: [u32; 32],
}

impl Row {
    /// The rows of every table in which the waiting player has `men` on the board.
    pub(crate) fn all(men: u8) -> &'static [Self] {
        static ROWS: [OnceLock<Vec<Row>>; 10] = [const { OnceLock::new() }; 10];
        ROWS[usize::from(men)].get_or_init(|| {
            classes(men)
                .iter()
                .map(|&waiting| Self::new(waiting))
                .collect()
        })
    }

    fn new(waiting: u32) -> Self {
        let images: [u32; 16] = std::array::from_fn(|symmetry| image(symmetry, waiting));
        let symmetries = (1..16)
            .filter(|&symmetry| images[symmetry] == waiting)
            .map(|symmetry| 1 << symmetry)
            .sum();
        let mut squeezed = [0; 32];
        ones(POINTS & !waiting)
            .enumerate()
            .for_each(|(nth, point)| squeezed[point] = 1 << nth);
        Self {
            waiting,
            symmetries,
            images,
            squeezed,
        }
    }

    /// The mover's men in each of the row's positions.
    #[inline]
    pub(crate) fn movers(&self, men: u8) -> impl Iterator<Item = u32> + use<> {
        subsets(POINTS & !self.waiting, men)
    }

    /// The mover's men in the form that [`Ranks`] turns into a place in the row.
    #[inline]
    pub(crate) fn squeeze(&self, mover: u32) -> u32 {
        ones(mover).fold(0, |set, point| set | self.squeezed[point % 32])
    }

    /// Whether this is the first of the row's copies of a position.
    #[inline]
    pub(crate) fn is_first_copy(&self, mover: u32) -> bool {
        self.symmetries == 0
            || ones(self.symmetries).all(|symmetry| image(symmetry, mover) >= mover)
    }
}
