//! Several sessions on one save, and games that travel as files.

use crate::helpers::{Driven, morris_with};
use game_session::Language::{English, Vietnamese};
use game_session::morris::{SAVE_NAME, Session};
use game_session::{Action, FileStorage, GameSession, Notice, Storage};
use std::path::Path;
use std::{fs, thread};

fn open(folder: &Path) -> Session<FileStorage> {
    Session::open(FileStorage::new(folder), 0)
}

/// The session that has saved last, and the stale one, which has just moved.
fn in_conflict(folder: &Path) -> [Session<FileStorage>; 2] {
    let mut stale = open(folder);
    stale.obey("new black=person,a7");
    let mut fresh = open(folder);
    fresh.obey("b6,d7");
    stale.obey("g1,d1");
    [fresh, stale]
}

#[test]
fn a_stale_session_notices_and_neither_game_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let [mut fresh, mut stale] = in_conflict(folder.path());
    let copy = "morris.json.copy-1";
    assert_eq!(stale.notice(), Some(&Notice::Conflict(copy.into())));
    assert_eq!(fresh.obey("d2").notice(), None);

    assert_eq!(stale.obey("reload").notations(), "a7 b6 d7 d2");
    assert_eq!(stale.notice(), None);
    stale
        .import(&fs::read(folder.path().join(copy)).unwrap())
        .unwrap();
    assert_eq!(open(folder.path()).notations(), "a7 g1 d1");
}

#[test]
fn overwriting_keeps_the_other_game_as_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    let [mut fresh, mut stale] = in_conflict(folder.path());
    assert_eq!(stale.obey("overwrite").notice(), None);
    assert_eq!(open(folder.path()).notations(), "a7 g1 d1");

    let mut other = morris_with("");
    other
        .import(&fs::read(folder.path().join("morris.json.copy-2")).unwrap())
        .unwrap();
    assert_eq!(other.notations(), fresh.notations());

    fresh.act(Action::Reload).unwrap();
    assert_eq!(fresh.obey("d2").notice(), None);
}

#[test]
fn threads_that_save_in_one_folder_all_succeed_and_only_one_replaces_each_save() {
    let folder = tempfile::tempdir().unwrap();
    let count_up = || {
        let mut storage = FileStorage::new(folder.path());
        let mut counted = 0;
        for _ in 0..20 {
            storage.save(SAVE_NAME, b"any").unwrap();
            let known = storage.load("count").unwrap().unwrap_or_default();
            let longer = [&known[..], b"|"].concat();
            counted += usize::from(storage.save_if_unchanged("count", &known, &longer).unwrap());
        }
        counted
    };

    let counted: usize = thread::scope(|scope| {
        let threads = [(); 4].map(|()| scope.spawn(count_up));
        threads.map(|thread| thread.join().unwrap()).iter().sum()
    });
    assert_eq!(
        fs::read(folder.path().join("count")).unwrap().len(),
        counted
    );
}

#[test]
fn a_move_that_waits_for_its_capture_is_exported_and_taken_up_again() {
    let mut session = morris_with("black=person");
    let export = session.obey("a7,b6,d7,d2,g7").export(English).unwrap();
    assert!(
        export
            .remark
            .unwrap()
            .starts_with("g7 still has to capture")
    );

    let mut other = morris_with("");
    other.import(export.text.as_bytes()).unwrap();
    assert!(other.look().hint.contains("Capture") && other.notice().is_none());
    assert!(!other.obey("b6").record().contains("Unfinished"));
}

#[test]
fn a_file_that_cannot_be_read_leaves_the_game_and_says_why_in_both_languages() {
    let mut session = morris_with("black=person");
    session.obey("d6");
    for (file, vietnamese) in [
        (
            "a7 a7",
            "Không mở được ván cờ (dòng 1, nước 1: nước \"a7\" không đúng luật).",
        ),
        (
            include_str!("../data/format-1/ludo.json"),
            "Bản lưu bị hỏng, hoặc thuộc trò chơi khác.",
        ),
        ("{\"version\":4}", "Bản lưu thuộc phiên bản mới hơn."),
    ] {
        let refused = session.import(file.as_bytes()).unwrap_err();
        assert_eq!(refused.text(Vietnamese), vietnamese);
    }
    assert_eq!(session.notations(), "d6");
}

#[test]
fn a_file_that_is_not_unicode_or_not_text_says_so_in_both_languages() {
    let mut session = morris_with("black=person");
    session.import(b"[White \"B\xECnh\"]\nd6 f4").unwrap();
    assert_eq!(session.notations(), "d6 f4");
    let notice = session.notice().unwrap();
    assert!(notice.text(English).contains("the text is not Unicode"));
    assert!(
        notice
            .text(Vietnamese)
            .contains("không dùng bảng mã Unicode")
    );

    let refused = session.import(b"%PDF-1.7\nd6").unwrap_err();
    assert!(refused.text(English).contains("the file is not text"));
    assert!(refused.text(Vietnamese).contains("không phải là văn bản"));
}

#[test]
fn a_save_that_is_not_unicode_is_imported_with_a_notice() {
    let save = include_str!("../data/format-2/morris.json");
    let mut session = morris_with("black=person");
    session.import(save.as_bytes()).unwrap();
    assert_eq!(session.notice(), None);

    let (before, after) = save.rsplit_once("An").unwrap();
    let resaved = [before.as_bytes(), b"B\xECnh", after.as_bytes()].concat();
    session.import(&resaved).unwrap();
    assert_eq!(session.notice(), Some(&game_session::Notice::NotUnicode));
}
