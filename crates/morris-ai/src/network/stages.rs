//! Which network judges a position. Each stage of the game has one of its own, which NNUE engines
//! call a bucket.

use super::inputs::{INPUTS, INPUTS_WITH_DIAGONALS};
use super::layout::{INPUT_ROW, Row};
use morris_rules::{Position, Rules, Variant};

/// The men with which a side flies.
const FLYING_MEN: u8 = 3;

/// The networks that are learned together and share a file. A relative of the standard game has
/// its own only for the stages in which it differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Learned from the solved game.
    Standard,
    /// The endings without flying.
    NoFlying,
    /// Lasker Morris while men are in hand.
    Lasker,
    /// All of Twelve Men's Morris.
    TwelveMens,
    /// Morabaraba once all are placed. Until then it is Twelve Men's Morris.
    Morabaraba,
    /// The last placements, with two captures for two mills. Earlier ones seldom close two, and on
    /// the standard board no slide can.
    DoubleCapture,
}

/// The bytes of a file, aligned so that no vector load spans two cache lines.
#[repr(align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

static STANDARD: &Aligned<[u8]> = &Aligned(*include_bytes!("../../data/network.bin"));
static NO_FLYING: &Aligned<[u8]> = &Aligned(*include_bytes!("../../data/network-no-flying.bin"));
static LASKER: &Aligned<[u8]> = &Aligned(*include_bytes!("../../data/network-lasker.bin"));
static TWELVE: &Aligned<[u8]> = &Aligned(*include_bytes!("../../data/network-twelve-mens.bin"));
static MORABARABA: &Aligned<[u8]> = &Aligned(*include_bytes!("../../data/network-morabaraba.bin"));
static DOUBLE: &Aligned<[u8]> = &Aligned(*include_bytes!("../../data/network-double-capture.bin"));

impl Family {
    /// The rules that it has learned.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::STANDARD,
            Self::NoFlying => Rules::STANDARD.with_flying(false),
            Self::Lasker => Rules::new(Variant::Lasker),
            Self::TwelveMens => Rules::new(Variant::TwelveMens),
            Self::Morabaraba => Rules::new(Variant::Morabaraba),
            Self::DoubleCapture => Rules::STANDARD.with_double_capture(true),
        }
    }

    /// The number of its stages, and so of its networks.
    pub const fn stages(self) -> usize {
        match self {
            Self::Standard => 12,
            Self::NoFlying | Self::Lasker => 2,
            Self::TwelveMens => 3,
            Self::Morabaraba | Self::DoubleCapture => 1,
        }
    }

    /// The rows in each of its networks.
    #[inline(always)]
    pub const fn rows(self) -> usize {
        match self {
            Self::TwelveMens | Self::Morabaraba => INPUT_ROW + INPUTS_WITH_DIAGONALS,
            _ => INPUT_ROW + INPUTS,
        }
    }

    /// Its networks, end to end.
    #[inline(always)]
    pub(crate) fn file(self) -> &'static [u8] {
        match self {
            Self::Standard => &STANDARD.0,
            Self::NoFlying => &NO_FLYING.0,
            Self::Lasker => &LASKER.0,
            Self::TwelveMens => &TWELVE.0,
            Self::Morabaraba => &MORABARABA.0,
            Self::DoubleCapture => &DOUBLE.0,
        }
    }
}

/// Names one network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The file that it is in.
    pub family: Family,
    /// Its place there. A later stage of the game comes later.
    pub index: usize,
}

impl Stage {
    /// The stage of a position, or `None` on the smaller boards, which have no network.
    #[inline(always)]
    pub fn of(position: &Position) -> Option<Self> {
        let mover = position.turn();
        let opponent = mover.opponent();
        let own = position.men_left(mover);
        let enemy = position.men_left(opponent);

        let in_hand = usize::from(position.hand(mover)) + usize::from(position.hand(opponent));
        let men = usize::from(own) + usize::from(enemy);
        let has_flying = position.rules().flying();

        let (family, index) = match position.rules().variant() {
            Variant::Morabaraba if in_hand == 0 => (Family::Morabaraba, 0),
            Variant::TwelveMens | Variant::Morabaraba => (Family::TwelveMens, twelve_mens(in_hand)),
            Variant::Lasker if in_hand > 0 => (Family::Lasker, usize::from(in_hand <= 8)),
            Variant::NineMens if position.rules().double_capture() && matches!(in_hand, 3..=6) => {
                (Family::DoubleCapture, 0)
            }
            Variant::NineMens if in_hand > 0 => (Family::Standard, placing(in_hand)),
            Variant::NineMens | Variant::Lasker => {
                if !has_flying && men <= 14 {
                    (Family::NoFlying, usize::from(men <= 12))
                } else if own.min(enemy) == FLYING_MEN {
                    (Family::Standard, FLYING)
                } else {
                    (Family::Standard, sliding(men))
                }
            }
            _ => return None,
        };
        Some(Self { family, index })
    }

    /// The network that ships in the crate.
    #[inline(always)]
    pub fn network(self) -> &'static [Row] {
        let (rows, _) = self.family.file().as_chunks();
        &rows[self.index * self.family.rows()..][..self.family.rows()]
    }
}

// The stages of the standard game are shortest where a search's leaves are hardest to judge: around
// the last placement.

#[inline(always)]
const fn placing(men_in_hand: usize) -> usize {
    match men_in_hand {
        9.. => 0,
        7 | 8 => 1,
        5 | 6 => 2,
        3 | 4 => 3,
        2 => 4,
        _ => 5,
    }
}

#[inline(always)]
const fn sliding(men: usize) -> usize {
    match men {
        17.. => 6,
        16 => 7,
        15 => 8,
        13 | 14 => 9,
        _ => 10,
    }
}

const FLYING: usize = 11;

#[inline(always)]
const fn twelve_mens(men_in_hand: usize) -> usize {
    match men_in_hand {
        9.. => 0,
        1.. => 1,
        0 => 2,
    }
}
