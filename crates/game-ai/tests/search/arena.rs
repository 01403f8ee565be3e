use crate::random_game::{DiceMaze, Maze};
use game_ai::arena::{Arena, Results, Sprt, Turn};
use game_ai::{Limits, Options, Rng, Searcher};

fn random(seed: u64) -> impl FnMut(Turn<'_, Maze>) -> Option<u8> {
    let mut rng = Rng::new(seed);
    move |turn| rng.choose(turn.legal_moves)
}

fn searching(_: u64) -> impl FnMut(Turn<'_, Maze>) -> Option<u8> {
    let mut searcher =
        Searcher::with_options(|_: &Maze| 0, Options::default().with_table_bytes(0)).unwrap();
    move |turn| searcher.search(turn.game, &Limits::depth(6)).best_move()
}

fn opening(seed: u64) -> Maze {
    Maze::new(seed, 1000)
}

fn tally(results: Results) -> [u64; 3] {
    [results.wins, results.draws, results.losses]
}

#[test]
fn a_match_is_the_same_on_any_threads_and_in_any_shards() {
    let play = |arena: Arena| arena.play(opening, searching, random, |_| {});
    let (whole, mut shards) = (
        play(Arena::new(60).with_threads(1)),
        play(Arena::new(25).with_threads(3)),
    );
    shards.merge(&play(Arena::new(35).with_seed(25)));
    assert_eq!((whole.games(), tally(whole)), (120, tally(shards)));
    assert!(whole.elo() - whole.elo_margin() > 0.0, "{whole}");
}

#[test]
fn equal_players_share_every_round() {
    let results = Arena::new(20).play(opening, searching, searching, |_| {});
    assert_eq!((results.score(), results.elo()), (0.5, 0.0));
    let first = |_| |_: &DiceMaze, _| Some(0);
    let results = Arena::new(20).play_dice(
        |seed| {
            DiceMaze(Maze {
                sides: 4,
                ..opening(seed)
            })
        },
        first,
        first,
        |_| {},
    );
    assert_eq!((results.games(), results.score()), (80, 0.25));
}

#[test]
fn an_illegal_move_forfeits() {
    let endless = |seed| Maze {
        can_end: false,
        ..Maze::new(seed, 1 << 40)
    };
    let results = Arena::new(3).play(endless, |_| |_: Turn<'_, Maze>| Some(99), random, |_| {});
    assert_eq!((tally(results), results.forfeits), ([0, 0, 6], [6, 0]));
}

#[test]
fn the_sequential_test_stops_early_with_the_right_verdict() {
    let sprt = Sprt::new(0.0, 30.0);
    let arena = Arena::new(5000).with_sprt(sprt);
    let (better, equal) = (
        arena.play(opening, searching, random, |_| {}),
        arena.play(opening, random, random, |_| {}),
    );
    assert_eq!(
        (sprt.verdict(&better), sprt.verdict(&equal)),
        (Some(true), Some(false))
    );
    assert!(better.rounds < 100 && equal.rounds < 5000);
}
