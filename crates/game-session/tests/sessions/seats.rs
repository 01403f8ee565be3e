//! People who play one game apart.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_session::Language::Vietnamese;
use game_session::picture::Role;
use game_session::view::Feed;
use game_session::{Action, GameSession, MemoryStorage, View, Viewer, ludo, morris};
use std::time::Duration;

/// Does a typed command for a viewer, and gives the refusal if there is one.
fn say(session: &mut impl GameSession, viewer: &mut Viewer, command: &str) -> Option<String> {
    let action = session.view_for(viewer).command(command);
    session
        .act_for(viewer, action)
        .err()
        .map(|refused| refused.to_string())
}

#[track_caller]
fn obey(session: &mut impl GameSession, viewer: &mut Viewer, commands: &str) -> View {
    for command in commands.split(',') {
        assert_eq!(say(session, viewer, command), None, "{command}");
    }
    session.view_for(viewer)
}

fn players() -> [Viewer; 2] {
    [0, 1].map(Viewer::player)
}

#[test]
fn a_player_acts_only_for_its_own_seat() {
    let mut session = morris_with("black=person");
    let [mut white, _] = players();
    obey(&mut session, &mut white, "d6,draw");
    session.look();
    let before = session.look();

    for action in [
        Action::Play("f4".into()),
        Action::Choose("f4".into()),
        Action::Suggest,
        Action::Resign(1),
        Action::OfferDraw(1),
        Action::AcceptDraw,
        Action::DeclineDraw,
        Action::Consent(true),
        Action::Rename {
            side: 1,
            name: "Fool".into(),
        },
        Action::Elapse(Duration::MAX),
        Action::Elapse(Duration::MAX).at(before.version),
        Action::Away(vec![1]),
        Action::Replace(1),
        Action::CancelJob,
        Action::Reload,
        Action::Overwrite,
    ] {
        assert!(
            session.act_for(&mut white, action.clone()).is_err(),
            "{action:?}"
        );
    }
    assert_eq!(session.look(), before);
    assert!(obey(&mut session, &mut Viewer::player(1), "accept").is_over);
}

#[test]
fn a_spectator_only_looks_and_so_does_one_who_holds_the_computers_seat() {
    let mut session = morris_with("black=easy");
    session.obey("d6").think();
    for mut viewer in [Viewer::spectator(), Viewer::player(1), Viewer::player(99)] {
        for command in [
            "a1",
            "undo",
            "new",
            "set black=person",
            "resign white",
            "draw white",
        ] {
            assert_eq!(
                say(&mut session, &mut viewer, command).unwrap(),
                "Only a player can do that."
            );
        }
        let view = obey(&mut session, &mut viewer, "back");
        let enabled = view.buttons.iter().filter(|it| it.is_enabled);
        assert_eq!(
            Vec::from_iter(enabled.map(|it| &it.key)),
            ["first", "back", "forward", "last", "review"]
        );
        assert!(
            obey(&mut session, &mut viewer, "last")
                .targets
                .iter()
                .all(|it| !it.is_open)
        );
    }
    assert_eq!(obey(&mut session, &mut Viewer::player(0), "undo").steps, []);
}

#[test]
fn what_changes_the_game_for_both_waits_for_consent() {
    for (command, question, notations) in [
        ("undo", "White asks to take a move back.", ""),
        ("first,play on", "White asks to play on from move 1.", ""),
        ("new", "White asks for a new game.", ""),
        (
            "new variant=LASKER",
            "White asks for a new game (Game: Lasker Morris).",
            "",
        ),
        (
            "set black=easy",
            "White asks to change this game (Black: 2 · Easy).",
            "d6 f4",
        ),
        (
            "set black-name=Fool",
            "White asks to change this game (Black's name: Fool).",
            "d6 f4",
        ),
    ] {
        let mut session = morris_with("black=person");
        let [mut white, mut black] = players();
        let before = session.obey("d6,f4").record();

        let hint = obey(&mut session, &mut white, command).hint;
        assert_eq!(hint, format!("{question} Waiting for Black…"));
        assert!(session.act_for(&mut white, Action::Consent(true)).is_err());
        assert_eq!(session.view_for(&mut black).hint, question);
        obey(&mut session, &mut black, "decline");
        assert!(
            session
                .view_for(&mut white)
                .hint
                .starts_with("Black declines.")
        );
        assert_eq!(session.record(), before);

        // The request outlasts the session.
        obey(&mut session, &mut white, command);
        let mut session = morris::Session::open(session.storage().clone(), 0);
        obey(&mut session, &mut black, "accept");
        assert_eq!(session.notations(), notations);
        assert_ne!(session.record(), before);
    }
}

#[test]
fn consent_is_for_what_was_read_and_a_move_ends_a_request() {
    let mut session = morris_with("black=person");
    let [mut white, mut black] = players();
    obey(&mut session, &mut white, "d6,undo");
    let consent = session.view_for(&mut black).command("accept");
    obey(&mut session, &mut white, "set black=easy");
    assert!(session.act_for(&mut black, consent).is_err());

    obey(&mut session, &mut black, "f4");
    assert!(session.act_for(&mut black, Action::Consent(true)).is_err());
    assert_eq!(session.titles(), ["White", "Black"]);
    assert!(say(&mut session, &mut white, "new limit=0").is_some());

    // Asking for the same thing is consent.
    obey(&mut session, &mut white, "rematch");
    assert_eq!(obey(&mut session, &mut black, "rematch").steps, []);
}

#[test]
fn every_other_person_must_consent_and_several_may_share_a_device() {
    let mut session = ludo_from("red=1,2,3,4 green=1,2,3,4 yellow=1,2,3,4 blue=1,2,3,4\n1:1 1:1");
    let [mut red, mut blue] = [0, 3].map(Viewer::player);
    let mut pair = Viewer::players([1, 2]);
    assert_eq!(
        say(&mut session, &mut red, "roll").unwrap(),
        "It is not your turn."
    );

    obey(&mut session, &mut red, "undo");
    let view = obey(&mut session, &mut pair, "accept");
    assert!(view.hint.ends_with("Waiting for Blue…") && view.steps.len() == 2);
    assert_eq!(
        obey(&mut session, &mut blue, "accept").hint,
        "Red rolled 1 and is thinking…"
    );
}

#[test]
fn names_offers_and_requests_do_not_spoil_another_players_move() {
    let mut session = morris_with("black=person");
    let [mut white, mut black] = players();
    let version = session.obey("a7,b6").view_for(&mut white).version;
    let name = "Bình".into();
    let rename = Action::Rename { side: 1, name };
    session.act_for(&mut black, rename).unwrap();
    obey(&mut session, &mut black, "draw,undo");

    let mut session = morris::Session::open(session.storage().clone(), 0);
    let play = |text: &str| Action::Play(text.into()).at(version);
    assert_eq!(session.act_for(&mut white, play("d7")), Ok(()));
    assert!(
        session
            .act_for(&mut black, play("d2"))
            .unwrap_err()
            .is_late()
    );
}

fn three_people() -> (ludo::Session<MemoryStorage>, [Viewer; 3]) {
    let session = ludo_from("red=1,2,3,4 green=1,2,3,4 yellow=1,2,3,4\n1:1 1:1");
    (session, [0, 1, 2].map(Viewer::player))
}

#[test]
fn several_people_can_consent_from_the_same_view() {
    let (mut session, [mut red, green, yellow]) = three_people();
    obey(&mut session, &mut red, "undo");
    let answers = [green, yellow].map(|mut it| (session.view_for(&mut it).command("accept"), it));
    for (answer, mut viewer) in answers {
        assert_eq!(session.act_for(&mut viewer, answer), Ok(()));
    }
    assert_eq!(session.notations(), "");
}

#[test]
fn one_who_has_resigned_has_a_say_only_in_being_brought_back() {
    for command in ["undo", "first,play on"] {
        let (mut session, [mut red, mut green, mut yellow]) = three_people();
        obey(&mut session, &mut yellow, "resign");
        obey(&mut session, &mut red, command);
        let hint = obey(&mut session, &mut green, "accept").hint;
        assert!(hint.ends_with("Waiting for Yellow…"), "{hint}");

        obey(&mut session, &mut red, "new");
        assert_eq!(
            say(&mut session, &mut yellow, "set clock=1s").unwrap(),
            "Another request is waiting for an answer."
        );
        assert_eq!(obey(&mut session, &mut green, "accept").steps, []);
    }
}

#[test]
fn a_stored_viewer_keeps_its_suggestion_and_review() {
    let mut session = morris_with("black=person");
    let mut white = Viewer::players([0, 1]);
    obey(session.obey("a7,b6"), &mut white, "suggest,review");
    let view = session.think().view_for(&mut white);
    assert!(view.suggestion.is_some() && view.review.is_some());

    let mut session = morris::Session::open(session.storage().clone(), 0);
    let mut white = serde_json::from_str(&serde_json::to_string(&white).unwrap()).unwrap();
    assert_eq!(session.view_for(&mut white), view);
    assert!(session.next_job().is_none());
}

#[test]
fn the_hint_gives_the_reason_for_the_last_refusal() {
    let mut session = morris_with("black=person");
    let [_, mut black] = players();
    for action in [Action::Resign(0), Action::Reload] {
        let reason = session.act_for(&mut black, action).unwrap_err().to_string();
        assert!(session.view_for(&mut black).hint.starts_with(&reason));
    }
    assert_eq!(
        session.refusal("earlier 9"),
        "There is no such earlier game."
    );
}

#[test]
fn language_selection_refusals_suggestions_and_motions_are_the_viewers_own() {
    let mut session = morris_with("black=person");
    let mut white = Viewer::players([0, 1]);
    let mut black = Viewer::player(1).with_language(Vietnamese);
    session.obey("a7,b6,d7,d2");
    let before = session.view_for(&mut black);
    assert_eq!(before.hint, "Đang chờ Trắng…");

    obey(&mut session, &mut white, "suggest");
    let own = obey(session.think(), &mut white, "g7");
    assert!(say(&mut session, &mut white, "a1").is_some());
    assert!(own.suggestion.is_some() && own.players[0].chance.is_some() && own.motions.len() == 1);
    assert!(
        own.picture
            .shapes
            .iter()
            .any(|shape| shape.role == Role::Victim)
    );
    assert_eq!(session.view_for(&mut black), before);

    // A viewer can be stored between requests.
    let mut white = serde_json::from_str(&serde_json::to_string(&white).unwrap()).unwrap();
    assert_eq!(obey(&mut session, &mut white, "xb6").motions.len(), 1);
    assert_eq!(session.view_for(&mut black).motions.len(), 2);
}

#[test]
fn looking_back_blocks_nobody_and_ends_with_the_viewers_turn() {
    let mut session = ludo_from("red=1,2,3,4 green=1,2,3,4 yellow=1,2,3,4\n1:1");
    let [mut green, mut yellow] = [1, 2].map(Viewer::player);
    let mut spectator = Viewer::spectator();
    obey(&mut session, &mut yellow, "first");
    obey(&mut session, &mut spectator, "first");

    session.roll("2");
    assert_eq!(session.view_for(&mut yellow).shown, 0);
    obey(&mut session, &mut green, "4");
    assert_eq!(session.view_for(&mut yellow).hint, "Yellow: roll the die.");
    assert_eq!(session.view_for(&mut spectator).shown, 0);
}

#[test]
fn each_viewer_is_told_the_result_from_its_own_side() {
    let mut session = morris_with("black=person");
    let [mut white, mut black] = players();
    obey(&mut session, &mut black, "resign");
    let results = [&mut white, &mut black, &mut Viewer::spectator()]
        .map(|viewer| session.view_for(viewer).result.unwrap());
    assert_eq!(
        results,
        [
            "You win: Black resigned.",
            "You lose: Black resigned.",
            "White wins: Black resigned."
        ]
    );
}

/// The bytes that one client is sent in a game of Ludo: as whole views, and as changes.
fn traffic(choices: &str, mut viewer: Viewer) -> [usize; 2] {
    let mut session = ludo::Session::open((), 1);
    session.obey(&format!(
        "new green=person yellow=person blue=person {choices}"
    ));
    let mut clients = View::default();
    let mut sent = [0, 0];
    let mut feed = Feed::new();
    loop {
        let view = session.view_for(&mut viewer.clone());
        let changes = serde_json::to_string(&feed.changes(&mut session, &mut viewer)).unwrap();
        clients
            .apply(&serde_json::from_str(&changes).unwrap())
            .unwrap();
        assert_eq!(clients, view);

        sent[0] += serde_json::to_string(&view).unwrap().len();
        sent[1] += changes.len();
        if !session.step() {
            return sent;
        }
    }
}

#[test]
fn a_feed_follows_undo_names_languages_and_new_games() {
    let mut session = morris_with("black=person");
    let mut viewer = Viewer::player(1);
    let mut feed = Feed::new();
    let mut clients = View::default();
    let commands = "d6|f4|set white-name=An|a1|undo|g1|undo,undo|redo|b4|vi|d1|resign|undo|new|\
                    a7|new variant=six-mens|earlier";
    for command in commands.split('|') {
        match command {
            "vi" => viewer.set_language(Vietnamese),
            _ => _ = session.obey(command),
        }
        let view = session.view_for(&mut viewer.clone());
        clients
            .apply(&feed.changes(&mut session, &mut viewer))
            .unwrap();
        assert_eq!(clients, view, "{command}");

        // Only the motions are over.
        clients
            .apply(&feed.changes(&mut session, &mut viewer))
            .unwrap();
        assert!(feed.changes(&mut session, &mut viewer).is_empty());
    }
}

#[test]
fn between_people_the_computer_gives_no_opinion_until_the_game_is_over() {
    let mut session = ludo::Session::open((), 1);
    session.obey("new red=medium green=person yellow=none blue=person");
    session.set_thinking_time(Duration::from_millis(1));
    while session.look().steps.len() < 12 {
        session.step();
    }

    for mut viewer in [Viewer::player(1), Viewer::player(3), Viewer::spectator()] {
        session
            .act_for(&mut viewer, Action::Evaluate(true))
            .unwrap();
        for command in ["suggest", "review"] {
            let refusal = say(&mut session, &mut viewer, command).unwrap();
            assert!(refusal.starts_with("Between people"), "{refusal}");
        }
        let view = session.think().view_for(&mut viewer);
        assert!(view.players.iter().all(|player| player.chance.is_none()));
    }

    let mut spectator = Viewer::spectator();
    obey(
        session.obey("resign green,resign blue"),
        &mut spectator,
        "review",
    );
    assert!(session.think().view_for(&mut spectator).review.is_some());
}

#[test]
fn a_suggestion_is_withdrawn_when_a_person_takes_the_other_seat() {
    let mut session = morris_with("black=easy");
    let mut white = Viewer::player(0);
    obey(&mut session, &mut white, "suggest");
    assert!(session.think().view_for(&mut white).suggestion.is_some());
    assert_eq!(
        obey(&mut session, &mut white, "set black=person").suggestion,
        None
    );
}

#[test]
fn one_who_is_away_is_replaced_if_those_who_are_there_agree() {
    let (mut session, [mut red, mut green, mut yellow]) = three_people();
    assert!(session.act_for(&mut red, Action::Replace(2)).is_err());

    session.act(Action::Away(vec![2])).unwrap();
    obey(&mut session, &mut red, "replace");
    let hint = session.view_for(&mut green).hint;
    assert_eq!(hint, "Red asks to let the computer play for Yellow.");

    // Coming back ends the request.
    session.act(Action::Away(vec![])).unwrap();
    assert!(session.act_for(&mut green, Action::Consent(true)).is_err());

    session.act(Action::Away(vec![2])).unwrap();
    obey(&mut session, &mut red, "replace");
    obey(&mut session, &mut green, "accept");
    assert_eq!(session.titles(), ["Red", "Green", "Yellow (Medium)"]);
    assert_eq!(session.status().people, [0, 1]);
    assert!(say(&mut session, &mut yellow, "roll").is_some());
}

#[test]
fn one_who_was_replaced_takes_the_seat_back_and_meanwhile_there_is_no_advice() {
    let mut session = morris_with("black=person black-name=Bình");
    let [mut white, mut black] = players();
    session.act(Action::Away(vec![1])).unwrap();
    obey(&mut session, &mut white, "replace");
    assert_eq!(session.titles()[1], "Bình (Medium)");
    assert!(say(&mut session, &mut white, "suggest").is_some());
    assert!(session.act_for(&mut white, Action::Reclaim(1)).is_err());

    let mut later = session.clone();
    obey(&mut later, &mut white, "new,suggest");
    assert_eq!(later.titles()[1], "Black (Medium)");
    assert!(
        later
            .act_for(&mut black.clone(), Action::Reclaim(1))
            .is_err()
    );

    let mut session = morris::Session::open(session.storage().clone(), 0);
    let view = obey(&mut session, &mut black, "reclaim");
    assert_eq!(view.players[1].title, "Bình (Black)");
    assert!(!view.offers(&Action::Reclaim(1)));
}

#[test]
fn changes_lead_to_each_view() {
    let [views, changes] = traffic("short green=none blue=none", Viewer::players(0..4));
    assert!(20 * changes < views, "{changes} of {views}");
}

#[test]
#[ignore = "slow"]
fn a_whole_game_of_ludo_sends_a_client_less_than_a_megabyte() {
    for viewer in [Viewer::player(0), Viewer::players(0..4)] {
        let sides = viewer.sides().len();
        let [views, changes] = traffic("", viewer);
        println!("{sides} seats: {views} bytes of views, {changes} of changes");
        assert!(changes < 1_000_000);
    }
}
