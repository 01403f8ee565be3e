//! A record keeps all that it says through a session.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_session::{Language, Notice, ludo, morris};

const MORRIS: &str = "[Event \"Club\"]\n[White \"An\"]\n\n1. a7! b6 {passive} (1... d6) 2. d7 d2?";

#[test]
fn a_morris_record_keeps_its_names_and_notes_through_play_and_resuming() {
    let mut session = morris_with("black=person");
    session.load(MORRIS).obey("undo,g7");

    let mut resumed = morris::Session::open(session.storage().clone(), 0);
    let text = resumed.record();
    assert!(
        text.contains("[Event \"Club\"]\n[White \"An\"]\n[Black \"Person\"]"),
        "{text}"
    );
    assert!(
        text.ends_with("1. a7! b6 {passive} (1... d6) 2. d7 g7 (2... d2?) *\n"),
        "{text}"
    );

    let text = resumed.obey("rematch").record();
    assert!(
        text.contains("[White \"Person\"]") && !text.contains("passive"),
        "{text}"
    );
}

#[test]
fn a_ludo_record_keeps_its_names_and_notes_through_play_and_resuming() {
    let mut session =
        ludo_from("[Red \"An\"]\n[Position \"red=1,2,3,4 yellow=5,6,7,8\"]\n3:1! {bold}");
    session.roll("2");

    let mut resumed = ludo::Session::open(session.storage().clone(), 0);
    let text = resumed.record();
    assert!(
        text.contains("[Red \"An\"]") && text.ends_with("3:1! {bold} 2\n"),
        "{text}"
    );
    assert!(
        resumed
            .obey("rematch")
            .record()
            .contains("[Red \"Person\"]")
    );
}

#[test]
fn every_way_to_end_a_morris_game_comes_back_from_its_record() {
    for (record, result) in [
        ("d6 0-1", "Black wins: as the record says."),
        ("d6 1/2-1/2", "A draw: as the record says."),
        (
            "white=a7,d7 black=b6,d6,f4",
            "Black wins: White has only two men.",
        ),
    ] {
        let mut session = morris_with("black=person");
        let written = session.load(record).record();
        assert_eq!(session.load(&written).look().result.unwrap(), result);
    }
    for ending in ["resign", "draw,accept"] {
        let mut session = morris_with("black=person");
        let result = session.obey("d6").obey(ending).look().result;
        assert_eq!(
            morris_with("").load(&session.record()).look().result,
            result
        );
    }
}

#[test]
fn warnings_are_the_notice_until_a_person_moves() {
    let mut session = morris_with("");
    session.load("The a7 opening\n1. a7\nWhat now?").think();

    let notice = session.notice().unwrap();
    assert!(matches!(notice, Notice::Assumed(warnings) if warnings.len() == 2));
    assert_eq!(
        notice.text(Language::Vietnamese),
        "Hãy xem lại biên bản ở dòng 1: \"The a7 opening\" có thể chứa nước đi, luật hoặc thế cờ, \
         nhưng được coi là lời bình. Còn 1 cảnh báo khác."
    );

    session.step();
    assert_eq!(session.notice(), None);
}

#[test]
#[ignore = "slow"]
fn a_record_too_large_to_save_leaves_the_last_save_whole() {
    let mut session = morris_with("black=person");
    let comment = "a long comment\n".repeat(game_session::MAX_SAVE / 15);
    session.obey("d6").load(&format!("{{{comment}}} a7 b6"));
    assert_eq!(session.notice(), Some(&Notice::TooLarge));

    let mut resumed = morris::Session::open(session.storage().clone(), 0);
    assert_eq!(resumed.notations(), "d6");
}
