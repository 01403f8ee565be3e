//! Printing, and ending a program.

use indicatif::{ProgressBar, ProgressStyle};
use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// The result of a program or of one of its steps.
pub type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// Prints a line like `println!`, but if nobody is reading any more, the program ends quietly.
#[macro_export]
macro_rules! say {
    ($($argument:tt)*) => {{
        use ::std::io::Write as _;
        if let Err(error) = ::std::writeln!(::std::io::stdout(), $($argument)*) {
            let closed = error.kind() == ::std::io::ErrorKind::BrokenPipe;
            if !closed {
                let _ = ::std::writeln!(::std::io::stderr(), "error: cannot write the output: {error}");
            }
            ::std::process::exit(i32::from(!closed));
        }
    }};
}

/// Runs a program, and prints its error, if any, as one plain line.
pub fn run(program: impl FnOnce() -> Outcome) -> ExitCode {
    let Err(error) = program() else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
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

/// A bar on standard error, which shows only in a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {eta} left  {msg}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
