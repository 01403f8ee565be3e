//! Carries news from one table to the rows of another that it concerns.

use crate::bitboard::ALL_POINTS;
use crate::index::{AddressTable, Row};
use crate::{TableId, symmetry, workers};

/// About how much of a table one bag of letters covers: what a core's cache holds.
const BAG_BYTES: usize = 512 << 10;
/// A letter has seven bits for its row within the bag.
const MAX_BAG_SHIFT: u32 = 7;
/// Letters are kept in pages of one size, which the allocator reuses without waste.
const PAGE: usize = 1020;

/// News for one row: the mover's men just after a move, and whether that move wins.
#[derive(Clone, Copy)]
pub(super) struct Letter(u32);

impl Letter {
    #[inline]
    pub(super) fn men(self) -> u32 {
        self.0 & ALL_POINTS
    }

    #[inline]
    pub(super) fn wins(self) -> bool {
        self.0 >> 24 & 1 != 0
    }

    #[inline]
    pub(super) fn row(self) -> usize {
        (self.0 >> 25) as usize
    }
}

/// A bag covers `1 << shift` rows.
fn bag_shift(id: TableId) -> u32 {
    (BAG_BYTES / id.row_len()).max(1).ilog2().min(MAX_BAG_SHIFT)
}

/// One thread's letters for one table.
pub(super) struct Outbox {
    addresses: AddressTable,
    rows: &'static [Row],
    shift: u32,
    open: Vec<Vec<Letter>>,
    full: Vec<Vec<Vec<Letter>>>,
}

impl Outbox {
    pub(super) fn new(to: TableId) -> Self {
        let (rows, shift) = (Row::all(to.waiting), bag_shift(to));
        let bags = rows.len().div_ceil(1 << shift);
        let (open, full) = (vec![Vec::new(); bags], vec![Vec::new(); bags]);
        Self {
            addresses: AddressTable::for_men(to.waiting),
            rows,
            shift,
            open,
            full,
        }
    }

    /// Reports on the position with `mover` in `row`: whether the move that led to it wins.
    ///
    /// Each copy of the position at the destination gets exactly one letter, so that counts of
    /// moves stay right.
    #[inline(always)]
    pub(super) fn post(&mut self, row: &Row, mover: u32, wins: bool) {
        if !row.is_first_copy(mover) {
            return;
        }
        let address = self.addresses.address(mover);
        let (number, men) = (address.row_number(), row.images[address.symmetry()]);
        if !address.is_symmetric() {
            self.push(number, men, wins)
        } else {
            self.push_copies(number, men, wins)
        }
    }

    #[cold]
    fn push_copies(&mut self, number: usize, men: u32, wins: bool) {
        let mut copies = [0; 16];
        for (nth, symmetry) in self.rows[number].stabiliser().enumerate() {
            copies[nth] = symmetry::image(symmetry, men);
            if !copies[..nth].contains(&copies[nth]) {
                self.push(number, copies[nth], wins);
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, number: usize, men: u32, wins: bool) {
        let bag = number >> self.shift;
        let page = &mut self.open[bag];
        if page.len() == page.capacity() {
            self.full[bag].push(std::mem::replace(page, Vec::with_capacity(PAGE)));
        }
        page.push(Letter(
            ((number - (bag << self.shift)) as u32) << 25 | u32::from(wins) << 24 | men,
        ));
    }
}

/// All the letters for one table, by bag.
#[derive(Default)]
pub(super) struct Mail(Vec<Vec<Vec<Letter>>>);

impl Mail {
    pub(super) fn add(&mut self, outboxes: impl IntoIterator<Item = Outbox>) {
        for Outbox { open, full, .. } in outboxes {
            self.0.resize_with(open.len(), Vec::new);
            for ((bag, open), full) in self.0.iter_mut().zip(open).zip(full) {
                bag.extend(
                    full.into_iter()
                        .chain([open])
                        .filter(|page| !page.is_empty()),
                );
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// Hands each page of letters to `read`, with the rows and codes of its bag.
    pub(super) fn deliver<S: Send>(
        self,
        id: TableId,
        codes: &mut [u8],
        threads: usize,
        state: impl Fn() -> S + Sync,
        read: impl Fn(&mut S, &[Row], &mut [u8], &[Letter]) + Sync,
    ) -> Vec<S> {
        let rows = 1 << bag_shift(id);
        let bags = Row::all(id.waiting)
            .chunks(rows)
            .zip(codes.chunks_mut(rows * id.row_len()))
            .zip(self.0);
        workers::for_each_with_state(threads, bags, state, |state, ((rows, codes), pages)| {
            pages
                .into_iter()
                .for_each(|page| read(state, rows, codes, &page));
        })
    }
}
