//! From trees to the lines of a report.

use super::Estimate;
use super::estimate::Verdict;
use super::node::{Edge, Node, Proof};
use super::tree::{ROOT, Tree};
use crate::Line;
use crate::kind::Playable;
use alloc::vec::Vec;

/// What a tree says of the first moves.
#[derive(Clone)]
pub(super) struct Summary<M> {
    /// Those of this search alone.
    pub(super) playouts: u64,
    /// One for each first move, in no particular order.
    lines: Vec<Line<M, Estimate>>,
}

impl<M: Copy + Eq> Summary<M> {
    /// Sums up a tree whose root is `game`.
    pub(super) fn of<G, K>(tree: &Tree<G::Roll, M>, game: &G, playouts: u64) -> Self
    where
        G: Playable<K, Move = M>,
    {
        let mut scratch = game.clone();
        let mut lines = Vec::new();
        for child in tree[ROOT].children() {
            lines.push(Line {
                moves: main_line(tree, child, game, &mut scratch),
                score: estimate(&tree[child], game.turn(), game.sides()),
            });
        }
        Self { playouts, lines }
    }

    /// The lines, with the move to play first.
    pub(super) fn into_lines(self) -> Vec<Line<M, Estimate>> {
        let mut lines = self.lines;
        lines.sort_by(|a, b| b.score.rank(&a.score));

        // A draw that was proven late has few visits, but beats a move that expects less.
        let draw = lines
            .iter()
            .position(|line| line.score.verdict == Verdict::Draw);
        if let Some(draw) = draw
            && lines[draw].score.chance > lines[0].score.chance
        {
            lines[..=draw].rotate_right(1);
        }
        lines
    }
}

/// What is known of the move that leads to a node, for the side that makes it.
fn estimate<R, M>(node: &Node<R, M>, chooser: usize, sides: usize) -> Estimate {
    let verdict = match node.proof.map(Proof::one_ply_earlier) {
        None => Verdict::Open,
        Some(Proof::Draw) => Verdict::Draw,
        Some(Proof::Win { side, plies }) => {
            let plies = plies.into();
            if usize::from(side) == chooser {
                Verdict::Win { plies }
            } else {
                Verdict::Loss { plies }
            }
        }
    };
    let chance = match node.proof {
        Some(proof) => proof.result(sides).of(chooser),
        None if node.visits == 0 => 1.0 / sides as f32,
        None => (node.wins / f64::from(node.visits)) as f32,
    };
    Estimate {
        visits: node.visits.into(),
        chance,
        verdict,
    }
}

/// A first move, and then the best move at each choice until the tree ends or the dice are next.
fn main_line<G: Playable<K>, K>(
    tree: &Tree<G::Roll, G::Move>,
    first: usize,
    root_game: &G,
    game: &mut G,
) -> Vec<G::Move> {
    let mut moves = Vec::new();
    let mut node = first;
    while let Edge::Move(roll, mv) = tree[node].edge {
        moves.push(mv);
        if tree[node].is_leaf() {
            break;
        }
        if node == first {
            game.clone_from(root_game);
        }
        game.advance(roll, mv);

        let score = |child: usize| estimate(&tree[child], game.turn(), game.sides());
        let tried = tree[node]
            .children()
            .filter(|&child| tree[child].visits > 0);
        match tried.max_by(|&a, &b| score(a).rank(&score(b))) {
            Some(best) => node = best,
            None => break,
        }
    }
    moves
}
