//! A session's game as a record and back, and from the saves of earlier releases.

use super::Board;
use crate::custom::{BoardGame, Departure, Event, Transcript};
use crate::shared::{OldSave, first_game};
use crate::{Export, Refused};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use ludo_rules::{Event as LudoEvent, Game, Player, Record, RecordReader};
use serde_json::{Value, json};

fn events_of(game: &Game) -> Vec<Event> {
    let written = |event: &LudoEvent| match *event {
        LudoEvent::Roll(roll) => Some(Event::Roll(roll.to_string())),
        LudoEvent::Move(mv) => Some(Event::Move(mv.to_string())),
        LudoEvent::Resign(player) => Some(Event::Leave(player.index(), Departure::Resigns)),
        LudoEvent::Forfeit(player) => Some(Event::Leave(player.index(), Departure::Forfeits)),
        _ => None,
    };
    game.events().iter().filter_map(written).collect()
}

/// A session has checked each event, so the rules refuse none.
pub(super) fn game_of(transcript: &Transcript<Board>) -> Game {
    let read = |event: &Event| match event {
        Event::Roll(roll) => roll.parse().ok().map(LudoEvent::Roll),
        Event::Move(mv) | Event::LateMove(mv) => mv.parse().ok().map(LudoEvent::Move),
        &Event::Leave(side, Departure::Resigns) => Some(LudoEvent::Resign(Player::ALL[side])),
        &Event::Leave(side, _) => Some(LudoEvent::Forfeit(Player::ALL[side])),
        _ => None,
    };
    let mut game = Game::from(*transcript.start.position());
    for event in transcript.events.iter().filter_map(read) {
        _ = game.apply(event);
    }
    game
}

pub(super) fn read(file: &[u8]) -> Result<Transcript<Board>, Refused> {
    let mut record = first_game(RecordReader::new(file))?;
    let mut transcript =
        Transcript::new(Board::from(*record.game.start()), events_of(&record.game));
    transcript.warnings = core::mem::take(&mut record.warnings);
    transcript.source = (record != Record::from(record.game.clone())).then(|| record.to_string());
    transcript.tags = record.tags;
    Ok(transcript)
}

pub(super) fn write(transcript: Transcript<Board>) -> Export {
    let loaded = transcript
        .source
        .as_ref()
        .and_then(|text| text.parse().ok());
    let mut record: Record = loaded.unwrap_or_default();
    record.set_game(game_of(&transcript));
    record.tags = transcript.tags;
    Export::new("ludo.pgn", record.to_string())
}

pub(super) fn upgrade_save(text: &str) -> Option<String> {
    let mut save = OldSave::read(text)?;
    let mut view = OldSave(save.take("view")?);
    let mut game: Game = view.take("game")?;
    let plays_forced_moves = view.take::<Option<bool>>("plays_forced_moves")? == Some(true);
    save.set("plays_forced_moves", json!(plays_forced_moves));

    // A colour that was in the game and had no seat was a person's.
    let old_seats: [Option<Value>; 4] = view.take("seats")?;
    let seat = |player: Player| match &old_seats[player.index()] {
        _ if !game.start().players().contains(player) => Some("none".into()),
        Some(old) => OldSave::seat(old),
        None => Some("person".into()),
    };
    save.set(
        "seats",
        Player::ALL
            .into_iter()
            .map(seat)
            .collect::<Option<Value>>()?,
    );

    let done = game.events().len();
    while game.redo() {}
    let mut events = events_of(&game);
    let late_steps = save
        .take::<Option<Vec<usize>>>("late_steps")?
        .unwrap_or_default();
    let steps = events
        .iter_mut()
        .filter(|event| !matches!(event, Event::Roll(_)));
    for (_, event) in steps
        .enumerate()
        .filter(|(step, _)| late_steps.binary_search(step).is_ok())
    {
        if let Event::Move(mv) = event {
            *event = Event::LateMove(mv.clone());
        }
    }
    Some(save.with_game(Board::from(*game.start()).to_choices(), events, done))
}
