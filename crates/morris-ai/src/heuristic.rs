//! A hand-crafted evaluation, made of what good players know. It serves every variant.
//!
//! Everything that [`evaluate`] calls is inlined, as [`cpu::dispatch`] needs. Terms that may or
//! may not apply are multiplied by 0 or 1, which spares branches that could not be predicted.

use crate::SearchPosition;
use game_ai::{Evaluator, cpu};
use morris_rules::{Board, Phase, Player, PointSet, Position};

/// For each man, on the board or in hand.
const MAN: i32 = 100;
/// For each man in a closed mill: it is safe, and the mill can be opened and closed again.
const IN_MILL: i32 = 2;
/// For each two in a row with the third point empty.
const OPEN_MILL: i32 = 4;
/// For a mill that the player to move can close now.
const THREAT_TO_MOVE: i32 = 60;
/// For the mills that the waiting player could close: none, one, or a double threat, of which only
/// one can be blocked.
const THREATS_WAITING: [i32; 3] = [0, 28, 64];
/// For a man that leaves one mill to close another, and so captures on every move.
const SWINGING_MILL: i32 = 70;
/// For each empty point next to one's men.
const MOBILITY: i32 = 8;
/// For each man on a point with four lines.
const JUNCTION: i32 = 4;
/// For being nearly blockaded, by the number of points within reach.
const CRAMPED: [i32; 4] = [-60, -36, -12, 0];
/// Three flying men reach everywhere, and so are worth more than three that slide.
const FLYING: i32 = 72;
/// Four men against flying ones are a single mill from flying themselves, but cannot block in time.
const EXPOSED_TO_FLYING: i32 = -12;

/// The midpoints of the middle square, on a board that has three.
///
/// ```text
///  inner square  middle square  outer square
///  23        16  15          8  7          0
///    00000000       10101010      00000000
///                   │ │ │ └ d6
///                   │ │ └ f4
///                   │ └ d2
///                   └ b4
/// ```
const JUNCTIONS: PointSet = PointSet::from_bits(0b1010_1010 << 8);

/// With more men on the board than this, mirror images rarely meet in one search.
const MOST_MEN_FOR_SYMMETRY: u8 = 9;

/// Weighs material, mills, open mills, double threats, swinging mills, mobility, junctions,
/// blockade and flying. A man is worth 100.
///
/// ```
/// use game_ai::Evaluator;
/// use morris_ai::Heuristic;
/// use morris_rules::Position;
///
/// // White is to move, and a man ahead.
/// let position: Position = "white=d6,b4,f4,d2,a1 black=a7,g7,c3,e3".parse()?;
/// assert!(Heuristic::new().evaluate(&position.into()) >= 100);
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[doc(alias = "HCE", alias = "static evaluation")]
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

impl Heuristic {
    /// The evaluation that Easy and Medium use, and Hard too on the smaller boards, which
    /// [`Network`](crate::Network) has not learned.
    pub const fn new() -> Self {
        Self
    }
}

impl Evaluator<SearchPosition> for Heuristic {
    #[inline]
    fn evaluate(&self, game: &SearchPosition) -> i32 {
        cpu::dispatch(
            #[inline(always)]
            || evaluate(game.position()),
        )
    }

    /// Mirror images have the same value, so early in the game they share an entry.
    #[inline(always)]
    fn table_key(&self, game: &SearchPosition) -> u64 {
        let position = game.position();
        let is_placing = position.hand(position.turn()) > 0;
        if is_placing && men_on_board(position) <= MOST_MEN_FOR_SYMMETRY {
            cpu::dispatch(
                #[inline(always)]
                || position.canonical().key(),
            )
        } else {
            position.key()
        }
    }
}

/// Works from the position's counts, because a default build has no instruction to count bits.
#[inline(always)]
fn men_on_board(position: &Position) -> u8 {
    // Illegal unchecked moves can leave any counts, which must not make this overflow.
    let on_board = |player| {
        position
            .men_left(player)
            .wrapping_sub(position.hand(player))
    };
    on_board(Player::White).wrapping_add(on_board(Player::Black))
}

/// The value of a position for the player to move.
#[inline(always)]
fn evaluate(position: &Position) -> i32 {
    let board = position.rules().board();
    // Both branches do the same. In the first, the compiler knows the board's lines as constants.
    if board == Board::STANDARD {
        evaluate_on(Board::STANDARD, position)
    } else {
        evaluate_on(board, position)
    }
}

#[inline(always)]
fn evaluate_on(board: Board, position: &Position) -> i32 {
    let mover = assess(board, position, position.turn());
    let mover_score = mover.score + THREAT_TO_MOVE * i32::from(!mover.threats.is_empty());

    let waiting = assess(board, position, position.turn().opponent());
    let waiting_score = waiting.score + saturating_lookup(&THREATS_WAITING, waiting.threats.len());

    mover_score - waiting_score
}

/// The value for the player to move, as an opponent sees it who has eyes only for its own men.
pub(crate) fn evaluate_own_plans(position: &Position) -> i32 {
    let waiting = assess(
        position.rules().board(),
        position,
        position.turn().opponent(),
    );
    let waiting_score = waiting.score + saturating_lookup(&THREATS_WAITING, waiting.threats.len());
    MAN * i32::from(position.men_left(position.turn())) - waiting_score
}

/// What one player has.
struct Assessment {
    /// The sum of all terms but the threats, whose worth depends on who is to move.
    score: i32,
    /// The points where the player could close a mill with one move.
    threats: PointSet,
}

#[inline(always)]
fn assess(board: Board, position: &Position, player: Player) -> Assessment {
    let men = position.men(player);
    let empty = board.points() - (men | position.men(player.opponent()));
    let closing_points = board.closing_points(men);
    let in_mills = closing_points & men;
    let open_mills = closing_points & empty;
    let within_reach = board.neighbours(men) & empty;

    let mut score = MAN * i32::from(position.men_left(player))
        + IN_MILL * count(in_mills)
        + OPEN_MILL * count(open_mills);
    let freedom = MOBILITY * count(within_reach) + JUNCTION * men_on_junctions(board, men);

    // A man that is placed or flies can close any open mill. One that slides must stand next to it.
    let mut threats = open_mills;
    match position.phase(player) {
        Phase::Placing => score += freedom,
        Phase::Flying => score += FLYING,
        Phase::Sliding => {
            threats = open_mills & board.closing_slides(men, men);
            let swings = threats & board.closing_slides(men, in_mills);

            score += freedom;
            score += saturating_lookup(&CRAMPED, within_reach.len());
            score += SWINGING_MILL * i32::from(!swings.is_empty());
            score += EXPOSED_TO_FLYING * i32::from(is_exposed_to_flying(position, player));
        }
    }

    Assessment { score, threats }
}

#[inline(always)]
fn men_on_junctions(board: Board, men: PointSet) -> i32 {
    let has_three_squares = board.points() == Board::STANDARD.points();
    if has_three_squares {
        count(men & JUNCTIONS)
    } else {
        0
    }
}

#[inline(always)]
fn is_exposed_to_flying(position: &Position, player: Player) -> bool {
    position.men_left(player) == 4 && position.phase(player.opponent()) == Phase::Flying
}

#[inline(always)]
fn count(points: PointSet) -> i32 {
    points.len() as i32
}

/// The weight at `index`. The last one also stands for every higher index.
#[inline(always)]
fn saturating_lookup<const N: usize>(weights: &[i32; N], index: usize) -> i32 {
    weights[index.min(N - 1)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_ai::Rng;

    #[test]
    fn the_code_chosen_at_run_time_equals_the_portable_code() {
        if cpu::lacks_vectors_to_test() {
            return;
        }
        let mut rng = Rng::new(1);
        for _ in 0..20 {
            let mut position = Position::default();
            while let Some(mv) = rng.choose(&position.legal_moves()) {
                assert_eq!(Heuristic.evaluate(&position.into()), evaluate(&position));
                position = position.play_unchecked(mv);
            }
        }
    }
}
