use crate::{Nim, negamax, nim, opening, random};
use game_ai::arena::{Arena, Sprt};
use game_ai::{Agent, Entrant, Limits, StopHandle, Turn};
use game_lab::{Contest, Error, Format, MatchResult, Measurement, Monitor};
use serde_json::{Value, json};

fn contest(rounds: u64) -> Contest<'static, Nim> {
    Contest::new("Nim", opening).with_rounds(rounds)
}

#[test]
fn a_match_has_the_results_of_the_arena_and_gives_them_as_one_object() {
    let result = contest(30).with_seed(7).play(negamax(3), random()).unwrap();
    let arena = Arena::new(30)
        .with_seed(7)
        .run(opening, negamax(3), random(), |_| {});

    let object: Value = serde_json::from_str(&result.render(Format::Json)).unwrap();
    assert_eq!(object["wins"], arena.wins);
    assert_eq!(object["draws"], 0);
    assert_eq!(object["losses"], arena.losses);
    assert_eq!(object["distinct_games"], 60);
    assert_eq!(object["forfeits"], json!([0, 0]));
    assert_eq!(object["next_seed"], 37);
    for (key, figure) in [("score", arena.score()), ("margin", arena.margin())] {
        assert!((object[key].as_f64().unwrap() - figure).abs() < 1e-6);
    }
}

#[test]
fn two_games_played_over_and_over_prove_nothing() {
    let contest = Contest::new("Nim", |_| nim(30)).with_sprt(Sprt::new(0.0, 50.0));
    let result = contest.play(negamax(20), |_: Turn<Nim>| Some(1)).unwrap();

    let text = result.to_string();
    assert!(text.contains("+200 =0 -0"), "{text}");
    assert!(text.contains("from 2 distinct games"), "{text}");
    assert!(text.contains("SPRT undecided"), "{text}");
    assert!(result.results().elo_interval().contains(&0.0));
}

#[test]
fn the_sequential_test_ends_a_match() {
    let contest = contest(u64::MAX).with_sprt(Sprt::new(0.0, 50.0));
    let result = contest.play(negamax(9), random()).unwrap();
    assert_eq!(result.verdict(), Some(true));
    assert_eq!(result.next_seed(), result.results().rounds);
}

#[test]
fn a_tournament_ranks_its_players_and_rates_them_from_the_first() {
    let players = [random(), negamax(20), negamax(2)];
    let tournament = contest(40).round_robin(players).unwrap();
    let names: Vec<&str> = tournament
        .standings
        .iter()
        .map(|row| row.player.as_str())
        .collect();
    assert_eq!(names, ["negamax (depth=20)", "negamax (depth=2)", "random"]);

    let [best, middle, worst] = [0, 1, 2].map(|place| &tournament.standings[place]);
    assert!(best.rating.unwrap().low > 0.0);
    assert_eq!(worst.rating.unwrap().elo, 0.0);
    assert!((best.score() + middle.score() + worst.score() - 1.5).abs() < 1e-9);
    assert_eq!([best.games, middle.games], [160, 160]);

    let alone = contest(1).round_robin([random()]).unwrap_err();
    assert_eq!(alone, Error::Missing("two players"));
}

#[test]
fn a_ladder_adds_up_its_steps_and_has_a_line_for_each_player() {
    let players = [negamax(1), random()];
    let ladder = contest(40)
        .ladder(players, [1, 3, 5].map(Limits::depth))
        .unwrap();
    assert_eq!(
        ladder.matches[0].players(),
        ["negamax (depth=3)", "negamax (depth=1)"]
    );
    assert_eq!(
        ladder.matches[2].players(),
        ["random (depth=1)", "negamax (depth=1)"]
    );

    let steps = ladder.matches[0].results().elo() + ladder.matches[1].results().elo();
    assert!((ladder.rungs[2].rating.unwrap().elo - steps).abs() < 1e-6);
    assert!(ladder.rungs.iter().all(|rung| !rung.time.is_zero()));

    for plot in ladder.plots() {
        let points: Vec<usize> = plot.lines.iter().map(|line| line.points.len()).collect();
        assert_eq!(points, [3, 3]);
    }
}

#[test]
fn a_stopped_tournament_rates_those_who_have_played() {
    let stop = StopHandle::new();
    let monitor = Monitor::new().with_stop(stop.clone());
    let monitor = monitor.with_progress(move |progress| {
        if progress.done == 5 {
            stop.stop();
        }
    });
    let contest = contest(u64::MAX).with_threads(1).with_monitor(monitor);
    let tournament = contest
        .round_robin([random(), negamax(1), negamax(2)])
        .unwrap();

    assert_eq!(tournament.matches[0].next_seed(), 5);
    let is_rated = [0, 1, 2].map(|place| tournament.standings[place].rating.is_some());
    assert_eq!(is_rated, [true, true, false]);
}

#[test]
fn a_gauntlet_pits_the_first_player_against_each_of_the_others() {
    let players = [negamax(20).with_name("new"), random(), negamax(2)];
    let tournament = contest(10).gauntlet(players).unwrap();
    let pairs: Vec<_> = tournament
        .matches
        .iter()
        .map(MatchResult::players)
        .collect();
    assert_eq!(pairs, [["new", "random"], ["new", "negamax"]]);
    assert_eq!(tournament.standings[0].player, "new");
}

#[test]
fn rounds_start_from_the_openings_in_order() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let contest = Contest::from_openings("Nim", [7, 5, 9].map(nim)).unwrap();
    let contest = contest.with_records(file.path(), |game, _| game.start.sticks);
    contest.with_rounds(4).play(random(), random()).unwrap();
    let starts = std::fs::read_to_string(&file).unwrap().replace('\n', "");
    assert_eq!(starts, "77559977");

    let refusal = |sticks: &[u16]| {
        Contest::from_openings("Nim", sticks.iter().copied().map(nim)).unwrap_err()
    };
    assert_eq!(refusal(&[]), Error::Missing("an opening"));
    assert_eq!(refusal(&[4, 0]), Error::GameOver("opening 2".into()));
}

#[test]
fn terms_that_could_measure_nothing_are_refused() {
    for (contest, fault) in [
        (contest(0), "without a round"),
        (contest(1).with_max_plies(0), "without a ply"),
        (contest(1).with_threads(0), "from 1 to 256"),
        (contest(1).with_threads(257), "from 1 to 256"),
        (
            contest(1).with_sprt(Sprt::new(5.0, 5.0)),
            "two different leads",
        ),
    ] {
        let error = contest.play(random(), random()).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_match_that_was_stopped_before_its_first_round_has_no_score() {
    let stop = StopHandle::new();
    stop.stop();
    let contest = contest(5).with_monitor(Monitor::new().with_stop(stop));
    let result = contest.play(random(), random()).unwrap();
    let object: Value = serde_json::from_str(&result.render(Format::Json)).unwrap();
    assert_eq!([&object["score"], &object["elo"]], [&Value::Null; 2]);
}

/// It cannot play with more than ten sticks, and gives no move at five.
#[derive(Clone)]
struct Fussy;

impl Agent<Nim> for Fussy {
    fn choose_move(&mut self, turn: Turn<'_, Nim>, _: &Limits) -> Option<u16> {
        (turn.game.sticks != 5).then_some(1)
    }

    fn check_game(&self, game: &Nim) -> Result<(), String> {
        if game.sticks > 10 {
            Err("too many sticks".into())
        } else {
            Ok(())
        }
    }

    fn failure(&self) -> Option<String> {
        Some("five is unlucky".into())
    }
}

#[test]
fn a_forfeit_is_told_with_who_and_why_and_a_game_that_cannot_be_played_is_refused() {
    let (sender, warnings) = std::sync::mpsc::channel();
    let monitor = Monitor::new().with_warnings(move |text| sender.send(text.to_owned()).unwrap());
    let fussy = Entrant::new(Fussy).with_name("fussy");

    let contest = Contest::new("Nim", |_| nim(5)).with_seed(7).with_rounds(1);
    contest
        .with_monitor(monitor)
        .play(random(), fussy.clone())
        .unwrap();
    let warnings: Vec<String> = warnings.try_iter().collect();
    assert_eq!(warnings, ["round 7: fussy forfeits: five is unlucky"]);

    let error = Contest::new("Nim", |_| nim(11))
        .play(random(), fussy)
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "fussy cannot play this game: too many sticks"
    );
}
