//! Retrograde analysis.
//!
//! A position whose result is known sends that news to the positions one move earlier. With the
//! turn handed back, they all lie in one row of their table, so the news is first sorted by row
//! ([`mail`]) and then applied in the cache. No step reads or writes a large table at random, and
//! no two threads write the same row.

mod captures;
mod mail;
mod placing;
mod sliding;

use crate::code::Codes;
use crate::{Error, TableId};

/// Solves table `id`, given a way to load those it depends on. With empty hands, the table with the
/// other player to move is solved with it, and returned too.
pub(crate) fn solve(
    id: TableId,
    threads: usize,
    load: impl Fn(TableId) -> Result<Codes, Error>,
) -> Result<Vec<(TableId, Vec<u8>)>, Error> {
    if id.is_placing() {
        Ok(vec![(id, placing::solve(id, threads, load)?)])
    } else {
        sliding::solve(id, threads, load)
    }
}
