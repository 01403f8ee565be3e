//! A whole game as text.

mod read;

use crate::{Game, Player, Position, RecordError, Tags};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

/// The format that is written, and the newest that is read.
const VERSION: u32 = 1;
/// The tags that are written from the game itself.
const RESERVED_TAGS: [&str; 6] = ["Game", "Format", "Rules", "Position", "Result", "Ending"];

// The results, as PGN writes them.
const WHITE_WINS: &str = "1-0";
const BLACK_WINS: &str = "0-1";
const DRAW: &str = "1/2-1/2";
const UNFINISHED: &str = "*";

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
#[doc(alias = "pgn", alias = "playok", alias = "transcript")]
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
    ///
    /// ```
    /// use morris_rules::Record;
    ///
    /// let records = Record::read_all(b"1. a7 a7 *\n1. d6 d2 *\n");
    ///
    /// assert_eq!(records[0].as_ref().unwrap_err().reason(), "a7 is taken");
    /// assert_eq!(records[1].as_ref().unwrap().game.moves().len(), 2);
    /// ```
    #[doc(alias = "load", alias = "import")]
    pub fn read_all(bytes: &[u8]) -> Vec<Result<Self, RecordError>> {
        match game_text::decode(bytes) {
            Ok(text) => read::read_all(&text),
            Err(error) => vec![Err(error)],
        }
    }

    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;

        writeln!(f, "[Game \"Morris\"]")?;
        writeln!(f, "[Format \"{VERSION}\"]")?;
        writeln!(f, "[Rules \"{}\"]", game.rules())?;
        self.tags.write(f, &RESERVED_TAGS)?;

        if *game.start() != Position::new(game.rules()) {
            writeln!(f, "[Position \"{}\"]", game.start())?;
        }
        writeln!(f, "[Result \"{}\"]", result_text(game))?;
        if let Some(outcome) = game.outcome() {
            writeln!(f, "[Ending \"{}\"]", outcome.reason())?;
        }
        Ok(())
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

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        writeln!(f)?;

        let game = &self.game;
        let moves = (0..game.moves().len()).map(|ply| numbered_move(game, ply));
        let result = result_text(game).to_string();
        game_text::wrap(f, moves.chain([result]))
    }
}

/// The move at `ply`, after its number if it is White's or the first of the game.
fn numbered_move(game: &Game, ply: usize) -> String {
    let mv = game.moves()[ply];
    match game.positions()[ply].turn() {
        Player::White => format!("{}. {mv}", game.move_number(ply)),
        Player::Black if ply == 0 => format!("1... {mv}"),
        Player::Black => mv.to_string(),
    }
}

fn result_text(game: &Game) -> &'static str {
    let Some(outcome) = game.outcome() else {
        return UNFINISHED;
    };
    match outcome.winner() {
        Some(Player::White) => WHITE_WINS,
        Some(Player::Black) => BLACK_WINS,
        None => DRAW,
    }
}
