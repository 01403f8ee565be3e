use crate::{Nim, negamax, nim, opening, random};
use game_ai::arena::{PlayedGame, Results, ScoreRule, Sprt};
use game_ai::{Agent, Chances, Entrant, Game, Identity, Limits, Options, Outcome, Searcher, Turn};
use game_lab::{Contest, Error, Format, Logbook, Measurement, Tournament};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

const SAMPLE: &str = include_str!("../data/format-1.jsonl");
const SAMPLE_2: &str = include_str!("../data/format-2.jsonl");
/// What the release that wrote format 1 saved of `play(0..3)`.
const PLAYED_IN_FORMAT_1: &str = include_str!("../data/format-1-played.jsonl");

fn contest(seeds: std::ops::Range<u64>, logbook: &Path) -> Contest<'static, Nim> {
    let contest = Contest::new("Nim", opening).with_logbook(logbook);
    contest
        .with_seed(seeds.start)
        .with_rounds(seeds.end - seeds.start)
}

fn play(seeds: std::ops::Range<u64>, logbook: &Path) -> Results {
    *contest(seeds, logbook)
        .play(negamax(2), random())
        .unwrap()
        .results()
}

fn figures(results: &Results) -> [f64; 4] {
    let games = results.games() as f64;
    [
        games,
        results.distinct_games as f64,
        results.score(),
        results.margin(),
    ]
}

fn read(text: impl AsRef<[u8]>) -> Result<Logbook, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let mut logbook = Logbook::new();
    logbook.read(&file).map_err(|error| error.to_string())?;
    Ok(logbook)
}

#[test]
fn a_match_plays_only_the_rounds_that_its_logbook_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let parts = folder.path().join("parts");
    play(5..10, &parts);
    play(15..30, &parts);

    let resumed = play(0..20, &parts);
    let whole = play(0..20, &folder.path().join("whole"));
    assert_eq!(figures(&resumed), figures(&whole));
    assert_eq!(fs::read_to_string(&parts).unwrap().lines().count(), 30);

    let again = contest(0..20, &parts).play(negamax(2), random()).unwrap();
    assert_eq!(*again.results(), resumed);
    assert_eq!(again.reused_rounds(), 20);
}

#[test]
fn every_format_says_how_many_rounds_were_reused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let limits = [1, 2].map(Limits::depth);
    let measure = |rounds| -> [Box<dyn Measurement>; 3] {
        let contest = contest(0..rounds, file.path());
        [
            Box::new(contest.play(negamax(2), random()).unwrap()),
            Box::new(contest.round_robin([negamax(3), random()]).unwrap()),
            Box::new(contest.ladder([negamax(1)], limits.clone()).unwrap()),
        ]
    };
    measure(7);

    for result in measure(9) {
        assert!(result.render(Format::Text).contains("7 rounds reused"));
        assert!(result.render(Format::Json).contains("\"reused_rounds\":7"));
        assert!(result.render(Format::Csv).contains(",reused_rounds"));
        assert_eq!(
            result.table().column("reused_rounds").unwrap().last(),
            Some(&7.into())
        );
    }
}

/// Why a contest does not go on from its logbook, and whether that is certain.
fn refusal(contest: Contest<'_, Nim>, first: Entrant<'_, Nim>) -> (String, bool) {
    match contest.play(first, random()) {
        Err(Error::Changed {
            reason, is_certain, ..
        }) => (reason, is_certain),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_closure_is_known_by_its_moves() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let contest = || contest(0..20, file.path());
    let leaving = |rest: u16| {
        Entrant::new(move |turn: Turn<Nim>| {
            Some(((turn.game.sticks + 4 - rest) % 4).clamp(1, turn.game.sticks))
        })
    };

    contest().play(leaving(1), random()).unwrap();
    let saved = fs::read(&file).unwrap();
    for contest in [contest(), contest().with_logbook_trusted()] {
        let expected = ("\"player\" no longer plays as it did".into(), true);
        assert_eq!(refusal(contest, leaving(0)), expected);
    }
    assert_eq!(fs::read(&file).unwrap(), saved);
    assert_eq!(
        contest()
            .play(leaving(1), random())
            .unwrap()
            .reused_rounds(),
        20
    );
}

#[test]
fn a_closure_that_does_not_repeat_itself_is_reused_only_on_trust() {
    static CALLS: AtomicU16 = AtomicU16::new(0);
    let restless = Entrant::new(|turn: Turn<Nim>| {
        Some(1 + CALLS.fetch_add(1, Relaxed) / 100 % turn.game.sticks.min(3))
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    contest(0..2, file.path())
        .play(restless.clone(), random())
        .unwrap();

    let (reason, is_certain) = refusal(contest(0..2, file.path()), restless.clone());
    assert!(
        reason.contains("cannot be recognised") && !is_certain,
        "{reason}"
    );
    let trusting = contest(0..2, file.path()).with_logbook_trusted();
    assert_eq!(
        trusting.play(restless, random()).unwrap().reused_rounds(),
        2
    );
}

/// A player that is another program, and always takes one stick.
#[derive(Clone)]
struct Program(PathBuf);

impl Agent<Nim> for Program {
    fn choose_move(&mut self, _: Turn<'_, Nim>, _: &Limits) -> Option<u16> {
        Some(1)
    }

    fn identity(&self) -> Identity {
        let mut identity = Identity::new("a program");
        identity.files.push(self.0.display().to_string());
        identity
    }
}

#[test]
fn a_program_that_has_been_built_again_is_reused_only_on_trust() {
    let folder = tempfile::tempdir().unwrap();
    let [logbook, program] = ["logbook", "engine"].map(|name| folder.path().join(name));
    let player = Entrant::new(Program(program.clone()));
    fs::write(&program, "old").unwrap();
    contest(0..2, &logbook)
        .play(player.clone(), random())
        .unwrap();

    fs::write(&program, "new").unwrap();
    let error = contest(0..3, &logbook)
        .play(player.clone(), random())
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("engine has changed") && error.contains("--trust-logbook"),
        "{error}"
    );

    let trusting = contest(0..3, &logbook).with_logbook_trusted();
    assert_eq!(
        trusting
            .play(player.clone(), random())
            .unwrap()
            .reused_rounds(),
        2
    );
    let again = contest(0..3, &logbook).play(player, random()).unwrap();
    assert_eq!(again.reused_rounds(), 3, "trust is needed only once");
    let merged = read(fs::read(&logbook).unwrap()).unwrap();
    assert_eq!(merged.matches()[0].results().rounds, 3);
    assert!(merged.notes()[0].starts_with("rounds are added up although engine has changed"));
}

#[test]
fn other_settings_conditions_or_openings_are_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    play(0..3, file.path());
    let same = || contest(0..3, file.path());

    let other_opening = Contest::new(
        "Nim",
        |seed| if seed == 2 { nim(99) } else { opening(seed) },
    );
    for (contest, expected) in [
        (
            same().with_max_plies(5),
            "the limit on plies has changed from 10000 to 5",
        ),
        (
            same().with_luck_cancelled(|_| Chances::equal(2)),
            "the cancelling of luck has been turned on",
        ),
        (
            same().with_score_adjudication(ScoreRule::new(2).with_win(9)),
            r#"the adjudication has changed from "none" to "moves=2,win=9""#,
        ),
        (
            other_opening.with_logbook(file.path()),
            "the opening of round 2 has changed",
        ),
    ] {
        assert_eq!(refusal(contest, negamax(2)), (expected.into(), true));
    }

    let with_table = |bytes| {
        let options = Options::default().with_table_bytes(bytes);
        let searcher = Searcher::with_options(|_: &Nim| 0, options).unwrap();
        Entrant::new(searcher).with_limits(Limits::depth(1))
    };
    same().play(with_table(1024), random()).unwrap();
    let (reason, _) = refusal(same(), with_table(2048));
    assert!(
        reason.ends_with(r#"from "table_bytes: 1024," to "table_bytes: 2048,""#),
        "{reason}"
    );
}

/// Nim that has a winner, or is always drawn. Its positions have the same keys either way.
#[derive(Clone)]
struct Shared(Nim, bool);

impl Game for Shared {
    type Move = u16;

    fn turn(&self) -> usize {
        self.0.turn
    }

    fn moves(&self, add: impl FnMut(u16)) {
        self.0.moves(add);
    }

    fn play(&self, take: u16) -> Self {
        Self(self.0.play(take), self.1)
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = self.0.outcome()?;
        Some(if self.1 { outcome } else { Outcome::Draw })
    }

    fn key(&self) -> u64 {
        self.0.key()
    }

    fn move_id(take: u16) -> u16 {
        take
    }
}

#[test]
fn a_game_whose_scoring_has_changed_gets_no_old_rounds() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let random = |turn: Turn<Shared>| turn.random_move();
    let play = |has_winner| {
        Contest::new("Nim", move |_| Shared(nim(20), has_winner))
            .with_rounds(2)
            .with_logbook(file.path())
            .play(random, random)
    };
    play(true).unwrap();
    assert_eq!(play(true).unwrap().reused_rounds(), 2);
    let error = play(false).unwrap_err().to_string();
    assert!(error.contains("the game's rules"), "{error}");
}

#[test]
fn a_merge_keeps_apart_what_has_changed_under_one_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let taking = |most: u16| move |turn: Turn<Nim>| Some(turn.game.sticks.min(most));
    contest(0..2, file.path())
        .play(taking(1), random())
        .unwrap();
    contest(2..4, file.path())
        .play(taking(2), random())
        .unwrap();
    contest(4..6, file.path())
        .with_max_plies(9)
        .play(taking(1), random())
        .unwrap();

    let logbook = read(fs::read(&file).unwrap()).unwrap();
    let titles: Vec<String> = logbook.matches().iter().map(Measurement::title).collect();
    assert_eq!(
        titles,
        [
            "Nim: player against random",
            "Nim: player (version 2) against random",
            "Nim (version 2): player against random",
        ]
    );
    assert_eq!(logbook.notes().len(), 2);
}

#[test]
fn the_order_of_the_players_makes_no_other_match() {
    let folder = tempfile::tempdir().unwrap();
    let [forwards, backwards, whole] = ["a", "b", "c"].map(|name| folder.path().join(name));
    let [shallow, deep] = [negamax(2), negamax(5)];
    let play = |seeds, file: &Path, first: &Entrant<Nim>, second: &Entrant<Nim>| {
        contest(seeds, file)
            .play(first.clone(), second.clone())
            .unwrap()
    };
    play(0..50, &forwards, &shallow, &deep);
    play(30..100, &backwards, &deep, &shallow);
    let whole = play(0..100, &whole, &shallow, &deep);

    let mut logbook = Logbook::new();
    logbook.read(&forwards).unwrap();
    logbook.read(&backwards).unwrap();
    let [merged] = &logbook.matches()[..] else {
        panic!("{logbook:?}");
    };
    assert_eq!(figures(merged.results()), figures(whole.results()));
    assert_eq!(merged.results().moves, whole.results().moves);

    let resumed = play(0..100, &backwards, &shallow, &deep);
    assert_eq!(resumed.reused_rounds(), 70);
    assert_eq!(figures(resumed.results()), figures(whole.results()));
}

#[test]
fn records_never_go_into_a_logbook() {
    let folder = tempfile::tempdir().unwrap();
    let logbook = folder.path().join("logbook");
    let refuse = |contest: Contest<'static, Nim>| {
        let records = folder.path().join(".").join("logbook");
        let contest = contest.with_records(records, |game, _| game.seed);
        let error = contest.play(negamax(2), random()).unwrap_err().to_string();
        assert!(
            error.ends_with("the records need a file of their own"),
            "{error}"
        );
    };
    refuse(contest(0..2, &logbook));
    play(0..2, &logbook);
    refuse(Contest::new("Nim", opening));
    assert_eq!(fs::read_to_string(&logbook).unwrap().lines().count(), 2);
}

#[test]
fn other_limits_make_another_match() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for depth in [1, 2] {
        contest(0..3, file.path())
            .play(negamax(depth), random())
            .unwrap();
    }
    let mut logbook = Logbook::new();
    logbook.read(&file).unwrap();
    assert_eq!(logbook.matches().len(), 2);
    assert_eq!(Tournament::new(logbook.matches()).standings.len(), 3);
}

#[test]
fn logbooks_merge_exactly_even_where_rounds_and_games_repeat() {
    let folder = tempfile::tempdir().unwrap();
    let play = |seeds, name: &str| {
        let contest = contest(seeds, &folder.path().join(name));
        *contest.play(negamax(2), negamax(3)).unwrap().results()
    };
    let whole = play(0..100, "whole");
    assert_eq!(whole.distinct_games, 120);

    let mut logbook = Logbook::new();
    for (seeds, name) in [(40..100, "late"), (0..50, "early")] {
        play(seeds, name);
        logbook.read(folder.path().join(name)).unwrap();
    }
    let merged = &logbook.matches()[0];
    assert_eq!(figures(merged.results()), figures(&whole));
    assert!(merged.settings().contains(&("Seeds", "0 to 99".into())));
}

#[test]
fn a_match_that_a_sequential_test_has_ended_keeps_its_wider_interval_when_merged() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let contest = contest(0..1000, file.path()).with_sprt(Sprt::new(0.0, 50.0));
    let played = *contest.play(negamax(9), random()).unwrap().results();

    let merged = read(fs::read(&file).unwrap()).unwrap().matches();
    assert_eq!(*merged[0].results(), played);
    let mut as_if_fixed = played;
    as_if_fixed.is_sequential = false;
    assert!(played.margin() > as_if_fixed.margin());
}

#[test]
fn a_round_whose_line_was_cut_off_is_played_again() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let whole = play(0..4, file.path());
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, &text[..text.len() - 30]).unwrap();

    for _ in 0..2 {
        assert_eq!(figures(&play(0..4, file.path())), figures(&whole));
        assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), 5);
    }
}

#[test]
fn a_logbook_may_be_cut_at_any_byte_and_joined_to_another() {
    let rounds_in = |bytes: &[u8]| -> u64 {
        let matches = read(bytes).unwrap().matches();
        matches.iter().map(|result| result.results().rounds).sum()
    };
    let line = SAMPLE_2.lines().next().unwrap().as_bytes();
    for length in 0..=line.len() {
        let cut = &line[..length];
        let whole = u64::from(length == line.len());
        assert_eq!(rounds_in(cut), whole, "{length}");
        assert_eq!(rounds_in(&[cut, b"\0\0"].concat()), whole, "{length}");
        assert_eq!(
            rounds_in(&[cut, &line[..length % 13], SAMPLE.as_bytes()].concat()),
            whole + 2,
            "{length}"
        );
    }
}

#[test]
fn format_2_opens() {
    let matches = read(SAMPLE_2).unwrap().matches();
    let results = matches[0].results();
    assert_eq!(matches[0].players(), ["Cáo", "random"]);
    assert_eq!([results.wins, results.draws, results.losses], [2, 1, 3]);
    assert_eq!([results.distinct_games, results.independent_games], [5, 5]);
    assert!((results.score() - 2.75 / 6.0).abs() < 1e-9);
    assert!(
        matches[0]
            .settings()
            .contains(&("Adjudication", "tables".into()))
    );
}

#[test]
fn rounds_of_format_1_are_reused_if_they_play_out_alike() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, PLAYED_IN_FORMAT_1).unwrap();
    let contest = || contest(0..5, file.path());
    assert_eq!(
        contest()
            .play(random(), negamax(2))
            .unwrap()
            .reused_rounds(),
        3
    );

    fs::write(&file, PLAYED_IN_FORMAT_1).unwrap();
    let impostor = Entrant::new(|_: Turn<Nim>| Some(1))
        .with_name("negamax")
        .with_limits(Limits::depth(2));
    let (reason, is_certain) = refusal(contest(), impostor);
    assert!(
        reason.ends_with("round 0 now goes otherwise") && !is_certain,
        "{reason}"
    );
}

#[test]
fn rounds_of_format_1_are_merged_with_later_ones_only_once_they_are_recognised() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, PLAYED_IN_FORMAT_1).unwrap();
    let rounds_after = |seeds| {
        contest(seeds, file.path())
            .play(random(), negamax(2))
            .unwrap();
        let logbook = read(fs::read(&file).unwrap()).unwrap();
        let rounds = logbook
            .matches()
            .iter()
            .map(|it| it.results().rounds)
            .collect::<Vec<_>>();
        (rounds, logbook.notes())
    };

    let (rounds, notes) = rounds_after(10..12);
    assert_eq!(rounds, [3, 2]);
    assert!(
        notes[0].contains("(earlier release)\" is kept apart"),
        "{notes:?}"
    );
    assert_eq!(rounds_after(0..3), (vec![5], vec![]));
}

#[test]
fn format_1_opens_however_it_was_saved() {
    let resaved = format!("\u{FEFF}{}\r\n", SAMPLE.replace('\n', " \r\n\r\n"));
    for text in [SAMPLE, &resaved] {
        let matches = read(text).unwrap().matches();
        let results = matches[0].results();
        assert_eq!(matches[0].players(), ["negamax", "random"]);
        assert_eq!([results.wins, results.draws, results.losses], [2, 1, 1]);
        assert_eq!([results.distinct_games, matches[0].next_seed()], [3, 9]);
        assert_eq!(results.forfeits, [0, 1]);
        assert_eq!(results.moves, [14, 13]);
        assert_eq!(results.time[0].as_nanos(), 10_000);
    }
}

#[test]
fn a_wrong_line_is_named_and_the_file_is_left_alone() {
    for (right, wrong, fault) in [
        (
            "\"logbook\":1",
            "\"logbook\":3",
            "line 1: the logbook has format 3",
        ),
        (
            "\"score\":0.5",
            "\"score\":5",
            "line 2: \"5\" is not a score",
        ),
        ("\"seed\":8", "\"seed\":-8", "line 2: not a round"),
        ("00ff", "gg", "is not a game's id"),
    ] {
        let error = read(SAMPLE.replace(right, wrong)).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "my notes").unwrap();
    assert!(contest(0..1, file.path()).play(random(), random()).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes");
}

#[test]
fn games_are_added_to_their_file_of_records() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "kept").unwrap();
    let record = |game: &PlayedGame<Nim>, names: [&str; 2]| {
        let taken: u16 = game.plies.iter().map(|&((), take)| take).sum();
        format!("{} began, {taken} taken", names[game.seat])
    };
    let contest = Contest::new("Nim", opening).with_rounds(1);
    let contest = contest.with_records(file.path(), record);
    contest.play(negamax(1), random()).unwrap();

    let expected = "kept\nnegamax began, 10 taken\n\nrandom began, 10 taken\n\n";
    assert_eq!(fs::read_to_string(&file).unwrap(), expected);
}
