//! A game of a match, as it went.

use crate::Chances;
use crate::dice::Lookahead;
use crate::kind::{Plain, Playable};
use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

/// All that the statistics of a match need to know of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GameResult {
    /// The first player's score, from 0 to 1.
    pub score: f64,
    /// What the dice added to that score, if that has been [measured](PlayedGame::measure_luck).
    /// The results of a match then leave it out.
    pub luck: Option<f64>,
    /// For each player, whether it ended the game by giving no move or an illegal one.
    pub forfeited: [bool; 2],
    /// For each player, the moves that it was asked for.
    pub moves: [u64; 2],
    /// For each player, the time spent choosing them.
    pub time: [Duration; 2],
    /// A hash of the seat, the positions and the moves, by which a repeated game is known.
    pub id: u64,
}

/// A game of a match, from [`Arena::record`](super::Arena::record).
#[non_exhaustive]
pub struct PlayedGame<G: Playable<K>, K = Plain> {
    /// The seed of its round.
    pub seed: u64,
    /// The side that the first player took. The second took all the others.
    pub seat: usize,
    /// The opening.
    pub start: G,
    /// Each roll and its answer.
    pub plies: Vec<(G::Roll, G::Move)>,
    /// How it ended.
    pub result: GameResult,
}

impl<G: Playable<K>, K> PlayedGame<G, K> {
    /// Sets the result's [`luck`](GameResult::luck): the sum, over everyone's rolls, of how far
    /// each moved the first player's chance.
    ///
    /// `evaluate` guesses the chances in an unfinished game. However poor it is, the luck is 0 on
    /// average, and so favours nobody. The better it is, the fewer games a match needs.
    pub fn measure_luck(&mut self, evaluate: impl Fn(&G) -> Chances) {
        let lookahead = Lookahead::new(evaluate);
        let mut game = self.start.clone();
        let mut luck = 0.0;
        for &(roll, mv) in &self.plies {
            luck += lookahead.luck(&game, roll, self.seat);
            game.advance(roll, mv);
        }
        self.result.luck = Some(luck);
    }
}

impl<G: Playable<K>, K> Clone for PlayedGame<G, K> {
    fn clone(&self) -> Self {
        Self {
            start: self.start.clone(),
            plies: self.plies.clone(),
            ..*self
        }
    }
}

impl<G: Playable<K>, K> fmt::Debug for PlayedGame<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PlayedGame")
            .field("seed", &self.seed)
            .field("seat", &self.seat)
            .field("plies", &self.plies.len())
            .field("result", &self.result)
            .finish_non_exhaustive()
    }
}
