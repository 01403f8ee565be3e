//! The training set's file.
//!
//! A position is a number in base 3, and its verdict is one more digit:
//!
//! ```text
//!  highest digits                                                lowest
//! ┌───────────────────┬──────────┬──────────┬─────┬─────────┬──────────┐
//! │ men in both hands │ point 23 │ point 22 │ ... │ point 0 │ verdict  │
//! └───────────────────┴──────────┴──────────┴─────┴─────────┴──────────┘
//!   a point:      0 empty, 1 the mover's, 2 the opponent's
//!   the verdict:  0 loss,  1 draw,        2 win for the mover
//! ```
//!
//! After the line `morris-training 1`, the file has these numbers in rising order, delta-encoded:
//! each is stored as its distance from the one before. A distance is an unsigned LEB128 varint, in
//! groups of seven bits, lowest first, with the top bit set on all but the last group. Distances
//! are small, so a sample takes about two bytes.

use morris_rules::{PointSet, Position, Rules, Setup};
use morris_solver::Verdict;

const HEADER: &[u8] = b"morris-training 1\n";

const BASE: u64 = 3;
const POINTS: u32 = 24;

// The digits for a point.
const EMPTY: u64 = 0;
const MOVER: u64 = 1;
const OPPONENT: u64 = 2;

/// The verdicts, by their digits.
const VERDICTS: [Verdict; 3] = [Verdict::Loss, Verdict::Draw, Verdict::Win];

/// The bits of a number that one byte of a varint holds.
const GROUP_BITS: u32 = 7;
/// The top bit of such a byte, which says that more follow.
const CONTINUES: u8 = 1 << GROUP_BITS;

/// A position with its true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sample {
    pub(super) position: Position,
    pub(super) verdict: Verdict,
}

/// A position as a number, without its colours or its quiet count.
pub(super) fn number(position: &Position) -> u64 {
    let mover = position.turn();
    let opponent = mover.opponent();

    let mut number = u64::from(position.hand(mover) + position.hand(opponent));
    for index in (0..POINTS).rev() {
        let bit = 1 << index;
        let digit = if position.men(mover).bits() & bit != 0 {
            MOVER
        } else if position.men(opponent).bits() & bit != 0 {
            OPPONENT
        } else {
            EMPTY
        };
        number = number * BASE + digit;
    }
    number
}

/// A position's number, made the same for all its mirror images and for either colour to move.
pub(super) fn identity(position: &Position) -> u64 {
    number(&position.canonical())
}

/// The position of a number, with White to move, or `None` if it stands for none.
pub(super) fn position(mut number: u64) -> Option<Position> {
    let mut movers_men = 0;
    let mut opponents_men = 0;
    for index in 0..POINTS {
        match number % BASE {
            MOVER => movers_men |= 1 << index,
            OPPONENT => opponents_men |= 1 << index,
            _ => {}
        }
        number /= BASE;
    }
    let in_hand = u8::try_from(number).ok()?;

    let mut setup = Setup::new(Rules::STANDARD);
    setup.men = [movers_men, opponents_men].map(PointSet::from_bits);
    // The players place in turn, so an odd man is the mover's.
    setup.hands = [in_hand.div_ceil(2), in_hand / 2];
    Position::try_from(setup).ok()
}

/// The file for these samples, which must be in the order of their positions' numbers.
pub(super) fn encode(samples: &[Sample]) -> Vec<u8> {
    let mut bytes = HEADER.to_vec();
    let mut previous = 0;
    for sample in samples {
        let code = number(&sample.position) * BASE + sample.verdict as u64;
        debug_assert!(code >= previous, "the samples are out of order");
        write_varint(&mut bytes, code - previous);
        previous = code;
    }
    bytes
}

/// The samples in a file, or `None` if the bytes are not a training set.
pub(super) fn decode(bytes: &[u8]) -> Option<Vec<Sample>> {
    let body = bytes.strip_prefix(HEADER)?;

    let mut samples = Vec::new();
    let mut code = 0u64;
    for varint in body.split_inclusive(|&byte| ends_varint(byte)) {
        code = code.checked_add(read_varint(varint)?)?;
        samples.push(Sample {
            position: position(code / BASE)?,
            verdict: VERDICTS[(code % BASE) as usize],
        });
    }
    Some(samples)
}

fn ends_varint(byte: u8) -> bool {
    byte & CONTINUES == 0
}

fn write_varint(bytes: &mut Vec<u8>, mut value: u64) {
    while value >= u64::from(CONTINUES) {
        bytes.push(value as u8 | CONTINUES);
        value >>= GROUP_BITS;
    }
    bytes.push(value as u8);
}

/// The number in a varint, or `None` if it is cut short or too large.
fn read_varint(varint: &[u8]) -> Option<u64> {
    if !ends_varint(*varint.last()?) {
        return None;
    }

    let mut value = 0u64;
    for &byte in varint.iter().rev() {
        value = value.checked_mul(1 << GROUP_BITS)? | u64::from(byte & !CONTINUES);
    }
    Some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(position: &str, verdict: Verdict) -> Sample {
        Sample {
            position: position.parse().unwrap(),
            verdict,
        }
    }

    fn file_with(body: &[u8]) -> Vec<u8> {
        [HEADER, body].concat()
    }

    #[test]
    fn samples_of_every_phase_and_verdict_round_trip() {
        let mut samples = vec![
            sample("white=- black=- hand=9,9", Verdict::Draw),
            sample("white=d6 black=a7,c5 hand=8,7", Verdict::Loss),
            sample("white=d6,b4,f4,d2,a1 black=a7,g7,c3,e3", Verdict::Win),
            sample("white=d7,c4,f2 black=d6,b4,e3,g1", Verdict::Draw),
        ];
        samples.sort_by_key(|sample| number(&sample.position));

        assert_eq!(decode(&encode(&samples)), Some(samples));
    }

    #[test]
    fn the_start_of_the_shipped_set_round_trips() {
        let path = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../data/morris-training.bin"
        );
        let file = std::fs::read(path).unwrap();
        let last = file[..50_000].iter().rposition(|&byte| ends_varint(byte));
        let start = &file[..=last.unwrap()];

        let samples = decode(start).unwrap();
        assert!(samples.len() > 10_000);
        assert!(encode(&samples) == start);
    }

    #[test]
    fn a_number_leaves_out_the_colours_and_the_quiet_count() {
        let black_to_move = "white=d6,b4,e3,g1 black=d7,c4,f2 turn=black quiet=9";
        let swapped = "white=d7,c4,f2 black=d6,b4,e3,g1";

        let number = number(&black_to_move.parse().unwrap());
        assert_eq!(position(number), Some(swapped.parse().unwrap()));
    }

    #[test]
    fn a_damaged_file_is_refused() {
        let whole = encode(&[sample("white=- black=- hand=9,9", Verdict::Draw)]);
        assert!(decode(&whole).is_some());

        let without_header = whole[HEADER.len()..].to_vec();
        let cut_within_a_number = [&whole[..], &[CONTINUES | 1]].concat();
        let number_too_large = [&whole[..], &[CONTINUES; 10], &[1]].concat();
        let no_men_at_all = file_with(&[0]);

        assert_eq!(decode(&without_header), None);
        assert_eq!(decode(&cut_within_a_number), None);
        assert_eq!(decode(&number_too_large), None);
        assert_eq!(decode(&no_men_at_all), None);
    }
}
