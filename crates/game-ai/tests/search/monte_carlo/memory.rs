//! The limit on memory, held to what the allocator sees.

use super::limits::{open_game, quick};
use super::visits;
use crate::random_game::DiceMaze;
use game_ai::{Game, Limits, MonteCarlo};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code, reason = "no other way shows what is really allocated")]
// SAFETY: every call goes on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size() as isize);
        PEAK.set(PEAK.get().max(HELD.get()));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn peak_bytes(work: impl FnOnce()) -> usize {
    HELD.set(0);
    PEAK.set(0);
    work();
    PEAK.get() as usize
}

#[test]
fn a_whole_game_stays_within_the_limit_and_fills_it() {
    const LIMIT: usize = 100_000;
    /// For the path, the lists of moves and the report.
    const BESIDE_THE_TREE: usize = 5000;
    let peak = peak_bytes(|| {
        let mut searcher = quick(0).with_tree_bytes(LIMIT);
        let mut game = open_game();
        for _ in 0..6 {
            let report = searcher.search(&game, &Limits::nodes(10_000));
            assert_eq!(report.stats.nodes, 10_000);
            game = game.play(report.best_move().unwrap());
        }
    });
    assert!(
        (LIMIT * 3 / 4..LIMIT + BESIDE_THE_TREE).contains(&peak),
        "{peak}"
    );
}

#[test]
fn a_full_tree_plays_on() {
    for bytes in [0, 400, 2000] {
        let report = quick(0)
            .with_tree_bytes(bytes)
            .search(&open_game(), &Limits::nodes(3000));
        assert_eq!(visits(&report), 3000);

        let searcher = MonteCarlo::new(0).with_evaluation(2, DiceMaze::chances);
        let mut searcher = searcher.with_tree_bytes(bytes);
        let report = searcher.search_roll(&DiceMaze(open_game()), 0, &Limits::nodes(3000));
        assert_eq!(visits(&report), 3000);
    }
}
