//! A node of the tree.

use crate::Chances;
use core::ops::Range;

/// What leads from a node's parent to it.
///
/// A position with several rolls is a chance node: it has a child for each roll, and those have a
/// child for each answer. A position with only one roll has the answers as its own children.
#[derive(Clone, Copy)]
pub(super) enum Edge<R, M> {
    Roll(R),
    Move(R, M),
}

/// "Wins" are for the side that chose the move that leads here, and count a draw as a share of one.
#[derive(Clone, Copy)]
pub(super) struct Node<R, M> {
    pub(super) edge: Edge<R, M>,
    pub(super) visits: u32,
    pub(super) wins: f64,
    /// How good the move looks, for selection. This and `uncertainty` are worked out when the
    /// counts change, so that choosing among many children takes no division.
    pub(super) value: f32,
    /// How much exploring may add to `value`, before it is scaled by the parent's visits.
    pub(super) uncertainty: f32,
    /// The probability of a roll, or with PUCT the prior of a move.
    pub(super) prior: f32,
    /// With RAVE: the playouts through the parent in which this side made the move at any time.
    pub(super) amaf_visits: f32,
    pub(super) amaf_wins: f32,
    /// With RAVE: the id of the move.
    pub(super) move_id: u16,
    pub(super) proof: Option<Proof>,
    /// The children lie side by side in the tree. A leaf has none.
    pub(super) first_child: u32,
    pub(super) child_count: u32,
}

impl<R, M> Node<R, M> {
    /// A leaf that has not been visited.
    #[inline]
    pub(super) fn new(edge: Edge<R, M>) -> Self {
        Self {
            edge,
            visits: 0,
            wins: 0.0,
            value: 0.0,
            uncertainty: 0.0,
            prior: 0.0,
            amaf_visits: 0.0,
            amaf_wins: 0.0,
            move_id: 0,
            proof: None,
            first_child: 0,
            child_count: 0,
        }
    }

    #[inline]
    pub(super) fn is_leaf(&self) -> bool {
        self.child_count == 0
    }

    #[inline]
    pub(super) fn is_roll(&self) -> bool {
        matches!(self.edge, Edge::Roll(_))
    }

    /// The places of its children in the tree.
    #[inline]
    pub(super) fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + self.child_count as usize
    }
}

// MCTS-Solver: results that are certain, and how they pass up the tree.
//
// Averaging playouts is slow to see that one move in many wins by force. So a finished game is
// marked as proven, and minimax carries such marks as far towards the root as they reach.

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
