//! Positions as text.

use crate::player::comma_separated;
use crate::{Outcome, ParseError, Player, PlayerSet, Position, Progress, Rules, Setup, Variant};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;
use game_text::Fields;

/// The fields that hold each player's tokens, in the order of [`Player::ALL`].
const COLOURS: [&str; 4] = ["red", "green", "yellow", "blue"];
const OTHER_FIELDS: [&str; 7] = [
    "turn",
    "sixes",
    "winner",
    "left",
    "finished",
    "turn-start",
    "rules",
];

/// Reads items with commas between them.
pub(crate) fn parse_list<T: FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    text.split(',').map(str::parse).collect()
}

/// `red=yard,yard,0,14 yellow=yard,3,52,56 turn=red sixes=0`, with `winner=red` for the last two
/// once the game is over. Only Ludo has `sixes`. The fields `left`, `finished`, `turn-start` and `rules` follow where
/// there is something to say.
impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = Setup::from(*self);

        for player in self.present().iter() {
            write!(f, "{player}={} ", comma_separated(self.tokens(player)))?;
        }
        match self.outcome() {
            Some(outcome) => write!(f, "winner={}", outcome.winners())?,
            None if self.rules.variant() != Variant::Ludo => write!(f, "turn={}", setup.turn)?,
            None => write!(f, "turn={} sixes={}", setup.turn, setup.sixes)?,
        }

        if !setup.left.is_empty() {
            write!(f, " left={}", setup.left)?;
        }
        if !setup.finishers.is_empty() {
            write!(f, " finished={}", comma_separated(setup.finishers))?;
        }
        if let Some(tokens) = setup.turn_start {
            let lists: Vec<String> = self
                .present()
                .iter()
                .map(|player| comma_separated(tokens[player.index()]))
                .collect();
            write!(f, " turn-start={}", lists.join("/"))?;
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
    /// Reads a position as `parse` does, but under `rules` unless the text names its own.
    ///
    /// # Errors
    /// If the text cannot be read, or the position is impossible.
    ///
    /// # Examples
    /// ```
    /// use ludo_rules::{Position, Rules};
    ///
    /// let walls: Rules = "walls".parse()?;
    /// let position = Position::parse_with("red=1,2,3,4 yellow=5,6,7,8", walls)?;
    /// assert_eq!(position.rules(), walls);
    /// # Ok::<(), ludo_rules::ParseError>(())
    /// ```
    pub fn parse_with(text: &str, rules: Rules) -> Result<Self, ParseError> {
        let keys = [&COLOURS[..], &OTHER_FIELDS].concat();
        let mut fields = Fields::parse(text, &keys)?;

        let setup = parse_setup(&mut fields, rules)?;
        let position = Self::try_from(setup).map_err(ParseError::new)?;

        let winners = position.outcome().map(Outcome::winners);
        if let Some(stated) = fields.take_parsed::<PlayerSet>("winner")?
            && winners != Some(stated)
        {
            return Err(ParseError::new(format_args!(
                "winner={stated} is stated, but the tokens do not show that"
            )));
        }
        Ok(position)
    }
}

/// Takes every field but `winner`, which is only a claim about the others.
fn parse_setup(fields: &mut Fields, default_rules: Rules) -> Result<Setup, ParseError> {
    let rules = fields.take_parsed("rules")?.unwrap_or(default_rules);
    let mut setup = Setup::new(rules, PlayerSet::EMPTY);

    // Only the players who are still in the game have their tokens listed.
    let mut present = PlayerSet::EMPTY;
    for (player, name) in Player::ALL.into_iter().zip(COLOURS) {
        if let Some(text) = fields.take(name) {
            if text.contains("home") && !rules.board().has_shared_home() {
                let variant = rules.variant();
                return Err(ParseError::new(format_args!(
                    "home is more than one square in {variant}: give each token's number"
                )));
            }
            setup.tokens[player.index()] = parse_tokens(&text)?;
            present = present | player.into();
        }
    }
    if let Some(text) = fields.take("turn-start") {
        setup.turn_start = Some(parse_turn_start(&text, present)?);
    }

    setup.turn = fields
        .take_parsed("turn")?
        .unwrap_or(present.first_to_play());
    setup.left = fields.take_parsed("left")?.unwrap_or(PlayerSet::EMPTY);
    setup.players = present | setup.left;
    if let Some(text) = fields.take("sixes") {
        setup.sixes = game_text::number(&text, "a number of sixes (0 to 2)")?;
    }
    if let Some(text) = fields.take("finished") {
        setup.finishers = parse_list(&text)?;
    }
    Ok(setup)
}

/// Reads one player's tokens, such as `yard,yard,0,14`.
fn parse_tokens(text: &str) -> Result<[Progress; 4], ParseError> {
    parse_list(text)?
        .try_into()
        .map_err(|_| ParseError::unexpected(text, "a list of four tokens"))
}

/// Reads the tokens of each player who is present, such as `yard,yard,0,14/1,2,3,4`.
fn parse_turn_start(text: &str, present: PlayerSet) -> Result<[[Progress; 4]; 4], ParseError> {
    let lists: Vec<&str> = text.split('/').collect();
    if lists.len() != present.len() {
        let expected = "one list of tokens for each player, with / between";
        return Err(ParseError::unexpected(text, expected));
    }

    let mut tokens = [[Progress::YARD; 4]; 4];
    for (player, list) in present.iter().zip(lists) {
        tokens[player.index()] = parse_tokens(list)?;
    }
    Ok(tokens)
}
