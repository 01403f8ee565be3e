//! The list of moves, going back and forth, and what is animated.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_session::picture::{Motion, Spot};
use game_session::{Action, GameSession, morris};

#[test]
fn redo_brings_back_a_move_with_the_computers_reply() {
    let mut session = morris_with("black=easy");
    let played = session.obey("d6").think().notations();
    assert_eq!(session.obey("undo").notations(), "");
    assert_eq!(session.obey("redo").notations(), played);
    assert_eq!(session.refusal("redo"), "There is nothing to redo.");
}

#[test]
fn stepping_changes_the_picture_and_not_the_game() {
    let mut session = morris_with("black=person");
    let early = session.obey("a7,b6").look().picture.to_text();
    session.obey("d7,d2,resign");

    let view = session.obey("first,forward,forward").look();
    assert_eq!((view.shown, view.steps.len()), (2, 4));
    assert_eq!(view.picture.to_text(), early);
    assert!(view.is_over && view.result.is_none() && view.targets.is_empty());
    assert_eq!(
        session.refusal("g1"),
        "Go to the end, or play on from here."
    );

    let mut resumed = morris::Session::open(session.storage().clone(), 0);
    assert_eq!(resumed.obey("play on,g1").notations(), "a7 b6 g1");
}

#[test]
fn playing_on_in_ludo_keeps_the_roll_that_came_next() {
    let mut session = ludo_from("red=1,9,56,56 yellow=5,6,56,56\n3:1 2:2 4:1");
    session.obey("show 1,play on");
    assert_eq!(session.look().hint, "Yellow rolled 2. Choose a token.");
    assert_eq!(session.obey("1").notations(), "3:1 2:1");
}

#[test]
fn a_man_keeps_its_name_from_the_hand_to_its_capture() {
    let mut session = morris_with("black=person");
    session.obey("a7");
    session.look();
    session.act(Action::Play("b6".into())).unwrap();
    let [Motion::Move { piece, path }] = &session.look().motions[..] else {
        panic!("one man has moved");
    };
    assert_eq!(path[1], Spot::cell(1, 1));
    assert_eq!(session.look().motions, [], "each motion comes once");

    session.obey("d7,d2,g7");
    assert!(matches!(session.look().motions[..], [Motion::Move { .. }]));
    let view = session.obey("b6").look();
    let [
        Motion::Capture {
            piece: victim,
            path,
        },
    ] = &view.motions[..]
    else {
        panic!("only the capture is new");
    };
    assert_eq!(victim, piece);
    let is_there = |shape: &game_session::picture::Shape| {
        shape.piece.as_ref() == Some(piece) && shape.at == path[1]
    };
    assert!(view.picture.shapes.iter().any(is_there));
    assert_eq!(session.obey("undo").look().motions, []);
}

#[test]
fn all_that_has_happened_since_the_last_view_is_animated_in_order() {
    let mut session = ludo_from("red=27,56,56,56 yellow=4,56,56,56");
    session.roll("3");
    session.act(Action::Choose("1".into())).unwrap();
    session.roll("2");

    let motions = session.look().motions;
    let [
        Motion::Roll { side: 0, pips: 3 },
        Motion::Move { path, .. },
        Motion::Capture { piece, .. },
        Motion::Roll { side: 2, pips: 2 },
    ] = &motions[..]
    else {
        panic!("{motions:?}");
    };
    assert_eq!((path.len(), &**piece), (4, "yellow-1"));
}

#[test]
fn the_news_reaches_back_to_the_players_own_last_turn() {
    let position = "red=yard,yard,yard,yard green=27,56,56,56 yellow=17,56,56,56";
    let mut session = ludo_from(&format!("{position}\n1:pass 1:1 1:1 2:pass 3:1 5:pass"));
    let news = [
        "Red rolls 2: no 6, so it passes.",
        "Green rolls 3: token 1 moves 3 squares and captures Yellow.",
        "Yellow rolls 5: no 6, so it passes.",
    ];
    let view = session.look();
    assert_eq!(view.news, news);
    let pips: Vec<_> = view.dice.iter().map(|die| die.pips).collect();
    assert_eq!(pips, [Some(2), Some(3), Some(5)]);
}

#[test]
fn a_forced_move_is_due_only_if_that_is_wanted() {
    let mut session = ludo_from("red=3,3,56,56 yellow=4,9,56,56\n2");
    assert!(!session.look().is_step_due);
    assert!(session.obey("set forced-moves").look().is_step_due);

    session.act(Action::Proceed).unwrap();
    assert_eq!(session.notations(), "2:1");
    assert!(!session.look().offers(&Action::Undo));
    session.roll("2");
    assert!(session.act(Action::Proceed).is_err(), "Yellow has a choice");
}

#[test]
fn a_choice_in_ludo_can_be_undone_with_the_rolls_since() {
    let mut session = ludo_from("red=3,9,56,56 yellow=4,9,56,56\n2:1 3:1");
    session.obey("set yellow=easy");

    assert_eq!(
        session.obey("undo").look().hint,
        "Red rolled 2. Choose a token."
    );
    assert_eq!(session.obey("redo").notations(), "2:1 3:1");
    assert_eq!(
        session.obey("roll,undo").look().hint,
        "Red rolled 2. Choose a token."
    );
}

#[test]
fn each_redo_in_ludo_brings_back_what_one_undo_took() {
    let mut session = ludo_from("red=3,9,56,56 yellow=4,9,56,56\n2:1 3:1 1:2 2:2");
    session.obey("set yellow=easy");

    assert_eq!(session.obey("undo,undo").notations(), "");
    assert_eq!(session.obey("redo").notations(), "2:1 3:1");
    assert_eq!(session.look().hint, "Red rolled 1. Choose a token.");
    assert_eq!(session.obey("redo").notations(), "2:1 3:1 1:2 2:2");
}
