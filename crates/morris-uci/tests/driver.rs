//! The driver's end, against engines that are shell scripts.
#![cfg(unix)]

use game_ai::{Agent, Limits, StopHandle, Turn};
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
fn a_late_answer_is_an_error_however_much_the_engine_talks() {
    for on_go in ["sleep 5; echo bestmove d6", "yes info depth 1"] {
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
        ("echo error out of memory", "out of memory"),
        (
            "echo info string sanmill_error bad position",
            "bad position",
        ),
    ] {
        let mock = Mock::answering(on_go);
        let error = ask(mock.engine(), "a7", &ms(5000)).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
    let missing = Engine::new("/no/such engine").start().unwrap_err();
    assert!(missing.to_string().contains("/no/such engine"));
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
}

#[test]
fn sanmill_is_told_the_rules_timed_from_here_and_asked_again_for_its_capture() {
    let mock = Mock::answering(
        r#"case $line in
            "go depth 1") echo 'info depth 1 bestmove d6' ;;
            stop) echo "info depth 9 score cp 5 nodes 7 bestmove ${next:-g7}"; next=xb4 ;;
        esac"#,
    );
    let mut engine = Engine::sanmill("sh")
        .with_arguments([mock.script()])
        .with_option("skilllevel", "5")
        .with_grace(Duration::from_secs(30));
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
