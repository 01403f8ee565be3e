//! The computer's seats.

use crate::host::{Host, eventually, games, settings};
use game_ai::Turn;
use game_session::morris;
use serde_json::json;
use std::time::Duration;

#[test]
fn the_computer_rolls_and_moves_unasked() {
    let host = Host::new();
    let room = host.room("ludo", json!({ "red": "easy", "green": "medium" }));
    let mut spectator = room.connect("en");
    spectator.until(|it| it.view.players[2].is_on_turn);
    assert!(spectator.view.steps.iter().any(|step| step.side == 1));
}

/// The first room would think for an hour.
#[test]
fn one_thread_serves_every_room_however_long_each_would_think() {
    let games = games().with("slow", |storage, seed| {
        let mut session = morris::Session::open(storage, seed);
        session.set_thinking_time(Duration::from_secs(3600));
        session
    });
    let mut settings = settings();
    settings.thinking_threads = 1;
    let host = Host::start(tempfile::tempdir().unwrap(), games, settings);

    let choices = json!({ "white": "hard", "variant": "twelve-mens" });
    let slow = host.room("slow", choices);
    eventually(|| slow.view().is_thinking.then_some(()));
    host.morris(json!({}))[0].obey("d6");
    assert_eq!(slow.notations(), "");

    let mut easy = host
        .room("morris", json!({ "white": "easy" }))
        .connect("en");
    easy.until(|it| it.view.steps.len() == 1);
    eventually(|| slow.view().steps.pop());
}

#[test]
fn a_player_that_panics_harms_no_other_room() {
    let games = games().with("faulty", |storage, seed| {
        let mut session = morris::Session::open(storage, seed);
        let player = |_: Turn<morris::Board>| panic!("the player is faulty");
        game_session::custom::Session::set_player(&mut session, 0, player).unwrap();
        session
    });
    let mut settings = settings();
    settings.thinking_threads = 1;
    let host = Host::start(tempfile::tempdir().unwrap(), games, settings);

    let faulty = host.room("faulty", json!({ "white": "own" }));
    eventually(|| faulty.view().is_thinking.then_some(()));
    let mut easy = host
        .room("morris", json!({ "white": "easy" }))
        .connect("en");
    easy.until(|it| it.view.steps.len() == 1);
}
