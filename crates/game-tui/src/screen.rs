//! Takes the terminal over, and gives it back however the program ends.

use crate::app::App;
use crate::console::Outcome;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::{cursor, execute};
use std::io::{IsTerminal, stdin, stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{process, thread};

/// The longest that the loop waits for a key before it looks at jobs and clocks again.
const FRAME: Duration = Duration::from_millis(40);
const WATCH_INTERVAL: Duration = Duration::from_millis(250);

/// Restores the terminal on a return, an error or a panic.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        _ = execute!(stdout(), DisableMouseCapture, cursor::Show);
        _ = ratatui::try_restore();
    }
}

pub(crate) fn run(app: &mut App<'_>) -> Outcome {
    let is_signalled = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, is_signalled.clone())?;
    }
    thread::spawn(exit_without_terminal);

    let _restore = Restore;
    // Its own `drop` only shows the cursor, and panics if the terminal has gone.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    execute!(stdout(), EnableMouseCapture)?;

    while !app.has_quit && !is_signalled.load(Ordering::Relaxed) {
        app.tick(Instant::now());
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        if event::poll(FRAME)? {
            app.handle(&event::read()?);
        }
    }
    Ok(())
}

/// Ends the program once its terminal has gone. No signal may come to say so, and `event::poll`
/// then never returns. Each step has been saved already.
fn exit_without_terminal() {
    while stdin().is_terminal() {
        thread::sleep(WATCH_INTERVAL);
    }
    process::exit(1);
}
