//! Plain UCT written for 9 × 9 Hex alone, as someone with no library would: bitboards, and playouts
//! that fill the board at random.

use crate::HEX_SIZE;
use crate::hex::{Cell, Hex};
use game_ai::{Agent, Limits, Turn};
use std::ops::Range;
use std::time::{Duration, Instant};

/// Far below the textbook's √2, which spreads a short search too thinly over so many moves.
const EXPLORATION: f32 = 0.25;
/// A leaf gets its children after so many visits.
const EXPAND_AT: u32 = 8;

/// A row is ten bits: nine cells, and a spare one that keeps chains from wrapping round.
const ROW: u32 = HEX_SIZE as u32 + 1;
const FIRST_ROW: u128 = (1 << HEX_SIZE) - 1;
const LAST_ROW: u128 = FIRST_ROW << (ROW * (HEX_SIZE as u32 - 1));

fn bit(cell: Cell) -> u8 {
    (u32::from(cell.row() - 1) * ROW + u32::from(cell.column() - 1)) as u8
}

/// Whether the first player's stones join the first row to the last.
fn joins_rows(stones: u128) -> bool {
    let mut reached = stones & FIRST_ROW;
    loop {
        let forward = reached << 1 | reached << (ROW - 1) | reached << ROW;
        let back = reached >> 1 | reached >> (ROW - 1) | reached >> ROW;
        let grown = reached | ((forward | back) & stones);
        if grown == reached {
            return reached & LAST_ROW != 0;
        }
        reached = grown;
    }
}

#[derive(Clone, Default)]
struct Node {
    cell: u8,
    visits: u32,
    /// For the side that took the cell.
    wins: u32,
    children: Range<usize>,
}

/// The first player's stones, the empty cells, and the side to move.
#[derive(Clone)]
struct Position {
    stones: u128,
    empty: Vec<u8>,
    turn: usize,
}

impl Position {
    fn take(&mut self, index: usize) {
        let cell = self.empty.swap_remove(index);
        self.stones |= u128::from(self.turn == 0) << cell;
        self.turn = 1 - self.turn;
    }

    /// The winner of a board filled at random. Only the first player's share is drawn.
    fn play_out(&mut self, random: &mut u64) -> usize {
        for _ in 0..(self.empty.len() + 1 - self.turn) / 2 {
            let index = below(random, self.empty.len());
            self.stones |= 1 << self.empty.swap_remove(index);
        }
        usize::from(!joins_rows(self.stones))
    }
}

/// Xorshift.
fn below(state: &mut u64, bound: usize) -> usize {
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    (((*state >> 32) * bound as u64) >> 32) as usize
}

fn select(tree: &[Node], parent: usize) -> usize {
    let log_visits = (tree[parent].visits as f32 + 1.0).ln();
    let mut best = 0;
    let mut best_score = f32::MIN;
    for child in tree[parent].children.clone() {
        let visits = tree[child].visits as f32;
        if visits == 0.0 {
            return child;
        }
        let score = tree[child].wins as f32 / visits + EXPLORATION * (log_visits / visits).sqrt();
        if score > best_score {
            best = child;
            best_score = score;
        }
    }
    best
}

fn expand(tree: &mut Vec<Node>, leaf: usize, empty: &[u8], random: &mut u64) {
    let first = tree.len();
    for (count, &cell) in empty.iter().enumerate() {
        tree.push(Node {
            cell,
            ..Node::default()
        });
        tree.swap(first + count, first + below(random, count + 1));
    }
    tree[leaf].children = first..tree.len();
}

/// The most visited cell.
fn search(root: &Position, time: Duration, mut random: u64) -> u8 {
    let started = Instant::now();
    let mut tree = vec![Node::default()];
    expand(&mut tree, 0, &root.empty, &mut random);
    let mut position = root.clone();
    let mut path = Vec::new();

    while !tree[0].visits.is_multiple_of(64) || started.elapsed() < time {
        position.stones = root.stones;
        position.turn = root.turn;
        position.empty.clone_from(&root.empty);
        path.clear();

        let mut node = 0;
        while !tree[node].children.is_empty() {
            node = select(&tree, node);
            path.push((node, position.turn));
            let index = position
                .empty
                .iter()
                .position(|&cell| cell == tree[node].cell);
            position.take(index.unwrap());
        }
        if tree[node].visits >= EXPAND_AT {
            expand(&mut tree, node, &position.empty, &mut random);
        }

        let winner = position.play_out(&mut random);
        tree[0].visits += 1;
        for &(node, side) in &path {
            tree[node].visits += 1;
            tree[node].wins += u32::from(side == winner);
        }
    }

    let first_moves = &tree[tree[0].children.clone()];
    first_moves
        .iter()
        .max_by_key(|node| node.visits)
        .unwrap()
        .cell
}

/// The search as a player, with so much time for each move. Its games start from the empty board.
#[derive(Clone)]
pub struct HexUct(pub Duration);

impl Agent<Hex> for HexUct {
    fn choose_move(&mut self, turn: Turn<'_, Hex>, _: &Limits) -> Option<Cell> {
        let mut root = Position {
            stones: 0,
            empty: turn.legal_moves.iter().map(|&cell| bit(cell)).collect(),
            turn: turn.played.len() % 2,
        };
        for &cell in turn.played.iter().step_by(2) {
            root.stones |= 1 << bit(cell);
        }

        let chosen = search(&root, self.0, turn.seed | 1);
        turn.legal_moves
            .iter()
            .copied()
            .find(|&cell| bit(cell) == chosen)
    }
}
