use crate::random_game::{DiceMaze, Maze, ROLLS};
use game_ai::{DiceGame, DiceOptions, DiceSearcher, Limits};
use proptest::prelude::*;

/// Each answer's chances, the mover's best first.
fn expectimax(game: &DiceMaze, roll: u8, depth: u32) -> Vec<[f64; 4]> {
    let value = |next: DiceMaze| match next.outcome().or((depth == 1).then(|| next.0.chances())) {
        Some(chances) => [0, 1, 2, 3].map(|side| f64::from(chances.of(side))),
        None => ROLLS.iter().fold([0.0; 4], |sum, &(roll, weight)| {
            let best = expectimax(&next, roll, depth - 1)[0];
            [0, 1, 2, 3].map(|side| sum[side] + best[side] * f64::from(weight) / 7.0)
        }),
    };
    let mut values: Vec<_> = game
        .0
        .legal()
        .map(|mv| value(game.play(roll, mv)))
        .collect();
    values.sort_by(|a, b| b[game.turn()].total_cmp(&a[game.turn()]));
    values
}

fn searcher(options: DiceOptions) -> DiceSearcher<impl game_ai::DiceEvaluator<DiceMaze>> {
    DiceSearcher::with_options(|game: &DiceMaze| game.0.chances(), options).unwrap()
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn exact_mode_returns_the_values_of_plain_expectimax(
        seed: u64, states in 4..200u64, sides in prop_oneof![Just(2), 2..=4usize], depth in 1..6u32, lines in 1..5usize, table: bool,
    ) {
        let game = DiceMaze(Maze { sides, ..Maze::new(seed, states) });
        let mut searcher = searcher(DiceOptions::default().with_table_bytes(usize::from(table) << 14));
        for roll in [0, 1] {
            let (report, expected) = (searcher.analyse(&game, roll, lines, &Limits::depth(depth), |_| {}), expectimax(&game, roll, depth));
            prop_assert_eq!(report.lines.len(), lines.min(expected.len()));
            for (line, expected) in report.lines.iter().zip(expected) {
                prop_assert!((f64::from(line.score.of(game.turn())) - expected[game.turn()]).abs() < 1e-5, "{:?} is not {:?}", line, expected);
            }
        }
    }
}

#[test]
fn pruning_and_the_filter_save_nodes() {
    let nodes = |options: DiceOptions| -> u64 {
        let search = |seed| {
            searcher(options.with_table_bytes(0)).search(
                &DiceMaze(Maze::new(seed, 1 << 20)),
                0,
                &Limits::depth(5),
            )
        };
        (0..20).map(|seed| search(seed).stats.nodes).sum()
    };
    let plain = DiceOptions::default().with_pruning(false);
    assert!(nodes(DiceOptions::default()) < nodes(plain));
    assert!(nodes(plain.with_move_filter(Some(0.0))) < nodes(plain) / 2);
}
