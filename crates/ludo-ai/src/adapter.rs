//! Ludo as `game-ai` sees it.

use game_ai::{Chances, DiceGame};
use ludo_rules::{HouseRule, Move, Player, PlayerSet, Position, Progress, Roll};

/// A position as a [`DiceGame`].
///
/// Its sides are the players who were taking turns when it was made, numbered from 0 in the order
/// of play, or else the two teams. Where the game goes on for places, the contest is for the best
/// place still open.
///
/// ```
/// use game_ai::{Chances, DiceSearcher, Limits};
/// use ludo_ai::SearchPosition;
/// use ludo_rules::{Position, Roll};
///
/// // An evaluation of one's own: chances in proportion to the squares covered.
/// let by_distance = |game: &SearchPosition| {
///     let steps = |player| game.position().tokens(player).map(|token| token.steps().map_or(0, u16::from));
///     game.chances_from(|player| f32::from(1 + steps(player).iter().sum::<u16>()))
/// };
/// let report = DiceSearcher::new(by_distance).search(&Position::default().into(), Roll::SIX, &Limits::depth(3));
/// assert!(report.best_move().is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchPosition {
    position: Position,
    /// Each colour's side, or `NO_SIDE`.
    sides: [u8; 4],
    contenders: PlayerSet,
}

const NO_SIDE: u8 = u8::MAX;

impl From<Position> for SearchPosition {
    fn from(position: Position) -> Self {
        let contenders = if position.outcome().is_some() {
            position.players()
        } else {
            position.playing()
        };
        let mut sides = [NO_SIDE; 4];
        contenders
            .iter()
            .zip(0..)
            .for_each(|(player, side)| sides[player.index()] = side);
        Self {
            position,
            sides: if position.rules().has(HouseRule::Teams) {
                [0, 1, 0, 1]
            } else {
                sides
            },
            contenders,
        }
    }
}

impl SearchPosition {
    /// The position.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The side that a player is on, if any.
    #[inline]
    pub fn side_of(&self, player: Player) -> Option<usize> {
        Some(self.sides[player.index()])
            .filter(|&side| side != NO_SIDE)
            .map(usize::from)
    }

    /// Chances in proportion to a weight for each player. Partners' weights add up.
    #[inline]
    pub fn chances_from(&self, mut weight: impl FnMut(Player) -> f32) -> Chances {
        let mut weights = [0.0; 4];
        for player in Player::ALL {
            if let Some(side) = self.side_of(player) {
                weights[side] += weight(player);
            }
        }
        Chances::from_weights(&weights[..self.sides()])
    }
}

impl DiceGame for SearchPosition {
    type Roll = Roll;
    type Move = Move;

    #[inline]
    fn sides(&self) -> usize {
        if self.position.rules().has(HouseRule::Teams) {
            2
        } else {
            self.contenders.len()
        }
    }

    #[inline]
    fn turn(&self) -> usize {
        self.sides[self.position.turn().index()].into()
    }

    #[inline]
    fn rolls(&self, mut add: impl FnMut(Roll, u32)) {
        Roll::ALL.into_iter().for_each(|roll| add(roll, 1));
    }

    #[inline]
    fn moves(&self, roll: Roll, add: impl FnMut(Move)) {
        self.position
            .distinct_moves(roll)
            .iter()
            .copied()
            .for_each(add);
    }

    #[inline]
    fn play(&self, roll: Roll, mv: Move) -> Self {
        Self {
            position: self.position.play_unchecked(roll, mv),
            ..*self
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Chances> {
        if self.position.playing() == self.contenders {
            return None;
        }
        let contending = |&player: &Player| {
            self.contenders.contains(player) && self.position.tokens(player) == [Progress::HOME; 4]
        };
        let winner = self
            .position
            .finishers()
            .find(contending)
            .or_else(|| Some(self.position.outcome()?.winner()))?;
        self.side_of(winner).map(Chances::winner)
    }

    #[inline]
    fn key(&self) -> u64 {
        self.position.key() ^ u64::from(u32::from_le_bytes(self.sides))
    }
}
