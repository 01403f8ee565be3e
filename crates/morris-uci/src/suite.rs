//! Every Morris player by name: those of [`morris_ai::suite`], and other engines.

use crate::Engine;
use game_ai::Entrant;
use game_ai::suite::{PlayerSpec, SpecError};
use morris_ai::SearchPosition;
use std::path::Path;
use std::time::Duration;

/// What [`player`] reads besides [`morris_ai::suite::PLAYERS`], for a program's help.
pub const ENGINES: &str = r#"Another program is a player too, such as 'engine:cmd="/my engines/x" --uci,ms=50'

  engine       any that speaks the protocol
  sanmill      Sanmill at full strength, in its own dialect: cmd=PATH/tgf mill uci

  cmd=COMMAND  the program and its arguments. Put double quotes round any with spaces
  dir=FOLDER   the folder that it runs in
  name=TEXT    what it is called
  limits       depth=N, nodes=N, ms=N, tc=SECONDS+INCREMENT
  grace=MS     how late after its ms it may answer without a forfeit [default: 500]
  patience=MS  how long it may take to start, or to search with no time [default: 60000]
  setup=true   send positions by `setup`, although it does not list the option Rules
  NAME=VALUE   any of its own options"#;

/// The player that `text` describes, as [`morris_ai::suite::PLAYERS`] and [`ENGINES`] explain. Unless
/// it is given a name, its name is the text. An engine is started once, to see that it works.
///
/// `notify` is told of a setting that has no effect.
///
/// # Errors
/// If the text names no player, has a wrong setting, or its engine cannot be started.
pub fn player(
    text: &str,
    notify: impl Fn(&str),
) -> Result<Entrant<'static, SearchPosition>, SpecError> {
    adjusted_player(text, notify, |engine| engine)
}

/// As [`player`], but an engine goes through `adjust` before it is started, for example to be given
/// a [log](Engine::with_log).
///
/// # Errors
/// As for [`player`].
pub fn adjusted_player(
    text: &str,
    notify: impl Fn(&str),
    adjust: impl FnOnce(Engine) -> Engine,
) -> Result<Entrant<'static, SearchPosition>, SpecError> {
    let mut spec: PlayerSpec = text.parse()?;
    if !["engine", "sanmill"].contains(&spec.name()) {
        return morris_ai::suite::player(text, notify);
    }

    let name = spec.take_text("name")?.unwrap_or(text.trim().into());
    let limits = spec.take_limits()?.unwrap_or_default();
    let engine = adjust(take_engine(&mut spec)?.with_name(&name));
    let not_started = |error| SpecError::new(format_args!("{name}: {error}"));
    for option in engine.clone().start().map_err(not_started)? {
        notify(&format!(
            "{option:?} may have no effect: {name} does not list that option"
        ));
    }
    Ok(Entrant::new(engine).with_limits(limits))
}

fn take_engine(spec: &mut PlayerSpec) -> Result<Engine, SpecError> {
    let command: String = spec.take("cmd")?.unwrap_or_default();
    let words = split_command(&command)?;
    let [program, arguments @ ..] = &words[..] else {
        return Err(SpecError::new("an engine needs cmd=PROGRAM"));
    };

    let mut engine = if spec.name() == "sanmill" {
        Engine::sanmill(program)
    } else {
        Engine::new(program)
    };
    if !arguments.is_empty() {
        engine = engine.with_arguments(arguments);
    }
    if let Some(folder) = spec.take_text("dir")? {
        engine = engine.with_folder(folder);
    }
    if let Some(ms) = spec.take("grace")? {
        engine = engine.with_grace(Duration::from_millis(ms));
    }
    if let Some(ms) = spec.take("patience")? {
        engine = engine.with_patience(Duration::from_millis(ms));
    }
    if spec.take("setup")? == Some(true) {
        engine = engine.with_setup();
    }
    for (name, value) in spec.take_rest() {
        engine = engine.with_option(name, value);
    }
    Ok(engine)
}

/// The program and its arguments. A command that is all one file's path needs no quotes.
fn split_command(command: &str) -> Result<Vec<String>, SpecError> {
    if Path::new(command).is_file() {
        return Ok(vec![command.into()]);
    }
    // On Windows, a backslash is part of a path, and escapes nothing.
    let escaped = if cfg!(windows) {
        command.replace('\\', r"\\")
    } else {
        command.into()
    };
    let unclosed = || {
        SpecError::new(format_args!(
            "cmd={command:?} has a quote that is not closed"
        ))
    };
    shlex::split(&escaped).ok_or_else(unclosed)
}
