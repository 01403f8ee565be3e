//! A session's game as a record, and back.

use super::COLOURS;
use super::state::State;
use crate::host::{Arrival, Seating};
use crate::records::{Credit, Loaded};
use alloc::string::String;
use alloc::vec;
use ludo_rules::Record;

pub(super) fn write(state: &State, names: &[String]) -> Record {
    let loaded = state.loaded.clone();
    let mut record = loaded.map_or_else(Record::default, |Loaded(record)| record);
    record.warnings.clear();
    record.set_game(state.game().clone());

    for side in state.sides() {
        Credit::write(
            &mut record.tags,
            COLOURS[side],
            state.sitter(side),
            &names[side],
        );
    }
    record
}

/// The game of a record, to follow `last`. A colour that the record does not name keeps its seat.
pub(super) fn take(last: &State, mut record: Record) -> Arrival<State> {
    let mut state = last.next(last.view.settings(), record.game.clone());

    let mut names = vec![String::new(); COLOURS.len()];
    for side in state.sides() {
        if let Some(credit) = Credit::read(&record.tags, COLOURS[side]) {
            state.seat(side, credit.sitter);
            names[side] = credit.name;
        }
    }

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
