//! The byte that a table holds for each position, called its *code*.
//!
//! With empty hands, a code is a verdict with its distance to conversion (DTC): the plies to the
//! next capture or to the end of the game. Those are the events that restart or stop the count of
//! the 50-move rule, so this distance tells whether a result arrives in time.
//!
//! ```text
//!     0     1           54  55               155  156              255
//! +------+----------------+---------------------+---------------------+
//! | draw |   undecided    |  loss in 0 to 100   |   win in 1 to 100   |
//! +------+----------------+---------------------+---------------------+
//!                           LOSS + distance       WIN + distance
//! ```
//!
//! The undecided codes occur only while a table is being solved. Each is the number of the
//! position's moves that are not yet known to lose.
//!
//! With men in hand the rule does not count, so a code is the verdict alone, and two bits hold it:
//!
//! ```text
//!     0      1      2
//! +------+------+------+
//! | loss | draw | win  |
//! +------+------+------+
//! ```

use crate::value::MOVE_LIMIT;
use crate::{Error, TableId, Value, Verdict};
use std::sync::Arc;

/// The codes of a solved table, shared among its readers.
pub(crate) type Codes = Arc<Vec<u8>>;

/// Fetches a solved table. It is dynamic, or every caller would compile a solver of its own.
pub(crate) type Load<'a> = &'a dyn Fn(TableId) -> Result<Codes, Error>;

/// How many different codes a byte can hold.
pub(crate) const COUNT: usize = 1 << u8::BITS;

/// The most moves that a position has, if the choice of a man to capture is left aside: three
/// flying men against three have 18 empty points to go to.
pub(crate) const MAX_MOVES: u8 = 3 * 18;

pub(crate) const DRAW: u8 = 0;
/// A loss at distance 0, which is a blockade.
pub(crate) const LOSS: u8 = MAX_MOVES + 1;
/// The base of the wins. It is also the longest loss, because no table holds a win at distance 0.
pub(crate) const WIN: u8 = LOSS + MOVE_LIMIT;

// A better verdict has a greater code, so the best of several moves is their maximum.
const PLACING_LOSS: u8 = 0;
const PLACING_DRAW: u8 = 1;
const PLACING_WIN: u8 = 2;

/// Whether a code of a table with empty hands is a win or a loss.
#[inline]
pub(crate) const fn is_decided(code: u8) -> bool {
    code >= LOSS
}

/// The code of a verdict in a table with men in hand.
pub(crate) const fn encode_placing(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Loss => PLACING_LOSS,
        Verdict::Draw => PLACING_DRAW,
        Verdict::Win => PLACING_WIN,
    }
}

/// The value that a code stands for, with a quiet count of 0. Every byte stands for some value, so
/// no file can make this panic.
#[inline]
pub(crate) const fn decode(code: u8, placing: bool) -> Value {
    if placing {
        decode_placing(code)
    } else {
        decode_sliding(code)
    }
}

#[inline]
const fn decode_placing(code: u8) -> Value {
    let verdict = match code {
        PLACING_LOSS => Verdict::Loss,
        PLACING_DRAW => Verdict::Draw,
        PLACING_WIN.. => Verdict::Win,
    };
    Value {
        verdict,
        distance: None,
    }
}

#[inline]
const fn decode_sliding(code: u8) -> Value {
    match code {
        DRAW..LOSS => Value::DRAW,
        LOSS..=WIN => Value {
            verdict: Verdict::Loss,
            distance: Some(code - LOSS),
        },
        _ => Value {
            verdict: Verdict::Win,
            distance: Some(code - WIN),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_range_of_codes_begins_and_ends_where_the_file_format_has_it() {
        let sliding = |code| decode(code, false).to_string();
        assert_eq!(sliding(0), "draw");
        assert_eq!(sliding(54), "draw");
        assert_eq!(sliding(55), "loss distance 0");
        assert_eq!(sliding(155), "loss distance 100");
        assert_eq!(sliding(156), "win distance 1");
        assert_eq!(sliding(255), "win distance 100");

        let placing = |code| decode(code, true).to_string();
        assert_eq!([0, 1, 2].map(placing), ["loss", "draw", "win"]);
    }
}
