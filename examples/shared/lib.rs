//! The flags and the loops that several of the measuring examples have in common.

mod endings;
mod plots;
mod progress;
mod records;
mod results;

pub use endings::{ENDINGS_FILE, EndingsFile};
pub use plots::write_markup;
pub use progress::progress_bar;
pub use records::for_each_record;
pub use results::{Output, measure};

// Only a library has documentation tests, so this one also runs the code in the README and the
// docs.
#[cfg(doctest)]
#[path = "../../tests/documents/mod.rs"]
mod documents;
