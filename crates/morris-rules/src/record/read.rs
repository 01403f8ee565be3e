//! Turns the tags and words of a file into games.

use super::{RESERVED, Record, VERSION, result_text};
use crate::game::Step;
use crate::notation::{continues_move, parse_move};
use crate::{
    Game, Outcome, ParseError, Player, Point, Position, Reason, RecordError, Rules, Tags, Variant,
};
use alloc::vec::Vec;
use game_text::{RawGame, RawGames};

pub(super) fn read_all(text: &str) -> Vec<Result<Record, RecordError>> {
    let mut records = Vec::new();
    for raw in RawGames::new(text, looks_like_a_move) {
        let last = raw.and_then(|raw| read(raw, &mut records));
        records.push(last);
    }
    records
}

/// A point by its name, or by PlayOK's number: its place in reading order.
fn point(text: &str) -> Result<Point, ParseError> {
    match text.parse::<usize>() {
        Ok(number @ 1..=24) => Ok(Point::ALL[number - 1]),
        _ => text.parse(),
    }
}

/// Also true of a mistyped move such as `h9`, so that it is reported rather than skipped as a
/// title.
fn looks_like_a_move(word: &str) -> bool {
    let mut parts = word
        .split(['-', 'x'])
        .filter(|part| !part.is_empty())
        .peekable();
    let is_part = |part: &str| matches!(part.as_bytes(), [b'0'..=b'9'] | [b'a'..=b'z' | b'0'..=b'9', b'0'..=b'9']);
    word.len() <= 8 && (word.len() == 1 || parts.peek().is_some()) && parts.all(is_part)
}

/// Reads one run of words, and returns its last game. A bare list has more than one if moves follow
/// a finished game and a blank line; those before the last go into `earlier`.
fn read(
    mut raw: RawGame,
    earlier: &mut Vec<Result<Record, RecordError>>,
) -> Result<Record, RecordError> {
    raw.check_format("Morris", VERSION)?;
    let RawGame {
        line,
        mut tags,
        words,
        result,
        ..
    } = raw;
    let last_line = words.last().map_or(line, |word| word.line);
    let mut game = Game::from(start(&mut tags).map_err(|error| RecordError::new(line, error))?);
    let mut words = words.into_iter().peekable();
    let mut gap = false;
    while let Some(mut word) = words.next() {
        if game.outcome().is_some() {
            gap |= word.after_blank || word.prose;
            if word.prose {
                continue;
            }
            if core::mem::take(&mut gap) && !word.text.contains('-') {
                let (game, tags) = (core::mem::take(&mut game), core::mem::take(&mut tags));
                earlier.push(conclude(game, tags, None, word.line));
            }
        }
        while let Some(rest) = words.next_if(|next| continues_move(&word.text, &next.text)) {
            word.text.push_str(&rest.text);
        }
        let played =
            parse_move(&word.text, point).and_then(|mv| game.play(mv).map_err(ParseError::new));
        played.map_err(|error| {
            RecordError::new(word.line, error).at_move(game.move_number(game.moves().len()))
        })?;
    }
    conclude(game, tags, result, last_line)
}

fn start(tags: &mut Tags) -> Result<Position, ParseError> {
    let rules = match tags.get("Rules") {
        Some(rules) => rules.parse()?,
        None => Rules::new(
            tags.get("Variant")
                .map_or(Ok(Variant::NineMens), foreign_variant)?,
        ),
    };
    tags.remove("SetUp");
    match (tags.remove("FEN"), tags.get("Position")) {
        (_, Some(position)) => Position::parse_with(position, rules),
        (Some(fen), None) => Position::from_fen(&fen, rules),
        (None, None) => Ok(Position::new(rules)),
    }
}

/// The variant that another program's `Variant` tag names, such as "Twelve Men's Morris".
fn foreign_variant(name: &str) -> Result<Variant, ParseError> {
    let name = game_text::clean(name)?;
    let known = [
        ("nine", Variant::NineMens),
        ("standard", Variant::NineMens),
        ("three", Variant::ThreeMens),
        ("six", Variant::SixMens),
        ("twelve", Variant::TwelveMens),
        ("lasker", Variant::Lasker),
    ];
    let found = known.into_iter().find(|(word, _)| name.starts_with(word));
    found
        .map(|(_, variant)| variant)
        .ok_or_else(|| ParseError::unexpected(&name, "a variant that can be played here"))
}

/// Checks the stated result against the board, and ends a game that stopped early.
fn conclude(
    mut game: Game,
    mut tags: Tags,
    after_moves: Option<&str>,
    line: usize,
) -> Result<Record, RecordError> {
    let tagged = tags
        .get("Result")
        .and_then(|text| game_text::result(&game_text::clean(text).ok()?));
    for stated in [after_moves, tagged]
        .into_iter()
        .flatten()
        .filter(|&stated| stated != "*")
    {
        let winner = [("1-0", Player::White), ("0-1", Player::Black)]
            .into_iter()
            .find(|(text, _)| *text == stated);
        let winner = winner.map(|(_, player)| player);
        let named = tags
            .get("Ending")
            .and_then(|text| text.parse().ok())
            .map(|reason| Outcome { winner, reason });
        let declared = named.filter(|outcome| outcome.can_be_declared());
        let _already_over = game.take_step(Step::End(declared.unwrap_or(Outcome {
            winner,
            reason: Reason::Adjudication,
        })));
        let found = result_text(&game);
        if found != stated {
            return Err(RecordError::new(
                line,
                format_args!("the result is given as {stated}, but the game ends {found}"),
            ));
        }
    }
    RESERVED.iter().for_each(|name| _ = tags.remove(name));
    Ok(Record { game, tags })
}
