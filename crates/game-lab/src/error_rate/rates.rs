//! The result of an error test.

use crate::measurement::display_as_text;
use crate::players::ms_per_move;
use crate::plot::{Axis, Plot, Point};
use crate::table::Rows;
use crate::{Cell, Measurement, Table};
use game_ai::Limits;
use game_ai::arena::Results;
use std::ops::RangeInclusive;
use std::time::Duration;

/// How often each player erred, from an [`ErrorTest`](crate::ErrorTest).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ErrorRates {
    /// The name of the game.
    pub title: String,
    /// The names of the groups of positions.
    pub groups: Vec<String>,
    /// The players, in the order in which they were given.
    pub players: Vec<ErrorRate>,
    pub(super) threads: usize,
}

/// How often one player erred.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ErrorRate {
    /// The name of the player.
    pub player: String,
    /// The positions that it answered.
    pub positions: u64,
    /// Those in which its move was worth less than the best.
    pub errors: u64,
    /// The chances of winning that its moves gave up, all together.
    pub given_up: f64,
    /// The time of all its moves.
    pub time: Duration,
    /// Its name without limits: the line that it is on in a plot.
    family: String,
    limits: String,
    /// The limit on depth, if that is its only limit.
    depth: Option<u32>,
    /// Errors are counted as the wins of a match are, which gives their share an interval.
    all: Results,
    by_group: Vec<Results>,
}

impl ErrorRate {
    pub(super) fn new(player: String, family: String, limits: &Limits, groups: usize) -> Self {
        let has_other_limits = limits.time_limit().is_some() || limits.node_limit().is_some();
        Self {
            player,
            positions: 0,
            errors: 0,
            given_up: 0.0,
            time: Duration::ZERO,
            family,
            limits: limits.to_string(),
            depth: limits.depth_limit().filter(|_| !has_other_limits),
            all: Results::default(),
            by_group: vec![Results::default(); groups],
        }
    }

    /// Counts an answer. `memberships` says of each group whether the position is in it.
    pub(super) fn add(
        &mut self,
        given_up: f32,
        time: Duration,
        memberships: impl Iterator<Item = bool>,
    ) {
        let is_error = given_up > 0.0;
        self.positions += 1;
        self.errors += u64::from(is_error);
        self.given_up += f64::from(given_up);
        self.time += time;

        let trial = [f64::from(is_error)];
        self.all.add_round(&trial, 1);
        for (group, is_member) in self.by_group.iter_mut().zip(memberships) {
            if is_member {
                group.add_round(&trial, 1);
            }
        }
    }

    /// The share of errors, from 0 to 1.
    pub fn rate(&self) -> f64 {
        self.all.score()
    }

    /// Where its true rate in positions like these lies, with 95% confidence.
    pub fn interval(&self) -> RangeInclusive<f64> {
        self.all.interval()
    }

    /// The share of errors in a group, by its place in [`ErrorRates::groups`], if the player
    /// answered any of its positions.
    pub fn rate_in(&self, group: usize) -> Option<f64> {
        let results = self.by_group.get(group)?;
        (results.rounds > 0).then(|| results.score())
    }

    fn ms_per_move(&self) -> f64 {
        ms_per_move(self.time, self.positions)
    }

    fn point(&self, x: f64) -> Point {
        let (low, high) = self.interval().into_inner();
        Point::new(x, 100.0 * self.rate()).with_interval(100.0 * low..=100.0 * high)
    }
}

impl Measurement for ErrorRates {
    fn title(&self) -> String {
        format!("{}: error rate", self.title)
    }

    fn table(&self) -> Table {
        let percent = |share: f64| Cell::Decimal(100.0 * share, 2);
        let mut table = Rows::new(&self.players)
            .column("player", "Who moved", |row| row.player.as_str())
            .column(
                "positions",
                "Positions with known answers that it was given",
                |row| row.positions,
            )
            .column(
                "errors",
                "Those in which its move was worth less than the best",
                |row| row.errors,
            )
            .column("percent", "The errors as a share of the positions", |row| {
                percent(row.rate())
            })
            .column(
                "margin",
                "How far the true percent may be from that, with 95% confidence",
                |row| percent(row.all.margin()),
            );
        for (group, name) in self.groups.iter().enumerate() {
            let rates = |row: &ErrorRate| row.rate_in(group).map(percent);
            table = table.column(name, "The percent in this group of positions", rates);
        }
        table
            .column(
                "low",
                "The lower end of the percent's 95% interval",
                |row| percent(*row.interval().start()),
            )
            .column("high", "Its upper end", |row| {
                percent(*row.interval().end())
            })
            .column(
                "given_up",
                "The chance of winning that a move gave up, on average. A draw is half a win",
                |row| Cell::Decimal(row.given_up / row.positions as f64, 6),
            )
            .column(
                "ms_per_move",
                "The milliseconds that a move took, on average",
                |row| Cell::Decimal(row.ms_per_move(), 3),
            )
            .into_table()
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = Vec::new();
        for row in &self.players {
            settings.push(("Player", format!("{}, within {}", row.player, row.limits)));
        }
        settings.push(("Seeds", "the number of each position, from 0".into()));
        settings.push(("Positions at once", self.threads.to_string()));
        settings
    }

    fn plots(&self) -> Vec<Plot> {
        let plot = |what, x| {
            let title = format!("{} by {what}", self.title());
            Plot::new(title, x, Axis::linear("percent"))
        };
        let mut by_depth = plot("depth", Axis::whole("depth"));
        let mut by_time = plot("time", Axis::logarithmic("milliseconds a move"));

        for row in &self.players {
            if let Some(depth) = row.depth {
                by_depth.add_point(&row.family, row.point(depth.into()));
            }
            by_time.add_point(&row.family, row.point(row.ms_per_move()));
        }
        if by_depth.lines.is_empty() {
            vec![by_time]
        } else {
            vec![by_depth, by_time]
        }
    }
}

display_as_text!(ErrorRates);
