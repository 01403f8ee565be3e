//! The option that a move which closes two mills captures two men.

use crate::position::MIN_MEN;
use crate::{Move, Point, PointSet, Position};
use alloc::vec::Vec;

impl Position {
    /// Where a move would capture twice, if the mover's other men were `men`.
    #[inline]
    pub(crate) fn double_capturing_points(&self, men: PointSet) -> PointSet {
        if !self.rules.double_capture() {
            return PointSet::EMPTY;
        }

        let first_capture_wins = self.enemy_left <= MIN_MEN;
        if first_capture_wins || self.enemy.len() < 2 {
            return PointSet::EMPTY;
        }
        self.rules.board().double_closing_points(men)
    }

    /// The moves of one man to `targets`, with each pair of victims once, in an order that is legal.
    #[cold]
    pub(crate) fn double_captures(self, from: Option<Point>, targets: PointSet) -> Vec<Move> {
        let firsts = self.capturable();
        let seconds = |first| self.capturable_among(self.enemy.without(first));

        let mut moves = Vec::new();
        for first in firsts {
            for second in seconds(first) {
                let may_swap = firsts.contains(second) && seconds(second).contains(first);
                if may_swap && second < first {
                    continue;
                }
                let to_each = |to| Move::double(from, to, [first, second]);
                moves.extend(targets.iter().map(to_each));
            }
        }
        moves
    }
}
