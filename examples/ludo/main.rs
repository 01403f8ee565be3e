//! Ludo in the terminal: a full screen for keyboard and mouse, or typed moves if input is piped.

mod board;
mod table;
#[cfg(test)]
mod tests;

use clap::Parser;
use example_kit::terminal::{CommonFlags, launch};
use example_kit::{ENDINGS_FILE, Outcome, warn};
use game_session::ludo::{Endings, Seat, Session, Settings};
use ludo_rules::{Player, PlayerSet, RecordReader, Rules};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Ludo for two to four. Without flags it resumes your last game, or opens the menu.
#[derive(Parser)]
struct Arguments {
    /// Start a game of 2, 3 or 4: you as Red, against Hard
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4), conflicts_with = "seats")]
    players: Option<u8>,
    /// Start a game with these seats, each person, easy, medium or hard, such as person,hard.
    /// Four name Red, Green, Yellow and Blue, and may include none
    #[arg(long, value_delimiter = ',')]
    seats: Vec<String>,
    /// Start a short game, with two tokens each to bring home
    #[arg(long)]
    short: bool,
    /// The colour that rolls first
    #[arg(long, value_name = "COLOUR")]
    first: Option<Player>,
    /// House rules, such as blockades,capture-bonus. With --load, those of a record that names none
    #[arg(long)]
    rules: Option<Rules>,
    #[command(flatten)]
    common: CommonFlags,
}

fn seat(name: &str) -> Result<Option<Seat>, String> {
    match name.trim().to_lowercase().as_str() {
        "none" => Ok(None),
        "person" | "human" => Ok(Some(Seat::Person)),
        level => Ok(Some(Seat::Computer(
            level
                .parse()
                .map_err(|error| format!("{error}, person or none"))?,
        ))),
    }
}

impl Arguments {
    /// The new game that the flags ask for, if they ask for one.
    fn settings(&self) -> Outcome<Option<Settings>> {
        let is_new = self.players.is_some()
            || !self.seats.is_empty()
            || self.short
            || self.first.is_some()
            || self.rules.is_some();
        let count = match self.seats.len() {
            0 => self.players.unwrap_or(4).into(),
            named => named,
        };
        let colours = PlayerSet::usual(count).ok_or("a game needs two, three or four seats")?;

        let mut settings = Settings::default();
        for player in (PlayerSet::ALL - colours).iter() {
            settings.seats[player.index()] = None;
        }
        for (player, name) in colours.iter().zip(&self.seats) {
            settings.seats[player.index()] = seat(name)?;
        }
        settings.short = self.short;
        settings.first = self.first.unwrap_or(Player::Red);
        settings.rules = self.rules.unwrap_or_default();
        Ok(is_new.then_some(settings))
    }
}

/// The exact endings, if they have been solved. Hard plays on without a file that is not sound.
fn endings_in(folder: PathBuf) -> Option<Endings> {
    let path = folder.join(ENDINGS_FILE);
    if !path.exists() {
        return None;
    }
    let opened = Endings::open(path);
    opened.inspect_err(|error| warn(&error.to_string())).ok()
}

fn main() -> ExitCode {
    example_kit::run(|| play(&Arguments::parse()))
}

fn play(arguments: &Arguments) -> Outcome {
    let common = &arguments.common;
    let settings = arguments.settings()?;

    let rules = arguments.rules.unwrap_or_default();
    let read = |file| RecordReader::from_reader(file).with_rules(rules);
    let record = common.record_to_load(read, |record| &record.warnings)?;

    let mut session = Session::open(common.storage(), common.seed());
    session.set_thinking_time(Duration::from_millis(common.movetime));
    session.set_endings(common.data_folder().and_then(endings_in));
    let notice = session.notice().cloned();

    let mut is_chosen = session.is_resumed() && session.game().outcome().is_none();
    if let Some(settings) = settings {
        session.new_game(settings)?;
        session.reseed(common.seed());
        is_chosen = true;
    }
    if let Some(record) = record {
        session.load(record);
        is_chosen = true;
    }
    launch(table::Ludo(session, 0), common, is_chosen, notice)
}
