//! Unchecked data, and the one step that makes it a position.

use crate::ban::{self, Bans};
use crate::position::MIN_MEN;
use crate::{Move, Player, PointSet, Position, Rules};

/// The parts of a position, not yet checked. Arrays hold White's part, then Black's.
///
/// ```
/// use morris_rules::{Position, Rules, Setup};
///
/// let mut setup = Setup::new(Rules::STANDARD);
/// setup.men = ["a7,d7,g7".parse()?, "a7,b6,d2".parse()?];
///
/// let error = Position::try_from(setup).unwrap_err();
/// assert_eq!(error.to_string(), "both players have a man on a7");
///
/// setup.men[1] = "a1,b6,d2".parse()?;
/// assert!(Position::try_from(setup).is_ok());
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[doc(alias = "builder", alias = "editor")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The rules in force.
    pub rules: Rules,
    /// The men on the board.
    pub men: [PointSet; 2],
    /// The men still to place.
    pub hands: [u8; 2],
    /// The player to move.
    pub turn: Player,
    /// The plies that count towards the draw.
    pub quiet: u16,
    /// In Morabaraba, the slide that each player [may not make](Position::banned) next.
    pub banned: [Option<Move>; 2],
}

impl Setup {
    /// An empty board and empty hands, with White to move.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            men: [PointSet::EMPTY; 2],
            hands: [0; 2],
            turn: Player::White,
            quiet: 0,
            banned: [None; 2],
        }
    }

    /// Whether quiet plies count yet. They do once men on the board can move.
    pub(crate) fn counts_quiet_plies(&self) -> bool {
        self.hands == [0, 0] || self.rules.variant().slides_while_placing()
    }

    /// How many men a player has, on the board and in hand together.
    fn men_left(&self, player: Player) -> usize {
        self.men[player.index()].len() + usize::from(self.hands[player.index()])
    }

    fn check_points(&self) -> Result<(), SetupError> {
        let [white, black] = self.men;

        let overlap = white & black;
        if !overlap.is_empty() {
            return Err(SetupError::Overlap(overlap));
        }

        let off_board = (white | black) - self.rules.board().points();
        if !off_board.is_empty() {
            return Err(SetupError::OffBoard(off_board));
        }
        Ok(())
    }

    fn check_numbers_of_men(&self) -> Result<(), SetupError> {
        let allowed = self.rules.men();
        for player in Player::ALL {
            if self.men_left(player) > usize::from(allowed) {
                return Err(SetupError::TooManyMen(player, allowed));
            }
        }
        Ok(())
    }

    fn check_at_most_one_winner(&self) -> Result<(), SetupError> {
        let has_lost = |player| self.men_left(player) < usize::from(MIN_MEN);
        if has_lost(Player::White) && has_lost(Player::Black) {
            return Err(SetupError::BothLost);
        }

        let board = self.rules.board();
        let [white, black] = self.men;
        if self.rules.variant().first_mill_wins() && board.has_mill(white) && board.has_mill(black)
        {
            return Err(SetupError::BothWon);
        }
        Ok(())
    }

    fn check_ban(&self, player: Player) -> Result<(), SetupError> {
        let Some(slide) = self.banned[player.index()] else {
            return Ok(());
        };
        let men = self.men[player.index()];
        let enemy = self.men[player.opponent().index()];
        let may_have_one =
            self.rules.variant().bans_going_back() && self.hands[player.index()] == 0;
        if !may_have_one || !ban::closes_mill(slide, men, enemy) {
            return Err(SetupError::Ban(slide));
        }
        Ok(())
    }
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Both players claim these points.
    #[error("both players have a man on {0}")]
    Overlap(PointSet),
    /// These points belong to another variant's board.
    #[error("this board has no point {0}")]
    OffBoard(PointSet),
    /// The player has more men than the given number, which is all that the rules allow.
    #[error("{0} has more than {1} men, on the board and in hand together")]
    TooManyMen(Player, u8),
    /// Each player has already lost.
    #[error("both players have fewer than three men, on the board and in hand together")]
    BothLost,
    /// Each player has already won Three Men's Morris.
    #[error("both players have a mill, but the first mill ends the game")]
    BothWon,
    /// The quiet count is past this limit.
    #[error("the quiet count is over {0}, where the game is drawn")]
    QuietPastLimit(u16),
    /// The quiet count is running too early.
    #[error("the quiet count starts only when both hands are empty")]
    QuietWhilePlacing,
    /// No rule could have banned this move.
    #[error(
        "{0} cannot be banned: only morabaraba bans a slide, and only one that would close a mill"
    )]
    Ban(Move),
}

/// Accepts any consistent position, even one that no game could reach.
impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        setup.check_points()?;
        setup.check_numbers_of_men()?;
        setup.check_at_most_one_winner()?;
        setup.check_ban(Player::White)?;
        setup.check_ban(Player::Black)?;
        if setup.quiet > 0 && !setup.counts_quiet_plies() {
            return Err(SetupError::QuietWhilePlacing);
        }

        let own = setup.turn;
        let enemy = own.opponent();
        let position = Self {
            own: setup.men[own.index()],
            enemy: setup.men[enemy.index()],
            rules: setup.rules,
            quiet: setup.quiet,
            bans: Bans::new([own, enemy].map(|player| setup.banned[player.index()])),
            own_hand: setup.hands[own.index()],
            enemy_hand: setup.hands[enemy.index()],
            own_left: setup.men_left(own) as u8,
            enemy_left: setup.men_left(enemy) as u8,
            turn: setup.turn,
        };
        match position.quiet_limit() {
            Some(limit) if position.quiet > limit => Err(SetupError::QuietPastLimit(limit)),
            _ => Ok(position),
        }
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self {
            rules: position.rules,
            men: Player::ALL.map(|player| position.men(player)),
            hands: Player::ALL.map(|player| position.hand(player)),
            turn: position.turn,
            quiet: position.quiet,
            banned: Player::ALL.map(|player| position.banned(player)),
        }
    }
}
