//! Tree reuse: finding the position of a new search in the tree of the last.
//!
//! The caller need not say which moves were played in between. The busier lines of the old tree are
//! replayed until one arrives at the new position.

use super::node::Edge;
use super::tree::{ROOT, Tree};
use crate::Query;
use crate::kind::Playable;
use crate::memory::mix;

/// The new position is looked for this many plies below the old one.
const MAX_PLIES: u32 = 32;
/// A subtree with less than one in so many of the old tree's visits is not worth looking for.
const MIN_SHARE: u32 = 512;

/// A position, with all else that the results below it depend on.
#[derive(Clone)]
pub(super) struct Context<G> {
    game: G,
    /// Where repetition draws, a hash of the positions before it, in any order. Otherwise 0.
    history: u64,
}

impl<G> Context<G> {
    pub(super) fn of<K>(query: &Query<'_, G, K>) -> Self
    where
        G: Playable<K>,
    {
        let mut context = Self {
            game: query.game.clone(),
            history: 0,
        };
        for earlier in query.history {
            context.history = context.history_with(earlier);
        }
        context
    }

    fn history_with<K>(&self, position: &G) -> u64
    where
        G: Playable<K>,
    {
        match self.game.repetitions_to_draw() {
            Some(_) => self.history.wrapping_add(mix(position.key())),
            None => 0,
        }
    }

    fn after<K>(&self, roll: G::Roll, mv: G::Move) -> Self
    where
        G: Playable<K>,
    {
        let mut game = self.game.clone();
        game.advance(roll, mv);
        let history = self.history_with(&self.game);
        Self { game, history }
    }

    fn is_same_as<K>(&self, other: &Self) -> bool
    where
        G: Playable<K>,
    {
        self.game.key() == other.game.key()
            && self.game.plies_until_draw() == other.game.plies_until_draw()
            && self.history == other.history
    }
}

/// The root of a search: the choice among some answers to a roll.
pub(super) struct Root<'a, G: Playable<K>, K> {
    pub(super) query: &'a Query<'a, G, K>,
    pub(super) context: &'a Context<G>,
    pub(super) moves: &'a [G::Move],
    /// The root of the last search, which the trees still hold.
    pub(super) last: Option<&'a Context<G>>,
}

impl<G: Playable<K>, K> Root<'_, G, K> {
    /// Keeps the part of the last search's tree that lies below this root, or else nothing.
    pub(super) fn reuse(&self, tree: &mut Tree<G::Roll, G::Move>) {
        let found = match self.last {
            Some(last) if !tree.is_empty() => self.find(tree, ROOT, last, MAX_PLIES),
            _ => None,
        };
        match found {
            Some(node) => tree.keep_subtree(node),
            None => tree.restart(self.query.roll),
        }
    }

    /// The most visited node, at or below `node`, that is this root.
    fn find(
        &self,
        tree: &Tree<G::Roll, G::Move>,
        node: usize,
        context: &Context<G>,
        plies_left: u32,
    ) -> Option<usize> {
        if context.is_same_as(self.context) && self.has_same_choice(tree, node) {
            return Some(node);
        }
        if plies_left == 0 {
            return None;
        }

        let min_visits = tree[ROOT].visits / MIN_SHARE;
        let search_below = |child: usize| match tree[child].edge {
            Edge::Roll(_) => self.find(tree, child, context, plies_left),
            Edge::Move(roll, mv) => {
                self.find(tree, child, &context.after(roll, mv), plies_left - 1)
            }
        };
        tree[node]
            .children()
            .filter(|&child| !tree[child].is_leaf() && tree[child].visits >= min_visits)
            .filter_map(search_below)
            .max_by_key(|&found| tree[found].visits)
    }

    /// Whether a node of the root's position offers the root's moves, with the same effects. That
    /// tells its roll from the others, though rolls themselves cannot be compared.
    fn has_same_choice(&self, tree: &Tree<G::Roll, G::Move>, node: usize) -> bool {
        let is_root_move = |edge| match edge {
            Edge::Roll(_) => false,
            Edge::Move(roll, mv) => self.moves.contains(&mv) && self.has_same_effect(roll, mv),
        };
        let children = tree.children(node);
        children.len() == self.moves.len() && children.iter().all(|child| is_root_move(child.edge))
    }

    fn has_same_effect(&self, roll: G::Roll, mv: G::Move) -> bool {
        if !G::MAY_ROLL {
            return true;
        }
        let theirs = self.context.after(roll, mv);
        theirs.is_same_as(&self.context.after(self.query.roll, mv))
    }
}
