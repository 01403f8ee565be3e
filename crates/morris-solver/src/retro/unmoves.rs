//! Takes back slides and flights, to carry known results to their predecessors.
//!
//! This is where the solver spends most of its time on the tables with empty hands.

use super::partitioner::Partitioner;
use super::queue::{Bucket, UpdateQueue};
use super::slides::SlideTable;
use super::update::Update;
use crate::TableId;
use crate::bitboard::{ALL_POINTS, in_mills, ones, outside_mills};
use crate::code::{self, MAX_MOVES};
use crate::combinations::RankTable;
use crate::value::MOVE_LIMIT;

/// Which moves a pass takes back.
#[derive(Clone, Copy)]
pub(super) enum MoveKind {
    /// Those that close a mill.
    Capturing,
    /// All others.
    Quiet,
}

impl MoveKind {
    /// Those of `men` that can have just made such a move.
    #[inline]
    fn last_moved(self, men: u32) -> u32 {
        match self {
            Self::Capturing => in_mills(men),
            Self::Quiet => outside_mills(men),
        }
    }
}

/// Applies to one table the updates about moves of one kind, at one distance.
pub(super) struct UnmovePass {
    id: TableId,
    kind: MoveKind,
    /// [`next_code`] as a table, by whether the move wins and then by the code. Looking it up takes
    /// no branch.
    next_codes: [[Change; code::COUNT]; 2],
}

/// What an update does to a position.
#[derive(Clone, Copy)]
struct Change {
    code: u8,
    is_news: bool,
}

/// What a position's code becomes when one of its moves turns out to win or lose at `distance`.
fn next_code(code: u8, move_wins: bool, distance: u8) -> u8 {
    if code::is_decided(code) {
        code
    } else if move_wins {
        code::WIN + distance
    } else if code > 1 {
        code - 1
    } else {
        // That was the last move that might not have lost.
        code::LOSS + distance
    }
}

/// What one thread keeps during a pass.
struct Worker {
    /// The updates for the predecessors of the positions that it has decided.
    partitioner: Partitioner,
    /// Room for all the positions that one page of updates could decide. Each is kept as the update
    /// that decided it, with the move taken back.
    decided: Vec<Update>,
}

impl UnmovePass {
    pub(super) fn new(id: TableId, kind: MoveKind, distance: u8) -> Self {
        debug_assert!(
            (1..=MOVE_LIMIT).contains(&distance),
            "no code stands for this distance"
        );
        let change = |before: u8, wins: bool| {
            let code = next_code(before, wins, distance);
            let is_news = code::is_decided(code) && !code::is_decided(before);
            Change { code, is_news }
        };
        let next_codes =
            [false, true].map(|wins| std::array::from_fn(|code| change(code as u8, wins)));
        Self {
            id,
            kind,
            next_codes,
        }
    }

    /// Applies the updates, and returns new ones from the positions that they decide.
    pub(super) fn run(
        &self,
        codes: &mut [u8],
        updates: UpdateQueue,
        threads: usize,
    ) -> Vec<Partitioner> {
        let new_worker = || Worker {
            partitioner: Partitioner::new(self.id.after_move()),
            decided: Vec::new(),
        };
        let workers = updates.apply(
            self.id,
            codes,
            threads,
            new_worker,
            #[inline(always)]
            |worker, bucket, page| {
                self.apply_page(worker, bucket, page);
            },
        );
        workers
            .into_iter()
            .map(|worker| worker.partitioner)
            .collect()
    }

    #[inline(always)]
    fn apply_page(&self, worker: &mut Worker, bucket: &mut Bucket<'_>, page: &[Update]) {
        // A position has no more unmoves than the most moves that any position has.
        let room = page.len() * usize::from(MAX_MOVES);
        if worker.decided.len() < room {
            worker.decided.resize(room, Update::default());
        }

        let count = self.take_back_moves(bucket, page, &mut worker.decided);

        for &decided in &worker.decided[..count] {
            // A winning move has made the position won, and a losing one has made it lost. A move
            // that leads to it has the opposite result.
            let row = bucket.row(decided);
            worker
                .partitioner
                .add(row, decided.men(), !decided.is_better());
        }
    }

    /// Takes back every move that the updates are about, and changes the code of the position
    /// before it. Lists the positions that this decides in `decided`, and returns how many they
    /// are.
    #[inline(always)]
    fn take_back_moves(
        &self,
        bucket: &mut Bucket<'_>,
        page: &[Update],
        decided: &mut [Update],
    ) -> usize {
        let ranks = RankTable::for_men(self.id.mover);
        let slides = SlideTable::get();
        let is_flying = self.id.is_flying();
        let mut count = 0;

        for &update in page {
            let row = bucket.row(update);
            let codes = bucket.row_codes(update);
            let next_codes = &self.next_codes[usize::from(update.is_better())];
            let men = update.men();
            let compact = row.compact(men);

            let mut take_back = |to: usize, from: usize, points: u32| {
                let predecessor = ranks.rank(compact ^ row.compact_bit(to) ^ row.compact_bit(from));
                let change = next_codes[usize::from(codes[predecessor])];
                codes[predecessor] = change.code;

                // A branch-free append: the entry is always written, and kept only if the count
                // moves past it. A branch here would often be mispredicted.
                decided[count] = update.with_move(points);
                count += usize::from(change.is_news);
            };

            let last_moved = self.kind.last_moved(men);
            let empty = ALL_POINTS & !(men | row.waiting);
            if is_flying {
                for to in ones(last_moved) {
                    for from in ones(empty) {
                        take_back(to, from, (1 << to) | (1 << from));
                    }
                }
            } else {
                // To take a slide back is to slide the other way.
                for number in ones(slides.between(last_moved, empty)) {
                    let back = slides.slide(number);
                    take_back(usize::from(back.start), usize::from(back.end), back.points);
                }
            }
        }
        count
    }
}
