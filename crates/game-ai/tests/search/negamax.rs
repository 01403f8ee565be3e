use crate::plain::ranked_minimax;
use crate::random_game::Maze;
use game_ai::{Evaluator, Game, Limits, Options, Query, Score, Searcher};
use proptest::prelude::*;

prop_compose! {
    fn any_maze()(
        seed: u64,
        states in 4..60u64,
        limit in prop_oneof![Just(1000), 2..12u32],
        repetition in prop::bool::weighted(0.2),
    ) -> Maze {
        Maze {
            left: limit,
            limit,
            repetition,
            ..Maze::new(seed, states)
        }
    }
}

prop_compose! {
    fn exact_options()(
        alpha_beta in prop::bool::weighted(0.8),
        ordering in prop::bool::weighted(0.8),
        threads in prop_oneof![4 => Just(1), 1 => Just(3)],
        table_bytes in prop_oneof![1 => Just(0), 1 => Just(64), 2 => Just(1 << 14)],
        aspiration in 0..4u16,
        mtdf: bool,
        evaluation_cache: bool,
        depth_step in 0..5u8,
    ) -> Options {
        Options::default()
            .with_alpha_beta(alpha_beta)
            .with_ordering(ordering)
            .with_threads(threads)
            .with_table_bytes(table_bytes)
            .with_aspiration(aspiration)
            .with_mtdf(mtdf)
            .with_evaluation_cache(evaluation_cache)
            .with_depth_step(depth_step)
    }
}

fn assert_playable(mut game: Maze, moves: &[u8]) {
    for &mv in moves {
        assert!(game.legal().contains(&mv), "{moves:?} has an illegal move");
        game = game.play(mv);
    }
}

/// One searcher plays on through a game, so its table is full of earlier searches with other counts
/// towards the move limit.
fn check_exact_mode(mut game: Maze, options: Options, depth: u32, lines: usize) {
    let mut searcher = Searcher::with_options(Maze::value, options).unwrap();
    let mut history = Vec::new();
    while game.outcome().is_none() && history.len() < 6 {
        let query = Query::new(&game).with_history(&history).with_lines(lines);
        let report = searcher.analyse(&query, &Limits::depth(depth), |_| {});

        let scores: Vec<Score> = report.lines.iter().map(|line| line.score).collect();
        let mut expected = ranked_minimax(&game, &history, depth);
        expected.truncate(lines);
        assert_eq!(scores, expected);
        for line in &report.lines {
            assert_playable(game, &line.moves);
        }

        history.push(game);
        game = game.play(report.lines.last().unwrap().moves[0]);
    }
}

/// The table is filled with the draw far away and then used with it near, and the other way round.
fn check_forced_results(seed: u64, states: u64, plies_left: [u32; 5]) {
    let options = Options::default()
        .with_deeper_entries(true)
        .with_reductions(true)
        .with_futility(8)
        .with_razoring(4)
        .with_quiescence(true)
        .with_table_bytes(1 << 14);
    let mut searcher = Searcher::with_options(Maze::value, options).unwrap();

    for (left, depth) in plies_left.into_iter().zip([9, 4, 7, 3, 6]) {
        let game = Maze {
            left,
            limit: 14,
            ..Maze::new(seed, states)
        };
        let report = searcher.search(&game, &Limits::depth(depth));
        let score = report.score().unwrap();
        if let Some(plies @ ..10) = score.plies_to_win() {
            let truth = ranked_minimax(&game, &[], plies)[0];
            assert!(truth >= score, "{score} is really {truth}");
        }
        if let Some(plies @ ..10) = score.plies_to_loss() {
            let truth = ranked_minimax(&game, &[], plies)[0];
            assert!(truth <= score, "{score} is really {truth}");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn exact_mode_returns_the_values_of_plain_minimax(
        game in any_maze(),
        options in exact_options(),
        depth in 1..8u32,
        lines in 1..4usize,
    ) {
        check_exact_mode(game, options, depth, lines);
    }

    #[test]
    fn a_selective_search_claims_only_forced_results_that_are_real(
        seed: u64,
        states in 4..60u64,
        plies_left in prop::array::uniform5(1..14u32),
    ) {
        check_forced_results(seed, states, plies_left);
    }
}

fn nodes(options: Options) -> u64 {
    let mut total = 0;
    for seed in 0..20 {
        let game = Maze {
            can_end: false,
            ..Maze::new(seed, 300)
        };
        let mut searcher = Searcher::with_options(Maze::value, options).unwrap();
        total += searcher.search(&game, &Limits::depth(9)).stats.nodes;
    }
    total
}

#[test]
fn each_setting_takes_effect() {
    let exact = Options::default()
        .with_table_bytes(1 << 18)
        .with_depth_step(1);
    let usual = nodes(exact);
    for costly in [
        exact.with_alpha_beta(false),
        exact.with_ordering(false),
        exact.with_table_bytes(0),
        exact.with_quiescence(true),
    ] {
        assert!(nodes(costly) > usual, "{costly:?}");
    }
    for thrifty in [
        exact.with_deeper_entries(true),
        exact.with_reductions(true),
        exact.with_futility(1),
        exact.with_razoring(1),
    ] {
        assert!(nodes(thrifty) < usual, "{thrifty:?}");
    }
    for different in [
        exact.with_aspiration(2),
        exact.with_mtdf(true),
        exact.with_depth_step(2),
    ] {
        assert_ne!(nodes(different), usual, "{different:?}");
    }
}

#[test]
fn with_the_cache_each_position_is_evaluated_about_once() {
    use std::sync::Mutex;

    let repeats = |options: Options| {
        let asked = Mutex::new(Vec::new());
        let evaluate = |game: &Maze| {
            asked.lock().unwrap().push(game.key());
            game.value()
        };
        let mut searcher = Searcher::with_options(evaluate, options).unwrap();
        searcher.search(&Maze::endless(3), &Limits::depth(8));

        let mut keys = asked.lock().unwrap().clone();
        let calls = keys.len();
        keys.sort_unstable();
        keys.dedup();
        calls - keys.len()
    };

    let options = Options::default().with_table_bytes(1 << 18);
    let without = repeats(options);
    let with = repeats(options.with_evaluation_cache(true));
    assert!(10 * with < without, "{with} against {without}");
}

#[test]
fn margins_do_not_prune_by_an_unreliable_evaluation() {
    struct Unreliable;

    impl Evaluator<Maze> for Unreliable {
        fn evaluate(&self, game: &Maze) -> i32 {
            game.value()
        }

        fn is_reliable(&self, _: &Maze) -> bool {
            false
        }
    }

    fn nodes(evaluator: impl Evaluator<Maze>, options: Options) -> u64 {
        let mut searcher = Searcher::with_options(evaluator, options).unwrap();
        let report = searcher.search(&Maze::endless(3), &Limits::depth(9));
        report.stats.nodes
    }

    let options = Options::default().with_table_bytes(1 << 18);
    let margins = |margin| options.with_futility(margin).with_razoring(margin);
    let unpruned = nodes(Maze::value, margins(u16::MAX));
    assert_ne!(nodes(Maze::value, margins(1)), unpruned);
    assert_eq!(nodes(Unreliable, margins(1)), unpruned);
}

/// The other tests' tables are too small to grow. This one starts with room for 8,192 entries, and
/// without pruning a short search needs more.
#[test]
fn threads_stay_exact_while_the_table_grows() {
    let game = Maze {
        states: 20_000,
        ..Maze::endless(3)
    };
    let limits = Limits::depth(15);
    let alone = Options::default()
        .with_alpha_beta(false)
        .with_table_bytes(4 << 20);

    let mut searcher = Searcher::with_options(Maze::value, alone).unwrap();
    let expected = searcher.search(&game, &limits);
    let entries = expected.stats.table_probes - expected.stats.table_hits;
    assert!(
        entries > 8192,
        "{entries} entries do not make the table grow"
    );

    let mut searcher = Searcher::with_options(Maze::value, alone.with_threads(3)).unwrap();
    assert_eq!(searcher.search(&game, &limits).score(), expected.score());
}
