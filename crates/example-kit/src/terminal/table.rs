//! What the terminal program needs from a game.

use super::Row;
use crate::Outcome;
use game_session::{Answer, Job, Label, Language};
use ratatui::crossterm::event::KeyCode;
use ratatui::prelude::{Buffer, Rect};

/// One game's side of the terminal program: its session, and how to draw it.
pub trait Table {
    /// The game's name.
    const NAME: Label;
    /// What to type.
    const TYPING_HELP: Label;
    /// Draws the board and what stands beside it, in 80 × 19 cells.
    fn draw(&self, area: Rect, buffer: &mut Buffer, language: Language, with_cursor: bool);
    /// Takes an arrow key, Enter, Space or a digit.
    fn key(&mut self, key: KeyCode);
    /// Takes a click on a cell of the drawing.
    fn click(&mut self, column: u16, row: u16);
    /// Takes a typed move. Only text that is no move is an error: the hint explains an illegal one.
    ///
    /// # Errors
    /// If the text cannot be read.
    fn typed(&mut self, line: &str) -> Outcome;
    /// Takes a step that needs no choice, such as the computer's roll or, if `hurried`, anyone's.
    /// Says whether it did.
    fn step_by_itself(&mut self, _hurried: bool) -> bool {
        false
    }
    /// The rows of the menu, set as for the game in hand.
    fn menu(&self, language: Language) -> Vec<Row>;
    /// Starts a game from the index chosen in each row.
    ///
    /// # Errors
    /// The reason, for the player, why those choices make no game.
    fn start(&mut self, choices: &[usize], language: Language) -> Result<(), &'static str>;
    /// The game as a record.
    fn record(&self) -> String;
    /// The titles and texts of the how-to-play page.
    fn guide(&self, language: Language) -> Vec<[&'static str; 2]>;
    /// The hint line.
    fn hint(&self, language: Language) -> String;
    /// How many plies have been played, and the last of them in words.
    fn news(&self, language: Language) -> (usize, String);
    /// Trouble with saving or loading.
    fn notice(&self, language: Language) -> Option<String>;
    /// Whether the game has ended.
    fn is_over(&self) -> bool;
    /// Takes back a move.
    fn undo(&mut self);
    /// Resigns for the person at the keyboard.
    fn resign(&mut self);
    /// The computer's move, to be worked out.
    fn next_job(&mut self) -> Option<Job>;
    /// A suggestion, to be worked out.
    fn suggest(&mut self) -> Option<Job>;
    /// Takes a job's answer.
    fn accept(&mut self, answer: Answer);
}

/// The methods of [`Table`] that both sessions serve under the same names. The session is `self.0`,
/// and the game's `guide` must be in scope.
#[macro_export]
macro_rules! session_methods {
    () => {
        fn record(&self) -> String {
            self.0.record().to_string()
        }

        fn guide(&self, language: Language) -> Vec<[&'static str; 2]> {
            guide(language)
                .into_iter()
                .map(|tip| [tip.title, tip.text])
                .collect()
        }

        fn hint(&self, language: Language) -> String {
            self.0.hint(language)
        }

        fn notice(&self, language: Language) -> Option<String> {
            self.0.notice().map(|notice| notice.text(language))
        }

        fn is_over(&self) -> bool {
            self.0.game().outcome().is_some()
        }

        fn undo(&mut self) {
            self.0.undo();
        }

        fn next_job(&mut self) -> Option<Job> {
            self.0.next_job()
        }

        fn suggest(&mut self) -> Option<Job> {
            self.0.suggest()
        }

        fn accept(&mut self, answer: Answer) {
            self.0.accept(answer);
        }
    };
}
