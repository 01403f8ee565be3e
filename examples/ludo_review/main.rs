//! Reads records of Ludo games, and tells each player's luck from their skill.

mod json;
#[cfg(test)]
mod tests;
mod text;

use board_games::EndingsFile;
use clap::{Parser, value_parser};
use game_lab::plot::{self, Axis, Plot, Point};
use game_tui::console::{self, Outcome};
use game_tui::say;
use ludo_ai::{Computer, Level, Limits, Review};
use ludo_rules::{Record, RecordReader, Rules};
use std::path::PathBuf;
use std::process::ExitCode;

/// Reads records of Ludo games, and tells each player's luck from their skill. It is exact in the
/// endings, once solve_ludo has solved them.
#[derive(Parser)]
struct Arguments {
    /// Print one JSON object a game, with every ply
    #[arg(long)]
    json: bool,
    /// Also draw the course of each game in this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// How many plies to search [default: 5]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=16))]
    depth: Option<u32>,
    /// The house rules of records that name none, such as blockades,capture-bonus
    #[arg(long, default_value = "standard")]
    rules: Rules,
    #[command(flatten)]
    endings: EndingsFile,
    /// Files of records, with any number of games in each
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

fn main() -> ExitCode {
    console::run(|| review_files(&Arguments::parse()))
}

fn review_files(arguments: &Arguments) -> Outcome<ExitCode> {
    if arguments.plot.is_some() {
        console::outlast_reader();
    }
    let limits = arguments.depth.map_or(Review::limits(), Limits::depth);
    let mut computer = Computer::new(Level::Hard, 0);
    computer.set_endings(arguments.endings.open()?);

    let mut games = 0;
    let mut plots = Vec::new();
    let show = |record: &Record| {
        games += 1;
        let review = computer.review(&record.game, &limits);
        if arguments.json {
            say!("{}", json::game(record, &review));
        } else {
            say!("{}", text::game(games, record, &review));
        }
        if arguments.plot.is_some() {
            plots.push(course(games, record, &review));
        }
        Ok(())
    };
    let read = |file| RecordReader::from_reader(file).with_rules(arguments.rules);
    let code =
        board_games::for_each_record(&arguments.files, read, |record| &record.warnings, show)?;

    if let Some(path) = &arguments.plot {
        board_games::write_markup(path, &plot::svg(&plots))?;
    }
    Ok(code)
}

/// Each player's chance, from the start and after each ply.
fn course(number: usize, record: &Record, review: &Review) -> Plot {
    let y = Axis::linear("chance of winning, %");
    let mut plot = Plot::new(format!("Game {number}"), Axis::whole("ply"), y);

    for player in review.players.iter() {
        let name = text::name(record, player);
        let after_plies = review.plies.iter().map(|ply| ply.after);
        for (ply, chances) in (0..).zip([review.start].into_iter().chain(after_plies)) {
            let percent = 100.0 * chances.of(player);
            plot.add_point(&name, Point::new(ply.into(), percent.into()));
        }
    }
    plot
}
