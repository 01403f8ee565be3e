#![cfg_attr(feature = "train", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "train"),
    doc = "Evaluations that were learned by self-play."
)]
#![cfg_attr(not(feature = "train"), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod layers;
mod network;
#[cfg(feature = "train")]
pub mod parts;
#[cfg(feature = "train")]
mod train;

pub use network::{Features, Network};
#[cfg(feature = "train")]
pub use train::{Error, Stage, Trainer, Training};
