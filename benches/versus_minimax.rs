//! `game-ai` in exact mode beside the `minimax` crate: the same game code, evaluation, table size
//! and depth.
//!
//! Each library searches each position with whichever of its settings a trial run finds fastest,
//! among those that return the true value. For `minimax` that includes having the moves sorted by
//! the game's own priorities.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

#[path = "../examples/connect_four.rs"]
#[allow(dead_code, reason = "only the game is used")]
mod connect_four;

use criterion::{BatchSize, Criterion, SamplingMode, criterion_group, criterion_main};
use game_ai::{Evaluator, Game, Limits, Options, Outcome, Searcher};
use minimax::{IterativeOptions, IterativeSearch, Replacement, Strategy, Winner};
use morris_ai::{Heuristic, SearchPosition};
use std::marker::PhantomData;
use std::time::{Duration, Instant};

const TABLE_BYTES: usize = 16 << 20;
/// The time charged for a search that returns another value.
const WRONG: Duration = Duration::from_secs(3600);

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
        if !SORTED {
            game.moves(|mv| moves.push(mv));
            return None;
        }
        // An insertion sort that asks for each priority once, and does not allocate.
        let mut merits = smallvec::SmallVec::<[i32; 64]>::new();
        game.moves(|mv| {
            let merit =
                i32::from(game.is_tactical(mv)) << 20 | (i32::from(game.priority(mv)) + 0x8000);
            let mut place = moves.len();
            moves.push(mv);
            merits.push(merit);
            while place > 0 && merits[place - 1] < merit {
                moves.swap(place - 1, place);
                merits.swap(place - 1, place);
                place -= 1;
            }
        });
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

fn theirs<'a, G: Game, E: Fn(&G) -> i32 + Copy + 'a, const SORTED: bool>(
    game: &'a G,
    evaluate: E,
    depth: u8,
) -> Vec<(String, Contender<'a>)> {
    let base = IterativeOptions::new().with_table_byte_size(TABLE_BYTES);
    let counter = base.with_countermoves();
    let history = counter.with_countermove_history();
    let orderings = [
        ("plain", base),
        ("countermoves", counter),
        ("history", history),
    ];
    let mut settings: Vec<(String, IterativeOptions)> = vec![
        (
            "aspiration+countermoves".into(),
            counter.with_aspiration_window(10),
        ),
        (
            "always-replace+countermoves".into(),
            counter.with_replacement_strategy(Replacement::Always),
        ),
    ];
    for (name, options) in orderings {
        let double = options.with_double_step_increment();
        settings.extend([
            (name.into(), options),
            (format!("mtdf+{name}"), options.with_mtdf()),
            (format!("double-step+{name}"), double),
            (format!("double-step+mtdf+{name}"), double.with_mtdf()),
        ]);
    }
    let contender = |(name, options): (String, IterativeOptions)| -> (String, Contender<'a>) {
        let prepare = move || -> Box<dyn FnMut() -> i32 + 'a> {
            let mut search =
                IterativeSearch::new(Theirs::<G, E, SORTED>(evaluate, PhantomData), options);
            search.set_max_depth(depth);
            Box::new(move || {
                search
                    .choose_move(game)
                    .map_or(0, |_| search.root_value().into())
            })
        };
        (
            format!("{name}{}", if SORTED { "+sorted" } else { "" }),
            Box::new(prepare),
        )
    };
    settings.into_iter().map(contender).collect()
}

fn ours<'a, G: Game>(
    game: &'a G,
    evaluate: impl Fn(&G) -> i32 + Copy + Send + Sync + 'a,
    depth: u8,
) -> Vec<(String, Contender<'a>)> {
    let contender = |(step, mtdf): (u8, bool)| -> (String, Contender<'a>) {
        let options = Options::default().with_table_bytes(TABLE_BYTES);
        let options = options.with_depth_step(step).with_mtdf(mtdf);
        let prepare = move || -> Box<dyn FnMut() -> i32 + 'a> {
            let mut searcher = Searcher::with_options(evaluate, options).unwrap();
            let limits = Limits::depth(depth.into());
            Box::new(move || searcher.search(game, &limits).score().unwrap().value())
        };
        (
            format!("step {step}{}", if mtdf { "+mtdf" } else { "" }),
            Box::new(prepare),
        )
    };
    [1, 2, 4, 6]
        .into_iter()
        .flat_map(|step| [(step, false), (step, true)])
        .map(contender)
        .collect()
}

/// The quickest of the contenders that return `value`. One run picks the finalists, and five more
/// the winner.
fn fastest(contenders: Vec<(String, Contender<'_>)>, value: i32) -> (String, Contender<'_>) {
    let time = |prepare: &Contender<'_>| {
        let mut search = prepare();
        let started = Instant::now();
        if search() == value {
            started.elapsed()
        } else {
            WRONG
        }
    };
    let mut timed: Vec<_> = contenders
        .into_iter()
        .map(|one| (time(&one.1), one))
        .collect();
    timed.sort_by_key(|&(time, _)| time);
    let finalists = timed
        .into_iter()
        .take_while(|&(time, _)| time < WRONG)
        .take(4);
    finalists
        .map(|(_, one)| one)
        .min_by_key(|(_, prepare)| (0..5).map(|_| time(prepare)).sum::<Duration>())
        .expect("some setting agrees on the value")
}

/// Both libraries get a bare function, so `game-ai` does not merge mirror images here.
fn compare<G: Game>(
    c: &mut Criterion,
    name: &str,
    game: &G,
    evaluate: impl Fn(&G) -> i32 + Copy + Send + Sync,
    depth: u8,
) {
    let report = Searcher::new(evaluate).search(game, &Limits::depth(depth.into()));
    let value = report.score().unwrap().value();
    let mut minimax = theirs::<_, _, true>(game, evaluate, depth);
    minimax.extend(theirs::<_, _, false>(game, evaluate, depth));
    let mut group = c.benchmark_group(format!("{name}/{depth}"));
    group.sample_size(10).warm_up_time(Duration::from_secs(1));
    group
        .measurement_time(Duration::from_secs(3))
        .sampling_mode(SamplingMode::Flat);
    for (library, contenders) in [
        ("game-ai", ours(game, evaluate, depth)),
        ("minimax", minimax),
    ] {
        let (settings, prepare) = fastest(contenders, value);
        group.bench_function(format!("{library} ({settings})"), |b| {
            b.iter_batched_ref(&prepare, |search| search(), BatchSize::PerIteration)
        });
    }
}

fn morris(c: &mut Criterion) {
    let depths = [[8, 10], [8, 10], [10, 12], [6, 8]];
    for ((name, game), depths) in morris_ai::suite::positions().into_iter().zip(depths) {
        let evaluate = |game: &SearchPosition| Heuristic::new().evaluate(game);
        for depth in depths {
            compare(c, &format!("morris/{name}"), &game, evaluate, depth);
        }
    }
}

fn connect_four(c: &mut Criterion) {
    let evaluate = connect_four::Board::evaluate;
    for (name, moves) in [("start", ""), ("4453", "4453"), ("44444326", "44444326")] {
        let board = connect_four::Board::after(moves).unwrap();
        for depth in [14, 18] {
            compare(c, &format!("connect_four/{name}"), &board, evaluate, depth);
        }
    }
}

criterion_group!(benches, morris, connect_four);
criterion_main!(benches);
