//! Every kind of interval, held to simulations whose true values are known. Each must hold the truth
//! at least 93 times in 100, and grow narrower with more rounds.

use crate::nim;
use game_ai::arena::Sprt;
use game_ai::kind::Dice;
use game_ai::suite::Solved;
use game_ai::{Agent, Chances, DiceGame, Entrant, Game, Limits, Outcome, Turn};
use game_lab::{Contest, ErrorTest, Logbook, Rating, Tournament};
use std::ops::RangeInclusive;

/// An interval, and the true value that it should hold.
type Trial = (RangeInclusive<f64>, f64);

/// Runs `simulate` with each number of rounds, and seeds that no two runs share.
fn assert_sound(
    what: &str,
    runs: u64,
    lengths: [u64; 2],
    simulate: impl Fn(u64, u64) -> Vec<Trial>,
) {
    let [short, long] = lengths.map(|rounds| {
        let trials: Vec<Trial> = (0..runs)
            .flat_map(|run| simulate(run * rounds, rounds))
            .collect();
        let held = trials
            .iter()
            .filter(|(interval, truth)| interval.contains(truth));
        let coverage = held.count() as f64 / trials.len() as f64;

        let mut widths: Vec<f64> = trials
            .iter()
            .map(|(range, _)| range.end() - range.start())
            .collect();
        widths.sort_by(f64::total_cmp);
        let median = widths[widths.len() / 2];

        println!("{what}, {rounds} rounds: coverage {coverage:.3}, median width {median:.3}");
        assert!(coverage >= 0.93, "{what}, {rounds} rounds: {coverage}");
        median
    });

    // The width falls with the square root of the evidence, or faster.
    let expected = short * (lengths[0] as f64 / lengths[1] as f64).sqrt();
    assert!(long < 1.35 * expected, "{what}: from {short} to {long}");
}

/// A number from 0 to 1 that depends on all the parts.
fn uniform(parts: &[u64]) -> f64 {
    let mix = |hash: u64, part: &u64| {
        let hash = (hash ^ part).wrapping_add(0x9E37_79B9_7F4A_7C15);
        let hash = (hash ^ (hash >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let hash = (hash ^ (hash >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        hash ^ (hash >> 31)
    };
    parts.iter().fold(0, mix) as f64 / u64::MAX as f64
}

/// The sides shoot in turn, until one hits where the other has missed. If the odds of hitting are
/// in proportion to strength, so are those of winning: the Elo model holds exactly.
#[derive(Clone)]
struct Shootout {
    ground: u64,
    shots: u64,
    hits: [bool; 2],
}

impl Game for Shootout {
    type Move = bool;

    fn turn(&self) -> usize {
        (self.shots % 2) as usize
    }

    fn moves(&self, add: impl FnMut(bool)) {
        [false, true].into_iter().for_each(add);
    }

    fn play(&self, hits: bool) -> Self {
        let mut next = self.clone();
        next.hits[self.turn()] = hits;
        next.shots += 1;
        next
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_decided = self.turn() == 0 && self.hits[0] != self.hits[1];
        is_decided.then_some(Outcome::Winner(self.hits[1].into()))
    }

    fn key(&self) -> u64 {
        self.ground << 16 | self.shots << 2 | u64::from(self.hits[0]) << 1 | u64::from(self.hits[1])
    }

    fn move_id(hits: bool) -> u16 {
        hits.into()
    }
}

/// A shooter is `elo` strong for each ply of its depth, or just that with no depth.
#[derive(Clone, Copy)]
struct Shooter {
    elo: f64,
    /// With a style it leaves nothing to chance, and suits the same grounds as others of that style.
    style: Option<u64>,
}

impl Agent<Shootout> for Shooter {
    fn choose_move(&mut self, turn: Turn<'_, Shootout>, limits: &Limits) -> Option<bool> {
        let elo = self.elo * f64::from(limits.depth_limit().unwrap_or(1));
        let chance = 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
        let luck = match self.style {
            Some(style) => uniform(&[style, turn.game.ground, turn.game.shots]),
            None => uniform(&[turn.seed]),
        };
        Some(luck < chance)
    }
}

fn shootouts(seed: u64, rounds: u64) -> Contest<'static, Shootout> {
    let opening = |ground| Shootout {
        ground,
        shots: 0,
        hits: [false; 2],
    };
    let contest = Contest::new("Shootout", opening).with_threads(1);
    contest.with_seed(seed).with_rounds(rounds)
}

fn field(elos: &[f64], styles: &[Option<u64>]) -> Vec<Entrant<'static, Shootout>> {
    let shooters = elos
        .iter()
        .zip(styles)
        .map(|(&elo, &style)| Shooter { elo, style });
    let named = |(number, shooter): (usize, _)| Entrant::new(shooter).with_name(number.to_string());
    shooters.enumerate().map(named).collect()
}

fn trial(rating: Option<Rating>, truth: f64) -> Trial {
    (rating.unwrap().low..=rating.unwrap().high, truth)
}

/// The ratings of all but the first player, whose strength is 0.
fn rating_trials(tournament: &Tournament, elos: &[f64]) -> Vec<Trial> {
    let rated = tournament.standings.iter().filter(|row| row.player != "0");
    rated
        .map(|row| trial(row.rating, elos[row.player.parse::<usize>().unwrap()]))
        .collect()
}

#[test]
fn the_score_and_the_elo_of_a_match() {
    let players = field(&[120.0, 0.0], &[None; 2]);
    assert_sound("match", 300, [5, 40], |seed, rounds| {
        let result = shootouts(seed, rounds).play(players[0].clone(), players[1].clone());
        vec![(result.unwrap().results().elo_interval(), 120.0)]
    });
}

#[test]
#[ignore = "slow"]
fn ratings_of_a_round_robin() {
    let copies = [Some(0), Some(1), Some(1), Some(1), Some(1), Some(1)];
    for (what, elos, styles) in [
        ("six alike at random", &[0.0; 6][..], &[None; 6][..]),
        (
            "four apart at random",
            &[0.0, 30.0, -150.0, 200.0],
            &[None; 4],
        ),
        (
            "one, and five copies of another",
            &[0.0, 50.0, 50.0, 50.0, 50.0, 50.0],
            &copies,
        ),
        (
            "one, and five of a style",
            &[0.0, 10.0, 30.0, 50.0, 70.0, 90.0],
            &copies,
        ),
    ] {
        assert_sound(what, 300, [10, 80], |seed, rounds| {
            let tournament = shootouts(seed, rounds).round_robin(field(elos, styles));
            rating_trials(&tournament.unwrap(), elos)
        });
    }
}

#[test]
#[ignore = "slow"]
fn ratings_of_a_gauntlet() {
    let elos = [0.0, 60.0, -100.0, 60.0];
    let styles = [Some(0), Some(1), None, Some(1)];
    assert_sound("gauntlet", 400, [10, 80], |seed, rounds| {
        let tournament = shootouts(seed, rounds).gauntlet(field(&elos, &styles));
        rating_trials(&tournament.unwrap(), &elos)
    });
}

#[test]
#[ignore = "slow"]
fn ratings_of_a_ladder() {
    for style in [None, Some(0)] {
        let climber = Shooter { elo: 40.0, style };
        assert_sound("ladder", 300, [10, 80], |seed, rounds| {
            let ladder = shootouts(seed, rounds).ladder([climber], (1..=5).map(Limits::depth));
            let rungs = ladder.unwrap().rungs.into_iter().zip(0..).skip(1);
            rungs
                .map(|(rung, step)| trial(rung.rating, 40.0 * f64::from(step)))
                .collect()
        });
    }
}

/// Each step stops when its score has strayed, most often upwards, and the steps add up.
#[test]
#[ignore = "slow"]
fn ratings_of_a_ladder_whose_matches_stop_early() {
    for (elo, steps) in [(0.0, 12), (25.0, 12), (50.0, 5), (75.0, 5), (100.0, 5)] {
        let mut held = 0;
        for run in 0..400 {
            let contest = shootouts(1000 * run, 1000).with_sprt(Sprt::new(0.0, 100.0));
            let climber = Shooter { elo, style: None };
            let ladder = contest.ladder([climber], (1..=steps + 1).map(Limits::depth));
            let top = ladder.unwrap().rungs[steps as usize].rating;
            let (interval, truth) = trial(top, f64::from(steps) * elo);
            held += u32::from(interval.contains(&truth));
        }
        let coverage = f64::from(held) / 400.0;
        println!("ladder under an SPRT, {steps} steps of {elo}: coverage {coverage:.3}");
        assert!(coverage >= 0.93, "{steps} steps of {elo}: {coverage}");
    }
}

/// Matches that are played apart know nothing of each other, so between equal players at random they
/// are one and the same match.
#[test]
#[ignore = "slow"]
fn ratings_from_matches_that_were_played_apart_with_the_same_seeds() {
    let elos = [0.0; 5];
    let players = field(&elos, &[None; 5]);
    assert_sound("matches played apart", 400, [10, 80], |seed, rounds| {
        let mut matches = Vec::new();
        for (nth, first) in players.iter().enumerate() {
            for second in &players[nth + 1..] {
                matches.push(
                    shootouts(seed, rounds)
                        .play(first.clone(), second.clone())
                        .unwrap(),
                );
            }
        }
        rating_trials(&Tournament::new(matches), &elos)
    });
}

#[test]
fn the_matches_of_a_tournament_differ_even_between_players_that_are_alike() {
    let tournament = shootouts(3000, 50).round_robin(field(&[0.0; 4], &[None; 4]));
    let matches = tournament.unwrap().matches;
    let mut moves: Vec<u64> = matches
        .iter()
        .map(|result| result.results().moves[0])
        .collect();
    moves.sort();
    moves.dedup();
    assert!(moves.len() >= 5, "{moves:?}");
}

#[test]
fn copies_of_a_match_give_a_rating_no_narrower_interval() {
    let players = field(&[0.0; 4], &[Some(0), Some(1), Some(1), Some(1)]);
    let width = |count: usize| {
        let tournament = shootouts(0, 50)
            .round_robin(players[..count].to_vec())
            .unwrap();
        let (interval, _) = rating_trials(&tournament, &[0.0; 4]).remove(0);
        interval.end() - interval.start()
    };
    assert!(width(4) > 0.95 * width(2), "{} and {}", width(4), width(2));
}

/// Each side rolls 1, 2 or 3, and may take a 2 in its place. There are very few games.
#[derive(Clone)]
struct HighRoll {
    sides: usize,
    /// Whether the sides share by their numbers, in place of the highest winning.
    shares: bool,
    numbers: Vec<f32>,
}

impl DiceGame for HighRoll {
    type Roll = u8;
    type Move = u8;

    fn sides(&self) -> usize {
        self.sides
    }

    fn turn(&self) -> usize {
        self.numbers.len()
    }

    fn rolls(&self, mut add: impl FnMut(u8, u32)) {
        (1..=3).for_each(|roll| add(roll, 1));
    }

    fn moves(&self, roll: u8, mut add: impl FnMut(u8)) {
        add(roll);
        if roll != 2 {
            add(2);
        }
    }

    fn play(&self, _: u8, number: u8) -> Self {
        let mut next = self.clone();
        next.numbers.push(number.into());
        next
    }

    fn outcome(&self) -> Option<Chances> {
        let highest = self.numbers.iter().copied().fold(0.0, f32::max);
        let weight = |&number: &f32| {
            if self.shares {
                number
            } else {
                f32::from(number == highest)
            }
        };
        let weights: Vec<f32> = self.numbers.iter().map(weight).collect();
        (weights.len() == self.sides).then(|| Chances::from_weights(&weights))
    }

    fn key(&self) -> u64 {
        self.numbers
            .iter()
            .fold(0, |key, &number| 4 * key + number as u64)
    }
}

fn wise(turn: Turn<HighRoll, Dice>) -> Option<u8> {
    Some(turn.roll.max(2))
}

fn naive(turn: Turn<HighRoll, Dice>) -> Option<u8> {
    Some(turn.roll)
}

impl HighRoll {
    fn new(sides: usize, shares: bool) -> Self {
        let numbers = Vec::new();
        Self {
            sides,
            shares,
            numbers,
        }
    }

    fn contest(&self, seed: u64, rounds: u64) -> Contest<'_, Self, Dice> {
        let contest = Contest::new("High roll", |_| self.clone()).with_threads(1);
        contest.with_seed(seed).with_rounds(rounds)
    }

    /// The true score of the wise player in `seat`, among naive ones.
    fn true_score(&self, seat: usize) -> f64 {
        if let Some(outcome) = self.outcome() {
            return outcome.of(seat).into();
        }
        let least = if self.turn() == seat { 2 } else { 1 };
        let after = |roll: u8| self.play(roll, roll.max(least)).true_score(seat);
        (1..=3).map(after).sum::<f64>() / 3.0
    }

    /// A poor guess, which takes each roll to come for a 2.
    fn guess(&self) -> Chances {
        let mut numbers = self.numbers.clone();
        numbers.resize(self.sides, 2.0);
        Chances::from_weights(&numbers)
    }
}

#[test]
#[ignore = "slow"]
fn scores_in_a_small_game_of_chance() {
    for (sides, shares, cancels_luck) in [
        (2, false, false),
        (2, true, false),
        (4, false, false),
        (2, false, true),
        (3, false, true),
    ] {
        let game = HighRoll::new(sides, shares);
        let what = format!("{sides} sides, shares {shares}, luck cancelled {cancels_luck}");
        assert_sound(&what, 400, [10, 160], |seed, rounds| {
            let mut contest = game.contest(seed, rounds);
            if cancels_luck {
                contest = contest.with_luck_cancelled(HighRoll::guess);
            }
            vec![(
                contest.play(wise, naive).unwrap().results().interval(),
                game.true_score(0),
            )]
        });
    }
}

#[test]
fn repeats_that_the_dice_bring_are_evidence_even_from_a_logbook() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let game = HighRoll::new(2, false);
    let contest = game.contest(0, 1000).with_logbook(file.path());
    let results = *contest.play(wise, naive).unwrap().results();

    assert_eq!(
        [results.distinct_games, results.independent_games],
        [18, 2000]
    );
    assert!(results.margin() < 0.02, "{results}");
    assert!(results.interval().contains(&game.true_score(0)));

    let mut logbook = Logbook::new();
    logbook.read(&file).unwrap();
    assert_eq!(*logbook.matches()[0].results(), results);
}

#[test]
fn a_game_is_won_by_the_greatest_share_and_drawn_by_a_tie_for_it() {
    let always = |number| {
        move |turn: Turn<HighRoll, Dice>| turn.legal_moves.iter().copied().find(|&mv| mv == number)
    };
    for (numbers, expected) in [
        // The last side is always given a 2, and the first player takes each seat.
        (vec![3.0], [1, 0, 1]),
        (vec![2.0], [0, 2, 0]),
        (vec![3.0, 1.0], [1, 0, 2]),
        (vec![3.0, 3.0], [0, 2, 1]),
    ] {
        let mut game = HighRoll::new(numbers.len() + 1, true);
        game.numbers = numbers;
        let result = game.contest(0, 1).play(always(2), always(2)).unwrap();
        let results = result.results();
        assert_eq!([results.wins, results.draws, results.losses], expected);
    }
}

#[test]
fn an_error_rate() {
    for rate in [0.02, 0.3] {
        assert_sound("error rate", 100, [20, 160], |seed, count| {
            let errs = move |turn: Turn<_>| {
                Some(if uniform(&[seed, turn.seed]) < rate {
                    2
                } else {
                    1
                })
            };
            let positions = (0..count).map(|_| Solved::new(nim(5), [(1, 1.0)]));
            let test = ErrorTest::new("Nim", positions).with_threads(1);
            vec![(
                test.with_player(errs).run().unwrap().players[0].interval(),
                rate,
            )]
        });
    }
}
