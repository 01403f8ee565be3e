//! How deep a search gets, what each of its parts buys, and how often a player errs.

#[path = "../connect_four.rs"]
#[allow(dead_code, unused_imports, reason = "only the game is used")]
mod connect_four;
mod errors;
#[path = "../hex.rs"]
#[allow(
    dead_code,
    unused_imports,
    reason = "only the game and its player are used"
)]
mod hex;
mod speed;

use board_games::Output;
use clap::{Parser, ValueEnum, value_parser};
use game_lab::{Format, Monitor};
use game_tui::console::{Outcome, warn};
use game_tui::say;
use std::process::ExitCode;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Game {
    Morris,
    Ludo,
    ConnectFour,
    Hex,
}

/// Tables of depth against nodes and time, or of the error rate in positions with known answers.
/// What each column means is printed under the table. Ctrl+C shows the results so far.
#[derive(Parser)]
#[command(after_help = players_help())]
struct Arguments {
    /// Ludo answers a 6. Hex is 9 × 9, and has Monte Carlo search
    #[arg(long, value_enum, default_value_t = Game::Morris)]
    game: Game,
    /// A position of your own, or the moves so far in Connect Four and Hex. Repeat it for more
    /// [default: the game's test positions]
    #[arg(long, value_name = "TEXT")]
    position: Vec<String>,
    /// The rules for those positions, and for the start position if there are none
    #[arg(long)]
    rules: Option<String>,
    /// Stop at this depth
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=120))]
    depth: Option<u32>,
    /// Stop after this long in each position [default: 2000, or no limit with --depth]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// How often to time each search [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    repeats: Option<u32>,
    /// Search as Hard does, or as the example `hex` does [default: exact mode, for Morris with the
    /// hand-written evaluation, and plain UCT for Hex]
    #[arg(long)]
    hard: bool,
    /// Turn off alpha-beta, or in Ludo Star1
    #[arg(long)]
    no_alpha_beta: bool,
    /// Turn off move ordering (Morris, Connect Four)
    #[arg(long)]
    no_ordering: bool,
    /// Turn off the transposition table
    #[arg(long)]
    no_table: bool,
    /// Deepen by so many plies at a time
    #[arg(long, value_name = "PLIES", value_parser = value_parser!(u8).range(1..))]
    step: Option<u8>,
    /// Search on this many threads
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Also search with this player. Repeat it for more
    #[arg(long, value_name = "PLAYER")]
    player: Vec<String>,
    /// Report how often these players err, in Morris or in Ludo [default: the levels, and Hard by
    /// depth and time]
    #[arg(long, value_name = "PLAYER", num_args = 0.., conflicts_with_all = ["position", "rules"])]
    errors: Option<Vec<String>>,
    /// With --errors, use one test position in N
    #[arg(long, value_name = "N", default_value_t = 1, requires = "errors")]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    sample: u16,
    /// With --errors, use the 20,000 Morris positions from games against perfect play
    #[arg(long, requires = "errors")]
    strong_play: bool,
    #[command(flatten)]
    output: Output,
}

fn players_help() -> String {
    let others = "In Connect Four and Hex, a player is monte-carlo or random.";
    let morris = morris_ai::suite::PLAYERS;
    [
        morris,
        morris_uci::suite::ENGINES,
        ludo_ai::suite::PLAYERS,
        others,
    ]
    .join("\n\n")
}

impl Arguments {
    /// The flags that were given, but have nothing to act on.
    fn idle_flags(&self) -> Vec<&'static str> {
        use Game::{ConnectFour, Hex, Ludo, Morris};

        let all = [Morris, Ludo, ConnectFour, Hex];
        let flags: [(&str, bool, &[Game]); 11] = [
            ("--rules", self.rules.is_some(), &[Morris, Ludo]),
            ("--depth", self.depth.is_some(), &all),
            ("--movetime", self.movetime.is_some(), &all),
            ("--repeats", self.repeats.is_some(), &all),
            ("--hard", self.hard, &[Morris, Ludo, Hex]),
            (
                "--no-alpha-beta",
                self.no_alpha_beta,
                &[Morris, Ludo, ConnectFour],
            ),
            ("--no-ordering", self.no_ordering, &[Morris, ConnectFour]),
            ("--no-table", self.no_table, &[Morris, Ludo, ConnectFour]),
            ("--step", self.step.is_some(), &[Morris, ConnectFour]),
            ("--threads", self.threads.is_some(), &all),
            ("--player", !self.player.is_empty(), &all),
        ];

        let mut idle = Vec::new();
        for (flag, is_given, games) in flags {
            if is_given && (self.errors.is_some() || !games.contains(&self.game)) {
                idle.push(flag);
            }
        }
        idle
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    board_games::measure(|monitor| report(&arguments, monitor))
}

fn report(arguments: &Arguments, monitor: Monitor) -> Outcome {
    arguments.output.check()?;
    for flag in arguments.idle_flags() {
        let place = if arguments.errors.is_some() {
            "with --errors"
        } else {
            "in this game"
        };
        warn(&format!("{flag} has no effect {place}"));
    }

    if let Some(players) = &arguments.errors {
        let positions = errors::Positions {
            from_strong_play: arguments.strong_play,
            one_in: arguments.sample.into(),
        };
        let rates = errors::measure(arguments.game, players, positions, monitor)?;
        return arguments.output.show(&[&rates]);
    }

    arguments
        .output
        .show(&[&speed::measure(arguments, monitor)?])?;
    if arguments.output.format == Format::Text {
        say!("\nsignature {}", speed::signature(arguments.game)?);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arguments(flags: &str) -> Arguments {
        Arguments::parse_from(format!("depth {flags}").split(' '))
    }

    #[test]
    fn each_game_has_a_table_with_its_own_moves() {
        for (flags, best_move) in [
            ("--position white=a7,d7;black=b6,d2;hand=7,7", "g7x"),
            (
                "--game ludo --position red=50,56,56,56;yellow=1,2,3,4",
                "50-56",
            ),
            ("--game connect-four --position 171717", "1"),
            (
                "--game hex --position a1,i1,a2,i2,a3,i3,a4,i4,a5,i5,a6,i6,a7,i7,a8,i8",
                "a9",
            ),
        ] {
            let mut arguments = arguments(&format!("{flags} --depth 12 --repeats 1"));
            arguments.position[0] = arguments.position[0].replace(';', " ");
            if arguments.game == Game::Morris {
                arguments.depth = Some(2);
            }
            let table = speed::measure(&arguments, Monitor::new()).unwrap();
            let found = table.rows.last().unwrap().best_move.as_ref().unwrap();
            assert!(found.starts_with(best_move), "{table}");
        }
    }

    #[test]
    fn a_finished_position_is_an_error() {
        let arguments = arguments("--game connect-four --position 1212121");
        let error = speed::measure(&arguments, Monitor::new()).unwrap_err();
        assert!(error.to_string().contains("the game is over"));
    }

    #[test]
    fn threads_without_a_table_are_an_error() {
        let arguments = arguments("--threads 2 --no-table --depth 1");
        let error = speed::measure(&arguments, Monitor::new()).unwrap_err();
        assert!(error.to_string().contains("leave out --no-table"));
    }

    #[test]
    fn flags_with_nothing_to_act_on_are_found() {
        let idle = |flags| arguments(flags).idle_flags();
        assert_eq!(idle("--game ludo --no-ordering --hard"), ["--no-ordering"]);
        assert_eq!(idle("--hard --errors easy"), ["--hard"]);
        assert!(idle("--threads 2 --no-ordering").is_empty());
    }

    #[test]
    fn random_play_errs_more_than_hard_in_both_games() {
        for game in [Game::Morris, Game::Ludo] {
            let players = ["random".into(), "hard:depth=2".into()];
            let positions = errors::Positions {
                from_strong_play: false,
                one_in: 10,
            };
            let rates = errors::measure(game, &players, positions, Monitor::new()).unwrap();
            assert!(rates.players[0].errors > rates.players[1].errors, "{rates}");
        }
    }
}
