//! MCTS-Solver: results that are certain, and how they pass up the tree.
//!
//! Averaging playouts is slow to see that one move in many wins by force. So a finished game is
//! marked as proven, and minimax carries such marks as far towards the root as they reach.

use super::node::Node;
use crate::Chances;

/// A result that best play forces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    /// This side wins, in at most so many plies.
    Win { side: u8, plies: u16 },
    /// All sides draw.
    Draw,
}

impl Proof {
    /// The proof of a finished game. A win that only some sides share has none, and is averaged.
    pub(super) fn of_result(result: Chances, sides: usize) -> Option<Self> {
        if let Some(side) = (0..sides).find(|&side| result.of(side) == 1.0) {
            let side = side as u8;
            return Some(Self::Win { side, plies: 0 });
        }
        let is_draw = (1..sides).all(|side| result.of(side) == result.of(0));
        is_draw.then_some(Self::Draw)
    }

    pub(super) fn result(self, sides: usize) -> Chances {
        match self {
            Self::Win { side, .. } => Chances::winner(side.into()),
            Self::Draw => Chances::equal(sides),
        }
    }

    /// The same result, seen from before the move that leads to it.
    pub(super) fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win { side, plies } => Self::Win {
                side,
                plies: plies.saturating_add(1),
            },
            Self::Draw => Self::Draw,
        }
    }

    fn is_win_for(self, chooser: usize) -> bool {
        matches!(self, Self::Win { side, .. } if usize::from(side) == chooser)
    }

    /// What follows for a node from its children, of which `newest` has just been proven. `chooser`
    /// is the side to move there.
    pub(super) fn of_parent<R, M>(
        children: &[Node<R, M>],
        newest: Self,
        chooser: usize,
    ) -> Option<Self> {
        if children[0].is_roll() {
            return Self::unanimous(children);
        }

        // One winning move is enough. Short of that, every move must be settled.
        if newest.is_win_for(chooser) {
            return Some(newest.one_ply_earlier());
        }
        if children.iter().any(|child| child.proof.is_none()) {
            return None;
        }

        // Another thread may have proven a win that has not been passed up yet.
        let mut proofs = children.iter().filter_map(|child| child.proof);
        if let Some(win) = proofs.find(|proof| proof.is_win_for(chooser)) {
            return Some(win.one_ply_earlier());
        }
        if children.iter().any(|child| child.proof == Some(Self::Draw)) {
            return Some(Self::Draw);
        }

        // The chooser loses. With more than two sides, it may still decide who wins, and then
        // nothing is proven.
        Self::unanimous(children).map(Self::one_ply_earlier)
    }

    /// The result that all children are proven to have, by its longest way.
    fn unanimous<R, M>(children: &[Node<R, M>]) -> Option<Self> {
        let mut common = children[0].proof?;
        for child in &children[1..] {
            match (&mut common, child.proof?) {
                (Self::Draw, Self::Draw) => {}
                (
                    Self::Win { side, plies },
                    Self::Win {
                        side: other,
                        plies: longer,
                    },
                ) if *side == other => {
                    *plies = longer.max(*plies);
                }
                _ => return None,
            }
        }
        Some(common)
    }
}
