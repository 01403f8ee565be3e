//! The plain calls: rooms, seats and actions.

use crate::host::{Host, games, settings};
use game_server::Server;
use game_session::{Action, Language};
use serde_json::{Value, json};
use std::thread;
use std::time::Duration;

fn play(text: &str) -> Action {
    Action::Play(text.into())
}

#[test]
fn by_default_two_people_play_and_choices_change_that() {
    let host = Host::new();
    let titles = |game, choices| {
        let players = host.room(game, choices).view().players;
        Vec::from_iter(players.into_iter().map(|player| player.title))
    };
    assert_eq!(titles("morris", json!({})), ["White", "Black"]);
    assert_eq!(titles("ludo", json!({})), ["Red", "Yellow"]);
    assert_eq!(
        titles("ludo", json!({ "green": "easy", "red-name": "An" })),
        ["An (Red)", "Green (Easy)", "Yellow"]
    );

    let (_, menu) = host.call("GET /api/games/morris/menu?lang=vi", "");
    assert_eq!(menu["fields"][1]["label"], "Đen");
    assert_eq!(menu["fields"][1]["value"], "person");
    assert_eq!(
        host.call("GET /api/games", "").1["games"],
        json!(["ludo", "morris"])
    );
}

#[test]
fn of_those_who_ask_for_a_seat_at_once_one_gets_it() {
    let host = Host::new();
    let room = host.room("morris", json!({ "black": "easy" }));
    let mut statuses = thread::scope(|scope| {
        let asking = [(); 6].map(|()| scope.spawn(|| room.call("POST", "/seats/0", "").0));
        asking.map(|thread| thread.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
    assert_eq!(room.call("POST", "/seats/1", "").0, 404);
}

#[test]
fn no_consent_is_needed_from_a_free_seat() {
    let host = Host::new();
    let room = host.room("morris", json!({}));
    let white = room.sit(0);
    white.obey("d6");
    assert_eq!(white.obey("undo").steps, []);

    white.obey("d6");
    room.sit(1);
    assert_eq!(white.obey("undo").steps.len(), 1);
}

#[test]
fn only_the_key_to_a_seat_acts_for_it() {
    let host = Host::new();
    let [white, black] = host.morris(json!({}));
    let [stranger, _] = host.morris(json!({}));
    let version = white.view().version;

    assert_eq!(white.with_key(None).act(version, &play("d6")).0, 403);
    assert_eq!(
        white
            .with_key(stranger.key.as_deref())
            .act(version, &play("d6"))
            .0,
        401
    );
    for action in [
        play("d6"),
        Action::Resign(0),
        Action::Elapse(Duration::MAX),
        Action::Away(vec![0]),
    ] {
        assert_eq!(black.act(version, &action).0, 422, "{action:?}");
    }
    assert_eq!(white.view().version, version);

    // A move may be made in parts.
    for (person, command) in [
        (&white, "a7"),
        (&black, "b6"),
        (&white, "d7"),
        (&black, "d2"),
        (&white, "g7"),
    ] {
        person.obey(command);
    }
    assert_eq!(black.notations(), "a7 b6 d7 d2");
    white.obey("xb6");
    assert_eq!(black.notations(), "a7 b6 d7 d2 g7xb6");
}

#[test]
fn a_repeated_or_late_request_never_plays_twice() {
    let host = Host::new();
    let room = host.room("ludo", json!({}));
    let red = room.sit(0);
    let version = red.view().version;
    let mut statuses = thread::scope(|scope| {
        let rolling = [(); 4].map(|()| scope.spawn(|| red.act(version, &Action::Roll).0));
        rolling.map(|thread| thread.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);

    // The same position has come back, in another game.
    let [white, black] = host.morris(json!({}));
    let version = white.view().version;
    white.obey("d6");
    white.obey("rematch");
    black.obey("accept");
    for action in [play("d6"), Action::Resign(0), Action::Undo] {
        assert_eq!(white.act(version, &action).0, 409, "{action:?}");
    }
    assert_eq!(white.act(u64::MAX, &play("d6")).0, 409);
    assert_eq!(white.act(version, &Action::Show(0)).0, 200);
}

#[test]
fn each_caller_reads_its_own_language_and_names_stay_text() {
    let french = "msgid \"\"\nmsgstr \"Language: fr\\n\"\n\nmsgid \"Black\"\nmsgstr \"Noir\"";
    let host = Host::with(|it| it.languages.push(Language::from_po(french).unwrap()));
    let name = "<b>'); DROP TABLE rooms;--\"";
    let [_, black] = host.morris(json!({ "white-name": name }));

    let names = |lang: &str| {
        let (_, answer) = black.call("GET", &format!("?lang={lang}"), "");
        [0, 1].map(|side| answer["view"]["players"][side]["name"].clone())
    };
    assert_eq!(names("vi"), [name, "Đen"]);
    assert_eq!(names("fr-CA"), [name, "Noir"]);
    assert_eq!(names("xx"), [name, "Black"]);

    let body = json!({ "version": black.view().version, "action": play("d6") });
    let (_, refusal) = black.call("POST", "/actions?lang=de", &body.to_string());
    assert_eq!(refusal, json!({ "error": "Du bist nicht am Zug." }));
}

#[test]
fn between_people_there_is_no_advice_until_the_game_is_over() {
    let host = Host::new();
    let [white, black] = host.morris(json!({}));
    white.obey("d6");
    black.obey("f4");
    assert_eq!(white.say("suggest").0, 422);
    assert_eq!(white.with_key(None).say("review").0, 403);

    black.obey("resign");
    white.obey("review");
    crate::host::eventually(|| white.view().review);
}

#[test]
fn every_bad_request_gets_a_refusal_that_names_its_cause() {
    let host = Host::new();
    let room = host.room("morris", json!({})).room;
    let actions = format!("POST /api/rooms/{room}/actions");
    let nested = format!("{}1{}", "[".repeat(5000), "]".repeat(5000));
    let at = r#"{"type":"at","value":{"version":1,"action":"#;
    let deep = format!(r#"{{"version":1,"action":{}"#, at.repeat(300));

    for (request, body, status, cause) in [
        ("POST /api/rooms", "", 400, "EOF"),
        ("POST /api/rooms", &*nested, 400, "cannot be read"),
        (
            "POST /api/rooms",
            r#"{"game":"chess"}"#,
            404,
            "ludo, morris",
        ),
        (
            "POST /api/rooms",
            r#"{"game":"ludo","choice":{}}"#,
            400,
            "`choice`",
        ),
        (
            "POST /api/rooms",
            r#"{"game":"ludo","choices":{"pink":"easy"}}"#,
            422,
            "pink",
        ),
        (
            "POST /api/rooms",
            r#"{"game":"morris","choices":{"black":"perfect"}}"#,
            422,
            "perfect",
        ),
        (
            "POST /api/rooms",
            r#"{"game":"morris","choices":{"white":"easy","black":"easy"}}"#,
            422,
            "one person",
        ),
        ("GET /api/rooms", "", 405, "Method"),
        ("GET /api/rooms/0123", "", 404, "no such room"),
        ("GET /api/rooms/%FF", "", 400, "UTF-8"),
        ("GET /api/nothing", "", 404, "no such call"),
        (
            &format!("POST /api/rooms/{room}/seats/white"),
            "",
            400,
            "white",
        ),
        (
            &format!("POST /api/rooms/{room}/seats/9"),
            "",
            404,
            "no such seat",
        ),
        (&format!("GET /api/rooms/{room}/socket"), "", 400, "upgrade"),
        (&actions, r#"{"action":{"type":"roll"}}"#, 400, "`version`"),
        (
            &actions,
            r#"{"version":1,"action":{"type":"fly"}}"#,
            400,
            "`fly`",
        ),
        (&actions, &deep, 400, "recursion"),
    ] {
        let (found, answer) = host.call(request, body);
        let error = answer["error"].as_str().unwrap_or_default();
        assert!(
            found == status && error.contains(cause),
            "{request}: {found} {answer}"
        );
    }
    assert_eq!(host.server.stored_rooms(), 1);
}

#[test]
fn no_reply_holds_a_seed_or_anothers_key_and_the_disk_holds_no_key() {
    let host = Host::new();
    let room = host.room("ludo", json!({}));
    let [red, yellow] = [room.sit(0), room.sit(2)];
    for _ in 0..10 {
        red.step();
        yellow.step();
    }
    let replies = ["", "/menu", "/guide", "/record"].map(|path| {
        let (status, answer) = red.call("GET", path, "");
        assert_eq!(status, 200);
        answer.to_string()
    });
    assert!(replies[3].contains("[Red "));

    let folder = host.stop();
    let path = folder.path().join("rooms.sqlite");
    let database = rusqlite::Connection::open(&path).unwrap();
    let save = database.query_row("SELECT bytes FROM saves", [], |row| {
        row.get::<_, Vec<u8>>(0)
    });
    let save: Value = serde_json::from_slice(&save.unwrap()).unwrap();
    let seed = save["session"]["dice"]["seed"].as_str().unwrap();
    let key = yellow.key.as_deref().unwrap();
    for reply in replies {
        assert!(!reply.contains(seed) && !reply.contains(key) && !reply.contains("seed"));
    }
    assert!(!String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains(key));
}

#[test]
fn the_router_can_be_mounted_under_a_path_and_ids_can_have_a_prefix() {
    let folder = tempfile::tempdir().unwrap();
    let mut settings = settings();
    settings.id_prefix = "eu1".into();
    let server = Server::open(folder.path(), games(), settings).unwrap();

    let runtime = tokio::runtime::Runtime::new().unwrap();
    let listener = runtime
        .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
        .unwrap();
    let address = listener.local_addr().unwrap();
    let app = axum::Router::new().nest("/play", server.router());
    runtime.spawn(async { axum::serve(listener, app).await });

    let call = |request: &str, body| crate::client::call(address, request, &[], body).unwrap();
    let (_, answer) = call("POST /play/api/rooms", r#"{"game":"morris"}"#);
    let id = answer["room"].as_str().unwrap();
    assert!(id.starts_with("eu1") && id.len() == 35, "{id}");
    assert_eq!(
        call(&format!("GET /play/api/rooms/{id}"), "").1["game"],
        "morris"
    );
}

#[test]
fn a_site_is_served_beside_the_calls_and_nothing_outside_it() {
    let outside = tempfile::tempdir().unwrap();
    let site = outside.path().join("site");
    std::fs::create_dir(&site).unwrap();
    std::fs::write(site.join("index.html"), "the page").unwrap();
    std::fs::write(outside.path().join("secret"), "the secret").unwrap();

    let host = Host::with(|settings| settings.site = Some(site));
    assert_eq!(host.call("GET /", ""), (200, json!("the page")));
    assert_eq!(host.call("GET /../secret", "").0, 404);
    assert_eq!(host.call("GET /%2e%2e/secret", "").0, 404);
}
