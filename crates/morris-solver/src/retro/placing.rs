//! Solves the tables with men in hand, by backward induction.
//!
//! Every placement leaves fewer men in hand, so it leads to a table that is already solved. One
//! pass over those tables is therefore enough: each position takes the best result of its moves.

use super::captures;
use super::partitioner::Partitioner;
use super::queue::{Bucket, UpdateQueue};
use super::update::Update;
use crate::bitboard::{in_mills, ones, outside_mills};
use crate::code::{self, Load, PLACING_DRAW, PLACING_LOSS, PLACING_WIN};
use crate::combinations::RankTable;
use crate::index::Row;
use crate::{Error, TableId, Verdict, workers};

pub(super) fn solve(id: TableId, threads: usize, load: Load<'_>) -> Result<Vec<u8>, Error> {
    // A position is lost until some placement is found to do better, so a placement that loses
    // needs no update.
    let mut codes = vec![PLACING_LOSS; id.len()];

    // The next table is freed as soon as it has been read, which keeps the peak of memory down.
    let placements = placement_updates(id, &load(id.after_move())?, threads);
    if id.waiting == 0 {
        // With no man to capture, a placement that closes a mill is like any other.
        apply(id, &mut codes, placements, threads, |men| men);
        return Ok(codes);
    }
    apply(id, &mut codes, placements, threads, outside_mills);

    let captures = captures::updates(id, Verdict::Loss, threads, load)?;
    apply(id, &mut codes, captures, threads, in_mills);
    Ok(codes)
}

/// The updates to table `id` from every position of the next table that the opponent does not win.
fn placement_updates(id: TableId, next_codes: &[u8], threads: usize) -> UpdateQueue {
    let next = id.after_move();
    let verdicts: [Verdict; code::COUNT] =
        std::array::from_fn(|code| code::decode(code as u8, next.is_placing()).verdict);
    let rows = Row::all(next.waiting)
        .iter()
        .zip(next_codes.chunks(next.row_len()));

    let partitioners = workers::for_each_with_state(
        threads,
        rows,
        || Partitioner::new(id),
        |partitioner, (row, codes)| {
            for (mover, &code) in row.movers(next.mover).zip(codes) {
                let for_opponent = verdicts[usize::from(code)];
                if for_opponent != Verdict::Win {
                    partitioner.add(row, mover, for_opponent == Verdict::Loss);
                }
            }
        },
    );
    UpdateQueue::new(partitioners)
}

/// Applies updates to table `id`. `last_placed` picks, from the men of an update, those that may
/// have been placed last: a man in a mill if there was a capture, and any other if there was none.
fn apply(
    id: TableId,
    codes: &mut [u8],
    updates: UpdateQueue,
    threads: usize,
    last_placed: impl Fn(u32) -> u32 + Sync,
) {
    let ranks = RankTable::for_men(id.mover);
    updates.apply(
        id,
        codes,
        threads,
        || (),
        |(), bucket, page| {
            for &update in page {
                unplace(bucket, ranks, update, last_placed(update.men()));
            }
        },
    );
}

/// Takes back the placement of each of the `candidates` in turn, and raises the position before it
/// to the update's result.
#[inline(always)]
fn unplace(bucket: &mut Bucket<'_>, ranks: &RankTable, update: Update, candidates: u32) {
    let row = bucket.row(update);
    let codes = bucket.row_codes(update);
    let compact = row.compact(update.men());
    let result = if update.wins() {
        PLACING_WIN
    } else {
        PLACING_DRAW
    };

    for point in ones(candidates) {
        let predecessor = ranks.rank(compact ^ row.compact_bit(point));
        codes[predecessor] = codes[predecessor].max(result);
    }
}
