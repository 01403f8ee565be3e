//! The terminal front end for any [`GameSession`]: a full screen for keyboard and mouse, or typed
//! moves if the input is piped. It knows no game. A program's `main` need only call [`run`].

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

use clap::{Args, Command, FromArgMatches};
use console::Outcome;
use game_ai::kind::Kind;
use game_session::custom::{BoardGame, Session};
use game_session::{Action, Catalogue, Choices, FileStorage, GameSession, Language};
use std::process::ExitCode;

/// A whole program for a game: it reads the [`Flags`], and resumes the last game or opens the menu.
pub fn run<G: BoardGame<K>, K: Kind>() -> ExitCode {
    run_with::<G, K>(|_| Ok(()))
}

/// As [`run`], after a function has prepared the session, for example by `set_searcher`.
pub fn run_with<G: BoardGame<K>, K: Kind>(
    prepare: impl FnOnce(&mut Session<G, Option<FileStorage>, K>) -> Outcome,
) -> ExitCode {
    console::run(|| {
        let command = Flags::augment_args(Command::new("game")).about(G::title(Language::English));
        let flags = Flags::from_arg_matches(&command.get_matches())?;
        let mut session = Session::open(flags.storage(), flags.seed());
        prepare(&mut session)?;
        begin(&mut session, &flags, None)
    })
}

/// Opens a session for a game, and runs it, in a program that has flags of its own. With `choices`
/// it starts a new game, and otherwise it resumes the last.
///
/// # Errors
/// If the choices are refused, a file cannot be loaded, or the terminal fails.
pub fn play_game<G: BoardGame<K>, K: Kind>(flags: &Flags, choices: Option<Choices>) -> Outcome {
    let mut session = Session::<G, _, K>::open(flags.storage(), flags.seed());
    begin(&mut session, flags, choices)
}

fn begin<G: BoardGame<K>, K: Kind>(
    session: &mut Session<G, Option<FileStorage>, K>,
    flags: &Flags,
    choices: Option<Choices>,
) -> Outcome {
    let is_chosen = choices.is_some() || session.is_resumed();
    if let Some(choices) = choices {
        session.act(Action::NewGame(choices))?;
        session.reseed(flags.seed());
    }
    flags.import_into(session)?;
    play(session, flags, is_chosen)
}

/// Runs a game until the player quits. It opens on the menu, unless the session has a game that
/// `is_chosen` and still goes on, or one that was loaded.
///
/// # Errors
/// If the terminal fails.
pub fn play(session: &mut dyn GameSession, flags: &Flags, is_chosen: bool) -> Outcome {
    if flags.po_template {
        say!("{}", Catalogue::template(game_session::CATALOGUES));
        return Ok(());
    }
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
