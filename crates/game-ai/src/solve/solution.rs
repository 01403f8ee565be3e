//! What a solved game can be asked.

use super::graph::full_key;
use super::values::Value;
use crate::kind::{Plain, Playable};
use crate::rng::roll;
use crate::sync::Arc;
use crate::{Chances, Rng};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

/// In the games that positions are drawn from, one choice in so many is made at random.
const RANDOM_ONE_IN: usize = 4;
/// Such a game is cut short here, as a draw need never end.
const MAX_PLIES: usize = 1000;

/// The true value of every position that can be reached from a start. Clones share it.
///
/// | As | Use |
/// |---|---|
/// | A perfect player | Itself: it is an [`Agent`](crate::Agent) |
/// | The exact part of an evaluation | [`or`](Self::or) |
/// | A source of true error rates | `test_positions`, with the feature `arena` |
/// | A file | [`to_bytes`](Self::to_bytes) and [`from_bytes`](Self::from_bytes) |
///
/// It takes 12 bytes a position, or 16 in a game without chance. It knows nothing of a game's
/// past, so a position that has come before is worth to it what it was the first time.
pub struct Solution<G, K = Plain> {
    pub(super) start: G,
    pub(super) table: Arc<Table>,
    kind: PhantomData<fn() -> K>,
}

/// The unfinished positions, in the order of their keys.
pub(super) struct Table {
    pub(super) keys: Vec<u64>,
    /// Side 0's.
    pub(super) chances: Vec<f32>,
    /// Empty in a game with chance.
    pub(super) plies: Vec<u32>,
    /// `None` in a game without.
    pub(super) tolerance: Option<f32>,
}

impl Table {
    pub(super) fn new(
        mut nodes: Vec<(u64, u32)>,
        values: &[Value],
        tolerance: Option<f32>,
    ) -> Self {
        nodes.sort_unstable_by_key(|&(key, _)| key);
        let values = || nodes.iter().map(|&(_, node)| values[node as usize]);
        Self {
            keys: nodes.iter().map(|&(key, _)| key).collect(),
            chances: values().map(|value| value.chance as f32).collect(),
            plies: match tolerance {
                Some(_) => Vec::new(),
                None => values().map(|value| value.plies).collect(),
            },
            tolerance,
        }
    }
}

impl<G: Playable<K>, K> Solution<G, K> {
    pub(super) fn new(start: G, table: Table) -> Self {
        Self {
            start,
            table: Arc::new(table),
            kind: PhantomData,
        }
    }

    /// How many unfinished positions it has.
    pub fn positions(&self) -> usize {
        self.table.keys.len()
    }

    /// How far a chance may be from the true one. It is 0 in a game without chance.
    pub fn tolerance(&self) -> f32 {
        self.table.tolerance.unwrap_or(0.0)
    }

    /// Each side's chance under best play, before any roll. A draw is a half for each. It is `None`
    /// if the position cannot be reached from the start.
    pub fn chances(&self, game: &G) -> Option<Chances> {
        Some(Chances::bound(self.value(game)?.chance as f32))
    }

    /// In a game without chance, how long a won position lasts if the winner hurries and the loser
    /// holds out. It is `None` for a draw.
    #[doc(alias("distance", "dtm"))]
    pub fn plies_to_end(&self, game: &G) -> Option<u32> {
        let value = self
            .value(game)
            .filter(|_| self.table.tolerance.is_none())?;
        (value.lead_of(0) != 0.0).then_some(value.plies)
    }

    /// The best answers to a roll: the quickest wins, or the slowest losses, or all that the
    /// tolerance cannot tell apart. There are none if the position is over, or is not known. The
    /// roll of a [`Game`](crate::Game) is `()`, and that of a [`GeneralGame`](crate::GeneralGame)
    /// is `None`.
    pub fn best_moves(&self, game: &G, roll: G::Roll) -> Vec<G::Move> {
        best_of(&self.answers(game, roll).unwrap_or_default())
    }

    pub(super) fn value(&self, game: &G) -> Option<Value> {
        if let Some(result) = game.outcome().map(|it| it.of(0)) {
            return Some(Value::new(result.into()));
        }
        let table = &*self.table;
        let index = table.keys.binary_search(&full_key(game)).ok()?;
        Some(Value {
            chance: table.chances[index].into(),
            plies: table.plies.get(index).copied().unwrap_or(0),
        })
    }

    /// Each answer to a roll and the value after it, best first, if all are known. Those within
    /// the tolerance of the best count as its equals.
    pub(super) fn answers(&self, game: &G, roll: G::Roll) -> Option<Vec<(G::Move, Value)>> {
        let mut moves = Vec::new();
        if game.outcome().is_none() {
            game.moves(roll, |mv| moves.push(mv));
        }
        self.rank(game, roll, &moves)
    }

    /// Likewise some of the answers.
    pub(super) fn rank(
        &self,
        game: &G,
        roll: G::Roll,
        moves: &[G::Move],
    ) -> Option<Vec<(G::Move, Value)>> {
        let valued = |&mv: &G::Move| {
            let mut next = game.clone();
            next.advance(roll, mv);
            Some((mv, self.value(&next)?))
        };
        let mut answers: Vec<_> = moves.iter().map(valued).collect::<Option<_>>()?;
        answers.sort_by(|(_, a), (_, b)| b.compare(*a, game.turn()));

        if let (Some(&(_, best)), Some(tolerance)) = (answers.first(), self.table.tolerance) {
            for (_, value) in &mut answers {
                if (best.chance - value.chance).abs() <= 2.0 * f64::from(tolerance) {
                    *value = best;
                }
            }
        }
        Some(answers)
    }

    /// The positions and rolls of one game from the start, between players who are mostly right.
    pub(super) fn sample_game(&self, rng: &mut Rng) -> Vec<(G, G::Roll)> {
        let mut plies = Vec::new();
        let mut game = self.start.clone();
        while plies.len() < MAX_PLIES && game.outcome().is_none() {
            let Some(roll) = roll(&game, |total| rng.next_u64() % total) else {
                break;
            };
            plies.push((game.clone(), roll));

            let answers = self.answers(&game, roll).unwrap_or_default();
            let choice = match rng.below(RANDOM_ONE_IN) {
                0 => rng.choose(&answers).map(|(mv, _)| mv),
                _ => rng.choose(&best_of(&answers)),
            };
            let Some(mv) = choice else {
                break;
            };
            game.advance(roll, mv);
        }
        plies
    }
}

/// The first of some ranked answers, and its equals.
pub(super) fn best_of<M: Copy>(answers: &[(M, Value)]) -> Vec<M> {
    let equals = answers.iter().take_while(|it| it.1 == answers[0].1);
    equals.map(|&(mv, _)| mv).collect()
}

#[cfg(feature = "arena")]
impl<G: Playable<K>, K> Solution<G, K> {
    /// A position with the true value of each answer to a roll, if it is known.
    pub fn solved(&self, game: &G, roll: G::Roll) -> Option<crate::suite::Solved<G, K>> {
        let answers = self.answers(game, roll)?.into_iter();
        let values = answers.map(|(mv, value)| (mv, (0.5 + value.lead_of(game.turn())) as f32));
        Some(crate::suite::Solved::rolled(game.clone(), roll, values))
    }

    /// Positions in which a player can go wrong, for `game_lab::ErrorTest`. Each is drawn from a
    /// game of its own, in which three choices in four are the best and the others are random.
    ///
    /// There are fewer than `count` only if under one such game in twenty has a choice that matters.
    pub fn test_positions(&self, count: usize, seed: u64) -> Vec<crate::suite::Solved<G, K>> {
        let mut rng = Rng::new(seed);
        let draw_one = |_| {
            let plies = self.sample_game(&mut rng);
            let solved = plies
                .iter()
                .filter_map(|(game, roll)| self.solved(game, *roll));
            let mut choices: Vec<_> = solved.collect();
            choices.retain(|it| it.values.iter().any(|answer| answer.1 < it.values[0].1));
            rng.choose(&choices)
        };
        let games = 0..count.saturating_mul(20);
        games.filter_map(draw_one).take(count).collect()
    }
}

impl<G: Clone, K> Clone for Solution<G, K> {
    fn clone(&self) -> Self {
        Self {
            start: self.start.clone(),
            table: Arc::clone(&self.table),
            kind: PhantomData,
        }
    }
}

/// The number of positions, and on a second line such as `first player wins 0.530593`. A draw
/// counts as half a win.
impl<G: Playable<K>, K> fmt::Display for Solution<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_over = self.start.outcome().is_some();
        let first = if is_over { 0 } else { self.start.turn() };
        let lead = self.value(&self.start).map_or(0.0, |it| it.lead_of(first));
        writeln!(f, "{} positions", self.positions())?;
        write!(f, "first player wins {:.6}", 0.5 + lead)
    }
}

impl<G, K> fmt::Debug for Solution<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("positions", &self.table.keys.len())
            .field("tolerance", &self.table.tolerance)
            .finish_non_exhaustive()
    }
}
