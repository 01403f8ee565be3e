//! The result of a depth test.

use crate::measurement::display_as_text;
use crate::players::milliseconds;
use crate::plot::{Axis, Plot, Point};
use crate::table::Rows;
use crate::{Cell, Measurement, Table};
use game_ai::{Assessment, Stats};
use std::ops::RangeInclusive;
use std::time::Duration;

/// What each depth of each search took, from a [`DepthTest`](crate::DepthTest).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DepthTable {
    /// The name of the game.
    pub title: String,
    /// The finished depths, by player, position and depth.
    pub rows: Vec<DepthRow>,
    /// Each player's name and limits.
    pub(super) players: Vec<(String, String)>,
    pub(super) repeats: u32,
}

/// One finished depth of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DepthRow {
    /// The name of the position.
    pub position: String,
    /// The name of the player.
    pub player: String,
    /// The depth.
    pub depth: u32,
    /// The work of the first search, up to the end of this depth.
    pub stats: Stats,
    /// How many times the nodes grow with each ply, over the last two.
    pub branching: Option<f64>,
    /// The time up to the end of this depth, in each search that reached it.
    pub times: Vec<Duration>,
    /// The choice at this depth.
    pub best_move: Option<String>,
    /// What the player makes of it.
    pub score: Assessment,
}

impl DepthRow {
    /// The median of the times.
    pub fn time(&self) -> Duration {
        let mut times = self.times.clone();
        times.sort();
        match times.len() {
            0 => Duration::ZERO,
            count => (times[(count - 1) / 2] + times[count / 2]) / 2,
        }
    }

    /// The nodes, or the playouts, of a second at the median time.
    #[doc(alias = "nps")]
    pub fn nodes_per_second(&self) -> f64 {
        self.stats.nodes as f64 / self.time().as_secs_f64().max(1e-9)
    }

    /// From the fastest time to the slowest, in milliseconds.
    fn ms_range(&self) -> RangeInclusive<f64> {
        let fastest = self.times.iter().min().copied().unwrap_or_default();
        let slowest = self.times.iter().max().copied().unwrap_or_default();
        milliseconds(fastest)..=milliseconds(slowest)
    }

    fn spread(&self) -> Option<Cell> {
        let (fastest, slowest) = self.ms_range().into_inner();
        (self.times.len() > 1).then_some(Cell::Decimal(slowest - fastest, 2))
    }

    fn is_monte_carlo(&self) -> bool {
        matches!(self.score, Assessment::Estimate(_))
    }

    /// The row, if its search is of the kind that has plies and a table.
    fn of_plies(&self) -> Option<&Self> {
        (!self.is_monte_carlo()).then_some(self)
    }

    fn hit_percent(&self) -> Cell {
        let share = self.stats.table_hits as f64 / self.stats.table_probes.max(1) as f64;
        Cell::Decimal(100.0 * share, 2)
    }

    fn score_as_number(&self) -> Cell {
        match self.score {
            Assessment::Score(score) => score.value().into(),
            Assessment::Chance(chance) => Cell::Decimal(chance.into(), 4),
            Assessment::Estimate(estimate) => Cell::Decimal(estimate.chance().into(), 4),
            _ => Cell::Empty,
        }
    }

    fn proven(&self) -> Option<String> {
        super::is_forced(self.score).then(|| self.score.to_string())
    }
}

impl DepthTable {
    /// The name of a row's line in a plot.
    fn line_of(&self, row: &DepthRow) -> String {
        let has_one_position = self.rows.iter().all(|other| other.position == row.position);
        if self.players.len() == 1 {
            row.position.clone()
        } else if has_one_position {
            row.player.clone()
        } else {
            format!("{}: {}", row.player, row.position)
        }
    }
}

impl Measurement for DepthTable {
    fn title(&self) -> String {
        format!("{}: work and time by depth", self.title)
    }

    fn table(&self) -> Table {
        let has_several_players = self.players.len() > 1;
        Rows::new(&self.rows)
            .column("position", "The position that was searched", |row| {
                row.position.as_str()
            })
            .column(
                "depth",
                "Plies ahead. In Monte Carlo search, how often the playouts have doubled",
                |row| row.depth,
            )
            .column(
                "nodes",
                "Moves made up to the end of this depth. In Monte Carlo search, playouts",
                |row| row.stats.nodes,
            )
            .column(
                "ms",
                "Milliseconds up to the end of this depth: the median of the repeats",
                |row| Cell::Decimal(milliseconds(row.time()), 2),
            )
            .column("nodes_per_second", "The nodes over that time", |row| {
                row.nodes_per_second() as u64
            })
            .column(
                "branching",
                "How many times the nodes grow with each ply, over the last two",
                |row| Some(Cell::Decimal(row.of_plies()?.branching?, 2)),
            )
            .column(
                "table_hits",
                "Look-ups in the transposition table that found their position",
                |row| Some(row.of_plies()?.stats.table_hits),
            )
            .column("table_hit_percent", "Their share of all look-ups", |row| {
                row.of_plies().map(DepthRow::hit_percent)
            })
            .column(
                "playouts",
                "Games that Monte Carlo search has played out",
                |row| row.is_monte_carlo().then_some(row.stats.nodes),
            )
            .column(
                "ms_spread",
                "The slowest repeat less the fastest",
                DepthRow::spread,
            )
            .column("best_move", "The choice at this depth", |row| {
                row.best_move.as_deref()
            })
            .column(
                "score",
                "Its value for the mover: in the evaluation's units, or as a chance from 0 to 1",
                DepthRow::score_as_number,
            )
            .column(
                "proven",
                "A forced result, and the plies to it",
                DepthRow::proven,
            )
            .column("player", "Who searched", |row| {
                has_several_players.then_some(row.player.as_str())
            })
            .into_table()
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = Vec::new();
        for (name, limits) in &self.players {
            settings.push(("Player", format!("{name}, within {limits}")));
        }
        settings.push(("Repeats", self.repeats.to_string()));
        settings.push(("Seed", "0".into()));
        settings
    }

    fn plots(&self) -> Vec<Plot> {
        let by_depth = |title, unit| {
            let title = format!("{}: {title} to reach each depth", self.title);
            Plot::new(title, Axis::whole("depth"), Axis::logarithmic(unit))
        };
        let mut work = by_depth("nodes", "nodes");
        let mut time = by_depth("time", "milliseconds");

        for row in &self.rows {
            let line = self.line_of(row);
            let depth = row.depth.into();
            let timed = Point::new(depth, milliseconds(row.time()));
            work.add_point(&line, Point::new(depth, row.stats.nodes as f64));
            time.add_point(&line, timed.with_interval(row.ms_range()));
        }
        vec![work, time]
    }
}

display_as_text!(DepthTable);
