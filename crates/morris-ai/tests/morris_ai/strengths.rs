//! The graded strengths.

use game_ai::arena::Arena;
use game_ai::{Agent, Entrant, Turn};
use morris_ai::{Computer, Level, Limits, SearchPosition, Strength};
use morris_rules::{Game, Move, Position};
use std::time::Duration;

/// Strength 10 would take a second a move, and so no test lets it search further than this.
const MOST_NODES: u64 = 40_000;

fn computer(number: u8, seed: u64) -> Computer {
    Computer::with_strength(Strength::new(number).unwrap(), seed)
}

fn score(first: Computer, second: Computer, rounds: u64) -> f64 {
    let entrant = |computer: Computer| {
        let limits = computer.limits().with_nodes(MOST_NODES);
        Entrant::new(computer).with_limits(limits)
    };
    let start = |_| SearchPosition::default();
    let results = Arena::new(rounds).run(start, entrant(first), entrant(second), |_| {});
    results.score()
}

fn choice(number: u8, seed: u64, position: &str) -> Move {
    let game = Game::from(position.parse::<Position>().unwrap());
    let choice = computer(number, seed).choose_within(&game, &Limits::nodes(MOST_NODES));
    choice.unwrap()
}

#[test]
#[ignore = "slow"]
fn each_strength_beats_the_one_below() {
    for number in 2..=10 {
        let rounds = if number < 10 { 60 } else { 25 };
        let score = score(computer(number, 0), computer(number - 1, 0), rounds);
        assert!(score > 0.6, "strength {number} scores {score}");
    }
}

#[test]
fn the_weakest_is_below_easy() {
    let score = score(computer(1, 0), Computer::new(Level::Easy, 0), 50);
    assert!(score < 0.4, "{score}");
}

#[test]
fn even_the_weakest_closes_its_mills() {
    for seed in 0..100 {
        let mv = choice(1, seed, "white=b6,f6,d7,a1,b2 black=d5,c3,e4,g1,g7,f2");
        assert!(mv.capture().is_some(), "seed {seed}: {mv}");
    }
}

#[test]
#[ignore = "slow"]
fn a_stronger_player_overlooks_fewer_threats() {
    let oversights = |number| {
        let choices =
            (0..100).map(|seed| choice(number, seed, "white=b6,d6 black=d2 hand=7,8 turn=black"));
        choices.filter(|mv| mv.to_string() != "f6").count()
    };
    assert!(oversights(1) > oversights(3));
    assert!(oversights(3) > oversights(5));
    assert!(oversights(3) > oversights(9));
    assert_eq!(oversights(10), 0);
}

#[test]
fn no_other_limit_makes_a_strength_search_further() {
    for number in 1..=9 {
        let mut computer = computer(number, 0);
        let own = computer.limits().node_limit().unwrap();
        let report = computer.analyse(&Game::default(), 1, &Limits::depth(30), |_| {});
        assert!(report.stats.nodes <= own, "strength {number}");
    }
}

#[test]
fn a_strength_reviews_as_hard_does() {
    let mut game = Game::default();
    let mut weakest = computer(1, 0);
    // The book reviews the first six plies, and a search the rest.
    for _ in 0..14 {
        game.play(weakest.choose(&game).unwrap()).unwrap();
    }

    let limits = Limits::depth(1);
    let by_hard = Computer::new(Level::Hard, 0).review(&game, &limits);
    assert_eq!(weakest.review(&game, &limits), by_hard);
}

/// The moves of a game against itself, as a match asks for them.
fn self_play(mut computer: Computer, limits: &Limits) -> Vec<Move> {
    let mut game = Game::default();
    while game.outcome().is_none() && game.moves().len() < 30 {
        let position = SearchPosition::from(*game.position());
        let legal_moves = game.legal_moves();
        let choice = computer.choose_move(Turn::new(&position, (), &legal_moves), limits);
        game.play(choice.unwrap()).unwrap();
    }
    game.moves().to_vec()
}

#[test]
#[ignore = "slow"]
fn a_level_or_a_strength_plays_the_same_game_on_a_clock() {
    // The depth ends the test, should the level not hold.
    let clock = Limits::depth(8).with_game_clock(Duration::from_secs(86_400), Duration::ZERO);
    let levels = [Level::Easy, Level::Medium].map(|level| Computer::new(level, 1));
    let strengths = (1..=9).map(|number| computer(number, 1));

    for player in strengths.chain(levels) {
        let usual = self_play(player.clone(), &player.limits().with_depth(8));
        let on_the_clock = self_play(player.clone(), &clock);
        assert_eq!(on_the_clock, usual, "{}", player.name());
    }
}

#[test]
fn more_lines_do_not_change_the_choice_of_a_strength() {
    let position: Position = "white=b6,d6 black=d2 hand=7,8 turn=black".parse().unwrap();
    let game = Game::from(position);

    for number in 1..=9 {
        let analyse = |lines, limits| computer(number, 0).analyse(&game, lines, &limits, |_| {});
        let one = analyse(1, Limits::default());
        let all = analyse(usize::MAX, Limits::default());
        assert_eq!(all.lines[0], one.lines[0], "strength {number}");
        assert_eq!(all.lines.len(), position.move_count());

        assert!(analyse(5, Limits::nodes(150)).stats.nodes <= 150);
    }
}
