//! Depth against nodes and time: the positions and the search of each game.

use crate::connect_four::Board;
use crate::hex::{self, Hex};
use crate::{Arguments, Game};
use clap::Parser;
use game_ai::kind::{Dice, Playable};
use game_ai::suite::{PlayerSpec, SpecError};
use game_ai::{
    Assessment, DiceOptions, DiceSearcher, Entrant, Limits, MonteCarlo, Options, Searcher,
};
use game_lab::{DepthTable, DepthTest, Monitor};
use game_tui::console::{Outcome, warn};
use ludo_rules::Roll;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(2);
const HEX_SIZE: u16 = 9;

type Player<G, K> = Entrant<'static, G, K>;

pub fn measure(arguments: &Arguments, monitor: Monitor) -> Outcome<DepthTable> {
    let has_threads = arguments.threads.is_some_and(|threads| threads > 1);
    if has_threads && arguments.no_table && arguments.game != Game::Hex {
        return Err("threads share their work through the table: leave out --no-table".into());
    }

    match arguments.game {
        Game::Morris => run(morris(arguments)?, morris_player, arguments, monitor),
        Game::Ludo => run(ludo(arguments)?, ludo_player, arguments, monitor),
        Game::ConnectFour => run(connect_four(arguments)?, general_player, arguments, monitor),
        Game::Hex => run(hex(arguments)?, general_player, arguments, monitor),
    }
}

/// The work of fixed searches, plain and as Hard. It is the same on every machine, until the search
/// changes.
pub fn signature(game: Game) -> Outcome<u64> {
    let mut fixed = Arguments::parse_from(["depth", "--repeats", "1"]);
    fixed.game = game;
    fixed.depth = Some(match game {
        Game::Ludo => 4,
        Game::Morris => 6,
        Game::ConnectFour | Game::Hex => 10,
    });

    let mut work = 0;
    for hard in [false, true] {
        fixed.hard = hard;
        let rows = measure(&fixed, Monitor::new())?.rows;
        for search in rows.chunk_by(|a, b| a.position == b.position) {
            let last = &search[search.len() - 1];
            work += match last.score {
                // The playouts of a depth are fixed, but not where they go.
                Assessment::Estimate(estimate) => estimate.visits(),
                _ => last.stats.nodes,
            };
        }
    }
    Ok(work)
}

/// Adds what all games share to a test, and runs it.
fn run<G: Playable<K> + 'static, K: 'static>(
    mut test: DepthTest<'static, G, K>,
    player: fn(&str) -> Result<Player<G, K>, SpecError>,
    arguments: &Arguments,
    monitor: Monitor,
) -> Outcome<DepthTable> {
    for text in &arguments.player {
        if let Some(limits) = text.parse::<PlayerSpec>()?.take_limits()? {
            warn(&format!(
                "{limits} has no effect: use --depth or --movetime"
            ));
        }
        test = test.with_player(player(text)?);
    }
    if let Some(repeats) = arguments.repeats {
        test = test.with_repeats(repeats);
    }

    let time = arguments.movetime.map(Duration::from_millis);
    let limits = match (arguments.depth, time) {
        (Some(depth), Some(time)) => Limits::depth(depth).with_time(time),
        (Some(depth), None) => Limits::depth(depth),
        (None, time) => Limits::time(time.unwrap_or(DEFAULT_TIME)),
    };
    Ok(test.with_limits(limits).with_monitor(monitor).run()?)
}

fn morris(arguments: &Arguments) -> Outcome<DepthTest<'static, morris_ai::SearchPosition>> {
    use morris_ai::{Computer, Heuristic, Network, suite};
    use morris_rules::Position;

    let mut test = DepthTest::new("Morris");
    let rules = arguments.rules.as_deref().unwrap_or("standard").parse()?;
    for text in &arguments.position {
        test = test.with_position(text, Position::parse_with(text, rules)?.into());
    }
    if arguments.position.is_empty() && arguments.rules.is_some() {
        test = test.with_position("start", Position::new(rules).into());
    } else if arguments.position.is_empty() {
        for (name, game) in suite::positions() {
            test = test.with_position(name, game);
        }
    }

    let search = if arguments.hard {
        let options = negamax_options(arguments, Computer::hard_options());
        Entrant::new(Searcher::with_options(Network::new(), options)?)
    } else {
        let options = negamax_options(arguments, Options::default());
        Entrant::new(Searcher::with_options(Heuristic::new(), options)?)
    };
    Ok(test
        .with_player(search)
        .with_notation(|_, (), mv| mv.to_string()))
}

fn ludo(arguments: &Arguments) -> Outcome<DepthTest<'static, ludo_ai::SearchPosition, Dice>> {
    use ludo_ai::{Computer, Network, SearchPosition, suite};
    use ludo_rules::Position;

    let mut test = DepthTest::new("Ludo");
    let rules = arguments.rules.as_deref().unwrap_or("standard").parse()?;
    for text in &arguments.position {
        test =
            test.with_rolled_position(text, Position::parse_with(text, rules)?.into(), Roll::SIX);
    }
    if arguments.position.is_empty() && arguments.rules.is_some() {
        test = test.with_rolled_position("start", Position::new(rules, 4)?.into(), Roll::SIX);
    } else if arguments.position.is_empty() {
        for (name, game) in suite::positions() {
            test = test.with_rolled_position(name, game, Roll::SIX);
        }
    }

    let mut options = if arguments.hard {
        Computer::hard_options()
    } else {
        DiceOptions::default()
    };
    options = options.with_pruning(!arguments.no_alpha_beta);
    options = options.with_threads(arguments.threads.unwrap_or(1).into());
    if arguments.no_table {
        options = options.with_table_bytes(0);
    }
    let from_and_to = |game: &SearchPosition, roll, mv| {
        let ply = game.position().ply(roll, mv).ok();
        match ply.and_then(|ply| ply.from().zip(ply.to())) {
            Some((from, to)) => format!("{from}-{to}"),
            None => "pass".into(),
        }
    };
    let search = DiceSearcher::with_options(Network::new(), options)?;
    Ok(test.with_player(search).with_notation(from_and_to))
}

fn connect_four(arguments: &Arguments) -> Outcome<DepthTest<'static, Board>> {
    let mut test = DepthTest::new("Connect Four");
    for (name, moves) in games_so_far(arguments, &["", "4453", "44444326"]) {
        test = test.with_position(name, Board::after(moves)?);
    }
    let options = negamax_options(arguments, Options::default());
    let search = Searcher::with_options(Board::evaluate, options)?;
    let column = |_: &Board, (), cell| Board::column_of(cell).to_string();
    Ok(test.with_player(search).with_notation(column))
}

fn hex(arguments: &Arguments) -> Outcome<DepthTest<'static, Hex>> {
    let mut test = DepthTest::new("Hex");
    for (name, moves) in games_so_far(arguments, &["", "e5 d4 f3 d7"]) {
        test = test.with_position(name, Hex::after(HEX_SIZE, moves)?);
    }
    let search = if arguments.hard {
        hex::player(0)
    } else {
        MonteCarlo::new(0)
    };
    let search = search.with_threads(arguments.threads.unwrap_or(1).into());
    Ok(test
        .with_player(search)
        .with_notation(|_, (), cell| cell.to_string()))
}

/// The name and the moves of each position that was given, or else of the `usual` ones.
fn games_so_far<'a>(arguments: &'a Arguments, usual: &[&'a str]) -> Vec<(&'a str, &'a str)> {
    let mut games: Vec<&str> = arguments.position.iter().map(|text| text.trim()).collect();
    if games.is_empty() {
        games = usual.to_vec();
    }
    let named = |moves: &'a str| (if moves.is_empty() { "start" } else { moves }, moves);
    games.into_iter().map(named).collect()
}

fn negamax_options(arguments: &Arguments, mut options: Options) -> Options {
    if arguments.no_table {
        options = options.with_table_bytes(0);
    }
    options
        .with_alpha_beta(!arguments.no_alpha_beta)
        .with_ordering(!arguments.no_ordering)
        .with_depth_step(arguments.step.unwrap_or(1))
        .with_threads(arguments.threads.unwrap_or(1).into())
}

fn morris_player(text: &str) -> Result<Entrant<'static, morris_ai::SearchPosition>, SpecError> {
    morris_uci::suite::player(text, warn)
}

fn ludo_player(text: &str) -> Result<Player<ludo_ai::SearchPosition, Dice>, SpecError> {
    ludo_ai::suite::player(text, warn)
}

fn general_player<G: Playable<K> + 'static, K: 'static>(
    text: &str,
) -> Result<Player<G, K>, SpecError> {
    let mut spec: PlayerSpec = text.parse()?;
    let Some(player) = spec.take_general_player()? else {
        return Err(SpecError::new(format_args!(
            "{text:?} is not monte-carlo or random"
        )));
    };
    spec.finish()?;
    Ok(player.with_name(text))
}
