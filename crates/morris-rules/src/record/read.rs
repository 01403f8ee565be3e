//! Turns the tags and words of a file into games.

use super::{BLACK_WINS, RESERVED_TAGS, Record, UNFINISHED, VERSION, WHITE_WINS, result_text};
use crate::notation::{MAX_MOVE_LEN, SEPARATORS, continues_move, parse_move};
use crate::{
    Game, Outcome, ParseError, Player, Point, Position, Reason, RecordError, Rules, Tags, Variant,
};
use alloc::format;
use alloc::vec::Vec;
use core::mem;
use game_text::{RawGame, RawGames, Word};

pub(super) fn read_all(text: &str) -> Vec<Result<Record, RecordError>> {
    let mut records = Vec::new();
    for raw in RawGames::new(text, looks_like_a_move) {
        let last = raw.and_then(|raw| read_games(raw, &mut records));
        records.push(last);
    }
    records
}

/// Reads one run of words, and returns its last game. A bare list has more than one if moves follow
/// a finished game and a blank line; those before the last go into `earlier`.
fn read_games(
    mut raw: RawGame,
    earlier: &mut Vec<Result<Record, RecordError>>,
) -> Result<Record, RecordError> {
    raw.check_format("Morris", VERSION)?;

    let last_line = raw.words.last().map_or(raw.line, |word| word.line);
    let start = read_start(&mut raw.tags).map_err(|error| RecordError::new(raw.line, error))?;
    let mut record = Record {
        game: start.into(),
        tags: raw.tags,
    };

    let mut words = raw.words.into_iter().peekable();
    let mut after_prose = false;
    while let Some(mut word) = words.next() {
        if record.game.outcome().is_some() {
            if word.prose {
                after_prose = true;
                continue;
            }

            // No game opens with a slide, so one here is a move too many, and is reported below.
            let is_set_apart = word.after_blank || after_prose;
            let is_slide = word.text.contains('-');
            if is_set_apart && !is_slide {
                let finished = mem::take(&mut record);
                earlier.push(conclude(finished, None, word.line));
            }
            after_prose = false;
        }

        while let Some(rest) = words.next_if(|next| continues_move(&word.text, &next.text)) {
            word.text.push_str(&rest.text);
        }
        play_word(&mut record.game, &word)?;
    }

    conclude(record, raw.result, last_line)
}

fn play_word(game: &mut Game, word: &Word) -> Result<(), RecordError> {
    let move_number = game.move_number(game.moves().len());

    let mv = parse_move(&word.text, parse_point)
        .map_err(|error| RecordError::new(word.line, error).at_move(move_number))?;
    game.play(mv)
        .map_err(|error| RecordError::new(word.line, error).at_move(move_number))
}

/// A point by its name, or by PlayOK's number: its place in reading order, counted from 1.
fn parse_point(text: &str) -> Result<Point, ParseError> {
    match text.parse::<usize>() {
        Ok(number) if (1..=Point::ALL.len()).contains(&number) => Ok(Point::ALL[number - 1]),
        _ => text.parse(),
    }
}

/// Also true of a mistyped move such as `h9`, so that it is reported rather than skipped as a
/// title.
fn looks_like_a_move(word: &str) -> bool {
    if word.len() > MAX_MOVE_LEN {
        return false;
    }

    let mut parts = word.split(SEPARATORS).filter(|part| !part.is_empty());
    match parts.next() {
        Some(first) => looks_like_a_point(first) && parts.all(looks_like_a_point),
        // A lone separator is part of a move that is written with spaces, as in `d6 - d5`.
        None => word.len() == 1,
    }
}

fn looks_like_a_point(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'0'..=b'9'] | [b'a'..=b'z' | b'0'..=b'9', b'0'..=b'9']
    )
}

/// The position that a game starts from. Removes other programs' tags for it, which would
/// otherwise be written back beside ours.
fn read_start(tags: &mut Tags) -> Result<Position, ParseError> {
    let rules = read_rules(tags)?;
    let fen = tags.remove("FEN");
    tags.remove("SetUp");

    if let Some(position) = tags.get("Position") {
        Position::parse_with(position, rules)
    } else if let Some(fen) = fen {
        Position::from_fen(&fen, rules)
    } else {
        Ok(Position::new(rules))
    }
}

fn read_rules(tags: &Tags) -> Result<Rules, ParseError> {
    if let Some(rules) = tags.get("Rules") {
        rules.parse()
    } else if let Some(name) = tags.get("Variant") {
        parse_foreign_variant(name).map(Rules::new)
    } else {
        Ok(Rules::STANDARD)
    }
}

/// The variant that another program's `Variant` tag names, such as "Twelve Men's Morris".
fn parse_foreign_variant(name: &str) -> Result<Variant, ParseError> {
    const PREFIXES: [(&str, Variant); 6] = [
        ("nine", Variant::NineMens),
        ("standard", Variant::NineMens),
        ("three", Variant::ThreeMens),
        ("six", Variant::SixMens),
        ("twelve", Variant::TwelveMens),
        ("lasker", Variant::Lasker),
    ];

    let name = game_text::clean(name)?;
    for (prefix, variant) in PREFIXES {
        if name.starts_with(prefix) {
            return Ok(variant);
        }
    }
    Err(ParseError::unexpected(
        &name,
        "a variant that can be played here",
    ))
}

/// Applies the results that a record states, after its moves and in its tags, and removes the tags
/// that the game now stands for.
fn conclude(
    mut record: Record,
    result_after_moves: Option<&str>,
    line: usize,
) -> Result<Record, RecordError> {
    let stated_results = [result_after_moves, read_result_tag(&record.tags)];
    for stated in stated_results.into_iter().flatten() {
        apply_result(&mut record, stated).map_err(|error| RecordError::new(line, error))?;
    }

    for name in RESERVED_TAGS {
        record.tags.remove(name);
    }
    Ok(record)
}

fn read_result_tag(tags: &Tags) -> Option<&'static str> {
    let text = game_text::clean(tags.get("Result")?).ok()?;
    game_text::result(&text)
}

/// Ends a game that stopped early with the stated result, or checks it against one that is over.
fn apply_result(record: &mut Record, stated: &str) -> Result<(), ParseError> {
    if stated == UNFINISHED {
        return Ok(());
    }

    if record.game.outcome().is_none() {
        let outcome = declared_outcome(stated, &record.tags);
        record.game.declare(outcome).map_err(ParseError::new)?;
    }

    let found = result_text(&record.game);
    if found != stated {
        let message = format!("the result is given as {stated}, but the game ends {found}");
        return Err(ParseError::new(message));
    }
    Ok(())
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
