//! Takes the terminal over, and gives it back however the program ends.

use super::{App, Table};
use crate::Outcome;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;
use std::io::stdout;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Restores the terminal on a return, an error or a panic.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        _ = execute!(
            stdout(),
            DisableMouseCapture,
            ratatui::crossterm::cursor::Show
        );
        _ = ratatui::try_restore();
    }
}

pub(super) fn run(app: &mut App<impl Table>) -> Outcome {
    let signalled = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, signalled.clone())?;
    }
    let _restore = Restore;
    let mut terminal = ratatui::try_init()?;
    execute!(stdout(), EnableMouseCapture)?;
    while !app.has_quit() && !signalled.load(Relaxed) {
        app.tick(Instant::now());
        terminal.draw(|frame| app.draw(frame))?;
        if event::poll(Duration::from_millis(40))? {
            app.handle(&event::read()?);
        }
    }
    Ok(())
}
