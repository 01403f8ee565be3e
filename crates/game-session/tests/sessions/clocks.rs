//! Clocks, on time that the test supplies.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_session::Language::English;
use game_session::{GameSession, morris};

fn clocks(session: &mut impl Driven) -> Vec<String> {
    let players = session.look().players.into_iter();
    players.map(|player| player.clock().unwrap()).collect()
}

#[test]
fn a_game_clock_runs_for_the_player_on_turn_and_gains_its_increment() {
    let mut session = morris_with("black=person clock=1+2");
    session.elapse(10).obey("a7").elapse(25).obey("b6");
    assert_eq!(clocks(&mut session), ["0:52", "0:37"]);

    let mut resumed = morris::Session::open(session.storage().clone(), 0);
    assert_eq!(clocks(&mut resumed), ["0:52", "0:37"]);
    assert_eq!(clocks(resumed.obey("rematch")), ["1:00", "1:00"]);
}

#[test]
fn a_move_and_its_capture_share_their_time_and_running_out_loses() {
    let mut session = morris_with("black=person clock=10s");
    session.elapse(9).obey("a7,b6,d7,d2").elapse(6).obey("g7");
    assert_eq!(clocks(&mut session), ["0:04", "0:10"]);

    let result = session.elapse(4).look().result.unwrap();
    assert_eq!(result, "Black wins: White ran out of time.");
    let mut other = morris_with("");
    other
        .import(session.export(English).unwrap().text.as_bytes())
        .unwrap();
    assert_eq!(other.look().result, Some(result));
}

#[test]
fn running_out_in_ludo_rolls_and_moves_and_the_game_goes_on() {
    let mut session = ludo_from("red=3,9,56,56 yellow=4,9,56,56");
    let view = session.obey("set clock=1+0").elapse(600).look();
    assert_eq!(view.steps.len(), 1);
    assert!(
        view.steps[0]
            .sentence
            .starts_with("Time ran out. Red rolls")
    );

    while !session.look().players[0].is_on_turn {
        session.obey("roll,1");
    }
    assert_eq!(clocks(&mut session), ["0:05", "1:00"]);
}

#[test]
fn undoing_and_playing_again_gains_no_time() {
    let mut session = morris_with("black=person clock=5+3");
    session.obey("d6,undo,redo,undo,d6,undo,redo");
    assert_eq!(clocks(&mut session), ["5:03", "5:00"]);
}

#[test]
fn closing_a_session_gives_no_time_back() {
    let mut session = morris_with("black=person clock=5+3");
    let mut resumed = morris::Session::open(session.elapse(200).storage().clone(), 0);
    assert_eq!(clocks(&mut resumed), ["1:40", "5:00"]);
}
