//! Nine Men's Morris in the terminal: a full screen for keyboard and mouse, or typed moves if input
//! is piped.

mod board;
mod table;
#[cfg(test)]
mod tests;

use clap::{Parser, ValueEnum};
use example_kit::terminal::{CommonFlags, launch};
use game_session::morris::{Level, Seat, Session, Settings};
use morris_rules::Rules;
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
    /// A relative or options, such as lasker,no-flying
    #[arg(long)]
    rules: Option<Rules>,
    /// A folder of solved tables [default: tables, here or in your data folder]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    #[command(flatten)]
    common: CommonFlags,
}

fn main() -> ExitCode {
    let Arguments {
        level,
        first,
        two_players,
        rules,
        tables,
        common,
    } = Arguments::parse();
    example_kit::run(|| {
        let usual = [PathBuf::new()]
            .into_iter()
            .chain(common.data_folder())
            .find_map(|folder| Tables::open(folder.join("tables")).ok());
        let tables = tables.map(Tables::open).transpose()?.or(usual);
        if level == Some(Level::Perfect) && tables.as_ref().is_none_or(Tables::is_empty) {
            return Err(
                "perfect needs tables: run the example solve, or name their folder with --tables"
                    .into(),
            );
        }
        let mut session = Session::open(common.storage(), common.seed());
        session.set_tables(tables);
        session.set_thinking_time(Duration::from_millis(common.movetime));
        let (flagged, notice) = (
            level.is_some() || first.is_some() || two_players || rules.is_some(),
            session.notice().cloned(),
        );
        if flagged {
            let mut settings = Settings::new([
                Seat::Person,
                if two_players {
                    Seat::Person
                } else {
                    Seat::Computer(level.unwrap_or_default())
                },
            ]);
            settings
                .seats
                .rotate_left(usize::from(first == Some(Starter::Computer)));
            settings.rules = rules.unwrap_or_default();
            session.reseed(common.seed());
            session.new_game(settings);
        }
        let chosen = flagged || (session.is_resumed() && session.game().outcome().is_none());
        launch(table::Morris(session), &common, chosen, notice)
    })
}
