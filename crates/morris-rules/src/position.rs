//! A valid position, and what can be read from it.
//!
//! Its other methods are in the modules for their subjects, such as `movegen`, `play` and
//! `outcome`.

use crate::ban::Bans;
use crate::rules::PLIES_PER_MOVE;
use crate::{Player, PointSet, Rules};
use core::fmt;

/// The fewest men with which a player is still in the game. It is also when they start to fly.
pub(crate) const MIN_MEN: u8 = 3;

/// How a player's men may move.
#[doc(alias = "stage")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The player has men in hand. In Lasker Morris, men on the board may slide as well.
    Placing,
    /// Men slide along the lines.
    Sliding,
    /// The last three men go to any empty point.
    Flying,
}

game_text::names!(Phase, "a phase", {
    Placing => "placing",
    Sliding => "sliding",
    Flying => "flying",
});

/// A position, with the rules that it is played under. It is always valid.
///
/// It has no history, so it does not see draws by repetition: a [`Game`](crate::Game) does.
///
/// ```
/// use morris_rules::{Player, Position};
///
/// let position: Position = "white=a7,d7,g4 black=a1,d1,b4 turn=white".parse()?;
/// let after = position.play("g4-g7xa1".parse()?)?;
///
/// assert_eq!(after.turn(), Player::Black);
/// assert_eq!(after.men(Player::Black).to_string(), "b4,d1");
/// assert_eq!(after.outcome().unwrap().winner(), Some(Player::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "state")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // "Own" is the player to move, so that no hot path indexes by colour.
    pub(crate) own: PointSet,
    pub(crate) enemy: PointSet,
    pub(crate) rules: Rules,
    pub(crate) bans: Bans,
    pub(crate) quiet: u16,
    pub(crate) own_hand: u8,
    pub(crate) enemy_hand: u8,
    // Men on the board and in hand together. Kept because a default build has no instruction to
    // count bits.
    pub(crate) own_left: u8,
    pub(crate) enemy_left: u8,
    pub(crate) turn: Player,
}

impl Position {
    /// The empty board, with White to place.
    pub const fn new(rules: Rules) -> Self {
        let men = rules.men();
        Self {
            own: PointSet::EMPTY,
            enemy: PointSet::EMPTY,
            rules,
            quiet: 0,
            bans: Bans::NONE,
            own_hand: men,
            enemy_hand: men,
            own_left: men,
            enemy_left: men,
            turn: Player::White,
        }
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The player to move.
    #[doc(alias = "side_to_move")]
    #[inline]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The points where a player's men stand.
    #[doc(alias = "pieces", alias = "stones", alias = "by_color")]
    #[inline]
    pub fn men(&self, player: Player) -> PointSet {
        if player == self.turn {
            self.own
        } else {
            self.enemy
        }
    }

    /// How many men a player has still to place.
    #[doc(alias = "pocket", alias = "reserve")]
    #[inline]
    pub fn hand(&self, player: Player) -> u8 {
        if player == self.turn {
            self.own_hand
        } else {
            self.enemy_hand
        }
    }

    /// How many men a player has, on the board and in hand together.
    #[inline]
    pub fn men_left(&self, player: Player) -> u8 {
        if player == self.turn {
            self.own_left
        } else {
            self.enemy_left
        }
    }

    /// The points with no man.
    #[inline]
    pub fn empty_points(&self) -> PointSet {
        self.rules.board().points() - (self.own | self.enemy)
    }

    /// The plies that count towards the draw by the move limit.
    #[doc(alias = "halfmove_clock", alias = "rule50")]
    #[inline]
    pub const fn quiet(&self) -> u16 {
        self.quiet
    }

    /// How many more quiet plies would draw the game, or `None` if there is no move limit.
    #[inline]
    pub fn plies_until_draw(&self) -> Option<u16> {
        Some(self.quiet_limit()?.saturating_sub(self.quiet))
    }

    /// How many quiet plies draw the game, with the men that are left.
    #[inline]
    pub(crate) fn quiet_limit(&self) -> Option<u16> {
        let usual = self.rules.quiet_limit();
        if self.rules.is_usual() {
            return usual;
        }
        match self.rules.variant().move_limit_with_three_men() {
            Some(moves) if self.own_left.min(self.enemy_left) == MIN_MEN => {
                Some(usual.unwrap_or(u16::MAX).min(moves * PLIES_PER_MOVE))
            }
            _ => usual,
        }
    }

    /// How a player's men may move.
    ///
    /// ```
    /// use morris_rules::{Phase, Player, Position};
    ///
    /// let position: Position = "white=d6,b4,e3,g1 black=d7,c4,f2".parse()?;
    /// assert_eq!(position.phase(Player::White), Phase::Sliding);
    /// assert_eq!(position.phase(Player::Black), Phase::Flying);
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[inline]
    pub fn phase(&self, player: Player) -> Phase {
        if self.hand(player) > 0 {
            Phase::Placing
        } else if self.men_left(player) == MIN_MEN && self.rules.flying() {
            Phase::Flying
        } else {
            Phase::Sliding
        }
    }

    /// Calls `work`, specialised for the standard game so that it does not pay for its relatives.
    ///
    /// `work` is compiled twice. The inline copy sees a constant variant, so constant propagation
    /// turns the board's masks into literals and removes every test for another variant. The other
    /// copy stays out of line. This holds only if `work` and all that it calls are inlined, which
    /// is why callers mark their closures and helpers `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn specialised<T>(&self, work: impl FnOnce(&Self) -> T) -> T {
        #[inline(never)]
        fn out_of_line<T>(position: &Position, work: impl FnOnce(&Position) -> T) -> T {
            work(position)
        }

        if self.rules.is_usual() {
            let standard = Self {
                rules: self.rules.as_usual(),
                ..*self
            };
            work(&standard)
        } else {
            out_of_line(self, work)
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
