//! What goes past a limit is refused, and says which.

use crate::client::call;
use crate::host::{Host, eventually};
use serde_json::{Value, json};
use std::net::TcpStream;

const NEW_ROOM: &str = r#"{"game":"morris"}"#;

#[track_caller]
fn assert_refused((status, answer): (u16, Value), expected: u16, cause: &str) {
    let error = answer["error"].as_str().unwrap_or_default();
    assert!(
        status == expected && error.contains(cause),
        "{status} {answer}"
    );
}

#[test]
fn a_large_body_or_message() {
    let host = Host::with(|settings| settings.message_bytes = 100);
    let padded = |bytes| format!("{NEW_ROOM:bytes$}");
    assert_eq!(host.call("POST /api/rooms", &padded(100)).0, 200);
    assert_refused(host.call("POST /api/rooms", &padded(101)), 413, "100 bytes");

    let mut socket = host.room("morris", json!({})).connect("en");
    socket.send(&padded(101));
    assert_eq!(socket.receive()["status"], 413);
}

/// With a limit of one, a second request would have to come ten seconds later to be allowed.
#[test]
fn requests_are_counted_by_the_address_that_a_proxy_gives_but_only_behind_one() {
    let statuses = |is_behind_proxy, addresses: [&str; 2]| {
        let host = Host::with(|settings| {
            settings.requests_per_ten_seconds = 1;
            settings.is_behind_proxy = is_behind_proxy;
        });
        addresses.map(|address| {
            let header = format!("X-Forwarded-For: {address}");
            call(host.address, "GET /api/games", &[header], "")
                .unwrap()
                .0
        })
    };
    assert_eq!(statuses(false, ["192.0.2.1", "192.0.2.2"]), [200, 429]);
    assert_eq!(statuses(true, ["192.0.2.1", "192.0.2.2"]), [200, 200]);
    assert_eq!(
        statuses(true, ["192.0.2.1", "192.0.2.2, 192.0.2.1"]),
        [200, 429]
    );
    assert_eq!(statuses(true, ["2001:db8::1", "2001:db8::2"]), [200, 429]);
}

#[test]
fn a_flood_of_messages() {
    let host = Host::with(|settings| settings.requests_per_ten_seconds = 10);
    let mut socket = host.room("morris", json!({})).connect("en");
    let refusal = (0..100).find_map(|_| {
        socket.send("{}");
        Some(socket.receive()).filter(|message| message["status"] == 429)
    });
    assert!(
        refusal.unwrap()["error"]
            .to_string()
            .contains("10 in ten seconds")
    );
}

#[test]
fn too_many_rooms_from_one_client_or_in_all() {
    let by_client = Host::with(|settings| settings.new_rooms_per_hour = 2);
    let in_all = Host::with(|settings| settings.rooms = 2);
    for (host, cause) in [(by_client, "2 in an hour"), (in_all, "at most 2 rooms")] {
        let [white, _] = host.morris(json!({}));
        host.room("ludo", json!({}));
        assert_refused(host.call("POST /api/rooms", NEW_ROOM), 429, cause);
        white.obey("d6");
    }
}

#[test]
fn too_many_connections_from_one_client_or_in_all() {
    let by_client = Host::with(|settings| settings.connections_per_client = 3);
    let in_all = Host::with(|settings| settings.connections = 3);
    for (host, cause) in [
        (by_client, "3 from one address"),
        (in_all, "at most 3 connections"),
    ] {
        let silent = [(); 3].map(|()| TcpStream::connect(host.address).unwrap());
        assert_refused(host.call("GET /api/games", ""), 429, cause);
        drop(silent);
        eventually(|| (host.call("GET /api/games", "").0 == 200).then_some(()));
    }
}

#[test]
fn spectators_cannot_shut_a_player_out() {
    let host = Host::with(|settings| settings.spectators = 2);
    let [white, _] = host.morris(json!({}));
    let spectator = white.with_key(None);
    let _watching = [spectator.connect("en"), spectator.connect("en")];
    assert_eq!(spectator.greet("en").receive()["status"], 429);
    assert_eq!(white.connect("en").say("d6"), 200);
}
