//! Games that are partly played. A long game costs more than a new one, so the load needs both.

use game_ai::Rng;
use game_session::{Action, Choices, GameSession, Language, MemoryStorage, ludo, morris};
use std::path::Path;

const OPENINGS: usize = 25;
/// About how many taps and rolls a game between random players has.
const MORRIS_LENGTH: usize = 300;
const LUDO_LENGTH: usize = 700;

/// Puts them into the rooms of a server that is not running. Playing them there would take minutes.
pub fn fill(folder: &Path) {
    let database = rusqlite::Connection::open(folder.join("rooms.sqlite")).unwrap();
    let update = "UPDATE saves SET bytes = ?1 WHERE name = ?2 AND rowid % ?3 = ?4";
    for number in 0..OPENINGS {
        let mut morris = morris::Session::open(MemoryStorage::default(), number as u64);
        play(&mut morris, &["black"], MORRIS_LENGTH * number / OPENINGS);
        let mut ludo = ludo::Session::open(MemoryStorage::default(), number as u64);
        play(
            &mut ludo,
            &["green", "yellow", "blue"],
            LUDO_LENGTH * number / OPENINGS,
        );

        for (storage, name) in [
            (morris.storage(), morris::SAVE_NAME),
            (ludo.storage(), ludo::SAVE_NAME),
        ] {
            let values = (storage.get(name), name, OPENINGS, number);
            database.execute(update, values).unwrap();
        }
    }
}

fn play(session: &mut dyn GameSession, others: &[&str], actions: usize) {
    let people = Choices::from_iter(others.iter().map(|colour| (colour, "person")));
    session.act(Action::NewGame(people)).unwrap();

    let mut rng = Rng::new(actions as u64);
    for _ in 0..actions {
        let mut view = session.view_in(Language::English);
        view.targets.retain(|target| target.is_open);
        let action = match view.targets.len() {
            _ if view.is_over => return,
            0 => Action::Roll,
            count => view.targets[rng.below(count)].action(),
        };
        session.act(action).unwrap();
    }
}
