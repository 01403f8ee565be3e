//! The result of a tournament.

use super::MatchResult;
use super::pairing::Participant;
use super::rated::{point, render_with, settings_of, with_rating};
use super::ratings::{Link, Rating, rate};
use crate::measurement::display_as_text;
use crate::players::ms_per_move;
use crate::plot::{Axis, Plot};
use crate::table::Rows;
use crate::{Cell, Format, Measurement, Table};
use std::time::Duration;

/// Players rated by the matches between them, as from a [round robin](crate::Contest::round_robin)
/// or a [gauntlet](crate::Contest::gauntlet).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tournament {
    /// The players, strongest first.
    pub standings: Vec<Standing>,
    /// The matches.
    pub matches: Vec<MatchResult>,
}

/// How one player did in a [`Tournament`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub player: String,
    /// Its rating, if games link it to the first player.
    pub rating: Option<Rating>,
    /// Its games.
    pub games: u64,
    /// Those that repeat no earlier game of their match.
    pub distinct_games: u64,
    /// Its rounds that were taken from a logbook.
    pub reused_rounds: u64,
    /// The games that it forfeited.
    pub forfeits: u64,
    /// The moves that it was asked for.
    pub moves: u64,
    /// The time that it took for them.
    pub time: Duration,
    limits: String,
    /// The points that it made, each seat counting as one player.
    points: f64,
    /// Those that an equal player would have made.
    level_points: f64,
}

impl Standing {
    /// Its share of the points, from 0 to 1. In a game where it took several seats, it is that of
    /// one of them.
    pub fn score(&self) -> f64 {
        self.points / self.games.max(1) as f64
    }

    /// The score of a player as strong as its opponents.
    pub fn level(&self) -> f64 {
        self.level_points / self.games.max(1) as f64
    }

    /// Adds a match in which it was `player` 0 or 1.
    fn add(&mut self, result: &MatchResult, player: usize) {
        let results = result.results();
        self.games += results.games();
        self.distinct_games += results.distinct_games;
        self.reused_rounds += result.reused_rounds();
        self.forfeits += results.forfeits[player];
        self.moves = self.moves.saturating_add(results.moves[player]);
        self.time = self.time.saturating_add(results.time[player]);

        let mut score = results.score();
        if player == 1 {
            let other_seats = 1.0 / results.level() - 1.0;
            score = (1.0 - score) / other_seats;
        }
        self.points += score * results.games() as f64;
        self.level_points += results.level() * results.games() as f64;
    }

    fn elo(&self) -> f64 {
        self.rating.map_or(f64::NEG_INFINITY, |rating| rating.elo)
    }
}

impl Tournament {
    /// Rates the players of some matches of one game, such as those of a
    /// [`Logbook`](crate::Logbook). Not everyone need have met. A player is known by its name and
    /// its limits, and the first player of the first match is rated 0.
    pub fn new(matches: Vec<MatchResult>) -> Self {
        let mut standings = Vec::new();
        let mut links = Vec::new();
        for result in &matches {
            let players = [0, 1].map(|player| enter(&mut standings, result, player));
            links.push(Link::new(players, result));
        }

        let ratings = rate(standings.len(), &links);
        for (standing, rating) in standings.iter_mut().zip(ratings) {
            standing.rating = rating;
        }
        standings.sort_by(|a, b| b.elo().total_cmp(&a.elo()));
        Self { standings, matches }
    }

    fn game(&self) -> &str {
        self.matches.first().map_or("", MatchResult::game)
    }
}

/// Adds a match to the standing of its `player` 0 or 1, and returns that player's number.
fn enter(standings: &mut Vec<Standing>, result: &MatchResult, player: usize) -> usize {
    let Participant { name, limits, .. } = &result.pairing().players[player];
    let is_same = |standing: &Standing| standing.player == *name && standing.limits == *limits;

    let number = standings
        .iter()
        .position(is_same)
        .unwrap_or(standings.len());
    if number == standings.len() {
        standings.push(Standing {
            player: name.clone(),
            limits: limits.clone(),
            ..Standing::default()
        });
    }
    standings[number].add(result, player);
    number
}

impl Measurement for Tournament {
    fn title(&self) -> String {
        format!("{}: ratings", self.game())
    }

    fn table(&self) -> Table {
        let rows = Rows::new(&self.standings).column("player", "Who played", |row| &row.player);
        with_rating(rows, |row| row.rating)
            .column("score", "Its share of the points, from 0 to 1", |row| {
                (row.games > 0).then(|| Cell::Decimal(row.score(), 4))
            })
            .column(
                "level",
                "The score of a player as strong as its opponents",
                |row| (row.games > 0).then(|| Cell::Decimal(row.level(), 4)),
            )
            .column("games", "Games played", |row| row.games)
            .column(
                "distinct_games",
                "Those that repeat no earlier one",
                |row| row.distinct_games,
            )
            .column(
                "reused_rounds",
                "Its rounds that were taken from a logbook",
                |row| row.reused_rounds,
            )
            .column(
                "forfeits",
                "Games lost by giving no legal move in time",
                |row| row.forfeits,
            )
            .column(
                "ms_per_move",
                "The milliseconds that a move took, on average",
                |row| Cell::Decimal(ms_per_move(row.time, row.moves), 3),
            )
            .into_table()
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = Vec::new();
        for row in &self.standings {
            settings.push(("Player", format!("{}, within {}", row.player, row.limits)));
        }
        settings.extend(settings_of(&self.matches));
        settings
    }

    fn plots(&self) -> Vec<Plot> {
        let mut plot = Plot::new(self.title(), Axis::whole("place"), Axis::linear("Elo"));
        for (place, standing) in (1..).zip(&self.standings) {
            if let Some(rating) = standing.rating {
                plot.add_point(&standing.player, point(place.into(), rating));
            }
        }
        vec![plot]
    }

    fn render(&self, format: Format) -> String {
        render_with(&self.matches, &self.table(), format)
    }
}

display_as_text!(Tournament);
