//! The result of a match.

use super::pairing::Pairing;
use super::round::Round;
use crate::measurement::display_as_text;
use crate::players::ms_per_move;
use crate::plot::{Axis, Plot, Point};
use crate::table::{Rows, printable, to_json};
use crate::{Cell, Format, Measurement, Table};
use game_ai::arena::{Results, Sprt, Tally};
use serde::Serialize;
use std::ops::RangeInclusive;

/// The result of a match, from the first player's side.
///
/// Its JSON is one object, with the columns of its table and `forfeits`, a number for each player.
#[derive(Clone, Debug)]
pub struct MatchResult {
    pairing: Pairing,
    tally: Tally,
    /// The results after 1, 2, 4, 8 and so on rounds.
    course: Vec<Results>,
    /// Each round's seed and its mean score, less any luck.
    round_scores: Vec<(u64, f64)>,
    seeds: Vec<RangeInclusive<u64>>,
    next_seed: u64,
    sprt: Option<Sprt>,
    reused_rounds: u64,
    /// How many of the games that were played now were ended early.
    pub(super) adjudicated: usize,
}

impl MatchResult {
    pub(super) fn new(pairing: Pairing, seed: u64, sprt: Option<Sprt>) -> Self {
        let mut tally = Tally::default();
        if sprt.is_some() {
            tally.set_sequential();
        }
        Self {
            pairing,
            tally,
            course: Vec::new(),
            round_scores: Vec::new(),
            seeds: Vec::new(),
            next_seed: seed,
            sprt,
            reused_rounds: 0,
            adjudicated: 0,
        }
    }

    /// The result of all the rounds that a logbook has of a match.
    pub(super) fn from_logbook(pairing: Pairing, rounds: impl IntoIterator<Item = Round>) -> Self {
        let mut result = Self::new(pairing, 0, None);
        for round in rounds {
            if round.is_sequential {
                result.tally.set_sequential();
            }
            result.reuse(&round);
        }
        result
    }

    pub(super) fn add(&mut self, round: &Round) {
        self.tally.add_round(&round.games);
        if self.results().rounds.is_power_of_two() {
            self.course.push(*self.results());
        }
        let scores = round
            .games
            .iter()
            .map(|game| game.score - game.luck.unwrap_or(0.0));
        let mean = scores.sum::<f64>() / round.games.len() as f64;
        self.round_scores.push((round.seed, mean));

        match self.seeds.last_mut() {
            Some(run) if round.seed == self.next_seed => *run = *run.start()..=round.seed,
            _ => self.seeds.push(round.seed..=round.seed),
        }
        self.next_seed = round.seed.wrapping_add(1);
    }

    /// Adds a round from a logbook.
    pub(super) fn reuse(&mut self, round: &Round) {
        self.add(round);
        self.reused_rounds += 1;
    }

    pub(super) fn round_scores(&self) -> &[(u64, f64)] {
        &self.round_scores
    }

    pub(super) fn pairing(&self) -> &Pairing {
        &self.pairing
    }

    /// The title of its contest.
    pub fn game(&self) -> &str {
        &self.pairing.title
    }

    /// The names of the first player and the second.
    pub fn players(&self) -> [&str; 2] {
        self.pairing
            .players
            .each_ref()
            .map(|player| player.name.as_str())
    }

    /// The games won, drawn and lost, with the score, the Elo and their intervals.
    pub fn results(&self) -> &Results {
        self.tally.results()
    }

    /// How many of its rounds were taken from a logbook, and not played now.
    pub fn reused_rounds(&self) -> u64 {
        self.reused_rounds
    }

    /// The seed after that of its last round, from which the match can go on.
    pub fn next_seed(&self) -> u64 {
        self.next_seed
    }

    /// Whether its [SPRT](crate::Contest::with_sprt) has passed, if it has one with a verdict.
    pub fn verdict(&self) -> Option<bool> {
        self.sprt?.verdict(self.results())
    }

    fn verdict_in_words(&self) -> Option<&'static str> {
        Some(match self.sprt?.verdict(self.results()) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        })
    }

    fn ms_per_move(&self, player: usize) -> f64 {
        ms_per_move(self.results().time[player], self.results().moves[player])
    }

    /// `0 to 99, 200 to 299`.
    pub(super) fn seeds_in_words(&self) -> String {
        let in_words = |run: &RangeInclusive<u64>| format!("{} to {}", run.start(), run.end());
        let runs: Vec<String> = self.seeds.iter().map(in_words).collect();
        if runs.is_empty() {
            return "none".into();
        }
        runs.join(", ")
    }

    /// The result on one line.
    pub(super) fn headline(&self) -> String {
        let [first, second] = self.players().map(printable);
        let results = self.results();
        let games = results.games();
        if games == 0 {
            return format!("{first} against {second}, 0 games");
        }
        let elo = elo_in_words(results);
        let headline = format!("{first} against {second}, {games} games: {results}, Elo {elo}");
        match self.reused_rounds {
            0 => headline,
            1 => format!("{headline}; 1 round reused from the logbook"),
            rounds => format!("{headline}; {rounds} rounds reused from the logbook"),
        }
    }

    /// The results, unless there is no game yet for any figure to rest on.
    fn figures(&self) -> Option<&Results> {
        Some(self.results()).filter(|results| results.rounds > 0)
    }

    fn text(&self) -> String {
        let results = self.results();
        let mut lines = vec![self.headline()];
        for (player, name) in self.players().map(printable).iter().enumerate() {
            let ms = self.ms_per_move(player);
            let moves = results.moves[player];
            let forfeits = results.forfeits[player];
            lines.push(format!(
                "  {name}: {ms:.2} ms a move over {moves} moves, {forfeits} forfeits"
            ));
        }
        if let Some(sprt) = self.sprt
            && let Some(verdict) = self.verdict_in_words()
        {
            let ratio = sprt.log_likelihood_ratio(results);
            let bound = Sprt::BOUND;
            lines.push(format!(
                "  SPRT {verdict}, of {sprt}: log-likelihood ratio {ratio:.2}, bounds ±{bound:.2}"
            ));
        }
        lines.push(format!("  Seeds: {}", self.seeds_in_words()));
        lines.push(format!(
            "  Rounds: {}, with {} reused",
            results.rounds, self.reused_rounds
        ));
        lines.push(format!("\n{EXPLANATION}"));
        lines.join("\n")
    }

    fn json(&self) -> String {
        #[derive(Serialize)]
        struct Object<R> {
            #[serde(flatten)]
            row: R,
            forfeits: [u64; 2],
        }
        to_json(&Object {
            row: self.table().json_row(0),
            forfeits: self.results().forfeits,
        })
    }
}

pub(super) const EXPLANATION: &str = "\
A result is the first player's: games won (+), drawn (=) and lost (-), the share of the points,
and its lead in Elo. Margins and intervals are 95%. A repeated game narrows them only where
dice or the players' own choices could have taken it another way.";

/// `+35 ± 20`, or the interval where one margin would misstate it.
fn elo_in_words(results: &Results) -> String {
    // Adding zero turns −0 into 0.
    let elo = results.elo().round() + 0.0;
    let margin = results.elo_margin();
    let interval = results.elo_interval();
    let (low, high) = interval.clone().into_inner();

    let is_lopsided = 2.0 * margin > 1.1 * (high - low);
    let agrees_on_who_leads = (margin >= elo.abs()) == interval.contains(&0.0);
    if high.is_infinite() {
        format!("{elo:+.0} (at least {low:+.0})")
    } else if low.is_infinite() {
        format!("{elo:+.0} (at most {high:+.0})")
    } else if is_lopsided || !agrees_on_who_leads {
        format!("{elo:+.0} ({low:+.0} to {high:+.0})")
    } else {
        format!("{elo:+.0} ± {margin:.0}")
    }
}

fn table_of(matches: &[MatchResult]) -> Table {
    let share = |share: f64| Cell::Decimal(share, 6);
    let elo = |elo: f64| Cell::Decimal(elo, 1);
    let ms = |ms: f64| Cell::Decimal(ms, 3);

    Rows::new(matches)
        .column("first", "The player whose results these are", |m| {
            m.players()[0]
        })
        .column("second", "The player in all the other seats", |m| {
            m.players()[1]
        })
        .column("wins", "Games won", |m| m.results().wins)
        .column(
            "draws",
            "Games in which it tied for the greatest share",
            |m| m.results().draws,
        )
        .column("losses", "Games lost", |m| m.results().losses)
        .column("score", "The share of the points, from 0 to 1", |m| {
            Some(share(m.figures()?.score()))
        })
        .column(
            "margin",
            "How far the true score may be from that, with 95% confidence",
            |m| Some(share(m.figures()?.margin())),
        )
        .column("low", "The lower end of the score's 95% interval", |m| {
            Some(share(*m.figures()?.interval().start()))
        })
        .column("high", "Its upper end", |m| {
            Some(share(*m.figures()?.interval().end()))
        })
        .column("level", "The score of an equal player", |m| {
            Some(share(m.figures()?.level()))
        })
        .column("elo", "The lead in Elo", |m| Some(elo(m.figures()?.elo())))
        .column("elo_low", "The lower end of its 95% interval", |m| {
            Some(elo(*m.figures()?.elo_interval().start()))
        })
        .column("elo_high", "Its upper end", |m| {
            Some(elo(*m.figures()?.elo_interval().end()))
        })
        .column("games", "Games played", |m| m.results().games())
        .column("distinct_games", "Those that repeat no earlier one", |m| {
            m.results().distinct_games
        })
        .column("independent_games", "Those that the margin rests on", |m| {
            m.results().independent_games
        })
        .column(
            "reused_rounds",
            "Rounds taken from a logbook",
            MatchResult::reused_rounds,
        )
        .column(
            "first_forfeits",
            "Games that the first player forfeited",
            |m| m.results().forfeits[0],
        )
        .column("second_forfeits", "Games that the second forfeited", |m| {
            m.results().forfeits[1]
        })
        .column(
            "first_ms",
            "The first player's mean milliseconds a move",
            |m| ms(m.ms_per_move(0)),
        )
        .column("second_ms", "Those of the second", |m| ms(m.ms_per_move(1)))
        .column(
            "sprt",
            "The verdict of the sequential test",
            MatchResult::verdict_in_words,
        )
        .column(
            "next_seed",
            "The seed from which the match can go on",
            MatchResult::next_seed,
        )
        .column("game", "What was played", MatchResult::game)
        .into_table()
}

impl Measurement for MatchResult {
    fn title(&self) -> String {
        let [first, second] = self.players();
        format!("{}: {first} against {second}", self.game())
    }

    fn table(&self) -> Table {
        table_of(std::slice::from_ref(self))
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = Vec::new();
        for player in &self.pairing.players {
            settings.push((
                "Player",
                format!("{}, within {}", player.name, player.limits),
            ));
        }
        settings.extend(self.pairing.conditions.settings());
        settings.push(("Seeds", self.seeds_in_words()));
        settings.extend(self.sprt.map(|sprt| ("SPRT", sprt.to_string())));
        settings
    }

    fn plots(&self) -> Vec<Plot> {
        let mut plot = Plot::new(
            format!("{}: the score as the match went on", self.game()),
            Axis::logarithmic("games"),
            Axis::linear("percent"),
        );
        let [first, second] = self.players();
        for results in self.course.iter().chain(self.figures()) {
            let games = results.games() as f64;
            let (low, high) = results.interval().into_inner();
            let score = Point::new(games, 100.0 * results.score());
            let score = score.with_interval(100.0 * low..=100.0 * high);
            plot.add_point(&format!("{first} against {second}"), score);
            plot.add_point("level", Point::new(games, 100.0 * results.level()));
        }
        vec![plot]
    }

    fn render(&self, format: Format) -> String {
        match format {
            Format::Text => self.text(),
            Format::Csv => self.table().render(format),
            Format::Json => self.json(),
        }
    }
}

display_as_text!(MatchResult);
