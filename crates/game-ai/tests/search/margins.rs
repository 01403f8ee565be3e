//! The statistics of a match, checked by simulation.

use game_ai::Rng;
use game_ai::arena::{Results, Sprt};

/// A player's true chances in a game.
#[derive(Clone, Copy, Debug)]
struct Odds {
    win: f64,
    draw: f64,
}

impl Odds {
    fn mean(self) -> f64 {
        self.win + self.draw / 2.0
    }

    fn score(self, rng: &mut Rng) -> f64 {
        let luck = rng.next_u64() as f64 / u64::MAX as f64;
        if luck < self.win {
            1.0
        } else if luck < self.win + self.draw {
            0.5
        } else {
            0.0
        }
    }
}

/// The share of simulated matches whose interval holds the true score. With `twins`, the two games
/// of a round always end alike, which is the worst case.
fn coverage(odds: Odds, rounds: u32, twins: bool) -> f64 {
    const MATCHES: u32 = 1000;
    let mut rng = Rng::new(1);
    let mut covered = 0;
    for _ in 0..MATCHES {
        let mut results = Results::default();
        for _ in 0..rounds {
            let first = odds.score(&mut rng);
            let second = if twins { first } else { odds.score(&mut rng) };
            results.add_round(&[first, second], 2);
        }
        covered += u32::from(results.interval().contains(&odds.mean()));
    }
    f64::from(covered) / f64::from(MATCHES)
}

#[test]
fn intervals_hold_the_true_score_in_short_and_one_sided_matches() {
    let all_odds = [(0.5, 0.0), (0.1, 0.8), (0.8, 0.0), (0.9, 0.1), (0.99, 0.0)];
    let mut coverages = Vec::new();
    for (win, draw) in all_odds {
        for rounds in [1, 2, 5, 20, 100] {
            for twins in [false, true] {
                let odds = Odds { win, draw };
                let coverage = coverage(odds, rounds, twins);
                assert!(coverage > 0.93, "{odds:?}, {rounds} rounds: {coverage}");
                coverages.push(coverage);
            }
        }
    }
    let mean = coverages.iter().sum::<f64>() / coverages.len() as f64;
    assert!(mean > 0.95, "{mean}");
}

#[test]
fn intervals_of_long_matches_are_no_wider_than_they_must_be() {
    let coverage = coverage(
        Odds {
            win: 0.3,
            draw: 0.4,
        },
        400,
        false,
    );
    assert!((0.93..0.975).contains(&coverage), "{coverage}");
}

fn repeated(scores: &[f64], rounds: u32) -> Results {
    let mut results = Results::default();
    for _ in 0..rounds {
        results.add_round(scores, scores.len());
    }
    results
}

#[test]
fn the_interval_in_elo_is_that_of_the_score() {
    for scores in [[1.0, 1.0], [0.0, 0.0], [1.0, 0.5], [0.5, 0.5]] {
        for rounds in [1, 3, 1000] {
            let results = repeated(&scores, rounds);
            let (low, high) = results.interval().into_inner();
            assert!(0.0 <= low && high <= 1.0 && results.margin() <= 1.0);
            assert!(results.interval().contains(&results.score()));

            let elo = results.elo_interval();
            assert!(elo.contains(&results.elo()), "{results}");
            assert_eq!(elo.contains(&0.0), (low..=high).contains(&0.5));
        }
    }
}

#[test]
fn a_score_among_four_is_measured_against_a_quarter() {
    let mut results = repeated(&[1.0, 0.0, 0.0, 0.0], 270);
    results.merge(&repeated(&[1.0, 1.0, 0.0, 0.0], 230));

    assert_eq!(
        results.to_string(),
        "+730 =0 -1270, score 36.5% ± 1.3% where 25.0% is level"
    );
    assert!(*results.elo_interval().start() > 0.0);
    assert_eq!(Sprt::new(0.0, 20.0).verdict(&results), Some(true));
}

/// Plays until the test has a verdict, between players whose games are never drawn.
fn sequential_match(sprt: Sprt, elo: f64, rng: &mut Rng) -> (Results, bool) {
    let win = 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
    let odds = Odds { win, draw: 0.0 };
    let mut results = Results::default();
    results.is_sequential = true;
    loop {
        results.add_round(&[odds.score(rng), odds.score(rng)], 2);
        if let Some(verdict) = sprt.verdict(&results) {
            return (results, verdict);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_sequential_test_seldom_errs_and_its_interval_holds_wherever_it_stops() {
    const MATCHES: u32 = 2000;
    let sprt: Sprt = "-10,30".parse().unwrap();
    let mut rng = Rng::new(1);
    for elo in [-50.0, -30.0, -10.0, 0.0, 10.0, 20.0, 30.0, 50.0, 100.0] {
        let mut passed = 0;
        let mut covered = 0;
        for _ in 0..MATCHES {
            let (results, verdict) = sequential_match(sprt, elo, &mut rng);
            passed += u32::from(verdict);
            covered += u32::from(results.elo_interval().contains(&elo));
        }
        let [passed, coverage] =
            [passed, covered].map(|count| f64::from(count) / f64::from(MATCHES));
        println!("{elo} Elo: {passed} pass, coverage {coverage}");
        assert!(coverage >= 0.93, "{elo} Elo: {coverage}");
        assert!(elo > -10.0 || passed < 0.06, "{elo} Elo: {passed}");
        assert!(elo < 30.0 || passed > 0.94, "{elo} Elo: {passed}");
    }
}

#[test]
fn a_sequential_test_reads_one_lead_or_two() {
    assert_eq!("15".parse(), Ok(Sprt::new(0.0, 15.0)));
    assert_eq!("-2.5, 5".parse(), Ok(Sprt::new(-2.5, 5.0)));
    for wrong in ["0", "-3", "5,5", "5,0", "1,2,3", "nan", "0,inf", ""] {
        assert!(wrong.parse::<Sprt>().is_err(), "{wrong}");
    }
}
