//! Training on small games of each kind, judged by their solutions.

use game_ai::arena::Arena;
use game_ai::format::FormatError;
use game_ai::kind::{Dice, General};
use game_ai::solve::Solver;
use game_ai::{Chances, DiceGame, DiceSearcher, GeneralGame, Limits, MonteCarlo, StopHandle, Turn};
use game_lab::{ErrorTest, Measurement, Monitor};
use game_learn::{Error, Features, Network, Trainer};
use std::fs;

/// A die says how many sticks may be taken. Whoever takes the last one wins.
#[derive(Clone, Copy)]
struct Sticks<const FEATURES: usize = 14> {
    left: usize,
    turn: usize,
    sides: usize,
}

const fn sticks<const N: usize>(sides: usize) -> Sticks<N> {
    Sticks {
        left: 12,
        turn: 0,
        sides,
    }
}

const START: Sticks = sticks(2);

impl<const N: usize> DiceGame for Sticks<N> {
    type Roll = usize;
    type Move = usize;

    fn sides(&self) -> usize {
        self.sides
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn rolls(&self, mut add: impl FnMut(usize, u32)) {
        add(2, 1);
        add(3, 5);
    }

    fn moves(&self, most: usize, add: impl FnMut(usize)) {
        (1..=most.min(self.left)).for_each(add);
    }

    fn play(&self, _: usize, take: usize) -> Self {
        let left = self.left - take;
        let turn = (self.turn + usize::from(left > 0)) % self.sides;
        Self {
            left,
            turn,
            ..*self
        }
    }

    fn outcome(&self) -> Option<Chances> {
        (self.left == 0).then(|| Chances::winner(self.turn))
    }

    fn key(&self) -> u64 {
        (8 * self.left + self.turn) as u64
    }
}

/// One of them is an amount on a wild scale.
impl<const N: usize> Features<Dice> for Sticks<N> {
    const FEATURES: usize = N;

    fn features(&self, mut add: impl FnMut(usize, f32)) {
        add(self.left, 1.0);
        add(13, 1e6 * self.left as f32);
    }
}

/// The same without a die.
#[derive(Clone)]
struct Free(Sticks);

impl GeneralGame for Free {
    type Move = usize;

    fn sides(&self) -> usize {
        self.0.sides
    }

    fn turn(&self) -> usize {
        self.0.turn
    }

    fn moves(&self, add: impl FnMut(usize)) {
        self.0.moves(3, add);
    }

    fn advance(&mut self, take: usize) {
        self.0 = self.0.play(3, take);
    }

    fn outcome(&self) -> Option<Chances> {
        self.0.outcome()
    }

    fn key(&self) -> u64 {
        self.0.key()
    }
}

impl Features<General> for Free {
    const FEATURES: usize = 14;

    fn features(&self, add: impl FnMut(usize, f32)) {
        self.0.features(add);
    }
}

#[test]
fn a_dice_game_is_learned_to_its_true_values() {
    let training = Trainer::for_positions(START, 30_000).run().unwrap();
    assert!(training.is_finished && training.stages[0].against_last() > 0.5);
    assert_eq!(training.plots()[0].lines[1].points.len(), 20);

    let solution = Solver::new().solve(&START).unwrap();
    let [found, truth] = [
        training.network.chances(&START),
        solution.chances(&START).unwrap(),
    ];
    assert!(
        (found.of(0) - truth.of(0)).abs() < 0.03,
        "{found:?} for {truth:?}"
    );

    let search = game_ai::Entrant::new(DiceSearcher::new(training.network.clone()));
    let test = ErrorTest::new("Sticks", solution.test_positions(100, 1))
        .with_player(search.with_limits(Limits::depth(1)))
        .with_player(training.network);
    assert!(
        test.run()
            .unwrap()
            .players
            .iter()
            .all(|it| it.given_up < 0.5)
    );
}

#[test]
fn a_game_of_three_is_learned_and_serves_every_search() {
    let start = Free(sticks(3));
    let network = Trainer::for_positions(start.clone(), 10_000)
        .run()
        .unwrap()
        .network;
    let random = |turn: Turn<Free, General>| turn.random_move();
    let results = Arena::new(200).run(|_| start.clone(), network.clone(), random, |_| {});
    assert!(*results.interval().start() > 0.4, "{results}");

    // Whoever is left with two takes them.
    let game = Free(Sticks {
        left: 2,
        turn: 2,
        sides: 3,
    });
    assert!(network.chances(&game).of(2) > 0.9);
    let mut expectimax = DiceSearcher::new(network.clone().into_fn());
    assert_eq!(
        expectimax
            .search_general(&game, &Limits::depth(1))
            .best_move(),
        Some(2)
    );
    let mut monte_carlo = MonteCarlo::new(0).with_evaluation(0, network.into_fn());
    assert_eq!(
        monte_carlo.search(&game, &Limits::nodes(20)).best_move(),
        Some(2)
    );
}

#[test]
fn a_stopped_run_resumes_to_the_weights_of_an_unbroken_one_on_any_threads() {
    let trainer = || Trainer::for_positions(START, 1000).with_seed(7);
    let unbroken = trainer().with_threads(1).run().unwrap();

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run");
    let stop = StopHandle::new();
    let monitor = Monitor::new()
        .with_stop(stop.clone())
        .with_progress(move |it| {
            if it.done > 520 {
                stop.stop();
            }
        });
    let stopped = trainer()
        .with_checkpoint(&path)
        .with_monitor(monitor)
        .run()
        .unwrap();
    assert!(!stopped.is_finished && stopped.stages == unbroken.stages[..10]);

    let resumed = trainer()
        .with_checkpoint(&path)
        .with_threads(3)
        .run()
        .unwrap();
    assert!(resumed.network.to_bytes() == unbroken.network.to_bytes());
    assert_eq!(resumed.stages, unbroken.stages);

    let kept = fs::read(&path).unwrap();
    for other in [
        trainer().with_seed(8),
        Trainer::for_positions(sticks(3), 1000).with_seed(7),
    ] {
        let error = other.with_checkpoint(&path).run().unwrap_err().to_string();
        assert!(
            error.contains("a checkpoint of 1000 positions from seed 7"),
            "{error}"
        );
    }
    assert!(fs::read(&path).unwrap() == kept);
}

#[test]
fn what_cannot_be_trained_is_refused_with_the_reason() {
    let error = Trainer::for_positions(sticks::<13>(2), 1)
        .run()
        .unwrap_err();
    assert!(
        matches!(error, Error::Feature { number: 13, .. }),
        "{error}"
    );
    let over = Trainer::for_positions(Sticks { left: 0, ..START }, 1);
    assert!(matches!(over.run(), Err(Error::NoGame)));
    let endless = Trainer::for_positions(
        Sticks {
            left: 9999,
            ..START
        },
        100,
    );
    assert!(matches!(endless.run(), Err(Error::Endless)));
    let lost = Trainer::for_positions(START, u64::MAX).with_checkpoint("no-such-folder/run");
    assert!(matches!(lost.run(), Err(Error::Checkpoint(_))));
}

#[test]
fn weights_of_version_1_open_only_whole_and_for_their_own_features() {
    let file = include_bytes!("../data/format-1/sticks.bin");
    let network = Network::<Sticks, _>::from_bytes(file).unwrap();
    assert!(network.chances(&Sticks { left: 2, ..START }).of(0) > 0.95);
    assert!(network.to_bytes() == file);

    let other = Network::<Sticks<15>, _>::from_bytes(file);
    assert!(matches!(other, Err(FormatError::OtherGame(_))));
    let cut = Network::<Sticks, _>::from_bytes(&file[..file.len() - 4]);
    assert_eq!(cut.unwrap_err(), FormatError::Damaged);
}
