//! Turns the tags and words of one game into a record.

use super::notation::Replay;
use super::{GAME_NAME, RESERVED, Record, VERSION, result_text};
use crate::notation::parse_list;
use crate::player::comma_separated;
use crate::{Game, Player, Position, RecordError, RecordErrorKind, RecordWarning, Rules, Tags};
use alloc::format;
use alloc::string::String;
use game_text::record::{Interpreter, RawGame, replay};

/// Reads games under these rules, unless they name their own.
#[derive(Debug)]
pub(super) struct AssumedRules(pub(super) Rules);

impl Interpreter for AssumedRules {
    type Record = Record;

    fn read(&self, game: RawGame) -> Result<Record, RecordError> {
        read_game(game, self.0)
    }

    fn can_start(&self, game: &RawGame) -> bool {
        read_start(&mut game.clone(), self.0).is_ok()
    }

    /// Every game begins with its position, so no blank line need end one.
    fn is_complete(&self, _list: &RawGame, _next_word: &str) -> bool {
        false
    }
}

fn read_game(mut raw: RawGame, rules: Rules) -> Result<Record, RecordError> {
    raw.check_format(GAME_NAME, VERSION)?;
    let mut played = Replay(read_start(&mut raw, rules)?.into());
    let text = replay(&mut raw, &mut played)?;

    let Replay(game) = played;
    check_result(&raw.tags, &game).map_err(|error| error.at_line(text.last_line))?;

    for name in RESERVED {
        raw.tags.remove(name);
    }
    raw.warnings.sort_by_key(RecordWarning::line);
    Ok(Record {
        game,
        tags: raw.tags,
        notes: text.notes,
        warnings: raw.warnings,
    })
}

fn read_rules(raw: &RawGame) -> Result<Option<Rules>, RecordError> {
    let Some(text) = raw.tags.get("Rules") else {
        return Ok(None);
    };
    text.parse().map(Some).map_err(|reason| {
        let error = RecordError::new(RecordErrorKind::BadRules, reason);
        error.at_line(raw.line).with_text(text)
    })
}

fn read_start(raw: &mut RawGame, assumed: Rules) -> Result<Position, RecordError> {
    let rules = read_rules(raw)?.unwrap_or(assumed);
    let tagged = raw.tags.get("Position").map(String::from);
    let Some((text, line)) = raw.start::<Replay>(tagged)? else {
        let reason = "the record has no Position tag to say who plays, such as \
                      [Position \"red=yard,yard,yard,yard yellow=yard,yard,yard,yard\"]";
        return Err(RecordError::new(RecordErrorKind::NoPosition, reason).at_line(raw.line));
    };
    Position::parse_with(&text, rules).map_err(|reason| {
        let error = RecordError::new(RecordErrorKind::BadPosition, reason);
        error.at_line(line).with_text(&text)
    })
}

/// Checks the tag `Result` against the game. A tag that is not a list of colours, such as `*`,
/// claims nothing.
fn check_result(tags: &Tags, game: &Game) -> Result<(), RecordError> {
    let Some(Ok(places)) = tags.get("Result").map(parse_list::<Player>) else {
        return Ok(());
    };

    let stated = comma_separated(places);
    let found = match result_text(game) {
        Some(result) if result == stated => return Ok(()),
        Some(result) => format!("ends {result}"),
        None => "is not over".into(),
    };
    let reason = format!("the result is given as {stated}, but the game {found}");
    Err(RecordError::new(RecordErrorKind::WrongResult, reason).with_text(&stated))
}
