//! Adds up the rounds of a match.

use super::{GameResult, Results};
use alloc::vec::Vec;
use std::collections::HashSet;

/// Adds up the rounds of a match, wherever they were played, and knows a game that it has seen
/// before.
///
/// ```
/// use game_ai::arena::{GameResult, Tally};
///
/// let mut win = GameResult::default();
/// win.score = 1.0;
///
/// let mut tally = Tally::default();
/// tally.add_round(&[win, win]);
/// assert_eq!(tally.results().wins, 2);
/// assert_eq!(tally.results().distinct_games, 1);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tally {
    results: Results,
    seen: HashSet<u64>,
}

impl Tally {
    /// Adds the games of one round.
    pub fn add_round(&mut self, games: &[GameResult]) {
        let mut new_games = 0;
        for game in games {
            if self.seen.insert(game.id) {
                new_games += 1;
            }

            self.results.add_effort(game);
        }

        let scores: Vec<f64> = games.iter().map(|game| game.score).collect();
        let measured = games.iter().filter_map(|game| game.luck);
        let luck = measured
            .filter(|luck| luck.is_finite())
            .reduce(|a, b| a + b);
        self.results.add_round_less_luck(&scores, new_games, luck);
    }

    /// The rounds so far.
    pub fn results(&self) -> &Results {
        &self.results
    }
}
