//! Play and reviews with tables.

use morris_ai::{Computer, Level, Limits};
use morris_rules::{Game, Player, Position};
use morris_solver::Tables;
use std::sync::LazyLock;

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::in_memory(7).unwrap());

fn with_tables(level: Level) -> Computer {
    let mut computer = Computer::new(level, 0);
    computer.set_tables(Some(TABLES.clone()));
    computer
}

fn game(position: &str) -> Game {
    position.parse::<Position>().unwrap().into()
}

#[test]
fn a_win_with_no_ply_to_spare_is_converted() {
    for level in [Level::Hard, Level::Perfect] {
        let (mut game, mut computer) = (
            game("white=a4,f2,g1 black=d7,g7,d1 quiet=75"),
            with_tables(level),
        );
        while let Some(mv) = computer.choose_within(&game, &Limits::depth(1)) {
            game.play(mv).unwrap();
        }
        assert_eq!(
            (game.outcome().unwrap().winner(), game.moves().len()),
            (Some(Player::White), 25)
        );
    }
}

#[test]
fn outside_its_tables_perfect_searches_into_them() {
    let report = with_tables(Level::Perfect).analyse(
        &game("white=a7,d7,g4,b2 black=c5,e3,f2,a1"),
        1,
        &Limits::depth(5),
        |_| {},
    );
    assert_eq!(report.depth, 5);
    assert!(
        with_tables(Level::Perfect)
            .choose_within(&Game::default(), &Limits::depth(2))
            .is_some()
    );
}

#[test]
fn a_review_is_exact_where_the_tables_reach() {
    let mut game = game("white=a7,f2,d1 black=f4,e3,a1");
    game.play(
        TABLES
            .rank_moves(game.position())
            .unwrap()
            .unwrap()
            .last()
            .unwrap()
            .0,
    )
    .unwrap();
    let review = with_tables(Level::Hard).review(&game, &Limits::depth(1))[0];
    assert!(review.exact && review.is_mistake() && review.best != review.played);
}
