//! Showing a long run's progress and its results.

use clap::Args;
use game_lab::{Format, Measurement, Monitor};
use game_tui::console::{Outcome, outlast_reader, run, warn, write_file};
use game_tui::say;
use indicatif::{ProgressBar, ProgressStyle};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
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

/// A bar on standard error, which shows only in a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {eta} left  {msg}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Writes SVG or HTML to a file. It may replace an earlier plot or page, but nothing else, so that
/// a mistake in the flags cannot cost a file of games.
///
/// # Errors
/// If the file holds something else, or cannot be written.
pub fn write_markup(path: &Path, markup: &str) -> Outcome {
    check_markup_file(path)?;
    write_file(path, markup)
}

/// Checks that [`write_markup`] can be expected to work, before the work that it is to keep.
fn check_markup_file(path: &Path) -> Outcome {
    if !path.with_file_name(".").is_dir() {
        return Err(format!("{}: its folder does not exist", path.display()).into());
    }
    let mut first = [0];
    let has_content = path.is_file()
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut first).is_ok());
    if has_content && first != *b"<" {
        let path = path.display();
        return Err(
            format!("{path}: it holds something other than a plot or a page, and is kept").into(),
        );
    }
    Ok(())
}
