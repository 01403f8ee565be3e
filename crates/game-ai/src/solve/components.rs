//! Tarjan's algorithm, with a stack of its own, as a game may be millions of plies deep.

use super::graph::Graph;
use alloc::vec;
use alloc::vec::Vec;

const UNSEEN: u32 = 0;
/// Above every order of visit, so that a finished node lowers no link.
const FINISHED: u32 = u32::MAX;

/// A node on the path from the start.
struct Visit {
    node: u32,
    /// How many of its edges have been followed.
    followed: u32,
    /// The earliest unfinished node that it is known to reach.
    low_link: u32,
}

/// Calls `visit` with the nodes of each strongly connected component, after those that it leads to.
pub(super) fn for_each_component<E>(
    graph: &Graph,
    mut visit: impl FnMut(&mut [u32]) -> Result<(), E>,
) -> Result<(), E> {
    let mut order = vec![UNSEEN; graph.len()];
    let mut visited = 1;
    order[0] = visited;
    let mut unfinished = vec![0];
    let mut path: Vec<Visit> = vec![Visit::new(0, visited)];

    while let Some(top) = path.last_mut() {
        if let Some(edge) = graph.edges_of(top.node as usize).get(top.followed as usize) {
            top.followed += 1;
            match order[edge.to as usize] {
                UNSEEN => {
                    visited += 1;
                    order[edge.to as usize] = visited;
                    unfinished.push(edge.to);
                    path.push(Visit::new(edge.to, visited));
                }
                earlier => top.low_link = top.low_link.min(earlier),
            }
            continue;
        }

        let node = top.node;
        let low_link = top.low_link;
        path.pop();
        if low_link == order[node as usize] {
            let first = unfinished.iter().rposition(|&it| it == node).unwrap_or(0);
            for &member in &unfinished[first..] {
                order[member as usize] = FINISHED;
            }
            visit(&mut unfinished[first..])?;
            unfinished.truncate(first);
        } else if let Some(parent) = path.last_mut() {
            parent.low_link = parent.low_link.min(low_link);
        }
    }
    Ok(())
}

impl Visit {
    fn new(node: u32, order: u32) -> Self {
        Self {
            node,
            followed: 0,
            low_link: order,
        }
    }
}
