use crate::{negamax, nim, random};
use game_ai::{Limits, MonteCarlo, StopHandle};
use game_lab::{Cell, DepthTest, Error, Measurement, Monitor};

#[test]
fn each_depth_has_its_work_its_times_and_its_best_move() {
    let test = DepthTest::new("Nim").with_position("ten", nim(10));
    let depths = test.with_player(negamax(9)).with_repeats(4).run().unwrap();

    // The win is proven at depth 5, and the search ends there.
    let rows = &depths.rows;
    assert_eq!(
        rows.iter().map(|row| row.depth).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5]
    );
    assert!(rows.iter().all(|row| row.times.len() == 4));
    assert_eq!(rows[0].stats.nodes, 3);
    assert_eq!(
        rows[2].branching,
        Some((rows[2].stats.nodes as f64 / 3.0).sqrt())
    );

    let table = depths.table();
    assert_eq!(table.column("best_move").unwrap()[4], Cell::from("2"));
    assert_eq!(
        table.column("proven").unwrap()[3..],
        [Cell::Empty, "win in 5".into()]
    );
}

#[test]
fn monte_carlo_goes_by_playouts_and_a_closure_has_one_row() {
    let depths = DepthTest::new("Nim")
        .with_position("many", nim(99))
        .with_player(MonteCarlo::new(0))
        .with_player(random())
        .with_limits(Limits::depth(3))
        .with_notation(|game, (), take| format!("{take} of {}", game.sticks))
        .run()
        .unwrap();

    let playouts = [2.into(), 4.into(), 8.into(), Cell::Empty];
    assert_eq!(depths.table().column("playouts").unwrap(), playouts);
    assert!(
        depths.rows[3]
            .best_move
            .as_ref()
            .unwrap()
            .ends_with(" of 99")
    );

    let lines = &depths.plots()[1].lines;
    assert_eq!([&lines[0].name, &lines[1].name], ["monte-carlo", "random"]);
}

#[test]
fn a_test_with_nothing_to_search_says_so() {
    let test = || DepthTest::new("Nim").with_player(negamax(2));
    assert_eq!(test().run(), Err(Error::Missing("a position")));
    let over = test().with_position("none left", nim(0)).run();
    assert_eq!(over, Err(Error::GameOver("none left".into())));
}

#[test]
fn a_stopped_test_keeps_the_searches_that_it_made() {
    let stop = StopHandle::new();
    let monitor = Monitor::new().with_stop(stop.clone());
    let monitor = monitor.with_progress(move |progress| {
        if progress.note == "second" {
            stop.stop();
        }
    });
    let depths = DepthTest::new("Nim")
        .with_position("first", nim(99))
        .with_position("second", nim(98))
        .with_player(negamax(4))
        .with_monitor(monitor)
        .run()
        .unwrap();
    assert_eq!(
        depths.table().column("position").unwrap(),
        vec![Cell::from("first"); 4]
    );
}
