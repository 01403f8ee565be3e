//! Running a measurement of `game-lab`, and showing its results.

use crate::plots::{check_markup_file, write_markup};
use clap::Args;
use game_lab::{Format, Measurement, Monitor};
use game_tui::console::{Outcome, outlast_reader, run, warn};
use game_tui::say;
use std::path::PathBuf;
use std::process::ExitCode;

/// What shells report for a program that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

/// The flags that say where results go.
#[derive(Args, Debug)]
pub struct Output {
    /// How to print the figures: table, csv or json
    #[arg(long, default_value_t)]
    pub format: Format,
    /// Also draw them in this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Also write this HTML page, with the plots, the figures, the settings and the machine
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Output {
    /// Checks the files before a measurement, so that its results are not lost afterwards.
    ///
    /// # Errors
    /// If one has no folder, or holds something that must be kept.
    pub fn check(&self) -> Outcome {
        let mut paths = self.plot.iter().chain(&self.html);
        paths.try_for_each(|path| check_markup_file(path))
    }

    /// Prints the results, and writes the files.
    ///
    /// # Errors
    /// If a file cannot be written. The results have been printed by then.
    pub fn show(&self, results: &[&dyn Measurement]) -> Outcome {
        if self.plot.is_some() || self.html.is_some() {
            outlast_reader();
        }
        for result in results {
            say!("{}", result.render(self.format));
        }
        if let Some(path) = &self.plot {
            let plots: Vec<_> = results.iter().flat_map(|result| result.plots()).collect();
            write_markup(path, &game_lab::plot::svg(&plots))?;
        }
        if let Some(path) = &self.html {
            write_markup(path, &game_lab::html_page("Results", results))?;
        }
        Ok(())
    }
}

/// Runs a program under a progress bar. Ctrl+C ends its measurement, and lets it show what it has.
pub fn measure(program: impl FnOnce(Monitor) -> Outcome) -> ExitCode {
    let mut is_interrupted = false;
    let code = run(|| {
        let monitor = Monitor::terminal()?;
        program(monitor.clone())?;
        is_interrupted = monitor.is_stopped();
        Ok(())
    });

    if is_interrupted {
        warn("interrupted: the results are those that were finished");
        return INTERRUPTED.into();
    }
    code
}
