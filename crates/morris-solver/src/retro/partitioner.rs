//! The first phase of a step: sorts updates into buckets, by the row that they concern.

use super::update::{Results, Update};
use crate::index::{AddressTable, Movers, Row};
use crate::{TableId, Verdict, symmetry};
use std::mem;

/// About how much of a table one bucket covers: what a core's cache holds.
const BUCKET_BYTES: usize = 512 * 1024;

/// The updates in a full page. With the allocator's own header, they fit in 4 KiB.
const PAGE_LEN: usize = 1020;

/// Some updates for one bucket. Pages all have one capacity, so the allocator reuses them without
/// waste, and a bucket grows without being copied.
pub(super) type Page = Vec<Update>;

/// The rows in a bucket of table `id`. It is a power of two, so that a row's number splits into its
/// bucket and its place there with no division.
pub(super) fn rows_per_bucket(id: TableId) -> usize {
    let rows_that_fit = (BUCKET_BYTES / id.row_len()).max(1);
    1 << rows_that_fit.ilog2().min(Update::ROW_BITS)
}

/// Collects one thread's updates for one table, the *target*, by bucket.
pub(super) struct Partitioner {
    addresses: AddressTable,
    target_rows: &'static [Row],
    /// The low bits of a row's number, which give its place within its bucket.
    row_bits: u32,
    /// For each bucket, the page that is being filled. Every update touches one of these, so they
    /// are kept close together, apart from the full pages.
    open_pages: Vec<Page>,
    full_pages: Vec<Vec<Page>>,
    /// Room for the rank and the result of each position of a row.
    listed: Vec<(u32, Verdict)>,
}

impl Partitioner {
    pub(super) fn new(target: TableId) -> Self {
        let target_rows = Row::all(target.waiting);
        let rows_per_bucket = rows_per_bucket(target);
        let buckets = target_rows.len().div_ceil(rows_per_bucket);
        Self {
            addresses: AddressTable::for_men(target.waiting),
            target_rows,
            row_bits: rows_per_bucket.ilog2(),
            open_pages: vec![Vec::new(); buckets],
            full_pages: vec![Vec::new(); buckets],
            listed: Vec::new(),
        }
    }

    /// Records the result of the moves that lead to each position of a row, unless it is omitted.
    #[inline(always)]
    pub(super) fn add_row(
        &mut self,
        row: &Row,
        movers: &Movers,
        of_row: impl Iterator<Item = Verdict>,
        results: Results,
    ) {
        let mut listed = mem::take(&mut self.listed);
        listed.resize(movers.len(), (0, results.omitted));

        // A branch-free append: the entry is always written, and kept only if the count moves past
        // it. A branch here would often be mispredicted.
        let mut count = 0;
        for (rank, result) in (0..).zip(of_row) {
            listed[count] = (rank, result);
            count += usize::from(result != results.omitted);
        }

        for &(rank, result) in &listed[..count] {
            self.add(row, movers.at(rank as usize), result == results.better);
        }
        self.listed = listed;
    }

    /// Records which of two [`Results`] the moves that lead to a position have. The position is the
    /// one with `mover` in `row`.
    ///
    /// In the target the players have changed places: `mover` is waiting, and so picks the row.
    /// Either table may hold several copies of the position. Each copy in the target must get
    /// exactly one update, or a move would be counted off twice, or never.
    // Forced inline because it is the body of the callers' innermost loops.
    #[inline(always)]
    pub(super) fn add(&mut self, row: &Row, mover: u32, is_better: bool) {
        if !row.is_first_copy(mover) {
            return;
        }

        let address = self.addresses.address(mover);
        let men = row.images[address.symmetry()];
        if address.is_symmetric() {
            self.push_every_copy(address.row_number(), men, is_better);
        } else {
            self.push(address.row_number(), men, is_better);
        }
    }

    /// Pushes one update for each different image of `men` under the row's own symmetries.
    #[cold]
    fn push_every_copy(&mut self, row_number: usize, men: u32, is_better: bool) {
        let mut copies = [0; symmetry::COUNT];
        for (nth, symmetry) in self.target_rows[row_number].stabiliser().enumerate() {
            let copy = symmetry::image(symmetry, men);
            copies[nth] = copy;
            if !copies[..nth].contains(&copy) {
                self.push(row_number, copy, is_better);
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, row_number: usize, men: u32, is_better: bool) {
        let bucket = row_number >> self.row_bits;
        let row_in_bucket = row_number - (bucket << self.row_bits);

        // A bucket starts with a page of no capacity, so one that gets no update costs no memory.
        let page = &mut self.open_pages[bucket];
        if page.len() == page.capacity() {
            let full_page = mem::replace(page, Vec::with_capacity(PAGE_LEN));
            self.full_pages[bucket].push(full_page);
        }
        page.push(Update::new(row_in_bucket, men, is_better));
    }

    /// The pages of each bucket in turn. No page is empty.
    pub(super) fn into_buckets(self) -> impl ExactSizeIterator<Item = impl Iterator<Item = Page>> {
        let buckets = self.full_pages.into_iter().zip(self.open_pages);
        buckets.map(|(full_pages, open_page)| {
            let pages = full_pages.into_iter().chain([open_page]);
            pages.filter(|page| !page.is_empty())
        })
    }
}
