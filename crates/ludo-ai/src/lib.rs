#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod adapter;
mod baseline;
mod computer;
mod network;

pub use adapter::SearchPosition;
pub use baseline::Baseline;
pub use computer::{Advice, Computer, Level, choose_move};
pub use game_ai::{Limits, Rng, StopHandle};
pub use network::Network;
