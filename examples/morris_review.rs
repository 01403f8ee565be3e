//! Reads records of Morris games, and marks the mistakes in them.

use clap::{Parser, value_parser};
use game_lab::plot::{self, Axis, Plot, Point};
use game_tui::console::{self, Outcome, printable};
use game_tui::say;
use morris_ai::{Chances, Computer, Level, Limits, Review};
use morris_rules::{Game, Player, Record, RecordReader, Rules};
use morris_solver::Tables;
use std::path::PathBuf;
use std::process::ExitCode;

/// Reads records of Morris games, and marks the mistakes in them.
#[derive(Parser)]
struct Arguments {
    /// How many plies to search
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u32).range(1..=30))]
    depth: u32,
    /// The rules of records that name none, such as lasker,no-flying
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// A folder of solved tables, which make the review exact where they reach
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Also draw the course of each game in this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// PGN, PlayOK's numbered points or bare lists of moves, with any number of games in each
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

struct Reviewer<'a> {
    arguments: &'a Arguments,
    computer: Computer,
    games: usize,
    plots: Vec<Plot>,
}

fn main() -> ExitCode {
    console::run(|| review_files(&Arguments::parse()))
}

fn review_files(arguments: &Arguments) -> Outcome<ExitCode> {
    if arguments.plot.is_some() {
        console::outlast_reader();
    }
    let mut reviewer = Reviewer {
        arguments,
        computer: Computer::new(Level::Hard, 0),
        games: 0,
        plots: Vec::new(),
    };
    let tables = arguments.tables.as_ref().map(Tables::open);
    reviewer.computer.set_tables(tables.transpose()?);

    let code = board_games::for_each_record(
        &arguments.files,
        |file| RecordReader::from_reader(file).with_rules(arguments.rules),
        |record| &record.warnings,
        |record| reviewer.review(record),
    )?;
    if let Some(path) = &arguments.plot {
        board_games::write_markup(path, &plot::svg(&reviewer.plots))?;
    }
    Ok(code)
}

impl Reviewer<'_> {
    fn review(&mut self, record: &Record) -> Outcome {
        let Record { game, tags, .. } = record;
        let depth = self.arguments.depth;
        self.computer.clear();
        let reviews = self.computer.review(game, &Limits::depth(depth));
        if let Some(error) = self.computer.table_error() {
            return Err(error.clone().into());
        }

        self.games += 1;
        let [white, black] = ["White", "Black"].map(|colour| tags.get(colour).unwrap_or(colour));
        let title = printable(&format!("Game {}: {white} against {black}", self.games));
        let course = course_of(game, &reviews);
        let bars: String = course.iter().copied().map(bar).collect();

        say!("{title} ({} rules)", game.rules());
        print_mistakes(game, &reviews, self.arguments);
        say!("course, high where White leads: {bars}");
        match game.outcome() {
            Some(outcome) => say!("result: {outcome}"),
            None => say!("result: unfinished"),
        }
        say!("{}\n", game.position());

        if self.arguments.plot.is_some() {
            let mut plot = Plot::new(
                title,
                Axis::whole("ply"),
                Axis::linear("White's expected points"),
            );
            for (ply, points) in (1..).zip(course) {
                plot.add_point("score", Point::new(ply.into(), points.into()));
            }
            self.plots.push(plot);
        }
        Ok(())
    }
}

fn print_mistakes(game: &Game, reviews: &[Review], arguments: &Arguments) {
    let mut mistakes = 0;
    for (ply, review) in reviews.iter().enumerate() {
        if !review.is_mistake() {
            continue;
        }
        mistakes += 1;
        let dots = match game.positions()[ply].turn() {
            Player::White => ".  ",
            Player::Black => "...",
        };
        say!(
            "{:4}{dots} {}? is a mistake ({}): better is {} ({})",
            game.move_number(ply),
            review.played,
            in_words(review.played_chances, review.exact),
            review.best,
            in_words(review.best_chances, review.exact),
        );
    }

    let exact = reviews.iter().filter(|review| review.exact).count();
    let method = if arguments.tables.is_some() && exact > 0 {
        format!("of which {exact} are judged exactly, from tables")
    } else {
        format!("by a search to depth {}", arguments.depth)
    };
    say!("mistakes: {mistakes} in {} plies, {method}", reviews.len());
}

fn in_words(chances: Chances, is_exact: bool) -> String {
    if !is_exact {
        chances.to_string()
    } else if chances.win() > 0.0 {
        "exact win".into()
    } else if chances.loss() > 0.0 {
        "exact loss".into()
    } else {
        "exact draw".into()
    }
}

/// White's expected points after each ply.
fn course_of(game: &Game, reviews: &[Review]) -> Vec<f32> {
    let mut course = Vec::new();
    for (review, before) in reviews.iter().zip(game.positions()) {
        let chances = match before.turn() {
            Player::White => review.played_chances,
            Player::Black => review.played_chances.reversed(),
        };
        course.push(chances.expected_points());
    }
    course
}

fn bar(points: f32) -> char {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    BARS[(points * 7.0) as usize]
}
