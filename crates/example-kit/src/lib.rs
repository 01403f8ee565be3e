//! What the example programs share and no library user needs: output, progress bars and the terminal games.

mod output;
mod results;
pub mod terminal;

pub use output::{
    Outcome, complain, outlast_reader, print_line, printable, progress_bar, run, warn, write_file,
};
pub use results::{Output, measure};
