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

#[test]
fn margins_hold_the_true_chance_nineteen_times_in_twenty() {
    let mut misses = 0;
    let mut count = 0;
    for seed in 0..200 {
        let game = tree(seed, 2);
        let plain = Rollouts::new(100)
            .with_luck_cancelled(false)
            .with_seed(seed);
        for rollout in plain.run(&truth, &game, 0) {
            let (chance, _) = true_and_best(&game, 0, rollout.mv);
            if rollout.margin > 1e-4 {
                count += 1;
                let error = (f64::from(rollout.chance) - chance).abs();
                misses += usize::from(error > rollout.margin.into());
            }
        }
    }
    let share = misses as f64 / f64::from(count);
    assert!((0.02..0.10).contains(&share), "{misses} of {count}");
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
