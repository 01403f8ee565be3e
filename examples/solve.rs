//! Solves Nine Men's Morris into a folder of tables. Run it again to resume.

use clap::Parser;
use example_kit::{Outcome, progress_bar, say};
use morris_rules::Position;
use morris_solver::{Progress, Solver, Tables, Tally};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

/// Solves Nine Men's Morris into a folder of tables. Run it again to resume.
#[derive(Parser)]
struct Arguments {
    /// The folder for the tables
    #[arg(long, value_name = "DIR", default_value = "tables")]
    tables: PathBuf,
    /// Only the tables with empty hands and at most this many men on the board [default: the whole
    /// game]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(6..))]
    men: Option<u8>,
    /// Check each stored value against its successors, after building what is missing
    #[arg(long)]
    verify: bool,
    /// With --verify, check only one value in N
    #[arg(long, value_name = "N", default_value_t = 1, requires = "verify")]
    sample: usize,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

fn main() -> ExitCode {
    example_kit::run(|| solve(&Arguments::parse()))
}

fn solve(arguments: &Arguments) -> Outcome {
    let mut solver = Solver::new(&arguments.tables);
    if let Some(men) = arguments.men {
        solver = solver.with_men(men);
    }
    if let Some(threads) = arguments.threads {
        solver = solver.with_threads(threads.into());
    }
    let (started, bar, mut bytes) = (Instant::now(), progress_bar(1), 0);
    let advance = |progress: &Progress| {
        bar.set_length(progress.work_total);
        bar.set_position(progress.work_done);
    };
    say!(
        "{:8} {:^38} {:^32} longest {:>8} {:>7} {:>7}",
        "table",
        "all: win / draw / loss",
        "up to symmetry",
        "MB",
        "time",
        "left"
    );
    solver.solve(|progress| {
        let Progress {
            table,
            counts,
            work_done,
            work_total,
            ..
        } = *progress;
        let row = |tally: Tally, width: usize| {
            format!(
                "{:width$} {:width$} {:width$}",
                tally.wins, tally.draws, tally.losses
            )
        };
        let seconds = started.elapsed().as_secs_f64();
        let left = seconds * (work_total - work_done) as f64 / work_done.max(1) as f64;
        let time = if progress.resumed {
            "   kept".into()
        } else {
            format!("{seconds:6.0}s {left:6.0}s")
        };
        let (all, distinct, size) = (
            row(counts.all, 12),
            row(counts.distinct, 10),
            progress.bytes as f64 / 1e6,
        );
        bar.suspend(|| {
            say!(
                "{table:8} {all} {distinct} {:7} {size:8.1} {time}",
                counts.longest
            )
        });
        bytes += progress.bytes;
        advance(progress);
    })?;
    bar.suspend(|| {
        say!(
            "solved in {:.1} s, {:.1} MB on disk",
            started.elapsed().as_secs_f64(),
            bytes as f64 / 1e6
        )
    });
    if arguments.verify {
        bar.reset();
        solver.verify(arguments.sample, |progress| {
            bar.suspend(|| say!("{:8} verified", progress.table));
            advance(progress);
        })?;
    }
    bar.finish_and_clear();
    if arguments.men.is_none()
        && let Some(value) = Tables::open(&arguments.tables)?.probe(&Position::default())?
    {
        say!("the empty board is a {value}");
    }
    Ok(())
}
