//! What fills the screen.

pub(crate) mod game;
pub(crate) mod menu;
pub(crate) mod sheet;

use menu::MenuPage;
use ratatui::crossterm::event::KeyCode;
use sheet::Sheet;

#[derive(Clone, Debug)]
pub(crate) enum Page {
    Game,
    Menu(MenuPage),
    /// How to play, a review, or a question.
    Sheet(Sheet),
    /// The name of a file to load, as far as it has been typed.
    Load(String),
}

/// Edits a line of text by a key.
pub(crate) fn edit(text: &mut String, key: KeyCode) {
    match key {
        KeyCode::Char(character) => text.push(character),
        KeyCode::Backspace => _ = text.pop(),
        _ => {}
    }
}
