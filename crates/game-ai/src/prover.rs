//! The search to the end of the game.
//!
//! It needs no evaluation, no deepening and no depth in its table. It only ever asks whether a
//! position is worth at least some value, which is the question that alpha-beta answers soonest,
//! and closes in on the score with such questions.

mod table;
mod value;

use crate::budget::Budget;
use crate::memory::mix;
use crate::negamax::{outcome_of, side_to_move};
use crate::{Game, Limits, Outcome, Score, Stats, TableSizeError, cpu};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use table::Table;
use value::{Bounds, DRAW, FAR_WIN, WON, one_ply_later};

/// Each question looks for results that are so many plies longer than those already ruled out.
const HORIZON_STEP: i32 = 4;

// The longest result that is looked for can be told from longer ones.
const _: () = assert!(WON - Limits::MAX_DEPTH as i32 > FAR_WIN);

/// Finds the exact score of one position of a [`Game`], by a search to the end. Keep one between
/// positions: its table makes the next search quicker. Call [`clear`](Self::clear) when the game or
/// its rules change.
///
/// ```
#[doc = include_str!("doctests/nim.txt")]
/// use game_ai::{Limits, Prover, Score};
///
/// let game = Nim { sticks: 10, turn: 0 }; // the game on the crate's front page
/// let proof = Prover::new().prove(&game, &Limits::nodes(100_000));
/// assert_eq!(proof.score(), Some(Score::win_in(5)));
/// assert_eq!(proof.best_move, Some(2));
/// assert_eq!(proof.to_string(), "win in 5");
/// ```
///
/// [`Game::priority`] and [`Game::possible_scores`] make it far quicker. It sees 120 plies ahead,
/// and takes no account of draws by repetition, so it cannot prove a draw in a game that may go on
/// for ever.
#[doc(alias("solver", "endgame", "mate", "null window"))]
#[derive(Clone)]
pub struct Prover {
    table: Table,
}

/// What a [`Prover`] has shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof<M> {
    /// The scores that are still possible for the side to move. Unless a limit has ended the search,
    /// or the game is too long for it, there is only one.
    pub scores: RangeInclusive<Score>,
    /// A move that gets at least the lowest of those. It is `None` only if no move is legal.
    pub best_move: Option<M>,
    /// The work that it took.
    pub stats: Stats,
}

impl<M> Proof<M> {
    /// The exact score, if it has been found.
    pub fn score(&self) -> Option<Score> {
        let lowest = *self.scores.start();
        (lowest == *self.scores.end()).then_some(lowest)
    }
}

/// Shows as `win in 5`, or while the score is not known as `draw to win in 9`.
impl<M> fmt::Display for Proof<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score() {
            Some(score) => f.write_str(&name_of(score)),
            None => f.write_str(&name_of_range(&self.scores)),
        }
    }
}

fn name_of(score: Score) -> String {
    if score == Score::default() {
        "draw".into()
    } else {
        format!("{score}")
    }
}

fn name_of_range(scores: &RangeInclusive<Score>) -> String {
    format!("{} to {}", name_of(*scores.start()), name_of(*scores.end()))
}

impl Prover {
    /// A prover with a table of 16 MiB.
    pub fn new() -> Self {
        Self {
            table: Table::new(16 << 20).unwrap_or_default(),
        }
    }

    /// A prover with a table of up to this size, at 8 bytes for each position. One of under
    /// 512 KiB is not used.
    ///
    /// # Errors
    /// If the table is too large.
    pub fn with_table_bytes(bytes: usize) -> Result<Self, TableSizeError> {
        Table::new(bytes).map(|table| Self { table })
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Searches until the score is known or a limit is met. A limit on depth is one on the length
    /// of the wins and losses that it looks for.
    pub fn prove<G: Game>(&mut self, game: &G, limits: &Limits) -> Proof<G::Move> {
        self.table.next_search();
        let mut search = Search {
            table: &mut self.table,
            budget: Budget::new(limits),
            stats: Stats::default(),
            stack: Vec::new(),
        };
        let mut bounds = own_bounds(game);
        let mut best_move = None;
        if outcome_of(game).is_none() {
            // The score may be known already, but only a search finds its move. Any move
            // gets a loss in one.
            bounds.lower = 1 - WON;
            game.moves(|mv| best_move = best_move.or(Some(mv)));
        }

        let furthest = WON - limits.max_depth() as i32;
        while let Some(beta) = next_question(bounds, furthest) {
            let (value, mv) = search.is_at_least(game, beta);
            if search.budget.is_spent() {
                break;
            }
            if value >= beta {
                bounds.lower = value;
                best_move = mv;
            } else {
                bounds.upper = value;
            }
        }

        Proof {
            scores: bounds.to_scores(),
            best_move,
            stats: Stats {
                nodes: search.budget.nodes(),
                time: search.budget.time(),
                ..search.stats
            },
        }
    }
}

/// The value to ask about next, unless nothing is left to ask short of wins worth `furthest`.
fn next_question(Bounds { lower, upper }: Bounds, furthest: i32) -> Option<i32> {
    let middle = (lower + upper + 1).div_euclid(2);
    let beta = if lower > DRAW {
        middle.max(furthest)
    } else if upper < DRAW {
        middle.min(1 - furthest)
    } else {
        // The winner is not known. A short result is far cheaper to rule out than a long one, so the
        // horizon moves out in steps, for each side in turn.
        let horizon = (upper.max(-lower) + 1 - HORIZON_STEP).max(furthest);
        if upper >= -lower {
            horizon
        } else {
            1 - horizon
        }
    };
    (lower < beta && beta <= upper).then_some(beta)
}

/// Holds the possible scores of an unfinished game to a short search.
pub(crate) fn check_possible_scores(game: &impl Game) -> Result<(), String> {
    const NODES: usize = 500;

    let claimed = game.possible_scores();
    if claimed == (-Score::win_in(1)..=Score::win_in(1)) {
        return Ok(());
    }
    if !is_valid(&claimed) {
        let claim = name_of_range(&claimed);
        return Err(format!(
            "`possible_scores` gave {claim}: it must be the worst and then the best, each a win, \
             a draw or a loss"
        ));
    }

    let found = bounds_by_moves(game, NODES);
    let both = own_bounds(game).and(found);
    if both.lower > both.upper {
        let claim = name_of_range(&claimed);
        let found = name_of_range(&found.to_scores());
        return Err(format!(
            "`possible_scores` gave {claim}, but the moves give {found}"
        ));
    }
    Ok(())
}

/// Plain minimax on the game's own bounds, which shares so many nodes among the moves.
fn bounds_by_moves(game: &impl Game, nodes: usize) -> Bounds {
    let mut following = Vec::new();
    game.moves(|mv| following.push(game.play(mv)));

    let mut best = Bounds::exactly(if following.is_empty() { DRAW } else { -WON });
    for next in &following {
        let share = nodes / following.len().max(2);
        let bounds = if share > 1 && outcome_of(next).is_none() {
            bounds_by_moves(next, share)
        } else if outcome_of(next).is_some() || is_valid(&next.possible_scores()) {
            own_bounds(next)
        } else {
            Bounds::OPEN
        };
        let bounds = bounds.one_ply_earlier(next.turn() != game.turn());
        best.lower = best.lower.max(bounds.lower);
        best.upper = best.upper.max(bounds.upper);
    }
    best
}

/// Whether [`Game::possible_scores`] may give this.
fn is_valid(scores: &RangeInclusive<Score>) -> bool {
    let is_result = |score: &Score| score.value() == 0 || score.value().abs() > Score::MAX_ESTIMATE;
    !scores.is_empty() && is_result(scores.start()) && is_result(scores.end())
}

/// What a game's own methods say of its value.
#[inline(always)]
fn own_bounds(game: &impl Game) -> Bounds {
    match outcome_of(game) {
        None => {
            let scores = game.possible_scores();
            debug_assert!(is_valid(&scores), "Game::possible_scores gave {scores:?}");
            Bounds::from_scores(scores)
        }
        Some(Outcome::Winner(side)) if side == game.turn() => Bounds::exactly(WON),
        Some(Outcome::Winner(_)) => Bounds::exactly(-WON),
        Some(Outcome::Draw) => Bounds::exactly(DRAW),
    }
}

/// The same position with another count towards a move limit is another entry.
#[inline(always)]
fn key_of(game: &impl Game) -> u64 {
    let key = mix(game.key());
    match game.plies_until_draw() {
        Some(plies) => mix(key.wrapping_add(u64::from(plies) + 1)),
        None => key,
    }
}

/// A move that waits to be searched.
struct Child<G: Game> {
    mv: G::Move,
    game: G,
    priority: i16,
    /// What is known of the move's value for the side that makes it.
    bounds: Bounds,
}

/// One step of a selection sort, so that a node pays only for the moves that it gets to.
#[inline(always)]
fn bring_likeliest_to_front<G: Game>(children: &mut [Child<G>]) {
    let mut likeliest = 0;
    for (index, child) in children.iter().enumerate() {
        if child.priority > children[likeliest].priority {
            likeliest = index;
        }
    }
    children.swap(0, likeliest);
}

struct Search<'a, G: Game> {
    table: &'a mut Table,
    budget: Budget<'a>,
    stats: Stats,
    /// The moves of the positions on the current line, end to end, so that no node allocates.
    stack: Vec<Child<G>>,
}

impl<G: Game> Search<'_, G> {
    /// Asks whether an unfinished position is worth at least `beta`. Returns a lower bound from
    /// `beta` up with the move that gets it, or else an upper bound below `beta`.
    #[inline(always)]
    fn is_at_least(&mut self, game: &G, beta: i32) -> (i32, Option<G::Move>) {
        if !self.budget.take_node() {
            return (DRAW, None);
        }
        cpu::dispatch(
            #[inline(always)]
            move || {
                let first = self.stack.len();
                self.list_moves(game);
                let answer = self.try_moves(game, first, beta);
                self.stack.truncate(first);
                answer
            },
        )
    }

    /// Nothing here branches on the table's entries, so that the look-ups wait for memory together.
    #[inline(always)]
    fn list_moves(&mut self, game: &G) {
        let side = side_to_move(game);
        game.moves(
            #[inline(always)]
            |mv| {
                let next = game.play(mv);
                let mut bounds = own_bounds(&next);
                if outcome_of(&next).is_none() {
                    let known = self.table.probe(key_of(&next));
                    self.stats.table_probes += 1;
                    self.stats.table_hits += u64::from(known != Bounds::OPEN);
                    bounds = bounds.and(known);
                }
                self.stack.push(Child {
                    mv,
                    priority: game.priority(mv),
                    bounds: bounds.one_ply_earlier(side_to_move(&next) != side),
                    game: next,
                });
            },
        );
    }

    #[inline(always)]
    fn try_moves(&mut self, game: &G, first: usize, beta: i32) -> (i32, Option<G::Move>) {
        if self.stack.len() == first {
            return (DRAW, None);
        }

        // The enhanced transposition cut-off: what is known may settle the question, and otherwise
        // it rules some moves out.
        let mut best = -WON;
        let mut end = first;
        for index in first..self.stack.len() {
            let child = &self.stack[index];
            if child.bounds.lower >= beta {
                return (child.bounds.lower, Some(child.mv));
            }
            if child.bounds.upper < beta {
                best = best.max(child.bounds.upper);
            } else {
                self.stack.swap(end, index);
                end += 1;
            }
        }
        self.stack.truncate(end);

        for index in first..end {
            bring_likeliest_to_front(&mut self.stack[index..]);
            let next = self.stack[index].game.clone();
            let value = self.search_move(game, &next, beta);
            if value >= beta {
                return (value, Some(self.stack[index].mv));
            }
            best = best.max(value);
        }
        (best, None)
    }

    /// Asks whether the move to `next` is worth at least `beta`, and stores the answer.
    #[inline(always)]
    fn search_move(&mut self, game: &G, next: &G, beta: i32) -> i32 {
        let turn_passes = side_to_move(next) != side_to_move(game);
        let later = one_ply_later(beta);
        let question = if turn_passes { 1 - later } else { later };

        let (value, _) = self.is_at_least(next, question);
        if self.budget.is_spent() {
            // This ends the loop over the moves, and the root discards it.
            return beta;
        }
        let mut bounds = Bounds::OPEN;
        if value >= question {
            bounds.lower = value;
        } else {
            bounds.upper = value;
        }
        self.table.store(key_of(next), bounds);
        Bounds::exactly(value).one_ply_earlier(turn_passes).lower
    }
}

impl Default for Prover {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Prover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prover")
            .field("table_bytes", &self.table.bytes())
            .finish_non_exhaustive()
    }
}
