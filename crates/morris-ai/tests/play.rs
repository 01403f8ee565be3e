//! The search on Morris, and the levels.

use game_ai::arena::{Arena, Turn};
use game_ai::{Evaluator, Rng, Searcher};
use morris_ai::{Computer, Heuristic, Level, Limits, Options, Score, SearchPosition};
use morris_rules::{Game, Move, Player, Position, Rules, Setup, Symmetry, Variant};
use proptest::prelude::*;

fn minimax(position: &Position, depth: u32, ply: u32) -> Score {
    match position.outcome().map(|outcome| outcome.winner()) {
        Some(Some(_)) => -Score::win_in(ply),
        Some(None) => Score::default(),
        None if depth == 0 => Score::estimate(Heuristic::new().evaluate(&(*position).into())),
        None => position
            .legal_moves()
            .iter()
            .map(|&mv| -minimax(&position.play_unchecked(mv), depth - 1, ply + 1))
            .max()
            .unwrap(),
    }
}

/// The last unfinished position of up to so many random plies.
fn random_position(rules: Rules, seed: u64, plies: usize) -> Position {
    let mut rng = Rng::new(seed);
    let next = |position: &Position| {
        Some(position.play_unchecked(rng.choose(&position.legal_moves())?))
            .filter(|next| next.outcome().is_none())
    };
    std::iter::successors(Some(Position::new(rules)), next)
        .take(plies + 1)
        .last()
        .unwrap()
}

fn game(position: &str) -> Game {
    position.parse::<Position>().unwrap().into()
}

/// A level, or else a random mover.
fn player(level: Option<Level>, seed: u64) -> impl FnMut(Turn<'_, SearchPosition>) -> Option<Move> {
    let (mut rng, mut computer) = (
        Rng::new(seed),
        level.map(|level| Computer::new(level, seed)),
    );
    move |turn| match &mut computer {
        Some(computer) => {
            computer.choose_within(&(*turn.game.position()).into(), &Limits::nodes(6000))
        }
        None => rng.choose(turn.legal_moves),
    }
}

fn score(rules: Rules, first: Level, second: Option<Level>, rounds: u64) -> f64 {
    Arena::new(rounds)
        .play(
            |_| Position::new(rules).into(),
            |seed| player(Some(first), seed),
            |seed| player(second, seed),
            |_| {},
        )
        .score()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn exact_mode_returns_the_value_of_plain_minimax(variant in prop_oneof![Just(Variant::NineMens), prop::sample::select(Variant::ALL)], seed: u64, plies in 0..90usize) {
        let start = random_position(Rules::new(variant), seed, plies);
        let depth = if start.move_count().max(start.play_unchecked(start.legal_moves()[0]).move_count()) > 16 { 3 } else { 5 };
        let mut searcher = Searcher::with_options(Heuristic::new(), Options::default().with_table_bytes(1 << 16)).unwrap();
        // The same table serves the position far from the move limit and close to it.
        for quiet in [0, 97, 99, 95, 0] {
            let mut setup = Setup::from(start);
            setup.quiet = quiet;
            if let Ok(position) = Position::try_from(setup) {
                prop_assert_eq!(searcher.search(&SearchPosition::from(position), &Limits::depth(depth)).score(), Some(minimax(&position, depth, 0)));
            }
        }
    }

    #[test]
    fn the_heuristic_is_the_same_for_mirror_images(variant in prop::sample::select(Variant::ALL), seed: u64, plies in 0..90usize) {
        let position = random_position(Rules::new(variant), seed, plies);
        let value = |position: Position| Heuristic::new().evaluate(&position.into());
        prop_assert!(Symmetry::all().all(|symmetry| value(position.transformed(symmetry)) == value(position)));
    }
}

#[test]
fn easy_misses_a_quarter_to_a_half_of_its_blocks() {
    let (mut due, mut missed) = (0, 0);
    for seed in 0..20_000 {
        let position = random_position(Rules::STANDARD, seed, 3 + seed as usize % 40);
        let threats = position.threats(position.turn().opponent());
        let blocks = |mv: &Move| threats.contains(mv.to());
        if threats.len() == 1
            && position.threats(position.turn()).is_empty()
            && position.legal_moves().iter().any(blocks)
        {
            due += 1;
            missed += usize::from(!blocks(
                &morris_ai::choose_move(&position, Level::Easy, seed).unwrap(),
            ));
        }
    }
    println!("missed {missed} of {due}");
    assert!((due / 4..due / 2).contains(&missed), "{missed} of {due}");
}

#[test]
fn medium_and_hard_block_an_open_mill() {
    for (level, seed) in [Level::Medium, Level::Hard]
        .into_iter()
        .flat_map(|level| (0..5).map(move |seed| (level, seed)))
    {
        let mv = Computer::new(level, seed).choose_within(
            &game("white=b6,d6 black=d2 hand=7,8 turn=black"),
            &Limits::depth(6),
        );
        assert_eq!(mv, "f6".parse().ok());
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (level, below) in [
        (Level::Easy, None),
        (Level::Medium, Some(Level::Easy)),
        (Level::Hard, Some(Level::Medium)),
    ] {
        let score = score(Rules::STANDARD, level, below, 20);
        assert!(score > 0.8, "{level} scores {score}");
    }
}

#[test]
fn hard_beats_easy_in_every_variant() {
    for &variant in Variant::ALL {
        let score = score(Rules::new(variant), Level::Hard, Some(Level::Easy), 5);
        assert!(score > 0.6, "{variant}: {score}");
    }
}

#[test]
fn hard_well_ahead_beats_a_flying_opponent_inside_the_move_limit() {
    let (mut game, mut computer) = (
        game("white=b6,c5,a4,b4,d3,b2,a1 black=d7,g7,e3"),
        Computer::new(Level::Hard, 0),
    );
    while let Some(mv) = computer.choose_within(&game, &Limits::nodes(200_000)) {
        game.play(mv).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(Player::White));
}

#[test]
fn a_lost_player_takes_the_draw_by_repetition() {
    let mut game = game("white=a7,d7,b4,f4,d3,b2,f2 black=c5,e5,a1,g1 rules=repetition");
    Move::parse_list("d7-g7 a1-d1 g7-d7 d1-a1 d7-g7 a1-d1 g7-d7")
        .unwrap()
        .into_iter()
        .for_each(|mv| game.play(mv).unwrap());
    let report = Computer::new(Level::Hard, 0).analyse(&game, 1, &Limits::depth(6), |_| {});
    assert_eq!(
        (report.best_move(), report.score()),
        ("d1-a1".parse().ok(), Some(Score::default()))
    );
}

#[test]
fn the_seed_varies_the_opening_and_repeats_it() {
    for &level in Level::ALL {
        let first =
            |seed| Computer::new(level, seed).choose_within(&Game::default(), &Limits::depth(3));
        assert_eq!(first(1), first(1));
        assert!((2..12).any(|seed| first(seed) != first(1)), "{level}");
    }
}
