//! A whole game as text.

mod notation;
mod read;
mod reader;

pub use reader::RecordReader;

use crate::player::comma_separated;
use crate::{Event, Game, Notes, RecordError, RecordWarning, Tags};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;
use game_text::record::{Input, check_size, only_game, write_moves};
use notation::Words;

/// The value of the tag `Game`.
const GAME_NAME: &str = "Ludo";
/// The value of the tag `Format`: the version that is written, and the newest that is read.
const VERSION: u32 = 2;
/// The tags that are written from the game itself.
const RESERVED: [&str; 5] = ["Game", "Format", "Rules", "Position", "Result"];

/// A game with its tags and notes, written in the style of PGN by `Display`.
///
/// Each ply is its roll and its answer: `6:2` moves token 2, and `3:pass` passes. A roll alone has
/// not been answered yet. `green:resigns` and `green:forfeits` are players leaving. Marks,
/// comments and variations are as in PGN.
///
/// ```
/// use ludo_rules::{Game, Mark, Record, Roll};
///
/// let mut game = Game::default();
/// game.roll(Roll::SIX)?;
/// game.play("2".parse()?)?;
///
/// let mut record = Record::from(game);
/// record.tags.set("Red", "Hard")?;
/// record.notes.edit(1).marks.push(Mark::GOOD); // event 0 is the roll
/// assert!(record.to_string().ends_with("6:2!\n"));
/// assert_eq!(record.to_string().parse(), Ok(record));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, Eq)]
#[non_exhaustive]
#[doc(alias = "PGN", alias = "Transcript")]
pub struct Record {
    /// The game, with its rules, start position, rolls and result.
    pub game: Game,
    /// Everything else, such as the players' names under `Red`, `Green`, `Yellow` and `Blue`. The
    /// tags `Game`, `Format`, `Rules`, `Position` and `Result` are written from the game, never
    /// from here.
    pub tags: Tags,
    /// The marks, comments and variations, by the index of their event in [`Game::events`]. Those
    /// after `6:2` are on the answer, except a variation that has a roll of its own. To keep them
    /// right when moves are taken back, change the game through [`set_game`](Self::set_game).
    pub notes: Notes<Event>,
    /// What the reader had to assume, in the order of the file. Show these to the user.
    pub warnings: Vec<RecordWarning>,
}

impl Record {
    /// Reads every game of a file in UTF-8, or in UTF-16 with a byte order mark. A game with a
    /// fault is an error in the list, and the games after it are still read. A file with no game
    /// gives one error. [`RecordReader`] reads them one at a time, and under other rules.
    ///
    /// ```
    /// use ludo_rules::Record;
    ///
    /// let file = r#"
    ///     [Position "red=1,2,3,4 yellow=5,6,7,8"]
    ///     3:pass
    ///
    ///     [Position "red=1,2,3,4 yellow=5,6,7,8"]
    ///     3:1 5:4
    /// "#;
    /// let games = Record::read_all(file.as_bytes());
    /// assert!(games[0].is_err()); // Red could have moved
    /// assert!(games[1].is_ok());
    /// ```
    pub fn read_all(bytes: &[u8]) -> Vec<Result<Self, RecordError>> {
        match check_size(bytes.len()) {
            Ok(()) => RecordReader::new(bytes).collect(),
            Err(error) => vec![Err(error)],
        }
    }

    /// Replaces the game with one that has gone on from it, or been taken back, and fits the notes
    /// to that. If moves with notes are no longer played, they become a variation.
    ///
    /// ```
    /// use ludo_rules::Record;
    ///
    /// let mut record: Record = "red=1,2,3,4 yellow=5,6,7,8\n3:1 {Timid}".parse()?;
    /// let mut game = record.game.clone();
    /// game.undo();
    /// game.play("4".parse()?)?;
    ///
    /// record.set_game(game);
    /// assert!(record.to_string().ends_with("3:4 (move:1 {Timid})\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_game(&mut self, game: Game) {
        if game.start() == self.game.start() {
            self.notes.follow(self.game.events(), game.events());
        } else {
            self.notes = Notes::default();
        }
        self.game = game;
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
        let game = &self.game;
        let result = result_text(game).unwrap_or_else(|| "*".into());

        writeln!(f, r#"[Game "{GAME_NAME}"]"#)?;
        writeln!(f, r#"[Format "{VERSION}"]"#)?;
        writeln!(f, r#"[Rules "{}"]"#, game.rules())?;
        self.tags.write(f, &RESERVED)?;
        writeln!(f, r#"[Position "{}"]"#, game.start())?;
        writeln!(f, r#"[Result "{result}"]"#)?;

        writeln!(f)?;
        write_moves(f, &Words, game.events(), &self.notes, None)
    }
}

/// The places, best first, or `None` while the game goes on.
fn result_text(game: &Game) -> Option<String> {
    let outcome = game.outcome()?;
    Some(comma_separated(outcome.places()))
}
