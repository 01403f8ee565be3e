//! The `info` lines in which an engine reports a finished depth.

use crate::spaced;
use game_ai::{Assessment, Report, Score};
use morris_rules::Move;
use std::str::FromStr;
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
        if let Some(score) = line.score.to_score() {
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

/// What a line of `info` says of the best move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Info {
    /// 0 if it does not say.
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) score: Option<Score>,
    pub(crate) mv: Option<Move>,
}

/// Reads a line. It is `None` unless the line gives a score or a move, is about the best move, and is
/// more than a bound.
pub(crate) fn read(line: &str) -> Option<Info> {
    // All that follows `string` is free text.
    let words = line.split_whitespace().take_while(|&word| word != "string");
    let words: Vec<&str> = words.collect();
    let after = |key: &str| {
        let index = words.iter().position(|&word| word == key)?;
        words.get(index + 1).copied()
    };

    let is_about_best = after("multipv").is_none_or(|rank| rank == "1");
    let is_bound = words.contains(&"lowerbound") || words.contains(&"upperbound");
    if words.first() != Some(&"info") || !is_about_best || is_bound {
        return None;
    }

    let estimate = parse(after("cp")).map(Score::estimate);
    let info = Info {
        depth: parse(after("depth")).unwrap_or(0),
        nodes: parse(after("nodes")).unwrap_or(0),
        score: estimate.or(parse(after("mate")).map(score_of_mate)),
        mv: parse(after("pv").or(after("bestmove"))),
    };
    (info.score.is_some() || info.mv.is_some()).then_some(info)
}

fn parse<T: FromStr>(word: Option<&str>) -> Option<T> {
    word?.parse().ok()
}

fn score_of_mate(moves: i16) -> Score {
    let plies = 2 * u32::from(moves.unsigned_abs());
    if moves > 0 {
        Score::win_in(plies - 1)
    } else {
        -Score::win_in(plies)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_ai::Line;

    #[test]
    fn a_line_reads_back_as_it_was_written() {
        for score in [Score::estimate(-35), Score::win_in(5), -Score::win_in(4)] {
            let mv = "d6".parse().unwrap();
            let mut report = Report::new(vec![Line::new(mv, Assessment::Score(score))]);
            report.depth = 7;
            report.stats.nodes = 1234;

            let expected = Info {
                depth: 7,
                nodes: 1234,
                score: Some(score),
                mv: Some(mv),
            };
            assert_eq!(
                read(&write(&report, Duration::ZERO, true)[0]),
                Some(expected)
            );
        }
    }

    #[test]
    fn bounds_other_lines_and_free_text_say_nothing() {
        for line in [
            "info string depth 3 pv d6",
            "info depth 3 string score cp 5",
            "info depth 3 multipv 2 pv d6",
            "info depth 3 score cp 900 lowerbound pv d6",
            "info depth 3 score upperbound cp -900 pv d6",
            "info depth 3 currmove d6",
        ] {
            assert_eq!(read(line), None, "{line}");
        }
    }
}
