//! Reads records. `game_text` splits a file into games, tags and words, and this gives them their
//! meaning in Ludo.

use super::{GAME_NAME, RESERVED, Record, VERSION, result_text};
use crate::notation::{comma_separated, parse_list};
use crate::{Event, Game, ParseError, Player, Position, RecordError, Rules, Tags};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::iter::Peekable;
use game_text::{RawGame, RawGames, Word};

/// The length in bytes at which a word takes on no more pieces. No true word is longer than
/// `yellow:forfeits`, and a row of colons must not grow into one huge word.
const MAX_JOINED_LEN: usize = 16;

/// Every game of a text, or in its place the fault in it.
pub(super) fn all_games(text: &str) -> Vec<Result<Record, RecordError>> {
    RawGames::new(text, looks_like_a_ply)
        .map(|raw| read_game(raw?))
        .collect()
}

/// Tells plies from the words of a title. It is also true of a mistyped ply such as `7:1`, so that
/// the fault is reported rather than skipped.
fn looks_like_a_ply(word: &str) -> bool {
    match word.as_bytes() {
        [b':'] | [b'0'..=b'9'] | [b'0'..=b'9', b':', ..] => true,
        _ => parse_events(word).is_ok(),
    }
}

fn read_game(mut raw: RawGame) -> Result<Record, RecordError> {
    raw.check_format(GAME_NAME, VERSION)?;
    let mut tags = raw.tags;

    let start = start_position(&tags).map_err(|error| RecordError::new(raw.line, error))?;
    let mut game = Game::from(start);
    let last_line = play_words(&mut game, raw.words)?.unwrap_or(raw.line);
    check_result(&tags, &game).map_err(|error| RecordError::new(last_line, error))?;

    for name in RESERVED {
        tags.remove(name);
    }
    Ok(Record { game, tags })
}

fn start_position(tags: &Tags) -> Result<Position, ParseError> {
    let rules = match tags.get("Rules") {
        Some(text) => text.parse()?,
        None => Rules::STANDARD,
    };
    let Some(text) = tags.get("Position") else {
        return Err(ParseError::new(
            "the record has no Position tag to say who plays",
        ));
    };
    Position::parse_with(text, rules)
}

/// Plays a record's words. Returns the line of the last one played, if there was any.
fn play_words(game: &mut Game, words: Vec<Word>) -> Result<Option<usize>, RecordError> {
    let mut words = words.into_iter().peekable();
    let mut move_number = 0;
    let mut last_line = None;

    while let Some(mut word) = words.next() {
        let is_closing_remark = word.prose && game.outcome().is_some();
        if is_closing_remark {
            continue;
        }

        join_at_colons(&mut word, &mut words);
        move_number += 1;
        last_line = Some(word.line);
        if let Err(error) = play_word(game, &word.text) {
            return Err(RecordError::new(word.line, error).at_move(move_number));
        }
    }
    Ok(last_line)
}

/// Puts together a word that was typed with spaces, such as `6 : 2`.
fn join_at_colons(word: &mut Word, following: &mut Peekable<impl Iterator<Item = Word>>) {
    while word.text.len() < MAX_JOINED_LEN {
        let belongs = |next: &Word| word.text.ends_with(':') || next.text.starts_with(':');
        let Some(piece) = following.next_if(belongs) else {
            return;
        };
        word.text.push_str(&piece.text);
    }
}

fn play_word(game: &mut Game, word: &str) -> Result<(), ParseError> {
    for event in parse_events(word)? {
        game.apply(event).map_err(ParseError::new)?;
    }
    Ok(())
}

/// The one or two events that a word stands for.
fn parse_events(word: &str) -> Result<Vec<Event>, ParseError> {
    let events = match word.split_once(':') {
        Some((player, "resigns")) => vec![Event::Resign(player.parse()?)],
        Some((player, "forfeits")) => vec![Event::Forfeit(player.parse()?)],
        Some(("move", mv)) => vec![Event::Move(mv.parse()?)],
        Some((roll, mv)) => vec![Event::Roll(roll.parse()?), Event::Move(mv.parse()?)],
        None => vec![Event::Roll(word.parse()?)],
    };
    Ok(events)
}

/// Checks the tag `Result` against the game. A tag that is not a list of colours, such as `*`,
/// claims nothing.
fn check_result(tags: &Tags, game: &Game) -> Result<(), ParseError> {
    let Some(Ok(places)) = tags.get("Result").map(parse_list::<Player>) else {
        return Ok(());
    };

    let stated = comma_separated(places);
    let found = match result_text(game) {
        Some(result) if result == stated => return Ok(()),
        Some(result) => format!("ends {result}"),
        None => "is not over".into(),
    };
    Err(ParseError::new(format_args!(
        "the result is given as {stated}, but the game {found}"
    )))
}
