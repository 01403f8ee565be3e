//! What the solver needs to know about each row of a table.

use super::canonical_sets;
use crate::bitboard::{ALL_POINTS, MEN_COUNTS, ones};
use crate::{combinations, symmetry};
use std::sync::OnceLock;

/// The positions that share one arrangement of the waiting player's men.
pub(crate) struct Row {
    /// The waiting men, as a canonical set.
    pub(crate) waiting: u32,
    /// The image of the waiting men under each symmetry.
    pub(crate) images: [u32; symmetry::COUNT],
    /// The row's own symmetries: those that leave the waiting men in place (their stabiliser). Bit
    /// `n` stands for symmetry `n`. The identity is left out, so most rows have 0 here.
    own_symmetries: u16,
    /// The bit that each free point has in a [compact](Self::compact) set.
    compact_bits: [u32; 32],
}

impl Row {
    /// The rows of every table in which the waiting player has `men` on the board.
    pub(crate) fn all(men: u8) -> &'static [Self] {
        static ROWS: [OnceLock<Vec<Row>>; MEN_COUNTS] = [const { OnceLock::new() }; MEN_COUNTS];
        ROWS[usize::from(men)]
            .get_or_init(|| canonical_sets(men).iter().copied().map(Self::new).collect())
    }

    fn new(waiting: u32) -> Self {
        let images = std::array::from_fn(|symmetry| symmetry::image(symmetry, waiting));

        let mut own_symmetries = 0;
        for (symmetry, &image) in images.iter().enumerate() {
            if symmetry != symmetry::IDENTITY && image == waiting {
                own_symmetries |= 1 << symmetry;
            }
        }

        let mut compact_bits = [0; 32];
        for (nth, point) in ones(ALL_POINTS & !waiting).enumerate() {
            compact_bits[point] = 1 << nth;
        }

        Self {
            waiting,
            images,
            own_symmetries,
            compact_bits,
        }
    }

    /// The mover's men in each of the row's positions, in the order in which they are stored.
    pub(crate) fn movers(&self, men: u8) -> Movers {
        Movers::new(ALL_POINTS & !self.waiting, men)
    }

    /// The mover's men with the waiting men's points cut out, as by a parallel bit extract (PEXT).
    /// The rank of this set is the position's index within the row.
    ///
    /// ```text
    /// waiting   0 1 0 0 1 0 0
    /// mover     1 0 0 1 0 0 1
    /// compact       1 0 1 0 1
    /// ```
    #[inline]
    pub(crate) fn compact(&self, mover: u32) -> u32 {
        debug_assert!(mover & self.waiting == 0, "two men stand on one point");

        let mut compact = 0;
        for point in ones(mover) {
            compact |= self.compact_bit(point);
        }
        compact
    }

    /// The bit of a free point in a [compact](Self::compact) set. Flipping it adds or removes a man
    /// there, which is cheaper than compacting the set again.
    #[inline(always)]
    pub(crate) fn compact_bit(&self, point: usize) -> u32 {
        // The `% 32` changes nothing: it is a trick to drop the bounds check.
        self.compact_bits[point % 32]
    }

    /// Whether a symmetry other than the identity leaves the waiting men in place. Such a row holds
    /// a *copy* of a position for each image that its own symmetries give the mover's men.
    #[inline]
    pub(crate) fn is_symmetric(&self) -> bool {
        self.own_symmetries != 0
    }

    /// The symmetries that leave the waiting men in place, the identity first.
    #[inline]
    pub(crate) fn stabiliser(&self) -> impl Iterator<Item = usize> + use<> {
        ones(self.own_symmetries | (1 << symmetry::IDENTITY))
    }

    /// Whether this is the first of the row's copies of a position.
    // Forced inline because for most rows it is a single test, which costs less than a call.
    #[inline(always)]
    pub(crate) fn is_first_copy(&self, mover: u32) -> bool {
        for symmetry in ones(self.own_symmetries) {
            if symmetry::image(symmetry, mover) < mover {
                return false;
            }
        }
        true
    }
}

/// The mover's men in each position of one row.
///
/// As [compact](Row::compact) sets they are the same in every row, and are listed once. Each is
/// spread over the row's free points a byte at a time, as by a parallel bit deposit (PDEP).
pub(crate) struct Movers {
    compact: &'static [u32],
    /// For each byte of a compact set, and each value of it, the points that it stands for.
    points: [[u32; 256]; 3],
}

impl Movers {
    fn new(free: u32, men: u8) -> Self {
        static SETS: [OnceLock<Vec<u32>>; MEN_COUNTS] = [const { OnceLock::new() }; MEN_COUNTS];
        let sets = SETS[usize::from(men)].get_or_init(|| combinations::sets(men).collect());

        let mut points = [[0; 256]; 3];
        for (nth, point) in ones(free).enumerate() {
            // Each point doubles the part of a table that is filled.
            let (without, with) = points[nth / 8].split_at_mut(1 << (nth % 8));
            for (with, without) in with.iter_mut().zip(without) {
                *with = *without | (1 << point);
            }
        }

        // The sets within the lowest points come first.
        let count = combinations::choose(free.count_ones() as u8, men);
        Self {
            compact: &sets[..count],
            points,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.compact.len()
    }

    /// The men of the position with this index in the row.
    #[inline]
    pub(crate) fn at(&self, rank: usize) -> u32 {
        self.spread(self.compact[rank])
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = u32> {
        self.compact.iter().map(|&compact| self.spread(compact))
    }

    /// The same men as compact sets.
    pub(crate) fn compact(&self) -> &'static [u32] {
        self.compact
    }

    #[inline]
    fn spread(&self, compact: u32) -> u32 {
        let [low, middle, high, _] = compact.to_le_bytes().map(usize::from);
        self.points[0][low] | self.points[1][middle] | self.points[2][high]
    }
}
