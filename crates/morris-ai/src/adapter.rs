//! Morris as `game-ai` sees it.

use game_ai::{Game, Outcome};
use morris_rules::{Move, Point, PointSet, Position};

/// The priority of a move onto a point where the opponent could close a mill.
const BLOCK_PRIORITY: i16 = 1500;
/// The priority of a capture that takes a man whom the opponent needs for such a mill.
const BREAK_PRIORITY: i16 = 1000;
/// The priority of a placement, for each two in a row that it makes with the third point empty.
const OPEN_MILL_PRIORITY: i16 = 1000;

/// Where repetition draws, it is threefold repetition.
const REPETITIONS_TO_DRAW: u32 = 3;

/// A position as a [`Game`], with Morris's move ordering. White is side 0.
///
/// ```
/// use game_ai::{Limits, Searcher};
/// use morris_ai::SearchPosition;
/// use morris_rules::Position;
///
/// // An evaluation of one's own: nothing but material.
/// fn material(game: &SearchPosition) -> i32 {
///     let position = game.position();
///     let own = position.men_left(position.turn());
///     let enemy = position.men_left(position.turn().opponent());
///     i32::from(own) - i32::from(enemy)
/// }
///
/// let position: Position = "white=a7,d7 black=b6,d2 hand=7,7".parse()?;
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

    /// Whether one of the opponent's `threats` is gone once its man on `victim` is captured.
    #[inline(always)]
    fn capture_breaks_threat(&self, victim: Point, threats: PointSet) -> bool {
        let board = self.0.rules().board();
        let survivors = self.0.men(self.0.turn().opponent()) - victim.into();
        let broken = threats - board.closing_points(survivors);
        !broken.is_empty()
    }

    /// How many more mills, up to two, the mover could close after placing a man on `point`.
    #[inline(always)]
    fn mills_opened_by_placing(&self, point: Point) -> i16 {
        let board = self.0.rules().board();
        let own = self.0.men(self.0.turn());
        let taken = own | self.0.men(self.0.turn().opponent());
        let opened = board.closing_points(own.with(point)) - board.closing_points(own) - taken;
        // A default build has no instruction to count bits.
        let after_first = opened.bits() & opened.bits().wrapping_sub(1);
        i16::from(!opened.is_empty()) + i16::from(after_first != 0)
    }
}

// The search calls these at every node, and from another crate, so all of them are inlined.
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
        match self.0.outcome()?.winner() {
            Some(winner) => Some(Outcome::Winner(winner.index())),
            None => Some(Outcome::Draw),
        }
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
        self.0.rules().repetition().then_some(REPETITIONS_TO_DRAW)
    }

    #[inline(always)]
    fn legal_move(&self, id: u16) -> Option<Move> {
        let mv = Move::from_bits(id)?;
        self.0.check(mv).is_ok().then_some(mv)
    }

    /// Blocks and new threats come first, and among captures those that break up a threat.
    #[inline(always)]
    fn priority(&self, mv: Move) -> i16 {
        let threats = self.0.threats(self.0.turn().opponent());
        let blocks = threats.contains(mv.to());
        let breaks = mv
            .capture()
            .is_some_and(|victim| self.capture_breaks_threat(victim, threats));
        let opened_mills = match mv.from() {
            None => self.mills_opened_by_placing(mv.to()),
            Some(_) => 0,
        };

        // Multiplying by 0 or 1 spares a branch that the processor could not predict.
        BLOCK_PRIORITY * i16::from(blocks)
            + BREAK_PRIORITY * i16::from(breaks)
            + OPEN_MILL_PRIORITY * opened_mills
    }

    #[inline]
    fn is_tactical(&self, mv: Move) -> bool {
        mv.is_capture()
    }

    #[inline(always)]
    fn tactical_moves(&self, add: impl FnMut(Move)) {
        // Most positions have no capture, and this is the quicker way to find that out.
        let can_close_mill = !self.0.threats(self.0.turn()).is_empty();
        if can_close_mill {
            self.0.for_each_capture(add);
        }
    }

    #[inline]
    fn is_threatened(&self) -> bool {
        !self.0.threats(self.0.turn().opponent()).is_empty()
    }
}
