//! Rollouts and the cancelling of luck, held to the true values of small games.

use crate::random_tree::{DiceTree, Tree, true_and_best, true_chances};
use game_ai::{Chances, DiceEvaluator, DiceGame, DiceSearcher, Limits, Rollouts, StopHandle};

fn tree(seed: u64, sides: usize) -> DiceTree {
    DiceTree(Tree::new(seed, 4).with_sides(sides).with_shares(true))
}

fn truth(game: &DiceTree) -> Chances {
    let chances: Vec<f32> = true_chances(game).iter().map(|&c| c as f32).collect();
    Chances::from_weights(&chances)
}

/// Knows every position exactly, and so is never asked to guess.
struct Oracle;

impl DiceEvaluator<DiceTree> for Oracle {
    fn evaluate(&self, _: &DiceTree) -> Chances {
        panic!("asked for a guess");
    }

    fn exact(&self, game: &DiceTree) -> Option<Chances> {
        Some(truth(game))
    }
}

#[test]
fn with_a_true_evaluation_no_luck_is_left() {
    for seed in 0..20 {
        let game = tree(seed, 2 + seed as usize % 3);
        for rollout in Rollouts::new(30).run(&truth, &game, 1) {
            let (chance, best) = true_and_best(&game, 1, rollout.mv);
            assert!((f64::from(rollout.chance) - chance).abs() < 1e-5);
            assert!((f64::from(rollout.behind) - (best - chance)).abs() < 1e-5);
            assert!(rollout.margin < 1e-5 && rollout.behind_margin < 1e-5);
        }
    }
}

/// The chance of `side` if everyone makes the move that `evaluate` likes best. That is what rollouts
/// measure.
fn greedy_chance(game: &DiceTree, side: usize, evaluate: fn(&DiceTree) -> Chances) -> f32 {
    if let Some(outcome) = game.outcome() {
        return outcome.of(side);
    }
    let liking = |next: &DiceTree| {
        next.outcome()
            .unwrap_or_else(|| evaluate(next))
            .of(game.turn())
    };
    let mut sum = 0.0;
    let mut total_weight = 0.0;
    game.rolls(|roll, weight| {
        let mut answers = Vec::new();
        game.moves(roll, |mv| answers.push(game.play(roll, mv)));
        // Of equals, `max_by` takes the last, and rollouts take the first.
        let best = answers
            .iter()
            .rev()
            .max_by(|a, b| liking(a).total_cmp(&liking(b)));
        let chance = best.map_or_else(
            || evaluate(game).of(side),
            |next| greedy_chance(next, side, evaluate),
        );
        sum += weight as f32 * chance;
        total_weight += weight as f32;
    });
    sum / total_weight
}

/// The shares of the chances, and of the distances behind the best, that their margins hold. The last
/// figure is the mean margin.
fn coverage(rollouts: &Rollouts, shares: bool, evaluate: fn(&DiceTree) -> Chances) -> [f32; 3] {
    let mut errors = [Vec::new(), Vec::new()];
    for seed in 0..300 {
        let game = DiceTree(Tree::new(seed, 4).with_shares(shares));
        let ranked = rollouts.clone().with_seed(seed).run(&evaluate, &game, 0);
        let truth = |mv| greedy_chance(&game.play(0, mv), game.turn(), evaluate);
        for (rank, rollout) in ranked.iter().enumerate() {
            errors[0].push([rollout.chance - truth(rollout.mv), rollout.margin]);
            if rank > 0 {
                let behind = truth(ranked[0].mv) - truth(rollout.mv);
                errors[1].push([rollout.behind - behind, rollout.behind_margin]);
            }
        }
    }

    // An answer whose result is certain would flatter the figures.
    let [chances, behind] = errors.map(|mut errors| {
        errors.retain(|[error, margin]| error.abs() + margin > 1e-4);
        errors
    });
    let held = |errors: &[[f32; 2]]| {
        let held = errors
            .iter()
            .filter(|[error, margin]| error.abs() <= *margin);
        held.count() as f32 / errors.len() as f32
    };
    let margins: f32 = chances.iter().map(|[_, margin]| margin).sum();
    [
        held(&chances),
        held(&behind),
        margins / chances.len() as f32,
    ]
}

#[test]
#[ignore = "slow"]
fn margins_hold_in_few_games_and_in_many_with_the_luck_cancelled_or_not() {
    let poor = |game: &DiceTree| Chances::from_weights(&[2.0, (game.key() % 5) as f32]);
    for (cancels_luck, shares) in [(false, false), (false, true), (true, false), (true, true)] {
        let [few, many] = [30, 270].map(|games| {
            let rollouts = Rollouts::new(games).with_luck_cancelled(cancels_luck);
            let [chances, behind, margin] = coverage(&rollouts, shares, poor);
            let what = format!("{games} games, luck cancelled {cancels_luck}, shares {shares}");
            println!("{what}: coverage {chances:.3} and {behind:.3}, mean margin {margin:.3}");
            assert!(
                chances >= 0.93 && behind >= 0.93,
                "{what}: {chances}, {behind}"
            );
            margin
        });
        assert!(many < 0.4 * few, "from {few} to {many}");
    }
}

#[test]
fn games_that_all_end_alike_leave_room_for_a_rare_result() {
    let plain = Rollouts::new(30).with_luck_cancelled(false);
    let ranked = (0..50).flat_map(|seed| plain.run(&truth, &DiceTree(Tree::new(seed, 4)), 0));
    let sweeps: Vec<f32> = ranked
        .filter(|rollout| rollout.chance == 1.0)
        .map(|rollout| rollout.margin)
        .collect();
    assert!(
        sweeps.iter().any(|margin| (margin - 0.1).abs() < 1e-3),
        "{sweeps:?}"
    );
}

#[test]
#[ignore = "slow"]
fn a_poor_evaluation_does_not_bias_the_cancelling() {
    let poor = |game: &DiceTree| Chances::from_weights(&[1.0, (game.key() % 5) as f32]);
    for seed in 0..10 {
        let [cancelled, plain] = [true, false].map(|cancels| {
            let rollouts = Rollouts::new(3000).with_luck_cancelled(cancels);
            let mut ranked = rollouts.run(&poor, &tree(seed, 2), 0);
            ranked.sort_by_key(|rollout| rollout.mv);
            ranked[0]
        });
        let allowed = 1.5 * (cancelled.margin + plain.margin) + 1e-5;
        assert!((cancelled.chance - plain.chance).abs() < allowed);
    }
}

#[test]
fn searches_and_rollouts_stop_at_what_is_known_exactly() {
    let game = tree(3, 3);
    let report = DiceSearcher::new(Oracle).search(&game, 0, &Limits::depth(4));
    let rollout = Rollouts::new(30).run(&Oracle, &game, 0)[0];

    let (chance, best) = true_and_best(&game, 0, rollout.mv);
    assert_eq!(chance, best);
    assert_eq!(report.best_move(), Some(rollout.mv));
    assert!(report.stats.nodes <= 4 * 4, "{} nodes", report.stats.nodes);
}

#[test]
fn stopped_rollouts_still_play_enough_games_for_a_margin() {
    let stop = StopHandle::new();
    stop.stop();
    let ranked = Rollouts::new(u32::MAX)
        .with_stop(stop)
        .run(&truth, &tree(1, 2), 0);
    assert_eq!(ranked[0].games, 30);
}

#[cfg(feature = "arena")]
#[test]
#[ignore = "slow"]
fn a_match_without_luck_has_the_true_score_and_a_narrower_margin() {
    use game_ai::arena::Arena;
    use game_ai::{Turn, kind::Dice};

    let perfect = |turn: Turn<DiceTree, Dice>| {
        let chance = |&mv: &u8| true_and_best(turn.game, turn.roll, mv).0;
        let moves = turn.legal_moves.iter().copied();
        moves.max_by(|a, b| chance(a).total_cmp(&chance(b)))
    };
    let first = |turn: Turn<DiceTree, Dice>| turn.legal_moves.first().copied();
    let opening = |seed| tree(seed, 2);

    let arena = Arena::new(2000);
    let plain = arena.run(opening, perfect, first, |_| {});
    let cancelled = arena.run_cancelling_luck(truth, opening, perfect, first, |_| {});
    assert_eq!(cancelled.wins, plain.wins);
    assert!(plain.interval().contains(&cancelled.score()));
    assert!(cancelled.margin() < plain.margin());
    assert!(cancelled.to_string().contains("with the luck cancelled"));

    // Between two perfect players nothing is left but the value of the opening.
    let level = arena.run_cancelling_luck(truth, opening, perfect, perfect, |_| {});
    assert!((level.score() - 0.5).abs() < 1e-5);
}
