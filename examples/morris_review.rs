//! Reads records of Morris games, and marks the mistakes in them.

use clap::Parser;
use example_kit::{Outcome, printable, say};
use game_lab::plot::{self, Axis, Plot, Point};
use morris_ai::{Computer, Level, Limits, Review, Score};
use morris_rules::{Game, Player, Record};
use morris_solver::Tables;
use std::path::PathBuf;
use std::process::ExitCode;

/// Scores are plotted up to here. Beyond it a game is decided.
const DECIDED: i32 = 400;

/// Reads records of Morris games, and marks the mistakes in them.
#[derive(Parser)]
struct Arguments {
    /// How many plies to search
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=30))]
    depth: u32,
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

fn main() -> ExitCode {
    example_kit::run(|| review_files(&Arguments::parse()))
}

fn review_files(arguments: &Arguments) -> Outcome {
    let mut computer = Computer::new(Level::Hard, 0);
    computer.set_tables(arguments.tables.as_ref().map(Tables::open).transpose()?);
    let (mut plots, mut faults, mut number) = (Vec::new(), Vec::new(), 0);
    for path in &arguments.files {
        let bytes = example_kit::read_file(path).map_err(|error| faults.push(error.to_string()));
        for record in bytes.iter().flat_map(|bytes| Record::read_all(bytes)) {
            let Ok(Record { game, tags, .. }) =
                record.map_err(|error| faults.push(format!("{}: {error}", path.display())))
            else {
                continue;
            };
            number += 1;
            let [white, black] =
                ["White", "Black"].map(|colour| tags.get(colour).unwrap_or(colour));
            let title = printable(&format!("Game {number}: {white} against {black}"));
            computer.clear();
            let reviews = computer.review(&game, &Limits::depth(arguments.depth));
            if let Some(error) = computer.table_error() {
                return Err(error.clone().into());
            }
            say!("{title} ({} rules)", game.rules());
            let course = report(&game, &reviews, arguments.depth);
            let mut plot = Plot::new(title, Axis::whole("ply"), Axis::linear("White's lead"));
            for (ply, lead) in (1..).zip(course) {
                plot.add_point("score", Point::new(ply.into(), lead.into()));
            }
            plots.push(plot);
        }
    }
    if let Some(path) = &arguments.plot {
        example_kit::write_file(path, &plot::svg(&plots))?;
    }
    if faults.is_empty() {
        Ok(())
    } else {
        Err(faults.join("\nerror: ").into())
    }
}

/// Prints the review of one game, and returns White's lead after each ply.
fn report(game: &Game, reviews: &[Review], depth: u32) -> Vec<i32> {
    let mut course = Vec::new();
    for (ply, (review, before)) in reviews.iter().zip(game.positions()).enumerate() {
        let (dots, sign) = if before.turn() == Player::White {
            (".  ", 1)
        } else {
            ("...", -1)
        };
        course.push(sign * review.played_score.value().clamp(-DECIDED, DECIDED));
        if review.is_mistake() {
            let verdict =
                |score: Score| ["loss", "draw", "win"][(score.value().signum() + 1) as usize];
            let show = |score: Score| {
                if review.exact {
                    format!("exact {}", verdict(score))
                } else {
                    score.to_string()
                }
            };
            let (played, best) = (show(review.played_score), show(review.best_score));
            say!(
                "{:4}{dots} {}? is a mistake ({played}): better is {} ({best})",
                game.move_number(ply),
                review.played,
                review.best
            );
        }
    }
    let (mistakes, exact) = (
        reviews.iter().filter(|review| review.is_mistake()).count(),
        reviews.iter().filter(|review| review.exact).count(),
    );
    match exact {
        0 => say!(
            "mistakes: {mistakes} in {} plies, by a search to depth {depth}",
            reviews.len()
        ),
        _ => say!(
            "mistakes: {mistakes} in {} plies, of which {exact} are judged exactly, from tables",
            reviews.len()
        ),
    }
    let bar = |&lead: &i32| {
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][((lead + DECIDED) * 7 / (2 * DECIDED)) as usize]
    };
    say!(
        "course, high where White leads: {}",
        course.iter().map(bar).collect::<String>()
    );
    say!(
        "result: {}",
        game.outcome()
            .map_or("unfinished".into(), |outcome| outcome.to_string())
    );
    say!("{}\n", game.position());
    course
}
