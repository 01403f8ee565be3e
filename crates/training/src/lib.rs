//! Makes the data that the project ships: the weights of both games' networks, Morris's opening
//! book, and the positions drawn from the solved game.

mod files;
pub mod ludo;
pub mod morris;
mod vector;

pub use game_learn::parts::FileError;
