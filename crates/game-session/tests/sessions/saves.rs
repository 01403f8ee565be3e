use crate::custom;
use crate::helpers::{Driven, seeded};
use game_session::morris::{SAVE_NAME, Session};
use game_session::{
    FileStorage, GameSession, Job, Language, MemoryStorage, Notice, Storage, StorageError, Thinker,
    ludo,
};
use proptest::prelude::*;
use std::fs;

const MORRIS: &str = include_str!("../data/format-1/morris.json");
const LUDO: &str = include_str!("../data/format-1/ludo.json");
const MORRIS_2: &str = include_str!("../data/format-2/morris.json");
const LUDO_2: &str = include_str!("../data/format-2/ludo.json");
const RUNNERS_2: &str = include_str!("../data/format-2/runners.json");
const MORRIS_3: &str = include_str!("../data/format-3/morris.json");
const LUDO_3: &str = include_str!("../data/format-3/ludo.json");
const EARLIER_3: &str = include_str!("../data/format-3/ludo.json.earlier");

fn holding(name: &str, bytes: impl AsRef<[u8]>) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    storage.save(name, bytes.as_ref()).unwrap();
    storage
}

#[test]
fn a_morris_save_of_format_1_opens_whole_even_after_an_editor() {
    let edited = format!("\u{FEFF}{}", MORRIS.replace(",\"", ",\r\n \""));
    for text in [MORRIS, &edited] {
        let mut session = Session::open(holding(SAVE_NAME, text), 0);
        assert_eq!(session.look().streak.unwrap(), "Wins in a row (Medium): 3");
        assert_eq!(session.choose("b6").notations(), "a7 b6 d7 d2 g7xb6");
    }
}

#[test]
fn every_ludo_save_keeps_its_dice() {
    for (save, seed) in [(LUDO, 42), (LUDO_2, 1), (LUDO_3, 1)] {
        let mut session = ludo::Session::open(holding(ludo::SAVE_NAME, save), 0);
        session.obey("set yellow=easy");
        for _ in 0..40 {
            session.step();
        }
        let rolls: Vec<_> = session.game().plies().map(|ply| ply.roll()).collect();
        let mut dice = ludo_rules::Dice::new(seed);
        let expected: Vec<_> = rolls.iter().map(|_| dice.roll()).collect();
        // The first sample's own two rolls were typed.
        assert!(rolls.len() > 20);
        assert_eq!(rolls[2..], expected[2..], "{save}");
    }
}

#[test]
fn saves_of_format_3_open_whole() {
    let mut session = Session::open(holding(SAVE_NAME, MORRIS_3), 0);
    assert_eq!(session.titles(), ["An (White)", "Black"]);
    assert_eq!(session.look().players[0].clock().unwrap(), "4:56");
    assert_eq!(session.choose("b6").notations(), "a7 b6 d7 d2 g7xb6");

    let mut storage = holding(ludo::SAVE_NAME, LUDO_3);
    storage
        .save("ludo.json.earlier", EARLIER_3.as_bytes())
        .unwrap();
    let mut session = ludo::Session::open(storage, 0);
    assert_eq!(session.obey("redo").notations(), "2:pass 6:1 5:1");
    assert_eq!(session.obey("earlier").notations(), "4:1");
}

#[test]
fn a_morris_save_of_format_2_opens_whole() {
    let mut session = Session::open(holding(SAVE_NAME, MORRIS_2), 0);
    assert_eq!(session.notations(), "a7 b6 d7 d2 g7xb6");
    assert_eq!(session.titles(), ["An (White)", "Black (Strength 4)"]);
    assert_eq!(session.look().players[1].clock().unwrap(), "4:59");

    let record = session.export(Language::English).unwrap().text;
    assert!(record.contains("Club night") && record.contains("{A corner.}"));
    assert!(session.obey("redo").notations().ends_with("g7xb6 b6"));
    let streak = session.obey("new black=medium").look().streak;
    assert_eq!(streak.unwrap(), "Wins in a row (Medium): 3");
}

#[test]
fn a_ludo_save_of_format_2_opens_whole() {
    let mut session = ludo::Session::open(holding(ludo::SAVE_NAME, LUDO_2), 0);
    assert_eq!(session.titles(), ["Bình (Red)", "Yellow (Medium)"]);
    assert_eq!(
        session.game().position().to_string(),
        "red=yard,yard,56,56 yellow=16,yard,56,56 turn=red sixes=0 rules=blockades"
    );
    assert_eq!(session.look().steps.len(), 9);
    assert_eq!(session.look().players[0].clock().unwrap(), "0:30");
}

#[test]
fn a_save_of_ones_own_game_of_format_2_opens_whole() {
    let mut session = custom::open(holding("runners.json", RUNNERS_2));
    assert_eq!(session.look().hint, "You lose: White resigned.");
    assert_eq!(session.obey("undo").notations(), "Run Run");
}

#[test]
fn loading_half_a_save_says_that_it_is_damaged() {
    let half = &MORRIS_2[..50];
    let edited = format!("\u{feff}\r\n{}", half.replace('{', "{\r\n  "));
    for file in [half, &edited] {
        let refusal = Session::open((), 0).import(file.as_bytes());
        assert!(refusal.unwrap_err().to_string().contains("damaged"));
    }
}

#[test]
fn a_save_that_cannot_be_read_is_kept_aside() {
    let folder = tempfile::tempdir().unwrap();
    let bad = [
        &MORRIS[..50],
        "",
        &MORRIS.replace("\"g7\"", "\"g1\""),
        &"[".repeat(100_000),
        "{\"version\":4}",
    ];
    for (number, text) in (1..).zip(bad) {
        fs::write(folder.path().join(SAVE_NAME), text).unwrap();
        let mut session = Session::open(FileStorage::new(folder.path()), 0);
        let (message, kept) = (
            session.notice().unwrap().text(Language::English),
            format!("{SAVE_NAME}.unreadable-{number}"),
        );
        assert!(
            message.contains(if number < 5 {
                "damaged"
            } else {
                "newer version"
            }) && message.contains(&kept),
            "{message}"
        );
        session.choose("a7");
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), text);
        assert!(Session::open(FileStorage::new(folder.path()), 0).is_resumed());
    }
}

#[test]
fn a_save_cut_off_by_a_kill_leaves_the_one_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let part = folder.path().join("morris.json.77.part");
    fs::write(folder.path().join(SAVE_NAME), MORRIS)
        .and_then(|()| fs::write(&part, &MORRIS[..50]))
        .unwrap();
    fs::File::options()
        .write(true)
        .open(&part)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    assert!(Session::open(FileStorage::new(folder.path()), 0).is_resumed() && !part.exists());
}

/// Holds one save, and fails so many times to write.
struct Full(MemoryStorage, u32);

impl Storage for Full {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.0.load(name)
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.1 = self.1.saturating_sub(1);
        if self.1 > 0 {
            Err(StorageError::new("the disk is full"))
        } else {
            self.0.save(name, bytes)
        }
    }
}

#[test]
fn a_full_disk_does_not_stop_the_game() {
    let mut session = Session::open(Full(MemoryStorage::default(), 2), 0);
    session.choose("a7");
    assert_eq!(
        session.notice(),
        Some(&Notice::NotSaved("the disk is full".into()))
    );
    assert!(session.obey("undo").notice().is_none());
}

#[test]
fn a_damaged_save_that_cannot_be_kept_aside_is_not_overwritten() {
    let mut session = Session::open(Full(holding(SAVE_NAME, "damaged"), 2), 0);
    session.choose("a7");
    assert!(session.notice().is_some() && session.storage().0.get(SAVE_NAME) == Some(b"damaged"));
}

fn check_damaged_job(at: prop::sample::Index, byte: u8) {
    let mut session = ludo::Session::open(holding(ludo::SAVE_NAME, LUDO), 0);
    let mut bytes = serde_json::to_vec(&session.suggest().unwrap()).unwrap();
    let at = at.index(bytes.len());
    let is_whole = bytes[at] == byte;
    bytes[at] = byte;

    let mut is_accepted = false;
    if let Ok(job) = serde_json::from_slice::<Job>(&bytes) {
        job.stop_handle().stop();
        is_accepted = session.accept(Thinker::new().run(job));
    }
    assert!(is_accepted || !is_whole);
    assert_eq!(session.suggestion().is_some(), is_accepted);
    if let Some(mv) = session.suggestion() {
        assert!(session.game().legal_moves().contains(&mv));
    }
}

fn damaged(text: &str, at: prop::sample::Index, byte: u8) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    bytes[at.index(text.len())] = byte;
    bytes
}

fn check_damaged_morris_save(bytes: &[u8]) {
    let mut session = Session::open(holding(SAVE_NAME, bytes), 0);
    let is_kept = session.storage().get("morris.json.unreadable-1") == Some(bytes);
    assert_ne!(session.is_resumed(), is_kept);
    assert!(!session.look().hint.is_empty());
}

fn check_damaged_ludo_save(bytes: &[u8]) {
    let mut session = ludo::Session::open(holding(ludo::SAVE_NAME, bytes), 0);
    let is_kept = session.storage().get("ludo.json.unreadable-1") == Some(bytes);
    assert_ne!(session.is_resumed(), is_kept);
    assert!(session.notice().is_some() || !is_kept);
    assert!(!session.look().hint.is_empty());
}

fn likely_byte() -> impl Strategy<Value = u8> {
    prop_oneof![any::<u8>(), b'0'..=b'9', b'a'..=b'g']
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    #[ignore = "slow"]
    fn a_damaged_save_resumes_or_is_kept(at: prop::sample::Index, byte in likely_byte()) {
        for text in [MORRIS, MORRIS_2, MORRIS_3] {
            check_damaged_morris_save(&damaged(text, at, byte));
        }
        for text in [LUDO, LUDO_2, LUDO_3] {
            check_damaged_ludo_save(&damaged(text, at, byte));
        }
    }

    #[test]
    fn a_damaged_job_is_refused_or_suggests_only_a_legal_move(
        at: prop::sample::Index,
        byte in likely_byte(),
    ) {
        check_damaged_job(at, byte);
    }
}

#[test]
fn a_full_or_blocked_storage_is_told_in_the_players_language() {
    use game_session::Language::Vietnamese;
    let notice = |cause: String| Notice::NotSaved(cause).text(Vietnamese);
    assert!(notice(StorageError::full().to_string()).contains("(bộ nhớ đã đầy)"));
    let named = format!("saves/ludo.json: {}", StorageError::blocked());
    assert!(notice(named).contains("(saves/ludo.json: bộ nhớ bị chặn)"));
}
