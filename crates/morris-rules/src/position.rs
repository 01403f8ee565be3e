//! A valid position, and what a move does to it.

use crate::{Move, Outcome, PlayError, Player, PointSet, Reason, Rules, Variant};
use core::fmt;

/// How a player's men may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The player has men in hand. In Lasker Morris, men on the board may slide as well.
    Placing,
    /// Men slide along the lines.
    Sliding,
    /// The last three men go to any empty point.
    Flying,
}

game_text::names!(Phase, "a phase", { Placing => "placing", Sliding => "sliding", Flying => "flying" });

/// A position, with the rules that it is played under. It is always valid.
///
/// It has no history, so it does not see draws by repetition: a [`Game`](crate::Game) does.
///
/// ```
/// use morris_rules::{Player, Position};
///
/// let position: Position = "white=a7,d7,g4 black=a1,d1,b4 turn=white".parse()?;
/// let after = position.play("g4-g7xa1".parse()?)?;
/// assert_eq!(after.outcome().and_then(|outcome| outcome.winner()), Some(Player::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // "Own" is the player to move, so that no hot path indexes by colour.
    pub(crate) own: PointSet,
    pub(crate) enemy: PointSet,
    pub(crate) rules: Rules,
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
        let (men, none) = (rules.men(), PointSet::EMPTY);
        Self {
            own: none,
            enemy: none,
            rules,
            quiet: 0,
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
    #[inline]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The points where a player's men stand.
    #[inline]
    pub fn men(&self, player: Player) -> PointSet {
        if player == self.turn {
            self.own
        } else {
            self.enemy
        }
    }

    /// How many men a player has still to place.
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
    #[inline]
    pub const fn quiet(&self) -> u16 {
        self.quiet
    }

    /// How many more quiet plies would draw the game, or `None` if there is no move limit.
    #[inline]
    pub fn plies_until_draw(&self) -> Option<u16> {
        self.rules
            .quiet_limit()
            .map(|limit| limit.saturating_sub(self.quiet))
    }

    /// How a player's men may move.
    #[inline]
    pub fn phase(&self, player: Player) -> Phase {
        if self.hand(player) > 0 {
            Phase::Placing
        } else if self.men_left(player) == 3 && self.rules.flying() {
            Phase::Flying
        } else {
            Phase::Sliding
        }
    }

    /// Calls `work`, which is compiled twice if it is inlined: once with the standard board's lines
    /// as constants, and once, out of the way, for the relatives. So the standard game does not pay
    /// for them.
    #[inline(always)]
    pub(crate) fn specialised<T>(&self, work: impl FnOnce(&Self) -> T) -> T {
        #[inline(never)]
        fn general<T>(position: &Position, work: impl FnOnce(&Position) -> T) -> T {
            work(position)
        }
        if self.rules.variant() == Variant::NineMens {
            work(&Self {
                rules: self.rules.as_nine_mens(),
                ..*self
            })
        } else {
            general(self, work)
        }
    }

    /// The result, if the position ends the game.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        self.specialised(
            #[inline(always)]
            |position| position.judge(),
        )
    }

    #[inline(always)]
    pub(crate) fn judge(&self) -> Option<Outcome> {
        let won = |winner, reason| {
            Some(Outcome {
                winner: Some(winner),
                reason,
            })
        };
        let drawn = |reason| {
            Some(Outcome {
                winner: None,
                reason,
            })
        };
        if self.own_left < 3 {
            return won(self.turn.opponent(), Reason::TooFewMen);
        }
        if self.enemy_left < 3 {
            return won(self.turn, Reason::TooFewMen);
        }
        if self.rules.variant() == Variant::ThreeMens
            && let Some(winner) = self.player_with_a_mill()
        {
            return won(winner, Reason::FirstMill);
        }
        let empty = self.empty_points();
        if empty.is_empty() {
            return drawn(Reason::FullBoard);
        }
        // A blockade on the last quiet ply wins, so it is tested before the limit.
        if (self.rules.board().neighbours(self.own) & empty).is_empty()
            && self.phase(self.turn) == Phase::Sliding
        {
            return won(self.turn.opponent(), Reason::Blockade);
        }
        if self.plies_until_draw() == Some(0) {
            return drawn(Reason::MoveLimit);
        }
        None
    }

    #[cold]
    fn player_with_a_mill(self) -> Option<Player> {
        Player::ALL
            .into_iter()
            .find(|&player| !self.rules.board().in_mills(self.men(player)).is_empty())
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move is illegal. The error names the rule that it breaks.
    pub fn play(&self, mv: Move) -> Result<Self, PlayError> {
        self.check(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// The position after a move that is known to be legal. After any other move it is meaningless,
    /// but nothing panics.
    #[inline]
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Self {
        let to = mv.entered();
        let from = mv.vacated();
        let capture = mv.captured();
        let counting =
            (self.own_hand | self.enemy_hand == 0) | (self.rules.variant() == Variant::Lasker);
        let is_quiet = !from.is_empty() & capture.is_empty() & counting;
        Self {
            own: self.enemy - capture,
            enemy: (self.own - from) | to,
            rules: self.rules,
            quiet: if is_quiet {
                self.quiet.saturating_add(1)
            } else {
                0
            },
            own_hand: self.enemy_hand,
            enemy_hand: self.own_hand.saturating_sub(u8::from(from.is_empty())),
            own_left: self
                .enemy_left
                .saturating_sub(u8::from(!capture.is_empty())),
            enemy_left: self.own_left,
            turn: self.turn.opponent(),
        }
    }

    /// A hash of everything but the quiet count. Under the same rules, no two such positions share
    /// a key. Keys may change between releases.
    #[inline]
    pub fn key(&self) -> u64 {
        let hands =
            u64::from(self.own_hand) | u64::from(self.enemy_hand) << 4 | (self.turn as u64) << 8;
        let packed = u64::from(self.own.0) | u64::from(self.enemy.0) << 25 | hands << 50;
        // Each step can be undone, so different positions stay different.
        let mixed = (packed ^ u64::from(self.rules.bits()).wrapping_mul(0xD6E8_FEB8_6659_FD93))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed ^ mixed >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9)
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
