//! Matches and tournaments between any players, and a ladder of Elo against depth or time.

mod files;
mod games;

use board_games::Output;
use clap::{Args, Parser, value_parser};
use files::Files;
use game_ai::arena::Sprt;
use game_ai::suite::PlayerSpec;
use game_ai::{Entrant, Limits};
use game_lab::{Contest, Logbook, MatchResult, Measurement, Monitor, Tournament};
use game_tui::console::{Outcome, warn};
use games::{Ludo, Morris, Setup};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Matches between any players. Results are the first player's, with 95% margins, and are explained
/// under the table. Ctrl+C shows those of the rounds that were finished.
#[derive(Parser)]
enum Arguments {
    /// Play Morris: each round is one opening with both colours
    #[command(after_help = [morris_ai::suite::PLAYERS, morris_uci::suite::ENGINES].join("\n\n"))]
    Morris {
        #[command(flatten)]
        field: Field,
        #[command(flatten)]
        game: Morris,
    },
    /// Play Ludo: in each round the first player takes every seat over the same dice, and the
    /// second the other seats
    #[command(after_help = ludo_ai::suite::PLAYERS)]
    Ludo {
        #[command(flatten)]
        field: Field,
        #[command(flatten)]
        game: Ludo,
    },
    /// Match a player at each depth, or at each time, against itself at the one before
    Ladder(Ladder),
    /// Add up the rounds in files that --save has written
    Merge {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Args)]
struct Field {
    /// Two players for a match, or more for a round robin with ratings
    #[arg(id = "PLAYER", required = true, num_args = 1..)]
    players: Vec<String>,
    /// Let the first player meet each of the others, and them not each other
    #[arg(long)]
    gauntlet: bool,
    #[command(flatten)]
    terms: Terms,
}

#[derive(Args)]
struct Ladder {
    /// The deepest step
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u32).range(2..=30))]
    depth: u32,
    /// Climb by these times a move instead, such as 1,2,4,8
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        conflicts_with = "depth"
    )]
    ms: Vec<u64>,
    /// Who climbs. Repeat it for more [default: Hard, with no book]
    #[arg(long)]
    player: Vec<String>,
    /// Climb in Ludo for two, rather than in Morris
    #[arg(long)]
    ludo: bool,
    #[command(flatten)]
    terms: Terms,
}

#[derive(Args)]
struct Terms {
    /// How many rounds to play in each match
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    rounds: u64,
    /// The first round's seed. Give each machine that shares a match its own range
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Stop once the games show whether the first player leads by HIGH Elo or by LOW, which is 0 if
    /// it is left out
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    output: Output,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    board_games::measure(|monitor| match arguments {
        Arguments::Morris { field, game } => play(&game, &field, monitor),
        Arguments::Ludo { field, game } => play(&game, &field, monitor),
        Arguments::Ladder(ladder) if ladder.ludo => climb(&Ludo::FOR_TWO, "hard", ladder, monitor),
        Arguments::Ladder(ladder) => climb(&Morris::default(), "hard:book=false", ladder, monitor),
        Arguments::Merge { files, output } => merge(&files, &output),
    })
}

fn contest<S: Setup<K>, K>(
    game: &S,
    terms: &Terms,
    monitor: Monitor,
) -> Outcome<Contest<'static, S::Game, K>> {
    terms.output.check()?;
    let mut contest = game.contest(&terms.files, terms.rounds)?;
    if let Some(threads) = terms.threads {
        contest = contest.with_threads(threads.into());
    }
    if let Some(sprt) = terms.sprt {
        contest = contest.with_sprt(sprt);
    }
    if let Some(path) = &terms.files.save {
        contest = contest.with_logbook(path);
    }
    if terms.files.trust_logbook {
        contest = contest.with_logbook_trusted();
    }
    Ok(contest
        .with_rounds(terms.rounds)
        .with_seed(terms.seed)
        .with_monitor(monitor))
}

fn players<S: Setup<K>, K>(
    texts: &[String],
    files: &Files,
) -> Outcome<Vec<Entrant<'static, S::Game, K>>> {
    files.check()?;
    if files.log.is_some() && !texts.iter().any(|text| text.starts_with("engine")) {
        warn("--log has no effect: no player is an engine");
    }
    let log = files.open_log()?;
    let players = texts.iter().map(|text| S::player(text, log.clone()));
    Ok(players.collect::<Result<_, _>>()?)
}

fn play<S: Setup<K>, K: 'static>(game: &S, field: &Field, monitor: Monitor) -> Outcome {
    let players = players::<S, K>(&field.players, &field.terms.files)?;
    let contest = contest(game, &field.terms, monitor)?;

    let output = &field.terms.output;
    match &players[..] {
        [first, second] => output.show(&[&contest.play(first.clone(), second.clone())?]),
        _ if field.gauntlet => output.show(&[&contest.gauntlet(players)?]),
        _ => output.show(&[&contest.round_robin(players)?]),
    }
}

fn climb<S: Setup<K>, K: 'static>(
    game: &S,
    hard: &str,
    mut ladder: Ladder,
    monitor: Monitor,
) -> Outcome {
    if ladder.player.is_empty() {
        ladder.player.push(hard.into());
    }
    for text in &ladder.player {
        if let Some(limits) = text.parse::<PlayerSpec>()?.take_limits()? {
            warn(&format!(
                "{limits} has no effect: the ladder sets the limits"
            ));
        }
    }
    let players = players::<S, K>(&ladder.player, &ladder.terms.files)?;

    let limits: Vec<Limits> = if ladder.ms.is_empty() {
        (1..=ladder.depth).map(Limits::depth).collect()
    } else {
        let times = ladder.ms.into_iter().map(Duration::from_millis);
        times.map(Limits::time).collect()
    };
    let result = contest(game, &ladder.terms, monitor)?.ladder(players, limits)?;
    ladder.terms.output.show(&[&result])
}

/// Shows each game's match, or its tournament if it has several.
fn merge(files: &[PathBuf], output: &Output) -> Outcome {
    let mut logbook = Logbook::new();
    for file in files {
        logbook.read(file)?;
    }
    logbook.notes().iter().for_each(|note| warn(note));
    let mut by_game: BTreeMap<String, Vec<MatchResult>> = BTreeMap::new();
    for result in logbook.matches() {
        by_game
            .entry(result.game().into())
            .or_default()
            .push(result);
    }
    if by_game.is_empty() {
        return Err("the files hold no rounds".into());
    }

    let mut results: Vec<Box<dyn Measurement>> = Vec::new();
    for mut matches in by_game.into_values() {
        if matches.len() == 1 {
            results.push(Box::new(matches.remove(0)));
        } else {
            results.push(Box::new(Tournament::new(matches)));
        }
    }
    output.show(&results.iter().map(Box::as_ref).collect::<Vec<_>>())
}

#[test]
fn the_flags_are_consistent() {
    <Arguments as clap::CommandFactory>::command().debug_assert();
}
