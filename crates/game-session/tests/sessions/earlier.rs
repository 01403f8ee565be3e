//! No game is lost by leaving it.

use crate::helpers::{Driven, morris_with};
use game_session::morris::Session;
use game_session::{
    Action, FileStorage, GameSession, MemoryStorage, Notice, Storage, StorageError,
};
use std::cell::{Cell, RefCell};

#[test]
fn the_last_ten_unfinished_games_are_kept() {
    let mut session = morris_with("black=person white-name=An");
    let points = [
        "a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4",
    ];
    for point in points {
        session.obey(point).obey("new");
    }
    session.obey("d2,resign,new,new,g1").load("a1");

    let mut session = Session::open(session.storage().clone(), 0);
    let earlier = session.look().earlier;
    assert_eq!(earlier.len(), 10);
    assert_eq!(earlier[0].label, "An, Black: 1 move");
    assert_eq!(session.obey("earlier 10").notations(), "g7");

    // The game that was left for it has taken its place.
    assert_eq!(session.obey("earlier").notations(), "a1");
    assert_eq!(session.obey("earlier 2").notations(), "g1");
    assert_eq!(session.titles(), ["An (White)", "Black"]);
    assert!(session.act(Action::GoBack(7)).is_err());
}

#[test]
fn an_action_chosen_before_another_tab_saved_wipes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Session::open(FileStorage::new(folder.path()), 0);
    let mut stale = open();
    let asked_at = stale.obey("new black=person").look().version;
    open().obey("a7,b6");

    stale.act(Action::Reload).unwrap();
    let new_game = Action::NewGame(Default::default());
    let refused = stale.act(new_game.clone().at(asked_at)).unwrap_err();
    assert_eq!(refused.to_string(), "The game has changed in the meantime.");

    stale.act(new_game).unwrap();
    assert_eq!(open().obey("earlier").notations(), "a7 b6");
}

/// A storage that several sessions share, and that may be full.
#[derive(Default)]
struct Disk {
    saves: RefCell<MemoryStorage>,
    is_full: Cell<bool>,
}

impl Storage for &Disk {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.saves.borrow_mut().load(name)
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        if self.is_full.get() {
            return Err(StorageError::new("the disk is full"));
        }
        self.saves.borrow_mut().save(name, bytes)
    }
}

#[test]
fn moves_that_could_not_be_saved_outlast_a_reload_with_a_word() {
    let disk = Disk::default();
    let mut session = Session::open(&disk, 0);
    session.obey("new black=person,a7");
    disk.is_full.set(true);
    session.obey("b6,d7");
    disk.is_full.set(false);
    Session::open(&disk, 0).obey("g1");

    disk.is_full.set(true);
    session.act(Action::Reload).unwrap();
    assert_eq!(
        (&*session.notations(), session.notice()),
        ("a7 g1", Some(&Notice::Replaced))
    );
    assert_eq!(session.obey("earlier").notations(), "a7 b6 d7");

    disk.is_full.set(false);
    assert_eq!(session.obey("new").look().earlier.len(), 2);
    assert_eq!(Session::open(&disk, 0).look().earlier.len(), 2);
}

#[test]
fn earlier_games_that_cannot_be_read_are_kept_aside() {
    let mut storage = MemoryStorage::default();
    storage.save("morris.json.earlier", b"damaged").unwrap();
    let mut session = Session::open(storage, 0);
    assert_eq!(session.obey("d6,new").look().earlier.len(), 1);
    assert_eq!(
        session.storage().get("morris.json.earlier.unreadable-1"),
        Some(&b"damaged"[..])
    );
}
