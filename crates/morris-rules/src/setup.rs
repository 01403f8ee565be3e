//! Unchecked data, and the one step that makes it a position.

use crate::{Player, PointSet, Position, Rules, Variant};

/// The parts of a position, not yet checked. Arrays hold White's part, then Black's.
///
/// ```
/// use morris_rules::{Position, Rules, Setup};
///
/// let mut setup = Setup::new(Rules::STANDARD);
/// setup.men = ["a7,d7,g7".parse()?, "a7,b6,d2".parse()?];
/// assert_eq!(Position::try_from(setup).unwrap_err().to_string(), "both players have a man on a7");
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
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
        }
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
}

/// Accepts any consistent position, even one that no game could reach.
impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        let Setup {
            rules,
            men,
            hands,
            turn,
            quiet,
        } = setup;
        let board = rules.board();
        let left = [0, 1].map(|side| men[side].len() + usize::from(hands[side]));
        let (overlap, outside) = (men[0] & men[1], (men[0] | men[1]) - board.points());
        if !overlap.is_empty() {
            return Err(SetupError::Overlap(overlap));
        }
        if !outside.is_empty() {
            return Err(SetupError::OffBoard(outside));
        }
        if let Some(player) = Player::ALL
            .into_iter()
            .find(|player| left[player.index()] > rules.men().into())
        {
            return Err(SetupError::TooManyMen(player, rules.men()));
        }
        if left.iter().all(|&count| count < 3) {
            return Err(SetupError::BothLost);
        }
        if rules.variant() == Variant::ThreeMens
            && men.iter().all(|&men| !board.in_mills(men).is_empty())
        {
            return Err(SetupError::BothWon);
        }
        if let Some(limit) = rules.quiet_limit().filter(|&limit| quiet > limit) {
            return Err(SetupError::QuietPastLimit(limit));
        }
        if quiet > 0 && hands != [0, 0] && rules.variant() != Variant::Lasker {
            return Err(SetupError::QuietWhilePlacing);
        }
        let (own, enemy) = (turn.index(), turn.opponent().index());
        Ok(Self {
            own: men[own],
            enemy: men[enemy],
            rules,
            quiet,
            own_hand: hands[own],
            enemy_hand: hands[enemy],
            own_left: left[own] as u8,
            enemy_left: left[enemy] as u8,
            turn,
        })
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
        }
    }
}
