//! A session's game as a record and back, and from the saves of earlier releases.

use super::Board;
use super::board::taps_of;
use crate::custom::{BoardGame, Departure, Event, Transcript};
use crate::shared::{OldSave, first_game, say};
use crate::{Export, Language, Refused, message};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use morris_rules::{Game, Move, Player, Point, Reason, Record, RecordReader};
use serde_json::{Value, json};

/// The tag for a move that has closed a mill, and still has to capture.
const UNFINISHED: &str = "Unfinished";

/// `forfeit` is what a forfeit in this game was.
fn events_of(game: &Game, forfeit: Departure) -> Vec<Event> {
    let declared = game.outcome().and_then(|outcome| {
        let winner = outcome.winner().map(Player::index);
        match outcome.reason() {
            Reason::Resignation => Some(Event::Leave(1 - winner?, Departure::Resigns)),
            Reason::Forfeit => Some(Event::Leave(1 - winner?, forfeit)),
            Reason::Agreement => Some(Event::AgreeDraw),
            Reason::Adjudication => Some(Event::Adjudicate(winner)),
            _ => None,
        }
    });
    let moves = game.moves().iter().map(|mv| Event::Move(mv.to_string()));
    moves.chain(declared).collect()
}

/// A session has checked each event, so the rules refuse none.
pub(super) fn game_of(transcript: &Transcript<Board>) -> Game {
    let mut game = Game::from(*transcript.start.position());
    for event in &transcript.events {
        _ = match event {
            Event::Move(mv) => mv.parse().map_or(Ok(()), |mv| game.play(mv)),
            &Event::Leave(side, Departure::Resigns) => game.resign(Player::ALL[side]),
            &Event::Leave(side, _) => game.forfeit(Player::ALL[side]),
            Event::AgreeDraw => game.agree_draw(),
            Event::Adjudicate(winner) => game.adjudicate(winner.map(|side| Player::ALL[side])),
            _ => Ok(()),
        };
    }
    game
}

pub(super) fn read(file: &[u8]) -> Result<Transcript<Board>, Refused> {
    let mut record = first_game(RecordReader::new(file))?;
    let events = events_of(&record.game, Departure::Forfeits);
    let mut transcript = Transcript::new(Board::from(*record.game.start()), events);

    if let Some(Ok(unfinished)) = record.tags.get(UNFINISHED).map(str::parse) {
        record.tags.remove(UNFINISHED);
        transcript.begun = taps_of(unfinished);
    }
    transcript.warnings = core::mem::take(&mut record.warnings);
    transcript.source = (record != Record::from(record.game.clone())).then(|| record.to_string());
    transcript.tags = record.tags;
    Ok(transcript)
}

pub(super) fn write(transcript: Transcript<Board>, language: Language) -> Export {
    let loaded = transcript
        .source
        .as_ref()
        .and_then(|text| text.parse().ok());
    let mut record: Record = loaded.unwrap_or_default();
    record.set_game(game_of(&transcript));
    record.tags = transcript.tags;

    let unfinished = Board::from(*record.game.position()).capturing(&transcript.begun);
    if let Some(mv) = unfinished {
        // That fails only if the record has as many tags as it may, and those matter more.
        _ = record.tags.set(UNFINISHED, &mv.to_string());
    }
    let mut export = Export::new("morris.pgn", record.to_string());
    export.remark = unfinished.map(|mv| {
        let remark = message!(
            "{mv} still has to capture, so the record has it in the tag Unfinished, \
             which other programs pass over.",
            mv
        );
        say(language, remark)
    });
    export
}

pub(super) fn upgrade_save(text: &str) -> Option<String> {
    let mut save = OldSave::read(text)?;
    let seats: [Value; 2] = save.take("seats")?;
    save.set(
        "seats",
        json!([OldSave::seat(&seats[0])?, OldSave::seat(&seats[1])?]),
    );

    // Version 1 had a run for each level, and did not tell the relatives apart.
    if let Value::Object(streaks) = save.take("streaks")? {
        let mut runs = json!({});
        for (level, wins) in streaks {
            runs[format!("nine-mens {level}")] = json!({ "current": wins, "best": wins });
        }
        save.set("runs", runs);
    }

    let mut game: Game = save.take("game")?;
    let selected: Option<Point> = save.take("selected")?;
    let chosen = match save.take::<Option<Move>>("capturing")? {
        Some(mv) => Board::from(*game.position())
            .capturing(&taps_of(mv))
            .map(taps_of)?,
        None => Vec::from_iter(selected.map(|point| point.to_string())),
    };
    save.set("chosen", json!(chosen));

    let is_out_of_time = save.take::<Option<bool>>("is_out_of_time")? == Some(true);
    let forfeit = if is_out_of_time {
        Departure::OutOfTime
    } else {
        Departure::Forfeits
    };
    let done = events_of(&game, forfeit).len();
    while game.redo() {}
    Some(save.with_game(
        Board::from(*game.start()).to_choices(),
        events_of(&game, forfeit),
        done,
    ))
}
