//! No public function panics on a caller's numbers, however absurd.

use game_ai::arena::{Arena, Results, Sprt};
use game_ai::{Chances, DiceOptions, Evaluator, Limits, MonteCarlo, Options, Rng, Score, Searcher};
use morris_ai::{Computer, Heuristic, Level, Network, SearchPosition};
use morris_rules::{Game, Move, Point, PointSet, Position, Rules, Setup, Symmetry, Variant};
use std::time::Duration;

fn absurd_limits() -> [Limits; 7] {
    let never = Duration::MAX;
    [
        Limits::depth(0),
        Limits::nodes(0),
        Limits::time(Duration::ZERO),
        Limits::depth(u32::MAX).with_nodes(500),
        Limits::time(never).with_nodes(u64::MAX).with_depth(2),
        Limits::depth(2).with_game_clock(never, never),
        Limits::nodes(500)
            .with_game_clock(Duration::ZERO, never)
            .with_clock(move || never),
    ]
}

#[test]
fn morris_has_a_legal_move_under_any_limits_and_options() {
    let game = Game::default();
    let extreme = Computer::hard_options()
        .with_table_bytes(65)
        .with_threads(0)
        .with_aspiration(u16::MAX)
        .with_futility(u16::MAX)
        .with_razoring(u16::MAX)
        .with_depth_step(u8::MAX)
        .with_mtdf(true);
    for limits in &absurd_limits() {
        for &level in Level::ALL {
            let mut computer = Computer::with_options(level, u64::MAX, extreme).unwrap();
            for lines in [0, usize::MAX] {
                let report = computer.analyse(&game, lines, limits, |_| {});
                assert!(game.position().check(report.best_move().unwrap()).is_ok());
            }
        }
    }
    assert!(Computer::with_options(Level::Hard, 0, extreme.with_table_bytes(usize::MAX)).is_err());
}

#[test]
fn ludo_has_a_legal_move_under_any_limits_and_options() {
    use ludo_ai::{Computer, Level};
    let position: ludo_rules::Position = "red=1,9,20,yard yellow=5,6,7,8".parse().unwrap();
    let roll = ludo_rules::Roll::SIX;
    for margin in [f32::NAN, f32::INFINITY, -1.0] {
        let options = DiceOptions::default()
            .with_table_bytes(33)
            .with_move_filter(Some(margin));
        let mut computer = Computer::with_options(Level::Hard, 0, options).unwrap();
        for limits in &absurd_limits() {
            let choice = computer.choose_within(&position, roll, limits).unwrap();
            assert!(position.check(roll, choice).is_ok());
            assert_eq!(computer.advise(&position, roll, limits).len(), 4);
        }
    }
    let huge = DiceOptions::default().with_table_bytes(usize::MAX);
    assert!(Computer::with_options(Level::Hard, 0, huge).is_err());
}

#[test]
fn monte_carlo_search_has_a_legal_move_under_any_limits_and_settings() {
    let start = SearchPosition::default();
    for limits in &absurd_limits() {
        for number in [0, usize::MAX] {
            let mut searcher = MonteCarlo::new(u64::MAX)
                .with_tree_bytes(number.min(1 << 20))
                .with_threads(number)
                .with_exploration(f32::NEG_INFINITY)
                .with_rave(|_| u16::MAX)
                .with_evaluation(u32::MAX, |_| Chances::from_lead(0, f32::NAN));
            let best = searcher.search(&start, limits).best_move().unwrap();
            assert!(start.position().check(best).is_ok());
        }
    }
}

#[test]
fn an_evaluation_out_of_range_is_clamped() {
    let start = SearchPosition::from(Position::default());
    for value in [i32::MIN, i32::MAX] {
        let options = Computer::hard_options()
            .with_table_bytes(1 << 12)
            .with_aspiration(9);
        let mut searcher =
            Searcher::with_options(move |_: &SearchPosition| value, options).unwrap();
        let score = searcher.search(&start, &Limits::depth(4)).score().unwrap();
        assert_eq!(score.value().abs(), Score::MAX_ESTIMATE);
    }
}

#[test]
fn illegal_unchecked_morris_moves_leave_a_position_that_can_be_used() {
    let mut rng = Rng::new(1);
    for &variant in Variant::ALL.iter().cycle().take(100) {
        let mut position = Position::new(Rules::new(variant));
        for mv in (0..80).filter_map(|_| Move::from_bits(rng.next_u64() as u16)) {
            position = position.play_unchecked(mv);
            let game = SearchPosition::from(position.transformed(Symmetry::default()).canonical());
            Network::new().evaluate(&game);
            Heuristic::new().evaluate(&game);
            Heuristic::new().table_key(&game);
            _ = position.outcome();
            _ = position.to_string();
            _ = position.to_fen(usize::MAX);
            _ = position.check(mv);
            _ = Position::try_from(Setup::from(position));
            assert_eq!(
                position.legal_moves().into_iter().len(),
                position.move_count()
            );
        }
    }
}

#[test]
fn illegal_unchecked_ludo_moves_leave_a_position_that_can_be_used() {
    use ludo_rules::{HouseRule, Move, Player, Position, Roll, Rules, Setup, Token};
    let mut rng = Rng::new(2);
    let moves = [Token::ALL.map(Move::from).as_slice(), &[Move::PASS]].concat();
    for _ in 0..30 {
        let rules = HouseRule::ALL.iter().fold(Rules::STANDARD, |rules, &rule| {
            rules.with(rule, rng.below(3) == 0)
        });
        let Ok(mut position) = Position::new(rules, 2 + rng.below(3)) else {
            continue;
        };
        for _ in 0..600 {
            let roll = rng.choose(&Roll::ALL).unwrap();
            position = position.play_unchecked(roll, rng.choose(&moves).unwrap());
            _ = position.to_string();
            _ = position.outcome();
            _ = position.without(Player::Red);
            _ = ludo_ai::Network::new().chance(&position, Player::Red);
            _ = Position::try_from(Setup::from(position));
            assert!(
                position
                    .legal_moves(roll)
                    .into_iter()
                    .all(|mv| moves.contains(&mv))
            );
        }
    }
}

#[test]
fn numbers_out_of_range_give_none_an_error_or_the_nearest_value() {
    assert_eq!(Point::from_index(usize::MAX), None);
    assert_eq!(Point::at(255, 255), None);
    assert_eq!(Position::default().perft(u32::MAX), None);
    assert!(Game::default().move_number(usize::MAX) > 1);
    let rules = Rules::STANDARD.with_move_limit(Some(u16::MAX));
    assert_eq!(rules.move_limit(), Some(Rules::MAX_MOVE_LIMIT));
    let mut setup = Setup::new(rules);
    setup.men = [PointSet::from_bits(u32::MAX); 2];
    setup.hands = [255; 2];
    setup.quiet = u16::MAX;
    assert!(Position::try_from(setup).is_err());

    assert!(ludo_rules::Position::new(Default::default(), usize::MAX).is_err());
    assert_eq!(ludo_rules::Roll::new(255), None);
    assert_eq!(ludo_rules::Progress::new(255), None);
    assert!(morris_solver::Tables::in_memory(255).is_err());

    assert_eq!(Score::win_in(u32::MAX).plies_to_win(), Some(1000));
    assert_eq!(Chances::winner(0).of(usize::MAX), 0.0);
    for weights in [
        &[][..],
        &[0.0; Chances::CAPACITY],
        &[f32::NAN, f32::INFINITY, -1.0],
        &[f32::MAX; 4],
    ] {
        assert!(
            (0.0..=1.0).contains(&Chances::from_weights(weights).of(0)),
            "{weights:?}"
        );
    }
    assert_eq!(Rng::new(0).below(0), 0);
    assert_eq!(Rng::new(0).choose::<u8>(&[]), None);
}

#[test]
fn a_builder_gives_back_the_value_that_is_in_force() {
    for (asked, taken) in [(0, 1), (3, 3), (usize::MAX, Options::MAX_THREADS)] {
        assert_eq!(Options::default().with_threads(asked).threads(), taken);
        assert_eq!(DiceOptions::default().with_threads(asked).threads(), taken);
        let monte_carlo = MonteCarlo::<SearchPosition>::new(0).with_threads(asked);
        assert_eq!(monte_carlo.threads(), taken);
    }

    for (asked, taken) in [(-1.0, Some(0.0)), (101.0, Some(100.0)), (f32::NAN, None)] {
        let monte_carlo = MonteCarlo::<SearchPosition>::new(0).with_exploration(asked);
        assert_eq!(monte_carlo.exploration(), taken);
    }
    let monte_carlo = MonteCarlo::<SearchPosition>::new(0).with_tree_bytes(usize::MAX);
    assert_eq!(monte_carlo.tree_bytes(), game_ai::MAX_TABLE_BYTES);

    for (asked, taken) in [(-1.0, 0.0), (f32::NAN, 0.0), (0.5, 0.5)] {
        let options = DiceOptions::default().with_move_filter(Some(asked));
        assert_eq!(options.move_filter(), Some(taken));
    }
    assert_eq!(Options::default().with_depth_step(0).depth_step(), 1);
    assert_eq!(game_ai::Rollouts::new(1).games(), 30);
}

#[test]
fn a_match_copes_with_absurd_terms_and_results() {
    let arena = Arena::new(2)
        .with_seed(u64::MAX)
        .with_threads(0)
        .with_max_plies(0);
    let silent = |_: game_ai::Turn<SearchPosition>| None;
    let arena = arena.with_sprt(Sprt::new(f64::NAN, f64::INFINITY));
    assert_eq!(
        arena
            .run(|_| SearchPosition::default(), silent, silent, |_| {})
            .draws,
        4
    );

    let mut results = Results::default();
    assert!(!results.to_string().is_empty());
    results.rounds = u64::MAX;
    results.wins = u64::MAX;
    results.draws = 1;
    results.time = [Duration::MAX; 2];
    results.merge(&results.clone());
    assert_eq!(results.games(), u64::MAX);
    assert!(!results.to_string().is_empty());
    assert!(
        Options::default().with_threads(usize::MAX)
            == Options::default().with_threads(Options::MAX_THREADS)
    );
}
