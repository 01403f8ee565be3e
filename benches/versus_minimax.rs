//! `game-ai` in exact mode beside the `minimax` crate: the same game code, evaluation, table size and depth.
//!
//! Each library searches each position with whichever of its settings a trial run finds fastest, among those that return the
//! true value. For `minimax` that includes having the moves sorted by the game's own priorities.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

#[path = "../examples/connect_four.rs"]
#[allow(dead_code, reason = "only the game is used")]
mod connect_four;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use game_ai::{Evaluator, Game, Limits, Options, Outcome, Searcher};
use minimax::{IterativeOptions, IterativeSearch, Replacement, Strategy, Winner};
use morris_ai::{Heuristic, SearchPosition};
use std::cmp::Reverse;
use std::marker::PhantomData;
use std::time::Instant;

const TABLE_BYTES: usize = 16 << 20;

/// A game and its evaluation, as `minimax` wants them.
#[derive(Clone, Copy)]
struct Theirs<G, E, const SORTED: bool>(E, PhantomData<G>);

impl<G: Game, E, const SORTED: bool> minimax::Game for Theirs<G, E, SORTED> {
    type S = G;
    type M = G::Move;

    fn generate_moves(game: &G, moves: &mut Vec<G::Move>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(game) {
            return Some(winner);
        }
        game.moves(|mv| moves.push(mv));
        if SORTED {
            moves.sort_by_cached_key(|&mv| Reverse((game.is_tactical(mv), game.priority(mv))));
        }
        None
    }

    fn apply(game: &mut G, mv: G::Move) -> Option<G> {
        Some(game.play(mv))
    }

    fn get_winner(game: &G) -> Option<Winner> {
        game.outcome().map(|outcome| match outcome {
            Outcome::Winner(side) if side == game.turn() => Winner::PlayerToMove,
            Outcome::Winner(_) => Winner::PlayerJustMoved,
            Outcome::Draw => Winner::Draw,
        })
    }

    fn zobrist_hash(game: &G) -> u64 {
        // It needs keys that are already well spread.
        let key = game.key().wrapping_mul(0x9E37_79B9_7F4A_7C15);
        key ^ key >> 32
    }

    fn table_index(mv: G::Move) -> u16 {
        G::move_id(mv) % 1024
    }

    fn max_table_index() -> u16 {
        1023
    }
}

impl<G: Game, E: Fn(&G) -> i32, const SORTED: bool> minimax::Evaluator for Theirs<G, E, SORTED> {
    type G = Self;

    fn evaluate(&self, game: &G) -> minimax::Evaluation {
        self.0(game) as minimax::Evaluation
    }
}

/// Sets up a search, and returns it ready to run. Running it gives the value.
type Contender<'a> = Box<dyn Fn() -> Box<dyn FnMut() -> i32 + 'a> + 'a>;

fn contenders<'a, G: Game, E: Fn(&G) -> i32 + Copy + 'a, const SORTED: bool>(
    game: &'a G,
    evaluate: E,
    depth: u8,
) -> Vec<(String, Contender<'a>)> {
    let base = IterativeOptions::new().with_table_byte_size(TABLE_BYTES);
    let (counter, history) =
        (base.with_countermoves(), base.with_countermoves().with_countermove_history());
    let settings = [
        ("plain", base),
        ("countermoves", counter),
        ("history", history),
        ("mtdf", base.with_mtdf()),
        ("mtdf+countermoves", counter.with_mtdf()),
        ("mtdf+history", history.with_mtdf()),
        ("aspiration+countermoves", counter.with_aspiration_window(10)),
        ("double-step+countermoves", counter.with_double_step_increment()),
        ("double-step+mtdf+countermoves", counter.with_double_step_increment().with_mtdf()),
        ("always-replace+countermoves", counter.with_replacement_strategy(Replacement::Always)),
    ];
    let contender = |(name, options): (&str, IterativeOptions)| -> (String, Contender<'a>) {
        let prepare = move || -> Box<dyn FnMut() -> i32 + 'a> {
            let mut search =
                IterativeSearch::new(Theirs::<G, E, SORTED>(evaluate, PhantomData), options);
            search.set_max_depth(depth);
            Box::new(move || search.choose_move(game).map_or(0, |_| search.root_value().into()))
        };
        (format!("{name}{}", if SORTED { "+sorted" } else { "" }), Box::new(prepare))
    };
    settings.into_iter().map(contender).collect()
}

/// Both libraries get a bare function, so `game-ai` does not merge mirror images here.
fn compare<G: Game>(
    c: &mut Criterion,
    name: &str,
    game: &G,
    evaluate: impl Fn(&G) -> i32 + Copy + Send + Sync,
    depth: u8,
) {
    let exact = Options::default().with_table_bytes(TABLE_BYTES);
    let with = |options| Searcher::with_options(evaluate, options).unwrap();
    let ours = |searcher: &mut Searcher<_>| {
        searcher.search(game, &Limits::depth(depth.into())).score().unwrap().value()
    };
    let value = ours(&mut with(exact));
    let trial = |&(_, options): &(&str, Options)| {
        let (mut searcher, started) = (with(options), Instant::now());
        assert_eq!(ours(&mut searcher), value);
        started.elapsed()
    };
    let double = exact.with_double_steps(true);
    let own =
        [("plain", exact), ("double-step", double), ("double-step+mtdf", double.with_mtdf(true))];
    let (own_settings, options) = own.into_iter().min_by_key(trial).unwrap();
    let fresh = || with(options);
    let all =
        contenders::<_, _, true>(game, evaluate, depth)
            .into_iter()
            .chain(contenders::<_, _, false>(game, evaluate, depth));
    let timed = all.filter_map(|(settings, prepare)| {
        let (mut search, started) = (prepare(), Instant::now());
        (search() == value).then(|| (started.elapsed(), settings, prepare))
    });
    let (_, settings, prepare) =
        timed.min_by_key(|(time, ..)| *time).expect("some setting agrees on the value");
    let mut group = c.benchmark_group(format!("{name}/{depth}"));
    group.sample_size(10);
    group.bench_function(format!("game-ai ({own_settings})"), |b| {
        b.iter_batched_ref(fresh, ours, BatchSize::PerIteration)
    });
    group.bench_function(format!("minimax ({settings})"), |b| {
        b.iter_batched_ref(&prepare, |search| search(), BatchSize::PerIteration)
    });
}

fn morris(c: &mut Criterion) {
    for ((name, text), depth) in example_kit::MORRIS_POSITIONS.into_iter().zip([8, 8, 12, 6]) {
        let game = SearchPosition::from(text.parse::<morris_rules::Position>().unwrap());
        compare(c, &format!("morris/{name}"), &game, |game| Heuristic::new().evaluate(game), depth);
    }
}

fn connect_four(c: &mut Criterion) {
    let evaluate = |board: &connect_four::Board| {
        let middle = |stones: u64| (stones & 0x3F << 21).count_ones() as i32;
        let threats = board.wins.map(|cells| cells.count_ones() as i32);
        8 * (threats[0] - threats[1]) + middle(board.own) - middle(board.own ^ board.all)
    };
    for (name, moves) in [("start", ""), ("4453", "4453"), ("44444326", "44444326")] {
        compare(
            c,
            &format!("connect_four/{name}"),
            &connect_four::Board::after(moves).unwrap(),
            evaluate,
            14,
        );
    }
}

criterion_group!(benches, morris, connect_four);
criterion_main!(benches);
