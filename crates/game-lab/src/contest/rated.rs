//! How tournaments and ladders show their ratings and matches.

use super::match_result::EXPLANATION;
use super::{MatchResult, Rating};
use crate::plot::Point;
use crate::table::Rows;
use crate::{Cell, Format, Table};

/// Adds the columns of a rating.
pub(super) fn with_rating<T>(
    rows: Rows<'_, T>,
    rating: impl Fn(&T) -> Option<Rating>,
) -> Rows<'_, T> {
    let cell = |elo: f64| Cell::Decimal(elo, 0);
    rows.column(
        "elo",
        "Its lead in Elo over the first that was entered",
        |row| Some(cell(rating(row)?.elo)),
    )
    .column("elo_low", "The lower end of its 95% interval", |row| {
        Some(cell(rating(row)?.low))
    })
    .column(
        "elo_high",
        "Its upper end. Clean sweeps leave an end infinite",
        |row| Some(cell(rating(row)?.high)),
    )
}

/// A rating as a point of a plot.
pub(super) fn point(x: f64, rating: Rating) -> Point {
    Point::new(x, rating.elo).with_interval(rating.low..=rating.high)
}

/// The conditions of a contest's matches, and their seeds.
pub(super) fn settings_of(matches: &[MatchResult]) -> Vec<(&'static str, String)> {
    let conditions = matches
        .first()
        .map(|result| result.pairing().conditions.settings());
    [conditions.unwrap_or_default(), seeds_of(matches)].concat()
}

/// The seeds of some matches: once if they are all the same, and else for each.
fn seeds_of(matches: &[MatchResult]) -> Vec<(&'static str, String)> {
    let mut seeds: Vec<String> = matches.iter().map(MatchResult::seeds_in_words).collect();
    seeds.dedup();
    if let [shared] = &seeds[..] {
        return vec![("Seeds", format!("{shared}, in each match"))];
    }

    let describe = |result: &MatchResult| {
        let [first, second] = result.players();
        let seeds = result.seeds_in_words();
        ("Seeds", format!("{seeds}, for {first} against {second}"))
    };
    matches.iter().map(describe).collect()
}

/// A table in a format. Text has a line for each of the `matches` before it.
pub(super) fn render_with(matches: &[MatchResult], table: &Table, format: Format) -> String {
    let figures = table.render(format);
    if format != Format::Text {
        return figures;
    }
    let headlines: Vec<String> = matches.iter().map(MatchResult::headline).collect();
    format!("{}\n\n{EXPLANATION}\n\n{figures}", headlines.join("\n"))
}
