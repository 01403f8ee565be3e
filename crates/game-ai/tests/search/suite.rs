//! Players by name, random openings, and players that show their working.

use crate::random_game::{DiceMaze, Maze};
use game_ai::kind::{Plain, Playable};
use game_ai::suite::{PlayerSpec, SpecError, legal_moves, random_opening};
use game_ai::{Agent, Assessment, Chances, DiceSearcher, Entrant, Limits, Turn};
use std::collections::HashSet;

fn player(text: &str) -> Result<Option<Entrant<'static, Maze>>, SpecError> {
    let mut spec: PlayerSpec = text.parse()?;
    let player = spec.take_general_player()?;
    spec.finish()?;
    Ok(player)
}

#[test]
fn a_description_reads_the_same_however_it_is_typed() {
    for text in [
        "monte-carlo:nodes=9,ms=5",
        " Monte-Carlo : MS = 5 ,, Nodes=9 ",
    ] {
        let player = player(text).unwrap().unwrap();
        assert_eq!(player.name(), "monte-carlo");
        assert_eq!(player.limits().to_string(), "nodes=9,ms=5");
    }

    let mut spec: PlayerSpec = r#"x:book=FALSE,cmd="/A,b/c" -v"#.parse().unwrap();
    assert_eq!(spec.take("book"), Ok(Some(false)));
    assert_eq!(spec.take("cmd"), Ok(Some(r#""/A,b/c" -v"#.to_owned())));
    assert!(player("someone").unwrap().is_none());
}

#[test]
fn a_wrong_description_names_its_fault() {
    let long = format!("random:{}", " ".repeat(5000));
    for (text, fault) in [
        ("random:depth=3", "has no setting \"depth\""),
        ("monte-carlo:ms", "not of the form key=value"),
        ("monte-carlo:ms=1,MS=2", "given twice"),
        ("monte-carlo:ms=soon", "ms=\"soon\""),
        (&long, "over the limit"),
    ] {
        let error = player(text).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn random_openings_vary_with_the_seed_and_are_never_finished() {
    let start = Maze::new(1, 1000);
    let mut keys = HashSet::new();
    for seed in 0..50 {
        let opening = random_opening(&start, 6, seed);
        assert!(Playable::<Plain>::outcome(&opening).is_none());
        keys.insert(Playable::<Plain>::key(&opening));
    }
    assert!(keys.len() > 5, "{keys:?}");
}

#[test]
fn a_searcher_shows_each_depth_and_a_closure_only_its_choice() {
    let game = Maze::endless(1);
    let moves = legal_moves(&game, ());
    let turn = Turn::new(&game, (), &moves);
    let think = |text| {
        let mut depths = Vec::new();
        let mut player = player(text).unwrap().unwrap();
        let report = player.think(turn, &Limits::depth(3), &mut |report| {
            depths.push(report.depth);
        });
        (depths, report.score().unwrap())
    };

    assert_eq!(think("random"), (vec![], Assessment::Unknown));
    let (depths, score) = think("monte-carlo");
    assert_eq!(depths, [1, 2, 3]);
    assert!(matches!(score, Assessment::Estimate(_)));
}

#[test]
fn expectimax_assesses_the_chance_of_the_side_to_move() {
    let evaluator = |_: &DiceMaze| Chances::from_weights(&[0.5, 0.3, 0.2]);
    let limits = Limits::depth(2);
    let mut sides = HashSet::new();
    for seed in 0..20 {
        let game = random_opening(&DiceMaze::new(seed, 1000, 3), 2, seed);
        let moves = legal_moves(&game, 0);
        let turn = Turn::new(&game, 0, &moves);
        let thought = DiceSearcher::new(evaluator).think(turn, &limits, &mut |_| {});

        let searched = DiceSearcher::new(evaluator).search(&game, 0, &limits);
        let chance = searched.score().map(|chances| chances.of(game.turn()));
        assert_eq!(thought.score(), chance.map(Assessment::Chance));
        sides.insert(game.turn());
    }
    assert!(sides.len() > 1);
}
