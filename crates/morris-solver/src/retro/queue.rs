//! The second phase of a step: applies updates to their table, one bucket at a time.

use super::partitioner::{Page, Partitioner, rows_per_bucket};
use super::update::Update;
use crate::TableId;
use crate::index::Row;
use game_ai::cpu;
use game_ai::threads;
use std::hint::black_box;

const CACHE_LINE_BYTES: usize = 64;
/// A bucket is prefetched if it has an update for each so many of its bytes.
const MAX_BYTES_PER_UPDATE: usize = 1024;

/// The updates that wait to be applied to one table.
#[derive(Default)]
pub(super) struct UpdateQueue {
    /// The pages of each bucket.
    buckets: Vec<Vec<Page>>,
}

impl UpdateQueue {
    pub(super) fn new(partitioners: Vec<Partitioner>) -> Self {
        let mut queue = Self::default();
        queue.append(partitioners);
        queue
    }

    /// Takes over the updates that some threads have collected.
    pub(super) fn append(&mut self, partitioners: Vec<Partitioner>) {
        for partitioner in partitioners {
            let new_buckets = partitioner.into_buckets();
            debug_assert!(
                self.buckets.is_empty() || self.buckets.len() == new_buckets.len(),
                "the updates are for different tables"
            );

            self.buckets.resize_with(new_buckets.len(), Vec::new);
            for (pages, new_pages) in self.buckets.iter_mut().zip(new_buckets) {
                pages.extend(new_pages);
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.buckets.iter().all(Vec::is_empty)
    }

    /// Hands each page of updates to `apply_page`, with the part of table `id` that it concerns.
    ///
    /// Each thread has a state of its own, made by `new_state`, and the states are returned.
    pub(super) fn apply<State: Send>(
        self,
        id: TableId,
        codes: &mut [u8],
        threads: usize,
        new_state: impl Fn() -> State + Sync,
        apply_page: impl Fn(&mut State, &mut Bucket<'_>, &[Update]) + Sync,
    ) -> Vec<State> {
        let jobs = Bucket::split(id, codes).zip(self.buckets);
        threads::for_each_with_state(threads, jobs, new_state, |state, (mut bucket, pages)| {
            bucket.prefetch(pages.iter().map(Vec::len).sum());

            // Each page is freed as soon as it is done, for the next step's updates to reuse.
            for page in pages {
                cpu::dispatch(
                    #[inline(always)]
                    || apply_page(state, &mut bucket, &page),
                );
            }
        })
    }
}

/// Neighbouring rows of a table, which one thread has to itself.
pub(super) struct Bucket<'a> {
    rows: &'static [Row],
    row_len: usize,
    codes: &'a mut [u8],
}

impl<'a> Bucket<'a> {
    /// Cuts table `id` into its buckets.
    fn split(id: TableId, codes: &'a mut [u8]) -> impl Iterator<Item = Self> {
        debug_assert_eq!(codes.len(), id.len(), "these are another table's codes");
        let rows_per_bucket = rows_per_bucket(id);
        let row_len = id.row_len();

        let rows = Row::all(id.waiting).chunks(rows_per_bucket);
        let codes = codes.chunks_mut(rows_per_bucket * row_len);
        rows.zip(codes).map(move |(rows, codes)| Self {
            rows,
            row_len,
            codes,
        })
    }

    /// Brings the codes into the cache, unless there are too few updates to pay for that. Memory
    /// gives them many times faster in order than as the updates ask for them.
    fn prefetch(&self, updates: usize) {
        if updates * MAX_BYTES_PER_UPDATE >= self.codes.len() {
            let one_of_each_line = self.codes.iter().step_by(CACHE_LINE_BYTES);
            black_box(one_of_each_line.fold(0, |all, code| all | code));
        }
    }

    /// The row that an update concerns.
    #[inline]
    pub(super) fn row(&self, update: Update) -> &'static Row {
        &self.rows[update.row_in_bucket()]
    }

    /// The codes of the row that an update concerns.
    #[inline]
    pub(super) fn row_codes(&mut self, update: Update) -> &mut [u8] {
        let start = update.row_in_bucket() * self.row_len;
        &mut self.codes[start..][..self.row_len]
    }
}
