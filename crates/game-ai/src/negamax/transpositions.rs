//! What the search takes from the transposition table, and what it puts there.
//!
//! Different orders of moves often reach the same position, and each depth of iterative deepening
//! visits those of the last. The table saves searching them again, or at least names a good move.

use super::entry::Entry;
use super::game::{id_of, local_copy, side_to_move};
use super::node::BestMove;
use super::score::{INFINITY, MAX_MATE_PLIES, WIN, Window, is_decisive};
use super::worker::Worker;
use super::{Evaluator, Game};
use crate::memory::mix;
use core::hint::select_unpredictable;

/// A position's place in the table.
#[derive(Clone, Copy)]
pub(super) struct TableSlot {
    key: u64,
    /// The plies until the move-limit draw, unless they are part of the key.
    unkeyed_plies: Option<u32>,
    /// The worker's count of the same name, on arrival at the position.
    move_limit_hits: u64,
}

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// Once the move-limit draw is within reach, the same position with another count of plies is
    /// another entry.
    #[inline(always)]
    pub(super) fn table_slot(&mut self, game: &G, depth: i32) -> TableSlot {
        let mut key = mix(self.evaluator.table_key(game));
        let mut unkeyed_plies = game.plies_until_draw();
        if let Some(plies) = unkeyed_plies
            && plies <= depth as u32
        {
            self.move_limit_hits += 1;
            key = mix(key.wrapping_add(u64::from(plies) + 1));
            unkeyed_plies = None;
        }
        TableSlot {
            key,
            unkeyed_plies,
            move_limit_hits: self.move_limit_hits,
        }
    }

    /// The best move of an earlier visit, with its bounds if they hold for this one.
    #[inline(always)]
    pub(super) fn probe_table(&mut self, slot: TableSlot, depth: i32, ply: usize) -> Option<Entry> {
        self.stats.table_probes += 1;
        let entry = self.table.probe(slot.key);
        if entry.depth == 0 {
            return None;
        }
        self.stats.table_hits += 1;

        let entry = entry.relative_to_root(ply);
        let deep_enough =
            entry.depth == depth || (self.options.deeper_entries && entry.depth > depth);
        let in_time = slot
            .unkeyed_plies
            .is_none_or(|plies| ends_before_draw(entry, ply, plies));
        if deep_enough && in_time && self.trusts_table {
            return Some(entry);
        }
        Some(Entry {
            move_id: entry.move_id,
            ..Entry::unknown(depth)
        })
    }

    /// Stores what a search within `window` has added to what was `known`.
    #[inline(always)]
    pub(super) fn store_in_table(
        &self,
        slot: TableSlot,
        ply: usize,
        mut known: Entry,
        window: Window,
        best: BestMove,
    ) {
        // A selective search can contradict an earlier bound. Then the newer one wins.
        if best.value > window.alpha {
            known.move_id = best.id;
            known.lower = best.value;
            if known.upper < best.value {
                known.upper = INFINITY;
            }
        }
        if best.value < window.beta {
            known.upper = best.value;
            if known.lower > best.value {
                known.lower = -INFINITY;
            }
        }

        // A value that ran into the move limit holds only for this count, which the key lacks.
        if slot.unkeyed_plies.is_some() && slot.move_limit_hits != self.move_limit_hits {
            known.lower = -INFINITY;
            known.upper = INFINITY;
        }
        self.table.store(slot.key, known.relative_to_node(ply));
    }

    /// Enhanced transposition cut-off: the id of a move whose position the table already shows to
    /// be worth `beta`, or else `fallback`.
    ///
    /// The move is only tried first, and not trusted. So this may overlook what
    /// [`probe_table`](Self::probe_table) is careful about.
    #[inline(always)]
    pub(super) fn enhanced_transposition_cut_off(
        &self,
        game: &G,
        depth: i32,
        beta: i32,
        fallback: u16,
    ) -> u16 {
        let game = &*local_copy(game);
        let min_depth = depth - 1;
        let max_depth = if self.options.deeper_entries {
            i32::MAX
        } else {
            min_depth
        };

        // Nothing branches on an entry, hence `&`, so that the look-ups wait for memory together.
        let mut id = fallback;
        game.moves(
            #[inline(always)]
            |mv| {
                let next = game.play(mv);
                let entry = self.table.probe(mix(self.evaluator.table_key(&next)));
                let at_least = if side_to_move(&next) == side_to_move(game) {
                    entry.lower
                } else {
                    -entry.upper
                };
                let cuts_off =
                    (at_least >= beta) & (entry.depth >= min_depth) & (entry.depth <= max_depth);
                id = select_unpredictable(cuts_off, id_of::<G>(mv), id);
            },
        );
        id
    }
}

/// Whether all that an entry saw happens before a draw that is `plies_until_draw` away. The entry
/// may come from a visit with more plies to spare.
#[inline(always)]
fn ends_before_draw(entry: Entry, ply: usize, plies_until_draw: u32) -> bool {
    let in_time = |bound: i32| {
        let plies_to_mate = WIN - ply as i32 - bound.abs();
        !is_decisive(bound) || plies_to_mate <= plies_until_draw.min(MAX_MATE_PLIES) as i32
    };
    (entry.depth as u32) < plies_until_draw && in_time(entry.lower) && in_time(entry.upper)
}
