//! A game with its history.

use crate::{Move, MoveList, Outcome, PlayError, Player, Position, Reason, Rules};
use alloc::collections::btree_map::{BTreeMap, Entry};
use alloc::vec::Vec;

/// How often a position must occur to draw the game, where the rules say that it does.
const OCCURRENCES_TO_DRAW: u8 = 3;

/// A game: a start position, the moves played from it, and any ending that was declared.
///
/// ```
/// use morris_rules::{Game, Player, Reason};
///
/// let mut game = Game::default();
/// game.play("d6".parse()?)?;
/// game.resign(Player::Black)?;
/// assert_eq!(game.outcome().unwrap().reason(), Reason::Resignation);
///
/// game.undo(); // the resignation
/// game.undo(); // d6
/// assert!(game.moves().is_empty());
/// assert!(game.redo());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "history")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// An ending that the board does not show, such as a resignation.
    pub(crate) declared: Option<Outcome>,
    /// What `redo` would bring back, the next step last.
    pub(crate) undone: Vec<Step>,
    /// How often each key occurs in `positions`. Kept only where repetition draws.
    occurrences: BTreeMap<u64, u8>,
}

/// What one `undo` takes back.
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
        debug_assert_eq!(
            self.positions.len(),
            self.moves.len() + 1,
            "each move leads to one position"
        );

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
    ///
    /// ```
    /// let game = morris_rules::Game::default();
    /// assert_eq!([0, 1, 2].map(|ply| game.move_number(ply)), [1, 1, 2]);
    /// ```
    #[doc(alias = "fullmove_number")]
    pub fn move_number(&self, ply: usize) -> usize {
        // If Black starts, the first move lacks White's ply.
        let missing_plies = self.start().turn().index();
        ply.saturating_add(missing_plies) / 2 + 1
    }

    /// The result, if the game has ended on the board, by repetition or by declaration.
    #[doc(alias = "is_game_over", alias = "result")]
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared
            .or_else(|| self.position().outcome())
            .or_else(|| self.draw_by_repetition())
    }

    fn draw_by_repetition(&self) -> Option<Outcome> {
        let &count = self.occurrences.get(&self.position().key())?;
        if count < OCCURRENCES_TO_DRAW {
            return None;
        }
        Some(Outcome::draw(Reason::Repetition))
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
    /// ```
    /// use morris_rules::Game;
    ///
    /// let mut game = Game::default();
    /// let mv = "d6".parse()?;
    /// game.play(mv)?;
    ///
    /// assert!(game.play(mv).is_err());
    /// assert_eq!(game.moves(), [mv]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged.
    #[doc(alias = "make_move", alias = "push")]
    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        self.take_step(Step::Move(mv))
    }

    /// Ends the game with `player` resigning.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn resign(&mut self, player: Player) -> Result<(), PlayError> {
        self.declare(Outcome::win(player.opponent(), Reason::Resignation))
    }

    /// Ends the game with `player` forfeiting, for example on time.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn forfeit(&mut self, player: Player) -> Result<(), PlayError> {
        self.declare(Outcome::win(player.opponent(), Reason::Forfeit))
    }

    /// Ends the game in a draw by agreement.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn agree_draw(&mut self) -> Result<(), PlayError> {
        self.declare(Outcome::draw(Reason::Agreement))
    }

    /// Ends the game by a judge's ruling: with a winner, or else in a draw.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn adjudicate(&mut self, winner: Option<Player>) -> Result<(), PlayError> {
        let reason = Reason::Adjudication;
        self.declare(Outcome { winner, reason })
    }

    /// Takes back the last move, or whatever else has ended the game. Returns whether there
    /// was one.
    #[doc(alias = "takeback", alias = "unmake_move", alias = "pop")]
    pub fn undo(&mut self) -> bool {
        let step = if let Some(outcome) = self.declared.take() {
            Step::End(outcome)
        } else if let Some(mv) = self.moves.pop() {
            self.pop_position();
            Step::Move(mv)
        } else {
            return false;
        };

        self.undone.push(step);
        true
    }

    /// Brings back what was last undone. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.undone.pop() else {
            return false;
        };
        self.apply(step).is_ok()
    }

    /// Ends the game with an outcome that the board does not show.
    fn declare(&mut self, outcome: Outcome) -> Result<(), PlayError> {
        debug_assert!(outcome.can_be_declared(), "only the board can show this");

        self.take_step(Step::End(outcome))
    }

    /// Takes a new step, after which nothing can be redone.
    pub(crate) fn take_step(&mut self, step: Step) -> Result<(), PlayError> {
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
                let next = self.position().play(mv)?;
                self.push_position(next);
                self.moves.push(mv);
            }
        }
        Ok(())
    }

    fn push_position(&mut self, position: Position) {
        self.positions.push(position);
        if position.rules().repetition() {
            *self.occurrences.entry(position.key()).or_default() += 1;
        }
    }

    fn pop_position(&mut self) {
        debug_assert!(self.positions.len() > 1, "the start is never taken back");

        if let Some(position) = self.positions.pop()
            && let Entry::Occupied(mut count) = self.occurrences.entry(position.key())
        {
            *count.get_mut() -= 1;
            // A count of 0 would make equal games compare as different.
            if *count.get() == 0 {
                count.remove();
            }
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
        let mut game = Self {
            positions: Vec::new(),
            moves: Vec::new(),
            declared: None,
            undone: Vec::new(),
            occurrences: BTreeMap::new(),
        };
        game.push_position(start);
        game
    }
}
