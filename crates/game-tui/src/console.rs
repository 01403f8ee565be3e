//! Printing, and ending a program. The examples that play no game use it too.

use std::error::Error;
use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, ExitCode, Termination};
use std::sync::atomic::{AtomicBool, Ordering};

/// The result of a program or of one of its steps.
pub type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// Whether the program has work to finish even if nobody reads what it prints.
static OUTLASTS_READER: AtomicBool = AtomicBool::new(false);

/// Prints a line like `println!`, but if nobody is reading any more, the program ends quietly.
#[macro_export]
macro_rules! say {
    ($($argument:tt)*) => {
        $crate::console::print_line(::std::format_args!($($argument)*))
    };
}

/// What [`say!`](crate::say) calls.
#[doc(hidden)]
pub fn print_line(line: fmt::Arguments<'_>) {
    let Err(error) = writeln!(io::stdout(), "{line}") else {
        return;
    };
    if error.kind() != io::ErrorKind::BrokenPipe {
        complain(&format!("cannot write the output: {error}"));
        process::exit(1);
    }
    if !OUTLASTS_READER.load(Ordering::Relaxed) {
        process::exit(0);
    }
}

/// From now on, [`say!`](crate::say) lets the program go on when its output is closed. One that
/// writes files needs this, or it would end as a success without them.
pub fn outlast_reader() {
    OUTLASTS_READER.store(true, Ordering::Relaxed);
}

/// Runs a program, and prints its error, if any, as one plain line.
pub fn run<T: Termination>(program: impl FnOnce() -> Outcome<T>) -> ExitCode {
    match program() {
        Ok(result) => result.report(),
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Prints an error that the program goes on after.
pub fn complain(message: &str) {
    _ = writeln!(io::stderr(), "error: {}", printable(message));
}

/// Prints a warning on standard error.
pub fn warn(message: &str) {
    // The work goes on even if nobody is reading.
    _ = writeln!(io::stderr(), "warning: {}", printable(message));
}

/// Writes a file.
///
/// # Errors
/// If it cannot be written. The message names it.
pub fn write_file(path: &Path, text: &str) -> Outcome {
    std::fs::write(path, text).map_err(|error| format!("{}: {error}", path.display()).into())
}

/// Text from a file, with its control characters replaced so that it cannot drive the terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_control() {
                char::REPLACEMENT_CHARACTER
            } else {
                c
            }
        })
        .collect()
}
