//! Moves and positions as text.

use crate::{Move, ParseError, Player, Point, PointSet, Position, Rules, Setup, fen};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;
use game_text::{Fields, number};

/// The length of the longest move.
pub(crate) const MAX_MOVE_LEN: usize = "d6-d5xb4xf2".len();
/// What stands between the points of a move.
pub(crate) const SEPARATORS: [char; 2] = ['-', 'x'];

const POSITION_KEYS: [&str; 7] = ["white", "black", "hand", "turn", "quiet", "banned", "rules"];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The text is built first, so that a width pads the move as a whole.
        let mut text = String::new();
        if let Some(from) = self.from() {
            write!(text, "{from}-")?;
        }
        write!(text, "{}", self.to())?;
        for victim in self.captures() {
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

/// Reads a move whose points are read by `parse_point`.
pub(crate) fn parse_move(
    text: &str,
    parse_point: fn(&str) -> Result<Point, ParseError>,
) -> Result<Move, ParseError> {
    let text = game_text::clean(text)?;
    let mut parts = text.split('x');
    let path = parts.next().unwrap_or_default();
    let victims: Vec<&str> = parts.collect();
    let (from, to) = match path.split_once('-') {
        Some((from, to)) => (Some(from), to),
        None => (None, path),
    };

    // A word of the wrong shape is reported whole. If its shape is right, the bad point is named.
    let could_be_point = |name: &&str| matches!(name.trim().len(), 1 | 2);
    let points_have_shape = from.iter().chain([&to]).chain(&victims).all(could_be_point);
    let not_a_move =
        || ParseError::unexpected(&text, "a move such as d6, d6xb4, d6-d5 or d6-d5xb4");
    if !points_have_shape {
        return Err(not_a_move());
    }

    let mut mv = Move::new(from.map(parse_point).transpose()?, parse_point(to)?, None);
    for victim in victims {
        mv = mv
            .with_capture(parse_point(victim)?)
            .ok_or_else(not_a_move)?;
    }
    Ok(mv)
}

/// Whether `word` is the rest of the move that `so_far` began, as in `d6 xb4` or `d6 - d5`.
pub(crate) fn continues_move(so_far: &str, word: &str) -> bool {
    let has_room = so_far.len() < MAX_MOVE_LEN;
    has_room && (so_far.ends_with(SEPARATORS) || word.starts_with(SEPARATORS))
}

impl Move {
    /// Reads moves with spaces between them. A capture may be a word of its own.
    ///
    /// ```
    /// use morris_rules::Move;
    ///
    /// let moves = Move::parse_list("a7 d6 xb4")?;
    /// assert_eq!(moves, ["a7".parse()?, "d6xb4".parse()?]);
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
                Some(last) if continues_move(last, &word) => last.push_str(&word),
                _ => moves.push(word),
            }
        }

        moves.iter().map(|text| text.parse()).collect()
    }
}

/// `white=a7,d7 black=b6 hand=7,8 turn=black quiet=0`. Any [bans](Position::banned) follow as
/// `banned=d6-d7`, and then `rules=...` unless they are the standard ones.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = Setup::from(*self);
        let [white, black] = setup.men;
        let [white_hand, black_hand] = setup.hands;

        write!(f, "white={white} black={black}")?;
        write!(f, " hand={white_hand},{black_hand}")?;
        write!(f, " turn={} quiet={}", setup.turn, setup.quiet)?;
        match setup.banned {
            [Some(white), Some(black)] => write!(f, " banned={white},{black}")?,
            [Some(slide), None] | [None, Some(slide)] => write!(f, " banned={slide}")?,
            [None, None] => {}
        }
        if setup.rules != Rules::STANDARD {
            write!(f, " rules={}", setup.rules)?;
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
    /// Reads a position as `parse` does, but under `rules` unless the text names its own. Both
    /// also take a [FEN or an MFEN](Self::from_fen).
    ///
    /// ```
    /// use morris_rules::{Position, Rules, Variant};
    ///
    /// let rules = Rules::new(Variant::Lasker);
    /// assert_eq!(Position::parse_with("hand=10,10", rules)?, Position::new(rules));
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text cannot be read, or the position is impossible.
    pub fn parse_with(text: &str, rules: Rules) -> Result<Self, ParseError> {
        if fen::is_fen(&game_text::clean(text)?) {
            return Self::from_fen(text, rules);
        }

        let mut fields = Fields::parse(text, &POSITION_KEYS)?;
        let rules = fields.take_parsed("rules")?.unwrap_or(rules);
        let white = fields.take_parsed("white")?.unwrap_or_default();
        let black = fields.take_parsed("black")?.unwrap_or_default();

        let mut setup = Setup::new(rules);
        setup.men = [white, black];
        setup.turn = fields.take_parsed("turn")?.unwrap_or(Player::White);
        if let Some(hands) = fields.take("hand") {
            setup.hands = parse_hands(&hands)?;
        }
        if let Some(quiet) = fields.take("quiet") {
            setup.quiet = parse_quiet(&quiet)?;
        }
        if let Some(slides) = fields.take("banned") {
            setup.banned = parse_bans(&slides, black)?;
        }

        Self::try_from(setup).map_err(ParseError::new)
    }
}

/// Each slide is banned to the player whose man would make it.
fn parse_bans(text: &str, black: PointSet) -> Result<[Option<Move>; 2], ParseError> {
    let mut banned = [None; 2];
    for slide in text.split(',') {
        let slide: Move = slide.parse()?;
        let is_blacks = slide.from().is_some_and(|from| black.contains(from));
        if banned[usize::from(is_blacks)].replace(slide).is_some() {
            return Err(ParseError::unexpected(
                text,
                "at most one ban for each player",
            ));
        }
    }
    Ok(banned)
}

pub(crate) fn parse_hands(text: &str) -> Result<[u8; 2], ParseError> {
    let Some((white, black)) = text.split_once(',') else {
        return Err(ParseError::unexpected(text, "a pair of hands such as 7,8"));
    };
    Ok([parse_hand(white)?, parse_hand(black)?])
}

pub(crate) fn parse_hand(text: &str) -> Result<u8, ParseError> {
    number(text, "a number of men in hand")
}

pub(crate) fn parse_quiet(text: &str) -> Result<u16, ParseError> {
    number(text, "a count of quiet plies")
}
