//! Quick games, which supply positions like those of real play.

use crate::morris::Error;
use crate::morris::solved_game::SolvedGame;
use game_ai::{Limits, Query, Rng, Searcher};
use morris_ai::{Heuristic, SearchPosition, suite};
use morris_rules::{Move, Player, Position};
use std::ops::RangeInclusive;

/// A game opens with so many random plies.
const RANDOM_OPENING_PLIES: RangeInclusive<usize> = 2..=6;
/// A game that has gone this many plies without a capture has little more to show.
const MAX_QUIET_PLIES: u16 = 30;

/// A search may make this many nodes, times [`NODE_GROWTH`] for each ply of the greatest depth.
const BASE_NODES: u64 = 40;
const NODE_GROWTH: u64 = 4;

/// How deep the challenger of perfect play searches.
const CHALLENGER_DEPTH: u32 = 5;
/// At one move in so many, the tables do not keep the challenger from erring.
const UNGUARDED_ONE_IN: usize = 20;

/// Games between two searches.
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

/// Games from the drawn openings, between perfect play that sets traps and a challenger. The
/// challenger is a search that mostly chooses among the sound moves, and so seldom errs.
pub(super) struct StrongPlay<'a> {
    solved: &'a SolvedGame,
    challenger: Searcher<Heuristic>,
}

impl<'a> StrongPlay<'a> {
    pub(super) fn new(solved: &'a SolvedGame) -> Self {
        Self {
            solved,
            challenger: Searcher::new(Heuristic::new()),
        }
    }

    /// The unfinished positions of a new game.
    pub(super) fn play(&mut self, rng: &mut Rng) -> Result<Vec<Position>, Error> {
        let challenger = Player::ALL[rng.below(2)];
        let mut position = *suite::opening(rng.next_u64()).position();

        let mut game = Vec::new();
        while position.outcome().is_none() && position.quiet() < MAX_QUIET_PLIES {
            game.push(position);
            let choice = if position.turn() == challenger {
                self.challengers_move(&position, rng)?
            } else {
                rng.choose(&self.solved.perfect_moves(&position)?)
            };
            position = position.play_unchecked(choice.expect("an unfinished game has a move"));
        }
        Ok(game)
    }

    fn challengers_move(
        &mut self,
        position: &Position,
        rng: &mut Rng,
    ) -> Result<Option<Move>, Error> {
        let mut allowed = position.legal_moves().to_vec();
        if rng.below(UNGUARDED_ONE_IN) != 0 {
            let solved = self.solved.with_values(position)?;
            allowed.retain(|&mv| solved.given_up(Some(mv)) == 0.0);
        }

        let root = SearchPosition::from(*position);
        let query = Query::new(&root).with_moves(&allowed);
        let limits = Limits::depth(CHALLENGER_DEPTH);
        Ok(self.challenger.analyse(&query, &limits, |_| {}).best_move())
    }
}
