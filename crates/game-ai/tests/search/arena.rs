use crate::random_game::{DiceMaze, Maze};
use crate::random_tree::Tree;
use game_ai::arena::{Arena, Ending, Judge, PlayedGame, Results, ScoreRule, Sprt};
use game_ai::kind::{Dice, General};
use game_ai::{
    Agent, Assessment, Chances, DiceSearcher, Entrant, GeneralGame, Limits, Line, MonteCarlo,
    OnDepth, Options, Report, Score, Searcher, StopHandle, Turn,
};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

fn random(turn: Turn<'_, Maze>) -> Option<u8> {
    turn.random_move()
}

fn searching(turn: Turn<'_, Maze>) -> Option<u8> {
    let options = Options::default().with_table_bytes(0);
    let mut searcher = Searcher::with_options(|_: &Maze| 0, options).unwrap();
    searcher.search(turn.game, &Limits::depth(6)).best_move()
}

fn opening(seed: u64) -> Maze {
    Maze::new(seed, 1000)
}

fn tally(results: Results) -> [u64; 3] {
    [results.wins, results.draws, results.losses]
}

#[test]
fn a_match_is_the_same_on_any_threads_and_in_any_shards() {
    let play = |arena: Arena| arena.run(opening, searching, random, |_| {});
    let whole = play(Arena::new(60).with_threads(1));
    let mut shards = play(Arena::new(25).with_threads(3));
    shards.merge(&play(Arena::new(35).with_seed(25)));

    assert_eq!(whole.games(), 120);
    assert_eq!(tally(whole), tally(shards));
    assert!(whole.elo() - whole.elo_margin() > 0.0, "{whole}");
}

#[test]
#[ignore = "slow"]
fn equal_players_share_every_round() {
    let results = Arena::new(20).run(opening, searching, searching, |_| {});
    assert_eq!(results.score(), 0.5);
    assert_eq!(results.elo(), 0.0);

    let opening = |seed| DiceMaze::new(seed, 1000, 4);
    let first_move = |_: Turn<DiceMaze, Dice>| Some(0);
    let results = Arena::new(20).run(opening, first_move, first_move, |_| {});
    assert_eq!(results.games(), 80);
    assert_eq!(results.score(), 0.25);
}

#[test]
fn an_illegal_move_forfeits() {
    let cheat = |_: Turn<'_, Maze>| Some(99);
    let results = Arena::new(3).run(Maze::endless, cheat, random, |_| {});
    assert_eq!(tally(results), [0, 0, 6]);
    assert_eq!(results.forfeits, [6, 0]);
    assert!(results.to_string().ends_with("6 lost and 0 won by forfeit"));
}

#[test]
fn a_repeated_game_is_no_new_evidence() {
    let sprt = Sprt::new(0.0, 30.0);
    let first_move = |turn: Turn<'_, Maze>| Some(turn.legal_moves[0]);
    let play = |rounds| {
        let arena = Arena::new(rounds).with_sprt(sprt);
        let one_of_three = |seed| Maze {
            state: (seed % 3) as _,
            ..opening(0)
        };
        arena.run(one_of_three, searching, first_move, |_| {})
    };
    let once = play(3);
    let often = play(300);

    assert_eq!(often.games(), 600);
    assert_eq!(often.distinct_games, 6);
    assert!((often.margin() - once.margin()).abs() < 1e-9);
    assert_eq!(sprt.verdict(&often), None);
    assert!(often.to_string().ends_with("from 6 distinct games"));
}

#[test]
fn repeats_are_evidence_where_the_players_own_choices_bring_them() {
    let arena = Arena::new(500).with_max_plies(2);
    let results = arena.run(|_| Maze::endless(1), random, random, |_| {});
    assert!(results.distinct_games < 100);
    assert_eq!(results.independent_games, 1000);
}

/// The first game of an endless maze that is stopped after 20 plies.
fn first_game(
    judge: &Judge<'_, Maze>,
    first: Entrant<'_, Maze>,
    second: Entrant<'_, Maze>,
) -> PlayedGame<Maze> {
    let mut played = Vec::new();
    let arena = Arena::new(1).with_max_plies(20);
    arena.record(judge, Maze::endless, first, second, |games| {
        played = games;
        ControlFlow::Continue(())
    });
    played.remove(0)
}

#[test]
fn a_game_clock_runs_down_and_gains_its_increment() {
    const HOUR: Duration = Duration::from_secs(3600);

    #[derive(Clone)]
    struct Watchful;
    impl Agent<Maze> for Watchful {
        fn choose_move(&mut self, turn: Turn<'_, Maze>, limits: &Limits) -> Option<u8> {
            let side = game_ai::Game::turn(turn.game);
            assert_eq!(turn.clocks[side], limits.game_clock());
            assert_eq!(turn.clocks[1 - side], None);
            turn.random_move()
        }
    }
    let on_clock =
        |time| Entrant::new(Watchful).with_limits(Limits::default().with_game_clock(time, HOUR));

    let game = first_game(&Judge::new(), on_clock(HOUR), Entrant::new(random));
    let shown: Vec<Duration> = game
        .thoughts
        .iter()
        .flatten()
        .filter_map(|thought| thought.clock)
        .collect();
    let gained = HOUR * game.result.moves[0] as u32;
    assert!(shown.len() > 1);
    assert_eq!(shown.last(), Some(&(HOUR + gained - game.result.time[0])));
    assert_eq!(game.ending, Ending::PlyLimit);

    let game = first_game(
        &Judge::new(),
        on_clock(Duration::ZERO),
        Entrant::new(random),
    );
    let termination = game.termination(["slow", "other"]).unwrap();
    assert!(
        termination.starts_with("slow forfeits: out of time"),
        "{termination}"
    );
    assert_eq!(game.result.score, 0.0);
}

/// Plays at random, and always claims this score at depth 7.
#[derive(Clone)]
struct Claiming(i32);

impl Agent<Maze> for Claiming {
    fn choose_move(&mut self, turn: Turn<'_, Maze>, _: &Limits) -> Option<u8> {
        turn.random_move()
    }

    fn think(
        &mut self,
        turn: Turn<'_, Maze>,
        _: &Limits,
        _: OnDepth<'_, u8>,
    ) -> Report<u8, Assessment> {
        let score = Assessment::Score(Score::estimate(self.0));
        let mut report = Report::new(vec![Line::new(turn.random_move().unwrap(), score)]);
        report.depth = 7;
        report
    }
}

#[test]
fn scores_end_a_game_only_if_both_players_agree() {
    let judge = Judge::new().with_scores(ScoreRule::new(2).with_win(100).with_draw(5, 4));
    let play = |first, second| {
        first_game(
            &judge,
            Entrant::new(Claiming(first)),
            Entrant::new(Claiming(second)),
        )
    };
    for (scores, ending, score) in [
        ([100, -150], Ending::Scores, 1.0),
        ([-100, 150], Ending::Scores, 0.0),
        ([5, -5], Ending::Scores, 0.5),
        ([100, -99], Ending::PlyLimit, 0.5),
        ([100, 100], Ending::PlyLimit, 0.5),
        ([0, 6], Ending::PlyLimit, 0.5),
    ] {
        let game = play(scores[0], scores[1]);
        assert_eq!(
            (game.ending, game.result.score),
            (ending, score),
            "{scores:?}"
        );
    }
    assert!(play(5, -5).plies.len() > play(100, -150).plies.len());

    let game = play(-135, 0);
    let mut written = game.thoughts.iter().flatten().map(ToString::to_string);
    assert!(written.any(|thought| thought.starts_with("-1.35/7 0.")));
}

#[test]
fn tables_end_a_game_after_its_first_move() {
    let judge = Judge::new().with_tables(|_| Some(Chances::winner(1)));
    let game = first_game(&judge, Entrant::new(random), Entrant::new(random));
    assert_eq!((game.plies.len(), game.result.score), (1, 0.0));
    assert_eq!(
        game.termination(["a", "b"]).unwrap(),
        "adjudicated by the tables"
    );
}

#[test]
fn an_aborted_match_has_the_results_of_its_first_rounds() {
    let abort = StopHandle::new();
    let arena = Arena::new(u64::MAX).with_threads(3);
    let abort_soon = |results: &Results| {
        if results.rounds == 10 {
            abort.stop();
        }
    };
    let aborted = arena
        .with_abort(abort.clone())
        .run(opening, searching, random, abort_soon);

    let whole = Arena::new(aborted.rounds).run(opening, searching, random, |_| {});
    assert!(aborted.rounds >= 10);
    assert_eq!(tally(aborted), tally(whole));
}

/// The match has no end but the panic.
#[test]
fn a_panic_ends_the_match_at_once() {
    let has_panicked = AtomicU64::new(0);
    let faulty = |turn: Turn<Maze>| {
        assert!(has_panicked.swap(1, Relaxed) == 1, "the player's fault");
        turn.random_move()
    };
    let arena = Arena::new(u64::MAX).with_threads(3);
    let run = || arena.run(opening, faulty, faulty, |_| {});
    assert!(catch_unwind(AssertUnwindSafe(run)).is_err());
}

#[test]
fn the_sequential_test_stops_early_with_the_right_verdict() {
    let sprt = Sprt::new(0.0, 30.0);
    let arena = Arena::new(5000).with_sprt(sprt);

    let better = arena.run(opening, searching, random, |_| {});
    assert_eq!(sprt.verdict(&better), Some(true));
    assert!(better.rounds < 100);

    let equal = arena.run(opening, random, random, |_| {});
    assert_eq!(sprt.verdict(&equal), Some(false));
    assert!(equal.rounds < 5000);
}

fn assert_ahead(results: Results, sides: usize) {
    assert_eq!(results.games(), sides as u64 * results.rounds);
    assert_eq!(results.forfeits, [0, 0]);
    let level = 1.0 / sides as f64;
    assert!(results.score() - results.margin() > level, "{results}");
}

fn monte_carlo<G: game_ai::kind::Playable<K> + 'static, K: 'static>() -> Entrant<'static, G, K> {
    let searcher = MonteCarlo::new(0).with_tree_bytes(1 << 16);
    Entrant::new(searcher).with_limits(Limits::nodes(50))
}

fn expectimax<E>(evaluator: E) -> DiceSearcher<E> {
    let options = game_ai::DiceOptions::default().with_table_bytes(1 << 12);
    DiceSearcher::with_options(evaluator, options).unwrap()
}

#[test]
fn every_searcher_takes_a_seat_in_a_game() {
    let options = Options::default().with_table_bytes(1 << 12);
    let negamax = Searcher::with_options(|_: &Maze| 0, options).unwrap();
    let random = |turn: Turn<Maze>| turn.random_move();
    for player in [
        Entrant::new(negamax).with_limits(Limits::depth(6)),
        monte_carlo(),
    ] {
        assert_ahead(Arena::new(60).run(opening, player, random, |_| {}), 2);
    }
}

#[test]
fn every_searcher_takes_a_seat_among_eight_with_dice() {
    let opening = |seed| DiceMaze::new(seed, 1000, 8);
    let searcher = expectimax(|_: &DiceMaze| Chances::equal(8));
    let random = |turn: Turn<DiceMaze, Dice>| turn.random_move();
    for player in [
        Entrant::new(searcher).with_limits(Limits::depth(2)),
        monte_carlo(),
    ] {
        assert_ahead(Arena::new(400).run(opening, player, random, |_| {}), 8);
    }
}

#[test]
fn every_searcher_takes_a_seat_among_three_with_chance_or_without() {
    for has_chance in [false, true] {
        let opening = |seed| Tree::new(seed, 5).with_sides(3).with_chance(has_chance);
        let searcher = expectimax(|_: &Tree| Chances::equal(3));
        let random = |turn: Turn<Tree, General>| turn.random_move();
        for player in [
            Entrant::new(searcher).with_limits(Limits::depth(5)),
            monte_carlo(),
        ] {
            assert_ahead(Arena::new(200).run(opening, player, random, |_| {}), 3);
        }
    }
}

#[test]
fn agents_play_the_same_match_on_any_threads() {
    let play = |threads| {
        let opening = |seed| Tree::new(seed, 6).with_chance(true);
        let random = |turn: Turn<Tree, General>| turn.random_move();
        let arena = Arena::new(50).with_threads(threads);
        let results = arena.run(opening, monte_carlo(), random, |_| {});
        (tally(results), results.moves)
    };
    assert_eq!(play(1), play(3));
}

#[test]
fn a_player_sees_the_history_with_the_rolls_and_chooses_only_its_own_moves() {
    let longest = AtomicU64::new(0);
    let checking = |turn: Turn<Tree, General>| {
        let mut replayed = *turn.history.first().unwrap_or(turn.game);
        for (earlier, &mv) in turn.history.iter().zip(turn.played) {
            assert_eq!(earlier.key(), replayed.key());
            replayed.advance(mv);
        }
        assert_eq!(turn.game.key(), replayed.key());
        turn.game
            .rolls(|_, _| panic!("a player is asked for a roll"));
        longest.fetch_max(turn.played.len() as u64, Relaxed);
        turn.random_move()
    };
    let opening = |seed| Tree::new(seed, 8).with_chance(true);
    Arena::new(20).run(opening, checking, checking, |_| {});
    assert_eq!(longest.into_inner(), 7);
}

/// In a maze of two states that each lead to both, the only way out of a lost game is to repeat.
#[test]
fn a_searcher_as_a_player_uses_the_history() {
    let is_suitable = |game: &Maze| {
        let next: Vec<_> = game
            .legal()
            .map(|mv| game_ai::Game::play(game, mv).state)
            .collect();
        next == [0, 1]
    };
    let mazes = (0..).map(|seed| Maze {
        repetition: true,
        can_end: false,
        ..Maze::new(seed, 2)
    });
    let game = mazes.into_iter().find(is_suitable).unwrap();
    let mover = game_ai::Game::turn(&game);

    // Both moves lose, and staying loses more, unless it draws by repetition.
    let mut searcher = Searcher::new(move |after: &Maze| {
        let for_mover = if after.state == 0 { -200 } else { -100 };
        if game_ai::Game::turn(after) == mover {
            for_mover
        } else {
            -for_mover
        }
    });
    let mut turn = Turn::new(&game, (), &[0, 1]);
    assert_eq!(searcher.choose_move(turn, &Limits::depth(1)), Some(1));
    let history = [game];
    turn.history = &history;
    assert_eq!(searcher.choose_move(turn, &Limits::depth(1)), Some(0));
}
