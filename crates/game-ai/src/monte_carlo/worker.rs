//! One thread's playouts: selection, expansion, simulation and backpropagation.

use super::node::{Edge, Node, Proof};
use super::policy::{Policy, select_roll};
use super::reuse::Root;
use super::settings::{Settings, Simulation};
use super::summary::Summary;
use super::tree::{ROOT, Tree};
use super::{Estimate, Playout};
use crate::budget::Budget;
use crate::kind::Playable;
use crate::memory::mix;
use crate::repetition::Repetitions;
use crate::rng::Random;
use crate::{Chances, Limits, Report, Stats, StopHandle};
use alloc::vec::Vec;

/// A random playout that has not ended after so many plies counts as a draw.
const MAX_PLAYOUT_PLIES: u32 = 10_000;
/// A leaf is expanded after one visit, and one more for each so many moves that its parent has.
/// Until most of its children could be tried, they would tell no more than playouts from the leaf.
const MOVES_PER_WAITING_VISIT: usize = 4;

/// One step down the tree.
#[derive(Clone, Copy)]
struct Step {
    parent: usize,
    child: usize,
    /// The side whose turn it is in the parent.
    side: usize,
}

/// Where a playout has left the tree.
struct Leaf {
    result: Chances,
    /// What is proven there.
    proof: Option<Proof>,
}

impl Leaf {
    fn estimated(result: Chances) -> Self {
        Self {
            result,
            proof: None,
        }
    }

    fn finished(result: Chances, sides: usize) -> Self {
        Self {
            result,
            proof: Proof::of_result(result, sides),
        }
    }
}

pub(super) struct Worker<'a, G: Playable<K>, K> {
    pub(super) tree: &'a mut Tree<G::Roll, G::Move>,
    /// The way to the tree, if it is one that threads take turns at.
    #[cfg(feature = "std")]
    pub(super) shared: Option<super::parallel::SharedTree<'a, G::Roll, G::Move>>,
    pub(super) root_game: &'a G,
    settings: &'a Settings<G, K>,
    pub(super) policy: Policy,
    sides: usize,
    seed: u64,
    /// For the order of new children.
    shuffler: Random,
    /// The position that the playout in hand has reached, and its way down the tree.
    game: G,
    path: Vec<Step>,
    repetitions: Option<Repetitions>,
    playout: Playout<G::Move>,
    /// Lists for expansion, kept for their memory.
    moves: Vec<G::Move>,
    rolls: Vec<Node<G::Roll, G::Move>>,
}

impl<'a, G: Playable<K>, K> Worker<'a, G, K> {
    /// A worker for a search from `root`, which has at least one move.
    pub(super) fn new(
        tree: &'a mut Tree<G::Roll, G::Move>,
        settings: &'a Settings<G, K>,
        root: &Root<'a, G, K>,
        seed: u64,
    ) -> Self {
        let game = root.query.game;
        let mut worker = Self {
            tree,
            #[cfg(feature = "std")]
            shared: None,
            root_game: game,
            settings,
            policy: settings.policy(game.sides()),
            sides: game.sides(),
            seed,
            shuffler: Random::new(seed),
            game: game.clone(),
            path: Vec::new(),
            repetitions: Repetitions::new(root.query, false),
            playout: Playout::new(settings.rave, root.moves[0]),
            moves: root.moves.to_vec(),
            rolls: Vec::new(),
        };
        worker.playout.reseed(mix(!seed), worker.sides);
        worker
    }

    /// Makes the tree ready, before the first playout.
    pub(super) fn prepare_tree(&mut self, root: &Root<'a, G, K>) {
        root.reuse(self.tree);
        if self.tree[ROOT].is_leaf() {
            let weights = self.order_moves(root.query.roll);
            self.add_moves(ROOT, root.query.roll, &weights);
        }
        self.tree[ROOT].proof = self.proof_of_root();
    }

    /// What the first moves prove. A root that was kept from an earlier search may have a proof
    /// from another thread, and not the move that bears it out.
    fn proof_of_root(&self) -> Option<Proof> {
        let children = self.tree.children(ROOT);
        let mut proofs = children.iter().filter_map(|child| child.proof);
        proofs.find_map(|proof| Proof::of_parent(children, proof, self.root_game.turn()))
    }

    /// Whether no playout could change the answer, or be counted.
    pub(super) fn is_finished(&self) -> bool {
        let root = &self.tree[ROOT];
        root.proof.is_some() || root.visits == u32::MAX
    }

    /// Runs one playout, and learns from it.
    pub(super) fn run_playout(&mut self) {
        self.game.clone_from(self.root_game);
        self.path.clear();
        let leaf = self.descend();
        if let Some(proof) = leaf.proof {
            self.propagate_proof(proof);
        }
        self.backpropagate(leaf.result);
        self.update_amaf(leaf.result);
    }

    /// Selection: walks down from the root, and makes each move on the way.
    fn descend(&mut self) -> Leaf {
        let mut node = ROOT;
        let mut ply = 0;
        loop {
            node = self.select_child(node);
            if let Some(proof) = self.tree[node].proof {
                // It may have come from another thread, and so be news to the nodes above.
                return Leaf {
                    result: proof.result(self.sides),
                    proof: Some(proof),
                };
            }

            let mut is_repetition = false;
            if let Edge::Move(roll, mv) = self.tree[node].edge {
                self.game.advance(roll, mv);
                ply += 1;
                if let Some(repetitions) = &mut self.repetitions {
                    is_repetition = repetitions.visit(self.game.key(), ply);
                }
            }
            if self.tree[node].is_leaf()
                && let Some(leaf) = self.visit_leaf(node, is_repetition)
            {
                return leaf;
            }
        }
    }

    #[inline]
    fn select_child(&mut self, parent: usize) -> usize {
        let side = self.game.turn();
        let children = self.tree.children(parent);
        let number = if children[0].is_roll() {
            select_roll(children, self.playout.dice(side))
        } else {
            self.policy.select_move(children, self.tree[parent].visits)
        };

        // Common random numbers. The nth playout of each first move gets the same luck, so the
        // moves differ in their results by their merit far more than by their dice. RAVE goes
        // without, because it learns about every move from every playout and needs them to differ.
        if parent == ROOT && self.settings.rave.is_none() {
            let nth = u64::from(children[number].visits);
            self.playout
                .reseed(mix(self.seed.wrapping_add(nth)), self.sides);
        }

        let child = self.tree[parent].children().start + number;
        self.path.push(Step {
            parent,
            child,
            side,
        });
        child
    }

    /// Gives a leaf its result, or else expands it and returns `None`, for the playout to go on.
    fn visit_leaf(&mut self, leaf: usize, is_repetition: bool) -> Option<Leaf> {
        if let Edge::Roll(roll) = self.tree[leaf].edge {
            return self.expand_roll(leaf, roll);
        }

        if let Some(result) = self.game.outcome() {
            return Some(Leaf::finished(result, self.sides));
        }
        if is_repetition {
            return Some(self.drawn());
        }
        if !self.is_ripe(leaf) {
            return Some(self.simulate());
        }
        self.expand_position(leaf)
    }

    /// Whether a leaf has had enough visits to be expanded. The fuller the tree, the more that
    /// takes, so the last of the memory goes to the lines that matter most.
    #[inline]
    fn is_ripe(&self, leaf: usize) -> bool {
        let mut needed = 1;
        let visits_differ = !matches!(
            self.settings.simulation,
            Simulation::Evaluation { plies: 0, .. }
        );
        if visits_differ && let Some(step) = self.path.last() {
            needed += self.tree.children(step.parent).len() / MOVES_PER_WAITING_VISIT;
        }

        // In all, `needed` times the whole number of times that the room left goes into the tree.
        let visits = u64::from(self.tree[leaf].visits);
        let rounds = visits / needed as u64 + 1;
        rounds * self.tree.room() as u64 > self.tree.capacity() as u64
    }

    /// Expansion: gives a position a child for each roll.
    fn expand_position(&mut self, leaf: usize) -> Option<Leaf> {
        let mut total_weight = 0.0;
        self.rolls.clear();
        self.game.rolls(|roll, weight| {
            total_weight += weight as f32;
            self.rolls.push(Node {
                prior: weight as f32,
                ..Node::new(Edge::Roll(roll))
            });
        });

        match self.rolls[..] {
            [] => Some(self.drawn()),
            [
                Node {
                    edge: Edge::Roll(only),
                    ..
                },
            ] => self.expand_roll(leaf, only),
            _ if self.rolls.len() > self.tree.room() => Some(self.simulate()),
            _ => {
                for roll in &mut self.rolls {
                    roll.prior /= total_weight;
                }
                self.tree.expand(leaf, self.rolls.iter().copied());
                None
            }
        }
    }

    /// Expansion: gives a roll a child for each answer.
    fn expand_roll(&mut self, leaf: usize, roll: G::Roll) -> Option<Leaf> {
        self.moves.clear();
        self.game.moves(roll, |mv| self.moves.push(mv));
        if self.moves.is_empty() {
            return Some(self.drawn());
        }

        if self.moves.len() <= self.tree.room() {
            let weights = self.order_moves(roll);

            // Meanwhile other threads may have expanded this leaf, or filled the tree. None waits
            // for this one, which may have been held up for most of the search.
            if !self.tree[leaf].is_leaf() {
                return None;
            }
            if self.moves.len() <= self.tree.room() {
                self.add_moves(leaf, roll, &weights);
                return None;
            }
        }

        Some(match self.playout.answer_randomly(&mut self.game, roll) {
            Some(result) => Leaf::estimated(result),
            None => self.simulate(),
        })
    }

    /// Shuffles `moves`, and returns the caller's priors for them if there are any.
    fn order_moves(&mut self, roll: G::Roll) -> Vec<f32> {
        // Of children that score alike the first is taken, and a game's own order is no guide.
        self.shuffler.shuffle(&mut self.moves);
        match &self.settings.priors {
            Some(priors) if self.moves.len() > 1 => {
                self.away_from_tree(|worker| priors(&worker.game, roll, &worker.moves))
            }
            _ => Vec::new(),
        }
    }

    /// Makes `moves` the children of a leaf.
    fn add_moves(&mut self, leaf: usize, roll: G::Roll, weights: &[f32]) {
        let children = self.moves.iter().map(|&mv| Node::new(Edge::Move(roll, mv)));
        self.tree.expand(leaf, children);

        let children = self.tree.children_mut(leaf);
        if self.settings.priors.is_some() {
            set_priors(children, weights);
        }
        for (child, &mv) in children.iter_mut().zip(&self.moves) {
            if let Some(move_id) = self.settings.rave {
                child.move_id = move_id(mv);
            }
            self.policy.welcome(child);
        }
    }

    /// Simulation: a result for the unfinished position that the playout has reached.
    fn simulate(&mut self) -> Leaf {
        Leaf::estimated(self.away_from_tree(Self::play_out))
    }

    fn play_out(&mut self) -> Chances {
        let game = &mut self.game;
        match &self.settings.simulation {
            Simulation::Random => {
                let result = self.playout.play_randomly(game, MAX_PLAYOUT_PLIES);
                result.unwrap_or_else(|| Chances::equal(self.sides))
            }
            Simulation::Custom(play_out) => play_out(game, &mut self.playout),
            Simulation::Evaluation { plies, evaluate } => {
                let result = self.playout.play_randomly(game, *plies);
                result.unwrap_or_else(|| evaluate(game))
            }
        }
    }

    /// Does work that needs no tree, while other threads may have it.
    ///
    /// For so long the playout counts as lost (virtual loss), which sends them down other paths.
    #[inline]
    fn away_from_tree<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        #[cfg(feature = "std")]
        if let Some(mut shared) = self.shared.take() {
            for step in &self.path {
                self.policy.add_visit(&mut self.tree[step.child], 0.0);
            }
            shared.put_back(self.tree);
            let result = work(self);
            shared.take(self.tree);
            for step in &self.path {
                self.policy.remove_loss(&mut self.tree[step.child]);
            }
            self.shared = Some(shared);
            return result;
        }
        work(self)
    }

    fn drawn(&self) -> Leaf {
        Leaf::finished(Chances::equal(self.sides), self.sides)
    }

    /// Marks the end of the path as proven, and then each node above it that follows.
    fn propagate_proof(&mut self, mut proof: Proof) {
        for step in self.path.iter().rev() {
            self.policy
                .prove(&mut self.tree[step.child], proof, step.side);
            match Proof::of_parent(self.tree.children(step.parent), proof, step.side) {
                Some(of_parent) => proof = of_parent,
                None => return,
            }
        }
        self.tree[ROOT].proof = Some(proof);
    }

    /// Backpropagation: each node on the path gets the result of the side that chose it.
    #[inline]
    fn backpropagate(&mut self, result: Chances) {
        self.tree[ROOT].visits += 1;
        for step in &self.path {
            self.policy
                .add_visit(&mut self.tree[step.child], result.of(step.side));
        }
    }

    /// RAVE: at each choice on the path, credits every move that its side made then or later.
    #[inline]
    fn update_amaf(&mut self, result: Chances) {
        let Some(amaf) = &mut self.playout.amaf else {
            return;
        };
        for step in self.path.iter().rev() {
            let chosen = &self.tree[step.child];
            if chosen.is_roll() || self.tree[step.parent].child_count == 1 {
                continue;
            }
            amaf.add(step.side, chosen.move_id);

            let reward = result.of(step.side);
            for sibling in self.tree.children_mut(step.parent) {
                if amaf.contains(step.side, sibling.move_id) {
                    self.policy.add_amaf_visit(sibling, reward);
                }
            }
        }
        amaf.clear();
    }
}

/// Gives moves priors in proportion to their weights. A weight that is missing, negative or not a
/// number counts as 0, and if all are 0 the moves are equal.
fn set_priors<R, M>(children: &mut [Node<R, M>], weights: &[f32]) {
    /// Spread over all moves, so that one with a weight of 0 is still tried in the end.
    const EVEN_PART: f32 = 0.01;
    debug_assert!(
        children.len() == 1 || weights.len() == children.len(),
        "the priors have {} weights for {} moves",
        weights.len(),
        children.len()
    );

    let mut total = 0.0;
    for (child, &weight) in children.iter_mut().zip(weights) {
        if weight > 0.0 {
            child.prior = weight.min(Chances::MAX_WEIGHT);
            total += child.prior;
        }
    }

    let even = 1.0 / children.len() as f32;
    for child in children {
        let share = if total > 0.0 {
            child.prior / total
        } else {
            even
        };
        child.prior = (1.0 - EVEN_PART) * share + EVEN_PART * even;
    }
}

// Runs playouts until a limit is met, and reports on the way.
//
// Monte Carlo search has no plies to count, so its "depth" is how often the playouts have doubled.
// As in iterative deepening, each depth then takes about as long as all before it.

/// A search stops to look around this many times while its playouts double.
const CHECKPOINTS_PER_DEPTH: u64 = 8;

/// The caller's function that hears of each finished depth.
pub(super) type OnDepth<'a, M> = &'a mut dyn FnMut(&Report<M, Estimate>);

/// The most playouts that the limits on nodes and on depth allow.
pub(super) fn max_playouts(limits: &Limits) -> u64 {
    let by_depth = 1u64.checked_shl(limits.max_depth()).unwrap_or(u64::MAX);
    by_depth.min(limits.nodes.unwrap_or(u64::MAX))
}

/// The depth that so many playouts have finished.
pub(super) fn depth_of(playouts: u64) -> u32 {
    playouts.checked_ilog2().unwrap_or(0)
}

pub(super) fn report<M: Copy + Eq>(
    summary: Summary<M>,
    budget: &Budget<'_>,
) -> Report<M, Estimate> {
    Report {
        depth: depth_of(summary.playouts),
        stats: Stats {
            nodes: summary.playouts,
            time: budget.time(),
            ..Stats::default()
        },
        lines: summary.into_lines(),
    }
}

impl<G: Playable<K>, K> Worker<'_, G, K> {
    /// Runs playouts until the budget is spent, the result is proven, or `stop` is set. It calls
    /// `at_checkpoint` at each power of two of them, and a few times between.
    pub(super) fn deepen(
        &mut self,
        budget: &mut Budget<'_>,
        stop: &StopHandle,
        mut at_checkpoint: impl FnMut(&mut Self, &Budget<'_>),
    ) {
        let mut next_checkpoint = 1;
        while !self.is_finished() && !stop.is_stopped() && budget.take_node() {
            self.run_playout();

            let playouts = budget.nodes();
            if playouts == next_checkpoint {
                let stride = (1 << depth_of(playouts)) / CHECKPOINTS_PER_DEPTH;
                next_checkpoint += stride.max(1);
                at_checkpoint(self, budget);
                if budget.has_used_its_share() {
                    break;
                }
            }
        }
    }

    /// The whole search, on this thread alone.
    pub(super) fn search_alone(
        &mut self,
        budget: &mut Budget<'_>,
        mut on_depth: Option<OnDepth<'_, G::Move>>,
    ) -> Report<G::Move, Estimate> {
        self.deepen(budget, &StopHandle::new(), |worker, budget| {
            let playouts = budget.nodes();
            if let Some(on_depth) = &mut on_depth
                && playouts.is_power_of_two()
                && playouts > 1
            {
                on_depth(&report(worker.summary(budget), budget));
            }
        });
        report(self.summary(budget), budget)
    }

    fn summary(&self, budget: &Budget<'_>) -> Summary<G::Move> {
        Summary::of(self.tree, self.root_game, budget.nodes())
    }
}
