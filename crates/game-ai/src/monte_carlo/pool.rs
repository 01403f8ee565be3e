//! What threads tell each other: the counts and proofs of the busiest nodes.
//!
//! Trees that grew apart could only vote at the end, and two votes are little better than one. So
//! now and then each thread adds its new playouts to a pool, and takes the pool's totals for its
//! own counts. All then spend their time where the playouts of all suggest. The method is known as
//! slow tree parallelisation.

use super::node::{Edge, Node, Proof};
use super::policy::Policy;
use super::tree::{ROOT, Tree};
use alloc::vec::Vec;

/// A node's children are pooled once it has one in so many of the root's visits.
const MIN_SHARE: u32 = 64;
/// And at least so many visits. Fewer would not pay for the exchange.
const MIN_VISITS: u32 = 128;
/// The pool holds at most one node for each so many that a tree has room for.
const TREE_NODES_PER_POOLED: usize = 16;

/// The part of a node that playouts add to.
#[derive(Clone, Copy, Default)]
struct Counts {
    visits: u32,
    wins: f64,
    amaf_visits: f32,
    amaf_wins: f32,
}

impl Counts {
    fn of<R, M>(node: &Node<R, M>) -> Self {
        Self {
            visits: node.visits,
            wins: node.wins,
            amaf_visits: node.amaf_visits,
            amaf_wins: node.amaf_wins,
        }
    }

    fn copy_to<R, M>(self, node: &mut Node<R, M>) {
        node.visits = self.visits;
        node.wins = self.wins;
        node.amaf_visits = self.amaf_visits;
        node.amaf_wins = self.amaf_wins;
    }

    /// Adds what has happened between two counts of another node.
    fn add_growth(&mut self, before: Self, after: Self) {
        self.visits = self.visits.saturating_add(after.visits - before.visits);
        self.wins += after.wins - before.wins;
        self.amaf_visits += after.amaf_visits - before.amaf_visits;
        self.amaf_wins += after.amaf_wins - before.amaf_wins;
    }

    fn knows_more_than(self, other: Self) -> bool {
        (self.visits, self.amaf_visits) > (other.visits, other.amaf_visits)
    }
}

/// A node that the threads have in common.
struct Pooled<M> {
    /// `None` for a roll.
    mv: Option<M>,
    total: Counts,
    /// A proof, and the value that it gives the move.
    proven: Option<(Proof, f32)>,
    /// Its children lie side by side from here, if they are pooled too.
    first_child: Option<usize>,
}

impl<M> Pooled<M> {
    fn new(mv: Option<M>) -> Self {
        Self {
            mv,
            total: Counts::default(),
            proven: None,
            first_child: None,
        }
    }

    /// Gives a proof to whichever of this and its twin lacks one.
    fn share_proof<R>(&mut self, node: &mut Node<R, M>) {
        match (node.proof, self.proven) {
            (Some(proof), None) => self.proven = Some((proof, node.value)),
            (None, Some((proof, value))) => {
                node.proof = Some(proof);
                node.value = value;
                node.uncertainty = 0.0;
            }
            _ => {}
        }
    }
}

/// The top of the tree, with the playouts of all threads.
pub(super) struct Pool<M> {
    nodes: Vec<Pooled<M>>,
    /// Those of this search, as far as the threads have told.
    pub(super) playouts: u64,
}

impl<M> Pool<M> {
    pub(super) fn new() -> Self {
        Self {
            nodes: alloc::vec![Pooled::new(None)],
            playouts: 0,
        }
    }
}

/// A node of one thread's tree, and its twin in the pool.
#[derive(Clone, Copy)]
struct Link {
    own: usize,
    pooled: usize,
    /// The counts of the tree's node after the last exchange.
    agreed: Counts,
    has_linked_children: bool,
}

/// One thread's side of the pool.
pub(super) struct Member {
    /// The root's comes first.
    links: Vec<Link>,
    /// The tree's nodes from here on were made in this search.
    first_new: usize,
    playouts_told: u64,
}

impl Member {
    /// Joins the pool, before the tree's first playout of this search.
    pub(super) fn join<R: Copy, M: Copy + Eq>(pool: &mut Pool<M>, tree: &Tree<R, M>) -> Self {
        let mut member = Self {
            links: Vec::new(),
            first_new: tree.len(),
            playouts_told: 0,
        };
        member.link(pool, ROOT, tree, ROOT);
        member.link_children(pool, tree, ROOT);
        member
    }

    /// Gives the pool what the tree has learned since the last exchange, and the tree the totals.
    pub(super) fn exchange<R: Copy, M: Copy + Eq>(
        &mut self,
        pool: &mut Pool<M>,
        tree: &mut Tree<R, M>,
        policy: &Policy,
        playouts: u64,
    ) {
        pool.playouts += playouts - self.playouts_told;
        self.playouts_told = playouts;

        let min_visits = MIN_VISITS.max(tree[ROOT].visits / MIN_SHARE);
        let max_pooled = tree.capacity() / TREE_NODES_PER_POOLED;

        // The list grows as it is walked.
        let mut index = 0;
        while let Some(link) = self.links.get_mut(index) {
            let node = &mut tree[link.own];
            let twin = &mut pool.nodes[link.pooled];
            // The root's proof must come from a first move, which is then the one to play.
            if link.own != ROOT {
                twin.share_proof(node);
            }

            let total = &mut twin.total;
            total.add_growth(link.agreed, Counts::of(node));
            if total.knows_more_than(Counts::of(node)) {
                total.copy_to(node);
                policy.revalue(node);
            }
            link.agreed = Counts::of(node);

            let is_busy = node.visits >= min_visits && !node.is_leaf();
            let has_room = pool.nodes.len() + node.children().len() <= max_pooled;
            if is_busy && has_room && !link.has_linked_children {
                self.link_children(pool, tree, index);
            }
            index += 1;
        }
    }

    /// Links the children of the node at `index` of the links. If no other thread has pooled them,
    /// it does so.
    fn link_children<R: Copy, M: Copy + Eq>(
        &mut self,
        pool: &mut Pool<M>,
        tree: &Tree<R, M>,
        index: usize,
    ) {
        self.links[index].has_linked_children = true;
        let Link { own, pooled, .. } = self.links[index];
        let children = tree[own].children();
        let move_of = |child: usize| match tree[child].edge {
            Edge::Roll(_) => None,
            Edge::Move(_, mv) => Some(mv),
        };

        let end = pool.nodes.len();
        let first = *pool.nodes[pooled].first_child.get_or_insert(end);
        if first == end {
            let moves = children.clone().map(move_of);
            pool.nodes.extend(moves.map(Pooled::new));
        }

        // Each tree has the rolls in the game's order, and the moves in an order of its own.
        for (number, child) in children.clone().enumerate() {
            let twins = pool.nodes[first..].iter().take(children.len());
            let place = match move_of(child) {
                None => Some(number).filter(|&number| number < twins.len()),
                mv => twins.map(|twin| twin.mv).position(|other| other == mv),
            };
            if let Some(place) = place {
                self.link(pool, first + place, tree, child);
            }
        }
    }

    /// An old node and its twin may both count playouts that an earlier search has pooled. So they
    /// are not added up: whichever knows more stands for both. All of a new node's counts are news.
    fn link<R, M>(&mut self, pool: &mut Pool<M>, pooled: usize, tree: &Tree<R, M>, own: usize) {
        let mut counts = Counts::default();
        if own < self.first_new {
            counts = Counts::of(&tree[own]);
        }
        let total = &mut pool.nodes[pooled].total;
        if counts.knows_more_than(*total) {
            *total = counts;
        }
        self.links.push(Link {
            own,
            pooled,
            agreed: counts,
            has_linked_children: false,
        });
    }
}
