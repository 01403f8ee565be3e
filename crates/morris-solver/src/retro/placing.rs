//! Solves the tables with men in hand, by backward induction.
//!
//! Every placement leaves fewer men in hand, so it leads to a table that is already solved. One
//! pass over those tables is therefore enough: each position takes the best result of its moves.
//!
//! Most placements in a table have one result, and that one is never sent. Each position counts the
//! updates that it gets. If they are fewer than its moves, the rest have the usual result.
//!
//! ```text
//!  7                2        1             0
//! +------------------+---------------+--------------+
//! | updates received | a better one? | a worse one? |
//! +------------------+---------------+--------------+
//! ```

use super::captures;
use super::partitioner::Partitioner;
use super::queue::{Bucket, UpdateQueue};
use super::update::{Results, Update};
use crate::bitboard::{POINT_COUNT, in_mills, ones, outside_mills};
use crate::code::{self, Load};
use crate::combinations::RankTable;
use crate::index::Row;
use crate::{Error, TableId, Verdict};
use game_ai::cpu;
use game_ai::threads;

const HAS_WORSE: u8 = 1 << 0;
const HAS_BETTER: u8 = 1 << 1;
const ONE_UPDATE: u8 = 1 << 2;

/// One position in so many is looked at to find the usual result. A prime falls on every column.
const SAMPLE_STRIDE: usize = 1009;

pub(super) fn solve(id: TableId, threads: usize, load: Load<'_>) -> Result<Vec<u8>, Error> {
    let next_codes = load(id.after_move())?;
    let results = Results::without(usual_result(id, &next_codes));
    let placements = placement_updates(id, &next_codes, results, threads);
    // This keeps the peak of memory down.
    drop(next_codes);

    let mut codes = vec![0; id.len()];
    if id.waiting == 0 {
        // With no man to capture, a placement that closes a mill is like any other.
        apply(id, &mut codes, placements, threads, |men| men);
    } else {
        apply(id, &mut codes, placements, threads, outside_mills);
        let captures = captures::updates(id, results, threads, load)?;
        apply(id, &mut codes, captures, threads, in_mills);
    }

    finish(id, &mut codes, results, threads);
    Ok(codes)
}

/// The result of the placement that leads to a position of the next table.
fn result_before(id: TableId, next_code: u8) -> Verdict {
    let for_opponent = code::decode(next_code, id.after_move().is_placing());
    for_opponent.verdict.reversed()
}

/// The result that most placements seem to have. A wrong guess would only cost time.
fn usual_result(id: TableId, next_codes: &[u8]) -> Verdict {
    let count = |result: &Verdict| {
        let sample = next_codes.iter().step_by(SAMPLE_STRIDE);
        sample
            .filter(|&&code| result_before(id, code) == *result)
            .count()
    };
    let results = [Verdict::Loss, Verdict::Draw, Verdict::Win];
    results
        .into_iter()
        .max_by_key(count)
        .unwrap_or(Verdict::Draw)
}

/// The updates to table `id` from the positions of the next table.
fn placement_updates(
    id: TableId,
    next_codes: &[u8],
    results: Results,
    threads: usize,
) -> UpdateQueue {
    let next = id.after_move();
    let by_code: [Verdict; code::COUNT] = std::array::from_fn(|code| result_before(id, code as u8));
    let rows = Row::all(next.waiting)
        .iter()
        .zip(next_codes.chunks(next.row_len()));

    let partitioners = threads::for_each_with_state(
        threads,
        rows,
        || Partitioner::new(id),
        |partitioner, (row, codes)| {
            let of_row = codes.iter().map(|&code| by_code[usize::from(code)]);
            let movers = row.movers(next.mover);
            cpu::dispatch(
                #[inline(always)]
                || partitioner.add_row(row, &movers, of_row, results),
            );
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
        #[inline(always)]
        |(), bucket, page| {
            for &update in page {
                unplace(bucket, ranks, update, last_placed(update.men()));
            }
        },
    );
}

/// Takes back the placement of each of the `candidates` in turn, and tells the position before it.
#[inline(always)]
fn unplace(bucket: &mut Bucket<'_>, ranks: &RankTable, update: Update, candidates: u32) {
    let row = bucket.row(update);
    let codes = bucket.row_codes(update);
    let compact = row.compact(update.men());
    let flag = if update.is_better() {
        HAS_BETTER
    } else {
        HAS_WORSE
    };

    for point in ones(candidates) {
        let predecessor = ranks.rank(compact ^ row.compact_bit(point));
        codes[predecessor] = (codes[predecessor] + ONE_UPDATE) | flag;
    }
}

/// Turns what each position has been told into the code of its best result.
fn finish(id: TableId, codes: &mut [u8], results: Results, threads: usize) {
    let moves = POINT_COUNT - id.mover - id.waiting;
    let omitted = code::encode_placing(results.omitted);
    let worse = code::encode_placing(results.worse);
    let better = code::encode_placing(results.better);

    threads::for_each(
        threads,
        codes.chunks_mut(crate::retro::JOB_BYTES),
        |codes| {
            for code in codes {
                // A loss has the code 0, so a result that no move has counts for nothing.
                let by_worse = worse * u8::from(*code & HAS_WORSE != 0);
                let by_better = better * u8::from(*code & HAS_BETTER != 0);
                let by_omitted = omitted * u8::from(*code < moves * ONE_UPDATE);
                *code = by_worse.max(by_better).max(by_omitted);
            }
        },
    );
}
