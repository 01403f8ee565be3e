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

pub use flags::{Flags, read_language, user_folder};

use console::Outcome;
use game_ai::kind::Kind;
use game_session::custom::{BoardGame, Session};
use game_session::{Action, Choices, GameSession};

/// Opens a session for a game, and runs it. With `choices` it starts a new game, and otherwise it
/// resumes the last.
///
/// # Errors
/// If the choices are refused, a file cannot be loaded, or the terminal fails.
pub fn play_game<G: BoardGame<K>, K: Kind>(flags: &Flags, choices: Option<Choices>) -> Outcome {
    let mut session = Session::<G, _, K>::open(flags.storage(), flags.seed());
    let is_chosen = choices.is_some() || session.is_resumed();
    if let Some(choices) = choices {
        session.act(Action::NewGame(choices))?;
        session.reseed(flags.seed());
    }
    flags.import_into(&mut session)?;
    play(&mut session, flags, is_chosen)
}

/// Runs a game until the player quits. It opens on the menu, unless the session has a game that
/// `is_chosen` and still goes on, or one that was loaded.
///
/// # Errors
/// If the terminal fails.
pub fn play(session: &mut dyn GameSession, flags: &Flags, is_chosen: bool) -> Outcome {
    let language = flags.language();
    if let Some(time) = flags.thinking_time() {
        session.set_thinking_time(time);
    }
    if flags.clock.is_some() {
        session.act(Action::SetClock(flags.clock))?;
    }
    if !flags.is_full_screen() {
        typed::run(session, language);
        return Ok(());
    }

    let goes_on = is_chosen && !session.view_in(language).is_over;
    let mut app = app::App::new(session, language);
    if !goes_on && flags.load.is_none() {
        app.open_menu();
    }
    screen::run(&mut app)
}
