//! A place in a picture.

use alloc::format;
use alloc::string::String;
use serde::{Deserialize, Serialize};

/// A place in a [`Picture`](super::Picture).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spot {
    /// It grows to the right.
    pub x: f32,
    /// It grows downwards.
    pub y: f32,
}

impl Spot {
    /// The spot with these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The centre of a cell. Rows and columns count from 0 at the top left.
    pub const fn cell(row: u8, column: u8) -> Self {
        Self::new(column as f32, row as f32)
    }

    /// The spot so far to the right and down from this one.
    #[must_use]
    pub const fn shifted(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// How far it is from another spot.
    pub fn distance(self, other: Self) -> f32 {
        let across = other.x - self.x;
        let down = other.y - self.y;
        square_root(across * across + down * down)
    }

    /// The name of a tap that takes up a piece here.
    pub(crate) fn name(self) -> String {
        format!("@{},{}", round(100.0 * self.x), round(100.0 * self.y))
    }

    /// The spot at a distance from this one, on the way to another.
    #[must_use]
    pub fn towards(self, other: Self, distance: f32) -> Self {
        let share = distance / self.distance(other).max(f32::EPSILON);
        self.shifted(share * (other.x - self.x), share * (other.y - self.y))
    }
}

/// The nearest whole number, as `no_std` has no `round`.
pub(super) fn round(number: f32) -> i32 {
    (number + 0.5f32.copysign(number)) as i32
}

/// By Heron's method, as `no_std` has no square root.
fn square_root(square: f32) -> f32 {
    if !square.is_normal() {
        return square;
    }

    // Halving the exponent gives a first guess within 7%.
    let mut root = f32::from_bits((square.to_bits() + 1.0f32.to_bits()) / 2);
    for _ in 0..3 {
        root = (root + square / root) / 2.0;
    }
    root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_are_those_of_pythagoras() {
        for scale in [0.0, 0.001, 1.0, 7.0, 1e6] {
            let distance = Spot::default().distance(Spot::new(3.0 * scale, -4.0 * scale));
            assert!((distance - 5.0 * scale).abs() <= 1e-6 * scale, "{scale}");
        }
    }
}
