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
