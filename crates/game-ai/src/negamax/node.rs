//! The search of one position: alpha-beta with null windows after the first move.

use super::ordering::Picker;
use super::score::{INFINITY, WIN, is_decisive};
use super::table::{Entry, NO_MOVE};
use super::worker::{Window, Worker};
use super::{Evaluator, Game, Options, Score};

/// Futility and razoring apply this many plies from the horizon.
const MARGIN_DEPTH: i32 = 6;
/// One ply from the horizon, searching a position again costs less than a cache miss.
const TABLE_DEPTH: i32 = 2;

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

        // 2. An earlier visit may have settled the position. On the main line it is searched
        // anyway, for the line.
        let slot = (depth >= TABLE_DEPTH && !self.table.is_empty()).then(|| self.slot(game, depth));
        let mut known = Entry::unknown(depth);
        self.stats.table_probes += u64::from(slot.is_some());
        if let Some(entry) = slot.and_then(|slot| self.recall(slot, depth, ply)) {
            self.stats.table_hits += 1;
            if !PV || !self.options.alpha_beta {
                if entry.lower >= window.beta || entry.lower == entry.upper {
                    return entry.lower;
                }
                if entry.upper <= window.alpha {
                    return entry.upper;
                }
            }
            known = Entry { depth, ..entry };
        }

        // 3. The evaluator may know the answer.
        if let Some(value) = self.evaluator.known_value(game, depth as u32) {
            return Score::estimate(value).0;
        }

        // 4. Near the horizon, the search is unlikely to overturn an evaluation that is far from
        // the window.
        let mut ceiling = None;
        if !PV && self.options.has_margins() && self.may_cut_corners(game, depth, window) {
            let (
                Options {
                    futility, razoring, ..
                },
                value,
            ) = (self.options, self.evaluate(game));
            if futility > 0 && value - futility * depth >= window.beta {
                return value - futility * depth;
            }
            ceiling =
                Some(value + razoring * depth).filter(|&most| razoring > 0 && most <= window.alpha);
        }

        // 5. Another order of moves may already have reached a position that settles this one.
        let mut first_guess = known.move_id;
        if !PV && depth > TABLE_DEPTH && slot.is_some() && self.options.ordering {
            first_guess = self.refutation(game, depth, window.beta, first_guess);
        }

        // 6. Try the moves, and remember the outcome.
        if !self.options.alpha_beta {
            window = Window {
                alpha: -INFINITY,
                beta: INFINITY,
            };
        }
        let (value, best_move) =
            self.try_moves::<PV>(game, depth, ply, window, first_guess, ceiling);
        if let Some(slot) = slot.filter(|_| !self.budget.spent) {
            self.remember(slot, ply, known, window, (value, best_move));
        }
        value
    }

    /// Guesses are out of place under a threat, near the move limit, and where the length of a
    /// forced win is at stake.
    #[inline]
    fn may_cut_corners(&self, game: &G, depth: i32, window: Window) -> bool {
        depth <= MARGIN_DEPTH
            && !is_decisive(window.beta)
            && game
                .plies_until_draw()
                .is_none_or(|plies| plies > depth as u32)
            && !game.is_threatened()
    }

    /// Returns the best value and the id of its move. With a `ceiling`, quiet moves after the first
    /// move are taken to be worth that.
    #[inline(always)]
    fn try_moves<const PV: bool>(
        &mut self,
        game: &G,
        depth: i32,
        ply: usize,
        mut window: Window,
        first_guess: u16,
        ceiling: Option<i32>,
    ) -> (i32, u16) {
        let mut picker = match self.options.ordering {
            true => Picker::new(&self.ordering, first_guess, ply, depth),
            false => Picker::unordered(&mut self.ordering, game),
        };
        let (mut best, mut best_move, mut count) = (-INFINITY, NO_MOVE, 0u32);
        let (mut failed, mut failures) = ([NO_MOVE; 16], 0);
        while let Some(mv) = picker.next(&mut self.ordering, game) {
            count += 1;
            let (id, quiet) = (G::move_id(mv), !game.is_tactical(mv));
            if let Some(ceiling) = ceiling.filter(|_| quiet && count > 1) {
                best = best.max(ceiling);
                break;
            }
            let reducible = self.options.reductions
                && quiet
                && !is_decisive(window.alpha)
                && !is_decisive(best);
            let reduction = if reducible {
                reduction(depth, count, PV)
            } else {
                0
            };
            let glance = (reduction > 0)
                .then(|| self.glance(game, mv, depth - 1 - reduction, ply, window.alpha));
            let value = match glance {
                Some(value) if value <= window.alpha => value,
                _ => self.scout::<PV>(game, mv, depth - 1, ply, window, count == 1),
            };
            if self.budget.spent {
                break;
            }
            if value > best {
                (best, best_move) = (value, id);
            }
            if value >= window.beta {
                if quiet {
                    self.ordering
                        .reward(game.turn(), ply, depth, id, &failed[..failures]);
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

    /// Asks whether a move is worth more than `alpha`, at a reduced depth.
    #[inline(never)]
    fn glance(&mut self, game: &G, mv: G::Move, depth: i32, ply: usize, alpha: i32) -> i32 {
        self.try_move::<false>(game, mv, depth, ply, Window::above(alpha))
    }

    /// Searches a move as cheaply as will show it to be no better than `alpha`, and in full only if
    /// it is better.
    #[inline(always)]
    pub(super) fn scout<const PV: bool>(
        &mut self,
        game: &G,
        mv: G::Move,
        depth: i32,
        ply: usize,
        window: Window,
        first: bool,
    ) -> i32 {
        if !PV || (!first && depth > 0 && self.options.alpha_beta) {
            let value = self.try_move::<false>(game, mv, depth, ply, Window::above(window.alpha));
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
