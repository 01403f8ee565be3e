//! Draws data from the solved game, and fits the Morris networks to it.
//!
//! [`draw_data`] needs the solver's tables of the whole game. [`train()`] needs only the training
//! set, which is one of the files that it writes. Both follow from fixed seeds, so a second run
//! gives the same bytes.

mod draw;
mod error;
mod model;
mod output;
mod samples;
mod train;

pub use draw::{Step, draw_data};
pub use error::Error;
pub use train::{EPOCHS, Progress, train};
