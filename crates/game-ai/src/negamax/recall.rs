//! What the search takes from the table, and what it puts there.

use super::score::{INFINITY, WIN, is_decisive};
use super::table::Entry;
use super::worker::{Window, Worker};
use super::{Evaluator, Game};
use crate::memory::mix;
use core::hint::select_unpredictable;

/// A position's place in the table.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    key: u64,
    /// The plies until the move-limit draw, unless they are part of the key.
    unkeyed_plies: Option<u32>,
    /// The worker's count of the same name on arrival.
    limit_sightings: u64,
}

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// Once the move-limit draw is within reach, the same position with another count is another
    /// entry.
    #[inline(always)]
    pub(super) fn slot(&mut self, game: &G, depth: i32) -> Slot {
        let (mut key, mut plies) = (mix(self.evaluator.table_key(game)), game.plies_until_draw());
        if let Some(plies) = plies.take_if(|&mut plies| plies <= depth as u32) {
            self.limit_sightings += 1;
            key = mix(key.wrapping_add(u64::from(plies) + 1));
        }
        Slot {
            key,
            unkeyed_plies: plies,
            limit_sightings: self.limit_sightings,
        }
    }

    /// The best move of an earlier visit, and those of its bounds that hold for this one.
    #[inline(always)]
    pub(super) fn recall(&self, slot: Slot, depth: i32, ply: usize) -> Option<Entry> {
        let entry = Some(self.table.probe(slot.key)).filter(|entry| entry.depth > 0)?;
        let entry = entry.shifted(-(ply as i32));
        let deep_enough =
            entry.depth == depth || (self.options.deeper_entries && entry.depth > depth);
        // The entry may come from a position with a lower count: what it saw must happen before
        // this one's draw.
        let in_time = slot.unkeyed_plies.is_none_or(|plies| {
            let reached = |bound: i32| {
                !is_decisive(bound) || WIN - ply as i32 - bound.abs() <= plies.min(1000) as i32
            };
            (entry.depth as u32) < plies && reached(entry.lower) && reached(entry.upper)
        });
        let holds = deep_enough && in_time && self.trusts_table;
        Some(if holds {
            entry
        } else {
            Entry {
                move_id: entry.move_id,
                ..Entry::unknown(depth)
            }
        })
    }

    /// Stores what a search within `window` has added to what was `known`.
    #[inline(always)]
    pub(super) fn remember(
        &self,
        slot: Slot,
        ply: usize,
        mut known: Entry,
        window: Window,
        (value, best_move): (i32, u16),
    ) {
        // A selective search can contradict itself. Then the newer value wins.
        if value > window.alpha {
            (known.lower, known.move_id) = (value, best_move);
            known.upper = if known.upper < value {
                INFINITY
            } else {
                known.upper
            };
        }
        if value < window.beta {
            known.upper = value;
            known.lower = if known.lower > value {
                -INFINITY
            } else {
                known.lower
            };
        }
        if slot.unkeyed_plies.is_some() && slot.limit_sightings != self.limit_sightings {
            // The search ran into the move limit, so the value holds only for this count.
            (known.lower, known.upper) = (-INFINITY, INFINITY);
        }
        self.table.store(slot.key, known.shifted(ply as i32));
    }

    /// The move to try first: one whose position the table already shows to be worth `beta`, or
    /// else `fallback`. It is only a guess, so it may overlook what [`recall`](Self::recall) is
    /// careful about.
    #[inline(never)]
    pub(super) fn refutation(&self, game: &G, depth: i32, beta: i32, fallback: u16) -> u16 {
        let (game, mut id) = (game.clone(), fallback);
        let deepest = if self.options.deeper_entries {
            i32::MAX
        } else {
            depth - 1
        };
        game.moves(
            #[inline(always)]
            |mv| {
                let next = game.play(mv);
                let entry = self.table.probe(mix(self.evaluator.table_key(&next)));
                let value = if next.turn() == game.turn() {
                    entry.lower
                } else {
                    -entry.upper
                };
                let refutes =
                    (value >= beta) & (entry.depth >= depth - 1) & (entry.depth <= deepest);
                id = select_unpredictable(refutes, G::move_id(mv), id);
            },
        );
        id
    }
}
