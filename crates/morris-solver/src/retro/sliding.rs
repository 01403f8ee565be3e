//! Solves the tables with empty hands, outwards from captures and blockades.
//!
//! The method is successor counting. Each position starts with the number of its moves. A move that
//! turns out to win decides it at once. One that turns out to lose lowers the count, and at zero
//! the position is lost. So a position is never searched forwards, and is decided at most once.
//!
//! The search is breadth-first: each round decides the positions at one distance to conversion. A
//! win therefore gets the distance of its quickest move, and a loss that of its slowest. What is
//! undecided at the move limit is drawn.

use super::captures;
use super::partitioner::Partitioner;
use super::queue::UpdateQueue;
use super::slides::SlideTable;
use super::unmoves::{MoveKind, UnmovePass};
use super::update::Results;
use crate::bitboard::POINT_COUNT;
use crate::code::{self, Load};
use crate::index::Row;
use crate::value::MOVE_LIMIT;
use crate::{Error, TableId, Verdict};
use game_ai::cpu;
use game_ai::threads;
use std::mem;

/// Solves table `id` together with the one that its quiet moves lead to, since play goes back and
/// forth between them. If the players have equally many men, the two are one table.
pub(super) fn solve(
    id: TableId,
    threads: usize,
    load: Load<'_>,
) -> Result<Vec<(TableId, Vec<u8>)>, Error> {
    let mut sides = vec![Side::new(id)];
    if id.after_move() != id {
        sides.push(Side::new(id.after_move()));
    }
    let side_count = sides.len();
    let other = |side: usize| (side + 1) % side_count;

    // A blockade is at distance 0, so the moves that lead to it belong to the first round. A
    // capture is itself at distance 1, so those that lead to it belong to the second.
    for side in 0..side_count {
        let blockades = sides[side].count_moves(threads);
        sides[other(side)].this_round.append(blockades);

        let decided = sides[side].apply_captures(threads, load)?;
        sides[other(side)].next_round.append(decided);
    }

    for distance in 1..=MOVE_LIMIT {
        for side in 0..side_count {
            let decided = sides[side].apply_round(distance, threads);
            sides[other(side)].next_round.append(decided);
        }
        for side in &mut sides {
            side.this_round = mem::take(&mut side.next_round);
        }
    }

    Ok(sides.into_iter().map(|side| side.finish(threads)).collect())
}

/// One of the tables that are being solved. Each step returns the updates that it has made for the
/// other side.
struct Side {
    id: TableId,
    codes: Vec<u8>,
    this_round: UpdateQueue,
    next_round: UpdateQueue,
}

impl Side {
    fn new(id: TableId) -> Self {
        Self {
            id,
            codes: vec![0; id.len()],
            this_round: UpdateQueue::default(),
            next_round: UpdateQueue::default(),
        }
    }

    /// Gives each position the count of its moves, and decides those that have none.
    fn count_moves(&mut self, threads: usize) -> Vec<Partitioner> {
        let id = self.id;
        let rows = Row::all(id.waiting)
            .iter()
            .zip(self.codes.chunks_mut(id.row_len()));
        threads::for_each_with_state(
            threads,
            rows,
            || Partitioner::new(id.after_move()),
            |blockades, (row, codes)| {
                cpu::dispatch(
                    #[inline(always)]
                    || count_moves_in_row(id, row, codes, blockades),
                )
            },
        )
    }

    /// Takes account of the moves that close a mill, which are all at distance 1.
    fn apply_captures(
        &mut self,
        threads: usize,
        load: Load<'_>,
    ) -> Result<Vec<Partitioner>, Error> {
        // A capture that draws needs no update: its move is never taken off the count, so the
        // position is never lost.
        let updates = captures::updates(self.id, Results::without(Verdict::Draw), threads, load)?;
        let pass = UnmovePass::new(self.id, MoveKind::Capturing, 1);
        Ok(pass.run(&mut self.codes, updates, threads))
    }

    /// Takes account of the quiet moves that win or lose at this distance.
    fn apply_round(&mut self, distance: u8, threads: usize) -> Vec<Partitioner> {
        let updates = mem::take(&mut self.this_round);
        if updates.is_empty() {
            return Vec::new();
        }
        let pass = UnmovePass::new(self.id, MoveKind::Quiet, distance);
        pass.run(&mut self.codes, updates, threads)
    }

    /// Turns the counts that remain into draws.
    fn finish(mut self, threads: usize) -> (TableId, Vec<u8>) {
        let jobs = self.codes.chunks_mut(crate::retro::JOB_BYTES);
        threads::for_each(threads, jobs, |codes| {
            // Every code is written, changed or not, so that the loop has no branch and is vectorised.
            for code in codes {
                *code = if code::is_decided(*code) {
                    *code
                } else {
                    code::DRAW
                };
            }
        });
        (self.id, self.codes)
    }
}

#[inline(always)]
fn count_moves_in_row(id: TableId, row: &Row, codes: &mut [u8], blockades: &mut Partitioner) {
    if id.is_flying() {
        let empty_points = POINT_COUNT - id.mover - id.waiting;
        codes.fill(id.mover * empty_points);
        return;
    }

    let slides = SlideTable::get();
    for (mover, code) in row.movers(id.mover).iter().zip(codes) {
        let empty = !(mover | row.waiting);
        let moves = slides.between(mover, empty).count_ones() as u8;
        if moves == 0 {
            *code = code::LOSS;
            blockades.add(row, mover, true);
        } else {
            *code = moves;
        }
    }
}
