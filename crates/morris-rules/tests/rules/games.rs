use crate::{any_rules, random_game, seeded};
use morris_rules::{Game, Move, PlayError, Player, Position, Reason};
use proptest::prelude::*;

fn play(start: &str, moves: &str) -> Game {
    let mut game = Game::from(start.parse::<Position>().unwrap());
    Move::parse_list(moves)
        .unwrap()
        .into_iter()
        .for_each(|mv| game.play(mv).unwrap());
    game
}

fn ending(game: &Game) -> Option<(Option<Player>, Reason)> {
    game.outcome()
        .map(|outcome| (outcome.winner(), outcome.reason()))
}

#[test]
fn undo_after_a_draw_by_the_move_limit_restores_the_count() {
    let mut game = play("white=a7,d7,c3,f2 black=b6,e5,a1,d1 quiet=99", "d7-g7");
    assert_eq!(ending(&game), Some((None, Reason::MoveLimit)));
    assert!(game.undo());
    assert_eq!((game.position().quiet(), game.outcome()), (99, None));
}

#[test]
fn the_third_occurrence_draws_only_where_the_rules_say_so() {
    let (start, twice) = (
        "white=a7,d7,c3,f2 black=b6,e5,a1,d1",
        "d7-g7 d1-g1 g7-d7 g1-d1 ".repeat(2),
    );
    assert_eq!(ending(&play(start, &twice)), None);
    let mut game = play(&format!("{start} rules=repetition"), &twice);
    assert_eq!(ending(&game), Some((None, Reason::Repetition)));
    assert!(game.legal_moves().is_empty());
    assert!(game.undo() && game.outcome().is_none() && game.redo() && game.outcome().is_some());
}

#[test]
fn the_first_mill_wins_three_mens() {
    assert_eq!(
        ending(&play("hand=3,3 rules=three-mens", "a7 d7 d4 g7 g1")),
        Some((Some(Player::White), Reason::FirstMill))
    );
}

#[test]
fn a_full_board_draws_twelve_mens() {
    let start = "white=a7,g7,d6,c5,e5,a4,c4,f4,d3,b2,f2,d1 black=d7,b6,f6,d5,b4,e4,g4,c3,e3,d2,a1 hand=0,1 turn=black rules=twelve-mens";
    assert_eq!(ending(&play(start, "g1")), Some((None, Reason::FullBoard)));
}

#[test]
fn a_mill_with_no_enemy_on_the_board_captures_nothing() {
    assert_eq!(
        play("white=a7,d7 hand=3,3", "g7").position().to_string(),
        "white=a7,d7,g7 black=- hand=2,3 turn=black quiet=0"
    );
}

#[test]
fn games_end_early_once() {
    let mut game = Game::default();
    game.forfeit(Player::White).unwrap();
    assert_eq!(ending(&game), Some((Some(Player::Black), Reason::Forfeit)));
    assert!(matches!(
        game.play("a7".parse().unwrap()),
        Err(PlayError::GameOver(_))
    ));
    assert!(game.agree_draw().is_err() && game.undo() && game.agree_draw().is_ok());
    assert_eq!(ending(&game), Some((None, Reason::Agreement)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_and_redo_retrace_a_game(rules in any_rules(), seed: u64) {
        let whole = random_game(rules, seed, 100);
        let mut game = whole.clone();
        for position in whole.positions().iter().rev() {
            prop_assert_eq!(game.position(), position);
            game.undo();
        }
        prop_assert!(!game.undo() && *game.position() == Position::new(rules));
        while game.redo() {}
        prop_assert_eq!(game, whole);
    }
}
