//! On small trees, the choice is minimax's or expectimax's, and every proof is true.

use crate::plain::minimax;
use crate::random_game::Maze;
use crate::random_tree::{DiceTree, PlainTree, Tree, closest_call, true_and_best};
use game_ai::kind::Playable;
use game_ai::{Chances, Estimate, Game, Limits, MonteCarlo, Query, Report, Score};
use proptest::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
enum Variant {
    Uct,
    Rave,
    MisleadingPriors,
    IgnorantEvaluation,
    Threads,
    ThreadsWithPriors,
}

fn any_variant() -> impl Strategy<Value = Variant> {
    prop_oneof![
        3 => Just(Variant::Uct),
        1 => Just(Variant::Rave),
        1 => Just(Variant::MisleadingPriors),
        1 => Just(Variant::IgnorantEvaluation),
        1 => Just(Variant::Threads),
        1 => Just(Variant::ThreadsWithPriors),
    ]
}

fn searcher<G: Playable<K, Move = u8>, K>(variant: Variant) -> MonteCarlo<G, K> {
    let uct = MonteCarlo::new(1).with_tree_bytes(1 << 20);
    match variant {
        Variant::Uct => uct,
        // In a random tree, a move's number says nothing. RAVE must explore its way past that.
        Variant::Rave => uct.with_rave(u16::from).with_exploration(0.6),
        Variant::MisleadingPriors => {
            uct.with_priors(|_, _, moves| moves.iter().map(|&mv| 1.0 + f32::from(mv)).collect())
        }
        Variant::IgnorantEvaluation => uct.with_evaluation(1, |game| Chances::equal(game.sides())),
        Variant::Threads => uct.with_threads(2),
        Variant::ThreadsWithPriors => searcher(Variant::MisleadingPriors).with_threads(2),
    }
}

/// The search ends by itself, with the result proven. One searcher plays the game to its end.
fn check_solves(mut game: PlainTree, variant: Variant) {
    let mut searcher = searcher(variant);
    while Game::outcome(&game).is_none() {
        let report = searcher.search(&game, &Limits::nodes(1_000_000));
        let mv = report.best_move().unwrap();
        let score = report.score().unwrap();
        let (truth, best) = true_and_best(&game, (), mv);
        assert!(score.is_proven());
        assert_eq!(truth, best);
        assert_eq!(f64::from(score.chance()), best);
        game = game.play(mv);
    }
}

fn check_choice<G: Playable<K>, K>(game: &G, roll: G::Roll, report: &Report<G::Move, Estimate>) {
    let (truth, best) = true_and_best(game, roll, report.best_move().unwrap());
    assert!(best - truth < 0.02, "it chose {truth}, not {best}");
    let stated = f64::from(report.score().unwrap().chance());
    assert!(
        (stated - truth).abs() < 0.05,
        "it states {stated}, not {truth}"
    );

    for line in report.lines.iter().filter(|line| line.score.is_proven()) {
        let (truth, _) = true_and_best(game, roll, line.moves[0]);
        assert!((f64::from(line.score.chance()) - truth).abs() < 1e-6);
    }
}

/// Mazes have cycles, a move limit and perhaps repetition. Returns how many proofs were checked.
fn check_proofs(mut game: Maze) -> usize {
    let mut searcher = MonteCarlo::new(1).with_tree_bytes(1 << 20);
    let mut history = Vec::new();
    let mut checked = 0;
    while Game::outcome(&game).is_none() && history.len() < 6 {
        let query = Query::new(&game).with_history(&history);
        let report = searcher.analyse(&query, &Limits::nodes(200), |_| {});
        for line in &report.lines {
            let truth = |plies| minimax(&game, &history, line.moves[0], plies);
            if let Some(plies @ ..9) = line.score.plies_to_win() {
                assert!(truth(plies) >= Score::win_in(plies), "{game:?}");
            } else if let Some(plies @ ..9) = line.score.plies_to_loss() {
                assert!(truth(plies) <= -Score::win_in(plies), "{game:?}");
            } else if line.score.to_string() == "draw" {
                assert!(truth(7).value().abs() <= Score::MAX_ESTIMATE, "{game:?}");
            } else {
                continue;
            }
            checked += 1;
        }
        history.push(game);
        game = game.play(report.lines.last().unwrap().moves[0]);
    }
    checked
}

/// Trees of three sides or more in which no side is close to indifferent. One that is could choose
/// either way at no cost to itself, and so change what the moves above are worth to the others.
fn clear_cut_tree() -> impl Strategy<Value = Tree> {
    prop_oneof![Just(3), Just(Chances::CAPACITY)].prop_flat_map(|sides| {
        let tree = move |(seed, has_chance)| {
            let tree = Tree::new(seed, 3).with_sides(sides);
            tree.with_chance(has_chance).with_shares(true)
        };
        let is_clear_cut = move |tree: &Tree| closest_call(tree) > 0.15 / sides as f64;
        any::<(u64, bool)>()
            .prop_map(tree)
            .prop_filter("a close call", is_clear_cut)
    })
}

const PLAYOUTS: u64 = 20_000;

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn without_chance_it_proves_the_value_of_minimax(seed: u64, variant in any_variant()) {
        check_solves(PlainTree(Tree::new(seed, 7)), variant);
    }

    #[test]
    fn with_dice_its_choice_converges_to_that_of_expectimax(
        seed: u64,
        has_shares: bool,
        variant in any_variant(),
    ) {
        let game = DiceTree(Tree::new(seed, 3).with_shares(has_shares));
        let report = searcher(variant).search_roll(&game, 1, &Limits::nodes(PLAYOUTS));
        check_choice(&game, 1, &report);
    }

    #[test]
    #[ignore = "slow"]
    fn with_chance_at_any_moment_its_choice_converges_to_that_of_expectimax(
        seed: u64,
        has_shares: bool,
        variant in any_variant(),
    ) {
        let game = Tree::new(seed, 4).with_chance(true).with_shares(has_shares);
        let report = searcher(variant).search(&game, &Limits::nodes(PLAYOUTS));
        check_choice(&game, None, &report);
    }

    #[test]
    #[ignore = "slow"]
    fn with_more_sides_its_choice_converges_to_that_of_max_n(
        game in clear_cut_tree(),
        variant in any_variant(),
    ) {
        // The shares are smaller than wins are, and the exploration is scaled to match.
        let mut searcher = searcher(variant).with_exploration(1.2 / game.sides as f32);
        let report = searcher.search(&game, &Limits::nodes(PLAYOUTS));
        check_choice(&game, None, &report);
    }
}

#[test]
#[ignore = "slow"]
fn proofs_hold_under_the_move_limit_and_repetition() {
    let mut checked = 0;
    for seed in 0..400 {
        let limit = 2 + (seed % 9) as u32;
        checked += check_proofs(Maze {
            left: limit,
            limit,
            repetition: seed % 2 == 0,
            ..Maze::new(seed, 4 + seed % 20)
        });
    }
    assert!(checked > 1000, "{checked}");
}

/// On a busy machine, one thread may lose its core while the other does all of its playouts.
#[test]
fn a_thread_that_is_held_up_in_the_priors_does_not_mislead_the_other() {
    let game = Tree::new(4_640_564_569_612_064_628, 4).with_chance(true);
    for held_up in 1..40 {
        let calls = AtomicU32::new(0);
        let priors = move |_: &Tree, _, moves: &[u8]| {
            if calls.fetch_add(1, Relaxed) == held_up {
                std::thread::sleep(Duration::from_millis(30));
            }
            moves.iter().map(|&mv| 1.0 + f32::from(mv)).collect()
        };
        let mut searcher = searcher(Variant::Threads).with_priors(priors);
        let report = searcher.search(&game, &Limits::nodes(PLAYOUTS));
        check_choice(&game, None, &report);
    }
}
