//! How many positions of a table are won, drawn and lost.

use crate::index::Row;
use crate::{TableId, Verdict, workers};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// All positions.
    pub all: Tally,
    /// Positions up to the board's symmetries.
    pub distinct: Tally,
    /// The longest [`Value::distance`].
    pub longest: u8,
}

impl Counts {
    pub(crate) fn of(id: TableId, codes: &[u8], threads: usize) -> Self {
        let rows = Row::all(id.waiting).iter().zip(codes.chunks(id.row_len()));
        // For each code: how many positions have it in rows without symmetry; then all and distinct
        // ones in the others.
        let histograms = workers::for_each_with_state(
            threads,
            rows,
            || [[0u64; 256]; 3],
            |[plain, all, distinct], (row, codes)| {
                if !row.is_symmetric() {
                    return codes.iter().for_each(|&code| plain[usize::from(code)] += 1);
                }
                let images = 16 / row.stabiliser().count() as u64;
                for (mover, &code) in row.movers(id.mover).zip(codes) {
                    all[usize::from(code)] += images;
                    distinct[usize::from(code)] += u64::from(row.is_first_copy(mover));
                }
            },
        );
        let mut counts = Self::default();
        for [plain, all, distinct] in histograms {
            for code in (0..256).filter(|&code| plain[code] + all[code] > 0) {
                let value = crate::code::decode(code as u8, id.is_placing());
                counts.all.add(value.verdict, 16 * plain[code] + all[code]);
                counts
                    .distinct
                    .add(value.verdict, plain[code] + distinct[code]);
                counts.longest = counts.longest.max(value.distance.unwrap_or(0));
            }
        }
        counts
    }
}
