//! Solves Nine Men's Morris into a folder of tables. Run it again to resume.

use board_games::progress_bar;
use clap::Parser;
use clap::builder::RangedU64ValueParser;
use game_tui::console::{self, Outcome};
use game_tui::say;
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
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    sample: usize,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

fn main() -> ExitCode {
    console::outlast_reader();
    console::run(|| run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Outcome {
    let mut solver = Solver::new(&arguments.tables);
    if let Some(men) = arguments.men {
        solver = solver.with_men(men);
    }
    if let Some(threads) = arguments.threads {
        solver = solver.with_threads(threads.into());
    }

    solve(&solver)?;
    if arguments.verify {
        verify(&solver, arguments.sample)?;
    }

    if arguments.men.is_none()
        && let Some(value) = Tables::open(&arguments.tables)?.probe(&Position::default())?
    {
        say!("the empty board is a {value}");
    }
    Ok(())
}

fn solve(solver: &Solver) -> Outcome {
    say!(
        "{:8} {:^38} {:^32} longest {:>8} {:>7} {:>7}",
        "table",
        "all: win / draw / loss",
        "up to symmetry",
        "MB",
        "time",
        "left"
    );

    let started = Instant::now();
    let bar = progress_bar(1);
    let mut bytes = 0;
    solver.solve(|progress| {
        bar.suspend(|| say!("{}", row(progress, started)));
        bar.set_length(progress.work_total);
        bar.set_position(progress.work_done);
        bytes += progress.bytes;
    })?;
    bar.finish_and_clear();

    let seconds = started.elapsed().as_secs_f64();
    say!(
        "solved in {seconds:.1} s, {:.1} MB on disk",
        megabytes(bytes)
    );
    Ok(())
}

fn verify(solver: &Solver, sample: usize) -> Outcome {
    if sample > 1 {
        say!("checking one value in {sample}");
    }
    let bar = progress_bar(1);
    solver.verify(sample, |progress| {
        bar.suspend(|| say!("{:8} verified", progress.table));
        bar.set_length(progress.work_total);
        bar.set_position(progress.work_done);
    })?;
    bar.finish_and_clear();
    Ok(())
}

fn row(progress: &Progress, started: Instant) -> String {
    format!(
        "{:8} {} {} {:7} {:8.1} {}",
        progress.table,
        columns(progress.counts.all, 12),
        columns(progress.counts.distinct, 10),
        progress.counts.longest,
        megabytes(progress.bytes),
        time_spent_and_left(progress, started)
    )
}

fn columns(tally: Tally, width: usize) -> String {
    format!(
        "{:width$} {:width$} {:width$}",
        tally.wins, tally.draws, tally.losses
    )
}

fn time_spent_and_left(progress: &Progress, started: Instant) -> String {
    if progress.resumed {
        return "   kept".into();
    }
    let spent = started.elapsed().as_secs_f64();
    let work_left = progress.work_total - progress.work_done;
    let left = spent * work_left as f64 / progress.work_done.max(1) as f64;
    format!("{spent:6.0}s {left:6.0}s")
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / 1e6
}

#[test]
fn a_sample_of_one_in_0_is_refused() {
    let parse = |number| Arguments::try_parse_from(["solve", "--verify", "--sample", number]);
    assert!(parse("0").is_err());
    assert!(parse("1").is_ok());
}
