//! Who plays, and under which rules.

use crate::seat::Sitter;
use morris_ai::{Level, Strength};
use morris_rules::{Player, Rules};
use serde::{Deserialize, Serialize};

/// Who plays a colour.
pub type Seat = crate::Seat<Level>;

/// The choices for a new game. By default a person starts the standard game against Hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// The variant and its options.
    pub rules: Rules,
    /// Who plays White, and so starts, and who plays Black.
    pub seats: [Seat; 2],
}

impl Settings {
    /// The standard game, for White and Black.
    pub const fn new(seats: [Seat; 2]) -> Self {
        Self {
            rules: Rules::STANDARD,
            seats,
        }
    }

    /// Who plays a colour.
    pub const fn seat(&self, player: Player) -> Seat {
        self.seats[player.index()]
    }

    /// The person's colour and the computer's level, if it is a person against a level.
    pub const fn duel(&self) -> Option<(Player, Level)> {
        match self.seats {
            [Seat::Person, Seat::Computer(level)] => Some((Player::White, level)),
            [Seat::Computer(level), Seat::Person] => Some((Player::Black, level)),
            _ => None,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new([Seat::Person, Seat::Computer(Level::Hard)])
    }
}

pub(super) fn sitter_of(seat: Seat) -> Sitter {
    match seat {
        Seat::Person => Sitter::Person,
        Seat::Computer(Level::Easy) => Sitter::Easy,
        Seat::Computer(Level::Medium) => Sitter::Medium,
        Seat::Computer(Level::Perfect) => Sitter::Perfect,
        Seat::Computer(_) => Sitter::Hard,
        Seat::Strength(strength) => Sitter::Strength(strength.get()),
        Seat::Own => Sitter::Own,
    }
}

pub(super) fn seat_of(sitter: Sitter) -> Seat {
    match sitter {
        Sitter::Nobody | Sitter::Person => Seat::Person,
        Sitter::Easy => Seat::Computer(Level::Easy),
        Sitter::Medium => Seat::Computer(Level::Medium),
        Sitter::Hard => Seat::Computer(Level::Hard),
        Sitter::Perfect => Seat::Computer(Level::Perfect),
        Sitter::Strength(number) => Seat::Strength(Strength::new(number).unwrap_or(Strength::MAX)),
        Sitter::Own => Seat::Own,
    }
}
