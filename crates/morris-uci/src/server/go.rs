//! The words after `go`. Whoever sent them is waiting for a move, so none of them is an error.

use game_ai::Limits;
use game_text::ParseError;
use morris_rules::{Move, Player};
use std::iter::Peekable;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;
use std::str::SplitWhitespace;
use std::time::Duration;

type Words<'a> = Peekable<SplitWhitespace<'a>>;

/// The deepest mate, in moves, that a search can reach.
const MAX_MATE: u32 = Limits::MAX_DEPTH / 2;

#[derive(Default)]
pub(super) struct Go {
    /// Those of `depth`, `nodes`, `movetime`, `mate` and `infinite`.
    limits: Option<Limits>,
    clocks: [Clock; 2],
    moves_to_go: Option<u32>,
    pub(super) moves: Vec<Move>,
    pub(super) is_infinite: bool,
    pub(super) is_pondering: bool,
    pub(super) seeks_mate: bool,
    /// What was skipped or changed, and why.
    remarks: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Clock {
    remaining: Option<Duration>,
    increment: Duration,
}

impl Go {
    pub(super) fn parse(text: &str) -> Self {
        let mut go = Self::default();
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            if let Err(why) = go.read(word, &mut words) {
                go.remarks.push(format!("skipped: {why}"));
            }
        }
        go
    }

    /// Reads one word, and takes its values from the `words` after it.
    fn read(&mut self, word: &str, words: &mut Words<'_>) -> Result<(), ParseError> {
        let white = Player::White.index();
        let black = Player::Black.index();

        match word {
            "depth" => {
                let plies = self.count(word, words, Limits::MAX_DEPTH)?;
                self.limit(Limits::with_depth, plies);
            }
            "nodes" => {
                let nodes = self.number(word, words, 0..=u64::MAX)?;
                self.limit(Limits::with_nodes, nodes);
            }
            "movetime" => {
                let time = self.time(word, words)?;
                self.limit(Limits::with_time, time);
            }
            "mate" => {
                let moves = self.count(word, words, MAX_MATE)?;
                self.limit(Limits::with_depth, 2 * moves - 1);
                self.seeks_mate = true;
            }
            "wtime" => self.clocks[white].remaining = Some(self.time(word, words)?),
            "btime" => self.clocks[black].remaining = Some(self.time(word, words)?),
            "winc" => self.clocks[white].increment = self.time(word, words)?,
            "binc" => self.clocks[black].increment = self.time(word, words)?,
            "movestogo" => {
                // Some programs send 0 for a clock that is never topped up.
                let moves = self.number(word, words, 0..=u32::MAX.into())?;
                self.moves_to_go = Some(moves as u32).filter(|&moves| moves > 0);
            }
            "ponder" => self.is_pondering = true,
            "infinite" => {
                self.limits.get_or_insert_default();
                self.is_infinite = true;
            }
            "searchmoves" => {
                while let Some(mv) = words.peek().and_then(|word| word.parse().ok()) {
                    self.moves.push(mv);
                    words.next();
                }
                if self.moves.is_empty() {
                    return Err(ParseError::new("searchmoves needs a move"));
                }
            }
            _ => return Err(ParseError::unexpected(word, "a word of go")),
        }
        Ok(())
    }

    /// Takes the number after `word`. Of one out of range, as on a clock that has run over, it
    /// takes the nearest in range and says so.
    fn number(
        &mut self,
        word: &str,
        words: &mut Words<'_>,
        range: RangeInclusive<u64>,
    ) -> Result<u64, ParseError> {
        let text = words.peek().copied().unwrap_or_default();
        let Some(given) = whole_number(text) else {
            return Err(ParseError::new(format_args!("{word} needs a whole number")));
        };
        words.next();

        let least = *range.start();
        let most = *range.end();
        let taken = given.clamp(least.into(), most.into());
        if taken != given {
            let why = ParseError::unexpected(text, format_args!("from {least} to {most}"));
            self.remarks
                .push(format!("{word} counts as {taken}: {why}"));
        }
        Ok(taken as u64)
    }

    fn count(&mut self, word: &str, words: &mut Words<'_>, most: u32) -> Result<u32, ParseError> {
        Ok(self.number(word, words, 1..=most.into())? as u32)
    }

    fn time(&mut self, word: &str, words: &mut Words<'_>) -> Result<Duration, ParseError> {
        let ms = self.number(word, words, 0..=u64::MAX)?;
        Ok(Duration::from_millis(ms))
    }

    fn limit<T>(&mut self, add: fn(Limits, T) -> Limits, limit: T) {
        self.limits = Some(add(self.limits.take().unwrap_or_default(), limit));
    }

    /// The limits for the player to move, or `None` to leave them to the engine.
    pub(super) fn limits(&self, turn: Player) -> Option<Limits> {
        let clock = self.clocks[turn.index()];
        let Some(remaining) = clock.remaining else {
            return self.limits.clone();
        };
        let limits = self.limits.clone().unwrap_or_default();
        Some(match self.moves_to_go {
            Some(moves) => limits.with_moves_to_go(remaining, clock.increment, moves),
            None => limits.with_game_clock(remaining, clock.increment),
        })
    }

    /// What the sender should know of how its words were taken.
    pub(super) fn remarks(&self, turn: Player, legal_moves: &[Move]) -> Vec<String> {
        let mut remarks = self.remarks.clone();
        let has_clocks = self.clocks != [Clock::default(); 2];
        if has_clocks && self.clocks[turn.index()].remaining.is_none() {
            remarks.push(format!("go gives no time for {turn}, who is to move"));
        }
        let illegal = self.moves.iter().filter(|mv| !legal_moves.contains(mv));
        for mv in illegal {
            remarks.push(format!("skipped: {mv} is not a legal move"));
        }
        remarks
    }
}

/// A number of any length. One that overflows is as far out of every range as it needs to be.
fn whole_number(text: &str) -> Option<i128> {
    match text.parse::<i128>() {
        Ok(number) => Some(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(i128::MAX),
        Err(error) if *error.kind() == IntErrorKind::NegOverflow => Some(i128::MIN),
        Err(_) => None,
    }
}

#[test]
fn a_clock_is_shared_among_the_moves_to_go() {
    let most = |text| Go::parse(text).limits(Player::Black)?.time_limit();
    assert!(most("btime 60000 movestogo 8") > most("btime 60000"));
    assert!(most("btime 60000 movestogo 100") < most("btime 60000"));
    assert!(most("btime 60000 movestogo 1") < Some(Duration::from_secs(60)));
    assert_eq!(most("btime 60000 movestogo 0"), most("btime 60000"));
    assert_eq!(most("wtime 60000"), None);
}
