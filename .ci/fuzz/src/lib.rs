//! Gives the same bytes to every reader. None may panic or hang, and whatever one accepts must survive being written
//! and read again.

#[path = "../../../examples/morris_engine/command.rs"]
#[allow(dead_code, reason = "commands are only read")]
mod command;

use game_session::{Answer, Job, Language, MemoryStorage, Storage, ludo, morris};
use std::fmt::{Debug, Display};
use std::str::FromStr;

// The engine's reader needs only this from `example-kit`.
extern crate self as example_kit;
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn survives<T: Display + FromStr<Err: Debug> + PartialEq + Debug>(
    values: impl IntoIterator<Item = T>,
) {
    values.into_iter().for_each(|value| assert_eq!(value.to_string().parse::<T>().unwrap(), value));
}

pub fn read_every_way(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    survives(text.parse::<morris_rules::Position>());
    survives(text.parse::<ludo_rules::Position>());
    survives(morris_rules::Position::from_fen(text, Default::default()));
    survives(morris_rules::Move::parse_list(text).unwrap_or_default());
    survives(morris_rules::Record::read_all(bytes).into_iter().flatten());
    survives(ludo_rules::Record::read_all(bytes).into_iter().flatten());
    survives(serde_json::from_str(text).map(|game: morris_rules::Game| *game.position()));
    survives(
        serde_json::from_str(text)
            .map(|(game, _): (ludo_rules::Game, ludo_rules::Dice)| *game.position()),
    );
    if let Ok(command::Command::Position(rest)) = command::Command::parse(text) {
        survives(command::game(&rest, Default::default()).map(|game| *game.position()));
    }
    _ = (serde_json::from_str::<Job>(text), serde_json::from_str::<Answer>(text));
    saves(bytes);
    if bytes.starts_with(b"MORRISTB") {
        table(bytes);
    }
}

fn saves(bytes: &[u8]) {
    let mut storage = MemoryStorage::default();
    [morris::SAVE_NAME, ludo::SAVE_NAME].iter().for_each(|name| storage.save(name, bytes).unwrap());
    let (mut morris, mut ludo) =
        (morris::Session::open(storage.clone(), 0), ludo::Session::open(storage, 0));
    if morris.is_resumed() || ludo.is_resumed() {
        _ = (morris.choose(morris.cursor()), morris.undo(), morris.hint(Language::English));
        _ = (ludo.undo(), ludo.roll(), ludo.hint(Language::English));
        survives([*morris.game().position()]);
        survives([*ludo.game().position()]);
    }
}

fn table(bytes: &[u8]) {
    let folder = std::env::temp_dir().join(format!("fuzz-tables-{}", std::process::id()));
    std::fs::create_dir_all(&folder)
        .and_then(|()| std::fs::write(folder.join("2v2+1v1.mtb"), bytes))
        .unwrap();
    let value = morris_solver::Tables::open(&folder)
        .unwrap()
        .probe(&"white=a7,d7 black=a1,d1 hand=1,1".parse().unwrap());
    assert!(
        value.ok().flatten().is_none_or(|value| value.verdict() == morris_solver::Verdict::Win)
    );
    std::fs::remove_dir_all(folder).unwrap();
}
