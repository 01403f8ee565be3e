//! What to animate.

use super::Spot;
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// Something that has happened on the board, for a front end to animate. The picture already shows
/// the result, so a front end may pass over any motion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[doc(alias = "animation")]
pub enum Motion {
    /// A die is rolled. Several dice have a motion each, in their order.
    Roll {
        /// Who rolls.
        side: usize,
        /// What it shows.
        pips: u8,
    },
    /// A piece moves.
    Move {
        /// Its name in the picture.
        piece: String,
        /// Where it starts, and each place that it steps on.
        path: Vec<Spot>,
    },
    /// A piece is captured.
    Capture {
        /// Its name in the picture.
        piece: String,
        /// Where it stood, and where it is put.
        path: Vec<Spot>,
    },
    /// The piece that has just moved is home.
    Home {
        /// Where it has arrived.
        at: Spot,
    },
    /// A new piece is put on the board.
    Appear {
        /// Its centre.
        at: Spot,
    },
}
