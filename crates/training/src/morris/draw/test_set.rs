//! The test sets: positions in which some move errs, with the verdict of every move.
//!
//! No network has a part in the games that they come from, so they favour none.

use super::games::{SelfPlay, StrongPlay};
use crate::morris::Error;
use crate::morris::held_out::HeldOut;
use crate::morris::solved_game::SolvedGame;
use game_ai::suite::Solved;
use game_ai::{Rng, Searcher};
use morris_ai::{Heuristic, SearchPosition};
use morris_rules::Position;

pub(super) type TestSet = Vec<Solved<SearchPosition>>;

/// Only one position in so many is considered, so that the tests come from many games.
const CONSIDERED_ONE_IN: usize = 6;

/// 700 positions of each phase, from games between searches.
pub(super) fn from_self_play(solved: &SolvedGame) -> Result<TestSet, Error> {
    let mut players = SelfPlay {
        searcher: Searcher::new(Heuristic::new()),
        depths: 4..=6,
        random_move_one_in: 30,
    };
    collect(solved, [700; 3], Rng::new(2), |rng| Ok(players.play(rng)))
}

/// 20,000 positions from games against perfect play.
pub(super) fn from_strong_play(solved: &SolvedGame) -> Result<TestSet, Error> {
    let mut players = StrongPlay::new(solved);
    let quotas = [6_000, 13_500, 500];
    collect(solved, quotas, Rng::new(4), |rng| players.play(rng))
}

/// Plays games until it has the `wanted` positions in which the mover places, slides and flies.
fn collect(
    solved: &SolvedGame,
    mut wanted: [usize; 3],
    mut rng: Rng,
    mut play: impl FnMut(&mut Rng) -> Result<Vec<Position>, Error>,
) -> Result<TestSet, Error> {
    let mut set = TestSet::new();
    let mut seen = HeldOut::default();
    while wanted.iter().any(|&count| count > 0) {
        for position in play(&mut rng)? {
            let phase = position.phase(position.turn()) as usize;
            if wanted[phase] == 0 {
                continue;
            }
            let is_considered = rng.below(CONSIDERED_ONE_IN) == 0;
            if !is_considered || seen.contains(&position) {
                continue;
            }

            let test = solved.with_values(&position)?;
            let some_move_errs = test
                .values
                .iter()
                .any(|&(mv, _)| test.given_up(Some(mv)) > 0.0);
            if some_move_errs {
                seen.add(&position);
                set.push(test);
                wanted[phase] -= 1;
            }
        }
    }
    Ok(set)
}
