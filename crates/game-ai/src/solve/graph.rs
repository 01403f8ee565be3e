//! The graph of a game: every position that can be reached, and the plies between them.

use super::{SolveError, Solver};
use crate::kind::Playable;
use crate::rng::mix;
use crate::threads::share;
use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec;
use alloc::vec::Vec;
use hashbrown::HashTable;

/// The most that a node takes at any stage, apart from its edges.
const BYTES_PER_NODE: usize = 80;
/// The positions that a thread takes at a time.
const CHUNK: usize = 1024;
/// The chunks for each thread that are done before their new positions are numbered.
const CHUNKS_PER_THREAD: usize = 8;

pub(super) const DRAW: f32 = 0.5;

/// An answer to a roll.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: u32,
    /// The roll's weight if this is its last answer, and otherwise 0.
    pub(super) weight: u32,
}

/// In compressed sparse rows. Node 0 is the start. A node without edges is an ending, which stands
/// for all finished games with its result.
pub(super) struct Graph {
    pub(super) turns: Vec<u8>,
    /// Where each node's edges begin, and where the last one's end.
    starts: Vec<usize>,
    pub(super) edges: Vec<Edge>,
    /// Each ending, and side 0's share of its result.
    pub(super) endings: Vec<(u32, f32)>,
}

impl Graph {
    pub(super) fn new() -> Self {
        Self {
            turns: Vec::new(),
            starts: vec![0],
            edges: Vec::new(),
            endings: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.turns.len()
    }

    pub(super) fn add_node(&mut self, turn: u8, edges: impl IntoIterator<Item = Edge>) {
        self.turns.push(turn);
        self.edges.extend(edges);
        self.starts.push(self.edges.len());
    }

    #[inline]
    pub(super) fn edges_of(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node]..self.starts[node + 1]]
    }

    /// Whether a node has several rolls.
    pub(super) fn rolls_at(&self, node: usize) -> bool {
        let mut all_but_last = self.edges_of(node).iter().rev().skip(1);
        all_but_last.any(|edge| edge.weight > 0)
    }

    pub(super) fn has_chance(&self) -> bool {
        (0..self.len()).any(|node| self.rolls_at(node))
    }

    /// What it takes to solve this graph, apart from the copy of a component.
    pub(super) fn bytes(&self) -> usize {
        bytes_for(self.len(), self.edges.len())
    }
}

pub(super) fn bytes_for(nodes: usize, edges: usize) -> usize {
    let for_edges = edges.saturating_mul(size_of::<Edge>());
    for_edges.saturating_add(nodes.saturating_mul(BYTES_PER_NODE))
}

/// The key of a position, with the count towards any move limit.
pub(super) fn full_key<G: Playable<K>, K>(game: &G) -> u64 {
    match game.plies_until_draw() {
        Some(plies) => game.key() ^ mix(u64::from(plies) + 1),
        None => game.key(),
    }
}

/// What a node stands for.
enum Node<G> {
    Position { game: G, key: u64 },
    Ending(f32),
}

impl<G> Node<G> {
    fn of<K>(game: G) -> Self
    where
        G: Playable<K>,
    {
        match game.outcome() {
            Some(result) => Self::Ending(result.of(0)),
            None => Self::Position {
                key: full_key(&game),
                game,
            },
        }
    }
}

/// The number of each node that has been found, and the nodes whose edges are still to be listed.
struct Found<G> {
    /// Their keys are mixed first, as a key may be no more than a position's bits.
    positions: HashTable<(u64, u32)>,
    /// By the bits of their results.
    endings: BTreeMap<u32, u32>,
    queue: VecDeque<Node<G>>,
}

impl<G> Found<G> {
    fn len(&self) -> usize {
        self.positions.len() + self.endings.len()
    }

    fn number_of(&self, node: &Node<G>) -> Option<u32> {
        match *node {
            Node::Position { key, .. } => {
                let found = self.positions.find(mix(key), |&(own, _)| own == key);
                found.map(|&(_, number)| number)
            }
            Node::Ending(result) => self.endings.get(&result.to_bits()).copied(),
        }
    }

    /// The number of a node, which joins the queue if it is new.
    fn add(&mut self, node: Node<G>) -> u32 {
        if let Some(number) = self.number_of(&node) {
            return number;
        }
        let number = self.len() as u32;
        match node {
            Node::Position { key, .. } => {
                self.positions
                    .insert_unique(mix(key), (key, number), |&(own, _)| mix(own));
            }
            Node::Ending(result) => _ = self.endings.insert(result.to_bits(), number),
        }
        self.queue.push_back(node);
        number
    }
}

/// The edges of some nodes.
struct Part<G> {
    graph: Graph,
    /// The edges that lead to nodes with no number yet.
    open: Vec<(usize, Node<G>)>,
}

/// Searches a game breadth first. Returns its graph, and the key and number of each position.
pub(super) fn explore<G: Playable<K>, K>(
    start: &G,
    solver: &Solver,
) -> Result<(Graph, Vec<(u64, u32)>), SolveError> {
    let mut graph = Graph::new();
    let mut found = Found {
        positions: HashTable::new(),
        endings: BTreeMap::new(),
        queue: VecDeque::new(),
    };
    found.add(Node::of(start.clone()));

    let mut next_report = 0;
    while !found.queue.is_empty() {
        let count = (CHUNK * CHUNKS_PER_THREAD * solver.threads).min(found.queue.len());
        let batch: Vec<Node<G>> = found.queue.drain(..count).collect();
        let chunks: Vec<&[Node<G>]> = batch.chunks(CHUNK).collect();
        let parts = share(solver.threads, chunks.len(), |index| {
            expand(chunks[index], &found)
        });
        for part in parts {
            append(&mut graph, part, &mut found);
        }

        let queued = found.queue.capacity() * size_of::<Node<G>>();
        let bytes = bytes_for(found.len(), graph.edges.len()).saturating_add(queued);
        solver.check_memory(bytes, found.positions.len())?;
        if graph.len() >= next_report {
            next_report = graph.len() + CHUNK * CHUNKS_PER_THREAD;
            solver.report(found.positions.len(), 0)?;
        }
    }
    Ok((graph, found.positions.into_iter().collect()))
}

/// Lists the edges of some nodes. A roll that has no answer draws the game.
fn expand<G: Playable<K>, K>(nodes: &[Node<G>], found: &Found<G>) -> Part<G> {
    let mut graph = Graph::new();
    let mut targets = Vec::new();
    let mut weights = Vec::new();

    for (number, node) in (0..).zip(nodes) {
        let game = match node {
            Node::Position { game, .. } => game,
            &Node::Ending(result) => {
                graph.add_node(0, []);
                graph.endings.push((number, result));
                continue;
            }
        };
        game.rolls(|roll, weight| {
            let before = targets.len();
            game.moves(roll, |mv| {
                let mut next = game.clone();
                next.advance(roll, mv);
                targets.push(Node::of(next));
            });
            if targets.len() == before {
                targets.push(Node::Ending(DRAW));
            }
            weights.extend(core::iter::repeat_n(0, targets.len() - before - 1));
            weights.push(weight);
        });
        if weights.is_empty() {
            targets.push(Node::Ending(DRAW));
            weights.push(1);
        }
        let edges = weights.drain(..).map(|weight| Edge { to: 0, weight });
        graph.add_node(game.turn() as u8, edges);
    }

    // In a loop of their own, many look-ups can wait for memory at once.
    let mut open = Vec::new();
    for (index, target) in targets.into_iter().enumerate() {
        match found.number_of(&target) {
            Some(number) => graph.edges[index].to = number,
            None => open.push((index, target)),
        }
    }
    Part { graph, open }
}

fn append<G>(whole: &mut Graph, Part { mut graph, open }: Part<G>, found: &mut Found<G>) {
    for (index, node) in open {
        graph.edges[index].to = found.add(node);
    }
    for &(number, result) in &graph.endings {
        whole.endings.push((whole.len() as u32 + number, result));
    }
    for (node, &turn) in graph.turns.iter().enumerate() {
        whole.add_node(turn, graph.edges_of(node).iter().copied());
    }
}
