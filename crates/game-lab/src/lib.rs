#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod contest;
mod depth;
mod error;
mod error_rate;
mod measurement;
mod monitor;
#[cfg(feature = "plot")]
mod page;
mod players;
pub mod plot;
mod table;

pub use contest::{Contest, Ladder, Logbook, MatchResult, Rating, Rung, Standing, Tournament};
pub use depth::{DepthRow, DepthTable, DepthTest};
pub use error::Error;
pub use error_rate::{ErrorRate, ErrorRates, ErrorTest};
pub use measurement::Measurement;
pub use monitor::{Monitor, Progress};
#[cfg(feature = "plot")]
pub use page::html_page;
pub use table::{Cell, Format, Table};
