//! Learning from a review, setting up a position, and analysing one.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_session::picture::Role;
use game_session::view::Mode;
use game_session::{Action, GameSession, MemoryStorage, View, ludo, morris};
use std::time::Duration;

/// Black's g1 leaves White's mill on f6 open.
fn reviewed() -> morris::Session<MemoryStorage> {
    let mut session = morris_with("black=person");
    session.set_thinking_time(Duration::from_secs(60));
    session.obey("b6,a7,d6,g1,review").think();
    session
}

fn count(view: &View, role: Role) -> usize {
    let shapes = view.picture.shapes.iter();
    shapes.filter(|shape| shape.role == role).count()
}

#[test]
fn advice_names_what_would_have_happened() {
    let mut session = morris_with("black=person");
    session.set_thinking_time(Duration::from_secs(60));
    let position = "white=a7,d7,g4,c3 black=b2,d2,f4 hand=0,0 turn=black";
    session
        .load(&format!("{position}\nb2-a1 g4-g7xa1"))
        .obey("review")
        .think();
    let hint = session.obey("next mistake").look().hint;
    assert!(hint.contains("White then wins with g4-g7x"), "{hint}");

    let hint = reviewed().obey("previous mistake").look().hint;
    assert!(
        hint.contains("White can then close a mill on f6. Better was f6."),
        "{hint}"
    );

    let mut race = ludo_from("red=27,50,56,56 yellow=0,56,56,56\n3:1");
    race.set_thinking_time(Duration::from_secs(60));
    let hint = race.obey("review").think().obey("next mistake").look().hint;
    assert!(
        hint.contains("Yellow can then capture token 1 with a 4. Better was token 2."),
        "{hint}"
    );
}

#[test]
fn a_review_and_the_place_in_it_are_saved_until_it_is_closed() {
    let mut session = reviewed();
    let view = session.obey("previous mistake").look();
    let mut resumed = morris::Session::open(session.storage().clone(), 0);
    assert_eq!(
        (resumed.look().review, resumed.look().hint),
        (view.review, view.hint)
    );
    assert!(resumed.next_job().is_none());

    session.obey("close review");
    assert_eq!(
        morris::Session::open(session.storage().clone(), 0)
            .look()
            .review,
        None
    );
}

#[test]
fn a_second_try_is_judged_and_leaves_the_game_and_its_review() {
    let mut session = reviewed();
    assert_eq!(
        session.refusal("retry"),
        "Go to the next mistake of the review first."
    );
    let at_mistake = session.obey("previous mistake").look();

    assert_eq!(session.refusal("f6"), "To move here, choose “Try again”.");
    let view = session.obey("try again").look();
    assert_eq!(view.hint, "Black: find a better move than g1.");
    assert_eq!(
        [count(&view, Role::Mistake), count(&view, Role::Suggestion)],
        [1, 0]
    );
    for (mv, verdict) in [
        ("g1", "That is no better"),
        ("e3", "That is no better"),
        ("f6", "Well done"),
    ] {
        let suggestion = session.obey(mv).think().look().suggestion.unwrap();
        assert!(suggestion.starts_with(verdict), "{mv}: {suggestion}");
        assert_eq!(session.obey("undo").look().suggestion, None);
    }

    let mut resumed = morris::Session::open(session.obey("f6").storage().clone(), 0);
    assert_eq!(resumed.look().mode, Mode::Retry);
    let back = resumed.obey("return").look();
    assert_eq!(
        (back.steps, back.review, back.hint),
        (at_mistake.steps, at_mistake.review, at_mistake.hint)
    );
}

#[test]
fn a_position_of_morris_is_set_up_and_played_by_the_same_players() {
    let mut session = morris_with("black=easy");
    session.obey("d6").think();
    session.obey("set up,clear,empty-hands");
    assert!(
        session
            .look()
            .hint
            .ends_with("Each side needs at least three men.")
    );
    assert_eq!(
        session.refusal("play on"),
        "Each side needs at least three men."
    );
    assert_eq!(session.refusal("a7 h9"), "“h9” cannot be chosen now.");

    session.obey("a7 d7 g4 b2 b2 d2 d2 c5 c5 e5,undo,black+ turn");
    let mut session = morris::Session::open(session.storage().clone(), 0);
    assert!(session.next_job().is_none());
    let view = session.obey("play on").look();
    let position = "white=a7,d7,g4 black=c5,b2,d2 hand=0,1 turn=black"
        .parse()
        .unwrap();
    assert_eq!(*session.game().position(), position);
    assert_eq!((view.mode, view.earlier.len()), (Mode::Game, 1));
    assert_eq!(session.titles(), ["White (You)", "Black (Easy)"]);
}

#[test]
fn men_come_from_a_full_hand_and_no_side_gets_too_many() {
    let mut session = morris_with("black=person variant=three-mens");
    let points = session.obey("set up").open_targets();
    let points: Vec<&str> = points.split(' ').collect();
    session
        .choose(&points[..2].join(" "))
        .choose("white+ white+");
    assert_eq!(
        session.clone().obey("play on").look().players[0].status,
        "1 in hand"
    );

    session
        .choose(&[points[3], points[4]].join(" "))
        .obey("play on");
    let players = session.look().players;
    assert_eq!(
        [&players[0].status, &players[1].status],
        ["0 in hand", "2 in hand"]
    );
}

#[test]
fn a_position_of_ludo_is_set_up_by_taps_and_analysed_for_any_roll() {
    let mut session = ludo::Session::open(MemoryStorage::default(), 1);
    session.obey("new green=none blue=none variant=maedn,set up,yellow-1 3,red-2");
    // Red's first token stands on the start, and Yellow's on Red's square 23.
    let open = session.open_targets();
    assert!(open.starts_with("1 2 ") && !open.contains(" 23 "), "{open}");

    let place = session
        .look()
        .targets
        .into_iter()
        .find(|it| it.name == "20")
        .unwrap();
    session.act(Action::Tap(place.spots[0])).unwrap();
    let view = session.obey("red-1 yard,analyse,roll 3").think().look();
    assert_eq!(
        view.suggestion.unwrap(),
        "Suggestion: token 2. It captures Yellow."
    );
    assert_eq!(
        session.obey("return").titles(),
        ["Red (You)", "Yellow (Hard)"]
    );
}

#[test]
fn an_analysis_suggests_for_both_sides_and_leaves_the_game() {
    let mut session = morris_with("black=easy");
    session.load("b6 a7 d6 g1 f6xa7 d2").obey("show 3,analyse");
    let suggestion = session.think().look().suggestion.unwrap();
    assert!(
        suggestion.starts_with("Suggestion: f6. It blocks"),
        "{suggestion}"
    );
    let suggestion = session.obey("e3").think().look().suggestion.unwrap();
    assert!(suggestion.contains("mill"), "{suggestion}");

    let view = session.obey("return").look();
    assert_eq!((view.steps.len(), view.shown), (6, 3));
}
