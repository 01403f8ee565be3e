use crate::plain::ranked_expectimax;
use crate::random_game::DiceMaze;
use game_ai::{Chances, DiceGame, DiceOptions, DiceSearcher, Limits};
use proptest::prelude::*;
use proptest::sample::select;

fn any_maze() -> impl Strategy<Value = DiceMaze> {
    let sides = prop_oneof![Just(2), 2..=Chances::CAPACITY];
    (any::<u64>(), 4..200u64, sides)
        .prop_map(|(seed, states, sides)| DiceMaze::new(seed, states, sides))
}

/// One searcher answers two rolls, so the second search meets the first one's entries.
fn check_exact_mode(game: &DiceMaze, options: DiceOptions, depth: u32, lines: usize) {
    let mut searcher = DiceSearcher::with_options(DiceMaze::chances, options).unwrap();
    for roll in [0, 1] {
        let report = searcher.analyse(game, roll, lines, &Limits::depth(depth), |_| {});
        let expected = ranked_expectimax(game, roll, depth);
        assert_eq!(report.lines.len(), lines.min(expected.len()));
        for (line, expected) in report.lines.iter().zip(expected) {
            let error = f64::from(line.score.of(game.turn())) - expected[game.turn()];
            assert!(error.abs() < 1e-5, "{line:?} is not {expected:?}");
        }
    }
}

fn check_exact_mode_in_any_maze(cases: u32) {
    let searches = (any_maze(), select(vec![0, 1 << 14]), 1..6u32, 1..5usize);
    proptest!(crate::seeded(cases), |((game, table_bytes, depth, lines) in searches)| {
        let options = DiceOptions::default().with_table_bytes(table_bytes);
        check_exact_mode(&game, options, depth, lines);
    });
}

#[test]
fn exact_mode_returns_the_values_of_plain_expectimax() {
    check_exact_mode_in_any_maze(150);
}

#[test]
#[ignore = "slow"]
fn so_it_does_in_many_more_mazes() {
    check_exact_mode_in_any_maze(1500);
}

#[test]
#[ignore = "slow"]
fn so_it_does_on_several_threads() {
    for seed in 0..40 {
        let game = DiceMaze::new(seed, 1 << 20, 2 + seed as usize % 5);
        let options = DiceOptions::default().with_table_bytes(1 << 16);
        check_exact_mode(&game, options.with_threads(2 + seed as usize % 3), 6, 2);
    }
}

#[test]
fn several_threads_keep_to_a_limit_on_nodes() {
    let options = DiceOptions::default().with_threads(4);
    let mut searcher = DiceSearcher::with_options(DiceMaze::chances, options).unwrap();
    let report = searcher.search(&DiceMaze::new(1, 1 << 20, 3), 0, &Limits::nodes(100_000));
    assert!((100_000..120_000).contains(&report.stats.nodes));
}

fn nodes(options: DiceOptions, states: u64) -> u64 {
    let mut total = 0;
    for seed in 0..20 {
        let mut searcher = DiceSearcher::with_options(DiceMaze::chances, options).unwrap();
        let report = searcher.search(&DiceMaze::new(seed, states, 2), 0, &Limits::depth(5));
        total += report.stats.nodes;
    }
    total
}

#[test]
fn star1_the_filter_and_the_table_each_save_nodes() {
    let plain = DiceOptions::default()
        .with_pruning(false)
        .with_table_bytes(0);
    let large = 1 << 20;
    assert!(nodes(plain.with_pruning(true), large) < nodes(plain, large));
    assert!(nodes(plain.with_move_filter(Some(0.0)), large) < nodes(plain, large) / 2);
    assert!(nodes(plain.with_table_bytes(1 << 14), 30) < nodes(plain, 30) / 2);
}

#[test]
fn chances_are_right_for_every_side_that_a_game_may_have() {
    for sides in 2..=Chances::CAPACITY {
        let last = sides - 1;
        assert_eq!(Chances::winner(last).of(last), 1.0);
        assert_eq!(Chances::winner(last).of(0), 0.0);
        for weight in [0.0, 2.0] {
            let equal = Chances::from_weights(&vec![weight; sides]);
            assert_eq!(equal.of(0), 1.0 / sides as f32);
            assert_eq!(equal.of(last), equal.of(0));
            assert_eq!(equal.of(sides), 0.0);
        }
    }
}
