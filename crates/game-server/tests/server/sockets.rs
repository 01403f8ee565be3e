//! Changes that are pushed, and who is there.

use crate::host::Host;
use game_session::Action;
use serde_json::json;
use std::time::Duration;

#[test]
fn everyone_is_pushed_each_move_in_their_own_language() {
    let host = Host::new();
    let [white, black] = host.morris(json!({}));
    let mut spectator = white.with_key(None).connect("de");
    let mut whites = white.connect("en");
    let mut blacks = black.connect("vi");

    assert_eq!(whites.say("d6"), 200);
    blacks.until(|it| it.view.steps.len() == 1);
    assert_eq!(blacks.view.news, ["Trắng đặt quân ở d6."]);

    // A plain call is pushed too.
    black.obey("f4");
    whites.until(|it| it.view.steps.len() == 2);
    spectator.until(|it| it.view.steps.len() == 2);
    assert_eq!(whites.view.steps, white.view().steps);
    assert!(spectator.view.news[0].starts_with("Weiß"));

    assert_eq!(whites.say("d6"), 422);
    assert!(whites.view.hint.starts_with("That point is taken."));
    assert_eq!(spectator.say("a1"), 403);
    whites.send("nonsense");
    assert_eq!(whites.reply()["status"], 400);
}

#[test]
fn an_action_that_is_sent_twice_is_done_once() {
    let host = Host::new();
    let mut red = host.room("ludo", json!({})).sit(0).connect("en");
    let roll = json!({ "version": red.view.version, "action": Action::Roll }).to_string();
    red.send(&roll);
    red.send(&roll);
    assert_eq!(red.reply()["status"], 200);
    assert_eq!(red.reply()["status"], 409);
}

#[test]
fn the_seats_say_who_has_sat_down_and_who_is_connected() {
    let host = Host::new();
    let room = host.room("morris", json!({}));
    let mut spectator = room.connect("en");
    let black = |is_taken, is_connected| {
        let seat = json!({ "side": 1, "is_taken": is_taken, "is_connected": is_connected });
        move |socket: &crate::host::Socket| socket.seats[1] == seat
    };
    spectator.until(black(false, false));
    let person = room.sit(1);
    spectator.until(black(true, false));
    let socket = person.connect("en");
    spectator.until(black(true, true));
    drop(socket);
    spectator.until(black(true, false));
}

#[test]
fn a_bad_greeting_is_told_its_fault() {
    let host = Host::new();
    let mut room = host.room("morris", json!({}));
    assert_eq!(
        room.with_key(Some("0")).greet("en").receive()["status"],
        401
    );

    let mut socket = room.open_socket().unwrap();
    socket.send("[");
    assert_eq!(socket.receive()["status"], 400);

    room.room = "0".into();
    assert_eq!(room.greet("en").receive()["status"], 404);
}

#[test]
fn one_who_stays_away_can_be_replaced_and_can_come_back() {
    let host = Host::with(|settings| settings.away_time = Duration::from_millis(50));
    let [white, black] = host.morris(json!({}));
    let blacks = black.connect("en");
    let mut whites = white.connect("en");
    whites.say("d6");
    assert_eq!(white.act(whites.view.version, &Action::Replace(1)).0, 422);

    drop(blacks);
    whites.until(|it| it.view.offers(&Action::Replace(1)));
    assert_eq!(whites.say("replace"), 200);
    whites.until(|it| it.view.steps.len() == 2);

    assert_eq!(black.view().players[1].title, "Black (Medium)");
    assert_eq!(black.say("resign black").0, 422);
    assert!(black.obey("reclaim").players[1].is_viewers);
}

#[test]
fn the_server_keeps_the_clocks_from_when_every_seat_is_taken() {
    let host = Host::new();
    let room = host.room("morris", json!({ "clock": "1s" }));
    let mut white = room.sit(0).connect("en");
    white.say("d6");
    std::thread::sleep(Duration::from_millis(1100));
    assert_eq!(
        room.view().players[1].time_left,
        Some(Duration::from_secs(1))
    );

    room.sit(1);
    white.until(|it| it.view.is_over);
    assert_eq!(white.view.hint, "You win: Black ran out of time.");
}
