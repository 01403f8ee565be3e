//! How the book names a position. The program that makes the book shares this file.

use morris_rules::{Position, Symmetry};

/// The book has the value of every position up to this many plies from the empty board.
pub const PLIES: u8 = 6;

/// The plies that have been played, as the hands show.
pub fn plies(position: &Position) -> u8 {
    18 - position.hand(position.turn()) - position.hand(position.turn().opponent())
}

/// The same number for all images of a position in the book, with its lowest bit free for the
/// value.
///
/// It is the plies, then three men of the mover and three of the opponent, as digits in base 25
/// with 0 for no man.
pub fn code(position: &Position) -> u32 {
    let digits = |image: Position| {
        [image.turn(), image.turn().opponent()].into_iter().fold(
            u32::from(plies(position)),
            |code, player| {
                let points = image
                    .men(player)
                    .iter()
                    .map(|point| point.index() as u32 + 1);
                points
                    .chain(core::iter::repeat(0))
                    .take(3)
                    .fold(code, |code, digit| code * 25 + digit)
            },
        )
    };
    2 * Symmetry::all()
        .map(|symmetry| digits(position.transformed(symmetry)))
        .fold(u32::MAX, u32::min)
}
