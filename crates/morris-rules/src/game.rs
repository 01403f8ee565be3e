//! A game with its history.

use crate::{Move, MoveList, Outcome, PlayError, Player, Position, Reason, Rules};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

/// A game: a start position, the moves played from it, and any ending that was declared.
///
/// ```
/// use morris_rules::{Game, Player, Reason};
///
/// let mut game = Game::default();
/// game.play("d6".parse()?)?;
/// game.resign(Player::Black)?;
/// assert_eq!(game.outcome().map(|outcome| outcome.reason()), Some(Reason::Resignation));
///
/// game.undo(); // the resignation
/// game.undo(); // d6
/// assert!(game.moves().is_empty());
/// assert!(game.redo());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    pub(crate) declared: Option<Outcome>,
    /// What `redo` would bring back, the next step last.
    pub(crate) undone: Vec<Step>,
    /// How often each key occurs in `positions`. Kept only where repetition draws.
    occurrences: BTreeMap<u64, u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub(crate) enum Step {
    Move(Move),
    End(Outcome),
}

impl Game {
    /// A game from the empty board.
    pub fn new(rules: Rules) -> Self {
        Position::new(rules).into()
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The position that the game started from.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Every position so far, from the start to now.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of the move that the ply with this index belongs to, as a record counts: from 1,
    /// and White first.
    pub fn move_number(&self, ply: usize) -> usize {
        ply.saturating_add(self.start().turn().index()) / 2 + 1
    }

    /// The result, if the game has ended on the board, by repetition or by declaration.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let repeated = || {
            self.occurrences
                .get(&position.key())
                .is_some_and(|&count| count >= 3)
        };
        let by_repetition = || {
            repeated().then_some(Outcome {
                winner: None,
                reason: Reason::Repetition,
            })
        };
        self.declared
            .or_else(|| position.outcome())
            .or_else(by_repetition)
    }

    /// The legal moves. There are none once the game is over.
    pub fn legal_moves(&self) -> MoveList {
        if self.outcome().is_some() {
            MoveList::default()
        } else {
            self.position().legal_moves()
        }
    }

    /// Plays a move, and forgets what could have been redone.
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        self.take(Step::Move(mv))
    }

    /// Ends the game with `player` resigning.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn resign(&mut self, player: Player) -> Result<(), PlayError> {
        self.take(Step::End(Outcome {
            winner: Some(player.opponent()),
            reason: Reason::Resignation,
        }))
    }

    /// Ends the game with `player` forfeiting, for example on time.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn forfeit(&mut self, player: Player) -> Result<(), PlayError> {
        self.take(Step::End(Outcome {
            winner: Some(player.opponent()),
            reason: Reason::Forfeit,
        }))
    }

    /// Ends the game in a draw by agreement.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn agree_draw(&mut self) -> Result<(), PlayError> {
        self.take(Step::End(Outcome {
            winner: None,
            reason: Reason::Agreement,
        }))
    }

    /// Takes back the last move, or the resignation, forfeit or agreement. Returns whether there
    /// was one.
    pub fn undo(&mut self) -> bool {
        let key = self.position().key();
        if let Some(outcome) = self.declared.take() {
            self.undone.push(Step::End(outcome));
        } else if let Some(mv) = self.moves.pop() {
            self.positions.pop();
            self.undone.push(Step::Move(mv));
            if let Some(count @ 2..) = self.occurrences.remove(&key) {
                self.occurrences.insert(key, count - 1);
            }
        } else {
            return false;
        }
        true
    }

    /// Brings back what was last undone. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        self.undone
            .pop()
            .is_some_and(|step| self.apply(step).is_ok())
    }

    pub(crate) fn take(&mut self, step: Step) -> Result<(), PlayError> {
        self.apply(step)?;
        self.undone.clear();
        Ok(())
    }

    fn apply(&mut self, step: Step) -> Result<(), PlayError> {
        if let Some(outcome) = self.outcome() {
            return Err(PlayError::GameOver(outcome));
        }
        match step {
            Step::End(outcome) => self.declared = Some(outcome),
            Step::Move(mv) => {
                self.arrive(self.position().play(mv)?);
                self.moves.push(mv);
            }
        }
        Ok(())
    }

    fn arrive(&mut self, position: Position) {
        self.positions.push(position);
        if position.rules().repetition() {
            *self.occurrences.entry(position.key()).or_default() += 1;
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

/// A game that starts from this position.
impl From<Position> for Game {
    fn from(start: Position) -> Self {
        let (positions, moves, undone) = Default::default();
        let mut game = Self {
            positions,
            moves,
            declared: None,
            undone,
            occurrences: BTreeMap::new(),
        };
        game.arrive(start);
        game
    }
}
