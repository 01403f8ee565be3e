//! The search of one position: alpha-beta with null windows after the first move.

use super::ordering::Picker;
use super::score::{INFINITY, WIN, is_decisive};
use super::table::{Entry, LOWER, NO_MOVE, UPPER};
use super::worker::{Window, Worker};
use super::{Evaluator, Game, Score};
use crate::memory::mix;

/// Futility applies this many plies from the horizon.
const FUTILITY_DEPTH: i32 = 6;
/// One ply from the horizon, searching a position again costs less than a cache miss.
const TABLE_DEPTH: i32 = 2;

/// A position's place in the table.
#[derive(Clone, Copy)]
struct Slot {
    key: u64,
    /// The plies until the move-limit draw, unless they are part of the key.
    unkeyed_plies: Option<u32>,
    /// The worker's count of the same name on arrival.
    limit_sightings: u64,
}

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// The value of an unfinished position, or a bound on it if it lies outside the window.
    pub(super) fn node<const PV: bool>(
        &mut self,
        game: &G,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> i32 {
        // 1. Nothing here can beat a win on the next ply, or be worse than such a loss.
        let quickest = WIN - ply as i32 - 1;
        if window.alpha >= quickest {
            return quickest;
        }
        if window.beta <= -quickest {
            return -quickest;
        }

        // 2. An earlier visit may have settled the position. On the main line it is searched anyway, for the line.
        let slot = (depth >= TABLE_DEPTH && !self.table.is_empty()).then(|| self.slot(game, depth));
        let mut table_move = NO_MOVE;
        if let Some(slot) = slot {
            self.stats.table_probes += 1;
            if let Some(entry) = self.table.probe(slot.key, ply) {
                self.stats.table_hits += 1;
                if (!PV || !self.options.alpha_beta)
                    && self.settles(entry, slot, depth, ply, window)
                {
                    return entry.value;
                }
                table_move = entry.move_id;
            }
        }

        // 3. The evaluator may know the answer.
        if let Some(value) = self.evaluator.known_value(game, depth as u32) {
            return Score::estimate(value).0;
        }

        // 4. Far enough ahead, near the horizon, the rest of the search is unlikely to change the verdict.
        if !PV
            && self.options.futility > 0
            && depth <= FUTILITY_DEPTH
            && self.may_cut_corners(game, depth, window)
        {
            let value = self.evaluate(game) - self.options.futility * depth;
            if value >= window.beta {
                return value;
            }
        }

        // 5. Try the moves, and remember the outcome.
        if !self.options.alpha_beta {
            window = Window { alpha: -INFINITY, beta: INFINITY };
        }
        let (value, best_move) = self.try_moves::<PV>(game, depth, ply, window, table_move);
        if let Some(slot) = slot.filter(|_| !self.budget.spent) {
            let mut bounds = if value > window.alpha { LOWER } else { 0 }
                | if value < window.beta { UPPER } else { 0 };
            if slot.unkeyed_plies.is_some() && slot.limit_sightings != self.limit_sightings {
                // An extension ran into the move limit, so the value holds only for this count.
                bounds = 0;
            }
            let move_id = if value > window.alpha { best_move } else { table_move };
            self.table.store(slot.key, ply, Entry { move_id, value, depth, bounds });
        }
        value
    }

    /// Once the move-limit draw is within reach, the same position with another count is another entry.
    #[inline]
    fn slot(&mut self, game: &G, depth: i32) -> Slot {
        let (key, plies) = (mix(self.evaluator.table_key(game)), game.plies_until_draw());
        match plies.filter(|&plies| plies <= depth as u32) {
            Some(plies) => {
                self.limit_sightings += 1;
                Slot {
                    key: mix(key.wrapping_add(u64::from(plies) + 1)),
                    unkeyed_plies: None,
                    limit_sightings: 0,
                }
            }
            None => Slot { key, unkeyed_plies: plies, limit_sightings: self.limit_sightings },
        }
    }

    #[inline]
    fn settles(&self, entry: Entry, slot: Slot, depth: i32, ply: usize, window: Window) -> bool {
        let deep_enough =
            entry.depth == depth || (self.options.deeper_entries && entry.depth > depth);
        let decides = entry.bounds == LOWER | UPPER
            || (entry.bounds == LOWER && entry.value >= window.beta)
            || (entry.bounds == UPPER && entry.value <= window.alpha);
        // The entry may come from a position with a lower count: what it saw must happen before this one's draw.
        let in_time = slot.unkeyed_plies.is_none_or(|plies| {
            (entry.depth as u32) < plies
                && (!is_decisive(entry.value)
                    || entry.value.abs().abs_diff(WIN - ply as i32) <= plies)
        });
        // With repetition a value depends on the path, which no key covers.
        deep_enough
            && decides
            && in_time
            && (self.repetitions_to_draw.is_none() || !self.options.is_exact())
    }

    /// Guesses are out of place under a threat, near the move limit, and where the length of a forced win is at stake.
    #[inline]
    fn may_cut_corners(&self, game: &G, depth: i32, window: Window) -> bool {
        !is_decisive(window.beta)
            && game.plies_until_draw().is_none_or(|plies| plies > depth as u32)
            && !game.is_threatened()
    }

    /// Returns the best value and the id of its move.
    #[inline(always)]
    fn try_moves<const PV: bool>(
        &mut self,
        game: &G,
        depth: i32,
        ply: usize,
        mut window: Window,
        table_move: u16,
    ) -> (i32, u16) {
        let mut picker = match self.options.ordering {
            true => Picker::new(&self.ordering, table_move, ply, depth),
            false => Picker::unordered(&mut self.ordering, game),
        };
        let (mut best, mut best_move, mut count) = (-INFINITY, NO_MOVE, 0u32);
        let (mut failed, mut failures) = ([NO_MOVE; 16], 0);
        while let Some(mv) = picker.next(&mut self.ordering, game) {
            count += 1;
            if depth > TABLE_DEPTH && !self.table.is_empty() {
                self.warm_table(game, picker.just_listed(&self.ordering));
            }
            let (id, quiet) = (G::move_id(mv), !game.is_tactical(mv));
            let reducible = self.options.reductions
                && quiet
                && !is_decisive(window.alpha)
                && !is_decisive(best);
            let reduction = if reducible { reduction(depth, count, PV) } else { 0 };
            let value = self.scout::<PV>(game, mv, depth - 1, ply, window, (count == 1, reduction));
            if self.budget.spent {
                break;
            }
            if value > best {
                (best, best_move) = (value, id);
            }
            if value >= window.beta {
                if quiet {
                    self.ordering.reward(game.turn(), ply, depth, id, &failed[..failures]);
                }
                break;
            }
            if PV && value > window.alpha {
                window.alpha = value;
                self.extend_line(ply, mv);
            }
            if quiet && failures < failed.len() {
                failed[failures] = id;
                failures += 1;
            }
        }
        picker.finish(&mut self.ordering);
        (if count == 0 { 0 } else { best }, best_move)
    }

    /// Once the quiet moves are listed, the best guesses have failed: all other moves will probably be tried, and each will look in the table.
    #[inline]
    fn warm_table(&self, game: &G, moves: &[(i32, G::Move)]) {
        // A few misses cost less than making the moves twice.
        for moves in moves.chunks(16).filter(|moves| moves.len() > 6) {
            let mut keys = [0; 16];
            keys.iter_mut()
                .zip(moves)
                .for_each(|(key, &(_, mv))| *key = mix(self.evaluator.table_key(&game.play(mv))));
            self.table.warm(&keys[..moves.len()]);
        }
    }

    /// Searches a move as cheaply as will show it to be no better than `alpha`, and in full only if it is better.
    #[inline(always)]
    pub(super) fn scout<const PV: bool>(
        &mut self,
        game: &G,
        mv: G::Move,
        depth: i32,
        ply: usize,
        window: Window,
        (first, mut reduction): (bool, i32),
    ) -> i32 {
        if !PV || (!first && depth > 0 && self.options.alpha_beta) {
            let value = loop {
                let value = self.try_move::<false>(
                    game,
                    mv,
                    depth - reduction,
                    ply,
                    Window::above(window.alpha),
                );
                if value <= window.alpha || core::mem::take(&mut reduction) == 0 {
                    break value;
                }
            };
            if !PV || value <= window.alpha || value >= window.beta {
                return value;
            }
        }
        self.try_move::<true>(game, mv, depth, ply, window)
    }

    /// Makes the line at `ply` the move and then the line that follows it.
    pub(super) fn extend_line(&mut self, ply: usize, mv: G::Move) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(mv);
    }
}

/// The plies saved on the `count`th move of a position. It grows with the logarithms of both.
#[inline]
fn reduction(depth: i32, count: u32, main_line: bool) -> i32 {
    if depth < 3 || count < 3 {
        return 0;
    }
    let half_steps = |n: u32| (n * n).ilog2() as i32;
    ((half_steps(depth as u32) * half_steps(count.min(255)) + 8) / 16 - i32::from(main_line))
        .clamp(0, depth - 2)
}
