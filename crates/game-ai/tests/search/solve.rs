//! The solver, held to plain minimax and value iteration on random games with cycles.

use crate::random_game::{DiceMaze, Maze, ROLLS, TOTAL_WEIGHT};
use crate::seeded;
use game_ai::arena::Arena;
use game_ai::format::FormatError;
use game_ai::solve::{Solution, SolveError, Solver};
use game_ai::{
    Chances, DiceGame, DiceSearcher, Game, GeneralGame, Limits, Outcome, StopHandle, Turn,
};
use proptest::prelude::*;
use std::sync::{Arc, Mutex};

/// A maze with no move limit.
#[derive(Clone, Copy)]
struct Unlimited(Maze);

impl GeneralGame for Unlimited {
    type Move = u8;

    fn sides(&self) -> usize {
        2
    }

    fn turn(&self) -> usize {
        self.0.turn()
    }

    fn moves(&self, add: impl FnMut(u8)) {
        self.0.moves(add);
    }

    fn advance(&mut self, mv: u8) {
        self.0.state = self.0.play(mv).state;
    }

    /// A winner takes all in some mazes, and in the others a share.
    fn outcome(&self) -> Option<Chances> {
        let Outcome::Winner(side) = self.0.outcome()? else {
            return None;
        };
        let lead = if self.0.seed.is_multiple_of(2) {
            1e9
        } else {
            (self.0.state % 3) as f32
        };
        Some(Chances::from_lead(side, lead))
    }

    fn key(&self) -> u64 {
        self.0.state
    }
}

/// For each number of plies, the states in which a side can force a share of the result by then.
fn wins_within(maze: Maze, plies: usize, side: usize, share: f32) -> Vec<Vec<bool>> {
    let mut table: Vec<Vec<bool>> = Vec::new();
    for _ in 0..=plies {
        let wins = |state| {
            let game = Maze { state, ..maze };
            if let Some(outcome) = Unlimited(game).outcome() {
                return outcome.of(side) >= share - 1e-6;
            }
            let wins_after = |mv| {
                table
                    .last()
                    .is_some_and(|it| it[game.play(mv).state as usize])
            };
            if game.turn() == side {
                game.legal().any(wins_after)
            } else {
                game.legal().all(wins_after)
            }
        };
        table.push((0..maze.states).map(wins).collect());
    }
    table
}

fn best(side: usize, chances: impl Iterator<Item = f64>) -> f64 {
    chances.reduce([f64::max, f64::min][side]).unwrap()
}

/// Side 0's chance in each state, by plain value iteration.
fn iterated(maze: DiceMaze) -> Vec<f64> {
    let mut chances = vec![0.5; maze.0.states as usize];
    let mut unchanged = 0;
    for state in (0..maze.0.states).cycle() {
        let game = DiceMaze(Maze { state, ..maze.0 });
        let after = |roll, mv| chances[game.play(roll, mv).0.state as usize];
        let term = |&(roll, weight)| {
            f64::from(weight) * best(game.turn(), game.0.legal().map(|mv| after(roll, mv)))
        };
        let chance = match game.outcome() {
            Some(outcome) => outcome.of(0).into(),
            None => ROLLS.iter().map(term).sum::<f64>() / f64::from(TOTAL_WEIGHT),
        };

        let before = std::mem::replace(&mut chances[state as usize], chance);
        unchanged = if (chance - before).abs() < 1e-13 {
            unchanged + 1
        } else {
            0
        };
        if unchanged > chances.len() {
            break;
        }
    }
    chances
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn without_chance_a_lead_is_what_a_side_can_force_and_so_is_its_distance(seed: u64, states in 1..40_u64) {
        let maze = Maze::new(seed, states);
        let solution = Solver::new().solve(&Unlimited(maze)).unwrap();
        for side in 0..2 {
            for share in [0.75, 5.0 / 6.0, 1.0] {
                let table = wins_within(maze, states as usize, side, share);
                for state in 0..states {
                    let game = Unlimited(Maze { state, ..maze });
                    let Some(chances) = solution.chances(&game) else { continue };
                    let plies = table.iter().position(|wins| wins[state as usize]);
                    prop_assert_eq!(chances.of(side) >= share - 1e-6, plies.is_some());
                    if share == 1.0 && plies.is_some() {
                        prop_assert_eq!(solution.plies_to_end(&game), plies.map(|it| it as u32));
                    }
                }
            }
        }
    }

    #[test]
    fn a_move_limit_is_kept_to(seed: u64, limit in 1..5_u32) {
        let maze = Maze { left: limit, limit, ..Maze::new(seed, 12) };
        let solution = Solver::new().solve(&maze).unwrap();
        let score = game_ai::Searcher::new(|_: &Maze| 0).search(&maze, &Limits::depth(9)).score().unwrap();
        let plies = score.plies_to_win().or(score.plies_to_loss());
        prop_assert_eq!(solution.plies_to_end(&maze).filter(|&it| it <= 9), plies.filter(|&it| it <= 9));
    }
}

#[test]
fn with_chance_each_value_is_within_the_tolerance() {
    let mut solved = 0;
    for seed in 0..20 {
        let maze = DiceMaze::new(seed, 30, 2);
        let tolerance = [1e-7, 1e-3][seed as usize % 2];
        let solution = match Solver::new().with_tolerance(tolerance).solve(&maze) {
            Err(SolveError::Endless) => continue,
            solution => solution.unwrap(),
        };
        solved += 1;
        for (state, expected) in (0..).zip(iterated(maze)) {
            if let Some(found) = solution.chances(&DiceMaze(Maze { state, ..maze.0 })) {
                assert!(
                    (f64::from(found.of(0)) - expected).abs() <= tolerance.into(),
                    "{seed}: {found:?} for {expected}"
                );
            }
        }
    }
    assert!(solved >= 12, "{solved}");
}

/// A coin lets the mover take one or two sticks, or pass if that is allowed. The last stick loses.
#[derive(Clone, Copy)]
struct Sticks {
    left: u32,
    turn: usize,
    may_pass: bool,
}

const fn sticks(left: u32) -> Sticks {
    Sticks {
        left,
        turn: 0,
        may_pass: false,
    }
}

impl DiceGame for Sticks {
    type Roll = u32;
    type Move = u32;

    fn sides(&self) -> usize {
        2
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn rolls(&self, mut add: impl FnMut(u32, u32)) {
        add(1, 1);
        add(2, 1);
    }

    fn moves(&self, most: u32, add: impl FnMut(u32)) {
        (u32::from(!self.may_pass)..=most.min(self.left)).for_each(add);
    }

    fn play(&self, _: u32, take: u32) -> Self {
        Self {
            left: self.left - take,
            turn: 1 - self.turn,
            ..*self
        }
    }

    fn outcome(&self) -> Option<Chances> {
        (self.left == 0).then(|| Chances::winner(self.turn))
    }

    fn key(&self) -> u64 {
        2 * u64::from(self.left) + self.turn as u64
    }
}

#[test]
fn a_game_of_many_plies_is_solved_with_its_progress_shown() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&reports);
    let solver = Solver::new().with_progress(move |it| heard.lock().unwrap().push(it));
    let solution = solver.solve(&sticks(50_000)).unwrap();

    assert!((solution.chances(&sticks(50_000)).unwrap().of(0) - 0.5).abs() < 1e-6);
    let reports = reports.lock().unwrap();
    assert!(reports.len() > 10 && reports.is_sorted_by_key(|it| (it.found, it.solved)));
    assert_eq!(
        reports.last().unwrap().to_string(),
        "99998 of 99998 positions solved"
    );
}

#[test]
fn threads_change_nothing_beyond_the_tolerance() {
    let maze = DiceMaze::new(5, 40_000, 2);
    let solver = |threads| Solver::new().with_tolerance(1e-2).with_threads(threads);
    let [one, three] = [1, 3].map(|threads| solver(threads).solve(&maze).unwrap());
    assert!(one.positions() == three.positions() && one.positions() > 30_000);
    for state in 0..1000 {
        let game = DiceMaze(Maze { state, ..maze.0 });
        let [a, b] = [&one, &three].map(|it| it.chances(&game).map_or(9.0, |it| it.of(0)));
        assert!((a - b).abs() <= 1e-2);
    }
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_reason() {
    let solver = Solver::new().with_memory_bytes(1 << 20);
    let error = solver.solve(&Maze::endless(1)).unwrap_err().to_string();
    assert!(
        error.starts_with("the game needs more than the 1 MiB"),
        "{error}"
    );
    assert_eq!(
        solver.solve(&DiceMaze::new(1, 9, 3)).unwrap_err(),
        SolveError::Sides(3)
    );

    let stalled = Sticks {
        may_pass: true,
        ..sticks(3)
    };
    assert_eq!(solver.solve(&stalled).unwrap_err(), SolveError::Endless);
    let never_over = DiceMaze(Maze {
        states: 4,
        ..Maze::endless(1)
    });
    assert_eq!(solver.solve(&never_over).unwrap_err(), SolveError::Endless);

    let error = Solver::new()
        .with_memory_bytes(10)
        .solve(&never_over)
        .unwrap_err();
    assert!(error.to_string().contains("the 10 bytes"), "{error}");

    let stop = StopHandle::new();
    let solver = Solver::new().with_stop(stop.clone());
    let solver = solver.with_progress(move |it| {
        if it.found > 10_000 {
            stop.stop();
        }
    });
    assert_eq!(
        solver.solve(&Maze::endless(1)).unwrap_err(),
        SolveError::Stopped
    );
}

#[test]
fn a_solution_plays_perfectly_and_backs_a_search() {
    let solution = Solver::new().solve(&sticks(9)).unwrap();
    let mut searcher = DiceSearcher::new(solution.or(|_: &Sticks| Chances::equal(2)));
    let positions = solution.test_positions(50, 1);
    assert_eq!(positions.len(), 50);
    for solved in positions {
        assert!(solved.given_up(Some(1)) + solved.given_up(Some(2)) > 0.0);
        let choice = searcher.search(&solved.game, solved.roll, &Limits::depth(1));
        assert_eq!(solved.given_up(choice.best_move()), 0.0);
    }

    let random = |turn: Turn<Sticks, _>| turn.random_move();
    let results = Arena::new(300).run(|_| sticks(9), solution, random, |_| {});
    assert!(*results.interval().start() > 0.5, "{results}");
}

#[test]
fn a_file_opens_only_whole_and_for_its_own_rules() {
    let maze = DiceMaze::new(5, 300, 2);
    let file = Solver::new().solve(&maze).unwrap().to_bytes();
    assert_eq!(Solution::from_bytes(&file, &maze).unwrap().to_bytes(), file);

    let other = Solution::from_bytes(&file, &DiceMaze::new(6, 300, 2));
    assert!(matches!(other, Err(FormatError::OtherGame(_))));
    for index in (0..file.len()).step_by(7) {
        let mut flipped = file.clone();
        flipped[index] ^= 1;
        assert!(Solution::from_bytes(&flipped, &maze).is_err());
        assert!(Solution::from_bytes(&file[..index], &maze).is_err());
    }
}

#[test]
fn files_of_version_1_open() {
    let dice = Solution::from_bytes(
        include_bytes!("../data/format-1/dice-solution.bin"),
        &sticks(3),
    );
    assert_eq!(
        dice.unwrap().to_string(),
        "4 positions\nfirst player wins 0.500000"
    );

    let maze = Maze {
        left: 3,
        limit: 3,
        ..Maze::new(4, 12)
    };
    let file = include_bytes!("../data/format-1/plain-solution.bin");
    let solved = Solver::new().solve(&maze).unwrap();
    assert_eq!(
        Solution::from_bytes(file, &maze).unwrap().to_string(),
        solved.to_string()
    );
}
