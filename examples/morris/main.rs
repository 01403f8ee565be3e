//! Nine Men's Morris in the terminal: a full screen for keyboard and mouse, or typed moves if input
//! is piped.

mod board;
mod table;
#[cfg(test)]
mod tests;

use clap::{Parser, ValueEnum};
use example_kit::Outcome;
use example_kit::terminal::{CommonFlags, launch};
use game_session::morris::{Level, Seat, Session, Settings};
use morris_rules::{RecordReader, Rules};
use morris_solver::Tables;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Starter {
    You,
    Computer,
}

/// Nine Men's Morris. Without flags it resumes your last game, or opens the menu.
#[derive(Parser)]
struct Arguments {
    /// Start a game against easy, medium, hard or, with tables, perfect [default: hard]
    #[arg(long)]
    level: Option<Level>,
    /// Who starts [default: you]
    #[arg(long, value_enum)]
    first: Option<Starter>,
    /// Start a game for two people
    #[arg(long, conflicts_with_all = ["level", "first"])]
    two_players: bool,
    /// A relative or options, such as lasker,no-flying. With --load, those of a record that names none
    #[arg(long)]
    rules: Option<Rules>,
    /// A folder of solved tables [default: tables, here or in your data folder]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    #[command(flatten)]
    common: CommonFlags,
}

impl Arguments {
    /// The new game that the flags ask for, if they ask for one.
    fn settings(&self) -> Option<Settings> {
        let is_new = self.level.is_some()
            || self.first.is_some()
            || self.two_players
            || self.rules.is_some();
        let opponent = if self.two_players {
            Seat::Person
        } else {
            Seat::Computer(self.level.unwrap_or_default())
        };

        let mut settings = Settings::new([Seat::Person, opponent]);
        if self.first == Some(Starter::Computer) {
            settings.seats.reverse();
        }
        settings.rules = self.rules.unwrap_or_default();
        is_new.then_some(settings)
    }

    fn open_tables(&self) -> Outcome<Option<Tables>> {
        if let Some(folder) = &self.tables {
            return Ok(Some(Tables::open(folder)?));
        }
        let mut usual = [PathBuf::new()]
            .into_iter()
            .chain(self.common.data_folder());
        Ok(usual.find_map(|folder| Tables::open(folder.join("tables")).ok()))
    }
}

fn main() -> ExitCode {
    example_kit::run(|| play(&Arguments::parse()))
}

fn play(arguments: &Arguments) -> Outcome {
    let common = &arguments.common;
    let tables = arguments.open_tables()?;
    if arguments.level == Some(Level::Perfect) && tables.as_ref().is_none_or(Tables::is_empty) {
        let advice = "run the example solve, or name their folder with --tables";
        return Err(format!("perfect needs tables: {advice}").into());
    }

    let rules = arguments.rules.unwrap_or_default();
    let read = |file| RecordReader::from_reader(file).with_rules(rules);
    let record = common.record_to_load(read, |record| &record.warnings)?;

    let mut session = Session::open(common.storage(), common.seed());
    session.set_tables(tables);
    session.set_thinking_time(Duration::from_millis(common.movetime));
    let notice = session.notice().cloned();

    let mut is_chosen = session.is_resumed() && session.game().outcome().is_none();
    if let Some(settings) = arguments.settings() {
        session.reseed(common.seed());
        session.new_game(settings);
        is_chosen = true;
    }
    if let Some(record) = record {
        session.load(record);
        is_chosen = true;
    }
    launch(table::Morris(session), common, is_chosen, notice)
}
