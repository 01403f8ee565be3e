//! Retrograde analysis: works backwards from the positions whose results are known.
//!
//! A known result tells something about each *predecessor*, a position one move earlier. A move to
//! a lost position wins, and a position loses once all its moves are known to lead to won ones.
//! The predecessors are found by taking moves back (*unmoves*).
//!
//! Done directly, each unmove would be a cache miss in a table of hundreds of megabytes. But all
//! the predecessors of a position have the same waiting men, so they lie in one row of their table.
//! Each step therefore has two phases, as in radix partitioning:
//!
//! 1. Every known result becomes one [`Update`](update::Update), and a
//!    [`Partitioner`](partitioner::Partitioner) sorts it into a *bucket* of neighbouring rows.
//! 2. The [`UpdateQueue`](queue::UpdateQueue) gives each bucket to one thread, which makes the
//!    unmoves while those rows are in its cache.
//!
//! So no step reads or writes a large table at random, and no two threads write the same row.
//! [`sliding`] solves the tables with empty hands this way, and [`placing`] the others. Both learn
//! from [`captures`] what closing a mill is worth.

mod captures;
mod partitioner;
mod placing;
mod queue;
mod slides;
mod sliding;
mod unmoves;
mod update;

use crate::code::Load;
use crate::{Error, TableId};

/// How much of a table makes one job for a thread, where it need not be cut by rows.
pub(crate) const JOB_BYTES: usize = 1 << 20;

/// Solves table `id`, given a way to load those that it depends on, and returns its codes.
///
/// With empty hands, the table with the other player to move is solved with it, and returned too.
pub(crate) fn solve(
    id: TableId,
    threads: usize,
    load: Load<'_>,
) -> Result<Vec<(TableId, Vec<u8>)>, Error> {
    if id.is_placing() {
        let codes = placing::solve(id, threads, load)?;
        Ok(vec![(id, codes)])
    } else {
        sliding::solve(id, threads, load)
    }
}
