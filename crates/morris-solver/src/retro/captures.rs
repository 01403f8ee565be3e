//! What closing a mill is worth, read from the smaller table that the capture leads to.
//!
//! A move and its capture are taken apart. The best capture depends only on where the men stand
//! once the mill has closed, so it is found once for all the moves that lead there.

use super::partitioner::Partitioner;
use super::queue::UpdateQueue;
use crate::bitboard::{in_mills, ones, outside_mills};
use crate::code::{self, Codes, Load};
use crate::combinations::RankTable;
use crate::index::Row;
use crate::{Error, TableId, Verdict, workers};

/// The updates to table `id` from every position in which the mover has a mill and a capture to
/// choose. There is none where the best capture has the result `omitted`.
pub(super) fn updates(
    id: TableId,
    omitted: Verdict,
    threads: usize,
    load: Load<'_>,
) -> Result<UpdateQueue, Error> {
    debug_assert!(id.waiting > 0, "there is no man to capture");
    let smaller = match id.after_capture() {
        Some(id) => Some(SmallerTable {
            id,
            codes: load(id)?,
        }),
        None => None,
    };

    // After the move it is the capturer who waits, so the capturer's men pick the row.
    let rows_with_a_mill = Row::all(id.after_move().waiting)
        .iter()
        .enumerate()
        .filter(|(_, row)| in_mills(row.waiting) != 0);

    let partitioners = workers::for_each_with_state(
        threads,
        rows_with_a_mill,
        || Partitioner::new(id),
        |partitioner, (row_number, row)| match &smaller {
            Some(smaller) => add_best_captures(smaller, row_number, row, omitted, partitioner),
            None => add_final_captures(id, row, partitioner),
        },
    );
    Ok(UpdateQueue::new(partitioners))
}

/// The solved table that a capture leads to. The player who lost the man is to move.
struct SmallerTable {
    id: TableId,
    codes: Codes,
}

impl SmallerTable {
    /// The verdicts of one row. Each is read many times, so they are decoded once.
    fn verdicts(&self, row_number: usize) -> Vec<Verdict> {
        let row_len = self.id.row_len();
        self.codes[row_number * row_len..][..row_len]
            .iter()
            .map(|&code| code::decode(code, self.id.is_placing()).verdict)
            .collect()
    }
}

/// Adds the result of the best capture, for each arrangement of the enemy's men in one row. A
/// capture does not move the capturer's men, so it leads to the same row of the smaller table.
fn add_best_captures(
    smaller: &SmallerTable,
    row_number: usize,
    row: &Row,
    omitted: Verdict,
    partitioner: &mut Partitioner,
) {
    let verdicts = smaller.verdicts(row_number);
    let ranks = RankTable::for_men(smaller.id.mover);

    for enemy in row.movers(smaller.id.mover + 1) {
        let compact = row.compact(enemy);
        let mut worst_for_enemy = Verdict::Win;
        for victim in ones(capturable(enemy)) {
            let survivors = compact ^ row.compact_bit(victim);
            worst_for_enemy = worst_for_enemy.min(verdicts[ranks.rank(survivors)]);
        }

        let best = worst_for_enemy.reversed();
        if best != omitted {
            partitioner.add(row, enemy, best == Verdict::Win);
        }
    }
}

/// Adds a win for each arrangement of the enemy's men in one row, where any capture leaves too few
/// men to play on.
fn add_final_captures(id: TableId, row: &Row, partitioner: &mut Partitioner) {
    for enemy in row.movers(id.waiting) {
        partitioner.add(row, enemy, true);
    }
}

/// A man in a mill is safe, unless all are in mills.
#[inline]
fn capturable(men: u32) -> u32 {
    let unprotected = outside_mills(men);
    if unprotected == 0 { men } else { unprotected }
}
