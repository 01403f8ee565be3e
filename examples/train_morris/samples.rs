//! The training set's file. The program that draws it shares this module.
//!
//! After the line `morris-training 1`, it is a rising sequence of numbers, each stored as its
//! distance from the last in groups of seven bits, lowest first, with the top bit set on all but
//! the last group. A number is, from its highest digit: the men in hand in all; the 24 points in
//! base 3 (empty, the mover's, the opponent's); and the result for the mover in base 3 (loss, draw,
//! win).

#![allow(
    dead_code,
    reason = "one program writes the file and the other reads it"
)]

use morris_rules::{PointSet, Position, Rules, Setup};

const HEADER: &[u8] = b"morris-training 1\n";

/// A position as a number, without its colours or its quiet count.
pub fn number(position: &Position) -> u64 {
    let [mover, opponent] = [position.turn(), position.turn().opponent()];
    let digit = |point: u32| {
        u64::from(position.men(mover).bits() >> point & 1)
            + 2 * u64::from(position.men(opponent).bits() >> point & 1)
    };
    (0..24).rev().fold(
        u64::from(position.hand(mover) + position.hand(opponent)),
        |number, point| 3 * number + digit(point),
    )
}

/// The position of a number, with White to move.
pub fn position(mut number: u64) -> Option<Position> {
    let mut sets = [0; 3];
    for point in 0..24 {
        sets[(number % 3) as usize] |= 1 << point;
        number /= 3;
    }
    let (mut setup, in_hand) = (Setup::new(Rules::STANDARD), u8::try_from(number).ok()?);
    (setup.men, setup.hands) = (
        [sets[1], sets[2]].map(PointSet::from_bits),
        [in_hand.div_ceil(2), in_hand / 2],
    );
    setup.try_into().ok()
}

/// Encodes positions' numbers, in rising order, with their results.
pub fn encode(samples: impl Iterator<Item = (u64, u8)>) -> Vec<u8> {
    let (mut bytes, mut last) = (HEADER.to_vec(), 0);
    for value in samples.map(|(number, result)| 3 * number + u64::from(result)) {
        let mut step = value - std::mem::replace(&mut last, value);
        while step >= 0x80 {
            bytes.push(step as u8 | 0x80);
            step >>= 7;
        }
        bytes.push(step as u8);
    }
    bytes
}

/// The positions with their results, or `None` if the bytes are not a training set.
pub fn decode(bytes: &[u8]) -> Option<Vec<(Position, u8)>> {
    let mut value = 0u64;
    let sample = |groups: &[u8]| {
        value = value.checked_add(
            groups
                .iter()
                .rev()
                .fold(0, |step, group| step << 7 | u64::from(group & 0x7F)),
        )?;
        Some((position(value / 3)?, (value % 3) as u8))
    };
    bytes
        .strip_prefix(HEADER)?
        .split_inclusive(|byte| byte & 0x80 == 0)
        .map(sample)
        .collect()
}
