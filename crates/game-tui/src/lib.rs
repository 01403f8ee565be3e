//! The terminal front end for any [`GameSession`]: a full screen for keyboard and mouse, or typed
//! moves if the input is piped. It knows no game. The example `play_connect_four` shows all that a
//! program needs.

mod app;
mod canvas;
pub mod console;
mod flags;
mod keys;
mod pages;
mod screen;
#[cfg(test)]
mod tests;
mod typed;

pub use flags::{Flags, user_folder};

use console::Outcome;
use game_session::{Action, GameSession};

/// Runs a game until the player quits. It opens on the menu, unless the session has a game that
/// `is_chosen` and still goes on, or one that was loaded.
///
/// # Errors
/// If the terminal fails.
pub fn play(session: &mut dyn GameSession, flags: &Flags, is_chosen: bool) -> Outcome {
    let language = flags.language();
    if flags.clock.is_some() {
        session.act(Action::SetClock(flags.clock))?;
    }
    if !flags.is_full_screen() {
        typed::run(session, language);
        return Ok(());
    }

    let goes_on = is_chosen && session.view_in(language).result.is_none();
    let mut app = app::App::new(session, language);
    if !goes_on && flags.load.is_none() {
        app.open_menu();
    }
    screen::run(&mut app)
}
