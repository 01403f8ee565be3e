//! A position that is costly to copy is copied no more than it must be.

use crate::random_tree::{PlainTree, Tree};
use game_ai::{Game, Limits, MonteCarlo, Outcome, Searcher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A tree with a large board, which counts its copies.
struct Large<'a> {
    tree: PlainTree,
    board: Vec<u8>,
    copies: &'a AtomicU64,
}

impl Clone for Large<'_> {
    fn clone(&self) -> Self {
        self.copies.fetch_add(1, Relaxed);
        Self {
            board: self.board.clone(),
            ..*self
        }
    }
}

impl Game for Large<'_> {
    type Move = u8;

    fn turn(&self) -> usize {
        self.tree.turn()
    }

    fn moves(&self, add: impl FnMut(u8)) {
        self.tree.moves(add);
    }

    fn play(&self, mv: u8) -> Self {
        let mut next = self.clone();
        next.advance(mv);
        next
    }

    fn advance(&mut self, mv: u8) {
        self.tree.advance(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.tree.outcome()
    }

    fn key(&self) -> u64 {
        self.tree.key()
    }

    fn move_id(mv: u8) -> u16 {
        mv.into()
    }
}

fn large(copies: &AtomicU64) -> Large<'_> {
    Large {
        tree: PlainTree(Tree::new(2, 60).with_early_ends(false)),
        board: vec![0; 10_000],
        copies,
    }
}

#[test]
fn monte_carlo_search_copies_once_a_playout() {
    let copies = AtomicU64::new(0);
    let report = MonteCarlo::new(0).search(&large(&copies), &Limits::nodes(100));
    assert_eq!(report.stats.nodes, 100);
    assert!(copies.into_inner() < 110);
}

#[test]
fn negamax_copies_once_a_move() {
    let copies = AtomicU64::new(0);
    let options = game_ai::Options::default().with_table_bytes(0);
    let mut searcher = Searcher::with_options(|_: &Large<'_>| 0, options).unwrap();
    let report = searcher.search(&large(&copies), &Limits::depth(8));
    assert!(report.stats.nodes > 20);
    assert_eq!(copies.load(Relaxed), report.stats.nodes);
}

#[cfg(feature = "arena")]
#[test]
fn the_arena_copies_once_a_move_for_the_history() {
    let copies = AtomicU64::new(0);
    let random = |turn: game_ai::Turn<Large<'_>>| turn.random_move();
    let results = game_ai::arena::Arena::new(5).run(|_| large(&copies), random, random, |_| {});
    let moves = results.moves[0] + results.moves[1];
    // Each game also copies its opening twice: to play on, and for its record.
    assert_eq!(copies.into_inner(), moves + 2 * results.games());
}
