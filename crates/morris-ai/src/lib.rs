#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod adapter;
mod agent;
mod book;
mod chances;
mod computer;
mod heuristic;
#[doc(hidden)]
pub mod internals;
mod knowledge;
mod level;
mod network;
mod noise;
mod puzzle;
mod review;
#[cfg(feature = "solver")]
mod steering;
mod strength;
#[cfg(feature = "suite")]
pub mod suite;
#[cfg(feature = "solver")]
mod tablebase;
#[cfg(feature = "std")]
mod three_mens;

pub use adapter::SearchPosition;
pub use book::deep::{DeepBook, DeepBookError};
pub use chances::Chances;
pub use computer::{Computer, choose_move};
pub use game_ai::{Limits, Line, Options, Report, Score, StopHandle, TableSizeError};
pub use heuristic::Heuristic;
pub use level::Level;
pub use network::Network;
pub use puzzle::Puzzle;
pub use review::Review;
pub use strength::Strength;
