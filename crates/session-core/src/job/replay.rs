//! The game of a job, played again from its question.

use crate::custom::{BoardGame, Computer};
use crate::game::{Entry, Log, State};
use alloc::string::String;
use alloc::vec::Vec;
use game_ai::kind::Kind;
use game_ai::{Limits, Turn};

/// A game that has been played again from a question, in the form that players take.
#[derive(Clone)]
pub(super) struct Replay<G: BoardGame<K>, K: Kind> {
    pub(super) log: Log<G, K>,
    /// The position before each move.
    history: Vec<G>,
    pub(super) played: Vec<G::Move>,
    seed: u32,
}

impl<G: BoardGame<K>, K: Kind> Replay<G, K> {
    pub(super) fn new(log: Log<G, K>, seed: u32) -> Self {
        let ply = |entry: Entry<'_, G, K>| Some((entry.before.position.clone(), entry.ply()?.1));
        let (history, played) = log.entries(log.now()).filter_map(ply).unzip();
        Self {
            log,
            history,
            played,
            seed,
        }
    }

    /// The turn in a state that so many moves have led to.
    pub(super) fn turn<'a>(
        &'a self,
        state: &'a State<G, K>,
        plies: usize,
        moves: &'a [G::Move],
    ) -> Option<Turn<'a, G, K>> {
        let mut turn = Turn::new(&state.position, state.roll?, moves);
        turn.history = &self.history[..plies];
        turn.played = &self.played[..plies];
        turn.seed = u64::from(self.seed) + plies as u64;
        Some(turn)
    }

    /// The chances after the last move, by the comparison that a review makes.
    pub(super) fn judge_last(
        &self,
        computer: &mut impl Computer<G, K>,
        limits: &Limits,
    ) -> Option<Vec<f32>> {
        let last = self.log.last()?;
        let (_, played) = last.ply()?;
        let moves = last.before.legal_moves();
        let turn = self.turn(last.before, self.played.len() - 1, &moves)?;
        Some(computer.compare(turn, played, limits)?.after_played)
    }

    /// The chances in such a state.
    pub(super) fn chances(
        &self,
        computer: &mut impl Computer<G, K>,
        state: &State<G, K>,
        plies: usize,
        limits: &Limits,
    ) -> Vec<f32> {
        let look = || computer.chances(&state.position, &self.history[..plies], limits);
        state.result().unwrap_or_else(look)
    }
}

/// The moves that a computer expects after one that is written so.
pub(super) fn sequel_of<G: BoardGame<K>, K: Kind>(
    computer: &mut impl Computer<G, K>,
    before: &State<G, K>,
    mv: &str,
    limits: &Limits,
) -> Vec<String> {
    match before.after_move(mv) {
        Some(after) if !G::HAS_DICE && after.ending.is_none() => {
            after.write_line(&computer.expected_line(&after.position, limits))
        }
        _ => Vec::new(),
    }
}
