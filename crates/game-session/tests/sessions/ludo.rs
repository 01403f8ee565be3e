//! Taking a turn in Ludo.

use crate::helpers::{Driven, ludo_from};
use game_session::Language::Vietnamese;
use game_session::ludo::Session;
use game_session::{GameSession, MemoryStorage};
use ludo_rules::{Position, Rules};

#[test]
fn a_turn_that_passes_says_why() {
    for (red, roll, reason) in [
        ("yard", "3", "no 6, so it passes."),
        ("55", "3", "that would overshoot home."),
        ("1 sixes=2", "6", "a third 6 ends the turn."),
    ] {
        let view = ludo_from(&format!("yellow=1,1,1,1 red=56,56,56,{red}"))
            .roll(roll)
            .look();
        assert_eq!(view.news, [format!("Red rolls {roll}: {reason}")]);
        assert_eq!(view.hint, "Yellow: roll the die.");
    }
}

#[test]
fn a_token_that_cannot_move_says_why() {
    let mut session = ludo_from("red=3,9,yard,56 yellow=1,1,1,1");
    assert_eq!(session.refusal("1"), "Roll first.");
    assert_eq!(session.roll("2").open_targets(), "1 2");
    assert_eq!(session.refusal("roll"), "You have to move first.");
    assert_eq!(session.refusal("five"), "“five” is not a move.");

    session.refusal("3");
    let hint = session.view_in(Vietnamese).hint;
    assert_eq!(
        hint,
        "Số này không xuất chuồng được. Đỏ gieo được 2. Hãy chọn ngựa."
    );
}

#[test]
fn a_roll_stands_while_another_player_resigns() {
    let mut session = ludo_from("red=1,2,3,4 green=1,2,3,4 yellow=1,2,3,4");
    session.roll("2").obey("resign green,4");
    assert_eq!(session.notations(), "green:resigns 2:4");
    assert_eq!(session.roll("1").obey("resign").look().hint, "Red wins!");
}

#[test]
fn the_menu_chooses_the_colours_and_who_is_first() {
    let mut session = Session::open((), 1);
    session.obey("new red=none green=person yellow=none blue=person first=yellow");
    assert_eq!(session.look().hint, "Blue: roll the die.");
    assert_eq!(session.refusal("new teams"), "Teams need four players.");
    assert_eq!(session.refusal("new blue=none"), "At least two must play.");
}

#[test]
fn a_short_game_starts_with_two_tokens_home_and_is_resumed_as_one() {
    let mut session = Session::open(MemoryStorage::default(), 1);
    session.obey("new short").step();

    let mut resumed = Session::open(session.storage().clone(), 2);
    let start = Position::short(Rules::STANDARD, 4).unwrap();
    assert_eq!(*resumed.obey("rematch").game().position(), start);
    assert_eq!(resumed.look().rules[0].name, "Short game: two tokens each");
}

#[test]
#[ignore = "slow"]
fn a_suggestion_is_what_hard_chooses_anywhere() {
    use ludo_ai::{Computer, Level, Limits};

    let mut session = ludo_from("red=1,9,28,31 yellow=yard,17,23,40");
    session.set_thinking_time(std::time::Duration::from_secs(60));
    let limits = Limits::depth(Level::Hard.limits().depth_limit().unwrap());

    for _ in 0..60 {
        if let Some(job) = session.suggest() {
            let game = session.game();
            let mut hard = Computer::new(Level::Hard, 0);
            let choice = hard.choose_within(game.position(), game.pending_roll().unwrap(), &limits);
            assert!(session.accept(job.run()));
            assert_eq!(session.suggestion(), choice);
        }
        session.step();
    }
}

#[test]
fn a_short_game_counts_only_the_tokens_that_race() {
    for variant in ["ludo", "ca-ngua", "maedn"] {
        let mut session = game_session::ludo::Session::open((), 1);
        session
            .obey(&format!("new short variant={variant}"))
            .roll("6")
            .step();
        assert_eq!(session.look().players[0].status, "home 0/2");
    }
}
