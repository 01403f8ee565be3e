use crate::{any_start, random_game, seeded};
use ludo_rules::{Dice, Game, Move, PlayError, Player, Position, Progress, Roll, Square, Token};
use proptest::prelude::*;

#[test]
fn a_seed_gives_the_same_rolls_in_every_release() {
    let rolls = |seed| {
        (0..20)
            .scan(Dice::new(seed), |dice, _| Some(dice.roll().to_string()))
            .collect::<String>()
    };
    assert_eq!(
        [rolls(0), rolls(u64::MAX)],
        ["14245154126225553546", "26365332516243252435"]
    );
    assert_eq!(format!("{:?}", Dice::new(42)), "Dice { .. }");
}

#[test]
fn the_dice_are_fair_in_pairs_of_rolls() {
    let (mut dice, mut counts) = (Dice::new(1), [[0.0; 6]; 6]);
    (0..360_000).for_each(|_| {
        counts[usize::from(dice.roll().pips() - 1)][usize::from(dice.roll().pips() - 1)] += 1.0
    });
    let chi_squared: f64 = counts
        .as_flattened()
        .iter()
        .map(|count| (count - 10_000.0) * (count - 10_000.0) / 10_000.0)
        .sum();
    assert!(
        chi_squared < 66.6,
        "{chi_squared} is past the 0.1% point for 35 degrees of freedom"
    );
}

#[test]
fn steps_out_of_order_are_errors_that_say_so() {
    let mut game = Game::from(
        "red=50,56,56,56 yellow=1,1,1,1"
            .parse::<Position>()
            .unwrap(),
    );
    assert_eq!(game.play(Move::PASS), Err(PlayError::NotRolled));
    game.roll(Roll::SIX).unwrap();
    assert_eq!(
        game.roll(Roll::SIX),
        Err(PlayError::AlreadyRolled(Roll::SIX))
    );
    assert_eq!(
        game.play(Move::PASS),
        Err(PlayError::MustMove(Token::ALL[0]))
    );
    assert_eq!(
        game.play(Token::ALL[1].into()),
        Err(PlayError::AlreadyHome(Token::ALL[1]))
    );
    let ply = game.play(Token::ALL[0].into()).unwrap();
    assert!(ply.enters_stretch() && ply.reaches_home() && ply.next_player().is_none());
    assert_eq!(
        game.roll(Roll::SIX).unwrap_err().to_string(),
        "the game is over: red wins (all home)"
    );
}

#[test]
fn the_track_runs_clockwise_round_the_board() {
    let cell = |steps, player| {
        Progress::new(steps)
            .unwrap()
            .coordinates(player, Token::ALL[0])
    };
    assert_eq!(
        [0, 8, 50, 51, 55].map(|steps| cell(steps, Player::Red)),
        [(6, 1), (2, 6), (7, 0), (7, 1), (7, 5)]
    );
    assert_eq!(
        Player::ALL.map(|player| cell(0, player)),
        [(6, 1), (1, 8), (8, 13), (13, 6)]
    );
    assert_eq!(
        Square::all()
            .filter(|square| square.is_star())
            .map(Square::index)
            .collect::<Vec<_>>(),
        [0, 8, 13, 21, 26, 34, 39, 47]
    );
    for (player, steps) in Player::ALL
        .into_iter()
        .flat_map(|player| (0..56).map(move |steps| (player, steps)))
    {
        let (here, next) = (cell(steps, player), cell(steps + 1, player));
        assert_eq!(here.0.abs_diff(next.0).max(here.1.abs_diff(next.1)), 1);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undo_and_redo_retrace_a_game(start in any_start(), seed: u64) {
        let whole = random_game(start, seed, 300, true);
        let mut game = whole.clone();
        while game.undo() {}
        prop_assert_eq!((game.position(), game.pending_roll()), (&start, None));
        while game.redo() {}
        prop_assert_eq!(game, whole);
    }

    #[test]
    fn an_illegal_answer_is_refused_and_never_panics(start in any_start(), seed: u64, events in 0..2000usize) {
        let position = *random_game(start, seed, events, true).position();
        for (roll, mv) in Roll::ALL.into_iter().flat_map(|roll| Token::ALL.map(Move::from).into_iter().chain([Move::PASS]).map(move |mv| (roll, mv))) {
            prop_assert_eq!(position.check(roll, mv).is_ok(), position.legal_moves(roll).contains(&mv));
            prop_assert!(!position.play_unchecked(roll, mv).to_string().is_empty());
        }
    }
}
