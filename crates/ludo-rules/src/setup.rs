//! Unchecked data, and the one step that makes it a position.

use crate::tokens::Tokens;
use crate::{HouseRule, Player, PlayerSet, Position, Progress, Rules};
use alloc::vec::Vec;

/// The parts of a position, not yet checked. Arrays are in the order of [`Player::ALL`].
///
/// ```
/// use ludo_rules::{Player, Position, Rules, Setup};
///
/// let mut setup = Setup::new(Rules::STANDARD, "green,blue".parse()?);
/// setup.turn = Player::Blue;
/// assert_eq!(Position::try_from(setup)?.turn(), Player::Blue);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The rules in force.
    pub rules: Rules,
    /// Everyone who began the game.
    pub players: PlayerSet,
    /// Each colour's tokens. Those of a colour that is not in the game, or has left it, stay in the
    /// yard.
    pub tokens: [[Progress; 4]; 4],
    /// The player to roll. It does not matter once the game is over.
    pub turn: Player,
    /// The sixes in a row that this player has just had.
    pub sixes: u8,
    /// Who has resigned or forfeited.
    pub left: PlayerSet,
    /// Under [`HouseRule::Places`], who has finished, in order. It may be left empty while at most
    /// one has.
    pub finishers: Vec<Player>,
    /// Under [`HouseRule::TakeBack`], the tokens when the turn began, if they have moved since.
    pub turn_start: Option<[[Progress; 4]; 4]>,
}

impl Setup {
    /// Every token in its yard, with the first of `players` to roll.
    pub fn new(rules: Rules, players: PlayerSet) -> Self {
        let (tokens, left, finishers) = Default::default();
        Self {
            rules,
            players,
            tokens,
            turn: players.after(Player::Blue),
            sixes: 0,
            left,
            finishers,
            turn_start: None,
        }
    }
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Too few or too many players.
    #[error("a game needs two, three or four players")]
    PlayerCount,
    /// Teams without all four colours.
    #[error("teams need four players")]
    TeamsNeedFour,
    /// The colour has tokens out, or is said to have left, but is not in the game.
    #[error("{0} is not in the game")]
    NotInGame(Player),
    /// Nobody is there to win.
    #[error("every player has left")]
    EveryoneLeft,
    /// It is the turn of a player who has none.
    #[error("it cannot be the turn of {0}, who is not in the game, has finished or has left")]
    NotPlaying(Player),
    /// Three or more sixes.
    #[error("at most two sixes stand: the third ends the turn")]
    TooManySixes,
    /// More players have finished than can before the game ends.
    #[error("{0} all have every token home, but the game ends before that can happen")]
    TooManyFinished(PlayerSet),
    /// The order of finishing is missing, or does not fit the tokens.
    #[error(
        "the order of finishing belongs to the rule places, and lists each player with every token home once"
    )]
    Finishers,
    /// The start of the turn does not fit the rules or the tokens.
    #[error(
        "the tokens at the start of the turn belong to the rule take-back, and no player can have finished since"
    )]
    TurnStart,
}

/// Accepts any consistent position, even one that no game could reach.
impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        let Setup {
            rules,
            players,
            tokens,
            turn,
            sixes,
            left,
            mut finishers,
            turn_start,
        } = setup;
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        require(players.len() >= 2, SetupError::PlayerCount)?;
        require(
            players == PlayerSet::ALL || !rules.has(HouseRule::Teams),
            SetupError::TeamsNeedFour,
        )?;
        require(!(players - left).is_empty(), SetupError::EveryoneLeft)?;
        require(sixes <= 2, SetupError::TooManySixes)?;
        let (earlier, tokens) = (
            turn_start.unwrap_or(tokens).map(Tokens::new),
            tokens.map(Tokens::new),
        );
        for player in (PlayerSet::ALL - (players - left)).iter() {
            let no_tokens = tokens[player.index()].0 | earlier[player.index()].0 == 0;
            require(
                no_tokens && !(left - players).contains(player),
                SetupError::NotInGame(player),
            )?;
        }

        let mut position = Self {
            tokens,
            rules,
            players,
            left,
            turn,
            sixes,
            ..Self::default()
        };
        let (home, present) = (position.all_home(), players - left);
        let possible = match (rules.has(HouseRule::Teams), rules.plays_on()) {
            (true, _) | (_, true) => {
                home != present
                    || home
                        .iter()
                        .all(|player| (home - position.team_of(player)).is_empty())
            }
            _ => home.len() <= 1,
        };
        require(possible, SetupError::TooManyFinished(home))?;
        let expected = if rules.plays_on() {
            home
        } else {
            PlayerSet::EMPTY
        };
        if finishers.is_empty() && expected.len() == 1 {
            finishers.extend(expected.iter());
        }
        require(
            finishers.len() == expected.len()
                && expected.iter().all(|player| finishers.contains(&player)),
            SetupError::Finishers,
        )?;
        position.finished = core::array::from_fn(|place| finishers.get(place).copied());

        let same_finishers = Self {
            tokens: earlier,
            ..position
        }
        .all_home()
            == home;
        require(
            earlier == tokens || (rules.has(HouseRule::TakeBack) && same_finishers),
            SetupError::TurnStart,
        )?;
        if rules.has(HouseRule::TakeBack) {
            position.turn_start = earlier;
        }
        let position = position.settled();
        require(
            position.playing.is_empty() || position.turn == turn,
            SetupError::NotPlaying(turn),
        )?;
        Ok(position)
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        let Position {
            tokens,
            turn_start,
            rules,
            players,
            left,
            turn,
            sixes,
            ..
        } = position;
        let moved = rules.has(HouseRule::TakeBack) && turn_start != tokens;
        let (tokens, turn_start) = (
            tokens.map(Tokens::to_array),
            moved.then(|| turn_start.map(Tokens::to_array)),
        );
        Self {
            rules,
            players,
            tokens,
            turn,
            sixes,
            left,
            finishers: position.finishers().collect(),
            turn_start,
        }
    }
}
