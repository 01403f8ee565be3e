//! Moves and positions as text.

use crate::{Move, ParseError, Player, Point, Position, Rules, Setup};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;
use game_text::{Fields, number};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        if let Some(from) = Self::from(*self) {
            write!(text, "{from}-")?;
        }
        write!(text, "{}", self.to())?;
        if let Some(victim) = self.capture() {
            write!(text, "x{victim}")?;
        }
        f.pad(&text)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_move(text, str::parse)
    }
}

/// Reads a move whose points are read by `point`.
pub(crate) fn parse_move(
    text: &str,
    point: fn(&str) -> Result<Point, ParseError>,
) -> Result<Move, ParseError> {
    let text = game_text::clean(text)?;
    let (path, victim) = text
        .split_once('x')
        .map_or((&*text, None), |(path, victim)| (path, Some(victim)));
    let (from, to) = path
        .split_once('-')
        .map_or((None, path), |(from, to)| (Some(from), to));
    if [from, Some(to), victim]
        .into_iter()
        .flatten()
        .any(|name| !(1..=2).contains(&name.trim().len()))
    {
        return Err(ParseError::unexpected(
            &text,
            "a move such as d6, d6xb4, d6-d5 or d6-d5xb4",
        ));
    }
    Ok(Move::new(
        from.map(point).transpose()?,
        point(to)?,
        victim.map(point).transpose()?,
    ))
}

/// Whether `word` is the rest of the move that `so_far` began, as in `d6 xb4` or `d6 - d5`.
pub(crate) fn continues(so_far: &str, word: &str) -> bool {
    so_far.len() < 8 && (so_far.ends_with(['-', 'x']) || word.starts_with(['-', 'x']))
}

impl Move {
    /// Reads moves with spaces between them. A capture may be a word of its own.
    ///
    /// ```
    /// # use morris_rules::Move;
    /// assert_eq!(Move::parse_list("a7 d6 xb4")?, ["a7".parse()?, "d6xb4".parse()?]);
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If a word is not a move.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, ParseError> {
        let mut moves: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let word = game_text::clean(word)?;
            match moves.last_mut() {
                Some(last) if continues(last, &word) => last.push_str(&word),
                _ => moves.push(word),
            }
        }
        moves.iter().map(|text| text.parse()).collect()
    }
}

/// `white=a7,d7 black=b6 hand=7,8 turn=black quiet=0`, and then `rules=...` unless they are the
/// standard ones.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup {
            rules,
            men: [white, black],
            hands: [first, second],
            turn,
            quiet,
        } = Setup::from(*self);
        write!(
            f,
            "white={white} black={black} hand={first},{second} turn={turn} quiet={quiet}"
        )?;
        if rules != Rules::STANDARD {
            write!(f, " rules={rules}")?;
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_with(text, Rules::STANDARD)
    }
}

impl Position {
    /// Reads a position as `parse` does, but under `rules` unless the text names its own.
    ///
    /// # Errors
    /// If the text cannot be read, or the position is impossible.
    pub fn parse_with(text: &str, rules: Rules) -> Result<Self, ParseError> {
        let mut fields =
            Fields::parse(text, &["white", "black", "hand", "turn", "quiet", "rules"])?;
        let mut setup = Setup::new(fields.take_parsed("rules")?.unwrap_or(rules));
        setup.men = [fields.take_parsed("white")?, fields.take_parsed("black")?]
            .map(Option::unwrap_or_default);
        setup.turn = fields.take_parsed("turn")?.unwrap_or(Player::White);
        if let Some(hands) = fields.take("hand") {
            let (white, black) = hands
                .split_once(',')
                .ok_or_else(|| ParseError::unexpected(&hands, "a pair of hands such as 7,8"))?;
            setup.hands = [
                number(white, "a number of men in hand")?,
                number(black, "a number of men in hand")?,
            ];
        }
        if let Some(quiet) = fields.take("quiet") {
            setup.quiet = number(&quiet, "a count of quiet plies")?;
        }
        Self::try_from(setup).map_err(ParseError::new)
    }
}
