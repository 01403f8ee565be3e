//! Positions as text.

use crate::{ParseError, Player, PlayerSet, Position, Progress, Rules, Setup};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;
use game_text::Fields;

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

/// The items with commas between them.
pub(crate) fn comma_separated(items: impl IntoIterator<Item = impl Display>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(",")
}

fn four_tokens(text: &str) -> Result<[Progress; 4], ParseError> {
    let tokens: Vec<Progress> = text.split(',').map(str::parse).collect::<Result<_, _>>()?;
    tokens
        .try_into()
        .map_err(|_| ParseError::unexpected(text, "a list of four tokens"))
}

/// `red=yard,yard,0,14 yellow=yard,3,52,56 turn=red sixes=0`, with `winner=red` for the last two
/// once the game is over. The fields `left`, `finished`, `turn-start` and `rules` follow where
/// there is something to say.
impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup {
            rules,
            players,
            tokens,
            turn,
            sixes,
            left,
            finishers,
            turn_start,
        } = Setup::from(*self);
        let present = (players - left).iter();
        present.clone().try_for_each(|player| {
            write!(f, "{player}={} ", comma_separated(tokens[player.index()]))
        })?;
        match self.outcome() {
            Some(outcome) => write!(f, "winner={}", outcome.winners())?,
            None => write!(f, "turn={turn} sixes={sixes}")?,
        }
        if !left.is_empty() {
            write!(f, " left={left}")?;
        }
        if !finishers.is_empty() {
            write!(f, " finished={}", comma_separated(finishers))?;
        }
        if let Some(tokens) = turn_start {
            write!(
                f,
                " turn-start={}",
                present
                    .map(|player| comma_separated(tokens[player.index()]))
                    .collect::<Vec<_>>()
                    .join("/")
            )?;
        }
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
        let mut fields = Fields::parse(text, &[&COLOURS[..], &OTHER_FIELDS].concat())?;
        let mut setup = Setup::new(
            fields.take_parsed("rules")?.unwrap_or(rules),
            PlayerSet::EMPTY,
        );
        for (player, name) in Player::ALL.into_iter().zip(COLOURS) {
            if let Some(tokens) = fields.take(name) {
                setup.tokens[player.index()] = four_tokens(&tokens)?;
                setup.players = setup.players | player.into();
            }
        }
        if let Some(text) = fields.take("turn-start") {
            if text.split('/').count() != setup.players.len() {
                return Err(ParseError::unexpected(
                    &text,
                    "one list of tokens for each player, with / between",
                ));
            }
            let earlier = setup.turn_start.insert(setup.tokens);
            for (player, tokens) in setup.players.iter().zip(text.split('/')) {
                earlier[player.index()] = four_tokens(tokens)?;
            }
        }
        setup.turn = fields
            .take_parsed("turn")?
            .unwrap_or(setup.players.after(Player::Blue));
        setup.left = fields.take_parsed("left")?.unwrap_or_default();
        setup.players = setup.players | setup.left;
        if let Some(sixes) = fields.take("sixes") {
            setup.sixes = game_text::number(&sixes, "a number of sixes (0 to 2)")?;
        }
        if let Some(order) = fields.take("finished") {
            setup.finishers = order.split(',').map(str::parse).collect::<Result<_, _>>()?;
        }
        let position = Self::try_from(setup).map_err(ParseError::new)?;
        match fields.take_parsed::<PlayerSet>("winner")? {
            Some(stated)
                if position
                    .outcome()
                    .is_none_or(|outcome| outcome.winners() != stated) =>
            {
                Err(ParseError::new(format_args!(
                    "winner={stated} is stated, but the tokens do not show that"
                )))
            }
            _ => Ok(position),
        }
    }
}
