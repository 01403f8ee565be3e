//! A session's game as a record, and back.

use super::COLOURS;
use super::settings::seat_of;
use super::state::State;
use crate::host::{Arrival, Seating};
use crate::records::{Credit, Loaded};
use alloc::string::{String, ToString};
use alloc::vec;
use morris_rules::{Reason, Record};

/// The tag for a move that has closed a mill, and has not captured yet.
const UNFINISHED: &str = "Unfinished";
/// PGN's tag, and its value, for a loss on time.
const TERMINATION: &str = "Termination";
const TIME_FORFEIT: &str = "time forfeit";

/// Setting a tag fails only if the record has as many as it may, and those matter more.
pub(super) fn write(state: &State, names: &[String]) -> Record {
    let loaded = state.loaded.clone();
    let mut record = loaded.map_or_else(Record::default, |Loaded(record)| record);
    record.warnings.clear();
    record.set_game(state.game.clone());

    for (side, colour) in COLOURS.into_iter().enumerate() {
        Credit::write(&mut record.tags, colour, state.sitter(side), &names[side]);
    }
    if let Some(mv) = state.capturing {
        _ = record.tags.set(UNFINISHED, &mv.to_string());
    }
    let is_forfeit = state
        .game
        .outcome()
        .is_some_and(|it| it.reason() == Reason::Forfeit);
    if is_forfeit && state.is_out_of_time {
        _ = record.tags.set(TERMINATION, TIME_FORFEIT);
    }
    record
}

/// The game of a record, to follow `last`. A colour that the record does not name keeps its seat.
pub(super) fn take(last: &State, mut record: Record) -> Arrival<State> {
    let mut state = last.next(last.seats, record.game.clone());
    state.runs.leave_game_out();

    let mut names = vec![String::new(); COLOURS.len()];
    for (side, colour) in COLOURS.into_iter().enumerate() {
        if let Some(credit) = Credit::read(&record.tags, colour) {
            state.seats[side] = seat_of(credit.sitter);
            names[side] = credit.name;
        }
    }

    let unfinished = record.tags.get(UNFINISHED).and_then(|mv| mv.parse().ok());
    state.capturing = unfinished.filter(|&mv| state.may_await_capture(mv));
    if unfinished.is_some() {
        record.tags.remove(UNFINISHED);
    }
    let termination = record.tags.get(TERMINATION);
    state.is_out_of_time = termination.is_some_and(|it| it.eq_ignore_ascii_case(TIME_FORFEIT));

    let warnings = core::mem::take(&mut record.warnings);
    if record != Record::from(record.game.clone()) {
        state.loaded = Some(Loaded(record));
    }
    Arrival {
        game: state,
        names,
        warnings,
    }
}
