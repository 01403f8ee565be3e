//! Reviews of whole games.

use ludo_ai::{Computer, Grade, Level, Limits, Review};
use ludo_rules::{Dice, Game, Player, Record};

/// Plays on for up to so many plies. Red is Easy, and the others are Hard without a search.
fn play(game: &mut Game, plies: usize, seed: u64) {
    let mut dice = Dice::new(seed);
    let [mut easy, mut hard] = [Level::Easy, Level::Hard].map(|level| Computer::new(level, seed));
    for _ in 0..plies {
        let position = *game.position();
        let roll = dice.roll();
        let computer = match position.turn() {
            Player::Red => &mut easy,
            _ => &mut hard,
        };
        let Some(mv) = computer.choose_within(&position, roll, &Limits::depth(1)) else {
            return;
        };
        game.roll(roll).unwrap();
        game.play(mv).unwrap();
    }
}

fn whole_game(rules: &str, players: usize, seed: u64) -> Game {
    let mut game = Game::new(rules.parse().unwrap(), players).unwrap();
    play(&mut game, usize::MAX, seed);
    game
}

fn review(game: &Game) -> Review {
    Computer::new(Level::Hard, 0).review(game, &Limits::depth(2))
}

fn assert_adds_up(review: &Review) {
    for player in review.players.iter() {
        let of = review.of(player);
        let sum = of.start + of.luck - of.given_up + of.from_others;
        assert!((sum - of.end).abs() < 1e-4, "{of:?}");
    }
    assert!(review.plies.iter().all(|ply| ply.given_up() >= 0.0));
}

#[test]
fn the_start_the_luck_and_the_choices_add_up_to_the_result() {
    for (rules, players, winners) in [
        ("standard", 2, 1),
        ("standard", 4, 1),
        ("walls,take-back,capture-bonus", 3, 1),
        ("teams", 4, 2),
        ("places", 4, 1),
    ] {
        let game = whole_game(rules, players, 1);
        let review = review(&game);
        assert_adds_up(&review);
        assert_eq!(review.plies.len(), game.plies().count());

        let ends = Player::ALL.map(|player| review.end.of(player));
        assert_eq!(ends[game.outcome().unwrap().winner().index()], 1.0);
        assert_eq!(ends.iter().sum::<f32>(), winners as f32, "{rules}");
    }
}

#[test]
fn between_two_what_one_gives_up_the_other_gains() {
    let review = review(&whole_game("standard", 2, 2));
    let [red, yellow] = [Player::Red, Player::Yellow].map(|player| review.of(player));
    assert!((red.luck + yellow.luck).abs() < 1e-4);
    assert!((red.given_up - yellow.from_others).abs() < 1e-4);
}

#[test]
fn leaving_is_neither_luck_nor_a_choice_of_token() {
    let mut game = Game::default();
    play(&mut game, 60, 3);
    let before = review(&game).of(Player::Green);

    game.resign(Player::Green).unwrap();
    let after = review(&game).of(Player::Green);
    assert_eq!((after.luck, after.given_up), (before.luck, before.given_up));
    assert_eq!(after.end, 0.0);

    play(&mut game, 60, 4);
    assert_adds_up(&review(&game));
}

#[test]
fn only_a_roll_with_distinct_answers_is_a_decision() {
    let text = "red=yard,yard,yard,yard yellow=yard,yard,yard,yard\n6:3 6:1 2:1 4:pass";
    let record: Record = text.parse().unwrap();
    let review = review(&record.game);

    let decisions: Vec<bool> = review.plies.iter().map(|ply| ply.is_decision).collect();
    assert_eq!(decisions, [false, true, false, false]);
    assert_eq!(review.plies[0].best.to_string(), "3");
    assert_eq!(review.of(Player::Red).decisions, 1);
    assert_eq!(review.of(Player::Red).grade, None);
}

#[test]
fn easy_gets_a_low_grade_and_hard_a_high_one() {
    let review = review(&whole_game("standard", 2, 5));
    assert!(review.of(Player::Red).grade <= Some(Grade::Casual));
    assert_eq!(review.of(Player::Yellow).grade, Some(Grade::Expert));

    let mistakes = review.mistakes(Player::Red);
    assert!(mistakes.len() > 3);
    assert!(mistakes.is_sorted_by(|a, b| a.given_up() >= b.given_up()));
}

#[test]
fn a_game_with_no_plies_ends_as_it_starts() {
    let review = review(&Game::default());
    assert!(review.plies.is_empty());
    assert_eq!(review.end, review.start);
}
