//! What closing a mill is worth, read from the smaller table that the capture leads to.
//!
//! A move and its capture are taken apart. The best capture depends only on where the men stand
//! once the mill has closed, so it is found once for all the moves that lead there.

use super::partitioner::Partitioner;
use super::queue::UpdateQueue;
use super::update::Results;
use crate::bitboard::{in_mills, ones, outside_mills};
use crate::code::{self, Codes, Load};
use crate::combinations::RankTable;
use crate::index::Row;
use crate::{Error, TableId, Verdict};
use game_ai::cpu;
use game_ai::threads;

/// The updates to table `id` from every position in which the mover has a mill and a capture to
/// choose.
pub(super) fn updates(
    id: TableId,
    results: Results,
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

    let partitioners = threads::for_each_with_state(
        threads,
        rows_with_a_mill,
        || Partitioner::new(id),
        |partitioner, (row_number, row)| {
            cpu::dispatch(
                #[inline(always)]
                || match &smaller {
                    Some(smaller) => {
                        add_best_captures(smaller, row_number, row, results, partitioner)
                    }
                    // Any capture leaves too few men to play on.
                    None => add_same_result(row, id.waiting, Verdict::Win, results, partitioner),
                },
            )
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
#[inline(always)]
fn add_best_captures(
    smaller: &SmallerTable,
    row_number: usize,
    row: &Row,
    results: Results,
    partitioner: &mut Partitioner,
) {
    let verdicts = smaller.verdicts(row_number);
    let men = smaller.id.mover + 1;
    if verdicts.iter().all(|&verdict| verdict == verdicts[0]) {
        return add_same_result(row, men, verdicts[0].reversed(), results, partitioner);
    }

    let ranks = RankTable::for_men(smaller.id.mover);
    let enemies = row.movers(men);
    let best_captures = enemies.iter().zip(enemies.compact()).map(
        #[inline(always)]
        |(enemy, compact)| {
            let mut worst_for_enemy = Verdict::Win;
            for victim in ones(capturable(enemy)) {
                let survivors = compact ^ row.compact_bit(victim);
                worst_for_enemy = worst_for_enemy.min(verdicts[ranks.rank(survivors)]);
                if worst_for_enemy == Verdict::Loss {
                    break;
                }
            }
            worst_for_enemy.reversed()
        },
    );
    partitioner.add_row(row, &enemies, best_captures, results);
}

/// Adds one result for every arrangement of the enemy's `men` in a row.
fn add_same_result(
    row: &Row,
    men: u8,
    result: Verdict,
    results: Results,
    partitioner: &mut Partitioner,
) {
    if result == results.omitted {
        return;
    }
    for enemy in row.movers(men).iter() {
        partitioner.add(row, enemy, result == results.better);
    }
}

/// A man in a mill is safe, unless all are in mills.
#[inline]
fn capturable(men: u32) -> u32 {
    let unprotected = outside_mills(men);
    if unprotected == 0 { men } else { unprotected }
}
