//! What the example programs share and no library user needs: input, output, progress bars and plots.

mod input;
mod output;
mod plot;

pub use input::{MAX_INPUT_LINE, lines, read_file};
pub use output::{Outcome, printable, progress_bar, run};
pub use plot::Plot;
