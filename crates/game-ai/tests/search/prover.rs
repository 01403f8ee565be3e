//! The search to the end, held to plain minimax and to the solver.

use crate::plain::minimax;
use crate::random_game::Maze;
use crate::seeded;
use game_ai::{Game, Limits, Prover, Score};
use proptest::prelude::*;

fn maze(seed: u64, limit: u32) -> Maze {
    Maze {
        left: limit,
        limit,
        ..Maze::new(seed, 40)
    }
}

fn prover() -> Prover {
    Prover::with_table_bytes(512 << 10).unwrap()
}

/// The score by minimax, where a game that goes on for longer counts as a draw.
fn forced_score(maze: &Maze, mv: u8, depth: u32) -> Score {
    let score = minimax(maze, &[], mv, depth);
    let is_forced = score.plies_to_win().or(score.plies_to_loss()).is_some();
    if is_forced { score } else { Score::default() }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_short_result_is_found_with_its_move_with_a_table_or_without(seed: u64, limit in 1..6_u32) {
        const DEPTH: u32 = 7;
        let maze = maze(seed, limit);
        let expected = maze.legal().map(|mv| forced_score(&maze, mv, DEPTH)).max().unwrap();

        for mut prover in [prover(), Prover::with_table_bytes(0).unwrap()] {
            let proof = prover.prove(&maze, &Limits::depth(DEPTH));
            if expected == Score::default() {
                let longer = -Score::win_in(DEPTH + 1)..=Score::win_in(DEPTH + 1);
                prop_assert!(longer.contains(proof.scores.start()), "{proof:?}");
                prop_assert!(longer.contains(proof.scores.end()), "{proof:?}");
            } else {
                prop_assert_eq!(proof.score(), Some(expected));
                prop_assert_eq!(forced_score(&maze, proof.best_move.unwrap(), DEPTH), expected);
            }
        }
    }

    #[cfg(feature = "solve")]
    #[test]
    fn the_true_score_is_never_ruled_out(seed: u64, limit in 1..6_u32, nodes in 1..300_u64) {
        let maze = maze(seed, limit);
        let solution = game_ai::solve::Solver::new().solve(&maze).unwrap();
        let has_won = solution.chances(&maze).unwrap().of(maze.turn()) > 0.5;
        let expected = match solution.plies_to_end(&maze) {
            Some(plies) if has_won => Score::win_in(plies),
            Some(plies) => -Score::win_in(plies),
            None => Score::default(),
        };

        let mut prover = prover();
        let cut_short = prover.prove(&maze, &Limits::nodes(nodes));
        prop_assert!(cut_short.scores.contains(&expected), "{cut_short:?}");
        prop_assert!(cut_short.stats.nodes <= nodes && cut_short.best_move.is_some());

        // A draw that goes on for ever cannot be proved.
        let whole = prover.prove(&maze, &Limits::nodes(10_000_000));
        prop_assert!(whole.scores.contains(&expected), "{whole:?}");
        prop_assert!(whole.score().is_some() || expected == Score::default(), "{whole:?}");
    }
}

#[test]
fn a_finished_game_has_its_score_and_no_move() {
    let drawn = Maze {
        left: 0,
        ..maze(1, 3)
    };
    assert!(drawn.outcome().is_some());
    let proof = prover().prove(&drawn, &Limits::depth(9));
    assert_eq!(
        (proof.score(), proof.best_move),
        (Some(Score::default()), None)
    );
}

#[test]
fn a_game_that_never_ends_is_not_called_a_draw() {
    let endless = Maze {
        states: 5,
        ..Maze::endless(1)
    };
    let proof = prover().prove(&endless, &Limits::nodes(10_000_000));
    assert_eq!(proof.scores, -Score::win_in(121)..=Score::win_in(121));
}

/// Five moves win, and only `plies_until_draw` tells of the limit.
#[derive(Clone)]
struct Corridor {
    steps: u32,
    limit: u32,
}

impl Game for Corridor {
    type Move = u8;

    fn turn(&self) -> usize {
        self.steps as usize % 2
    }

    fn moves(&self, mut add: impl FnMut(u8)) {
        add(0);
    }

    fn play(&self, _: u8) -> Self {
        let steps = self.steps + 1;
        Self { steps, ..*self }
    }

    fn outcome(&self) -> Option<game_ai::Outcome> {
        (self.steps == 5).then_some(game_ai::Outcome::Winner(0))
    }

    fn key(&self) -> u64 {
        self.steps.into()
    }

    fn move_id(mv: u8) -> u16 {
        mv.into()
    }

    fn plies_until_draw(&self) -> Option<u32> {
        Some(self.limit - self.steps)
    }
}

#[test]
fn every_search_keeps_to_a_move_limit_that_the_outcome_leaves_out() {
    use game_ai::{MonteCarlo, Searcher};

    for (limit, score, chance) in [(4, Score::default(), 0.5), (5, Score::win_in(5), 1.0)] {
        let game = Corridor { steps: 0, limit };
        let limits = Limits::nodes(100);
        let proof = prover().prove(&game, &limits);
        assert_eq!(proof.score(), Some(score));
        assert!(proof.stats.table_probes > 0);

        let report = Searcher::new(|_: &Corridor| 0).search(&game, &limits);
        assert_eq!(report.score(), Some(score));
        let report = MonteCarlo::new(0).search(&game, &limits);
        assert_eq!(report.score().unwrap().chance(), chance);
    }
}
