//! A whole game as text.

mod read;

use crate::notation::comma_separated;
use crate::{Event, Game, RecordError, Tags};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;
use core::str::FromStr;

/// The value of the tag `Game`.
const GAME_NAME: &str = "Ludo";
/// The value of the tag `Format`: the version that is written, and the newest that is read.
const VERSION: u32 = 1;
/// The tags that are written from the game itself.
const RESERVED: [&str; 5] = ["Game", "Format", "Rules", "Position", "Result"];

/// A game and its tags, written in the style of PGN by `Display`.
///
/// Each ply is its roll and its answer: `6:2` moves token 2, and `3:pass` passes. A roll alone has
/// not been answered yet. `green:resigns` and `green:forfeits` are players leaving.
///
/// ```
/// use ludo_rules::{Game, Record, Roll};
///
/// let mut game = Game::default();
/// game.roll(Roll::SIX)?;
/// game.play("2".parse()?)?;
///
/// let mut record = Record::from(game);
/// record.tags.set("Red", "Hard")?;
/// assert!(record.to_string().ends_with("6:2\n"));
/// assert_eq!(record.to_string().parse(), Ok(record));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias = "PGN", alias = "Transcript")]
pub struct Record {
    /// The game, with its rules, start position, rolls and result.
    pub game: Game,
    /// Everything else, such as the players' names under `Red`, `Green`, `Yellow` and `Blue`. The
    /// tags `Game`, `Format`, `Rules`, `Position` and `Result` are written from the game, never
    /// from here.
    pub tags: Tags,
}

impl Record {
    /// Reads every game of a file in UTF-8, UTF-16 or Latin-1. A game with a fault is an error in
    /// the list, and the games after it are still read. A file with no game gives one error.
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
        match game_text::decode(bytes) {
            Ok(text) => read::all_games(&text),
            Err(error) => vec![Err(error)],
        }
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
        game_text::only_game(read::all_games(text))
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
        game_text::wrap(f, words(game.events()))
    }
}

/// The places, best first, or `None` while the game goes on.
fn result_text(game: &Game) -> Option<String> {
    let outcome = game.outcome()?;
    Some(comma_separated(outcome.places()))
}

/// The events as words. A roll and the answer that follows it share one.
fn words(mut events: &[Event]) -> Vec<String> {
    let mut words = Vec::new();
    loop {
        let (word, rest) = match events {
            [] => return words,
            [Event::Roll(roll), Event::Move(mv), rest @ ..] => (format!("{roll}:{mv}"), rest),
            [Event::Roll(roll), rest @ ..] => (roll.to_string(), rest),
            // Another player left between the roll and its answer.
            [Event::Move(mv), rest @ ..] => (format!("move:{mv}"), rest),
            [Event::Resign(player), rest @ ..] => (format!("{player}:resigns"), rest),
            [Event::Forfeit(player), rest @ ..] => (format!("{player}:forfeits"), rest),
        };
        words.push(word);
        events = rest;
    }
}
