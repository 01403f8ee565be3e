//! What the example programs share and no library user needs: input, output, progress bars and
//! plots.

mod input;
mod output;
mod players;
mod plot;
mod positions;
pub mod terminal;

pub use input::read_file;
pub use output::{Outcome, printable, progress_bar, run};
pub use players::{LUDO_PLAYERS, LudoPlayer, MORRIS_PLAYERS, MorrisPlayer};
pub use plot::Plot;
pub use positions::{LUDO_POSITIONS, MORRIS_POSITIONS};
