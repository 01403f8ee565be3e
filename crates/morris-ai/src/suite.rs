//! What it takes to measure a Morris player: test positions, fair openings, positions with known
//! answers, and the project's own players by name. The crate `game-lab` does the measuring.
//!
//! ```
//! use game_ai::arena::Arena;
//! use morris_ai::suite;
//!
//! let warn = |message: &str| eprintln!("{message}");
//! let medium = suite::player("medium", warn)?;
//! let easy = suite::player("easy", warn)?;
//! let results = Arena::new(5).run(suite::opening, medium, easy, |_| {});
//! assert_eq!(results.distinct_games, 10);
//! # Ok::<(), game_ai::suite::SpecError>(())
//! ```

mod players;

pub use players::{PLAYERS, player};

use crate::SearchPosition;
use alloc::string::ToString;
use alloc::vec::Vec;
use game_ai::arena::PlayedGame;
use game_ai::suite::Solved;
use morris_rules::{Game, Move, Player, Position, Record};
use std::sync::LazyLock;

const POSITIONS: [(&str, &str); 4] = [
    ("start", "white=- black=- hand=9,9"),
    ("placing", "white=d6,c4,f4,d2 black=d7,b4,e4,d3 hand=5,5"),
    (
        "sliding",
        "white=d6,d5,b4,d3,e3,b2,d1,g1 black=a7,g7,e5,a4,c4,c3,d2,a1",
    ),
    ("flying", "white=d6,b4,e3,g1 black=d7,c4,f2 turn=black"),
];

/// The header of each file explains its lines.
const OPENINGS: &str = include_str!("../data/openings.txt");
const SOLVED: &str = include_str!("../data/solved.txt");

/// The tests read all of the data.
const SOUND: &str = "the data that comes with the crate is sound";

/// Positions for timing a search, with their names: `start`, `placing`, `sliding` and `flying`.
pub fn positions() -> Vec<(&'static str, SearchPosition)> {
    let parse = |(name, text)| (name, parse_position(text));
    POSITIONS.into_iter().map(parse).collect()
}

/// One of 10,000 openings of the standard game, each of four to six plies and a draw under best
/// play. Seeds that follow each other give different ones, even up to symmetry, until all are used.
pub fn opening(seed: u64) -> SearchPosition {
    static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| data_lines(OPENINGS).collect());

    let line = LINES[(seed % LINES.len() as u64) as usize];
    let mut position = Position::default();
    for mv in Move::parse_list(line).expect(SOUND) {
        position = position.play(mv).expect(SOUND);
    }
    position.into()
}

/// 2,100 positions of the standard game, with every move's value from the solved game. There are
/// 700 from each phase, and in each some move gives up a win or a draw. None was used in training.
///
/// ```
/// let solved = morris_ai::suite::solved_positions();
/// let first = &solved[0];
/// assert_eq!(first.given_up(Some("d6".parse()?)), 0.0);
/// assert_eq!(first.given_up(Some("d7".parse()?)), 0.5);
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
pub fn solved_positions() -> Vec<Solved<SearchPosition>> {
    data_lines(SOLVED).map(parse_solved).collect()
}

/// A game of a match as a record, with the `names` of the first player and the second. Its tag
/// `Round` is the round's seed.
pub fn record(played: &PlayedGame<SearchPosition>, names: [&str; 2]) -> Record {
    let mut game = Game::from(*played.start.position());
    for &((), mv) in &played.plies {
        if game.play(mv).is_err() {
            break;
        }
    }
    // Neither of these changes a game that is over already.
    if played.result.forfeited.contains(&true) {
        _ = game.forfeit(game.position().turn());
    } else {
        _ = game.agree_draw();
    }

    // A name that is too long for a tag is left out.
    let mut record = Record::from(game);
    _ = record.tags.set("Round", &played.seed.to_string());
    for (player, tag) in [(Player::White, "White"), (Player::Black, "Black")] {
        let name = names[usize::from(player.index() != played.seat)];
        _ = record.tags.set(tag, name);
    }
    record
}

fn data_lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

fn parse_position(text: &str) -> SearchPosition {
    text.parse::<Position>().expect(SOUND).into()
}

fn parse_solved(line: &str) -> Solved<SearchPosition> {
    let mut columns = line.split('|');
    let game = parse_position(columns.next().expect(SOUND));

    let mut values = Vec::new();
    for (column, value) in columns.zip([1.0, 0.5, 0.0]) {
        for mv in Move::parse_list(column).expect(SOUND) {
            values.push((mv, value));
        }
    }
    Solved::new(game, values)
}
