//! `game-ai` in exact mode beside the `minimax` crate: the same game code, evaluation, table size
//! and depth.
//!
//! Each library searches each position with whichever of its settings a trial run finds fastest,
//! among those that return the true value. For `minimax` that includes having the moves sorted by
//! the game's own priorities. Each is also measured as it comes, with no settings.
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
const DEFAULTS: &str = "defaults";
const STEPS: [u8; 4] = [1, 2, 4, 6];
/// One run of every setting picks so many finalists, and so many more runs of each pick the winner.
const FINALISTS: usize = 4;
const FINAL_RUNS: usize = 5;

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
            let tactical_bonus = if game.is_tactical(mv) { 1 << 20 } else { 0 };
            let merit = tactical_bonus + i32::from(game.priority(mv));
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
        key ^ (key >> 32)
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

/// A search that is ready to run. Running it gives the value.
type Search<'a> = Box<dyn FnMut() -> i32 + 'a>;

/// One library with one choice of settings.
struct Contender<'a> {
    settings: String,
    prepare: Box<dyn Fn() -> Search<'a> + 'a>,
}

impl Contender<'_> {
    /// The time of one search, if it returns `value`.
    fn time(&self, value: i32) -> Option<Duration> {
        let mut search = (self.prepare)();
        let started = Instant::now();
        (search() == value).then(|| started.elapsed())
    }
}

fn their_settings() -> Vec<(String, IterativeOptions)> {
    let plain = IterativeOptions::new().with_table_byte_size(TABLE_BYTES);
    let countermoves = plain.with_countermoves();
    let history = countermoves.with_countermove_history();
    let aspiration = countermoves.with_aspiration_window(10);
    let always_replace = countermoves.with_replacement_strategy(Replacement::Always);

    let mut settings = vec![
        ("aspiration+countermoves".into(), aspiration),
        ("always-replace+countermoves".into(), always_replace),
    ];
    for (name, options) in [
        (DEFAULTS, plain),
        ("countermoves", countermoves),
        ("history", history),
    ] {
        let double = options.with_double_step_increment();
        settings.extend([
            (name.into(), options),
            (format!("mtdf+{name}"), options.with_mtdf()),
            (format!("double-step+{name}"), double),
            (format!("double-step+mtdf+{name}"), double.with_mtdf()),
        ]);
    }
    settings
}

fn theirs<'a, G: Game, E: Fn(&G) -> i32 + Copy + 'a, const SORTED: bool>(
    game: &'a G,
    evaluate: E,
    depth: u8,
) -> Vec<Contender<'a>> {
    let mut contenders = Vec::new();
    for (name, options) in their_settings() {
        let prepare = move || -> Search<'a> {
            let evaluator = Theirs::<G, E, SORTED>(evaluate, PhantomData);
            let mut search = IterativeSearch::new(evaluator, options);
            search.set_max_depth(depth);
            Box::new(move || {
                search.choose_move(game);
                search.root_value().into()
            })
        };
        contenders.push(Contender {
            settings: format!("{name}{}", if SORTED { "+sorted" } else { "" }),
            prepare: Box::new(prepare),
        });
    }
    contenders
}

fn our_settings() -> Vec<(String, Options)> {
    let plain = Options::default().with_table_bytes(TABLE_BYTES);
    let mut settings = vec![(DEFAULTS.into(), plain)];
    for step in STEPS {
        let stepping = plain.with_depth_step(step);
        settings.push((format!("step {step}"), stepping));
        settings.push((format!("step {step}+mtdf"), stepping.with_mtdf(true)));
    }
    settings
}

fn ours<'a, G: Game>(
    game: &'a G,
    evaluate: impl Fn(&G) -> i32 + Copy + Send + Sync + 'a,
    depth: u8,
) -> Vec<Contender<'a>> {
    let mut contenders = Vec::new();
    for (settings, options) in our_settings() {
        let prepare = move || -> Search<'a> {
            let mut searcher = Searcher::with_options(evaluate, options).unwrap();
            let limits = Limits::depth(depth.into());
            Box::new(move || searcher.search(game, &limits).score().unwrap().value())
        };
        let prepare = Box::new(prepare);
        contenders.push(Contender { settings, prepare });
    }
    contenders
}

fn as_it_comes(contenders: Vec<Contender<'_>>) -> Contender<'_> {
    let found = contenders.into_iter().find(|it| it.settings == DEFAULTS);
    found.expect("each library has its defaults")
}

/// The quickest of the contenders that return `value`.
fn fastest(contenders: Vec<Contender<'_>>, value: i32) -> Contender<'_> {
    let mut timed = Vec::new();
    for contender in contenders {
        if let Some(time) = contender.time(value) {
            timed.push((time, contender));
        }
    }
    timed.sort_by_key(|&(time, _)| time);
    timed.truncate(FINALISTS);

    let total_time = |finalist: &Contender<'_>| -> Duration {
        (0..FINAL_RUNS).filter_map(|_| finalist.time(value)).sum()
    };
    let finalists = timed.into_iter().map(|(_, finalist)| finalist);
    finalists
        .min_by_key(total_time)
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
    group.sample_size(10);
    group.sampling_mode(SamplingMode::Flat);
    group.warm_up_time(Duration::from_millis(500));
    group.measurement_time(Duration::from_secs(2));
    for (library, Contender { settings, prepare }) in [
        (
            "game-ai at its fastest",
            fastest(ours(game, evaluate, depth), value),
        ),
        ("minimax at its fastest", fastest(minimax, value)),
        ("game-ai", as_it_comes(ours(game, evaluate, depth))),
        (
            "minimax",
            as_it_comes(theirs::<_, _, false>(game, evaluate, depth)),
        ),
    ] {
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
