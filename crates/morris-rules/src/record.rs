//! A whole game as text.

mod notation;
mod read;
mod reader;
mod start;

pub use reader::RecordReader;

use crate::{Game, Move, Notes, Player, Position, RecordError, RecordWarning, Tags};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;
use game_text::record::{Input, check_size, only_game, write_moves};
use notation::Numbered;

/// The format that is written, and the newest that is read.
const VERSION: u32 = 2;
/// The tags that are written from the game itself.
const RESERVED_TAGS: [&str; 8] = [
    "Game", "Format", "Rules", "Position", "FEN", "SetUp", "Result", "Ending",
];

/// Tags that stop being true when a game goes on or is taken back.
const TAGS_OF_THE_END: [&str; 3] = ["Termination", "PlyCount", "StatedResult"];

// The results, as PGN writes them.
const WHITE_WINS: &str = "1-0";
const BLACK_WINS: &str = "0-1";
const DRAW: &str = "1/2-1/2";
const UNFINISHED: &str = "*";

/// A game with its tags and notes. `Display` writes it as PGN, which Sanmill can import.
///
/// Reading also takes what other programs export and people type: PlayOK's numbered points, bare
/// lists, spreadsheets and forum posts. Where it has to assume something, it gives a
/// [warning](Self::warnings).
///
/// ```
/// use morris_rules::{Mark, Record, Variation};
///
/// let mut record: Record = "1. a7 b6 2. d7 d2? {Misses the threat} 3. g7xb6".parse()?;
/// assert!(record.warnings.is_empty());
///
/// // Notes go by the index of their move.
/// let note = record.notes.edit(3);
/// assert_eq!(note.marks, [Mark::MISTAKE]);
/// note.variations.push(Variation::new(["g7".parse()?]));
/// record.tags.set("White", "Easy")?;
///
/// let moves = "1. a7 b6 2. d7 d2? {Misses the threat} (2... g7) 3. g7xb6 *\n";
/// assert!(record.to_string().ends_with(moves));
///
/// let error = "1. a7 b6\n2. d7 a7".parse::<Record>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, move 2: a7 is taken");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "pgn", alias = "playok", alias = "transcript")]
#[derive(Clone, Debug, Default, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, with its rules, start position and result.
    pub game: Game,
    /// Everything else, such as the players' names under `White` and `Black`. The tags `Game`,
    /// `Format`, `Rules`, `Position`, `FEN`, `SetUp`, `Result` and `Ending` are written from the
    /// game, never from here.
    pub tags: Tags,
    /// The marks, comments and variations, by the index of their move in [`Game::moves`]. To keep
    /// them right when moves are taken back, change the game through [`set_game`](Self::set_game).
    pub notes: Notes<Move>,
    /// What the reader had to assume, in the order of the file. Show these to the user.
    pub warnings: Vec<RecordWarning>,
}

impl Record {
    /// Reads every game of a file in UTF-8, or in UTF-16 with a byte order mark. A game with a
    /// fault is an error in the list, and the games after it are still read. A file with no game
    /// gives one error. [`RecordReader`] reads them one at a time, and under other rules.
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
        match check_size(bytes.len()) {
            Ok(()) => RecordReader::new(bytes).collect(),
            Err(error) => vec![Err(error)],
        }
    }

    /// Replaces the game with one that has gone on from it, or been taken back, and fits the notes
    /// to that. If moves with notes are no longer played, they become a variation. Tags about how
    /// the game ended, such as `Termination`, go if it no longer ends so.
    ///
    /// ```
    /// use morris_rules::Record;
    ///
    /// let mut record: Record = "1. a7 b6 {Passive}".parse()?;
    /// let mut game = record.game.clone();
    /// game.undo();
    /// game.play("d6".parse()?)?;
    ///
    /// record.set_game(game);
    /// assert!(record.to_string().ends_with("1. a7 d6 (1... b6 {Passive}) *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_game(&mut self, game: Game) {
        if game.moves() != self.game.moves() || game.outcome() != self.game.outcome() {
            for name in TAGS_OF_THE_END {
                self.tags.remove(name);
            }
        }
        if game.start() == self.game.start() {
            self.notes.follow(self.game.moves(), game.moves());
        } else {
            self.notes = Notes::default();
        }
        self.game = game;
    }

    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;

        writeln!(f, "[Game \"Morris\"]")?;
        writeln!(f, "[Format \"{VERSION}\"]")?;
        if self.tags.get("Variant").is_none()
            && let Some(name) = start::variant_name(game.rules())
        {
            writeln!(f, "[Variant \"{name}\"]")?;
        }
        writeln!(f, "[Rules \"{}\"]", game.rules())?;
        self.tags.write(f, &RESERVED_TAGS)?;

        if *game.start() != Position::new(game.rules()) {
            writeln!(f, "[Position \"{}\"]", game.start())?;
            if let Ok(fen) = game.start().to_fen(1) {
                writeln!(f, "[FEN \"{fen}\"]")?;
                writeln!(f, "[SetUp \"1\"]")?;
            }
        }
        writeln!(f, "[Result \"{}\"]", result_text(game))?;
        if let Some(outcome) = game.outcome() {
            writeln!(f, "[Ending \"{}\"]", outcome.reason())?;
        }
        Ok(())
    }
}

/// Warnings are about the text that a record was read from, and do not count.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.tags == other.tags && self.notes == other.notes
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            ..Self::default()
        }
    }
}

/// Reads a text that holds exactly one game.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        check_size(text.len())?;
        only_game(RecordReader::on(Input::from_text(text)))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        writeln!(f)?;

        let game = &self.game;
        let result = Some(result_text(game));
        write_moves(f, &Numbered(game), game.moves(), &self.notes, result)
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
