//! A whole game as text.

use crate::notation::comma_separated;
use crate::{Event, Game, ParseError, Player, Position, RecordError, Rules, Tags};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;
use game_text::{RawGame, RawGames};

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
/// let mut record = Record::from(game);
/// record.tags.set("Red", "Hard")?;
/// assert!(record.to_string().ends_with("6:2\n"));
/// assert_eq!(record.to_string().parse(), Ok(record));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    pub fn read_all(bytes: &[u8]) -> Vec<Result<Self, RecordError>> {
        game_text::decode(bytes).map_or_else(|error| [Err(error)].into(), |text| read_text(&text))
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
        game_text::only_game(read_text(text))
    }
}

/// The places, best first, or `*` while the game goes on.
fn result_text(game: &Game) -> String {
    game.outcome()
        .map_or("*".into(), |outcome| comma_separated(outcome.places()))
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        writeln!(
            f,
            "[Game \"Ludo\"]\n[Format \"{VERSION}\"]\n[Rules \"{}\"]",
            game.rules()
        )?;
        self.tags.write(f, &RESERVED)?;
        writeln!(
            f,
            "[Position \"{}\"]\n[Result \"{}\"]\n",
            game.start(),
            result_text(game)
        )?;
        let mut words: Vec<String> = Vec::new();
        for (index, event) in game.events().iter().enumerate() {
            match (event, game.events()[..index].last(), words.last_mut()) {
                (Event::Move(mv), Some(Event::Roll(_)), Some(roll)) => *roll += &format!(":{mv}"),
                // Another player left between the roll and its answer.
                (Event::Move(mv), ..) => words.push(format!("move:{mv}")),
                (Event::Roll(roll), ..) => words.push(format!("{roll}")),
                (Event::Resign(player), ..) => words.push(format!("{player}:resigns")),
                (Event::Forfeit(player), ..) => words.push(format!("{player}:forfeits")),
            }
        }
        game_text::wrap(f, words)
    }
}

fn read_text(text: &str) -> Vec<Result<Record, RecordError>> {
    // Also true of a mistyped ply such as `7:1`, so that it is reported rather than skipped as a
    // title.
    let looks_like_a_ply = |word: &str| {
        matches!(
            word.as_bytes(),
            [b'0'..=b'9' | b':'] | [b'0'..=b'9', b':', ..]
        ) || events(word).is_ok()
    };
    RawGames::new(text, looks_like_a_ply)
        .map(|raw| read(raw?))
        .collect()
}

fn events(word: &str) -> Result<[Option<Event>; 2], ParseError> {
    Ok(match word.split_once(':') {
        Some((player, "resigns")) => [Some(Event::Resign(player.parse()?)), None],
        Some((player, "forfeits")) => [Some(Event::Forfeit(player.parse()?)), None],
        Some(("move", mv)) => [Some(Event::Move(mv.parse()?)), None],
        Some((roll, mv)) => [
            Some(Event::Roll(roll.parse()?)),
            Some(Event::Move(mv.parse()?)),
        ],
        None => [Some(Event::Roll(word.parse()?)), None],
    })
}

fn start(tags: &Tags) -> Result<Position, ParseError> {
    let rules = tags.get("Rules").map_or(Ok(Rules::STANDARD), str::parse)?;
    let position = tags
        .get("Position")
        .ok_or_else(|| ParseError::new("the record has no Position tag to say who plays"))?;
    Position::parse_with(position, rules)
}

fn read(mut raw: RawGame) -> Result<Record, RecordError> {
    raw.check_format("Ludo", VERSION)?;
    let RawGame {
        line,
        mut tags,
        words,
        ..
    } = raw;
    let mut game = Game::from(start(&tags).map_err(|error| RecordError::new(line, error))?);
    let (mut words, mut number, mut last_line) = (words.into_iter().peekable(), 0, line);
    while let Some(mut word) = words.next() {
        if word.prose && game.outcome().is_some() {
            continue;
        }
        while let Some(rest) = words.next_if(|next| {
            word.text.len() < 16 && (word.text.ends_with(':') || next.text.starts_with(':'))
        }) {
            word.text.push_str(&rest.text);
        }
        (number, last_line) = (number + 1, word.line);
        let applied = events(&word.text).and_then(|events| {
            events
                .into_iter()
                .flatten()
                .try_for_each(|event| game.apply(event).map_err(ParseError::new))
        });
        applied.map_err(|error| RecordError::new(word.line, error).at_move(number))?;
    }
    let stated: Option<Vec<Player>> = tags
        .get("Result")
        .and_then(|text| text.split(',').map(|name| name.parse().ok()).collect());
    if let Some(stated) = stated
        .map(comma_separated)
        .filter(|stated| *stated != result_text(&game))
    {
        let found = game.outcome().map_or("is not over".into(), |outcome| {
            format!("ends {}", comma_separated(outcome.places()))
        });
        return Err(RecordError::new(
            last_line,
            format_args!("the result is given as {stated}, but the game {found}"),
        ));
    }
    RESERVED.iter().for_each(|name| _ = tags.remove(name));
    Ok(Record { game, tags })
}
