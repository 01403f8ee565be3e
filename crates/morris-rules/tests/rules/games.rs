//! What a `Game` adds to a position: history, repetition and declared endings.

use crate::support::{any_rules, random_game, seeded};
use morris_rules::{Game, Move, PlayError, Player, Position, Reason};
use proptest::prelude::*;

fn play(start: &str, moves: &str) -> Game {
    let start: Position = start.parse().unwrap();
    let mut game = Game::from(start);
    for mv in Move::parse_list(moves).unwrap() {
        game.play(mv).unwrap();
    }
    game
}

#[track_caller]
fn assert_ends(game: &Game, winner: Option<Player>, reason: Reason) {
    let outcome = game.outcome().expect("the game should be over");
    assert_eq!(outcome.winner(), winner);
    assert_eq!(outcome.reason(), reason);
}

#[test]
fn undo_after_a_draw_by_the_move_limit_restores_the_count() {
    let mut game = play("white=a7,d7,c3,f2 black=b6,e5,a1,d1 quiet=99", "d7-g7");
    assert_ends(&game, None, Reason::MoveLimit);

    assert!(game.undo());
    assert_eq!(game.position().quiet(), 99);
    assert_eq!(game.outcome(), None);
}

#[test]
fn the_third_occurrence_draws_only_where_the_rules_say_so() {
    let start = "white=a7,d7,c3,f2 black=b6,e5,a1,d1";
    let there_and_back_twice = "d7-g7 d1-g1 g7-d7 g1-d1 ".repeat(2);
    assert_eq!(play(start, &there_and_back_twice).outcome(), None);

    let mut game = play(&format!("{start} rules=repetition"), &there_and_back_twice);
    assert_ends(&game, None, Reason::Repetition);
    assert!(game.legal_moves().is_empty());

    assert!(game.undo());
    assert_eq!(game.outcome(), None);

    assert!(game.redo());
    assert_ends(&game, None, Reason::Repetition);
}

#[test]
fn the_first_mill_wins_three_mens() {
    let game = play("hand=3,3 rules=three-mens", "a7 d7 d4 g7 g1");

    assert_ends(&game, Some(Player::White), Reason::FirstMill);
}

#[test]
fn a_full_board_draws_twelve_mens() {
    let start = "white=a7,g7,d6,c5,e5,a4,c4,f4,d3,b2,f2,d1 black=d7,b6,f6,d5,b4,e4,g4,c3,e3,d2,a1 \
                 hand=0,1 turn=black rules=twelve-mens";

    assert_ends(&play(start, "g1"), None, Reason::FullBoard);
}

#[test]
fn a_mill_with_no_enemy_on_the_board_captures_nothing() {
    let game = play("white=a7,d7 hand=3,3", "g7");

    assert_eq!(
        game.position().to_string(),
        "white=a7,d7,g7 black=- hand=2,3 turn=black quiet=0"
    );
}

#[test]
fn games_end_early_once() {
    let mut game = Game::default();
    game.forfeit(Player::White).unwrap();
    assert_ends(&game, Some(Player::Black), Reason::Forfeit);

    let game_over = Err(PlayError::GameOver(game.outcome().unwrap()));
    assert_eq!(game.play("a7".parse().unwrap()), game_over);
    assert_eq!(game.agree_draw(), game_over);

    assert!(game.undo());
    game.agree_draw().unwrap();
    assert_ends(&game, None, Reason::Agreement);
}

fn check_undo_and_redo(whole: &Game) {
    let mut game = whole.clone();
    for position in whole.positions().iter().rev() {
        assert_eq!(game.position(), position);
        game.undo();
    }
    assert!(!game.undo());
    assert_eq!(*game.position(), Position::new(whole.rules()));

    while game.redo() {}
    assert_eq!(game, *whole);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_and_redo_retrace_a_game(rules in any_rules(), seed: u64) {
        check_undo_and_redo(&random_game(rules, seed, 100));
    }
}
