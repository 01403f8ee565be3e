//! Matches and tournaments between any players, and a ladder of Elo against depth or time.

mod games;

use board_games::Output;
use clap::{Args, Parser, value_parser};
use game_ai::Limits;
use game_ai::arena::Sprt;
use game_ai::suite::PlayerSpec;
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
    #[arg(long, alias = "pairs", value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    rounds: u64,
    /// The first round's seed. Give each machine that shares a match its own range
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Stop once the games show whether the first player leads by this much Elo, or not at all
    #[arg(long, value_name = "ELO", value_parser = value_parser!(u16).range(1..))]
    sprt: Option<u16>,
    /// Add each round to this file, and play none that it has already
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Add each game that is played to this file, as a record
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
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
    let mut contest = game.contest(terms)?;
    if let Some(threads) = terms.threads {
        contest = contest.with_threads(threads.into());
    }
    if let Some(elo) = terms.sprt {
        contest = contest.with_sprt(Sprt::new(0.0, elo.into()));
    }
    if let Some(path) = &terms.save {
        contest = contest.with_logbook(path);
    }
    Ok(contest
        .with_rounds(terms.rounds)
        .with_seed(terms.seed)
        .with_monitor(monitor))
}

fn play<S: Setup<K>, K: 'static>(game: &S, field: &Field, monitor: Monitor) -> Outcome {
    let players = field.players.iter().map(|text| S::player(text));
    let players = players.collect::<Result<Vec<_>, _>>()?;
    let contest = contest(game, &field.terms, monitor)?;

    let output = &field.terms.output;
    match &players[..] {
        [first, second] => output.show(&[&contest.play(first.clone(), second.clone())?]),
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
    let mut players = Vec::new();
    for text in &ladder.player {
        if let Some(limits) = text.parse::<PlayerSpec>()?.take_limits()? {
            warn(&format!(
                "{limits} has no effect: the ladder sets the limits"
            ));
        }
        players.push(S::player(text)?);
    }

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
