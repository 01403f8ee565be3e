//! Clocks, on time that the test supplies.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_session::Language::English;
use game_session::{Action, FileStorage, GameSession, morris};
use std::time::Duration;

fn clocks(session: &mut impl Driven) -> Vec<String> {
    let players = session.look().players.into_iter();
    players.map(|player| player.clock().unwrap()).collect()
}

#[test]
fn a_game_clock_runs_for_the_player_on_turn_and_gains_its_increment() {
    let mut session = morris_with("black=person clock=1+2");
    session.obey("a7").elapse(25).obey("b6").elapse(10);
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
    session
        .obey("set clock=1+0")
        .roll("2")
        .choose("1")
        .roll("1")
        .choose("1");
    let view = session.elapse(600).look();
    assert_eq!(view.steps.len(), 3);
    assert!(
        view.steps[2]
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
    let mut resumed = morris::Session::open(session.obey("d6").elapse(200).storage().clone(), 0);
    assert_eq!(clocks(&mut resumed), ["5:03", "1:40"]);
}

#[test]
fn the_clocks_start_with_the_first_move() {
    let mut session = morris_with("black=person clock=10s");
    let view = session.elapse(60).look();
    assert!(!view.is_over && !view.is_clock_running);
    assert!(session.obey("d6").elapse(60).look().is_over);
}

#[test]
fn a_session_that_is_opened_for_each_request_keeps_every_tick() {
    let folder = tempfile::tempdir().unwrap();
    let open = || morris::Session::open(FileStorage::new(folder.path()), 0);
    open().obey("new black=person clock=10s,d6");
    for _ in 0..30 {
        open()
            .act(Action::Elapse(Duration::from_millis(100)))
            .unwrap();
    }
    assert_eq!(
        open().look().players[1].time_left,
        Some(Duration::from_secs(7))
    );
}

#[test]
fn a_loaded_game_has_its_own_clock_or_none_and_waits_for_a_move() {
    let mut session = morris_with("black=person clock=5+3");
    let record = session.obey("d6").elapse(290).record();
    assert!(record.contains("[TimeControl \"300+3\"]") && record.contains("0:00:10.000"));

    let mut other = morris_with("black=person clock=10s");
    assert_eq!(clocks(other.load(&record).elapse(60)), ["5:03", "0:10"]);
    assert_eq!(clocks(other.obey("f4").elapse(3)), ["5:00", "0:13"]);
    assert!(!other.obey("set clock=none").record().contains("Clock"));

    let view = session.load("d6 f4").elapse(600).look();
    assert!(!view.is_over && view.players[0].time_left.is_none());
}
