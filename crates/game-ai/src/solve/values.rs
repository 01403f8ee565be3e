//! The value of each node of a graph, component by component.

use super::components::for_each_component;
use super::graph::{DRAW, Edge, Graph, bytes_for};
use super::{SolveError, Solver};
use crate::sync::AtomicU64;
use crate::threads::share;
use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::{Ordering, Reverse};
use core::hint::select_unpredictable;
use core::ops::Range;
use core::sync::atomic::Ordering::Relaxed;

/// The nodes that a thread takes at a time, and those that are solved between two reports.
const BLOCK: usize = 8192;
/// A smaller component is swept sooner than threads can start.
const MIN_BLOCKS_TO_SHARE: usize = 4;
/// Rounding could keep two bounds further apart than a gap below this.
const MIN_GAP: f64 = 1e-13;
/// The place of a node that is not in the component at hand.
const OUTSIDE: u32 = u32::MAX;

/// What best play makes of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Value {
    /// Side 0's.
    pub(super) chance: f64,
    /// To the end, if one side is ahead and there is no chance.
    pub(super) plies: u32,
}

impl Value {
    const DRAW: Self = Self::new(DRAW as f64);

    pub(super) const fn new(chance: f64) -> Self {
        Self { chance, plies: 0 }
    }

    /// How far a side is above a draw.
    pub(super) fn lead_of(self, side: usize) -> f64 {
        let lead = self.chance - Self::DRAW.chance;
        if side == 0 { lead } else { -lead }
    }

    /// Greater is better for the side, which hurries to a win and puts off a loss.
    pub(super) fn compare(self, other: Self, side: usize) -> Ordering {
        let lead = self.lead_of(side);
        let by_lead = lead.partial_cmp(&other.lead_of(side));
        by_lead.unwrap_or(Ordering::Equal).then(if lead > 0.0 {
            other.plies.cmp(&self.plies)
        } else {
            self.plies.cmp(&other.plies)
        })
    }

    fn one_ply_earlier(self) -> Self {
        let plies = self.plies + u32::from(self.lead_of(0) != 0.0);
        Self { plies, ..self }
    }
}

pub(super) fn solve_graph(graph: Graph, solver: &Solver) -> Result<Vec<Value>, SolveError> {
    let mut values = vec![Value::DRAW; graph.len()];
    for &(node, result) in &graph.endings {
        values[node as usize] = Value::new(result.into());
    }
    let positions = graph.len() - graph.endings.len();
    let mut places = vec![OUTSIDE; graph.len()];
    let mut solved = 0;

    for_each_component(&graph, |members| {
        let first = members[0] as usize;
        let edges = graph.edges_of(first);
        if edges.is_empty() {
            return Ok(());
        }

        if members.len() == 1 && edges.iter().all(|edge| edge.to != members[0]) {
            values[first] = look_ahead(&graph, first, &values);
        } else {
            let edges = members.iter().map(|&it| graph.edges_of(it as usize).len());
            let copy = bytes_for(members.len(), edges.sum());
            solver.check_memory(graph.bytes().saturating_add(copy), positions)?;

            // Those that were found last lie nearest to the end, and so pass its news on soonest.
            members.sort_unstable_by_key(|&node| Reverse(node));
            let component = Component::new(&graph, members, &values, &mut places);
            // Errors add up along a game, so each component gets its share of the tolerance.
            let gap = f64::from(solver.tolerance) * members.len() as f64 / positions as f64;
            let found = component.solve(gap, solver, || solver.report(positions, solved))?;
            for (&node, value) in members.iter().zip(found) {
                values[node as usize] = value;
            }
        }

        let before = solved;
        solved += members.len();
        if solved / BLOCK > before / BLOCK || solved == positions {
            solver.report(positions, solved)?;
        }
        Ok(())
    })?;
    Ok(values)
}

/// The value of a node, from those of all that it leads to.
fn look_ahead(graph: &Graph, node: usize, values: &[Value]) -> Value {
    let side = graph.turns[node].into();
    let best_of = |answers: &[Edge]| {
        let values = answers.iter().map(|edge| values[edge.to as usize]);
        values
            .max_by(|a, b| a.compare(*b, side))
            .unwrap_or(Value::DRAW)
    };
    let edges = graph.edges_of(node);
    if !graph.rolls_at(node) {
        return best_of(edges).one_ply_earlier();
    }

    let mut sum = 0.0;
    let mut total = 0.0;
    for answers in edges.split_inclusive(|edge| edge.weight > 0) {
        let weight = f64::from(answers[answers.len() - 1].weight);
        sum += weight * best_of(answers).chance;
        total += weight;
    }
    Value::new(sum / total)
}

/// Positions that can all follow each other, numbered afresh so that they lie close in memory.
struct Component {
    graph: Graph,
    /// The values that edges out of it lead to. They are numbered on from its own nodes.
    exits: Vec<Value>,
}

impl Component {
    fn new(whole: &Graph, members: &[u32], values: &[Value], places: &mut [u32]) -> Self {
        for (place, &node) in (0..).zip(members) {
            places[node as usize] = place;
        }

        let mut graph = Graph::new();
        let mut exits = Vec::new();
        for &node in members {
            let renumbered = |&Edge { to, weight }| {
                let mut place = places[to as usize];
                if place == OUTSIDE {
                    place = (members.len() + exits.len()) as u32;
                    exits.push(values[to as usize]);
                }
                Edge { to: place, weight }
            };
            let edges = whole.edges_of(node as usize).iter().map(renumbered);
            graph.add_node(whole.turns[node as usize], edges);
        }

        for &node in members {
            places[node as usize] = OUTSIDE;
        }
        Self { graph, exits }
    }

    fn solve(
        &self,
        gap: f64,
        solver: &Solver,
        report: impl Fn() -> Result<(), SolveError>,
    ) -> Result<Vec<Value>, SolveError> {
        if self.exits.is_empty() {
            Ok(vec![Value::DRAW; self.graph.len()])
        } else if self.graph.has_chance() {
            self.iterate(gap.max(MIN_GAP), solver, report)
        } else {
            Ok(self.work_backwards())
        }
    }

    /// Retrograde analysis. Results are passed back from the exits, the greatest lead first and of
    /// equal ones the quickest. A side takes the first that favours it, and must take the last if
    /// none does.
    fn work_backwards(&self) -> Vec<Value> {
        let graph = &self.graph;
        let parents = Parents::new(graph, graph.len() + self.exits.len());
        let mut undecided: Vec<usize> = (0..graph.len())
            .map(|node| graph.edges_of(node).len())
            .collect();
        let mut values = vec![Value::DRAW; graph.len()];
        values.extend(&self.exits);

        // The bits of numbers from 0 up are in their order.
        let entry = |node: usize, value: Value| {
            let lead = value.lead_of(0).abs();
            (lead.to_bits(), Reverse(value.plies), node as u32)
        };
        let exits = (graph.len()..values.len()).filter(|&exit| values[exit].lead_of(0) != 0.0);
        let mut queue: BinaryHeap<_> = exits.map(|exit| entry(exit, values[exit])).collect();

        while let Some((_, _, node)) = queue.pop() {
            let value = values[node as usize];
            for parent in parents.of(node as usize) {
                if undecided[parent] == 0 {
                    continue;
                }
                let is_welcome = value.lead_of(graph.turns[parent].into()) > 0.0;
                undecided[parent] = if is_welcome { 0 } else { undecided[parent] - 1 };
                if undecided[parent] == 0 {
                    values[parent] = value.one_ply_earlier();
                    queue.push(entry(parent, values[parent]));
                }
            }
        }
        values.truncate(graph.len());
        values
    }

    /// Interval iteration: sweeps that raise a lower bound and lower an upper one, in place, until
    /// no two are further apart than `gap`.
    fn iterate(
        &self,
        gap: f64,
        solver: &Solver,
        report: impl Fn() -> Result<(), SolveError>,
    ) -> Result<Vec<Value>, SolveError> {
        let nodes = self.graph.len();
        let chances = || self.exits.iter().map(|exit| exit.chance);
        let widest = [chances().fold(0.5, f64::min), chances().fold(0.5, f64::max)];
        let mut bounds: Vec<Bounds> = (0..nodes).map(|_| Bounds::new(widest)).collect();
        bounds.extend(chances().map(|chance| Bounds::new([chance; 2])));

        let blocks = nodes.div_ceil(BLOCK);
        let threads = if blocks < MIN_BLOCKS_TO_SHARE {
            1
        } else {
            solver.threads
        };
        let mut since_report = 0;
        loop {
            let sweep = |block| self.sweep(block * BLOCK..nodes.min((block + 1) * BLOCK), &bounds);
            let swept = share(threads, blocks, sweep).into_iter();
            let swept = swept.fold(Swept::default(), Swept::max);

            let has_stalled = swept.change < f64::EPSILON;
            if has_stalled && swept.gap > solver.tolerance.into() {
                return Err(SolveError::Endless);
            }
            if has_stalled || swept.gap <= gap {
                break;
            }
            since_report += nodes;
            if since_report >= MIN_BLOCKS_TO_SHARE * BLOCK {
                since_report = 0;
                report()?;
            }
        }

        let middle = |[lower, upper]: [f64; 2]| Value::new((lower + upper) / 2.0);
        Ok(bounds[..nodes].iter().map(|it| middle(it.get())).collect())
    }

    fn sweep(&self, nodes: Range<usize>, bounds: &[Bounds]) -> Swept {
        let mut swept = Swept::default();
        for node in nodes {
            // Side 1 seeks the greatest of the negated chances.
            let sign = 1.0 - 2.0 * f64::from(self.graph.turns[node]);
            let mut best = [-1.0; 2];
            let mut sums = [0.0; 2];
            let mut total = 0.0;

            // No branch could foresee where a roll's answers end.
            for edge in self.graph.edges_of(node) {
                let next = bounds[edge.to as usize].get();
                let weight = f64::from(edge.weight);
                let reset = select_unpredictable(edge.weight > 0, -1.0, 1.0);
                for bound in 0..2 {
                    let chance = greater(best[bound], sign * next[bound]);
                    sums[bound] += weight * chance;
                    best[bound] = lesser(chance, reset);
                }
                total += weight;
            }

            let [old_lower, old_upper] = bounds[node].get();
            let lower = greater(old_lower, sign * sums[0] / total);
            let upper = lesser(old_upper, sign * sums[1] / total);
            bounds[node].set([lower, upper]);
            swept = swept.max(Swept {
                gap: upper - lower,
                change: (lower - old_lower) + (old_upper - upper),
            });
        }
        swept
    }
}

// One instruction each, where `f64::max` must also look for what is not a number.
#[inline(always)]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The greatest gap between two bounds after a sweep, and the greatest change in it.
#[derive(Clone, Copy, Default)]
struct Swept {
    gap: f64,
    change: f64,
}

impl Swept {
    fn max(self, other: Self) -> Self {
        Self {
            gap: greater(self.gap, other.gap),
            change: greater(self.change, other.change),
        }
    }
}

/// A lower and an upper bound on side 0's chance. Threads need no order, as any value that one has
/// ever had is a true bound.
struct Bounds([AtomicU64; 2]);

impl Bounds {
    fn new(bounds: [f64; 2]) -> Self {
        Self(bounds.map(|bound| AtomicU64::new(bound.to_bits())))
    }

    #[inline(always)]
    fn get(&self) -> [f64; 2] {
        [0, 1].map(|index| f64::from_bits(self.0[index].load(Relaxed)))
    }

    #[inline(always)]
    fn set(&self, bounds: [f64; 2]) {
        for (kept, bound) in self.0.iter().zip(bounds) {
            kept.store(bound.to_bits(), Relaxed);
        }
    }
}

/// A graph's edges, reversed.
struct Parents {
    starts: Vec<usize>,
    nodes: Vec<u32>,
}

impl Parents {
    /// By a counting sort of the edges, which lead to so many nodes.
    fn new(graph: &Graph, targets: usize) -> Self {
        let mut starts = vec![0; targets + 1];
        for edge in &graph.edges {
            starts[edge.to as usize] += 1;
        }
        for target in 0..targets {
            starts[target + 1] += starts[target];
        }

        let mut nodes = vec![0; graph.edges.len()];
        for node in 0..graph.len() {
            for edge in graph.edges_of(node) {
                starts[edge.to as usize] -= 1;
                nodes[starts[edge.to as usize]] = node as u32;
            }
        }
        Self { starts, nodes }
    }

    fn of(&self, node: usize) -> impl Iterator<Item = usize> {
        let parents = &self.nodes[self.starts[node]..self.starts[node + 1]];
        parents.iter().map(|&parent| parent as usize)
    }
}
