//! Morris as `game-ai` sees it.

use game_ai::{Game, Outcome};
use morris_rules::{Move, Position};

/// A position as a [`Game`], with Morris's move ordering. White is side 0.
///
/// ```
/// use game_ai::{Limits, Searcher};
/// use morris_ai::SearchPosition;
///
/// // An evaluation of one's own: nothing but material.
/// let material = |game: &SearchPosition| {
///     let (position, mover) = (game.position(), game.position().turn());
///     i32::from(position.men_left(mover)) - i32::from(position.men_left(mover.opponent()))
/// };
/// let position: morris_rules::Position = "white=a7,d7 black=b6,d2 hand=7,7".parse()?;
/// let report = Searcher::new(material).search(&position.into(), &Limits::depth(2));
/// assert!(report.best_move().is_some_and(|mv| mv.capture().is_some()));
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SearchPosition(Position);

impl From<Position> for SearchPosition {
    #[inline]
    fn from(position: Position) -> Self {
        Self(position)
    }
}

impl SearchPosition {
    /// The position.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.0
    }
}

impl Game for SearchPosition {
    type Move = Move;

    #[inline]
    fn turn(&self) -> usize {
        self.0.turn().index()
    }

    #[inline(always)]
    fn moves(&self, add: impl FnMut(Move)) {
        self.0.for_each_move(add);
    }

    #[inline(always)]
    fn play(&self, mv: Move) -> Self {
        Self(self.0.play_unchecked(mv))
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        Some(
            self.0
                .outcome()?
                .winner()
                .map_or(Outcome::Draw, |winner| Outcome::Winner(winner.index())),
        )
    }

    #[inline]
    fn key(&self) -> u64 {
        self.0.key()
    }

    #[inline]
    fn move_id(mv: Move) -> u16 {
        mv.bits()
    }

    #[inline]
    fn plies_until_draw(&self) -> Option<u32> {
        self.0.plies_until_draw().map(u32::from)
    }

    #[inline]
    fn repetitions_to_draw(&self) -> Option<u32> {
        self.0.rules().repetition().then_some(3)
    }

    #[inline(always)]
    fn legal_move(&self, id: u16) -> Option<Move> {
        let mv = Move::from_bits(id)?;
        self.0.check(mv).is_ok().then_some(mv)
    }

    /// Blocks come first, and among captures those that break up a threat.
    #[inline(always)]
    fn priority(&self, mv: Move) -> i16 {
        let (board, opponent) = (self.0.rules().board(), self.0.turn().opponent());
        let threats = self.0.threats(opponent);
        let blocks = threats.contains(mv.to());
        let breaks = mv.capture().is_some_and(|victim| {
            !(threats - board.closing_points(self.0.men(opponent) - victim.into())).is_empty()
        });
        1500 * i16::from(blocks) + 1000 * i16::from(breaks)
    }

    #[inline]
    fn is_tactical(&self, mv: Move) -> bool {
        mv.capture().is_some()
    }

    #[inline(always)]
    fn tactical_moves(&self, add: impl FnMut(Move)) {
        if !self.0.threats(self.0.turn()).is_empty() {
            self.0.for_each_capture(add);
        }
    }

    #[inline]
    fn is_threatened(&self) -> bool {
        !self.0.threats(self.0.turn().opponent()).is_empty()
    }
}
