//! Draws data from the solved game, and fits the Morris networks.
//!
//! Everything follows from fixed seeds, so a second run gives the same bytes.

mod draw;
mod error;
mod held_out;
mod model;
mod output;
mod pupil;
mod reviews;
mod samples;
mod solved_game;
mod teacher;
mod train;

pub use draw::{Data, draw_data};
pub use error::Error;
pub use reviews::{ReviewCheck, check_reviews};
pub use teacher::Source;
pub use train::{EPOCHS, Progress, train};
