//! Going through files of records.

use game_text::{RecordError, RecordWarning};
use game_tui::console::{Outcome, complain, warn};
use std::fs::File;
use std::path::PathBuf;
use std::process::ExitCode;

/// Calls `visit` with each game that `read` finds in the files. Warnings are printed. So is the
/// fault of a file or a game that cannot be read, and the others are still visited.
///
/// Returns how the program should end: as a failure if there was any fault.
///
/// # Errors
/// The first error of `visit`.
pub fn for_each_record<R, Games>(
    paths: &[PathBuf],
    read: impl Fn(File) -> Games,
    warnings_of: fn(&R) -> &[RecordWarning],
    mut visit: impl FnMut(&R) -> Outcome,
) -> Outcome<ExitCode>
where
    Games: Iterator<Item = Result<R, RecordError>>,
{
    let mut code = ExitCode::SUCCESS;
    for path in paths {
        let mut report_fault = |fault: String| {
            complain(&format!("{}: {fault}", path.display()));
            code = ExitCode::FAILURE;
        };
        let games = match File::open(path) {
            Ok(file) => read(file),
            Err(error) => {
                report_fault(error.to_string());
                continue;
            }
        };

        for game in games {
            match game {
                Ok(record) => {
                    for warning in warnings_of(&record) {
                        warn(&format!("{}: {warning}", path.display()));
                    }
                    visit(&record)?;
                }
                Err(error) => report_fault(error.to_string()),
            }
        }
    }
    Ok(code)
}
