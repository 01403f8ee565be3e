//! How many positions of a table are won, drawn and lost.

use crate::index::Row;
use crate::{TableId, Verdict, code, symmetry};
use game_ai::threads;

/// Numbers of positions by their result for the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Won positions.
    pub wins: u64,
    /// Drawn positions.
    pub draws: u64,
    /// Lost positions.
    pub losses: u64,
}

impl Tally {
    fn add(&mut self, verdict: Verdict, count: u64) {
        match verdict {
            Verdict::Win => self.wins += count,
            Verdict::Draw => self.draws += count,
            Verdict::Loss => self.losses += count,
        }
    }
}

/// A table's results, with a quiet count of 0. Positions that no game reaches are counted too.
#[doc(alias = "statistics")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// All positions.
    pub all: Tally,
    /// Positions up to the board's symmetries.
    pub distinct: Tally,
    /// The longest [`Value::distance`](crate::Value::distance).
    pub longest: u8,
}

impl Counts {
    /// Counts the results in a solved table.
    pub(crate) fn of(id: TableId, codes: &[u8], threads: usize) -> Self {
        let rows = Row::all(id.waiting).iter().zip(codes.chunks(id.row_len()));
        let histograms = threads::for_each_with_state(
            threads,
            rows,
            Histogram::new,
            |histogram, (row, codes)| histogram.add_row(id, row, codes),
        );

        let mut counts = Self::default();
        for histogram in &histograms {
            counts.add(id, histogram);
        }
        counts
    }

    fn add(&mut self, id: TableId, histogram: &Histogram) {
        for code in 0..=u8::MAX {
            let positions = histogram.all(code);
            if positions == 0 {
                continue;
            }

            let value = code::decode(code, id.is_placing());
            self.all.add(value.verdict, positions);
            self.distinct.add(value.verdict, histogram.distinct(code));
            self.longest = self.longest.max(value.distance.unwrap_or(0));
        }
    }
}

const LANES: usize = 8;

/// How many positions have each code.
///
/// Most rows have no symmetry of their own. Each entry of such a row is one distinct position with
/// 16 images, so a single counter does for both figures, and the men need not be listed.
struct Histogram {
    /// The entries of the rows without symmetry. Neighbours mostly have one code, so they go to
    /// different counters, and need not wait for each other.
    asymmetric: [[u64; LANES]; code::COUNT],
    /// All the positions that the symmetric rows stand for.
    symmetric_all: [u64; code::COUNT],
    /// The distinct positions in the symmetric rows.
    symmetric_distinct: [u64; code::COUNT],
}

impl Histogram {
    fn new() -> Self {
        Self {
            asymmetric: [[0; LANES]; code::COUNT],
            symmetric_all: [0; code::COUNT],
            symmetric_distinct: [0; code::COUNT],
        }
    }

    fn add_row(&mut self, id: TableId, row: &Row, codes: &[u8]) {
        if !row.is_symmetric() {
            let (groups, rest) = codes.as_chunks::<LANES>();
            for group in groups {
                self.add_asymmetric(group);
            }
            self.add_asymmetric(rest);
            return;
        }

        // The row stands for as many rows as its waiting men have different images. By the
        // orbit-stabiliser theorem, that is all the symmetries over those that leave them in place.
        let images = (symmetry::COUNT / row.stabiliser().count()) as u64;
        for (mover, &code) in row.movers(id.mover).iter().zip(codes) {
            self.symmetric_all[usize::from(code)] += images;
            self.symmetric_distinct[usize::from(code)] += u64::from(row.is_first_copy(mover));
        }
    }

    #[inline(always)]
    fn add_asymmetric(&mut self, codes: &[u8]) {
        for (lane, &code) in codes.iter().enumerate() {
            self.asymmetric[usize::from(code)][lane] += 1;
        }
    }

    fn asymmetric(&self, code: u8) -> u64 {
        self.asymmetric[usize::from(code)].iter().sum()
    }

    /// All the positions that have this code.
    fn all(&self, code: u8) -> u64 {
        symmetry::COUNT as u64 * self.asymmetric(code) + self.symmetric_all[usize::from(code)]
    }

    /// The positions up to symmetry that have this code.
    fn distinct(&self, code: u8) -> u64 {
        self.asymmetric(code) + self.symmetric_distinct[usize::from(code)]
    }
}
