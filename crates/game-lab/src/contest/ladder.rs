//! The result of a ladder.

use super::MatchResult;
use super::rated::{point, render_with, settings_of, with_rating};
use super::ratings::{Link, Rating, rate};
use crate::measurement::display_as_text;
use crate::players::ms_per_move;
use crate::plot::{Axis, Plot};
use crate::table::Rows;
use crate::{Cell, Format, Measurement, Table};
use game_ai::Limits;
use game_ai::arena::Results;
use std::time::Duration;

/// Strength against depth or time, from [`Contest::ladder`](crate::Contest::ladder).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ladder {
    /// The name of the game.
    pub title: String,
    /// Each player at each of the limits.
    pub rungs: Vec<Rung>,
    /// The matches: one for each rung but the first.
    pub matches: Vec<MatchResult>,
}

/// One player at one of the limits of a [`Ladder`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rung {
    /// The name of the player.
    pub player: String,
    /// Its limits.
    pub limits: Limits,
    /// Its rating over the first rung, if games link it to that.
    pub rating: Option<Rating>,
    /// Its results against the rung below, if it has played any.
    pub results: Option<Results>,
    /// The rounds of that match that were taken from a logbook.
    pub reused_rounds: u64,
    /// The moves that it was asked for.
    pub moves: u64,
    /// The time that it took for them.
    pub time: Duration,
}

impl Rung {
    pub(super) fn new(player: String, limits: &Limits) -> Self {
        Self {
            player,
            limits: limits.clone(),
            rating: None,
            results: None,
            reused_rounds: 0,
            moves: 0,
            time: Duration::ZERO,
        }
    }

    fn ms_per_move(&self) -> Option<f64> {
        (self.moves > 0).then(|| ms_per_move(self.time, self.moves))
    }
}

impl Ladder {
    /// `pairs` has the numbers of the two rungs in each of the `matches`, the upper one first.
    pub(super) fn new(
        title: &str,
        mut rungs: Vec<Rung>,
        pairs: &[[usize; 2]],
        matches: Vec<MatchResult>,
    ) -> Self {
        let mut links = Vec::new();
        for (&players, result) in pairs.iter().zip(&matches) {
            let results = result.results();
            links.push(Link::new(players, result));

            rungs[players[0]].results = Some(*results).filter(|results| results.rounds > 0);
            rungs[players[0]].reused_rounds = result.reused_rounds();
            for (side, number) in players.into_iter().enumerate() {
                let rung = &mut rungs[number];
                rung.moves = rung.moves.saturating_add(results.moves[side]);
                rung.time = rung.time.saturating_add(results.time[side]);
            }
        }

        let ratings = rate(rungs.len(), &links);
        for (rung, rating) in rungs.iter_mut().zip(ratings) {
            rung.rating = rating;
        }
        Self {
            title: title.into(),
            rungs,
            matches,
        }
    }
}

impl Measurement for Ladder {
    fn title(&self) -> String {
        format!("{}: strength", self.title)
    }

    fn table(&self) -> Table {
        let share = |share: f64| Cell::Decimal(share, 4);
        let rows = Rows::new(&self.rungs)
            .column("player", "Who played", |rung| &rung.player)
            .column("limits", "How far it was allowed to think", |rung| {
                rung.limits.to_string()
            })
            .column(
                "ms_per_move",
                "The milliseconds that a move took, on average",
                |rung| Some(Cell::Decimal(rung.ms_per_move()?, 3)),
            );
        with_rating(rows, |rung| rung.rating)
            .column(
                "score",
                "Its share of the points against the rung below",
                |rung| Some(share(rung.results?.score())),
            )
            .column(
                "margin",
                "How far the true score may be from that, with 95% confidence",
                |rung| Some(share(rung.results?.margin())),
            )
            .column("level", "The score of an equal player", |rung| {
                Some(share(rung.results?.level()))
            })
            .column(
                "distinct_games",
                "The games of that match that repeat no earlier one",
                |rung| Some(rung.results?.distinct_games),
            )
            .column(
                "reused_rounds",
                "Its rounds that were taken from a logbook",
                |rung| rung.reused_rounds,
            )
            .into_table()
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        settings_of(&self.matches)
    }

    fn plots(&self) -> Vec<Plot> {
        let plot = |what, x| {
            let title = format!("{} by {what}", self.title());
            Plot::new(title, x, Axis::linear("Elo"))
        };
        let mut by_depth = plot("depth", Axis::whole("depth"));
        let mut by_time = plot("time", Axis::logarithmic("milliseconds a move"));

        for rung in &self.rungs {
            let Some(rating) = rung.rating else {
                continue;
            };
            if let Some(depth) = rung.limits.depth_limit() {
                by_depth.add_point(&rung.player, point(depth.into(), rating));
            }
            if let Some(ms) = rung.ms_per_move() {
                by_time.add_point(&rung.player, point(ms, rating));
            }
        }
        if by_depth.lines.is_empty() {
            vec![by_time]
        } else {
            vec![by_depth, by_time]
        }
    }

    fn render(&self, format: Format) -> String {
        render_with(&self.matches, &self.table(), format)
    }
}

display_as_text!(Ladder);
