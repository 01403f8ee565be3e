//! Unchecked data, and the one step that makes it a position.

use crate::position::MAX_SIXES;
use crate::tokens::Tokens;
use crate::{HouseRule, Player, PlayerSet, Position, Progress, Rules, Square, Variant};
use alloc::vec::Vec;

/// The tokens that each player has to bring home in the short game.
const SHORT_GAME_TOKENS: usize = 2;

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
#[doc(alias = "PositionBuilder")]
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
    /// The sixes in a row that this player has just had. Only Ludo counts them, and elsewhere this
    /// is not read.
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
    /// The start of a game, with the first of `players` to roll. Every token is in its yard, but in
    /// Mensch ärgere dich nicht each player's first is on the start.
    pub fn new(rules: Rules, players: PlayerSet) -> Self {
        let mut tokens = [[Progress::YARD; 4]; 4];
        if rules.variant() == Variant::Maedn {
            for player in players.iter() {
                tokens[player.index()][0] = Progress::START;
            }
        }

        Self {
            rules,
            players,
            tokens,
            turn: players.first_to_play(),
            sixes: 0,
            left: PlayerSet::EMPTY,
            finishers: Vec::new(),
            turn_start: None,
        }
    }

    /// The start of the [short game](Position::short), with the first of `players` to roll.
    pub fn short(rules: Rules, players: PlayerSet) -> Self {
        let board = rules.board();
        let before_end = Progress(board.end().0 - u8::from(!board.has_shared_home()));

        let mut setup = Self::new(rules, players);
        for player in players.iter() {
            let finished = &mut setup.tokens[player.index()][SHORT_GAME_TOKENS..];
            finished.copy_from_slice(&[before_end, board.end()]);
        }
        setup
    }

    /// Checks that the variant allows each house rule.
    fn check_house_rules(&self) -> Result<(), SetupError> {
        match self.rules.unfit_house_rule() {
            Some(rule) => Err(SetupError::HouseRule(rule, self.rules.variant())),
            None => Ok(()),
        }
    }

    /// Checks that each token is on the board.
    fn check_progress(&self) -> Result<(), SetupError> {
        let end = self.rules.board().end();
        let all = self.tokens.iter().chain(self.turn_start.iter().flatten());
        match all.flatten().find(|&&progress| progress > end) {
            Some(&progress) => Err(SetupError::OffBoard(progress, end)),
            None => Ok(()),
        }
    }

    /// Checks that no tokens but partners' share a square, where the rules forbid that.
    fn check_tokens_apart(&self) -> Result<(), SetupError> {
        let board = self.rules.board();
        if board.has_shared_home() {
            return Ok(());
        }

        let mut taken: Vec<(Square, Player)> = Vec::new();
        for player in Player::ALL {
            let is_partner = |other| self.rules.has(HouseRule::Teams) && other == player.opposite();
            let tokens = self.tokens[player.index()];
            for (index, &progress) in tokens.iter().enumerate() {
                let square = board.square(progress, player);
                let meets = |&(there, other): &_| Some(there) == square && !is_partner(other);
                let is_doubled = progress != Progress::YARD && tokens[..index].contains(&progress);
                if is_doubled || taken.iter().any(meets) {
                    return Err(SetupError::SharedSquare(player, progress));
                }
                taken.extend(square.map(|square| (square, player)));
            }
        }
        Ok(())
    }

    /// Checks the numbers of players and of sixes.
    fn check_counts(&self) -> Result<(), SetupError> {
        if self.players.len() < 2 {
            return Err(SetupError::PlayerCount);
        }
        if self.rules.has(HouseRule::Teams) && self.players != PlayerSet::ALL {
            return Err(SetupError::TeamsNeedFour);
        }
        if (self.players - self.left).is_empty() {
            return Err(SetupError::EveryoneLeft);
        }
        if self.counted_sixes() > MAX_SIXES {
            return Err(SetupError::TooManySixes);
        }
        Ok(())
    }

    fn counted_sixes(&self) -> u8 {
        match self.rules.variant() {
            Variant::Ludo => self.sixes,
            _ => 0,
        }
    }

    /// Checks that the colours which are not in the game have left no trace on it.
    fn check_absent_colours(&self) -> Result<(), SetupError> {
        let present = self.players - self.left;
        let turn_start = self.turn_start.unwrap_or(self.tokens);

        for colour in (PlayerSet::ALL - present).iter() {
            let has_tokens_out = self.tokens[colour.index()] != [Progress::YARD; 4];
            let had_tokens_out = turn_start[colour.index()] != [Progress::YARD; 4];
            let left_without_joining = self.left.contains(colour) && !self.players.contains(colour);
            if has_tokens_out || had_tokens_out || left_without_joining {
                return Err(SetupError::NotInGame(colour));
            }
        }
        Ok(())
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
        "the order of finishing belongs to the rule places, and lists each player \
         with every token home once"
    )]
    Finishers,
    /// The start of the turn does not fit the rules or the tokens.
    #[error(
        "the tokens at the start of the turn belong to the rule take-back, and no player \
         can have finished since"
    )]
    TurnStart,
    /// The variant does not [allow](Variant::allows) the house rule.
    #[error("the house rule {0} makes no sense in {1}")]
    HouseRule(HouseRule, Variant),
    /// A token has the first progress, and the board ends at the second.
    #[error("no token can be at {0}: this board ends at {1}")]
    OffBoard(Progress, Progress),
    /// The player's token with this progress is not alone on its square.
    #[error("the token of {0} at {1} shares its square, and in this game only partners may")]
    SharedSquare(Player, Progress),
}

/// Accepts any consistent position, even one that no game could reach.
impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        setup.check_house_rules()?;
        setup.check_counts()?;
        setup.check_absent_colours()?;
        setup.check_progress()?;
        setup.check_tokens_apart()?;

        let mut position = Self {
            tokens: setup.tokens.map(Tokens::new),
            rules: setup.rules,
            players: setup.players,
            left: setup.left,
            turn: setup.turn,
            sixes: setup.counted_sixes(),
            ..Self::default()
        };
        position.check_who_is_home()?;
        position.set_finishers(setup.finishers)?;
        position.set_turn_start(setup.turn_start.unwrap_or(setup.tokens))?;

        let position = position.with_players_updated();
        let is_over = position.playing.is_empty();
        if !is_over && position.turn != setup.turn {
            return Err(SetupError::NotPlaying(setup.turn));
        }
        Ok(position)
    }
}

/// The steps of the conversion that need the position under construction.
impl Position {
    /// Checks that no more players have finished than can before the game ends.
    fn check_who_is_home(&self) -> Result<(), SetupError> {
        let home = self.all_home();

        let several_may_finish = self.rules.has(HouseRule::Teams) || self.rules.plays_for_places();
        let is_possible = if several_may_finish {
            // The game ends before the last side finishes, unless that side is the only one left.
            let is_one_side = home
                .iter()
                .all(|player| (home - self.team_of(player)).is_empty());
            home != self.present() || is_one_side
        } else {
            home.len() <= 1
        };

        if !is_possible {
            return Err(SetupError::TooManyFinished(home));
        }
        Ok(())
    }

    /// Takes the order of finishing, if it fits the rules and the tokens.
    fn set_finishers(&mut self, mut order: Vec<Player>) -> Result<(), SetupError> {
        let expected = if self.rules.plays_for_places() {
            self.all_home()
        } else {
            PlayerSet::EMPTY
        };

        // The order of a single finisher goes without saying.
        if order.is_empty() && expected.len() == 1 {
            order.push(expected.first_to_play());
        }

        let listed: PlayerSet = order.iter().copied().collect();
        if listed != expected || order.len() != expected.len() {
            return Err(SetupError::Finishers);
        }
        self.finished = core::array::from_fn(|place| order.get(place).copied());
        Ok(())
    }

    /// Takes the tokens at the start of the turn, if they fit the rules and the tokens now.
    fn set_turn_start(&mut self, tokens: [[Progress; 4]; 4]) -> Result<(), SetupError> {
        let earlier = Self {
            tokens: tokens.map(Tokens::new),
            ..*self
        };

        if self.rules.has(HouseRule::TakeBack) {
            // Finishing ends a turn, so nobody can have finished during this one.
            if earlier.all_home() != self.all_home() {
                return Err(SetupError::TurnStart);
            }
            self.turn_start = earlier.tokens;
        } else if earlier.tokens != self.tokens {
            return Err(SetupError::TurnStart);
        }
        Ok(())
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        let has_moves_to_take_back =
            position.rules.has(HouseRule::TakeBack) && position.turn_start != position.tokens;
        let turn_start = has_moves_to_take_back.then(|| position.turn_start.map(Tokens::to_array));

        Self {
            rules: position.rules,
            players: position.players,
            tokens: position.tokens.map(Tokens::to_array),
            turn: position.turn,
            sixes: position.sixes,
            left: position.left,
            finishers: position.finishers().collect(),
            turn_start,
        }
    }
}

impl Position {
    /// The start of a game of two, three or four, with the usual colours and Red first. A [`Setup`]
    /// can choose others.
    ///
    /// # Errors
    /// For another number of players, or teams without four.
    ///
    /// # Examples
    /// ```
    /// use ludo_rules::{Position, Rules, SetupError};
    ///
    /// let start = Position::new(Rules::STANDARD, 2)?;
    /// assert_eq!(start.players().to_string(), "red,yellow");
    /// assert_eq!(Position::new(Rules::STANDARD, 5), Err(SetupError::PlayerCount));
    /// # Ok::<(), SetupError>(())
    /// ```
    pub fn new(rules: Rules, players: usize) -> Result<Self, SetupError> {
        let colours = PlayerSet::usual(players).ok_or(SetupError::PlayerCount)?;
        Setup::new(rules, colours).try_into()
    }

    /// As [`new`](Self::new), for the short game: each player has only two tokens to bring home.
    /// The other two are there from the start.
    ///
    /// # Errors
    /// For another number of players than two to four, or teams without four.
    ///
    /// # Examples
    /// ```
    /// use ludo_rules::{Position, Rules};
    ///
    /// let start = Position::short(Rules::STANDARD, 2)?;
    /// assert_eq!(start, "red=yard,yard,56,56 yellow=yard,yard,56,56".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "quick", alias = "two tokens")]
    pub fn short(rules: Rules, players: usize) -> Result<Self, SetupError> {
        let colours = PlayerSet::usual(players).ok_or(SetupError::PlayerCount)?;
        Setup::short(rules, colours).try_into()
    }
}
