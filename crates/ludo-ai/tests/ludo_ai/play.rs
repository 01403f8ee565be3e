//! The baselines, the levels and the advice.

use game_ai::arena::{Arena, Results};
use game_ai::kind::Dice;
use game_ai::{Agent, Entrant, Turn};
use ludo_ai::{Baseline, Computer, Level, Limits, Network, Rng, SearchPosition, Strength};
use ludo_rules::{HouseRule, Player, Position, Roll, Rules, Variant};
use std::time::Duration;

type Seat = Entrant<'static, SearchPosition, Dice>;

/// A level, searching one ply if at all.
fn computer(level: Level) -> Seat {
    Entrant::new(Computer::new(level, 0)).with_limits(Limits::depth(1))
}

/// Plays games of four, with `entrant` on each side in turn and `others` on the rest.
fn play_match(rules: Rules, rounds: u64, entrant: Seat, others: Seat) -> Results {
    let start = SearchPosition::from(Position::new(rules, 4).unwrap());
    Arena::new(rounds).run(|_| start, entrant, others, |_| {})
}

#[test]
#[ignore = "slow"]
fn the_baselines_win_their_published_shares_against_three_random_players() {
    let shares = [
        (Baseline::Random, 0.250),
        (Baseline::Fast, 0.366),
        (Baseline::Aggressive, 0.342),
        (Baseline::Defensive, 0.511),
        (Baseline::Mixed, 0.515),
    ];
    for (baseline, share) in shares {
        let random = Entrant::new(Baseline::Random);
        let results = play_match(Rules::STANDARD, 1000, Entrant::new(baseline), random);
        let difference = (results.score() - share).abs();
        assert!(difference < 1.5 * results.margin(), "{baseline}: {results}");
    }
}

/// The shares above cannot tell the mixed baseline from the defensive one.
#[test]
fn the_mixed_baseline_puts_safety_first_then_captures_then_progress() {
    for (text, token) in [
        // Token 1 escapes a threat, and token 2 would capture.
        ("red=40,27,56,56 yellow=4,8,yard,yard", "1"),
        // Nothing is threatened. Token 2 captures, and token 1 is further along.
        ("red=45,27,56,56 yellow=4,yard,yard,yard", "2"),
        // Nothing is threatened or captured.
        ("red=10,45,20,56 yellow=yard,yard,yard,yard", "2"),
    ] {
        let position: Position = text.parse().unwrap();
        let roll = Roll::new(3).unwrap();
        for seed in 0..20 {
            let mv = Baseline::Mixed.choose(&position, roll, &mut Rng::new(seed));
            assert_eq!(mv.unwrap().to_string(), token, "{text}");
        }
    }
}

#[test]
fn the_greedy_baseline_captures_then_leaves_the_yard_then_advances() {
    for (text, token) in [
        ("red=40,24,yard,56 yellow=4,yard,yard,yard", "2"),
        ("red=40,23,yard,56 yellow=4,yard,yard,yard", "3"),
        ("red=23,40,56,56 yellow=4,yard,yard,yard", "2"),
    ] {
        let mv = Baseline::Greedy.choose(&text.parse().unwrap(), Roll::SIX, &mut Rng::new(1));
        assert_eq!(mv.unwrap().to_string(), token, "{text}");
    }
}

#[test]
#[ignore = "slow"]
fn each_level_beats_three_of_the_one_below_in_each_variant() {
    for &variant in Variant::ALL {
        let least = if variant == Variant::Maedn {
            0.33
        } else {
            0.35
        };
        for (&below, &level) in Level::ALL.iter().zip(&Level::ALL[1..]) {
            let results = play_match(Rules::new(variant), 250, computer(level), computer(below));
            assert!(results.score() > least, "{variant}, {level}: {results}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn hard_beats_three_greedy_players_in_the_traditional_games() {
    for variant in [Variant::CaNgua, Variant::Maedn] {
        let greedy = Entrant::new(Baseline::Greedy);
        let results = play_match(Rules::new(variant), 400, computer(Level::Hard), greedy);
        assert!(results.score() > 0.31, "{variant}: {results}");
    }
}

/// How often, in a hundred tries, a strength answers a roll with a token.
fn times_chosen(strength: Strength, position: &str, pips: u8, token: &str) -> usize {
    let position: Position = position.parse().unwrap();
    let mut computer = Computer::with_strength(strength, 1);
    let answers = (0..100).filter_map(|_| computer.choose(&position, Roll::new(pips).unwrap()));
    answers.filter(|mv| mv.to_string() == token).count()
}

#[test]
fn a_strength_errs_between_close_moves_and_not_where_the_game_hangs_on_one() {
    let close = "red=30,35,56,56 yellow=17,34,56,56";
    let decisive = "red=17,30,56,56 yellow=46,56,56,56";
    for strength in Strength::all().take(9) {
        assert!(
            (10..90).contains(&times_chosen(strength, close, 4, "2")),
            "{strength}"
        );
        assert_eq!(times_chosen(strength, decisive, 3, "1"), 100, "{strength}");
    }
}

#[test]
fn medium_brings_a_token_out_with_a_six() {
    let position = "red=yard,yard,yard,10 yellow=yard,yard,yard,5";
    assert!(times_chosen(Level::Medium.strength(), position, 6, "1") > 80);
}

#[test]
#[ignore = "slow"]
fn hard_beats_the_mixed_baseline_under_each_house_rule() {
    for &rule in HouseRule::ALL {
        let hard = computer(Level::Hard);
        let mixed = Entrant::new(Baseline::Mixed);
        let results = play_match(Rules::STANDARD.with(rule, true), 60, hard, mixed);
        let fair_share = if rule == HouseRule::Teams { 0.5 } else { 0.25 };
        assert!(
            results.score() - results.margin() > fair_share,
            "{rule}: {results}"
        );
    }
}

#[test]
fn chances_add_up_and_belong_to_those_who_can_still_win() {
    let text = "red=56,56,56,56 green=3,9,20,yard yellow=1,2,3,4 turn=green left=blue rules=places";
    let position: Position = text.parse().unwrap();
    let chance = |player| Network::new().chance(&position, player);

    assert!((chance(Player::Green) + chance(Player::Yellow) - 1.0).abs() < 1e-5);
    assert_eq!(chance(Player::Red), 0.0);
    assert_eq!(chance(Player::Blue), 0.0);
}

#[test]
fn a_finished_game_has_a_certain_winner_and_no_move() {
    let finished: Position = "red=56,56,56,56 yellow=1,2,3,4".parse().unwrap();
    assert_eq!(Network::new().chance(&finished, Player::Red), 1.0);
    assert_eq!(
        ludo_ai::choose_move(&finished, Roll::SIX, Level::Hard, 0),
        None
    );
}

#[test]
fn easy_and_medium_choose_the_same_on_a_clock() {
    let position: Position = "red=1,9,20,yard yellow=5,6,7,8".parse().unwrap();
    let game = SearchPosition::from(position);
    // The depth ends the test, should the level not hold.
    let clock = Limits::depth(2).with_game_clock(Duration::from_secs(86_400), Duration::ZERO);

    for level in [Level::Easy, Level::Medium] {
        let mut usual = Computer::new(level, 1);
        let mut on_the_clock = usual.clone();
        for roll in Roll::ALL.into_iter().cycle().take(60) {
            let moves = position.distinct_moves(roll);
            let report = on_the_clock.think(Turn::new(&game, roll, &moves), &clock, &mut |_| {});
            assert_eq!(report.best_move(), usual.choose(&position, roll), "{level}");
            assert_eq!(report.stats.nodes, 0);
        }
    }
}

#[test]
fn ludo_keeps_the_contract_of_a_dice_game_under_each_house_rule() {
    let house = ludo_rules::HouseRule::ALL
        .iter()
        .map(|&rule| Rules::STANDARD.with(rule, true));
    for rules in house.chain(Variant::ALL.iter().map(|&variant| Rules::new(variant))) {
        let start = ludo_ai::SearchPosition::from(Position::new(rules, 4).unwrap());
        game_ai::Check::new().with_games(3).run(&start).unwrap();
    }
}
