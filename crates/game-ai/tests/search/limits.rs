use crate::random_game::{DiceMaze, Maze};
use game_ai::{DiceSearcher, Limits, Options, Query, Searcher, StopHandle};
use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

fn endless() -> Maze {
    Maze {
        can_end: false,
        ..Maze::new(3, 1 << 40)
    }
}

#[test]
fn there_is_a_move_however_tight_the_limits() {
    let stopped = StopHandle::new();
    stopped.stop();
    let no_clock = Limits::default().with_game_clock(Duration::ZERO, Duration::MAX);
    for limits in [
        Limits::depth(0),
        Limits::nodes(0),
        Limits::time(Duration::ZERO),
        Limits::default().with_stop(stopped),
        no_clock,
    ] {
        let report = Searcher::new(Maze::value).search(&endless(), &limits);
        assert!(report.depth == 0 && endless().legal().contains(&report.best_move().unwrap()));
        let report = DiceSearcher::new(|game: &DiceMaze| game.0.chances()).search(
            &DiceMaze(endless()),
            0,
            &limits,
        );
        assert!(report.depth == 0 && endless().legal().contains(&report.best_move().unwrap()));
    }
}

#[test]
fn a_limit_on_nodes_is_exact_and_repeatable() {
    let search = || Searcher::new(Maze::value).search(&endless(), &Limits::nodes(12_345));
    assert_eq!((search().stats.nodes, search()), (12_345, search()));
}

#[test]
fn each_depth_is_reported_until_the_handle_stops_the_search() {
    let (stop, mut depths) = (StopHandle::new(), Vec::new());
    let report = Searcher::new(Maze::value).analyse(
        &Query::new(&endless()),
        &Limits::default().with_stop(stop.clone()),
        |report| {
            depths.push(report.depth);
            (report.depth == 20).then(|| stop.stop());
        },
    );
    assert_eq!(depths, (1..=report.depth).collect::<Vec<_>>());
    assert!((20..23).contains(&report.depth));
}

/// The lead is held up at its first depth until a helper has searched all that the limit allows.
#[test]
fn a_helper_that_gets_further_than_the_lead_gives_the_answer() {
    // The helper keeps the sender, so the channel closes when that thread ends.
    thread_local!(static KEPT: Cell<Option<mpsc::Sender<()>>> = const { Cell::new(None) });
    let ((sender, ended), lead) = (mpsc::channel(), thread::current().id());
    let sender = Mutex::new(Some(sender));
    let evaluate = |game: &Maze| {
        if thread::current().id() != lead
            && let Some(sender) = sender.lock().unwrap().take()
        {
            KEPT.set(Some(sender));
        }
        game.value()
    };
    let (stop, mut depths) = (StopHandle::new(), Vec::new());
    let mut searcher =
        Searcher::with_options(evaluate, Options::default().with_threads(2)).unwrap();
    let limits = Limits::depth(12).with_stop(stop.clone());
    let report = searcher.analyse(&Query::new(&endless()), &limits, |report| {
        _ = ended.recv();
        stop.stop();
        depths.push(report.depth);
    });
    let alone = Searcher::new(Maze::value).search(&endless(), &Limits::depth(12));
    assert_eq!((report.depth, report.score()), (12, alone.score()));
    assert!(
        depths[depths.len() - 2] < 11 && depths.last() == Some(&12),
        "{depths:?}"
    );
}

/// How long a search takes by a made-up clock that only evaluations advance.
fn time_taken(limits: Limits, micros_an_evaluation: u64) -> Duration {
    let micros = Arc::new(AtomicU64::new(5_000_000));
    let clock = micros.clone();
    let evaluate = |game: &Maze| {
        micros.fetch_add(micros_an_evaluation, Relaxed);
        game.value()
    };
    Searcher::new(evaluate).search(
        &endless(),
        &limits.with_clock(move || Duration::from_micros(clock.load(Relaxed))),
    );
    Duration::from_micros(micros.load(Relaxed) - 5_000_000)
}

#[test]
fn a_limit_on_time_holds_however_slow_the_evaluation() {
    for cost in [1, 30, 500] {
        assert!(
            (50..53)
                .contains(&time_taken(Limits::time(Duration::from_millis(50)), cost).as_millis()),
            "{cost}"
        );
    }
}

#[test]
fn a_game_clock_is_spent_in_small_shares() {
    let spent = |left, increment| {
        time_taken(
            Limits::default().with_game_clock(
                Duration::from_millis(left),
                Duration::from_millis(increment),
            ),
            5,
        )
    };
    assert!((50..=300).contains(&spent(2500, 0).as_millis()));
    assert!(spent(100, 5000).as_millis() <= 50);
}

#[test]
fn an_absurd_table_is_refused() {
    let error =
        Searcher::with_options(Maze::value, Options::default().with_table_bytes(usize::MAX))
            .unwrap_err();
    assert!(error.to_string().contains("the limit is"));
}
