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
pub(crate) mod solved;

pub use players::{PLAYERS, player};

use crate::SearchPosition;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::cmp::Ordering;
use game_ai::arena::{Ending, PlayedGame};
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

/// The file's header explains its lines.
const OPENINGS: &str = include_str!("../data/openings.txt");
const SOLVED: &[u8] = include_bytes!("../data/solved.bin");
const STRONG_PLAY: &[u8] = include_bytes!("../data/strong-play.bin");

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
    solved::read(SOLVED).expect(SOUND)
}

/// 20,000 more such positions, from games between perfect play that sets traps and a search that
/// seldom falls into one. In 6,000 the mover places, in 13,500 slides, and in 500 flies. None was
/// used in training.
///
/// It takes this many to measure a player that errs once in a thousand moves.
pub fn strong_play_positions() -> Vec<Solved<SearchPosition>> {
    solved::read(STRONG_PLAY).expect(SOUND)
}

/// A game of a match as a record, with the `names` of the first player and the second.
///
/// Its tag `Round` is the round's seed, and `Termination` says what ended the game if its rules did
/// not. Each move has its [score, depth and time](game_ai::arena::Thought) as a comment.
pub fn record(played: &PlayedGame<SearchPosition>, names: [&str; 2]) -> Record {
    let mut game = Game::from(*played.start.position());
    for &((), mv) in &played.plies {
        if game.play(mv).is_err() {
            break;
        }
    }
    // Neither of these changes a game that is over already.
    if matches!(played.ending, Ending::Forfeit { .. }) {
        _ = game.forfeit(game.position().turn());
    } else {
        _ = game.adjudicate(winner_of(played));
    }

    // A name that is too long for a tag is left out.
    let mut record = Record::from(game);
    _ = record.tags.set("Round", &played.seed.to_string());
    for (player, tag) in [(Player::White, "White"), (Player::Black, "Black")] {
        let name = names[usize::from(player.index() != played.seat)];
        _ = record.tags.set(tag, name);
    }
    if let Some(termination) = played.termination(names) {
        _ = record.tags.set("Termination", &termination);
    }

    for (ply, thought) in played.thoughts.iter().enumerate() {
        let Some(thought) = thought else {
            continue;
        };
        let note = record.notes.edit(ply);
        note.comments.push(thought.to_string());
        if let Some(left) = thought.clock {
            note.set_clock(left);
            note.comments = alloc::vec![note.comments.join(" ")];
        }
    }
    record
}

fn winner_of(played: &PlayedGame<SearchPosition>) -> Option<Player> {
    let first = Player::ALL[played.seat];
    match played.result.score.total_cmp(&0.5) {
        Ordering::Greater => Some(first),
        Ordering::Equal => None,
        Ordering::Less => Some(first.opponent()),
    }
}

/// The result of a position under best play, for a match that is
/// [adjudicated by tables](game_ai::arena::Judge::with_tables). A table that is missing or damaged
/// decides nothing, and the game goes on.
#[cfg(feature = "solver")]
pub fn true_result(
    tables: &morris_solver::Tables,
    game: &SearchPosition,
) -> Option<game_ai::Chances> {
    use game_ai::Chances;
    use morris_solver::Verdict;

    let mover = game.position().turn();
    let value = tables.probe(game.position()).ok()??;
    Some(match value.verdict() {
        Verdict::Win => Chances::winner(mover.index()),
        Verdict::Draw => Chances::equal(2),
        Verdict::Loss => Chances::winner(mover.opponent().index()),
    })
}

fn data_lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

fn parse_position(text: &str) -> SearchPosition {
    text.parse::<Position>().expect(SOUND).into()
}
