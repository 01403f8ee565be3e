//! What each setting of the negamax search gains, at 20 ms a move. It takes a quarter of an hour.
//!
//! In Connect Four, a search with one setting plays one without it. Strong Morris players draw
//! nearly all their games, so there the two are marked on solved positions.

#[path = "../examples/connect_four.rs"]
#[allow(dead_code, unused_imports, reason = "only the game is used")]
mod connect_four;

use connect_four::Board;
use game_ai::arena::Arena;
use game_ai::suite::{Solved, random_opening};
use game_ai::{Entrant, Evaluator, Game, Limits, Options, Outcome, Searcher};
use morris_ai::{Computer, Heuristic, Network, SearchPosition, suite};
use std::thread;
use std::time::Duration;

const TIME: Duration = Duration::from_millis(20);
const TABLE_BYTES: usize = 4 << 20;
const ROUNDS: u64 = 150;
const OPENING_PLIES: usize = 4;

/// Options with one setting on, and with it off.
struct Trial {
    name: &'static str,
    on: Options,
    off: Options,
}

/// Each setting in turn, on top of `base`. `margin` is in the units of the evaluation.
fn trials(base: Options, margin: u16) -> [Trial; 7] {
    let base = base.with_table_bytes(TABLE_BYTES);
    let switch = |name, set: fn(Options, bool) -> Options| Trial {
        name,
        on: set(base, true),
        off: set(base, false),
    };
    let dial = |name, set: fn(Options, u16) -> Options, value| Trial {
        name,
        on: set(base, value),
        off: set(base, 0),
    };
    [
        dial("futility", Options::with_futility, margin),
        switch("cache", Options::with_evaluation_cache),
        switch("reductions", Options::with_reductions),
        switch("deeper", Options::with_deeper_entries),
        dial("aspiration", Options::with_aspiration, margin / 2),
        dial("razoring", Options::with_razoring, 2 * margin),
        switch("quiescence", Options::with_quiescence),
    ]
}

fn main() {
    mark("Morris, learned evaluation", Network::new());
    mark("Morris, hand-written evaluation", Heuristic::new());
    play_connect_four();
}

fn mark(title: &str, evaluator: impl Evaluator<SearchPosition> + Copy) {
    // A long search seldom errs where the shortest ones do not.
    let mut quick =
        Searcher::with_options(evaluator, Options::default().with_table_bytes(0)).unwrap();
    let mut positions = suite::strong_play_positions();
    positions.retain(|solved| errs(&mut quick, solved, &Limits::depth(2)));

    let base = Computer::hard_options().with_table_bytes(TABLE_BYTES);
    let of_base = errors(evaluator, base, &positions);
    for Trial { name, on, off } in trials(base, 25) {
        let [on, off] = [on, off].map(|options| {
            if options == base {
                of_base.clone()
            } else {
                errors(evaluator, options, &positions)
            }
        });

        // McNemar's test: only the positions in which one of the two errs tell them apart.
        let differing = on.iter().zip(&off).filter(|(on, off)| on != off).count();
        let margin = 1.96 * (differing as f64).sqrt();
        let [with, without] =
            [on, off].map(|errors| errors.into_iter().map(i32::from).sum::<i32>());
        println!(
            "{title}, {name}: saves {} ± {margin:.0} of {without} errors in {} positions",
            without - with,
            positions.len()
        );
    }
}

fn errs(
    searcher: &mut Searcher<impl Evaluator<SearchPosition>>,
    solved: &Solved<SearchPosition>,
    limits: &Limits,
) -> bool {
    searcher.clear();
    solved.given_up(searcher.search(&solved.game, limits).best_move()) > 0.0
}

/// For each position, whether the search errs.
fn errors(
    evaluator: impl Evaluator<SearchPosition> + Copy,
    options: Options,
    positions: &[Solved<SearchPosition>],
) -> Vec<bool> {
    let mark_part = move |part: &[Solved<SearchPosition>]| {
        let mut searcher = Searcher::with_options(evaluator, options).unwrap();
        let limits = Limits::time(TIME);
        Vec::from_iter(
            part.iter()
                .map(|solved| errs(&mut searcher, solved, &limits)),
        )
    };

    let cores = game_ai::threads::cores();
    thread::scope(|scope| {
        let parts = positions.chunks(positions.len().div_ceil(cores));
        let threads = Vec::from_iter(parts.map(|part| scope.spawn(move || mark_part(part))));
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    })
}

/// Connect Four, with what the selective settings ask of a game. A tactical move wins, or stops a
/// win.
#[derive(Clone, Default)]
struct Tactical(Board);

impl Game for Tactical {
    type Move = u8;

    fn turn(&self) -> usize {
        self.0.turn()
    }

    #[inline(always)]
    fn moves(&self, add: impl FnMut(u8)) {
        self.0.moves(add);
    }

    fn play(&self, cell: u8) -> Self {
        Self(self.0.play(cell))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn key(&self) -> u64 {
        self.0.key()
    }

    fn move_id(cell: u8) -> u16 {
        Board::move_id(cell)
    }

    fn priority(&self, cell: u8) -> i16 {
        self.0.priority(cell)
    }

    fn is_tactical(&self, cell: u8) -> bool {
        (self.0.own_wins | self.0.enemy_wins) & (1 << cell) != 0
    }

    fn is_threatened(&self) -> bool {
        self.0.open_cells() & self.0.enemy_wins != 0
    }
}

fn play_connect_four() {
    let player = |options| {
        let searcher = Searcher::with_options(|game: &Tactical| game.0.evaluate(), options);
        Entrant::new(searcher.unwrap()).with_limits(Limits::time(TIME))
    };
    let opening = |seed| random_opening(&Tactical::default(), OPENING_PLIES, seed);
    for Trial { name, on, off } in trials(Options::default(), 4) {
        let results = Arena::new(ROUNDS).run(opening, player(on), player(off), |_| {});
        println!("Connect Four, {name}: {results}");
    }
}
