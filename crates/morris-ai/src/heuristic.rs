//! An evaluation made of what good players know. It serves every variant.

use crate::{SearchPosition, simd};
use game_ai::Evaluator;
use morris_rules::{Board, Phase, Player, PointSet, Position};

const MAN: i32 = 100;
/// For each man in a closed mill: it is safe, and the mill can be opened and closed again.
const IN_MILL: i32 = 2;
/// For each two in a row with the third point empty.
const OPEN_MILL: i32 = 4;
/// A mill that the player to move can close now.
const THREAT_TO_MOVE: i32 = 60;
/// One that the waiting player can close unless it is stopped, and two, of which only one can be
/// blocked.
const THREAT: [i32; 3] = [0, 28, 64];
/// A man that leaves one mill to close another captures on every move.
const SWINGING_MILL: i32 = 70;
/// For each empty point next to one's men.
const ROOM: i32 = 8;
/// For each man on a point with four lines.
const JUNCTION: i32 = 4;
/// Being nearly hemmed in, by the number of points within reach.
const CRAMPED: [i32; 4] = [-60, -36, -12, 0];
/// Three flying men reach everywhere, and so are worth more than three that slide.
const FLYING: i32 = 72;
/// Four men against flying ones are a single mill from flying themselves, but cannot block in time.
const EXPOSED_TO_FLYING: i32 = -12;

/// The midpoints of the middle square, on a board that has three.
const JUNCTIONS: PointSet = PointSet::from_bits(0xAA00);
/// With more men on the board than this, mirror images rarely meet in one search.
const MOST_MEN_FOR_SYMMETRY: u8 = 8;

/// Weighs material, mills, open mills, double threats, swinging mills, room to move, junctions,
/// blockade and flying. A man is worth 100.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

impl Heuristic {
    /// The evaluation that Easy and Medium use, and Hard too under rules that
    /// [`Network`](crate::Network) has not learned.
    pub const fn new() -> Self {
        Self
    }
}

#[inline(always)]
fn merit(position: &Position, board: Board, player: Player, to_move: bool) -> i32 {
    let count = |set: PointSet| set.len() as i32;
    let (men, empty) = (
        position.men(player),
        board.points() - (position.men(player) | position.men(player.opponent())),
    );
    let (closing, room) = (
        board.closing_points(men),
        count(board.neighbours(men) & empty),
    );
    let mut merit = MAN * i32::from(position.men_left(player))
        + IN_MILL * count(closing & men)
        + OPEN_MILL * count(closing & empty);
    let junctions = if board.points() == Board::STANDARD.points() {
        count(men & JUNCTIONS)
    } else {
        0
    };
    let mut threats = closing & empty;
    match position.phase(player) {
        Phase::Placing => merit += ROOM * room + JUNCTION * junctions,
        Phase::Flying => merit += FLYING,
        Phase::Sliding => {
            threats = threats & board.closing_slides(men, men);
            let swings = !(threats & board.closing_slides(men, men & closing)).is_empty();
            let exposed = position.men_left(player) == 4
                && position.phase(player.opponent()) == Phase::Flying;
            merit += ROOM * room + JUNCTION * junctions + CRAMPED[room.min(3) as usize];
            merit += SWINGING_MILL * i32::from(swings) + EXPOSED_TO_FLYING * i32::from(exposed);
        }
    }
    merit
        + if to_move {
            THREAT_TO_MOVE * i32::from(!threats.is_empty())
        } else {
            THREAT[threats.len().min(2)]
        }
}

#[inline(always)]
pub(crate) fn balance(position: &Position) -> i32 {
    let (board, mover) = (position.rules().board(), position.turn());
    // The same sum twice, so that the standard board's lines are constants.
    if board == Board::STANDARD {
        merit(position, Board::STANDARD, mover, true)
            - merit(position, Board::STANDARD, mover.opponent(), false)
    } else {
        merit(position, board, mover, true) - merit(position, board, mover.opponent(), false)
    }
}

impl Evaluator<SearchPosition> for Heuristic {
    #[inline]
    fn evaluate(&self, game: &SearchPosition) -> i32 {
        simd::dispatch(
            #[inline(always)]
            || balance(game.position()),
        )
    }

    /// Mirror images have the same value, so early in the game they share an entry.
    #[inline]
    fn table_key(&self, game: &SearchPosition) -> u64 {
        let position = game.position();
        let on_board = |player| position.men_left(player) - position.hand(player);
        let early = position.hand(position.turn()) > 0
            && on_board(Player::White) + on_board(Player::Black) <= MOST_MEN_FOR_SYMMETRY;
        if early {
            position.canonical().key()
        } else {
            position.key()
        }
    }
}
