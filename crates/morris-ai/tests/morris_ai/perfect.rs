//! Play and reviews with tables.

use game_ai::Rng;
use morris_ai::{Computer, Level, Limits, Score, StopHandle};
use morris_rules::{Board, Game, Move, Player, Point, Position, Rules, Setup};
use morris_solver::{Tables, Verdict};
use std::sync::LazyLock;

/// The endings of up to seven men.
static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::in_memory(7).unwrap());

fn with_tables(level: Level) -> Computer {
    let mut computer = Computer::new(level, 0);
    computer.set_tables(Some(TABLES.clone()));
    computer
}

fn game(position: &str) -> Game {
    position.parse::<Position>().unwrap().into()
}

/// The true result of a move that leads into the tables, for the player who makes it.
fn verdict_of(mv: Move, game: &Game) -> Verdict {
    let after = game.position().play(mv).unwrap();
    let value = TABLES.probe(&after).unwrap().unwrap();
    value.verdict().reversed()
}

#[test]
fn a_win_with_no_ply_to_spare_is_converted() {
    for level in [Level::Hard, Level::Perfect] {
        let mut game = game("white=a4,f2,g1 black=d7,g7,d1 quiet=75");
        let mut computer = with_tables(level);
        while let Some(mv) = computer.choose_within(&game, &Limits::depth(1)) {
            game.play(mv).unwrap();
        }

        assert_eq!(game.outcome().unwrap().winner(), Some(Player::White));
        assert_eq!(game.moves().len(), 25);
    }
}

#[test]
fn outside_its_tables_perfect_searches_into_them() {
    // With eight men this is one capture from the tables. White closes a mill, and taking the right
    // man wins, but too far ahead for the search to see.
    let game = game("white=a4,b2,a1 black=d6,c5,g4,d1,g1");
    let limits = Limits::depth(5);
    assert!(TABLES.probe(game.position()).is_err());

    let unaided = Computer::new(Level::Perfect, 0).analyse(&game, 1, &limits, |_| {});
    assert!(unaided.score().unwrap() < Score::estimate(1000));

    let report = with_tables(Level::Perfect).analyse(&game, 1, &limits, |_| {});
    assert_eq!(report.depth, 5);
    assert_eq!(verdict_of(report.best_move().unwrap(), &game), Verdict::Win);
    assert!(report.score().unwrap() > Score::estimate(10_000));
}

#[test]
fn a_missing_table_does_not_stop_the_search_and_is_no_error() {
    let mut computer = with_tables(Level::Perfect);

    let ending = game("white=a7,d7,g4,b2 black=c5,e3,f2,a1");
    let report = computer.analyse(&ending, 1, &Limits::depth(5), |_| {});
    assert_eq!(report.depth, 5);

    let opening = computer.choose_within(&Game::default(), &Limits::depth(2));
    assert!(opening.is_some());
    assert!(computer.table_error().is_none());
}

#[test]
fn a_review_is_exact_where_the_tables_reach() {
    let mut game = game("white=a7,f2,d1 black=f4,e3,a1");
    let ranked = TABLES.rank_moves(game.position()).unwrap().unwrap();
    let &(worst, _) = ranked.last().unwrap();
    game.play(worst).unwrap();

    let review = with_tables(Level::Hard).review(&game, &Limits::depth(1))[0];
    assert!(review.exact);
    assert!(review.is_mistake());
    assert_ne!(review.best, review.played);
}

/// Drawn endings of four men against three, with White to move.
fn drawn_endings(count: usize) -> Vec<Game> {
    let mut rng = Rng::new(1);
    let mut games = Vec::new();
    while games.len() < count {
        let mut points: Vec<Point> = Board::STANDARD.points().iter().collect();
        points.sort_by_cached_key(|_| rng.next_u64());
        let mut setup = Setup::new(Rules::STANDARD);
        setup.men = [&points[..3], &points[3..7]].map(|men| men.iter().copied().collect());

        let position = Position::try_from(setup).unwrap();
        if TABLES.probe(&position).unwrap().unwrap().verdict() == Verdict::Draw {
            games.push(position.into());
        }
    }
    games
}

/// In how many drawn endings Medium errs within a few moves, when White chooses by `choose`.
fn errors_of_medium(mut choose: impl FnMut(&Game) -> Move) -> usize {
    let mut medium = Computer::new(Level::Medium, 0);
    let mut errors = 0;
    for mut game in drawn_endings(150) {
        for _ in 0..6 {
            let mv = choose(&game);
            assert_eq!(verdict_of(mv, &game), Verdict::Draw);
            game.play(mv).unwrap();

            let reply = medium.choose(&game).unwrap();
            if verdict_of(reply, &game) == Verdict::Loss {
                errors += 1;
                break;
            }
            game.play(reply).unwrap();
        }
    }
    errors
}

#[test]
#[ignore = "slow"]
fn perfect_keeps_a_draw_and_gets_more_errors_than_traps_of_one_move_do() {
    let mut perfect = with_tables(Level::Perfect);
    let by_steering =
        errors_of_medium(|game| perfect.choose_within(game, &Limits::nodes(20_000)).unwrap());
    let by_traps =
        errors_of_medium(|game| TABLES.perfect_moves(game.position()).unwrap().unwrap()[0]);
    assert!(by_steering > by_traps, "{by_steering} against {by_traps}");
}

#[test]
fn perfect_keeps_to_its_limits_and_still_keeps_the_draw() {
    let stop = StopHandle::new();
    stop.stop();
    let stopped = Limits::default().with_stop(stop);

    for game in drawn_endings(5) {
        let mut perfect = with_tables(Level::Perfect);
        for limits in [&Limits::nodes(100), &stopped] {
            let report = perfect.analyse(&game, 1, limits, |_| {});
            assert_eq!(
                verdict_of(report.best_move().unwrap(), &game),
                Verdict::Draw
            );
            assert!(report.stats.nodes < 1000, "{} nodes", report.stats.nodes);
        }
    }
}
