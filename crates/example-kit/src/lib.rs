//! What the example programs share and no library user needs: input, output and progress bars.

mod input;
mod output;
mod results;
pub mod terminal;

pub use input::read_file;
pub use output::{Outcome, printable, progress_bar, run, warn, write_file};
pub use results::{Output, measure};
