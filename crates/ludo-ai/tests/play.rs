//! The baselines, the levels and the advice.

use game_ai::arena::Arena;
use ludo_ai::{Baseline, Computer, Level, Limits, Network, Rng, SearchPosition};
use ludo_rules::{HouseRule, Move, Player, Position, Roll, Rules};

fn baseline(baseline: Baseline, seed: u64) -> impl FnMut(&SearchPosition, Roll) -> Option<Move> {
    let mut rng = Rng::new(seed);
    move |game, roll| baseline.choose(game.position(), roll, &mut rng)
}

fn level(level: Level, seed: u64) -> impl FnMut(&SearchPosition, Roll) -> Option<Move> {
    let mut computer = Computer::new(level, seed);
    move |game, roll| computer.choose_within(game.position(), roll, &Limits::depth(1))
}

fn four(rules: Rules) -> SearchPosition {
    Position::new(rules, 4).unwrap().into()
}

#[test]
fn the_baselines_win_their_published_shares_against_three_random_players() {
    for (&player, share) in Baseline::ALL
        .iter()
        .zip([0.250, 0.366, 0.342, 0.511, 0.515])
    {
        let results = Arena::new(1000).play_dice(
            |_| four(Rules::STANDARD),
            |seed| baseline(player, seed),
            |seed| baseline(Baseline::Random, seed),
            |_| {},
        );
        assert!(
            (results.score() - share).abs() < 1.5 * results.margin(),
            "{player}: {results}"
        );
    }
}

#[test]
fn each_level_wins_35_percent_against_three_of_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let results = Arena::new(150).play_dice(
            |_| four(Rules::STANDARD),
            |seed| level(pair[1], seed),
            |seed| level(pair[0], seed),
            |_| {},
        );
        assert!(results.score() > 0.35, "{}: {results}", pair[1]);
    }
}

#[test]
fn hard_beats_the_mixed_baseline_under_each_house_rule() {
    for &rule in HouseRule::ALL {
        let start = four(Rules::STANDARD.with(rule, true));
        let results = Arena::new(60).play_dice(
            |_| start,
            |seed| level(Level::Hard, seed),
            |seed| baseline(Baseline::Mixed, seed),
            |_| {},
        );
        assert!(
            results.score() - results.margin() > if rule == HouseRule::Teams { 0.5 } else { 0.25 },
            "{rule}: {results}"
        );
    }
}

#[test]
fn advice_in_solved_endings_is_close_to_the_truth() {
    let (mut computer, mut errors) = (Computer::new(Level::Hard, 0), Vec::new());
    for line in include_str!("data/endings.txt").lines().skip(2) {
        let columns: Vec<&str> = line.split(" | ").collect();
        let advice = computer.advise(
            &columns[0].parse().unwrap(),
            columns[2].parse().unwrap(),
            &Limits::depth(4),
        );
        assert!(advice.is_sorted_by(|a, b| a.chance >= b.chance));
        for (from, exact) in columns[3]
            .split(' ')
            .map(|answer| answer.split_once('=').unwrap())
        {
            let found = advice
                .iter()
                .find(|advice| advice.ply.from() == from.parse().ok())
                .unwrap();
            errors.push((found.chance - exact.parse::<f32>().unwrap()).abs());
        }
    }
    assert!(errors.iter().sum::<f32>() / (errors.len() as f32) < 0.01);
}

#[test]
fn chances_add_up_and_belong_to_those_who_can_still_win() {
    let position: Position =
        "red=56,56,56,56 green=3,9,20,yard yellow=1,2,3,4 turn=green left=blue rules=places"
            .parse()
            .unwrap();
    let [red, green, yellow, blue] =
        Player::ALL.map(|player| Network::new().chance(&position, player));
    assert!((green + yellow - 1.0).abs() < 1e-5 && red + blue == 0.0);
    let finished: Position = "red=56,56,56,56 yellow=1,2,3,4".parse().unwrap();
    assert_eq!(
        (
            Network::new().chance(&finished, Player::Red),
            ludo_ai::choose_move(&finished, Roll::SIX, Level::Hard, 0)
        ),
        (1.0, None)
    );
}
