//! The test set: positions in which some move errs, with the verdict of every move.

use super::games::SelfPlay;
use super::identity;
use super::solved_game::{SolvedGame, moves_with};
use crate::morris::Error;
use game_ai::{Rng, Searcher};
use morris_ai::Heuristic;
use morris_rules::{Move, Position};
use morris_solver::{Value, Verdict};
use std::collections::HashSet;

const SEED: u64 = 2;
/// The positions in which the mover places, slides and flies.
const QUOTAS: [usize; 3] = [700; 3];
/// Only one position in so many is considered, so that the tests come from many games.
const CONSIDERED_ONE_IN: usize = 6;

const HEADER: &str = "# position | moves that win | moves that draw | moves that lose\n";

pub(super) struct TestSet {
    /// The file, with one position on each line.
    pub(super) text: String,
    /// The identities of its positions and of all that follow them by one move. Training must not
    /// see these.
    pub(super) held_out: HashSet<u64>,
}

pub(super) fn draw(solved: &SolvedGame) -> Result<TestSet, Error> {
    let mut rng = Rng::new(SEED);
    let mut players = SelfPlay {
        searcher: Searcher::new(Heuristic::new()),
        depths: 4..=6,
        random_move_one_in: 30,
    };
    let mut set = TestSet {
        text: String::from(HEADER),
        held_out: HashSet::new(),
    };

    let mut wanted = QUOTAS;
    while wanted.iter().any(|&count| count > 0) {
        for position in players.play(&mut rng) {
            let phase = position.phase(position.turn()) as usize;
            if wanted[phase] == 0 {
                continue;
            }
            let is_considered = rng.below(CONSIDERED_ONE_IN) == 0;
            if !is_considered || set.held_out.contains(&identity(&position)) {
                continue;
            }

            let ranked = solved.rank_moves(&position)?;
            if some_move_errs(&ranked) {
                set.add(&position, ranked);
                wanted[phase] -= 1;
            }
        }
    }
    Ok(set)
}

/// Whether some move has a worse verdict than the first, which is the best.
fn some_move_errs(ranked: &[(Move, Value)]) -> bool {
    let Some((_, best)) = ranked.first() else {
        return false;
    };
    ranked
        .iter()
        .any(|(_, value)| value.verdict() != best.verdict())
}

impl TestSet {
    fn add(&mut self, position: &Position, mut moves: Vec<(Move, Value)>) {
        moves.sort_by_key(|&(mv, _)| mv);

        self.text.push_str(&position.to_string());
        for verdict in [Verdict::Win, Verdict::Draw, Verdict::Loss] {
            self.text.push_str(" |");
            for mv in moves_with(verdict, &moves) {
                self.text.push_str(&format!(" {mv}"));
            }
        }
        self.text.push('\n');

        self.held_out.insert(identity(position));
        for (mv, _) in moves {
            self.held_out.insert(identity(&position.play_unchecked(mv)));
        }
    }
}
