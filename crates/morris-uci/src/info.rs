//! The `info` lines in which an engine reports a finished depth.

use crate::spaced;
use game_ai::{Assessment, Line, Report, Score};
use morris_rules::Move;
use std::time::Duration;

/// A line for each of the report's. With `is_ranked`, they are numbered.
pub(crate) fn write(
    report: &Report<Move, Assessment>,
    time: Duration,
    is_ranked: bool,
) -> Vec<String> {
    let depth = report.depth;
    let nodes = report.stats.nodes;
    let nps = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let ms = time.as_millis();

    let mut lines = Vec::new();
    for (rank, line) in (1..).zip(&report.lines) {
        let mut text = format!("info depth {depth}");
        if is_ranked {
            text += &format!(" multipv {rank}");
        }
        if let Some(score) = score_of(line.score) {
            text += &format!(" score {}", write_score(score));
        }
        let moves = spaced(&line.moves);
        lines.push(format!(
            "{text} nodes {nodes} nps {nps} time {ms} pv{moves}"
        ));
    }
    lines
}

/// The protocol counts a mate in moves, and not in plies.
fn write_score(score: Score) -> String {
    if let Some(plies) = score.plies_to_win() {
        format!("mate {}", plies.div_ceil(2))
    } else if let Some(plies) = score.plies_to_loss() {
        format!("mate -{}", plies.div_ceil(2))
    } else {
        format!("cp {}", score.value())
    }
}

fn score_of(assessment: Assessment) -> Option<Score> {
    match assessment {
        Assessment::Score(score) => Some(score),
        Assessment::Chance(chance) => Some(score_of_chance(chance)),
        Assessment::Estimate(estimate) => {
            let win = estimate.plies_to_win().map(Score::win_in);
            let loss = estimate.plies_to_loss().map(|plies| -Score::win_in(plies));
            Some(win.or(loss).unwrap_or(score_of_chance(estimate.chance())))
        }
        _ => None,
    }
}

/// The usual logistic scale, on which 400 is ten to one.
fn score_of_chance(chance: f32) -> Score {
    let odds = chance / (1.0 - chance);
    Score::estimate((400.0 * odds.log10()) as i32)
}

/// The depth, nodes, score and move of a line. It is `None` unless the line gives a depth and is
/// about the best move.
pub(crate) fn read(line: &str) -> Option<Report<Move, Assessment>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let after = |key: &str| {
        let index = words.iter().position(|&word| word == key)?;
        words.get(index + 1).copied()
    };
    let is_about_best = after("multipv").is_none_or(|rank| rank == "1");
    if after("info").is_none_or(|word| word == "string") || !is_about_best {
        return None;
    }

    let estimate = after("cp").and_then(|value| value.parse().ok());
    let mate = after("mate").and_then(|moves| moves.parse().ok());
    let score = estimate.map(Score::estimate).or(mate.map(score_of_mate));
    let score = score.map_or(Assessment::Unknown, Assessment::Score);
    let mv = after("pv").or(after("bestmove"))?.parse().ok()?;

    let mut report = Report::new(vec![Line::new(mv, score)]);
    report.depth = after("depth")?.parse().ok()?;
    report.stats.nodes = after("nodes")
        .and_then(|nodes| nodes.parse().ok())
        .unwrap_or(0);
    Some(report)
}

fn score_of_mate(moves: i16) -> Score {
    let plies = 2 * u32::from(moves.unsigned_abs());
    if moves > 0 {
        Score::win_in(plies - 1)
    } else {
        -Score::win_in(plies)
    }
}

#[test]
fn a_line_reads_back_as_it_was_written() {
    for score in [Score::estimate(-35), Score::win_in(5), -Score::win_in(4)] {
        let mv = "d6".parse().unwrap();
        let mut report = Report::new(vec![Line::new(mv, Assessment::Score(score))]);
        report.depth = 7;
        report.stats.nodes = 1234;
        assert_eq!(read(&write(&report, Duration::ZERO, true)[0]), Some(report));
    }
    assert_eq!(read("info string depth 3 pv d6"), None);
    assert_eq!(read("info depth 3 multipv 2 pv d6"), None);
}
