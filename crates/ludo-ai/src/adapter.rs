//! Ludo as `game-ai` sees it.

use game_ai::{Chances, DiceGame};
use ludo_rules::{HouseRule, Move, Outcome, Player, PlayerSet, Position, Roll};

/// The side of a colour that is not in the contest.
const NO_SIDE: u8 = u8::MAX;
/// Each colour's side in a game of teams, where partners sit opposite.
const TEAM_SIDES: [u8; 4] = [0, 1, 0, 1];

/// A position as a [`DiceGame`].
///
/// Its sides are the players who were taking turns when it was made, numbered from 0 in the order
/// of play, or else the two teams. Where the game goes on for places, the contest is for the best
/// place still open.
///
/// ```
/// use game_ai::{Chances, DiceSearcher, Limits};
/// use ludo_ai::SearchPosition;
/// use ludo_rules::{Position, Progress, Roll};
///
/// /// An evaluation of one's own: chances in proportion to the squares covered.
/// fn by_distance(game: &SearchPosition) -> Chances {
///     game.chances_from(|player| {
///         let tokens = game.position().tokens(player);
///         let steps: u8 = tokens.into_iter().filter_map(Progress::steps).sum();
///         1.0 + f32::from(steps)
///     })
/// }
///
/// let start = SearchPosition::from(Position::default());
/// let report = DiceSearcher::new(by_distance).search(&start, Roll::SIX, &Limits::depth(3));
/// assert!(report.best_move().is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchPosition {
    position: Position,
    /// Each colour's side, or `NO_SIDE`.
    sides: [u8; 4],
    /// The players in the contest. It stays as it is while moves are played, so that all the
    /// positions of one search number their sides alike.
    contenders: PlayerSet,
    /// How many sides there are. Those that have taken a place still count.
    side_count: u8,
}

impl From<Position> for SearchPosition {
    fn from(position: Position) -> Self {
        let contenders = if position.outcome().is_some() {
            position.players()
        } else {
            position.playing()
        };
        let has_teams = position.rules().has(HouseRule::Teams);

        Self {
            position,
            sides: if has_teams {
                TEAM_SIDES
            } else {
                one_side_each(contenders)
            },
            contenders,
            side_count: if has_teams { 2 } else { contenders.len() as u8 },
        }
    }
}

/// Each colour's side, where the contenders all play for themselves.
fn one_side_each(contenders: PlayerSet) -> [u8; 4] {
    let mut sides = [NO_SIDE; 4];
    for (side, player) in (0..).zip(contenders.iter()) {
        sides[player.index()] = side;
    }
    sides
}

impl SearchPosition {
    /// The position.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The side that a player is on, if any.
    ///
    /// ```
    /// use ludo_ai::SearchPosition;
    /// use ludo_rules::{Player, Position, Rules};
    ///
    /// let game = SearchPosition::from(Position::new(Rules::STANDARD, 2)?);
    /// assert_eq!(game.side_of(Player::Yellow), Some(1));
    /// assert_eq!(game.side_of(Player::Green), None);
    /// # Ok::<(), ludo_rules::SetupError>(())
    /// ```
    #[inline]
    pub fn side_of(&self, player: Player) -> Option<usize> {
        match self.sides[player.index()] {
            NO_SIDE => None,
            side => Some(side.into()),
        }
    }

    /// Chances in proportion to a weight for each player. Partners' weights add up.
    #[inline]
    pub fn chances_from(&self, mut weight: impl FnMut(Player) -> f32) -> Chances {
        let mut weights = [0.0; Player::ALL.len()];
        for player in Player::ALL {
            if let Some(side) = self.side_of(player)
                && self.can_win(player)
            {
                weights[side] += weight(player);
            }
        }
        Chances::from_weights(&weights[..self.sides()])
    }

    /// Whether a player of one of the sides has not taken a place in an earlier contest.
    #[inline]
    fn can_win(&self, player: Player) -> bool {
        self.contenders.contains(player) || self.position.rules().has(HouseRule::Teams)
    }

    /// Who has won the contest: where the game goes on for places, the first contender to finish,
    /// and otherwise the winner of the game.
    #[inline]
    fn winner(&self) -> Option<Player> {
        for player in self.position.finishers() {
            if self.contenders.contains(player) && self.position.has_finished(player) {
                return Some(player);
            }
        }
        self.position.outcome().map(Outcome::winner)
    }
}

impl DiceGame for SearchPosition {
    type Roll = Roll;
    type Move = Move;

    #[inline]
    fn sides(&self) -> usize {
        self.side_count.into()
    }

    #[inline]
    fn turn(&self) -> usize {
        self.sides[self.position.turn().index()].into()
    }

    #[inline]
    fn rolls(&self, mut add: impl FnMut(Roll, u32)) {
        for roll in Roll::ALL {
            add(roll, 1);
        }
    }

    #[inline]
    fn moves(&self, roll: Roll, mut add: impl FnMut(Move)) {
        for mv in self.position.distinct_moves(roll) {
            add(mv);
        }
    }

    #[inline]
    fn play(&self, roll: Roll, mv: Move) -> Self {
        Self {
            position: self.position.play_unchecked(roll, mv),
            ..*self
        }
    }

    #[inline]
    fn advance(&mut self, roll: Roll, mv: Move) {
        self.position.advance_unchecked(roll, mv);
    }

    #[inline]
    fn outcome(&self) -> Option<Chances> {
        // The usual case, and quick to see: nobody has finished.
        if self.position.playing() == self.contenders {
            return None;
        }
        let winner = self.winner()?;
        self.side_of(winner).map(Chances::winner)
    }

    fn play_on(&self) -> Option<Self> {
        let contenders = self.position.playing();
        let goes_on = self.position.outcome().is_none();
        goes_on.then_some(Self {
            contenders,
            ..*self
        })
    }

    #[inline]
    fn key(&self) -> u64 {
        // Chances are stored by side, so a position whose sides are numbered otherwise must not
        // share its entry in the table.
        let sides = u32::from_le_bytes(self.sides);
        self.position.key() ^ u64::from(sides)
    }
}
