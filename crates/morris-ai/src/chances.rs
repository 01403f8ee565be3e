//! What a score means: how often a position that gets it is truly won, drawn or lost.

use core::fmt;
use game_ai::Score;
use morris_rules::Position;

/// The score of a win that the tables or the book know, before any distance is taken off. It is
/// above any evaluation, and below a win that the search has seen to its end.
pub(crate) const KNOWN_WIN: i32 = 20_000;

/// Chances are kept in thousandths.
const CERTAIN: u16 = 1000;

/// The scores at which the curves are given, and between which they are straight.
pub const KNOTS: [i32; 13] = [-100, -50, 0, 25, 50, 75, 100, 125, 150, 200, 250, 350, 600];

/// For each knot, the chance of a win. That of a loss is the same at the negated score.
type Curve = [u16; KNOTS.len()];

// The example `check_morris_reviews` measures these. Where it finds a dip, the two knots share their mean.
const PLACING: Curve = [0, 0, 1, 18, 86, 310, 713, 937, 971, 996, 1000, 1000, 1000];
const MOVING: Curve = [0, 0, 1, 12, 64, 153, 407, 728, 869, 975, 993, 993, 996];

/// The chances that a position is a win, a draw and a loss under best play. They sum to 1.
///
/// They say what the solved game would answer, and not how a game between two fallible players will
/// end. So the empty board is almost surely a draw.
///
/// ```
/// use morris_ai::{Chances, Computer, Level, Limits};
/// use morris_rules::{Game, Position};
///
/// // White is to move, with seven men against four.
/// let position: Position = "white=d6,b4,f4,d2,a1,d1,g1 black=a7,g7,c3,e3".parse()?;
/// let mut computer = Computer::new(Level::Hard, 0);
/// let report = computer.analyse(&Game::from(position), 1, &Limits::depth(8), |_| {});
///
/// let chances = Chances::of(report.score().unwrap(), &position);
/// assert!(chances.win() > 0.9);
/// assert_eq!(chances.reversed().loss(), chances.win());
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[doc(alias = "WDL", alias = "win probability", alias = "evaluation bar")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chances {
    win: u16,
    loss: u16,
}

impl Chances {
    /// What a score that Hard's search gives to `position`, or to one of its moves, means for the
    /// player to move there.
    ///
    /// It is calibrated on the solved standard game, for searches of about ten plies. For other
    /// rules, and for the scores of Easy and Medium, it is only a guide.
    pub fn of(score: Score, position: &Position) -> Self {
        let curve = if is_placing(position) {
            &PLACING
        } else {
            &MOVING
        };
        Self {
            win: interpolate(curve, score.value()),
            loss: interpolate(curve, -score.value()),
        }
    }

    /// What a score from the tables means, of which only the sign matters.
    pub(crate) fn exact(score: Score) -> Self {
        Self {
            win: CERTAIN * u16::from(score.value() > 0),
            loss: CERTAIN * u16::from(score.value() < 0),
        }
    }

    /// The chance of a win, from 0 to 1.
    pub fn win(self) -> f32 {
        fraction(self.win)
    }

    /// The chance of a draw.
    pub fn draw(self) -> f32 {
        fraction(CERTAIN - self.win - self.loss)
    }

    /// The chance of a loss.
    pub fn loss(self) -> f32 {
        fraction(self.loss)
    }

    /// The points to expect, where a win is 1 and a draw a half: the height of an evaluation bar.
    pub fn expected_points(self) -> f32 {
        fraction(CERTAIN + self.win - self.loss) / 2.0
    }

    /// The opponent's chances.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self {
            win: self.loss,
            loss: self.win,
        }
    }
}

/// Whole percentages that sum to 100, such as `win 12%, draw 85%, loss 3%`.
impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |thousandths: u16| (thousandths + 5) / 10;
        let win = percent(self.win);
        let draw = percent(CERTAIN - self.loss) - win;
        write!(f, "win {win}%, draw {draw}%, loss {}%", 100 - win - draw)
    }
}

/// Which of the two curves holds for a position.
pub fn is_placing(position: &Position) -> bool {
    position.hand(position.turn()) > 0
}

fn interpolate(curve: &Curve, score: i32) -> u16 {
    let above = KNOTS.partition_point(|&knot| knot <= score);
    if above == 0 {
        return 0;
    }
    if above == KNOTS.len() {
        return CERTAIN;
    }

    let below = above - 1;
    let rise = i32::from(curve[above] - curve[below]);
    let share = rise * (score - KNOTS[below]) / (KNOTS[above] - KNOTS[below]);
    curve[below] + share as u16
}

fn fraction(thousandths: u16) -> f32 {
    f32::from(thousandths) / f32::from(CERTAIN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn a_higher_score_never_has_worse_chances_and_they_leave_room_for_each_other() {
        for curve in [PLACING, MOVING] {
            for score in -1000..1000 {
                assert!(interpolate(&curve, score) <= interpolate(&curve, score + 1));
                assert!(interpolate(&curve, score) + interpolate(&curve, -score) <= CERTAIN);
            }
        }
    }

    #[test]
    fn a_forced_result_is_certain() {
        let position = Position::default();
        assert_eq!(Chances::of(Score::win_in(9), &position).win(), 1.0);
        assert_eq!(
            Chances::of(-Score::win_in(9), &position).expected_points(),
            0.0
        );
    }

    #[test]
    fn the_percentages_are_rounded_so_that_they_sum_to_100() {
        let shown = |win, loss| Chances { win, loss }.to_string();
        assert_eq!(shown(124, 34), "win 12%, draw 85%, loss 3%");
        assert_eq!(shown(995, 5), "win 100%, draw 0%, loss 0%");
    }
}
