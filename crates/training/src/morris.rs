//! Draws data from the solved game, and fits the Morris networks.
//!
//! Everything follows from fixed seeds, so a second run gives the same bytes.
//!
//! The networks learn from the tables. They play, and the tables mark the moves that they like
//! best, so the lessons go where a search would go wrong. A relative has no tables. Its networks
//! learn by self-play, with Q(λ), for the stages in which it differs from the standard game. Three
//! and Six Men's Morris use the hand-written evaluation.
//!
//! | `train_morris SOURCE crates/morris-ai/data/FILE EPOCHS` | File | Epochs | Time on two cores | Size |
//! |---|---|---|---|---|
//! | The folder of tables, with 14 GB of memory | `network.bin` | 400 | 35 minutes | 1,459 kB |
//! | `no-flying` | `network-no-flying.bin` | 100 | 1 minute | 243 kB |
//! | `lasker` | `network-lasker.bin` | 100 | 5 minutes | 243 kB |
//! | `twelve-mens` | `network-twelve-mens.bin` | 100 | 5 minutes | 448 kB |
//! | `morabaraba` | `network-morabaraba.bin` | 60 | 3 minutes | 149 kB |
//! | `double-capture` | `network-double-capture.bin` | 60 | 1 minute | 122 kB |
//!
//! Training is seeded, and does not depend on the number of cores. Without tables, the source
//! `data/morris-training.bin` gives weaker networks.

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
