//! Each option takes effect.

use super::limits::{open_game, quick};
use crate::random_game::Maze;
use game_ai::kind::General;
use game_ai::{Chances, GeneralGame, Limits, MonteCarlo, Playout};
use std::collections::HashSet;
use std::sync::{Arc, Barrier, Mutex};

const CARDS: u8 = 40;
const TRUMP: u8 = 17;

/// Two sides take cards in turn until none is left, and whoever has the trump wins.
#[derive(Clone, Default)]
struct Cards {
    /// Each side's cards, one bit each.
    held: [u64; 2],
}

impl Cards {
    fn taken(&self) -> u64 {
        self.held[0] | self.held[1]
    }

    fn left(&self) -> Vec<u8> {
        (0..CARDS)
            .filter(|card| self.taken() >> card & 1 == 0)
            .collect()
    }
}

impl GeneralGame for Cards {
    type Move = u8;

    fn sides(&self) -> usize {
        2
    }

    fn turn(&self) -> usize {
        self.taken().count_ones() as usize % 2
    }

    fn moves(&self, add: impl FnMut(u8)) {
        self.left().into_iter().for_each(add);
    }

    fn advance(&mut self, card: u8) {
        self.held[self.turn()] |= 1 << card;
    }

    fn outcome(&self) -> Option<Chances> {
        let is_over = self.taken().count_ones() == u32::from(CARDS);
        is_over.then(|| Chances::winner((self.held[1] >> TRUMP & 1) as usize))
    }

    fn key(&self) -> u64 {
        self.held[0].wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ self.held[1]
    }
}

/// With how many of 20 seeds a searcher takes the trump, given fewer playouts than there are cards.
fn trumps_found(searcher: &MonteCarlo<Cards, General>) -> usize {
    let finds_it = |&seed: &u64| {
        let mut searcher = searcher.clone();
        searcher.reseed(seed);
        let report = searcher.search(&Cards::default(), &Limits::nodes(30));
        report.best_move() == Some(TRUMP)
    };
    (0..20).filter(finds_it).count()
}

fn play_out(game: &mut Cards, playout: &mut Playout<u8>, records: bool) -> Chances {
    while let Some(card) = playout.choose(&game.left()) {
        if records {
            playout.record(game.turn(), card);
        }
        game.advance(card);
    }
    game.outcome().unwrap()
}

#[test]
fn rave_learns_from_moves_that_came_later() {
    assert!(trumps_found(&MonteCarlo::new(0)) < 12);
    let rave = MonteCarlo::new(0).with_rave(u16::from);
    assert!(trumps_found(&rave) > 17);

    let own = |records| {
        let rave = rave.clone();
        trumps_found(&rave.with_playout(move |game, playout| play_out(game, playout, records)))
    };
    assert!(own(true) > 17);
    assert!(own(false) < 12);
}

#[test]
fn priors_point_the_way() {
    let favouring_the_trump = |weight: f32| {
        let weight_of = move |&card: &u8| if card == TRUMP { weight } else { 1.0 };
        MonteCarlo::new(0).with_priors(move |_, _, cards| cards.iter().map(weight_of).collect())
    };
    assert_eq!(trumps_found(&favouring_the_trump(10.0)), 20);
    assert_eq!(trumps_found(&favouring_the_trump(f32::INFINITY)), 20);
    for useless in [0.0, -1.0, f32::NAN] {
        assert_eq!(trumps_found(&favouring_the_trump(useless)), 0);
    }
}

#[test]
fn an_evaluation_is_asked_after_so_many_plies() {
    for plies in [0, 5] {
        let evaluate = move |game: &Cards| {
            assert_eq!(game.taken().count_ones(), 1 + plies);
            Chances::from_weights(&[3.0, 1.0])
        };
        let mut searcher = MonteCarlo::new(0).with_evaluation(plies, evaluate);
        let report = searcher.search(&Cards::default(), &Limits::nodes(CARDS.into()));
        assert_eq!(report.score().unwrap().to_string(), "75.0% of 1");
    }
}

#[test]
fn more_exploration_spreads_the_visits() {
    let most_visits = |constant| {
        let mut searcher = quick(0).with_exploration(constant);
        searcher.search(&open_game(), &Limits::nodes(2000)).lines[0]
            .score
            .visits()
    };
    assert!(most_visits(0.0) > 1500);
    assert!(most_visits(f32::INFINITY) < 550);
    assert_eq!(most_visits(f32::NAN), most_visits(0.5));
}

#[test]
fn a_random_playout_that_never_ends_is_a_draw() {
    let game = Maze {
        left: u32::MAX,
        limit: u32::MAX,
        ..open_game()
    };
    let report = MonteCarlo::new(0).search(&game, &Limits::nodes(4));
    assert_eq!(report.score().unwrap().chance(), 0.5);
}

/// Each side names a number below `choices`. The first wins unless the second's is in the lowest
/// quarter.
#[derive(Clone)]
struct Wide {
    choices: u16,
    named: Vec<u16>,
}

impl GeneralGame for Wide {
    type Move = u16;

    fn sides(&self) -> usize {
        2
    }

    fn turn(&self) -> usize {
        self.named.len() % 2
    }

    fn moves(&self, add: impl FnMut(u16)) {
        let choices = if self.named.is_empty() {
            1
        } else {
            self.choices
        };
        (0..choices).for_each(add);
    }

    fn advance(&mut self, number: u16) {
        self.named.push(number);
    }

    fn outcome(&self) -> Option<Chances> {
        let is_low = *self.named.get(1)? < self.choices / 4;
        Some(Chances::winner(is_low.into()))
    }

    fn key(&self) -> u64 {
        self.named.last().map_or(0, |&number| 1 + u64::from(number))
    }
}

#[test]
fn a_playout_draws_evenly_from_any_number_of_moves() {
    for choices in [4, 512, 516, 1500] {
        let game = Wide {
            choices,
            named: Vec::new(),
        };
        let report = MonteCarlo::new(0)
            .with_tree_bytes(0)
            .search(&game, &Limits::nodes(2000));
        let chance = report.lines[0].score.chance();
        assert!((0.72..0.78).contains(&chance), "{choices}: {chance}");
    }
}

/// Each evaluation waits until all eight threads are in one, so they really do run at once.
#[test]
fn threads_ask_an_evaluation_about_different_positions() {
    let positions_seen = |threads| {
        let seen = Arc::new(Mutex::new(HashSet::new()));
        let barrier = Barrier::new(threads);
        let notes = Arc::clone(&seen);
        let evaluate = move |game: &Cards| {
            notes.lock().unwrap().insert(game.held);
            barrier.wait();
            Chances::from_lead(0, (game.key() % 101) as f32 / 50.0 - 1.0)
        };

        let searcher = MonteCarlo::<_, General>::new(1).with_evaluation(0, evaluate);
        let mut searcher = searcher.with_threads(threads);
        searcher.search(&Cards::default(), &Limits::nodes(800));
        seen.lock().unwrap().len()
    };

    let by_one = positions_seen(1);
    let by_eight = positions_seen(8);
    println!("800 evaluations cover {by_one} positions on one thread, and {by_eight} on eight");
    assert!(by_eight > 750, "{by_eight}");
}
