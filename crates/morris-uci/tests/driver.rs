//! The driver's end, against engines that are shell scripts.
#![cfg(unix)]

use game_ai::{Agent, Assessment, Limits, Report, Score, StopHandle, Turn};
use morris_ai::SearchPosition;
use morris_rules::{Game, Move, Position, Record, Rules};
use morris_uci::{Engine, EngineError};
use std::fs;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use tempfile::TempDir;

/// An engine that notes each command, and runs some code for `uci` and for `go`.
struct Mock(TempDir);

impl Mock {
    fn new(on_uci: &str, on_go: &str) -> Self {
        let mock = Self(
            tempfile::Builder::new()
                .prefix("my, engines ")
                .tempdir()
                .unwrap(),
        );
        let script = format!(
            r#"while read -r line; do
                echo "$line" >>"$0.log"
                case $line in
                    uci) {on_uci}; echo uciok ;;
                    isready) echo readyok ;;
                    go*|stop) {on_go} ;;
                esac
            done"#
        );
        fs::write(mock.script(), script).unwrap();
        mock
    }

    fn answering(on_go: &str) -> Self {
        Self::new(":", on_go)
    }

    fn script(&self) -> PathBuf {
        self.0.path().join("engine")
    }

    fn engine(&self) -> Engine {
        Engine::new("sh").with_arguments([self.script()])
    }

    fn sanmill(&self) -> Engine {
        let engine = Engine::sanmill("sh").with_arguments([self.script()]);
        engine.with_grace(Duration::from_secs(30))
    }

    /// The commands so far that begin with `start`.
    fn heard(&self, start: &str) -> Vec<String> {
        let log = fs::read_to_string(self.script().with_extension("log")).unwrap();
        let lines = log.lines().filter(|line| line.starts_with(start));
        lines.map(String::from).collect()
    }
}

fn ask(mut engine: Engine, moves: &str, limits: &Limits) -> Result<String, EngineError> {
    let game = moves
        .parse::<Record>()
        .map_or(Game::default(), |record| record.game);
    Ok(engine.best_move(&game, limits)?.unwrap().to_string())
}

fn ms(milliseconds: u64) -> Limits {
    Limits::time(Duration::from_millis(milliseconds))
}

#[test]
fn bestmove_counts_only_at_the_start_of_a_line() {
    let mock = Mock::answering(
        "echo 'info string bestmove a7 soon'; echo 'info depth 1 bestmove d7'; echo 'bestmove D6 ponder d5'",
    );
    assert_eq!(
        ask(mock.engine(), "", &ms(5000).with_depth(3)).unwrap(),
        "d6"
    );
    assert_eq!(mock.heard("go"), ["go depth 3 movetime 5000"]);
}

#[test]
fn setup_goes_only_to_an_engine_that_has_it() {
    let opening: Position = "white=a7 black=g7 hand=8,8".parse().unwrap();
    let positions = |mock: Mock| {
        let mut engine = mock.engine();
        for start in [Position::default(), opening] {
            let mut game = Game::from(start);
            game.play("a1".parse().unwrap()).unwrap();
            engine.best_move(&game, &Limits::default()).unwrap();
        }
        mock.heard("position")
    };

    let plain = positions(Mock::answering("echo bestmove d6"));
    assert_eq!(plain[0], "position startpos moves a1");
    assert_eq!(
        plain[1],
        format!("position fen {} moves a1", opening.to_fen(1).unwrap())
    );

    let own = positions(Mock::new(
        "echo option name Rules type string",
        "echo bestmove d6",
    ));
    assert_eq!(own[1], format!("position setup {opening} moves a1"));
}

#[test]
#[ignore = "slow"]
fn a_late_answer_is_an_error_however_much_the_engine_talks() {
    for on_go in ["sleep 0.6; echo bestmove d6", "yes info depth 1"] {
        let mock = Mock::answering(on_go);
        let engine = mock.engine().with_grace(Duration::from_millis(100));
        let error = ask(engine, "", &ms(100)).unwrap_err().to_string();
        assert!(error.ends_with("within 200 ms"), "{error}");
    }

    let mock = Mock::answering("sleep 0.1; echo bestmove d6");
    let engine = mock.engine().with_grace(Duration::from_secs(30));
    assert_eq!(ask(engine, "", &ms(1)).unwrap(), "d6");
}

#[test]
fn a_stop_handle_stops_the_engine() {
    let mock = Mock::answering("[ \"$line\" = stop ] && echo bestmove d6");
    let stop = StopHandle::new();
    stop.stop();
    let engine = mock.engine().with_grace(Duration::from_secs(30));
    assert_eq!(
        ask(engine, "", &Limits::depth(99).with_stop(stop)).unwrap(),
        "d6"
    );
}

#[test]
fn each_way_to_fail_has_its_error() {
    for (on_go, fault) in [
        ("exit", "has quit"),
        ("echo bestmove a7", "\"a7\" is not legal"),
        ("echo bestmove none", "\"none\" is not legal"),
        ("echo error out of memory; exit", "out of memory"),
    ] {
        let mock = Mock::answering(on_go);
        let error = ask(mock.engine(), "a7", &ms(5000)).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
    let missing = Engine::new("/no/such engine").start().unwrap_err();
    assert!(missing.to_string().contains("/no/such engine"));
}

#[test]
fn only_a_dialect_that_has_errors_fails_by_one() {
    let chatter = "echo errors in table: 0; echo error rate 0.1; echo bestmove d6";
    assert_eq!(
        ask(Mock::answering(chatter).engine(), "", &ms(5000)).unwrap(),
        "d6"
    );

    let failure = |engine| ask(engine, "", &ms(5000)).unwrap_err();
    let own = Mock::answering(chatter);
    assert_eq!(
        failure(own.engine().with_setup()),
        EngineError::Reported("error rate 0.1".into())
    );
    let sanmill = Mock::answering("echo info string sanmill_error bad position");
    assert!(
        failure(sanmill.sanmill())
            .to_string()
            .contains("bad position")
    );
}

#[test]
fn an_engine_has_a_moment_to_exit_in_its_own_folder() {
    let mock = Mock::answering(":");
    let script = fs::read_to_string(mock.script()).unwrap();
    fs::write(mock.script(), script + "; sleep 0.1; echo saved >learned").unwrap();

    let folder = mock.0.path();
    Engine::new("sh")
        .with_arguments(["engine"])
        .with_folder(folder)
        .start()
        .unwrap();
    assert_eq!(
        fs::read_to_string(folder.join("learned")).unwrap(),
        "saved\n"
    );

    let error = mock
        .engine()
        .with_folder("/no/such folder")
        .start()
        .unwrap_err();
    assert!(error.to_string().contains("/no/such folder"), "{error}");
}

/// The child holds a pipe open, so the pipe ends only once the child has.
#[test]
fn the_children_of_an_engine_end_with_it() {
    let mock = Mock::new(r#"sleep 600 >"$0.pipe" 2>&1 & :"#, ":");
    let pipe = mock.script().with_extension("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );

    let mut engine = mock.engine();
    engine.start().unwrap();
    let pipe = fs::File::open(pipe).unwrap();
    drop(engine);

    let (sender, ended) = mpsc::channel();
    std::thread::spawn(move || sender.send(std::io::read_to_string(pipe).unwrap()));
    assert_eq!(ended.recv_timeout(Duration::from_secs(60)).unwrap(), "");
}

/// What the engine reports after White has opened on a7.
fn report_as_black(mut engine: Engine, limits: &Limits) -> Report<Move, Assessment> {
    let game = SearchPosition::from(Position::default().play("a7".parse().unwrap()).unwrap());
    let moves = game.position().legal_moves();
    let white = Limits::default().with_game_clock(Duration::from_secs(70), Duration::from_secs(1));
    let clocks = [white.game_clock(), limits.game_clock()];
    let mut turn = Turn::new(&game, (), &moves);
    turn.clocks = &clocks;
    engine.think(turn, limits, &mut |_| {})
}

fn score(value: i32) -> Option<Assessment> {
    Some(Assessment::Score(Score::estimate(value)))
}

#[test]
fn a_bound_is_not_taken_for_a_score() {
    let mock = Mock::answering(
        "echo info depth 3 score cp 20; echo info depth 4 score cp 900 lowerbound pv d6; echo bestmove d6",
    );
    let report = report_as_black(mock.engine(), &ms(5000));
    assert_eq!((report.depth, report.score()), (3, score(20)));
}

#[test]
fn an_engine_is_told_both_clocks_and_its_dialogue_is_logged() {
    let mock = Mock::answering("echo bestmove d6");
    let (sender, log) = mpsc::channel();
    let engine = mock
        .engine()
        .with_name("mine")
        .with_log(move |line| _ = sender.send(line.to_owned()));
    let limits =
        Limits::default().with_game_clock(Duration::from_secs(60), Duration::from_millis(250));
    report_as_black(engine, &limits);

    let mut dialogue = Vec::new();
    for line in log.try_iter() {
        let [time, speaker, said] = line.splitn(3, ' ').collect::<Vec<_>>().try_into().unwrap();
        assert!(
            time.parse::<f64>().is_ok() && speaker.starts_with("mine["),
            "{line}"
        );
        dialogue.push(said.to_owned());
    }
    let go = "<- go wtime 70000 btime 60000 winc 1000 binc 250";
    assert_eq!(
        dialogue[dialogue.len() - 3..],
        [go, "-> bestmove d6", "<- quit"]
    );
}

#[test]
fn an_option_out_of_its_listed_range_is_refused() {
    let mock = Mock::new(
        "echo option name Hash type spin default 4 min 1 max 64; echo option name Book type check",
        ":",
    );
    let start = |name, value| mock.engine().with_option(name, value).start();
    assert_eq!(start("hash", "64"), Ok(Vec::new()));
    for (name, value, fault) in [
        ("hash", "65", "from 1 to 64"),
        ("Book", "yes", "true or false"),
    ] {
        let error = start(name, value).unwrap_err().to_string();
        assert!(error.ends_with(fault), "{error}");
    }
}

#[test]
fn an_engine_is_made_of_its_program_and_the_files_that_it_is_given() {
    let mock = Mock::answering(":");
    let weights = mock.0.path().join("weights");
    fs::write(&weights, "").unwrap();
    let engine = mock
        .engine()
        .with_folder(mock.0.path())
        .with_option("Net", "weights");

    let files: Vec<PathBuf> = engine.identity().files.iter().map(PathBuf::from).collect();
    assert!(files[0].ends_with("sh"));
    assert_eq!(files[1..], [mock.script(), weights]);
    assert!(engine.identity().settings.ends_with("Net=weights"));
}

#[test]
fn sanmills_score_is_turned_to_the_mover_and_its_depth_counts_only_if_it_was_reached() {
    let mock = Mock::answering(
        r#"[ "$line" = "go infinite" ] || echo info depth 9 score cp 5 nodes 7 bestmove d6"#,
    );
    let to_depth = report_as_black(mock.sanmill(), &Limits::depth(9));
    assert_eq!((to_depth.depth, to_depth.score()), (9, score(-5)));
    let timed = report_as_black(mock.sanmill(), &ms(1));
    assert_eq!((timed.depth, timed.score()), (0, score(-5)));

    let mating = Mock::answering("echo info depth 9 score mate 1 nodes 7 bestmove d6");
    let report = report_as_black(mating.sanmill(), &Limits::depth(9));
    assert_eq!(report.score(), Some(Assessment::Unknown));
}

#[test]
fn sanmill_sees_its_draw_where_a_longer_limit_has_it() {
    let men = "white=a7,d6,c5,a1 black=g1,f2,e3,g7";
    for (rules, quiet, told) in [
        ("no-limit", 300, 0),
        ("limit-150", 90, 0),
        ("limit-150", 290, 190),
        ("limit-100", 190, 190),
    ] {
        let mock = Mock::answering("echo bestmove a7-d7");
        let position: Position = format!("{men} quiet={quiet} rules={rules}")
            .parse()
            .unwrap();
        mock.sanmill()
            .best_move(&position.into(), &Limits::depth(2))
            .unwrap();

        let heard = mock.heard("position fen").remove(0);
        let sent = Position::from_fen(&heard["position fen ".len()..], position.rules()).unwrap();
        assert_eq!(sent.quiet(), told, "{rules}");
        assert_eq!(
            mock.heard("setoption name NMoveRule"),
            ["setoption name NMoveRule value 200"]
        );
    }

    for rules in ["limit-4", "six-mens"] {
        let game = Position::new(rules.parse().unwrap()).into();
        assert!(Engine::sanmill("tgf").check_game(&game).is_err(), "{rules}");
    }
}

#[test]
fn as_a_player_it_says_why_it_forfeits() {
    let mock = Mock::answering("exit");
    let (sender, notices) = mpsc::channel();
    let notify = move |notice: &str| sender.send(notice.to_owned()).unwrap();

    let game = SearchPosition::default();
    let moves: Vec<Move> = game.position().legal_moves().to_vec();
    let mut engine = mock.engine().with_notify(notify);
    assert_eq!(
        engine.choose_move(Turn::new(&game, (), &moves), &ms(5000)),
        None
    );
    assert!(notices.try_recv().unwrap().ends_with("the engine has quit"));
    assert_eq!(engine.failure().unwrap(), "the engine has quit");
}

#[test]
fn sanmill_is_told_the_rules_timed_from_here_and_asked_again_for_its_capture() {
    let mock = Mock::answering(
        r#"case $line in
            "go depth 1") echo 'info depth 1 bestmove d6' ;;
            stop) echo "info depth 9 score cp 5 nodes 7 bestmove ${next:-g7}"; next=xb4 ;;
        esac"#,
    );
    let mut engine = mock.sanmill().with_option("skilllevel", "5");
    let mut game = Game::new("lasker,no-flying,limit-30".parse::<Rules>().unwrap());
    for mv in Move::parse_list("a7 b4 d7 b2").unwrap() {
        game.play(mv).unwrap();
    }

    assert_eq!(
        engine.best_move(&game, &ms(1)).unwrap(),
        "g7xb4".parse().ok()
    );
    assert_eq!(mock.heard("go")[1..], ["go infinite", "go infinite"]);
    assert!(mock.heard("position")[2].ends_with("moves a7 b4 d7 b2 g7"));

    let options = mock.heard("setoption").join("\n");
    for expected in [
        "PiecesCount value 10",
        "MayMoveInPlacingPhase value true",
        "MayFly value false",
        "NMoveRule value 60",
        "IDSEnabled value true",
        "skilllevel value 5",
    ] {
        assert!(options.contains(expected), "{options}");
    }
    assert!(!options.contains("SkillLevel"));

    let three = Game::new("three-mens".parse().unwrap());
    assert!(matches!(
        engine.best_move(&three, &ms(1)),
        Err(EngineError::Unsupported(_))
    ));
}

#[cfg(feature = "suite")]
#[test]
fn an_engine_is_a_player_by_name_even_with_spaces_in_its_path() {
    let mock = Mock::new("echo option name Hash type spin", "echo bestmove d6");
    let text = format!(
        r#"Engine:cmd=sh "{}",ms=50,grace=10000,hash=4,colour=red"#,
        mock.script().display()
    );
    let (sender, notices) = mpsc::channel();
    let notify = move |notice: &str| sender.send(notice.to_owned()).unwrap();
    let player = morris_uci::suite::player(&text, notify).unwrap();

    assert_eq!(player.limits().to_string(), "ms=50");
    assert_eq!(mock.heard("setoption")[0], "setoption name hash value 4");
    let notices: Vec<String> = notices.try_iter().collect();
    assert!(
        notices.len() == 1 && notices[0].contains("colour"),
        "{notices:?}"
    );

    for (text, fault) in [("engine", "needs cmd"), ("engine:cmd=\"sh", "not closed")] {
        let error = morris_uci::suite::player(text, |_| {}).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
}

#[test]
fn a_script_is_made_of_the_modules_beside_it_too() {
    let folder = tempfile::tempdir().unwrap();
    let [bot, module, notes] =
        ["bot.py", "search.py", "notes.txt"].map(|name| folder.path().join(name));
    for file in [&bot, &module, &notes] {
        fs::write(file, "").unwrap();
    }
    let files = Engine::new(&bot).identity().files;
    assert_eq!(files, [bot, module].map(|file| file.display().to_string()));
}
