//! The exact endings, their file, and their use in play.

use game_ai::solve::Solver;
use ludo_ai::{Computer, Endings, Level, Limits, Review, Rng, Rollouts, SearchPosition};
use ludo_rules::{Player, Position, Progress, Record, Roll, Rules, Setup};
use std::sync::LazyLock;

static ENDINGS: LazyLock<Endings> = LazyLock::new(Endings::solve);

fn hard() -> Computer {
    let mut computer = Computer::new(Level::Hard, 0);
    computer.set_endings(Some(ENDINGS.clone()));
    computer
}

/// Any of the endings, for either pair of colours.
fn random_ending(rng: &mut Rng) -> Position {
    let mover = Player::ALL[rng.below(4)];
    let players = [mover, mover.opposite()];
    let mut setup = Setup::new(Rules::STANDARD, players.into_iter().collect());
    setup.turn = mover;
    setup.sixes = rng.below(3) as u8;

    for player in players {
        let first = Progress::new(rng.below(56) as u8).filter(|_| rng.below(10) > 0);
        let second = Progress::new(rng.below(62) as u8).filter(|&it| it <= Progress::HOME);
        let [first, second] = [first, second].map(|token| token.unwrap_or(Progress::YARD));
        let tokens = &mut setup.tokens[player.index()];
        *tokens = [first, Progress::HOME, second, Progress::HOME];
        tokens.rotate_left(rng.below(4));
    }
    setup.try_into().unwrap()
}

fn exact(position: &Position, player: Player) -> f32 {
    match position.outcome() {
        Some(outcome) => (outcome.winner() == player).into(),
        None => ENDINGS.chance(position, player).unwrap(),
    }
}

#[test]
fn the_solver_for_any_game_finds_the_same_values() {
    let start: Position = "red=yard,51,56,56 yellow=yard,56,56,56".parse().unwrap();
    let solution = Solver::new().solve(&SearchPosition::from(start)).unwrap();
    for solved in solution.test_positions(500, 1) {
        let red = solved.game.side_of(Player::Red).unwrap();
        let found = solution.chances(&solved.game).unwrap().of(red);
        let expected = exact(solved.game.position(), Player::Red);
        assert!((found - expected).abs() < 1e-6, "{found} for {expected}");
    }
}

/// The solver has moves of its own, so this also checks them against the rules.
#[test]
fn each_value_is_the_mean_of_the_best_answers() {
    let mut rng = Rng::new(1);
    for _ in 0..20_000 {
        let position = random_ending(&mut rng);
        let mover = position.turn();
        let best = |roll| {
            let moves = position.legal_moves(roll).into_iter();
            let chances = moves.map(|mv| exact(&position.play(roll, mv).unwrap(), mover));
            chances.fold(0.0, f32::max)
        };
        let mean = Roll::ALL.map(best).iter().sum::<f32>() / 6.0;
        assert!((mean - exact(&position, mover)).abs() < 5e-6, "{position}");
    }
}

#[test]
fn the_first_to_roll_wins_the_known_share_of_short_games() {
    let start = Position::short(Rules::STANDARD, 2).unwrap();
    assert!((exact(&start, Player::Red) - 0.510_561).abs() < 2e-6);
    assert_eq!(ENDINGS.chance(&start, Player::Green), Some(0.0));
}

#[test]
fn other_positions_have_no_value() {
    for text in [
        "red=1,2,3,56 yellow=4,5,56,56",
        "red=1,2,56,56 green=4,5,56,56",
        "red=1,2,56,56 green=3,56,56,56 yellow=4,5,56,56",
        "red=1,2,56,56 yellow=4,5,56,56 rules=walls",
        "red=56,56,56,56 yellow=4,5,56,56",
    ] {
        let position = text.parse().unwrap();
        assert_eq!(ENDINGS.chance(&position, Player::Red), None, "{text}");
    }
}

#[test]
fn advice_and_rollouts_are_exact_with_them() {
    let mut computer = hard();
    let mut rng = Rng::new(2);
    for _ in 0..200 {
        let position = random_ending(&mut rng);
        let roll = Roll::ALL[rng.below(6)];
        let ranked = computer.advise(&position, roll, &Level::Hard.limits());
        for advice in &ranked {
            let truth = exact(advice.ply.after(), position.turn());
            assert!(advice.exact && (advice.chance - truth).abs() < 1e-6);
        }

        let best = computer.roll_out(&position, roll, &Rollouts::new(30))[0];
        assert!((best.chance - ranked[0].chance).abs() < 1e-5 && best.margin < 1e-3);
    }
}

#[test]
fn a_review_says_which_plies_are_exact() {
    let record: Record = "red=17,30,53,56 yellow=40,56,56,56\n3:3 1:1"
        .parse()
        .unwrap();
    let review = hard().review(&record.game, &Review::limits());
    assert!(!review.plies[0].exact && review.plies[1].exact);

    let truth = exact(record.game.position(), Player::Red);
    assert!((review.end.of(Player::Red) - truth).abs() < 1e-6);
}

#[test]
fn taking_them_away_leaves_no_trace() {
    let position = "red=17,30,53,56 yellow=40,56,56,56".parse().unwrap();
    let advise =
        |computer: &mut Computer| computer.advise(&position, Roll::ALL[2], &Limits::depth(3));
    let without = advise(&mut Computer::new(Level::Hard, 0));

    let mut computer = hard();
    assert_ne!(advise(&mut computer), without);
    computer.set_endings(None);
    assert_eq!(advise(&mut computer), without);
}

#[cfg(feature = "suite")]
#[test]
fn the_test_endings_have_the_solved_values() {
    for ending in ludo_ai::suite::solved_positions() {
        for &(mv, chance) in &ending.values {
            let after = ending.game.position().play(ending.roll, mv).unwrap();
            assert!((exact(&after, Player::Red) - chance).abs() < 2e-6);
        }
    }
}

#[cfg(feature = "files")]
#[test]
fn a_file_reads_back_and_one_that_is_not_sound_is_refused_and_kept() {
    use ludo_ai::EndingsError::{Damaged, Missing, Unknown};
    use std::fs;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/endings.bin");
    assert!(matches!(Endings::open(&path), Err(Missing(_))));

    ENDINGS.save(&path).unwrap();
    let opened = Endings::open_or_solve(&path).unwrap();
    let position = random_ending(&mut Rng::new(3));
    let mover = position.turn();
    assert_eq!(
        opened.chance(&position, mover),
        Some(exact(&position, mover))
    );

    let mut bytes = fs::read(&path).unwrap();
    assert!(bytes.starts_with(b"ludo endings 1\n"));
    bytes[1_000_000] ^= 1;
    for damaged in [&bytes[..], &bytes[..1000], &bytes[..16]] {
        fs::write(&path, damaged).unwrap();
        assert!(matches!(Endings::open_or_solve(&path), Err(Damaged(_))));
        assert!(fs::read(&path).unwrap() == damaged);
    }

    fs::write(&path, "ludo endings 2\n").unwrap();
    let error = Endings::open(&path).unwrap_err();
    assert!(matches!(error, Unknown(_)) && error.to_string().contains("endings.bin"));
}

/// A value from a file of version 1.
#[cfg(feature = "files")]
struct Excerpt {
    offset: usize,
    chance: f32,
    position: Position,
}

#[cfg(feature = "files")]
fn excerpts() -> Vec<Excerpt> {
    let read = |line: &str| {
        let fields: Vec<&str> = line.split(" | ").collect();
        Excerpt {
            offset: fields[0].parse().unwrap(),
            chance: fields[1].parse().unwrap(),
            position: fields[2].parse().unwrap(),
        }
    };
    let lines = include_str!("../data/format-1-endings.txt").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .map(read)
        .collect()
}

#[cfg(feature = "files")]
#[test]
fn a_file_of_version_1_opens_with_each_value_at_its_position() {
    let excerpts = excerpts();
    assert_eq!(excerpts.len(), 60);

    let mut values = vec![0; 35_109_720];
    for excerpt in &excerpts {
        values[excerpt.offset..][..4].copy_from_slice(&excerpt.chance.to_le_bytes());
    }
    let checksum = crc32fast::hash(&values).to_le_bytes();
    let bytes = [&b"ludo endings 1\n"[..], &checksum, &values].concat();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();

    let opened = Endings::open(&file).unwrap();
    for excerpt in &excerpts {
        let position = &excerpt.position;
        let mover = position.turn();
        assert_eq!(opened.chance(position, mover), Some(excerpt.chance));
        assert!((exact(position, mover) - excerpt.chance).abs() < 1e-5);
    }
}
