//! The two games as contests: their openings, their players and their records.

use crate::files::{Files, Log, in_file, read_openings};
use clap::{Args, value_parser};
use game_ai::arena::ScoreRule;
use game_ai::kind::{Dice, Plain, Playable};
use game_ai::suite::{PlayerSpec, SpecError, random_opening};
use game_ai::{DiceEvaluator, Entrant};
use game_lab::Contest;
use game_tui::console::{Outcome, warn};
use std::fmt::Display;
use std::path::Path;

/// A game with its settings.
pub trait Setup<K> {
    type Game: Playable<K> + 'static;

    fn contest(&self, files: &Files, rounds: u64) -> Outcome<Contest<'static, Self::Game, K>>;

    fn player(text: &str, log: Option<Log>) -> Result<Entrant<'static, Self::Game, K>, SpecError>;
}

/// A contest from the openings of a file. `describe` names the game that an opening is of, which
/// must be the same for all.
fn from_file<G: Playable<K> + 'static, K>(
    path: &Path,
    openings: Vec<G>,
    rounds: u64,
    describe: impl Fn(&G) -> String,
) -> Outcome<Contest<'static, G, K>> {
    let mut games: Vec<String> = openings.iter().map(describe).collect();
    games.dedup();
    if let [one, other, ..] = &games[..] {
        return Err(in_file(
            path,
            format_args!("it has openings of both {one} and {other}"),
        )
        .into());
    }
    let count = openings.len();
    if (1..rounds).contains(&(count as u64)) {
        let advice = "Each begins with a position or with the move number 1";
        let warning =
            format!("the rounds will repeat its openings, of which it has {count}. {advice}");
        warn(&in_file(path, warning));
    }
    let title = format!("{}, from a file of openings", games.concat());
    Ok(Contest::from_openings(title, openings).map_err(|error| in_file(path, error))?)
}

/// Refuses a file of openings whose rules are not those that `--rules` asks for.
fn check_rules<R: Display + PartialEq>(path: &Path, found: R, asked: Option<R>) -> Outcome {
    match asked {
        Some(asked) if asked != found => {
            let message = format!("its openings have the rules {found}, and --rules says {asked}");
            Err(in_file(path, message).into())
        }
        _ => Ok(()),
    }
}

#[derive(Args, Default)]
#[group(skip)]
pub struct Morris {
    /// The variant and its options [default: those of the openings, or standard]
    #[arg(long)]
    rules: Option<morris_rules::Rules>,
    /// Open with this many random plies [default: one of 10,000 drawn openings, or 2 random plies
    /// under other rules]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=16))]
    #[arg(conflicts_with = "openings")]
    random_plies: Option<u8>,
    /// End games that are decided, such as win=600,draw=10 or tables=DIR
    ///
    /// win=N: both players score one side N ahead. draw=N: both scores are within N of 0.
    /// moves=N: for so many moves each [default: 4]. after=N: no draw before each has made so many
    /// moves [default: 20]. tables=DIR: the solver's tables know the result
    #[arg(long, value_name = "SETTINGS")]
    adjudicate: Option<String>,
}

type MorrisContest = Contest<'static, morris_ai::SearchPosition>;

impl Morris {
    /// A contest from its openings, and the rules that those have.
    fn openings(
        &self,
        files: &Files,
        rounds: u64,
    ) -> Outcome<(MorrisContest, morris_rules::Rules)> {
        let rules = self.rules.unwrap_or_default();
        if let Some(path) = &files.openings {
            let read = |file| morris_rules::RecordReader::from_reader(file).with_rules(rules);
            let records = read_openings(path, read, |record| &record.warnings)?;
            let rules = records.first().map_or(rules, |record| record.game.rules());
            check_rules(path, rules, self.rules)?;
            let openings = records
                .iter()
                .map(|record| (*record.game.position()).into());
            let describe =
                |game: &morris_ai::SearchPosition| format!("Morris ({})", game.position().rules());
            return Ok((
                from_file(path, openings.collect(), rounds, describe)?,
                rules,
            ));
        }
        if self.random_plies.is_none() && rules == Default::default() {
            return Ok((
                Contest::new("Morris (drawn openings)", morris_ai::suite::opening),
                rules,
            ));
        }

        let plies = self.random_plies.unwrap_or(2).into();
        let start = morris_rules::Position::new(rules).into();
        let title = format!("Morris ({rules}, {plies} random plies)");
        Ok((
            Contest::new(title, move |seed| random_opening(&start, plies, seed)),
            rules,
        ))
    }
}

fn adjudicated(
    mut contest: MorrisContest,
    settings: &str,
    rules: morris_rules::Rules,
) -> Outcome<MorrisContest> {
    let mut spec: PlayerSpec = format!(":{settings}").parse()?;
    let rule = ScoreRule::take_from(&mut spec)?;
    let folder = spec.take_text("tables")?;
    if rule.is_none() && folder.is_none() {
        return Err("it needs win=N, draw=N or tables=DIR".into());
    }
    if let Some((key, _)) = spec.take_rest().first() {
        return Err(format!("{key:?} is not a setting, or has no effect here").into());
    }

    if let Some(rule) = rule {
        contest = contest.with_score_adjudication(rule);
    }
    if let Some(folder) = folder {
        let tables = morris_solver::Tables::open(&folder)?;
        if tables.is_empty() || rules != Default::default() {
            return Err(format!("{folder} has no tables for the rules {rules}").into());
        }
        let look_up = move |game: &_| morris_ai::suite::true_result(&tables, game);
        contest = contest.with_table_adjudication(look_up);
    }
    Ok(contest)
}

impl Setup<Plain> for Morris {
    type Game = morris_ai::SearchPosition;

    fn contest(&self, files: &Files, rounds: u64) -> Outcome<MorrisContest> {
        let (mut contest, rules) = self.openings(files, rounds)?;
        if let Some(settings) = &self.adjudicate {
            let explain = |error| format!("--adjudicate: {error}");
            contest = adjudicated(contest, settings, rules).map_err(explain)?;
        }
        if let Some(path) = &files.records {
            contest = contest.with_records(path, morris_ai::suite::record);
        }
        Ok(contest.with_max_plies(2000))
    }

    fn player(text: &str, log: Option<Log>) -> Result<Entrant<'static, Self::Game>, SpecError> {
        morris_uci::suite::adjusted_player(text, warn, |engine| match log {
            Some(log) => engine.with_log(move |line| log(line)),
            None => engine,
        })
    }
}

#[derive(Args)]
#[group(skip)]
pub struct Ludo {
    /// How many play
    #[arg(
        long,
        value_name = "N",
        default_value_t = 4,
        conflicts_with = "openings"
    )]
    players: usize,
    /// House rules, with commas between them [default: those of the openings, or standard]
    #[arg(long)]
    rules: Option<ludo_rules::Rules>,
    /// Play the short game, with two tokens each
    #[arg(long, conflicts_with = "openings")]
    short: bool,
    /// Take the luck of the dice off the scores, which makes the margin many times smaller
    #[arg(long)]
    cancel_luck: bool,
}

impl Ludo {
    pub const FOR_TWO: Self = Self {
        players: 2,
        rules: None,
        short: false,
        cancel_luck: false,
    };

    fn openings(
        &self,
        files: &Files,
        rounds: u64,
    ) -> Outcome<Contest<'static, ludo_ai::SearchPosition, Dice>> {
        let players = self.players;
        let rules = self.rules.unwrap_or_default();
        if let Some(path) = &files.openings {
            let read = |file| ludo_rules::RecordReader::from_reader(file).with_rules(rules);
            let records = read_openings(path, read, |record| &record.warnings)?;
            if let Some(first) = records.first() {
                check_rules(path, first.game.position().rules(), self.rules)?;
            }
            let openings = records
                .iter()
                .map(|record| (*record.game.position()).into());
            return from_file(
                path,
                openings.collect(),
                rounds,
                |game: &ludo_ai::SearchPosition| {
                    let position = game.position();
                    format!(
                        "Ludo ({}, {} players)",
                        position.rules(),
                        position.playing().len()
                    )
                },
            );
        }

        let (name, start) = if self.short {
            ("Short Ludo", ludo_rules::Position::short(rules, players)?)
        } else {
            ("Ludo", ludo_rules::Position::new(rules, players)?)
        };
        let title = format!("{name} ({rules}, {players} players)");
        Ok(Contest::new(title, move |_| start.into()))
    }
}

impl Setup<Dice> for Ludo {
    type Game = ludo_ai::SearchPosition;

    fn contest(&self, files: &Files, rounds: u64) -> Outcome<Contest<'static, Self::Game, Dice>> {
        let mut contest = self.openings(files, rounds)?;
        if self.cancel_luck {
            contest = contest.with_luck_cancelled(|game| ludo_ai::Network::new().evaluate(game));
        }
        if let Some(path) = &files.records {
            contest = contest.with_records(path, ludo_ai::suite::record);
        }
        Ok(contest.with_max_plies(100_000))
    }

    fn player(text: &str, _: Option<Log>) -> Result<Entrant<'static, Self::Game, Dice>, SpecError> {
        ludo_ai::suite::player(text, warn)
    }
}
