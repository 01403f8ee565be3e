use crate::random_game::Maze;
use game_ai::{Game, Limits, Options, Outcome, Query, Score, Searcher};
use proptest::prelude::*;

/// The value of a move for the mover. `path` holds the states before it, the present one last.
fn minimax(game: &Maze, mv: u8, depth: u32, ply: u32, path: &mut Vec<u64>) -> Score {
    let next = game.play(mv);
    let repeated =
        game.repetition && path.iter().filter(|&&state| state == next.state).count() >= 2;
    path.push(next.state);
    let value = match next.outcome() {
        Some(Outcome::Winner(side)) if side == next.turn() => Score::win_in(ply),
        Some(Outcome::Winner(_)) => -Score::win_in(ply),
        Some(Outcome::Draw) => Score::default(),
        None if repeated => Score::default(),
        None if depth == 1 => Score::estimate(next.value()),
        None => next
            .legal()
            .map(|mv| minimax(&next, mv, depth - 1, ply + 1, path))
            .max()
            .unwrap(),
    };
    path.pop();
    if next.turn() == game.turn() {
        value
    } else {
        -value
    }
}

fn ranked(game: &Maze, depth: u32, history: &[Maze]) -> Vec<Score> {
    let mut path = history
        .iter()
        .chain([game])
        .map(|game| game.state)
        .collect();
    let mut values: Vec<Score> = game
        .legal()
        .map(|mv| minimax(game, mv, depth, 1, &mut path))
        .collect();
    values.sort_by(|a, b| b.cmp(a));
    values
}

fn any_maze() -> impl Strategy<Value = Maze> {
    (
        any::<u64>(),
        4..60u64,
        prop_oneof![Just(1000), 2..12u32],
        prop::bool::weighted(0.2),
    )
        .prop_map(|(seed, states, limit, repetition)| Maze {
            left: limit,
            limit,
            repetition,
            ..Maze::new(seed, states)
        })
}

fn exact_options() -> impl Strategy<Value = Options> {
    let (switch, bytes) = (
        || prop::bool::weighted(0.8),
        prop::sample::select(&[0, 64, 1 << 14, 1 << 14][..]),
    );
    (
        switch(),
        switch(),
        switch(),
        bytes,
        0..4u16,
        (any::<bool>(), 0..5u8),
    )
        .prop_map(
            |(alpha_beta, ordering, alone, bytes, width, (mtdf, step))| {
                let options = Options::default()
                    .with_alpha_beta(alpha_beta)
                    .with_ordering(ordering)
                    .with_aspiration(width);
                options
                    .with_mtdf(mtdf)
                    .with_depth_step(step)
                    .with_table_bytes(bytes)
                    .with_threads(if alone { 1 } else { 3 })
            },
        )
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    /// One searcher plays on through a game, so its table is full of earlier searches with other
    /// counts.
    #[test]
    fn exact_mode_returns_the_values_of_plain_minimax(mut game in any_maze(), options in exact_options(), depth in 1..8u32, lines in 1..4usize) {
        let (mut searcher, mut history) = (Searcher::with_options(Maze::value, options).unwrap(), Vec::new());
        while game.outcome().is_none() && history.len() < 6 {
            let report = searcher.analyse(&Query::new(&game).with_history(&history).with_lines(lines), &Limits::depth(depth), |_| {});
            let expected: Vec<Score> = ranked(&game, depth, &history).into_iter().take(lines).collect();
            prop_assert_eq!(report.lines.iter().map(|line| line.score).collect::<Vec<_>>(), expected);
            for line in &report.lines {
                prop_assert!(line.moves.iter().try_fold(game, |game, &mv| game.legal().contains(&mv).then(|| game.play(mv))).is_some());
            }
            history.push(game);
            game = game.play(report.lines.last().unwrap().moves[0]);
        }
    }

    /// The table is filled with the draw far away, and then used with it near, and the other way
    /// round.
    #[test]
    fn a_selective_search_claims_only_forced_results_that_are_real(seed: u64, states in 4..60u64, lefts in prop::collection::vec(1..14u32, 5)) {
        let selective = Options::default().with_deeper_entries(true).with_reductions(true).with_futility(8).with_razoring(4).with_quiescence(true);
        let mut searcher = Searcher::with_options(Maze::value, selective.with_extensions(true).with_table_bytes(1 << 14)).unwrap();
        for (left, depth) in lefts.into_iter().zip([9, 4, 7, 3, 6]) {
            let game = Maze { left, limit: 14, ..Maze::new(seed, states) };
            let score = searcher.search(&game, &Limits::depth(depth)).score().unwrap();
            if let Some(plies) = score.plies_to_win().or(score.plies_to_loss()).filter(|&plies| plies < 10) {
                let truth = ranked(&game, plies, &[])[0];
                prop_assert!(if score.value() > 0 { truth >= score } else { truth <= score }, "{} is really {}", score, truth);
            }
        }
    }
}
