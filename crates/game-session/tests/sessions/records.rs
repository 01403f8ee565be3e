//! A record keeps all that it says through a session.

use game_session::{Language, MemoryStorage, Notice, ludo, morris};

const MORRIS: &str = "[Event \"Club\"]\n[White \"An\"]\n\n1. a7! b6 {passive} (1... d6) 2. d7 d2?";

#[test]
fn a_morris_record_keeps_its_names_and_notes_through_play_and_resuming() {
    let mut session = morris::Session::open(MemoryStorage::default(), 0);
    session.new_game(morris::Settings::new([morris::Seat::Person; 2]));
    session.load(MORRIS.parse().unwrap());
    session.undo();
    session.play("g7".parse().unwrap()).unwrap();

    let mut resumed = morris::Session::open(session.storage().clone(), 0);
    let text = resumed.record().to_string();
    assert!(
        text.contains("[Event \"Club\"]\n[White \"An\"]\n[Black \"Person\"]"),
        "{text}"
    );
    assert!(
        text.ends_with("1. a7! b6 {passive} (1... d6) 2. d7 g7 (2... d2?) *\n"),
        "{text}"
    );

    resumed.new_game(resumed.settings());
    assert_eq!(resumed.record().tags.get("White"), Some("Person"));
    assert!(resumed.record().notes.is_empty());
}

#[test]
fn a_ludo_record_keeps_its_names_and_notes_through_play_and_resuming() {
    let record = "[Red \"An\"]\n[Position \"red=1,2,3,4 yellow=5,6,7,8\"]\n3:1! {bold}";
    let mut session = ludo::Session::open(MemoryStorage::default(), 0);
    session.load(record.parse().unwrap());
    session.reseed(1);
    session.supply_roll("2".parse().unwrap()).unwrap();

    let mut resumed = ludo::Session::open(session.storage().clone(), 0);
    assert_eq!(resumed.record().tags.get("Red"), Some("An"));
    assert!(resumed.record().to_string().ends_with("3:1! {bold} 2\n"));

    resumed.new_game(resumed.settings()).unwrap();
    assert_eq!(resumed.record().tags.get("Red"), Some("Person"));
}

#[test]
fn warnings_are_the_notice_until_a_person_moves() {
    let mut session = morris::Session::open((), 0);
    session.load("The a7 opening\n1. a7\nWhat now?".parse().unwrap());
    let job = session.next_job().unwrap();
    job.stop_handle().stop();
    assert!(session.accept(job.run()));

    let notice = session.notice().unwrap();
    assert!(matches!(notice, Notice::Assumed(warnings) if warnings.len() == 2));
    assert_eq!(
        notice.text(Language::Vietnamese),
        "Hãy xem lại biên bản ở dòng 1: \"The a7 opening\" có thể chứa nước đi, luật hoặc thế cờ, \
         nhưng được coi là lời bình. Còn 1 cảnh báo khác."
    );

    session.play(session.game().legal_moves()[0]).unwrap();
    assert_eq!(session.notice(), None);
}

#[test]
fn a_record_too_large_to_save_leaves_the_last_save_whole() {
    let mut session = morris::Session::open(MemoryStorage::default(), 0);
    session.play("d6".parse().unwrap()).unwrap();

    let mut record = morris_rules::Record::default();
    record
        .notes
        .introduction
        .push("a".repeat(game_session::MAX_SAVE));
    session.load(record);
    assert_eq!(session.notice(), Some(&Notice::TooLarge));

    let resumed = morris::Session::open(session.storage().clone(), 0);
    assert_eq!(resumed.game().moves().len(), 1);
}
