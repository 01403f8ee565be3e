//! The tree: all its nodes in one block of memory.
//!
//! A node's children lie side by side, and always after it.

use super::node::{Edge, Node};
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::{Index, IndexMut};

/// The place of the root.
pub(super) const ROOT: usize = 0;

/// While a subtree is moved: a node that has reached its new place, and whose children have not.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pending {
    first_child: u32,
    parent: u32,
}

pub(super) struct Tree<R, M> {
    nodes: Vec<Node<R, M>>,
    max_nodes: usize,
}

impl<R: Copy, M: Copy> Tree<R, M> {
    /// An empty tree that stays within `bytes`, or within less if the system is short of memory.
    /// The memory is reserved at once, so that growing never copies it.
    pub(super) fn new(bytes: usize) -> Self {
        let mut max_nodes = bytes / (size_of::<Node<R, M>>() + size_of::<Pending>());
        let mut nodes = Vec::new();
        while nodes.try_reserve_exact(max_nodes).is_err() {
            max_nodes /= 2;
        }
        Self { nodes, max_nodes }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    #[cfg(feature = "std")]
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    #[cfg(feature = "std")]
    pub(super) fn clear(&mut self) {
        self.nodes.clear();
    }

    /// Leaves only a root, which has been reached by `roll`.
    pub(super) fn restart(&mut self, roll: R) {
        self.nodes.clear();
        self.nodes.push(Node::new(Edge::Roll(roll)));
    }

    /// How many more nodes there is room for.
    #[inline]
    pub(super) fn room(&self) -> usize {
        self.max_nodes.saturating_sub(self.nodes.len())
    }

    /// How many nodes there is room for in all.
    #[inline]
    pub(super) fn capacity(&self) -> usize {
        self.max_nodes
    }

    #[inline]
    pub(super) fn children(&self, parent: usize) -> &[Node<R, M>] {
        &self.nodes[self.nodes[parent].children()]
    }

    #[inline]
    pub(super) fn children_mut(&mut self, parent: usize) -> &mut [Node<R, M>] {
        let children = self.nodes[parent].children();
        &mut self.nodes[children]
    }

    /// Gives a leaf its children. Only those of the root may go beyond the tree's room.
    #[inline]
    pub(super) fn expand(&mut self, leaf: usize, children: impl Iterator<Item = Node<R, M>>) {
        debug_assert!(self.nodes[leaf].is_leaf(), "a node is expanded once");
        let first = self.nodes.len();
        self.nodes.extend(children);
        self.nodes[leaf].first_child = first as u32;
        self.nodes[leaf].child_count = (self.nodes.len() - first) as u32;
        debug_assert!(
            leaf == ROOT || self.nodes.len() <= self.max_nodes,
            "the tree overflows"
        );
    }

    /// Makes a node the root, and frees all that is not below it.
    ///
    /// This is sliding compaction, as in a garbage collector. Each group of children moves towards
    /// the front in the order in which they lie, so none is overwritten before it has moved.
    pub(super) fn keep_subtree(&mut self, new_root: usize) {
        if new_root == ROOT {
            return;
        }
        let mut pending = BinaryHeap::with_capacity(self.nodes.len() - new_root);
        self.nodes[ROOT] = self.nodes[new_root];

        let mut moved = ROOT..ROOT + 1;
        loop {
            for (parent, node) in moved.clone().zip(&self.nodes[moved.clone()]) {
                if !node.is_leaf() {
                    pending.push(Reverse(Pending {
                        first_child: node.first_child,
                        parent: parent as u32,
                    }));
                }
            }
            let Some(Reverse(Pending { parent, .. })) = pending.pop() else {
                break;
            };

            let parent = &mut self.nodes[parent as usize];
            let children = parent.children();
            moved = moved.end..moved.end + children.len();
            parent.first_child = moved.start as u32;
            self.nodes.copy_within(children, moved.start);
        }
        self.nodes.truncate(moved.end);
    }
}

impl<R, M> Index<usize> for Tree<R, M> {
    type Output = Node<R, M>;

    #[inline]
    fn index(&self, index: usize) -> &Node<R, M> {
        &self.nodes[index]
    }
}

impl<R, M> IndexMut<usize> for Tree<R, M> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut Node<R, M> {
        &mut self.nodes[index]
    }
}
