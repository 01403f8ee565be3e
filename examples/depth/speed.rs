//! Depth against nodes and time.

use crate::table::{Table, rounded};
use crate::{Arguments, Game};
use clap::Parser;
use example_kit::{LUDO_POSITIONS, MORRIS_POSITIONS, Outcome, Plot};
use game_ai::{DiceOptions, DiceSearcher, Evaluator, Limits, Options, Query, Searcher, Stats};
use morris_ai::SearchPosition;
use std::time::{Duration, Instant};

/// A finished depth, with the work and the time up to its end.
type Step = (u32, Stats, Duration);

pub fn measure(arguments: &Arguments) -> Outcome<(Table, Vec<Plot>)> {
    let columns = &[
        "position",
        "depth",
        "nodes",
        "ms",
        "nodes_per_second",
        "branching",
        "table_hits",
        "table_hit_percent",
    ];
    let mut table = Table {
        columns,
        rows: Vec::new(),
    };
    let chart = |title: &str, unit| Plot {
        title: title.into(),
        axes: ["depth", unit],
        logarithmic: true,
        lines: Vec::new(),
    };
    let (mut work, mut time) = (
        chart("Nodes to reach each depth", "nodes"),
        chart("Time to reach each depth", "microseconds"),
    );
    for (name, steps) in search_all(arguments)? {
        for (
            nth,
            &(
                depth,
                Stats {
                    nodes,
                    table_probes,
                    table_hits,
                    ..
                },
                elapsed,
            ),
        ) in steps.iter().enumerate()
        {
            // Over two plies, because odd and even depths grow at different rates.
            let branching = nth
                .checked_sub(2)
                .map(|earlier| rounded((nodes as f64 / steps[earlier].1.nodes as f64).sqrt()));
            let (seconds, hit_rate) = (
                elapsed.as_secs_f64(),
                table_hits as f64 / table_probes.max(1) as f64,
            );
            let (ms, speed) = (rounded(1000.0 * seconds), (nodes as f64 / seconds) as u64);
            let (hits, percent) = (table_hits.into(), rounded(100.0 * hit_rate));
            table.rows.push(vec![
                name.clone().into(),
                depth.into(),
                nodes.into(),
                ms,
                speed.into(),
                branching.into(),
                hits,
                percent,
            ]);
        }
        let line = |figure: fn(&Step) -> f64| {
            (
                name.clone(),
                steps
                    .iter()
                    .map(|step| (step.0.into(), figure(step)))
                    .collect(),
            )
        };
        work.lines.push(line(|step| step.1.nodes as f64));
        time.lines.push(line(|step| step.2.as_micros() as f64));
    }
    Ok((table, vec![work, time]))
}

/// The nodes of fixed searches, exact and as Hard. It is the same on every machine, until the
/// search changes.
pub fn signature(game: Game) -> Outcome<u64> {
    let fixed = if game == Game::Morris {
        "depth --depth 6"
    } else {
        "depth --game ludo --depth 4"
    };
    let mut nodes = 0;
    for hard in [false, true] {
        let searches = search_all(&Arguments {
            hard,
            ..Arguments::parse_from(fixed.split(' '))
        })?;
        nodes += searches
            .iter()
            .filter_map(|(_, steps)| steps.last())
            .map(|step| step.1.nodes)
            .sum::<u64>();
    }
    Ok(nodes)
}

fn search_all(arguments: &Arguments) -> Outcome<Vec<(String, Vec<Step>)>> {
    let mut limits = Limits::depth(arguments.depth.unwrap_or(u32::MAX));
    if let Some(ms) = arguments
        .movetime
        .or(arguments.depth.is_none().then_some(2000))
    {
        limits = limits.with_time(Duration::from_millis(ms));
    }
    let positions: Vec<(&str, Option<&str>)> =
        match (&arguments.position[..], &arguments.rules, arguments.game) {
            ([], None, Game::Morris) => MORRIS_POSITIONS
                .iter()
                .map(|&(name, text)| (name, Some(text)))
                .collect(),
            ([], None, Game::Ludo) => LUDO_POSITIONS
                .iter()
                .map(|&(name, text)| (name, Some(text)))
                .collect(),
            ([], Some(_), _) => vec![("start", None)],
            (own, ..) => own
                .iter()
                .map(|text| (text.as_str(), Some(text.as_str())))
                .collect(),
        };
    let search = if arguments.game == Game::Morris {
        morris
    } else {
        ludo
    };
    let rules = arguments.rules.as_deref().unwrap_or("standard");
    positions
        .into_iter()
        .map(|(name, text)| Ok((name.into(), search(arguments, text, rules, &limits)?)))
        .collect()
}

fn morris(
    arguments: &Arguments,
    text: Option<&str>,
    rules: &str,
    limits: &Limits,
) -> Outcome<Vec<Step>> {
    fn steps(
        evaluator: impl Evaluator<SearchPosition>,
        options: Options,
        game: SearchPosition,
        limits: &Limits,
    ) -> Outcome<Vec<Step>> {
        let (mut searcher, mut steps, started) = (
            Searcher::with_options(evaluator, options)?,
            Vec::new(),
            Instant::now(),
        );
        searcher.analyse(&Query::new(&game), limits, |report| {
            steps.push((report.depth, report.stats, started.elapsed()))
        });
        Ok(steps)
    }
    let rules = rules.parse()?;
    let game = text
        .map_or(Ok(morris_rules::Position::new(rules)), |text| {
            morris_rules::Position::parse_with(text, rules)
        })?
        .into();
    let options = if arguments.hard {
        morris_ai::Computer::hard_options()
    } else {
        Options::default()
    };
    let options = if arguments.no_table {
        options.with_table_bytes(0)
    } else {
        options
    };
    let options = options
        .with_alpha_beta(!arguments.no_alpha_beta)
        .with_ordering(!arguments.no_ordering)
        .with_threads(arguments.threads.into());
    match arguments.hard {
        true => steps(morris_ai::Network::new(), options, game, limits),
        false => steps(morris_ai::Heuristic::new(), options, game, limits),
    }
}

/// Searches the answers to a 6.
fn ludo(
    arguments: &Arguments,
    text: Option<&str>,
    rules: &str,
    limits: &Limits,
) -> Outcome<Vec<Step>> {
    let game = ludo_ai::SearchPosition::from(match text {
        Some(text) => ludo_rules::Position::parse_with(text, rules.parse()?)?,
        None => ludo_rules::Position::new(rules.parse()?, 4)?,
    });
    let options = if arguments.hard {
        ludo_ai::Computer::hard_options()
    } else {
        DiceOptions::default()
    };
    let options = if arguments.no_table {
        options.with_table_bytes(0)
    } else {
        options
    }
    .with_pruning(!arguments.no_alpha_beta);
    let (mut searcher, mut steps, started) = (
        DiceSearcher::with_options(ludo_ai::Network::new(), options)?,
        Vec::new(),
        Instant::now(),
    );
    searcher.analyse(&game, ludo_rules::Roll::SIX, 1, limits, |report| {
        steps.push((report.depth, report.stats, started.elapsed()))
    });
    Ok(steps)
}
