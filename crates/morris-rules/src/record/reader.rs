//! Reads the games of a file, one at a time.

use super::Record;
use super::notation::Replay;
use super::read::AssumedRules;
use crate::{RecordError, Rules};
use game_text::record::{Input, RawGames};

/// Reads the games of a file one at a time, so that it takes the memory of one game.
///
/// A game with a fault is an error, and the games after it are still read. A file with no game
/// gives one error. The file is UTF-8, or UTF-16 with a byte order mark. In any other encoding it
/// loses the characters beyond ASCII, with one warning.
///
/// ```
/// use morris_rules::{RecordReader, Rules, Variant};
///
/// let file = b"1. c4 f2 2. c4-c5 g7 *\n1. d6 {never closed\n1. d6 d2 *";
/// let mut games = RecordReader::new(file).with_rules(Rules::new(Variant::Lasker));
///
/// assert_eq!(games.next().unwrap()?.game.moves().len(), 4);
/// assert_eq!(games.next().unwrap().unwrap_err().line(), 2);
/// assert_eq!(games.next().unwrap()?.game.moves().len(), 2);
/// # Ok::<(), morris_rules::RecordError>(())
/// ```
#[doc(alias("stream", "parser"))]
#[derive(Debug)]
pub struct RecordReader<'a> {
    games: RawGames<'a, Replay>,
    rules: Rules,
}

impl<'a> RecordReader<'a> {
    /// Reads a file that is in memory.
    pub fn new(file: &'a [u8]) -> Self {
        Self::on(Input::from_bytes(file))
    }

    /// Reads a file of any size as far as it is asked to. It needs no buffering. If reading fails,
    /// that error is the last item.
    ///
    /// ```no_run
    /// use morris_rules::RecordReader;
    ///
    /// for record in RecordReader::from_reader(std::fs::File::open("games.pgn")?) {
    ///     println!("{}", record?.game.position());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "std")]
    pub fn from_reader(reader: impl std::io::Read + Send + 'a) -> Self {
        Self::on(Input::from_reader(reader))
    }

    pub(super) fn on(input: Input<'a>) -> Self {
        Self {
            games: RawGames::new(input),
            rules: Rules::STANDARD,
        }
    }

    /// Sets the rules of games that name none, or call theirs `Custom`. By default they are the
    /// standard ones.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }
}

impl Iterator for RecordReader<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.games.next_game(&AssumedRules(self.rules))
    }
}
