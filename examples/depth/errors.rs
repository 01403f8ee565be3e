//! The error rate: the share of moves that give up a win or a draw, in solved positions where some
//! move does.

use crate::table::{Table, rounded};
use example_kit::{MorrisPlayer, Outcome, Plot, progress_bar};
use morris_rules::{Move, Phase, Position};

const TEST_SET: &str = include_str!("../../crates/morris-ai/data/solved.txt");
const PHASES: [Phase; 3] = [Phase::Placing, Phase::Sliding, Phase::Flying];

/// A position and the moves that keep its value.
fn case(line: &str) -> Outcome<(Position, Vec<Move>)> {
    let mut columns = line.split('|');
    let position = columns.next().unwrap_or_default().parse()?;
    Ok((
        position,
        Move::parse_list(
            columns
                .find(|moves| !moves.trim().is_empty())
                .unwrap_or_default(),
        )?,
    ))
}

pub fn measure(players: &[String], sample: usize) -> Outcome<(Table, Vec<Plot>)> {
    let by_depth = [1, 2, 4, 6, 8, 10, 12].map(|depth| format!("hard:depth={depth}"));
    let usual = [
        &["easy".into(), "medium".into()],
        &by_depth[..],
        &[1, 10, 100].map(|ms| format!("hard:ms={ms}")),
    ]
    .concat();
    let players = if players.is_empty() { &usual } else { players };
    let cases = TEST_SET
        .lines()
        .filter(|line| !line.starts_with('#'))
        .step_by(sample)
        .map(case)
        .collect::<Outcome<Vec<_>>>()?;
    let columns = &[
        "player",
        "positions",
        "errors",
        "percent",
        "margin",
        "placing",
        "sliding",
        "flying",
    ];
    let mut table = Table {
        columns,
        rows: Vec::new(),
    };
    let mut plots = [
        ("depth", "depth"),
        ("ms", "milliseconds, as a power of ten"),
    ]
    .map(|(key, axis)| {
        let lines = PHASES
            .iter()
            .map(|phase| (phase.to_string(), Vec::new()))
            .collect();
        (
            key,
            Plot {
                title: format!("Error rate by {}", if key == "ms" { "time" } else { key }),
                axes: [axis, "percent"],
                logarithmic: false,
                lines,
            },
        )
    });
    for name in players {
        let erred = mistakes(&MorrisPlayer::parse(name)?, &cases)?;
        let percent = |phase: Option<Phase>| {
            let counted = cases.iter().zip(&erred).filter(|((position, _), _)| {
                phase.is_none_or(|phase| position.phase(position.turn()) == phase)
            });
            100.0 * counted.clone().filter(|&(_, &erred)| erred).count() as f64
                / counted.count().max(1) as f64
        };
        let (all, by_phase) = (percent(None), PHASES.map(|phase| percent(Some(phase))));
        let (errors, margin) = (
            erred.iter().filter(|&&erred| erred).count(),
            1.96 * (all * (100.0 - all) / cases.len() as f64).sqrt(),
        );
        table.rows.push(
            [
                vec![
                    name.as_str().into(),
                    cases.len().into(),
                    errors.into(),
                    rounded(all),
                    rounded(margin),
                ],
                by_phase.map(rounded).into(),
            ]
            .concat(),
        );
        for (key, plot) in &mut plots {
            let limit = name.split([':', ',']).find_map(|setting| {
                setting
                    .strip_prefix(*key)?
                    .strip_prefix('=')?
                    .parse::<f64>()
                    .ok()
            });
            let x = limit.map(|limit| {
                if *key == "ms" {
                    limit.max(1.0).log10()
                } else {
                    limit
                }
            });
            plot.lines
                .iter_mut()
                .zip(by_phase)
                .for_each(|((_, points), percent)| points.extend(x.map(|x| (x, percent))));
        }
    }
    Ok((table, plots.map(|(_, plot)| plot).into()))
}

/// For each case, whether the player errs. Each has a fresh player, and the cases are shared among
/// all cores.
fn mistakes(player: &MorrisPlayer, cases: &[(Position, Vec<Move>)]) -> Outcome<Vec<bool>> {
    let bar = progress_bar(cases.len() as u64);
    let (mut erred, cores) = (
        vec![false; cases.len()],
        std::thread::available_parallelism()?.get(),
    );
    let jobs = std::sync::Mutex::new(cases.iter().zip(&mut erred).zip(0..));
    let work = || {
        while let Some((((position, sound), erred), seed)) =
            jobs.lock().ok().and_then(|mut jobs| jobs.next())
        {
            *erred = player.start(seed)(&(*position).into()).is_none_or(|mv| !sound.contains(&mv));
            bar.inc(1);
        }
    };
    std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    bar.finish_and_clear();
    Ok(erred)
}
