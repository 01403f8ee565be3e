//! The tree is kept between moves, and only where it is still true.

use super::limits::{open_game, quick, teams};
use super::visits;
use crate::random_game::{DiceMaze, Maze};
use crate::random_tree::{DiceTree, Tree, true_and_best};
use game_ai::{DiceGame, Game, Limits, MonteCarlo, Query};

/// The visits that a second search inherits from one of `first`.
fn inherited(first: &Query<'_, Maze>, second: &Query<'_, Maze>) -> u64 {
    let mut searcher = quick(0);
    searcher.analyse(first, &Limits::nodes(2000), |_| {});
    visits(&searcher.analyse(second, &Limits::nodes(0), |_| {}))
}

#[test]
fn a_later_position_keeps_its_visits_and_its_line() {
    for mut searcher in teams(0) {
        let game = open_game();
        let first = searcher.search(&game, &Limits::nodes(4000));
        let line = &first.lines[0].moves;

        let later = game.play(line[0]).play(line[1]);
        let second = searcher.search(&later, &Limits::nodes(0));
        assert!(visits(&second) > 300, "{}", visits(&second));
        if searcher.threads() == 1 {
            assert_eq!(second.lines[0].moves, line[2..]);
        }

        let third = searcher.search(&later, &Limits::nodes(100));
        assert_eq!(visits(&third), visits(&second) + 100);
        searcher.clear();
        assert_eq!(visits(&searcher.search(&later, &Limits::nodes(100))), 100);
    }
}

#[test]
fn nothing_is_kept_for_another_position_count_or_choice_of_moves() {
    let game = open_game();
    let query = Query::new(&game);
    assert_eq!(inherited(&query, &query), 2000);

    let elsewhere = Maze { state: 1, ..game };
    assert_eq!(inherited(&query, &Query::new(&elsewhere)), 0);
    let nearer_the_draw = Maze { left: 5, ..game };
    assert_eq!(inherited(&query, &Query::new(&nearer_the_draw)), 0);

    let restricted = query.clone().with_moves(&[0, 1]);
    assert_eq!(inherited(&query, &restricted), 0);
    assert_eq!(inherited(&restricted, &query), 0);
}

#[test]
fn with_repetition_the_history_must_agree() {
    let game = Maze {
        repetition: true,
        ..open_game()
    };
    let best = quick(0).search(&game, &Limits::nodes(2000)).best_move();
    let later = game.play(best.unwrap());
    let first = Query::new(&game);
    assert!(inherited(&first, &Query::new(&later).with_history(&[game])) > 0);
    assert_eq!(
        inherited(&first, &Query::new(&later).with_history(&[later, game])),
        0
    );
}

#[test]
fn with_dice_each_roll_keeps_its_own_visits() {
    let game = DiceMaze(open_game());
    let inherited = |roll| {
        let mut searcher = MonteCarlo::new(0).with_evaluation(2, DiceMaze::chances);
        let report = searcher.search_roll(&game, 0, &Limits::nodes(7000));
        let later = game.play(0, report.best_move().unwrap());
        visits(&searcher.search_roll(&later, roll, &Limits::nodes(0)))
    };

    // The die is loaded 1 to 2 to 4.
    let [rare, usual, common] = [0, 1, 2].map(inherited);
    assert!(rare > 100 && usual > rare * 3 / 2 && common > usual * 3 / 2);
}

#[test]
fn another_roll_in_the_same_position_gets_its_own_answer() {
    for seed in 0..20 {
        let game = DiceTree(Tree::new(seed, 1).with_shares(true));
        let mut searcher = MonteCarlo::new(0);
        for roll in [0, 1] {
            let report = searcher.search_roll(&game, roll, &Limits::nodes(100));
            let (truth, _) = true_and_best(&game, roll, report.best_move().unwrap());
            assert!((f64::from(report.score().unwrap().chance()) - truth).abs() < 1e-5);
        }
    }
}
