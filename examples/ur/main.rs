//! The Royal Game of Ur in the terminal. The crates know nothing of this game. Its rules are beside
//! this file, with the one trait that gives it dice, levels, undo, saves, clocks and reviews.

mod board;
mod rules;
mod study;

use board::PIECES;
use board_games::catalogues;
use clap::{Parser, value_parser};
use game_session::Choices;
use game_tui::console;
use rules::{MAX_PIECES, Ur};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// The Royal Game of Ur. Without flags it resumes your last game, or opens the menu.
#[derive(Parser)]
struct Arguments {
    /// Start a game with so many pieces each
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MAX_PIECES)))]
    pieces: Option<u8>,
    /// Solve the game instead, and print the first player's chance under best play
    #[arg(long)]
    solve: bool,
    /// The most memory that solving may take
    #[arg(long, value_name = "GIB", default_value_t = 4, requires = "solve")]
    memory: usize,
    /// Learn by self-play instead, and then play a search of three plies that counts pips
    #[arg(long, value_name = "SECONDS", conflicts_with = "solve")]
    learn: Option<u64>,
    /// Draw the progress of learning in this SVG file
    #[arg(long, value_name = "FILE", requires = "learn")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    flags: game_tui::Flags,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let start = Ur::new(arguments.pieces.unwrap_or(MAX_PIECES));
    if arguments.solve {
        return console::run(|| study::solve(&start, arguments.memory.saturating_mul(1 << 30)));
    }
    if let Some(time) = arguments.learn.map(Duration::from_secs) {
        let seed = arguments.flags.seed();
        return console::run(|| study::learn(start, time, seed, arguments.plot));
    }
    let choices = arguments
        .pieces
        .map(|pieces| Choices::from_iter([(PIECES, pieces)]));
    console::run(|| game_tui::play_game::<Ur, _>(&arguments.flags, choices))
}

#[test]
fn the_rules_keep_their_contract_and_give_the_known_value() {
    game_ai::Check::new()
        .with_games(10)
        .run(&Ur::new(MAX_PIECES))
        .unwrap();
    let solution = game_ai::solve::Solver::new().solve(&Ur::new(2)).unwrap();
    assert!(solution.to_string().ends_with("first player wins 0.518573"));
}

#[test]
fn a_game_is_played_to_its_end_across_saves_and_reviewed() {
    use game_ai::DiceGame;
    use game_session::custom::Session;
    use game_session::{Action, GameSession, Language, MemoryStorage};

    let mut session = Session::<Ur, _, _>::open(MemoryStorage::default(), 1);
    session
        .act(Action::NewGame([(PIECES, "2"), ("black", "easy")].into()))
        .unwrap();
    while session.position().outcome().is_none() {
        session = Session::open(session.storage().clone(), 0);
        let view = session.view_in(Language::English);
        match (session.next_job(), view.targets.first()) {
            (Some(job), _) => assert!(session.accept(job.run())),
            (None, Some(target)) => session.act(Action::Tap(target.spots[0])).unwrap(),
            (None, None) => session.act(Action::Roll).unwrap(),
        }
    }

    session.set_thinking_time(Duration::from_millis(1));
    session.act(Action::Review).unwrap();
    let job = session.next_job().unwrap();
    assert!(session.accept(job.run()));
    let view = session.view_in(Language::English);
    assert_eq!(view.rules[0].name, "Pieces: 2");
    assert!(view.review.unwrap().verdicts[0].text.contains("luck"));
}
