//! Nine Men's Morris in the terminal: a full screen for keyboard and mouse, or typed moves if input
//! is piped.

use clap::{Parser, ValueEnum};
use game_session::morris::{self, Session};
use game_session::{Action, Choices, GameSession, Storage};
use game_tui::console::{self, Outcome};
use morris_ai::{Level, Strength};
use morris_rules::{RecordReader, Rules};
use std::path::PathBuf;
use std::process::ExitCode;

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
    /// Start a game against one of the graded strengths, from 1 to 10
    #[arg(long, value_name = "N", conflicts_with = "level")]
    strength: Option<Strength>,
    /// Who starts [default: you]
    #[arg(long, value_enum)]
    first: Option<Starter>,
    /// Start a game for two people
    #[arg(long, conflicts_with_all = ["level", "strength", "first"])]
    two_players: bool,
    /// A relative or options, such as lasker,no-flying. With --load, those of a record that names
    /// none
    #[arg(long)]
    rules: Option<Rules>,
    /// Solve the puzzle with this number, or else the next unsolved one. Your game waits
    #[arg(long, value_name = "N")]
    puzzle: Option<Option<usize>>,
    /// A folder of solved tables [default: tables, here or in your data folder]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    #[command(flatten)]
    common: game_tui::Flags,
}

impl Arguments {
    /// The seats that the flags choose, if they choose any.
    fn seats(&self) -> Option<[(&str, String); 2]> {
        let opponent = match (self.level, self.strength) {
            (Some(level), _) => level.to_string(),
            (_, Some(strength)) => format!("strength-{strength}"),
            _ if self.two_players => "person".into(),
            _ if self.first.is_some() => "hard".into(),
            _ => return None,
        };
        match self.first {
            Some(Starter::Computer) => Some([("white", opponent), ("black", "person".into())]),
            _ => Some([("white", "person".into()), ("black", opponent)]),
        }
    }

    /// Gives a session any tables, and returns whether there are some.
    #[cfg(feature = "tables")]
    fn give_tables(&self, session: &mut Session<impl Storage>) -> Outcome<bool> {
        use morris_solver::Tables;

        let mut usual = [PathBuf::new()]
            .into_iter()
            .chain(self.common.data_folder());
        let tables = match &self.tables {
            Some(folder) => Some(Tables::open(folder)?),
            None => usual.find_map(|folder| Tables::open(folder.join("tables")).ok()),
        };
        let has_tables = tables.as_ref().is_some_and(|tables| !tables.is_empty());
        session.set_tables(tables);
        Ok(has_tables)
    }

    #[cfg(not(feature = "tables"))]
    fn give_tables(&self, _: &mut Session<impl Storage>) -> Outcome<bool> {
        if self.tables.is_some() || self.level == Some(Level::Perfect) {
            return Err(
                "this build reads no tables: use cargo run --release --example morris".into(),
            );
        }
        Ok(false)
    }
}

fn main() -> ExitCode {
    console::run(|| play(&Arguments::parse()))
}

fn play(arguments: &Arguments) -> Outcome {
    let flags = &arguments.common;
    let mut session = Session::open(flags.storage(), flags.seed());
    let has_tables = arguments.give_tables(&mut session)?;
    if arguments.level == Some(Level::Perfect) && !has_tables {
        let advice = "run the example solve, or name their folder with --tables";
        return Err(format!("perfect needs tables: {advice}").into());
    }

    let rules = arguments.rules.unwrap_or_default();
    let seats = arguments.seats().map(Choices::from_iter);
    let is_new = seats.is_some() || arguments.rules.is_some();
    if is_new {
        let usual = Choices::from([("white", "person"), ("black", "hard")]);
        let choices = morris::choices(rules).with(seats.as_ref().unwrap_or(&usual));
        session.act(Action::NewGame(choices))?;
        session.reseed(flags.seed());
    }

    let read = |file| RecordReader::from_reader(file).with_rules(rules);
    flags.import_record_into(&mut session, read, |record| &record.warnings)?;
    // A loaded game comes with its own seats, and the flags overrule them.
    if let Some(seats) = seats {
        session.act(Action::Adjust(seats))?;
    }

    if let Some(number) = arguments.puzzle {
        session.act(Action::Puzzle(number))?;
    }

    let is_chosen = is_new || session.is_resumed() || arguments.puzzle.is_some();
    game_tui::play(&mut session, flags, is_chosen)
}
