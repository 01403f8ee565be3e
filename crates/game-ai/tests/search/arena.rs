use crate::random_game::{DiceMaze, Maze};
use game_ai::arena::{Arena, Results, Sprt, Turn};
use game_ai::{Limits, Options, Rng, Searcher};

fn random(seed: u64) -> impl FnMut(Turn<'_, Maze>) -> Option<u8> {
    let mut rng = Rng::new(seed);
    move |turn| rng.choose(turn.legal_moves)
}

fn searching(_: u64) -> impl FnMut(Turn<'_, Maze>) -> Option<u8> {
    let options = Options::default().with_table_bytes(0);
    let mut searcher = Searcher::with_options(|_: &Maze| 0, options).unwrap();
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
    let whole = play(Arena::new(60).with_threads(1));
    let mut shards = play(Arena::new(25).with_threads(3));
    shards.merge(&play(Arena::new(35).with_seed(25)));

    assert_eq!(whole.games(), 120);
    assert_eq!(tally(whole), tally(shards));
    assert!(whole.elo() - whole.elo_margin() > 0.0, "{whole}");
}

#[test]
fn equal_players_share_every_round() {
    let results = Arena::new(20).play(opening, searching, searching, |_| {});
    assert_eq!(results.score(), 0.5);
    assert_eq!(results.elo(), 0.0);

    let opening = |seed| DiceMaze::new(seed, 1000, 4);
    let first_move = |_| |_: &DiceMaze, _| Some(0);
    let results = Arena::new(20).play_dice(opening, first_move, first_move, |_| {});
    assert_eq!(results.games(), 80);
    assert_eq!(results.score(), 0.25);
}

#[test]
fn an_illegal_move_forfeits() {
    let cheat = |_| |_: Turn<'_, Maze>| Some(99);
    let results = Arena::new(3).play(Maze::endless, cheat, random, |_| {});
    assert_eq!(tally(results), [0, 0, 6]);
    assert_eq!(results.forfeits, [6, 0]);
}

#[test]
fn the_sequential_test_stops_early_with_the_right_verdict() {
    let sprt = Sprt::new(0.0, 30.0);
    let arena = Arena::new(5000).with_sprt(sprt);

    let better = arena.play(opening, searching, random, |_| {});
    assert_eq!(sprt.verdict(&better), Some(true));
    assert!(better.rounds < 100);

    let equal = arena.play(opening, random, random, |_| {});
    assert_eq!(sprt.verdict(&equal), Some(false));
    assert!(equal.rounds < 5000);
}
