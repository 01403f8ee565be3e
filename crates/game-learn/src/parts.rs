//! The parts of a [`Trainer`](crate::Trainer) that do not depend on its network, for training one
//! of your own design. The networks of Morris and Ludo are made with them.

mod adam;
mod checkpoint;
mod self_play;

pub use adam::Adam;
pub use checkpoint::{Checkpoint, FileError, write_file};
pub use self_play::{Example, SelfPlay};

use game_ai::Rng;

/// A row of weights drawn evenly from `-spread` to `spread`.
pub fn random_row<const N: usize>(spread: f32, rng: &mut Rng) -> [f32; N] {
    std::array::from_fn(|_| spread * (rng.below(2001) as f32 / 1000.0 - 1.0))
}
