//! Turns the tags and words of one game into a record.

use super::notation::Replay;
use super::start::read_start;
use super::{BLACK_WINS, RESERVED_TAGS, Record, UNFINISHED, VERSION, WHITE_WINS, result_text};
use crate::notation::SEPARATORS;
use crate::{
    Outcome, Player, Reason, RecordError, RecordErrorKind, RecordWarning, RecordWarningKind, Rules,
    Tags,
};
use alloc::format;
use alloc::vec::Vec;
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

    fn is_complete(&self, list: &RawGame, next_word: &str) -> bool {
        // No game opens with a slide or a capture. So that is a move too many, and gets an error.
        if next_word.contains(SEPARATORS) {
            return false;
        }

        let mut raw = list.clone();
        let Ok(start) = read_start(&mut raw, self.0) else {
            return false;
        };
        let mut played = Replay::new(start);
        match replay(&mut raw, &mut played) {
            Ok(_) => played.game.outcome().is_some(),
            // A fault must not cost the games after it, where blank lines seem to stand between
            // games.
            Err(_) => list.paragraphs == 1 && list.tags == Tags::default(),
        }
    }
}

fn read_game(mut raw: RawGame, rules: Rules) -> Result<Record, RecordError> {
    raw.check_format("Morris", VERSION)?;
    let mut played = Replay::new(read_start(&mut raw, rules)?);
    if played.game.start().turn() == Player::White {
        raw.warnings.extend(check_heading(&raw));
    }
    let text = replay(&mut raw, &mut played)?;

    let mut record = Record {
        game: played.game,
        tags: raw.tags,
        notes: text.notes,
        warnings: raw.warnings,
    };
    let stated_results = [text.result, read_result_tag(&record.tags)];
    for stated in stated_results.into_iter().flatten() {
        apply_result(&mut record, stated, text.last_line)?;
    }

    for name in RESERVED_TAGS {
        record.tags.remove(name);
    }
    record.warnings.sort_by_key(RecordWarning::line);
    record.warnings.dedup();
    Ok(record)
}

/// Warns of a table whose columns are the other way round.
fn check_heading(raw: &RawGame) -> Option<RecordWarning> {
    let (heading, line) = raw.heading()?;
    let lower_case = heading.to_lowercase();
    let cells = lower_case.split(|c: char| !c.is_alphabetic());
    let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();

    let is_black_first = |pair: &[&str]| matches!(pair, ["black", "white"] | ["đen", "trắng"]);
    let warning = RecordWarning::new(RecordWarningKind::BlackFirst, line, heading);
    cells.windows(2).any(is_black_first).then_some(warning)
}

fn read_result_tag(tags: &Tags) -> Option<&'static str> {
    let text = game_text::clean(tags.get("Result")?).ok()?;
    game_text::record::result(&text)
}

/// Ends a game that stopped early with the stated result, or checks it against one that is over.
fn apply_result(record: &mut Record, stated: &str, line: usize) -> Result<(), RecordError> {
    if stated == UNFINISHED {
        return Ok(());
    }
    let Some(outcome) = record.game.outcome() else {
        record.game.declared = Some(declared_outcome(stated, &record.tags));
        return Ok(());
    };

    let found = result_text(&record.game);
    if found == stated {
        return Ok(());
    }

    // Other programs let a full board lose the game.
    if outcome.reason() == Reason::FullBoard && record.tags.set("StatedResult", stated).is_ok() {
        let warning = RecordWarning::new(RecordWarningKind::FullBoard, line, stated);
        record.warnings.push(warning);
        return Ok(());
    }

    let reason = format!("the result is given as {stated}, but the game ends {found}");
    let error = RecordError::new(RecordErrorKind::WrongResult, reason);
    Err(error.at_line(line).with_text(stated))
}

/// The outcome with this result. Its reason is that of the `Ending` tag, if players can declare it.
fn declared_outcome(result: &str, tags: &Tags) -> Outcome {
    let winner = match result {
        WHITE_WINS => Some(Player::White),
        BLACK_WINS => Some(Player::Black),
        _ => None,
    };

    if let Some(ending) = tags.get("Ending")
        && let Ok(reason) = ending.parse()
    {
        let outcome = Outcome { winner, reason };
        if outcome.can_be_declared() {
            return outcome;
        }
    }
    Outcome {
        winner,
        reason: Reason::Adjudication,
    }
}
