use crate::plain::minimax;
use crate::random_game::{DiceMaze, Maze};
use game_ai::{DiceSearcher, Limits, Options, Query, Report, Score, Searcher, StopHandle};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

fn endless() -> Maze {
    Maze::endless(3)
}

#[test]
fn there_is_a_move_however_tight_the_limits() {
    let stopped = StopHandle::new();
    stopped.stop();
    let game = endless();
    for limits in [
        Limits::depth(0),
        Limits::nodes(0),
        Limits::time(Duration::ZERO),
        Limits::default().with_stop(stopped),
        Limits::default().with_game_clock(Duration::ZERO, Duration::MAX),
    ] {
        let report = Searcher::new(Maze::value).search(&game, &limits);
        assert_eq!(report.depth, 0);
        assert!(game.legal().contains(&report.best_move().unwrap()));

        let report = DiceSearcher::new(DiceMaze::chances).search(&DiceMaze(game), 0, &limits);
        assert_eq!(report.depth, 0);
        assert!(game.legal().contains(&report.best_move().unwrap()));
    }
}

#[test]
fn a_limit_on_nodes_is_exact_and_repeatable() {
    let search = || Searcher::new(Maze::value).search(&endless(), &Limits::nodes(12_345));
    let report = search();
    assert_eq!(report.stats.nodes, 12_345);
    assert_eq!(report, search());
}

#[test]
fn each_depth_is_reported_until_the_handle_stops_the_search() {
    let stop = StopHandle::new();
    let limits = Limits::default().with_stop(stop.clone());
    let mut depths = Vec::new();
    let report = Searcher::new(Maze::value).analyse(&Query::new(&endless()), &limits, |report| {
        depths.push(report.depth);
        if report.depth == 20 {
            stop.stop();
        }
    });
    assert_eq!(depths, (1..=report.depth).collect::<Vec<_>>());
    assert!((20..23).contains(&report.depth));
}

/// Searches on two threads, and holds the main one up at its first depth until the helper has ended
/// by itself. `on_help` is called as the helper evaluates. Returns the depths reported too.
fn search_by_a_helper(limits: Limits, on_help: impl Fn() + Sync) -> (Report<u8, Score>, Vec<u32>) {
    // The helper keeps the sender, so the channel closes when that thread ends.
    thread_local!(static KEPT: Cell<Option<mpsc::Sender<()>>> = const { Cell::new(None) });
    let (sender, helper_ended) = mpsc::channel();
    let sender = Mutex::new(Some(sender));
    let main_thread = thread::current().id();
    let on_help = &on_help;
    let evaluate = |game: &Maze| {
        if thread::current().id() != main_thread {
            if let Some(sender) = sender.lock().unwrap().take() {
                KEPT.set(Some(sender));
            }
            on_help();
        }
        game.value()
    };

    let options = Options::default().with_threads(2);
    let mut searcher = Searcher::with_options(evaluate, options).unwrap();
    let stop = StopHandle::new();
    let limits = limits.with_stop(stop.clone());
    let mut depths = Vec::new();
    let report = searcher.analyse(&Query::new(&endless()), &limits, |report| {
        _ = helper_ended.recv();
        stop.stop();
        depths.push(report.depth);
    });
    (report, depths)
}

#[test]
fn a_helper_keeps_to_the_time_while_the_main_thread_is_held_up() {
    // Each of the helper's evaluations lasts a millisecond.
    static HELPED: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_millis(HELPED.load(Relaxed));
    let limits = Limits::time(Duration::from_millis(100)).with_clock(clock);

    search_by_a_helper(limits, || _ = HELPED.fetch_add(1, Relaxed));
    assert!((100..110).contains(&HELPED.load(Relaxed)), "{HELPED:?}");
}

#[test]
fn no_helper_is_started_once_the_time_is_up() {
    let main_thread = thread::current().id();
    let evaluate = |game: &Maze| {
        assert_eq!(thread::current().id(), main_thread);
        game.value()
    };
    let options = Options::default().with_threads(Options::MAX_THREADS);
    let mut searcher = Searcher::with_options(evaluate, options).unwrap();

    let report = searcher.search(&endless(), &Limits::time(Duration::ZERO));
    assert!(report.best_move().is_some());
}

#[test]
fn a_helper_that_gets_further_than_the_main_thread_gives_the_answer() {
    let (report, depths) = search_by_a_helper(Limits::depth(12), || {});

    let alone = Searcher::new(Maze::value).search(&endless(), &Limits::depth(12));
    assert_eq!(report.depth, 12);
    assert_eq!(report.score(), alone.score());
    assert!(matches!(depths[..], [.., ..11, 12]), "{depths:?}");
}

/// How many milliseconds a search takes, by a made-up clock that only evaluations advance.
fn time_taken(limits: Limits, micros_an_evaluation: u64) -> u64 {
    const START: u64 = 5_000_000;
    let micros = Arc::new(AtomicU64::new(START));
    let evaluate = |game: &Maze| {
        micros.fetch_add(micros_an_evaluation, Relaxed);
        game.value()
    };
    let clock = micros.clone();
    let limits = limits.with_clock(move || Duration::from_micros(clock.load(Relaxed)));

    Searcher::new(evaluate).search(&endless(), &limits);
    (micros.load(Relaxed) - START) / 1000
}

#[test]
fn a_limit_on_time_holds_however_slow_the_evaluation() {
    for cost in [1, 30, 500] {
        let taken = time_taken(Limits::time(Duration::from_millis(50)), cost);
        assert!((50..53).contains(&taken), "{taken} ms at {cost} µs");
    }
}

#[test]
fn a_game_clock_is_spent_in_small_shares() {
    let spent = |left, increment| {
        let left = Duration::from_millis(left);
        let increment = Duration::from_millis(increment);
        time_taken(Limits::default().with_game_clock(left, increment), 5)
    };
    assert!((50..=300).contains(&spent(2500, 0)));
    assert!(spent(100, 5000) <= 50);
}

#[test]
fn an_absurd_table_is_refused() {
    let options = Options::default().with_table_bytes(usize::MAX);
    let error = Searcher::with_options(Maze::value, options).unwrap_err();
    assert!(error.to_string().contains("the limit is"));
}

/// Without a table, `with_deeper_entries` changes no value. It only lets the search report a depth
/// that it has not finished.
#[test]
fn a_search_cut_short_at_any_node_reports_a_value_and_not_a_bound() {
    let plain = Options::default()
        .with_table_bytes(0)
        .with_deeper_entries(true);
    let mut unfinished_depths = 0;
    for options in [plain, plain.with_aspiration(1), plain.with_mtdf(true)] {
        let mut searcher = Searcher::with_options(Maze::value, options).unwrap();
        for game in (0..12).map(Maze::endless) {
            for nodes in (10..500).step_by(3) {
                let report = searcher.search(&game, &Limits::depth(7).with_nodes(nodes));
                let mv = report.best_move().unwrap();
                let score = report.score().unwrap();
                if score != minimax(&game, &[], mv, report.depth) {
                    let deeper = minimax(&game, &[], mv, report.depth + 1);
                    assert_eq!(score, deeper, "{game:?} at {nodes} nodes, {options:?}");
                    unfinished_depths += 1;
                }
            }
        }
    }
    assert!(unfinished_depths > 0);
}

#[test]
fn a_report_gives_the_time_taken() {
    let micros = Arc::new(AtomicU64::new(777));
    let clock = micros.clone();
    let limits = Limits::depth(6).with_clock(move || Duration::from_micros(clock.load(Relaxed)));
    let time_since = |start: u64| Duration::from_micros(micros.load(Relaxed) - start);

    let mut searcher = Searcher::new(|game: &Maze| {
        micros.fetch_add(1, Relaxed);
        game.value()
    });
    let report = searcher.analyse(&Query::new(&endless()), &limits, |report| {
        assert_eq!(report.stats.time, time_since(777));
    });
    assert!(!report.stats.time.is_zero());
    assert_eq!(report.stats.time, time_since(777));

    let start = micros.load(Relaxed);
    let mut searcher = DiceSearcher::new(|game: &DiceMaze| {
        micros.fetch_add(1, Relaxed);
        game.chances()
    });
    let report = searcher.search(&DiceMaze(endless()), 0, &limits);
    assert!(!report.stats.time.is_zero());
    assert_eq!(report.stats.time, time_since(start));
}

/// A helper works only while the main thread waits at its first depth. Each evaluation takes a
/// node.
#[test]
fn reports_and_limits_count_the_nodes_of_every_thread() {
    let evaluations = AtomicU64::new(0);
    let main_thread = thread::current().id();
    let may_help = AtomicBool::new(false);
    let evaluate = |game: &Maze| {
        while thread::current().id() != main_thread && !may_help.load(Relaxed) {
            thread::yield_now();
        }
        evaluations.fetch_add(1, Relaxed);
        game.value()
    };
    let options = Options::default().with_threads(2);
    let mut searcher = Searcher::with_options(evaluate, options).unwrap();

    let mut nodes_by_depth = Vec::new();
    let report = searcher.analyse(&Query::new(&endless()), &Limits::nodes(20_000), |report| {
        nodes_by_depth.push(report.stats.nodes);
        may_help.store(true, Relaxed);
        while evaluations.load(Relaxed) < 5_000 {
            thread::yield_now();
        }
    });

    // Each thread shares its count in batches, so it may overshoot by a few of those.
    assert!(nodes_by_depth[1] > 3_000, "{nodes_by_depth:?}");
    assert!(report.stats.nodes < 27_000, "{}", report.stats.nodes);
    assert!(report.stats.nodes + 2 >= evaluations.load(Relaxed));
}
