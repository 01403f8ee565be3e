//! The dice, the board, and a game's course.

use crate::support::{Leaving, any_start, position, random_game, seeded};
use ludo_rules::{Dice, Game, Move, PlayError, Player, Position, Progress, Roll, Square, Token};
use proptest::prelude::*;

#[test]
fn a_seed_gives_the_same_rolls_in_every_release() {
    let first_rolls = |seed: u64| -> String {
        let mut dice = Dice::new(seed);
        (0..20).map(|_| dice.roll().to_string()).collect()
    };

    assert_eq!(first_rolls(0), "14245154126225553546");
    assert_eq!(first_rolls(u64::MAX), "26365332516243252435");
}

#[test]
fn debug_output_does_not_give_the_seed_away() {
    assert_eq!(format!("{:?}", Dice::new(42)), "Dice { .. }");
}

/// Pearson's chi-squared test, which in pairs also catches a roll that depends on the last.
#[test]
fn the_dice_are_fair_in_pairs_of_rolls() {
    const EXPECTED: u32 = 10_000;

    let mut dice = Dice::new(1);
    let mut counts = [[0.0; 6]; 6];
    for _ in 0..36 * EXPECTED {
        let first = usize::from(dice.roll().pips() - 1);
        let second = usize::from(dice.roll().pips() - 1);
        counts[first][second] += 1.0;
    }

    let expected = f64::from(EXPECTED);
    let chi_squared: f64 = counts
        .as_flattened()
        .iter()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    assert!(
        chi_squared < 66.6,
        "{chi_squared} is past the 0.1% point for 35 degrees of freedom"
    );
}

#[test]
fn steps_out_of_order_are_errors_that_say_so() {
    let [on_track, at_home, ..] = Token::ALL;
    let mut game = Game::from(position("red=50,56,56,56 yellow=1,1,1,1"));
    assert_eq!(game.play(Move::PASS), Err(PlayError::NotRolled));

    game.roll(Roll::SIX).unwrap();
    assert_eq!(
        game.roll(Roll::SIX),
        Err(PlayError::AlreadyRolled(Roll::SIX))
    );
    assert_eq!(game.play(Move::PASS), Err(PlayError::MustMove(on_track)));
    assert_eq!(
        game.play(at_home.into()),
        Err(PlayError::AlreadyHome(at_home))
    );

    let ply = game.play(on_track.into()).unwrap();
    assert!(ply.enters_stretch());
    assert!(ply.reaches_home());
    assert_eq!(ply.next_player(), None);

    let error = game.roll(Roll::SIX).unwrap_err();
    assert_eq!(error.to_string(), "the game is over: red wins (all home)");
}

/// The row and column of a token that has come so many steps.
fn cell(player: Player, steps: u8) -> (u8, u8) {
    Progress::new(steps)
        .unwrap()
        .coordinates(player, Token::ALL[0])
}

#[test]
fn the_track_runs_clockwise_round_the_board() {
    let landmarks = [0, 8, 50, 51, 55].map(|steps| cell(Player::Red, steps));
    assert_eq!(landmarks, [(6, 1), (2, 6), (7, 0), (7, 1), (7, 5)]);

    let starts = Player::ALL.map(|player| cell(player, 0));
    assert_eq!(starts, [(6, 1), (1, 8), (8, 13), (13, 6)]);
}

#[test]
fn each_step_goes_to_a_neighbouring_cell() {
    for player in Player::ALL {
        for steps in 0..56 {
            let (row, column) = cell(player, steps);
            let (next_row, next_column) = cell(player, steps + 1);
            let distance = row.abs_diff(next_row).max(column.abs_diff(next_column));
            assert_eq!(distance, 1, "{player} after {steps} steps");
        }
    }
}

#[test]
fn the_track_has_eight_stars() {
    let stars: Vec<usize> = Square::all()
        .filter(|square| square.is_star())
        .map(Square::index)
        .collect();
    assert_eq!(stars, [0, 8, 13, 21, 26, 34, 39, 47]);
}

/// Undoes a whole game and redoes it, and checks each step against the game as it was played.
fn assert_undo_and_redo_retrace(whole: &Game) {
    let state = |game: &Game| (*game.position(), game.pending_roll());

    let mut game = Game::from(*whole.start());
    let mut before_each_event = Vec::new();
    for &event in whole.events() {
        before_each_event.push(state(&game));
        game.apply(event).unwrap();
    }

    for expected in before_each_event.iter().rev() {
        assert!(game.undo());
        assert_eq!(state(&game), *expected);
    }
    assert!(!game.undo());
    assert_eq!(state(&game), (*whole.start(), None));

    for expected in &before_each_event {
        assert_eq!(state(&game), *expected);
        assert!(game.redo());
    }
    assert!(!game.redo());
    assert_eq!(game, *whole);
}

/// Tries every answer to every roll, with and without the check.
fn assert_only_legal_answers_pass(position: &Position) {
    let mut answers = Token::ALL.map(Move::from).to_vec();
    answers.push(Move::PASS);

    for roll in Roll::ALL {
        for &mv in &answers {
            let is_legal = position.legal_moves(roll).contains(&mv);
            assert_eq!(position.check(roll, mv).is_ok(), is_legal);

            // What matters here is that nothing panics.
            let unchecked = position.play_unchecked(roll, mv);
            assert!(!unchecked.to_string().is_empty());
        }
    }
}

#[test]
fn an_endless_turn_of_illegal_moves_never_panics() {
    // "Moving" a token that is home earns the bonus again each time, so the sixes never stop.
    let mut position = position("red=56,1,2,3 yellow=1,2,3,4 rules=home-bonus");
    for _ in 0..1000 {
        position.advance_unchecked(Roll::SIX, Token::ALL[0].into());
        assert!(!position.legal_moves(Roll::SIX).is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undo_and_redo_retrace_a_game(start in any_start(), seed: u64) {
        assert_undo_and_redo_retrace(&random_game(start, seed, 300, Leaving::NowAndThen));
    }

    #[test]
    fn an_illegal_answer_is_refused_and_never_panics(
        start in any_start(),
        seed: u64,
        events in 0..2000usize,
    ) {
        let game = random_game(start, seed, events, Leaving::NowAndThen);
        assert_only_legal_answers_pass(game.position());
    }
}
