//! What is acknowledged stays, and what cannot be stored has not happened.

use crate::host::{Host, eventually, games, settings};
use game_server::{OpenError, Server};
use serde_json::json;
use std::fs;
use std::path::Path;
use std::time::Duration;

fn run_sql(folder: &Path, sql: &str) {
    let database = rusqlite::Connection::open(folder.join("rooms.sqlite")).unwrap();
    database.execute_batch(sql).unwrap();
}

#[test]
fn after_a_restart_the_game_the_keys_and_a_request_are_there() {
    let host = Host::new();
    let [white, black] = host.morris(json!({}));
    white.obey("d6");
    let version = white.obey("undo").version;

    let host = host.restart();
    let black = black.at(&host);
    assert_eq!(black.view().version, version);
    assert_eq!(black.view().hint, "White asks to take a move back.");
    assert_eq!(black.call("POST", "/seats/0", "").0, 409);
    assert_eq!(black.obey("accept").steps, []);
}

#[test]
fn rooms_of_the_first_version_open() {
    let folder = tempfile::tempdir().unwrap();
    run_sql(folder.path(), include_str!("../data/format-1/rooms.sql"));
    let host = Host::start(folder, games(), settings());
    let mut black = host.room("morris", json!({})).with_key(Some("black's key"));
    black.room = "sample".into();
    black.obey("f4");
    assert_eq!(black.notations(), "d6 f4");
}

#[test]
fn a_full_disk_gives_an_error_and_loses_nothing() {
    let host = Host::with(|settings| settings.database_bytes = 64 << 10);
    let room = host.room("ludo", json!({}));
    let people = [room.sit(0), room.sit(2)];
    let mut spectator = room.connect("en");
    let new_room = || host.call("POST /api/rooms", r#"{"game":"ludo"}"#).0;
    let rooms = 1 + (0..).take_while(|_| new_room() == 200).count();
    assert_eq!((new_room(), host.server.stored_rooms()), (507, rooms));

    // The save grows until it no longer fits.
    let mut stored = room.view();
    let refusal = people.iter().cycle().find_map(|person| {
        stored = person.view();
        let target = stored.targets.iter().find(|target| target.is_open);
        let (status, answer) = person.say(target.map_or("roll", |target| &target.name));
        (status == 507).then_some(answer)
    });
    assert!(
        refusal.unwrap()["error"]
            .to_string()
            .contains("disk is full")
    );
    assert_eq!(room.view().version, stored.version);
    spectator.until(|it| it.view.version >= stored.version);
    assert_eq!(spectator.view.version, stored.version);

    let host = host.restart();
    let people = people.map(|person| person.at(&host));
    assert_eq!(people[0].view().steps, stored.steps);
    people.iter().for_each(|person| drop(person.step()));
    assert!(people[0].view().version > stored.version);
}

#[test]
fn an_idle_room_leaves_memory_and_comes_back() {
    let host = Host::with(|settings| {
        settings.idle_time = Duration::from_millis(20);
        settings.away_time = Duration::ZERO;
    });
    let [connected, _] = host.morris(json!({}));
    let mut socket = connected.connect("en");
    let [white, black] = host.morris(json!({}));
    white.obey("d6");

    eventually(|| (host.server.open_rooms() == 1).then_some(()));
    assert_eq!(black.obey("f4").steps.len(), 2);
    assert_eq!(socket.say("a1"), 200);
    drop(socket);
    eventually(|| (host.server.open_rooms() == 0).then_some(()));
}

#[test]
#[ignore = "slow"]
fn a_room_expires_and_sooner_if_nobody_has_sat_down() {
    let host = Host::with(|settings| settings.room_lifetime = Duration::from_secs(60));
    let [white, _] = host.morris(json!({}));
    let unused = host.room("morris", json!({}));
    eventually(|| (host.server.stored_rooms() == 1).then_some(()));
    assert_eq!(unused.call("GET", "", "").0, 404);
    white.obey("d6");

    let folder = host.stop();
    run_sql(folder.path(), "UPDATE rooms SET expires = 1");
    let host = Host::start(folder, games(), settings());
    assert_eq!(white.at(&host).call("GET", "", "").0, 404);
    assert_eq!(host.server.stored_rooms(), 0);
}

#[test]
fn a_room_whose_save_cannot_be_read_stays_as_it_is() {
    let host = Host::new();
    let [white, _] = host.morris(json!({}));
    white.obey("d6");
    let set_version = |folder: &Path, from, to| {
        let text = format!(r#"replace(CAST(bytes AS TEXT), '"version":{from}', '"version":{to}')"#);
        run_sql(
            folder,
            &format!("UPDATE saves SET bytes = CAST({text} AS BLOB)"),
        );
    };

    let folder = host.stop();
    set_version(folder.path(), 3, 99);
    let host = Host::start(folder, games(), settings());
    assert_eq!(white.at(&host).call("GET", "", "").0, 500);
    set_version(host.folder.path(), 99, 3);
    assert_eq!(white.at(&host).notations(), "d6");
}

#[test]
fn a_folder_that_is_in_use_newer_or_damaged_is_refused_and_left_alone() {
    let open = |folder: &Path| Server::open(folder, games(), settings()).unwrap_err();
    let host = Host::new();
    assert!(matches!(open(host.folder.path()), OpenError::InUse(_)));

    let folder = host.stop();
    run_sql(folder.path(), "PRAGMA user_version = 2");
    assert!(matches!(
        open(folder.path()),
        OpenError::Newer { version: 2, .. }
    ));

    let path = folder.path().join("rooms.sqlite");
    fs::write(&path, "These are my notes, and no database.").unwrap();
    assert!(
        open(folder.path())
            .to_string()
            .ends_with("file is not a database")
    );
    assert!(fs::read(path).unwrap().starts_with(b"These are"));
}

#[test]
fn the_log_has_no_key_and_no_whole_id() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let subscriber = tracing_subscriber::fmt().with_max_level(tracing::Level::TRACE);
    subscriber.with_writer(log.reopen().unwrap()).init();

    let host = Host::new();
    let [white, _] = host.morris(json!({}));
    white.obey("d6");
    white.connect("en").say("d6");

    let text = fs::read_to_string(log.path()).unwrap();
    assert!(text.contains(&white.room[24..]));
    assert!(!text.contains(&white.room) && !text.contains(&white.key.unwrap()));
}
