use crate::{Nim, negamax, nim};
use game_ai::suite::Solved;
use game_ai::{Entrant, StopHandle, Turn};
use game_lab::{ErrorTest, Measurement, Monitor};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// So many won positions: a third each are won by taking one, two and three sticks.
fn test(count: usize) -> ErrorTest<'static, Nim> {
    let won = (1..).filter(|sticks| sticks % 4 != 0).take(count);
    ErrorTest::new(
        "Nim",
        won.map(|sticks| Solved::new(nim(sticks), [(sticks % 4, 1.0)])),
    )
}

#[test]
fn errors_are_counted_in_all_and_by_group() {
    let rates = test(30)
        .with_group("take_one", |game| game.sticks % 4 == 1)
        .with_group("small", |game| game.sticks < 3)
        .with_group("none", |_| false)
        .with_player(|_: Turn<Nim>| Some(1))
        .with_player(|_: Turn<Nim>| None)
        .run()
        .unwrap();

    let [takes_one, silent] = &rates.players[..] else {
        panic!("{rates}");
    };
    assert_eq!([takes_one.positions, takes_one.errors], [30, 20]);
    assert_eq!(
        [0, 1, 2].map(|group| takes_one.rate_in(group)),
        [Some(0.0), Some(0.5), None]
    );
    assert_eq!(silent.player, "player #2");
    assert_eq!(silent.given_up, 30.0);
    assert!(*silent.interval().start() < 1.0 && *silent.interval().end() == 1.0);
}

#[test]
fn a_player_at_several_limits_is_one_line_of_a_plot() {
    let named = |depth| negamax(depth).with_name(format!("mine:depth={depth},hash=1"));
    let mut test = test(9);
    for depth in [1, 3] {
        test = test.with_player(negamax(depth)).with_player(named(depth));
    }
    let rates = test.run().unwrap();
    assert_eq!(rates.players[0].player, "negamax (depth=1)");

    for plot in rates.plots() {
        let names: Vec<&str> = plot.lines.iter().map(|line| line.name.as_str()).collect();
        assert_eq!(names, ["negamax", "mine:hash=1"]);
        assert!(
            plot.lines[1]
                .points
                .iter()
                .all(|point| point.interval.is_some())
        );
    }
}

#[test]
fn a_stopped_test_counts_only_the_moves_that_were_finished() {
    let stop = StopHandle::new();
    let monitor = Monitor::new().with_stop(stop.clone());
    let stops_at_six = move |turn: Turn<Nim>| {
        if turn.game.sticks == 6 {
            stop.stop();
        }
        Some(turn.game.sticks % 4)
    };
    let test = test(30).with_threads(1).with_monitor(monitor);
    let rates = test
        .with_player(stops_at_six)
        .with_player(negamax(1))
        .run()
        .unwrap();
    assert_eq!(rates.players.len(), 1);
    assert_eq!(rates.players[0].positions, 4);
}

#[test]
fn a_panic_ends_the_test() {
    static ASKED: AtomicU32 = AtomicU32::new(0);
    let faulty = |_: Turn<Nim>| {
        ASKED.fetch_add(1, Relaxed);
        panic!("the player's fault")
    };
    let test = test(30).with_threads(2).with_player(Entrant::new(faulty));
    assert!(catch_unwind(AssertUnwindSafe(|| test.run())).is_err());
    assert!(ASKED.load(Relaxed) <= 2);
}
