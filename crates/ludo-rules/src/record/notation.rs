//! How a record writes Ludo's events and positions.

use crate::{
    Event, Game, ParseError, PlayError, Player, Progress, RecordError, RecordErrorKind,
    RecordWarning,
};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;
use game_text::record::{Notation, Numbering, Shape, Spelling, Word, find_fields};

/// The length in bytes at which a word takes on no more pieces. No true word is longer than
/// `yellow:forfeits`, and a row of colons must not grow into one huge word.
const MAX_JOINED_LEN: usize = 16;

/// A game that is being read.
#[derive(Debug)]
pub(super) struct Replay(pub(super) Game);

impl Notation for Replay {
    type Step = Event;

    /// A mistyped ply such as `7:1` counts too, so that it is reported rather than taken for prose.
    fn shape(word: &str) -> Shape {
        match word.as_bytes() {
            [b':'] | [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] | [b'0'..=b'9', b':'] => {
                Shape::Maybe
            }
            [b'0'..=b'9', b':', ..] => Shape::Move,
            _ if word.contains(':') && parse_events(word).is_ok() => Shape::Move,
            _ => Shape::Other,
        }
    }

    fn continues(so_far: &str, word: &str) -> bool {
        so_far.len() < MAX_JOINED_LEN && (so_far.ends_with(':') || word.starts_with(':'))
    }

    fn find_position(line: &str) -> Option<Range<usize>> {
        find_fields(line, |key, items| {
            let is_token = |item: &&str| item.parse::<Progress>().is_ok();
            let has_tokens = items.len() == 4 || items.iter().any(is_token);
            key == "sixes" || (key.parse::<Player>().is_ok() && has_tokens)
        })
    }

    /// A roll that waits for its answer is never followed by another.
    fn follows_move_number(word: &str) -> bool {
        word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(':')
    }

    /// Bare numbers are rolls, unless the game begins with one that cannot be.
    fn find_move_numbers(
        &mut self,
        words: &[Word<'_>],
        _has_numbers: bool,
        _warnings: &mut Vec<RecordWarning>,
    ) -> Vec<usize> {
        let is_number = |&nth: &usize| {
            let next = words.get(nth + 1).map_or("", |word| word.text);
            words[nth].number().is_some() && Self::follows_move_number(next)
        };
        if words.first().is_some_and(|word| word.text == "1") && is_number(&0) {
            return (0..words.len()).filter(is_number).collect();
        }
        Vec::new()
    }

    fn numbering(&self) -> Numbering {
        Numbering::Free
    }

    fn parse(&self, word: &str) -> Result<Vec<Event>, RecordError> {
        parse_events(word).map_err(|reason| RecordError::new(RecordErrorKind::NotAMove, reason))
    }

    fn play(&mut self, event: Event) -> Result<(), RecordError> {
        self.0.apply(event).map_err(|error| match error {
            PlayError::GameOver(_) => RecordError::new(RecordErrorKind::MoveAfterEnd, error),
            _ => RecordError::new(RecordErrorKind::IllegalMove, error),
        })
    }

    fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    fn branch(&self) -> Self {
        let mut game = Game::from(*self.0.position());
        if let Some(roll) = self.0.pending_roll() {
            let rolled = game.roll(roll);
            debug_assert!(rolled.is_ok(), "it was rolled in this position");
        }
        Self(game)
    }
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

/// Writes events as words. A roll and the answer that follows it share one.
pub(super) struct Words;

impl Spelling for Words {
    type Step = Event;

    fn word(&self, event: Event, _index: usize, _is_resumed: bool) -> String {
        match event {
            Event::Roll(roll) => roll.to_string(),
            Event::Move(mv) => format!("move:{mv}"),
            Event::Resign(player) => format!("{player}:resigns"),
            Event::Forfeit(player) => format!("{player}:forfeits"),
        }
    }

    fn shared_word(&self, first: Event, second: Event) -> Option<String> {
        match (first, second) {
            (Event::Roll(roll), Event::Move(mv)) => Some(format!("{roll}:{mv}")),
            _ => None,
        }
    }
}
