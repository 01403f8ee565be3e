//! The training set: the positions of quick games, and what a search meets around them.

use super::games::SelfPlay;
use crate::morris::Error;
use crate::morris::held_out::HeldOut;
use crate::morris::samples::{self, Sample};
use crate::morris::solved_game::SolvedGame;
use game_ai::{Options, Rng, Searcher};
use morris_ai::Heuristic;
use morris_rules::{Phase, Player, Position};
use rayon::prelude::*;
use std::collections::HashSet;

const SEED: u64 = 3;
/// The positions while placing, while both sides slide, and with a side flying.
const QUOTAS: [usize; 3] = [2_700_000, 2_600_000, 500_000];
/// From each position of a game, a random walk strays up to this many plies.
const LONGEST_WALK: usize = 3;

/// The samples, in the order of their file. None is `held_out`.
pub(super) fn draw(solved: &SolvedGame, held_out: &HeldOut) -> Result<Vec<Sample>, Error> {
    let mut numbers = Vec::from_iter(collect_positions(held_out));
    numbers.sort_unstable();

    let mut samples = Vec::with_capacity(numbers.len());
    let parts = numbers.par_chunks(1 << 16).map(|part| label(solved, part));
    for part in parts.collect::<Vec<_>>() {
        samples.extend(part?);
    }
    Ok(samples)
}

/// The identities of distinct positions, as many for each phase as its quota.
fn collect_positions(held_out: &HeldOut) -> HashSet<u64> {
    let options = Options::default().with_table_bytes(0);
    let searcher = Searcher::with_options(Heuristic::new(), options);
    let mut players = SelfPlay {
        searcher: searcher.expect("a table of no bytes is never too large"),
        depths: 2..=4,
        random_move_one_in: 12,
    };
    let mut rng = Rng::new(SEED);

    let mut numbers = HashSet::new();
    let mut wanted = QUOTAS;
    while wanted.iter().any(|&count| count > 0) {
        for start in players.play(&mut rng) {
            for position in random_walk(start, &mut rng) {
                let phase = phase_of_game(&position) as usize;
                if wanted[phase] == 0 || held_out.contains(&position) {
                    continue;
                }

                let is_new = numbers.insert(samples::identity(&position));
                if is_new {
                    wanted[phase] -= 1;
                }
            }
        }
    }
    numbers
}

/// `start`, and the positions that a few random moves lead through. A move that would end the game
/// is not made, so a position may come twice.
fn random_walk(start: Position, rng: &mut Rng) -> Vec<Position> {
    let plies = rng.below(LONGEST_WALK + 1);

    let mut walk = Vec::new();
    let mut position = start;
    // A move is drawn from the last position too. It goes unused, but the shipped set depends on
    // that random number being spent.
    for _ in 0..=plies {
        walk.push(position);

        let choice = rng.choose(&position.legal_moves());
        let next = position.play_unchecked(choice.expect("an unfinished game has a move"));
        if next.outcome().is_none() {
            position = next;
        }
    }
    walk
}

/// Looks up the verdict of each number's position.
fn label(solved: &SolvedGame, numbers: &[u64]) -> Result<Vec<Sample>, Error> {
    let mut samples = Vec::with_capacity(numbers.len());
    for &number in numbers {
        let position = samples::position(number).expect("the number was made from a position");
        let verdict = solved.verdict(&position)?;
        samples.push(Sample { position, verdict });
    }
    Ok(samples)
}

/// As the mover's phase, but it is flying as soon as either side flies.
fn phase_of_game(position: &Position) -> Phase {
    let flies = |player| position.phase(player) == Phase::Flying;
    match position.phase(position.turn()) {
        Phase::Sliding if Player::ALL.into_iter().any(flies) => Phase::Flying,
        phase => phase,
    }
}
