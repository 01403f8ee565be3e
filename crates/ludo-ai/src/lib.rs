#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod adapter;
mod baseline;
mod computer;
mod level;
mod network;

pub use adapter::SearchPosition;
pub use baseline::Baseline;
pub use computer::{Advice, Computer, choose_move};
pub use game_ai::{DiceOptions, Limits, Rng, StopHandle, TableSizeError};
pub use level::Level;
pub use network::Network;

/// What the trainer must share with the network: its inputs, its shape and its scales.
///
/// This is no part of the API. Anything here may change or go in any release.
#[doc(hidden)]
pub mod internals {
    use crate::network::inputs::SCALES;
    pub use crate::network::inputs::{
        HIDDEN, INPUTS, Inputs, contenders as contending_seats, seats as players_by_seat,
    };

    pub const SEATS: usize = 4;
    pub const HIDDEN_SCALE: f32 = SCALES[0];
    pub const OUTPUT_SCALE: f32 = SCALES[1];
}
