//! Gives the same bytes to every reader. None may panic or hang, and whatever one accepts must
//! survive being written and read again.

use game_session::{
    Action, Answer, GameSession, Job, Language, MemoryStorage, Storage, Thinker, TimeControl, ludo,
    morris,
};
use std::fmt::{Debug, Display};
use std::str::FromStr;

fn survives<T: Display + FromStr<Err: Debug> + PartialEq + Debug>(
    values: impl IntoIterator<Item = T>,
) {
    for value in values {
        assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    }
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
    survives(morris_uci::read_only(text).map(|game| *game.position()));
    if let Ok(mut spec) = text.parse::<game_ai::suite::PlayerSpec>() {
        _ = spec.take_limits();
    }
    if bytes.starts_with(br#"{"logbook""#) {
        logbook(bytes);
    }
    survives(text.parse::<morris_rules::Rules>());
    survives(text.parse::<ludo_rules::Rules>());
    survives(text.parse::<ludo_rules::Event>());
    _ = text.parse::<session_po::Translations>();
    if let Ok(changes) = serde_json::from_str(text) {
        _ = ludo::Session::open((), 0)
            .view_in(Language::English)
            .apply(&changes);
    }
    survives(text.parse::<TimeControl>());
    jobs(text);
    front_end(&mut morris::Session::open((), 0), bytes);
    front_end(&mut ludo::Session::open((), 0), bytes);
    saves(bytes);
    if bytes.starts_with(b"MORRISTB") {
        table(bytes);
    }
}

fn jobs(text: &str) {
    let mut answer = serde_json::from_str::<Answer>(text).ok();
    if let Ok(job) = serde_json::from_str::<Job>(text) {
        job.stop_handle().stop();
        answer = Some(Thinker::new().run(job));
    }
    if let Some(answer) = answer {
        let mut session = morris::Session::open((), 0);
        session.suggest();
        session.accept(answer);
        session.view_in(Language::English);
    }
}

/// The bytes as a file to import, and each line as an action and as a command.
fn front_end(session: &mut dyn GameSession, bytes: &[u8]) {
    const MOST_LINES: usize = 8;
    _ = session.import(bytes);

    for line in String::from_utf8_lossy(bytes).lines().take(MOST_LINES) {
        let command = session.view_in(Language::Vietnamese).command(line);
        _ = session.act(serde_json::from_str::<Action>(line).unwrap_or(command));
    }
    session.view_in(Language::English).picture.to_text();
    let export = session.export(Language::English).unwrap();
    session.import(export.text.as_bytes()).unwrap();
}

fn logbook(bytes: &[u8]) {
    let path = std::env::temp_dir().join(format!("fuzz-logbook-{}", std::process::id()));
    std::fs::write(&path, bytes).unwrap();
    let mut logbook = game_lab::Logbook::new();
    if logbook.read(&path).is_ok() {
        game_lab::Tournament::new(logbook.matches()).to_string();
    }
    std::fs::remove_file(path).unwrap();
}

fn saves(bytes: &[u8]) {
    let mut storage = MemoryStorage::default();
    for name in [morris::SAVE_NAME, ludo::SAVE_NAME] {
        storage.save(name, bytes).unwrap();
    }

    let mut morris = morris::Session::open(storage.clone(), 0);
    if morris.is_resumed() {
        front_end(&mut morris, b"undo\nback\nplay on");
    }
    let mut ludo = ludo::Session::open(storage, 0);
    if ludo.is_resumed() {
        front_end(&mut ludo, b"undo\nroll\nback\nplay on");
    }
}

/// A table of one block is tried as it is, and then with its length and checksums put right, as a
/// forger would.
fn table(bytes: &[u8]) {
    const INDEX: usize = 72;
    let folder = std::env::temp_dir().join(format!("fuzz-tables-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let position = "white=a7,d7 black=a1,d1 hand=1,1".parse().unwrap();
    let probe = |bytes: &[u8]| {
        std::fs::write(folder.join("2v2+1v1.mtb"), bytes).unwrap();
        morris_solver::Tables::open(&folder)
            .unwrap()
            .probe(&position)
            .ok()
            .flatten()
    };
    _ = probe(bytes);
    if let Some(block) = bytes.get(INDEX + 12..) {
        let mut forged = bytes[..INDEX].to_vec();
        forged.extend(
            [block.len() as u32, crc32fast::hash(block)]
                .map(u32::to_le_bytes)
                .as_flattened(),
        );
        forged.extend(crc32fast::hash(&forged).to_le_bytes());
        _ = probe(&[&forged, block].concat());
    }
    std::fs::remove_dir_all(folder).unwrap();
}
