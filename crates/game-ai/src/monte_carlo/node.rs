//! A node of the tree.

use super::proof::Proof;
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
