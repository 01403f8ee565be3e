//! Self-play: quick games between two searches, which supply positions like those of real play.

use game_ai::{Limits, Rng, Searcher};
use morris_ai::{Heuristic, SearchPosition};
use morris_rules::Position;
use std::ops::RangeInclusive;

/// A game opens with so many random plies.
const RANDOM_OPENING_PLIES: RangeInclusive<usize> = 2..=6;
/// A game that has gone this many plies without a capture has little more to show.
const MAX_QUIET_PLIES: u16 = 30;

/// A search may make this many nodes, times [`NODE_GROWTH`] for each ply of the greatest depth.
const BASE_NODES: u64 = 40;
const NODE_GROWTH: u64 = 4;

/// The players of a series of games.
pub(super) struct SelfPlay {
    /// It serves both sides, and keeps its transposition table from game to game.
    pub(super) searcher: Searcher<Heuristic>,
    /// For each game, each side draws one of these depths.
    pub(super) depths: RangeInclusive<u32>,
    /// After the opening, one move in so many is random.
    pub(super) random_move_one_in: usize,
}

impl SelfPlay {
    /// The unfinished positions of a new game.
    pub(super) fn play(&mut self, rng: &mut Rng) -> Vec<Position> {
        let white_limits = self.random_limits(rng);
        let black_limits = self.random_limits(rng);
        let limits = [white_limits, black_limits];
        let opening_plies = RANDOM_OPENING_PLIES.start() + rng.below(RANDOM_OPENING_PLIES.count());

        let mut game = Vec::new();
        let mut position = Position::default();
        while position.outcome().is_none() && position.quiet() < MAX_QUIET_PLIES {
            game.push(position);

            let in_opening = game.len() <= opening_plies;
            let choice = if in_opening || rng.below(self.random_move_one_in) == 0 {
                rng.choose(&position.legal_moves())
            } else {
                let root = SearchPosition::from(position);
                let limits = &limits[position.turn().index()];
                self.searcher.search(&root, limits).best_move()
            };
            position = position.play_unchecked(choice.expect("an unfinished game has a move"));
        }
        game
    }

    fn random_limits(&self, rng: &mut Rng) -> Limits {
        let deepest = *self.depths.end();
        let depth = deepest - rng.below(self.depths.clone().count()) as u32;
        Limits::depth(depth).with_nodes(BASE_NODES * NODE_GROWTH.pow(deepest))
    }
}
