//! The training set: the positions of quick games, and what a search meets around them.

use super::games::SelfPlay;
use super::identity;
use super::solved_game::SolvedGame;
use crate::morris::Error;
use crate::morris::samples::{self, Sample};
use game_ai::{Options, Rng, Searcher};
use morris_ai::Heuristic;
use morris_rules::{Phase, Player, Position};
use std::collections::HashSet;
use std::num::NonZero;
use std::{panic, thread};

const SEED: u64 = 3;
/// The positions while placing, while both sides slide, and with a side flying.
const QUOTAS: [usize; 3] = [2_700_000, 2_600_000, 500_000];
/// From each position of a game, a random walk strays up to this many plies.
const LONGEST_WALK: usize = 3;
/// The men with which a side flies.
const FLYING_MEN: u8 = 3;

/// The samples, in the order of their file. None has an identity that is `held_out`.
pub(super) fn draw(solved: &SolvedGame, held_out: &HashSet<u64>) -> Result<Vec<Sample>, Error> {
    let mut numbers = Vec::from_iter(collect_positions(held_out));
    numbers.sort_unstable();
    label_in_parallel(solved, &numbers)
}

/// The identities of distinct positions, as many for each phase as its quota.
fn collect_positions(held_out: &HashSet<u64>) -> HashSet<u64> {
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
                let number = identity(&position);
                if wanted[phase] == 0 || held_out.contains(&number) {
                    continue;
                }

                let is_new = numbers.insert(number);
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

/// As the mover's phase, but it is flying as soon as either side flies.
fn phase_of_game(position: &Position) -> Phase {
    let flies = |player| position.men_left(player) == FLYING_MEN;
    if position.hand(position.turn()) > 0 {
        Phase::Placing
    } else if flies(Player::White) || flies(Player::Black) {
        Phase::Flying
    } else {
        Phase::Sliding
    }
}

/// As [`label`], on all cores. Each takes one stretch of the numbers, so their order is kept.
fn label_in_parallel(solved: &SolvedGame, numbers: &[u64]) -> Result<Vec<Sample>, Error> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let share = numbers.len().div_ceil(threads);

    thread::scope(|scope| {
        let workers: Vec<_> = numbers
            .chunks(share)
            .map(|part| scope.spawn(|| label(solved, part)))
            .collect();

        let mut samples = Vec::with_capacity(numbers.len());
        for worker in workers {
            match worker.join() {
                Ok(part) => samples.extend(part?),
                Err(cause) => panic::resume_unwind(cause),
            }
        }
        Ok(samples)
    })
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
