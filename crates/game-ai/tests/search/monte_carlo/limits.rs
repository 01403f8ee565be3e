//! Limits, reports and repeatability.

use super::visits;
use crate::random_game::{DiceMaze, Maze};
use crate::random_tree::Tree;
use game_ai::{Chances, Game, Limits, MonteCarlo, Query, StopHandle};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// A game with four first moves, in which nothing can be proven.
pub fn open_game() -> Maze {
    let mut games = (0..).map(Maze::endless);
    games.find(|game| game.legal().len() == 4).unwrap()
}

/// Its playouts are a few random plies, and then the maze's evaluation.
pub fn quick(seed: u64) -> MonteCarlo<Maze> {
    MonteCarlo::new(seed).with_evaluation(2, Maze::chances)
}

/// Searchers like [`quick`]: on one thread, on three that share a tree, and on three with a tree each.
pub fn teams(seed: u64) -> [MonteCarlo<Maze>; 3] {
    let pooling = MonteCarlo::new(seed).with_playout(|game: &mut Maze, playout| {
        for _ in 0..2 {
            *game = game.play(playout.below(game.legal().len()) as u8);
        }
        game.chances()
    });
    [
        quick(seed),
        quick(seed).with_threads(3),
        pooling.with_threads(3),
    ]
}

#[test]
fn there_is_a_move_however_tight_the_limits() {
    let stopped = StopHandle::new();
    stopped.stop();
    let game = open_game();
    for limits in [
        Limits::depth(0),
        Limits::nodes(0),
        Limits::time(Duration::ZERO),
        Limits::default().with_stop(stopped),
        Limits::default().with_game_clock(Duration::ZERO, Duration::MAX),
    ] {
        for mut searcher in teams(0) {
            let report = searcher.search(&game, &limits);
            assert_eq!(report.depth, 0);
            assert_eq!(report.lines.len(), 4);
            assert!(game.legal().contains(&report.best_move().unwrap()));
        }
        let report = MonteCarlo::new(0).search_roll(&DiceMaze(game), 0, &limits);
        assert!(game.legal().contains(&report.best_move().unwrap()));
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let report = MonteCarlo::new(0).search(&Tree::new(1, 0), &Limits::default());
    assert_eq!(report.best_move(), None);
}

#[test]
fn a_seed_and_a_limit_on_nodes_repeat_exactly() {
    let search = |seed| quick(seed).search(&open_game(), &Limits::nodes(1234));
    assert_eq!(search(1), search(1));
    assert_ne!(search(1), search(2));
}

#[test]
fn the_playouts_of_all_threads_count_once() {
    for mut searcher in teams(1) {
        let report = searcher.search(&open_game(), &Limits::nodes(1234));
        assert_eq!(report.stats.nodes, 1234);
        assert_eq!(visits(&report), 1234);
        assert_eq!(report.depth, 10);

        // Each tree now has the counts of all, which must not be added up again.
        let report = searcher.search(&open_game(), &Limits::nodes(1000));
        assert_eq!(report.stats.nodes, 1000);
        assert_eq!(visits(&report), 2234);
    }
}

#[test]
fn lines_are_legal_and_the_most_visited_comes_first() {
    let report = quick(0).search(&open_game(), &Limits::nodes(5000));
    assert!(
        report
            .lines
            .is_sorted_by(|a, b| a.score.visits() >= b.score.visits())
    );
    assert!(report.lines[0].moves.len() > 3);
    for line in &report.lines {
        let mut game = open_game();
        for &mv in &line.moves {
            assert!(game.legal().contains(&mv));
            game = game.play(mv);
        }
    }
}

#[test]
fn each_doubling_is_reported_until_the_handle_stops_the_search() {
    for mut searcher in teams(0) {
        let stop = StopHandle::new();
        let limits = Limits::default().with_stop(stop.clone());
        let mut depths = Vec::new();
        let report = searcher.analyse(&Query::new(&open_game()), &limits, |report| {
            assert_eq!(report.stats.nodes.ilog2(), report.depth);
            assert_eq!(visits(report), report.stats.nodes);
            depths.push(report.depth);
            if report.depth >= 10 {
                stop.stop();
            }
        });

        assert!(depths.is_sorted_by(|a, b| a < b), "{depths:?}");
        assert_eq!(depths.last(), Some(&report.depth));
        if searcher.threads() == 1 {
            assert_eq!(depths, (1..=10).collect::<Vec<_>>());
        }
    }
}

/// How many milliseconds a search takes, by a made-up clock that only playouts advance.
fn time_taken(limits: Limits, micros_a_playout: u64) -> u128 {
    let micros = Arc::new(AtomicU64::new(0));
    let clock = micros.clone();
    let limits = limits.with_clock(move || Duration::from_micros(clock.load(Relaxed)));
    let mut searcher = MonteCarlo::new(0).with_playout(move |_, _| {
        micros.fetch_add(micros_a_playout, Relaxed);
        Chances::equal(2)
    });
    searcher
        .search(&open_game(), &limits)
        .stats
        .time
        .as_millis()
}

#[test]
fn limits_on_time_hold_however_slow_a_playout() {
    for cost in [5, 30, 500] {
        let taken = time_taken(Limits::time(Duration::from_millis(50)), cost);
        assert!((50..53).contains(&taken), "{taken} ms at {cost} µs");
    }

    let clock = Limits::default().with_game_clock(Duration::from_millis(2500), Duration::ZERO);
    assert!((100..115).contains(&time_taken(clock, 30)));
}

#[test]
fn a_panic_on_any_thread_ends_a_search_that_has_no_limit() {
    for in_helper in [false, true] {
        for shares_tree in [false, true] {
            let search = std::thread::spawn(move || {
                let main_thread = std::thread::current().id();
                let result = move || {
                    let is_helper = std::thread::current().id() != main_thread;
                    assert!(is_helper != in_helper, "the caller's code fails");
                    Chances::equal(2)
                };
                let searcher = MonteCarlo::new(0).with_threads(2);
                let mut searcher = if shares_tree {
                    searcher.with_evaluation(0, move |_| result())
                } else {
                    searcher.with_playout(move |_, _| result())
                };
                searcher.search(&open_game(), &Limits::default())
            });
            let panic = search.join().unwrap_err();
            assert_eq!(panic.downcast_ref(), Some(&"the caller's code fails"));
        }
    }
}
