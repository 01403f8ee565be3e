//! What the example programs share and no library user needs: output, progress bars and the terminal games.

mod data;
mod output;
mod records;
mod results;
pub mod terminal;

pub use data::{ENDINGS_FILE, EndingsFile};
pub use output::{
    Outcome, complain, outlast_reader, print_line, printable, progress_bar, run, warn, write_file,
};
pub use records::for_each_record;
pub use results::{Output, measure};
