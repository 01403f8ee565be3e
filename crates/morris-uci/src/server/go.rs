//! The words after `go`. Whoever sent them is waiting for a move, so none of them is an error.

use game_ai::Limits;
use game_text::ParseError;
use morris_rules::{Move, Player};
use std::iter::Peekable;
use std::num::IntErrorKind;
use std::str::SplitWhitespace;
use std::time::Duration;

type Words<'a> = Peekable<SplitWhitespace<'a>>;

/// No more words than this are reported as skipped.
const MAX_REMARKS: usize = 8;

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
    /// What was skipped, and why.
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
            if let Err(why) = go.read(word, &mut words)
                && go.remarks.len() < MAX_REMARKS
            {
                go.remarks.push(format!("skipped: {why}"));
            }
        }
        go
    }

    /// Reads one word, and takes its values from the `words` after it.
    fn read(&mut self, word: &str, words: &mut Words<'_>) -> Result<(), ParseError> {
        let mut number = || take_number(word, words);
        let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX).max(1);
        let time = Duration::from_millis;
        let [white, black] = &mut self.clocks;

        match word {
            "depth" => self.limit(Limits::with_depth, small(number()?)),
            "nodes" => self.limit(Limits::with_nodes, number()?),
            "movetime" => self.limit(Limits::with_time, time(number()?)),
            "mate" => {
                let plies = small(number()?).saturating_mul(2) - 1;
                self.limit(Limits::with_depth, plies);
                self.seeks_mate = true;
            }
            "wtime" => white.remaining = Some(time(number()?)),
            "btime" => black.remaining = Some(time(number()?)),
            "winc" => white.increment = time(number()?),
            "binc" => black.increment = time(number()?),
            "movestogo" => self.moves_to_go = Some(number()?).filter(|&moves| moves > 0).map(small),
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
            }
            _ => return Err(ParseError::unexpected(word, "a word of go")),
        }
        Ok(())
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
        for mv in illegal.take(MAX_REMARKS) {
            remarks.push(format!("skipped: {mv} is not a legal move"));
        }
        remarks
    }
}

/// Takes the number after `word`. One that is too great counts as the greatest, and a negative one,
/// as on a clock that has run over, as 0.
fn take_number(word: &str, words: &mut Words<'_>) -> Result<u64, ParseError> {
    let number = match words.peek().copied().unwrap_or_default().parse::<i64>() {
        Ok(number) => number.max(0),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => i64::MAX,
        Err(error) if *error.kind() == IntErrorKind::NegOverflow => 0,
        Err(_) => return Err(ParseError::new(format_args!("{word} needs a whole number"))),
    };
    words.next();
    Ok(number.unsigned_abs())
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
