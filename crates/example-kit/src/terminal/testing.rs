//! Drives a full-screen game without a terminal.

use super::{App, Table};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// Presses keys, one after another.
pub fn press(app: &mut App<impl Table>, keys: &[KeyCode]) {
    keys.iter()
        .for_each(|&key| app.handle(&Event::Key(key.into())));
}

/// Clicks on a cell of the screen.
pub fn click(app: &mut App<impl Table>, column: u16, row: u16) {
    app.handle(&Event::Mouse(MouseEvent {
        kind: MouseEventKind::Down(MouseButton::Left),
        column,
        row,
        modifiers: KeyModifiers::NONE,
    }));
}

impl<T: Table> App<T> {
    /// An 80 × 24 screen as text, through ratatui's test back end.
    pub fn screenshot(&self) -> String {
        let Ok(mut terminal) = Terminal::new(TestBackend::new(80, 24));
        let Ok(_) = terminal.draw(|frame| self.draw(frame));
        terminal.backend().to_string()
    }
}
