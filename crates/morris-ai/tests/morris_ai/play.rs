//! The search on Morris, and the levels.

use game_ai::Turn;
use game_ai::arena::Arena;
use game_ai::{Agent, Entrant, Evaluator, Rng, Searcher};
use morris_ai::{Computer, Heuristic, Level, Limits, Options, Score, SearchPosition, choose_move};
use morris_rules::{Game, Move, Player, Position, Rules, Setup, Symmetry, Variant};

fn game(position: &str) -> Game {
    position.parse::<Position>().unwrap().into()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn heuristic(position: Position) -> i32 {
    Heuristic::new().evaluate(&position.into())
}

/// The last unfinished position of up to so many random plies.
fn random_position(rules: Rules, seed: u64, plies: usize) -> Position {
    let mut rng = Rng::new(seed);
    let mut position = Position::new(rules);
    for _ in 0..plies {
        let mv = rng.choose(&position.legal_moves()).unwrap();
        let next = position.play_unchecked(mv);
        if next.outcome().is_some() {
            break;
        }
        position = next;
    }
    position
}

/// The plain version that the search is held to. `ply` is the distance from the root.
fn minimax(position: &Position, depth: u32, ply: u32) -> Score {
    if let Some(outcome) = position.outcome() {
        // Only the player who has just moved can have won.
        return match outcome.winner() {
            Some(_) => -Score::win_in(ply),
            None => Score::default(),
        };
    }
    if depth == 0 {
        return Score::estimate(heuristic(*position));
    }

    position
        .legal_moves()
        .iter()
        .map(|&mv| -minimax(&position.play_unchecked(mv), depth - 1, ply + 1))
        .max()
        .unwrap()
}

/// A depth that plain minimax reaches quickly, judged by how many moves each side has.
fn affordable_depth(position: &Position) -> u32 {
    let next = position.play_unchecked(position.legal_moves()[0]);
    let branching = position.move_count().max(next.move_count());
    if branching > 16 { 3 } else { 5 }
}

/// Quiet counts far from the move limit and close to it, where the position can have them.
fn quiet_counts(position: &Position) -> Vec<u16> {
    let hands_are_empty = Player::ALL.iter().all(|&player| position.hand(player) == 0);
    if hands_are_empty || position.rules().variant() == Variant::Lasker {
        let limit = position.quiet() + position.plies_until_draw().unwrap();
        vec![0, limit - 3, limit - 1, limit - 5, 0]
    } else {
        vec![0, 0]
    }
}

/// One transposition table serves all the quiet counts, so a value must not leak between them.
fn assert_search_equals_minimax(start: Position) {
    let depth = affordable_depth(&start);
    let options = Options::default().with_table_bytes(1 << 16);
    let mut searcher = Searcher::with_options(Heuristic::new(), options).unwrap();

    for quiet in quiet_counts(&start) {
        let mut setup = Setup::from(start);
        setup.quiet = quiet;
        let position = Position::try_from(setup).unwrap();

        let report = searcher.search(&SearchPosition::from(position), &Limits::depth(depth));
        let expected = minimax(&position, depth, 0);
        assert_eq!(report.score(), Some(expected), "{position}");
    }
}

/// Positions from random games: half in the standard game, and half in any variant.
fn random_positions(count: u64) -> impl Iterator<Item = Position> {
    (0..count).map(|seed| {
        let mut rng = Rng::new(seed);
        let variant = match seed % 2 {
            0 => Variant::NineMens,
            _ => rng.choose(Variant::ALL).unwrap(),
        };
        random_position(Rules::new(variant), seed, rng.below(90))
    })
}

#[test]
fn exact_mode_returns_the_value_of_plain_minimax() {
    random_positions(30).for_each(assert_search_equals_minimax);
}

#[test]
#[ignore = "slow"]
fn so_it_does_in_many_more_positions() {
    random_positions(200).for_each(assert_search_equals_minimax);
}

#[test]
fn the_heuristic_is_the_same_for_mirror_images() {
    for position in random_positions(400) {
        for symmetry in Symmetry::all() {
            let image = position.transformed(symmetry);
            assert_eq!(heuristic(image), heuristic(position), "{position}");
        }
    }
}

fn blocks(position: &Position, mv: Move) -> bool {
    let threats = position.threats(position.turn().opponent());
    threats.contains(mv.to())
}

/// Whether the opponent has one threat, which the mover can block and has no mill to answer with.
fn a_block_is_due(position: &Position) -> bool {
    let mover = position.turn();
    let moves = position.legal_moves();
    position.threats(mover.opponent()).len() == 1
        && position.threats(mover).is_empty()
        && moves.iter().any(|&mv| blocks(position, mv))
}

#[test]
fn easy_misses_a_quarter_to_a_half_of_its_blocks() {
    let mut due = 0;
    let mut missed = 0;
    for seed in 0..20_000 {
        let plies = 3 + seed as usize % 40;
        let position = random_position(Rules::STANDARD, seed, plies);
        if !a_block_is_due(&position) {
            continue;
        }

        due += 1;
        let choice = choose_move(&position, Level::Easy, seed).unwrap();
        if !blocks(&position, choice) {
            missed += 1;
        }
    }

    println!("missed {missed} of {due}");
    assert!((due / 4..due / 2).contains(&missed), "{missed} of {due}");
}

#[test]
fn medium_and_hard_block_an_open_mill() {
    let game = game("white=b6,d6 black=d2 hand=7,8 turn=black");
    for level in [Level::Medium, Level::Hard] {
        // The book would leave Hard's search nothing to choose from, so it is also tried without.
        for uses_book in [true, false] {
            for seed in 0..5 {
                let mut computer = Computer::new(level, seed);
                computer.set_book(uses_book);
                let choice = computer.choose_within(&game, &Limits::depth(6));
                assert_eq!(choice, Some(mv("f6")), "{level}, book: {uses_book}");
            }
        }
    }
}

/// A level, or else a random mover.
fn player(level: Option<Level>) -> Entrant<'static, SearchPosition> {
    match level {
        Some(level) => Entrant::new(Computer::new(level, 0)).with_limits(Limits::nodes(6000)),
        None => Entrant::new(|turn: Turn<SearchPosition>| turn.random_move()),
    }
}

/// The share of the points that `level` takes from `opponent`.
fn match_score(rules: Rules, level: Level, opponent: Option<Level>, rounds: u64) -> f64 {
    let start = |_| Position::new(rules).into();
    let results = Arena::new(rounds).run(start, player(Some(level)), player(opponent), |_| {});
    results.score()
}

#[test]
#[ignore = "slow"]
fn each_level_beats_the_one_below() {
    for (level, below) in [
        (Level::Easy, None),
        (Level::Medium, Some(Level::Easy)),
        (Level::Hard, Some(Level::Medium)),
    ] {
        let score = match_score(Rules::STANDARD, level, below, 20);
        assert!(score > 0.8, "{level} scores {score}");
    }
}

#[test]
#[ignore = "slow"]
fn hard_beats_easy_in_every_variant() {
    for &variant in Variant::ALL {
        let score = match_score(Rules::new(variant), Level::Hard, Some(Level::Easy), 5);
        assert!(score > 0.6, "{variant}: {score}");
    }
}

#[test]
fn hard_well_ahead_beats_a_flying_opponent_inside_the_move_limit() {
    let mut game = game("white=b6,c5,a4,b4,d3,b2,a1 black=d7,g7,e3");
    let mut computer = Computer::new(Level::Hard, 0);
    while let Some(mv) = computer.choose_within(&game, &Limits::nodes(200_000)) {
        game.play(mv).unwrap();
    }

    assert_eq!(game.outcome().unwrap().winner(), Some(Player::White));
}

#[test]
fn a_lost_player_takes_the_draw_by_repetition() {
    let mut game = game("white=a7,d7,b4,f4,d3,b2,f2 black=c5,e5,a1,g1 rules=repetition");
    for mv in Move::parse_list("d7-g7 a1-d1 g7-d7 d1-a1 d7-g7 a1-d1 g7-d7").unwrap() {
        game.play(mv).unwrap();
    }

    let report = Computer::new(Level::Hard, 0).analyse(&game, 1, &Limits::depth(6), |_| {});
    assert_eq!(report.best_move(), Some(mv("d1-a1")));
    assert_eq!(report.score(), Some(Score::default()));

    // As an agent it learns of the repetition from the turn's history.
    let positions: Vec<SearchPosition> = game.positions().iter().map(|&p| p.into()).collect();
    let (now, history) = positions.split_last().unwrap();
    let legal_moves = game.legal_moves();
    let mut turn = Turn::new(now, (), &legal_moves);
    let choice = |turn| Computer::new(Level::Hard, 0).choose_move(turn, &Limits::depth(6));
    assert_ne!(choice(turn), Some(mv("d1-a1")));
    turn.history = history;
    assert_eq!(choice(turn), Some(mv("d1-a1")));
}

fn first_move(level: Level, seed: u64) -> Move {
    let mut computer = Computer::new(level, seed);
    let choice = computer.choose_within(&Game::default(), &Limits::depth(3));
    choice.unwrap()
}

#[test]
fn the_seed_varies_the_opening_and_repeats_it() {
    for &level in Level::ALL {
        let first = first_move(level, 1);
        assert_eq!(first_move(level, 1), first, "{level}");

        let varies = (2..12).any(|seed| first_move(level, seed) != first);
        assert!(varies, "{level}");
    }
}
