//! A whole game as text.

mod read;

use crate::{Game, Player, Position, RecordError, Rules, Tags};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

const VERSION: u32 = 1;
/// The tags that are written from the game itself.
const RESERVED: [&str; 6] = ["Game", "Format", "Rules", "Position", "Result", "Ending"];

/// A game and its tags, written in the style of PGN by `Display`.
///
/// Reading also takes what other programs write: PGN with lettered points, PlayOK's numbered points
/// and bare lists of moves.
///
/// ```
/// use morris_rules::Record;
///
/// let mut record: Record = "1. 1 4 {PlayOK's numbers} 2. 2 20 3. 3x4".parse()?;
/// record.tags.set("White", "Easy")?;
/// assert!(record.to_string().ends_with("1. a7 b6 2. d7 d2 3. g7xb6 *\n"));
///
/// let error = "1. a7 b6\n2. d7 a7".parse::<Record>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, move 2: a7 is taken");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, with its rules, start position and result.
    pub game: Game,
    /// Everything else, such as the players' names under `White` and `Black`. The tags `Game`,
    /// `Format`, `Rules`, `Position`, `Result` and `Ending` are written from the game, never from
    /// here.
    pub tags: Tags,
}

impl Record {
    /// Reads every game of a file in UTF-8, UTF-16 or Latin-1. A game with a fault is an error in
    /// the list, and the games after it are still read. A file with no game gives one error.
    pub fn read_all(bytes: &[u8]) -> Vec<Result<Self, RecordError>> {
        game_text::decode(bytes)
            .map_or_else(|error| [Err(error)].into(), |text| read::read_all(&text))
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            tags: Tags::default(),
        }
    }
}

/// Reads a text that holds exactly one game.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        game_text::only_game(read::read_all(text))
    }
}

/// The result as PGN writes it.
fn result_text(game: &Game) -> &'static str {
    match game.outcome().map(|outcome| outcome.winner()) {
        Some(Some(Player::White)) => "1-0",
        Some(Some(Player::Black)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        let rules: Rules = game.rules();
        writeln!(
            f,
            "[Game \"Morris\"]\n[Format \"{VERSION}\"]\n[Rules \"{rules}\"]"
        )?;
        self.tags.write(f, &RESERVED)?;
        if *game.start() != Position::new(rules) {
            writeln!(f, "[Position \"{}\"]", game.start())?;
        }
        writeln!(f, "[Result \"{}\"]", result_text(game))?;
        if let Some(outcome) = game.outcome() {
            writeln!(f, "[Ending \"{}\"]", outcome.reason())?;
        }
        writeln!(f)?;
        let moves = game.moves().iter().zip(game.positions()).enumerate().map(
            |(ply, (mv, before))| match (before.turn(), ply) {
                (Player::White, _) => format!("{}. {mv}", game.move_number(ply)),
                (Player::Black, 0) => format!("1... {mv}"),
                (Player::Black, _) => mv.to_string(),
            },
        );
        game_text::wrap(f, moves.chain([result_text(game).into()]))
    }
}
