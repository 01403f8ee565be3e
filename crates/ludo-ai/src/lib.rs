#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod adapter;
mod agent;
mod baseline;
mod computer;
mod endings;
mod level;
mod network;
mod review;
#[cfg(feature = "suite")]
pub mod suite;

pub use adapter::SearchPosition;
pub use baseline::Baseline;
pub use computer::{Advice, Computer, choose_move};
pub use endings::Endings;
#[cfg(feature = "files")]
pub use endings::EndingsError;
pub use game_ai::{DiceOptions, Limits, Rng, Rollout, Rollouts, StopHandle, TableSizeError};
pub use level::{Level, Strength};
pub use network::Network;
pub use review::{Grade, PlayerReview, PlyReview, Review, WinChances};

/// What the trainer must share with the network: its inputs, its shape and its scales.
///
/// This is no part of the API. Anything here may change or go in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::network::inference::odds;
    pub use crate::network::inputs::{Encoding, INPUT_RULES, Inputs, Seats};
    pub use crate::network::layout::*;
    pub use crate::network::seats::{SEATS, players_by_seat};
}
