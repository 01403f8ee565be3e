//! The engine's end, through scripts of commands.

use game_ai::{Entrant, MonteCarlo, Turn};
use morris_ai::SearchPosition;
use morris_uci::Server;
use proptest::prelude::*;
use std::io::{self, BufRead, BufReader, Cursor, Write};
use std::thread;

const MATE_IN_TWO: &str = "white=a7,f2,d1 black=f4,e3,a1";

fn run_with(server: Server, script: &str) -> Vec<String> {
    let mut output = Vec::new();
    server
        .serve(Cursor::new(script.to_owned()), &mut output)
        .unwrap();
    output.lines().map(Result::unwrap).collect()
}

fn run(script: &str) -> Vec<String> {
    run_with(Server::new(), script)
}

fn answers(script: &str) -> Vec<String> {
    run(script)
        .into_iter()
        .filter(|line| !line.starts_with("info"))
        .collect()
}

#[test]
fn introduces_itself() {
    let output = run("uci\nisready\n");
    assert!(output[0].starts_with("id name "));
    assert_eq!(output[1], "id author the morris-uci authors");
    assert_eq!(
        output
            .iter()
            .filter(|line| line.starts_with("option name "))
            .count(),
        10
    );
    assert_eq!(output[12..], ["uciok", "readyok"]);
}

#[test]
fn answers_questions_about_a_position_however_it_is_typed() {
    let expected = [
        "position white=a7,d7,g7 black=d2 hand=6,7 turn=black quiet=0",
        "status ongoing",
        "perft 1 20",
        "probe unknown",
    ];
    assert_eq!(
        run(
            "\u{FEFF}POSITION  startpos moves A7 b6 d7 d2 g7 xb6\r\n\r\nshow\nstatus\nperft 1\nprobe"
        ),
        expected
    );
    assert!(run("moves")[0].starts_with("moves a7 d7 g7 b6 "));
}

#[test]
fn a_refused_command_changes_nothing() {
    let bad = [
        "position startpos moves d6 d6",
        "position setup white=a7 black=a7",
        "debug maybe",
    ];
    let worse = [
        "perft 99",
        "setoption name Hash value 99999999",
        "setoption name Tables value /no/such/folder",
        "setoption name Threads value 0",
        "setoption name MultiPV value 257",
        "setoption name Rules",
        "setoption name Move Overhead value 10",
        "dance",
        "positon startpos moves d6",
    ];
    for command in bad.into_iter().chain(worse) {
        let output = run(&format!("position startpos moves a7 g1\n{command}\nshow"));
        assert!(output[0].starts_with("error "), "{command}");
        assert_eq!(
            output[1..],
            ["position white=a7 black=g1 hand=8,8 turn=white quiet=0"]
        );
    }
}

#[test]
fn searches_finish_in_order_after_the_input_ends() {
    let output = run(
        "position setup white=a7,f2,d1 black=f4,e3,a1\ngo depth 5\nposition setup white=a7,d7 black=b6,d2,f2\ngo\nmoves",
    );
    assert!(
        output[output.len() - 4].starts_with("info depth 3 score mate 2 nodes "),
        "{output:?}"
    );
    assert_eq!(output[output.len() - 2..], ["bestmove none", "moves"]);
}

#[test]
fn an_infinite_search_answers_only_when_stopped() {
    let output = answers("go infinite\nisready\nstatus\nposition startpos\nstop\nstatus");
    assert_eq!(
        output[..3],
        [
            "readyok",
            "status ongoing",
            "error a search is running: send stop first"
        ]
    );
    assert!(output[3].starts_with("bestmove ") && output.len() == 5);
    assert_eq!(
        answers("go depth 100\ngo infinite\ngo depth 100\nquit\nshow").len(),
        3
    );
}

#[test]
fn go_skips_what_it_cannot_use_and_still_answers() {
    for (go, remark) in [
        ("go dance depth 1", "skipped: \"dance\" is not a word of go"),
        (
            "go searchmoves depth 1",
            "skipped: searchmoves needs a move",
        ),
        ("go nodes depth 1", "skipped: nodes needs a whole number"),
        (
            "go btime 5 depth 1",
            "go gives no time for white, who is to move",
        ),
        (
            "go depth 1 searchmoves a7-d7",
            "skipped: a7-d7 is not a legal move",
        ),
    ] {
        let output = run(go);
        assert_eq!(output[0], format!("info string {remark}"));
        assert!(output[1].starts_with("info depth 1 ") && output[2].starts_with("bestmove "));
    }
}

#[test]
fn go_tells_of_each_number_that_is_out_of_range() {
    let huge = "9".repeat(40);
    for (word, given, taken) in [
        ("depth", "121", "120"),
        ("depth", &huge, "120"),
        ("depth", "0", "1"),
        ("mate", "61", "60"),
        ("mate", "-1", "1"),
        ("nodes", "-1", "0"),
        ("movetime", "-1", "0"),
        ("wtime", "-20", "0"),
        ("winc", "-1", "0"),
        ("movestogo", "4294967296", "4294967295"),
    ] {
        let output = run(&format!("position setup {MATE_IN_TWO}\ngo {word} {given}"));
        let remark = format!("info string {word} counts as {taken}: \"{given}\" is not from ");
        assert!(output[0].starts_with(&remark), "{output:?}");
        assert!(output.last().unwrap().starts_with("bestmove "));
    }

    assert!(run("go depth -1")[1].starts_with("info depth 1 "));
    let in_range = format!("position setup {MATE_IN_TWO}\ngo depth 120 mate 60 movestogo 0");
    assert!(run(&in_range)[0].starts_with("info depth 1 "));
}

#[test]
fn unknown_words_around_a_command_are_skipped() {
    let remark = "info string skipped: \"joho\" is not a word of the command";
    assert_eq!(run("joho isready"), [remark, "readyok"]);
    assert_eq!(run("isready joho"), [remark, "readyok"]);
    assert_eq!(run("perft 1 joho"), [remark, "perft 1 24"]);
    assert_eq!(run("quit joho\nstatus"), [remark]);
    assert!(run("joho debug on\ngo depth 1")[1].starts_with("info string searching "));
    assert_eq!(answers("go infinite\nstop joho\nucinewgame").len(), 1);

    let output = run(&format!("{}isready", "joho ".repeat(1000)));
    assert_eq!(output[8..], ["info string and 992 more", "readyok"]);
}

#[test]
fn a_finished_game_answers_ponder_and_infinite_only_when_told_to() {
    for (go, release) in [
        ("go ponder wtime 5000", "ponderhit"),
        ("go infinite", "stop"),
    ] {
        let output = run(&format!(
            "position setup white=a7,d7 black=b6,d2,f2\n{go}\nisready\nstatus\n{release}"
        ));
        assert_eq!(output, ["readyok", "status black-wins", "bestmove none"]);
    }
}

#[test]
#[ignore = "slow"]
fn the_last_info_is_of_the_move_played_however_short_the_search() {
    let no_time = ["movetime 0".to_owned(), "wtime 0 btime 0".to_owned()];
    let few_nodes = (0..60).map(|step| format!("nodes {}", 13 * step));
    for limit in no_time.into_iter().chain(few_nodes) {
        let output = run(&format!(
            "setoption name Hash value 1\nsetoption name Book value false\n\
             position startpos moves b4 f4 d2 d6 a1 g7\ngo {limit}"
        ));
        let [.., info, answer] = &output[..] else {
            panic!("{limit}: {output:?}");
        };
        let played = answer.strip_prefix("bestmove ").unwrap();
        assert!(info.starts_with("info depth ") && info.contains(" score cp "));
        assert!(info.contains(&format!(" pv {played}")), "{output:?}");
    }
}

#[test]
fn go_tells_of_a_setting_that_cannot_take_effect() {
    let output = run("setoption name Level value perfect\ngo depth 1");
    let remark = "info string perfect has no tables, and so plays as hard";
    assert_eq!(output[0], remark);

    let output = run("setoption name Hash value 0\nsetoption name Threads value 2\ngo depth 1");
    let remark = "info string Hash is 0, and so the search has one thread";
    assert_eq!(output[0], remark);
}

#[test]
fn searchmoves_keeps_the_choice_to_its_moves() {
    for level in ["easy", "hard"] {
        let script = format!(
            "setoption name Level value {level}\nposition startpos moves a7 d6 d7\n\
             go searchmoves a1 depth 3\ngo searchmoves a1 g1 movetime 5"
        );
        let output = answers(&script);
        assert_eq!(output[0], "bestmove a1");
        assert!(["bestmove a1", "bestmove g1"].contains(&output[1].as_str()));
    }
    let plain =
        "setoption name Level value medium\nposition startpos moves a7 d6 d7\ngo searchmoves a1";
    assert_eq!(answers(plain), ["bestmove a1"]);
}

#[test]
fn mate_searches_as_deep_as_its_moves() {
    let last_info = |moves| {
        let mut output = run(&format!(
            "position setup white=a7,f2,d1 black=f4,e3,a1\ngo mate {moves}"
        ));
        output.remove(output.len() - 2)
    };
    assert!(last_info(1).starts_with("info depth 1 score cp "));
    assert!(last_info(2).starts_with("info depth 3 score mate 2 "));
}

#[test]
fn debug_shows_what_is_searched() {
    let output = run("debug on\ngo depth 1\ndebug off\ngo depth 1");
    assert!(
        output[0].starts_with("info string searching white=- ") && output[0].ends_with("depth=1")
    );
    assert_eq!(output.len(), 5);
}

/// A server that is still listening, with its input and its output.
fn live_server() -> (impl Write, impl Iterator<Item = String>) {
    let (commands, input) = io::pipe().unwrap();
    let (output, answers) = io::pipe().unwrap();
    thread::spawn(move || Server::new().serve(BufReader::new(commands), answers));
    (input, BufReader::new(output).lines().map(Result::unwrap))
}

#[test]
fn pondering_takes_no_time_and_gives_no_answer_until_the_hit() {
    let (mut input, mut output) = live_server();
    writeln!(
        input,
        "setoption name Ponder value true\ngo ponder movetime 1"
    )
    .unwrap();

    // Far more than a millisecond's search.
    let is_deep = |line: &String| line.starts_with("info depth 9 ");
    let first = output.find(|line| is_deep(line) || !line.starts_with("info"));
    assert!(is_deep(&first.unwrap()));

    writeln!(input, "ponderhit").unwrap();
    let answer = output.find(|line| !line.starts_with("info")).unwrap();
    let words: Vec<&str> = answer.split(' ').collect();
    assert!(
        matches!(words[..], ["bestmove", _, "ponder", _]),
        "{answer}"
    );

    writeln!(input, "go ponder depth 1").unwrap();
    assert!(output.next().unwrap().starts_with("info depth 1 "));
    writeln!(input, "status\nstop").unwrap();
    assert_eq!(output.next().unwrap(), "status ongoing");
    assert!(output.next().unwrap().starts_with("bestmove "));
}

#[test]
fn every_one_of_thousands_of_stopped_searches_answers() {
    let output = answers(&"go infinite\nstop\n".repeat(2000));
    assert_eq!(output.len(), 2000);
    assert!(output.iter().all(|line| line.starts_with("bestmove ")));
}

/// Left alone, the long counts would take an hour each.
#[test]
fn stop_and_quit_end_a_long_perft_but_not_a_short_one() {
    let output = answers("go infinite\nperft 10\nstop");
    assert_eq!(output[0], "error perft 10 was stopped");
    assert!(output[1].starts_with("bestmove "));

    let expected = ["perft 5 5140800", "readyok", "error perft 10 was stopped"];
    assert_eq!(run("perft 5\nisready\nperft 10\nquit"), expected);
}

#[test]
fn a_player_of_the_users_own_is_served() {
    let server = Server::with_player(Entrant::new(MonteCarlo::new(0)).with_name("mine"));
    let script = "uci\nsetoption name Hash value 1\ngo nodes 4 searchmoves d6";
    let output = run_with(server, script);
    assert_eq!(output[0], "id name mine");
    assert_eq!(output[6], "error this engine has no such option");
    assert!(
        output[7].starts_with("info depth 1 score cp "),
        "{output:?}"
    );
    assert_eq!(output.last().unwrap(), "bestmove d6");

    let echo = |turn: Turn<SearchPosition>| {
        assert_eq!([turn.history.len(), turn.played.len()], [2, 2]);
        Some(turn.legal_moves[0])
    };
    let output = run_with(
        Server::with_player(echo),
        "position startpos moves a7 g7\ngo",
    );
    assert_eq!(output, ["bestmove d7"]);
}

#[test]
#[should_panic(expected = "the player's fault")]
fn a_players_panic_goes_on_to_the_caller() {
    let faulty = |_: Turn<SearchPosition>| panic!("the player's fault");
    run_with(Server::with_player(faulty), "go");
}

#[test]
fn options_take_effect() {
    let lines = run("setoption name MultiPV value 3\nsetoption name Threads value 2\ngo depth 2");
    assert_eq!(
        lines
            .iter()
            .filter(|line| line.starts_with("info depth 2 multipv"))
            .count(),
        3
    );
    assert_eq!(
        run("setoption name Rules value three-mens\nperft 2"),
        ["perft 2 72"]
    );
    let easy = |seed| {
        answers(&format!(
            "setoption name Level value easy\nsetoption name Seed value {seed}\ngo"
        ))
    };
    assert_eq!(easy(1), easy(1));
    assert!((2..8).any(|seed| easy(seed) != easy(1)));
}

/// The depth of the last `info` line, for a `go` after these options.
fn depth_after(options: &[&str], go: &str) -> u32 {
    let mut script = String::new();
    for option in options {
        script += &format!("setoption name {}\n", option.replace('=', " value "));
    }
    let output = run(&(script + go));
    let last_info = output[output.len() - 2]
        .strip_prefix("info depth ")
        .unwrap();
    last_info.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_later_of_strength_and_level_holds() {
    assert_eq!(depth_after(&["Level=medium", "Strength=1"], "go"), 1);
    assert_eq!(depth_after(&["Strength=1", "Hash=1"], "go"), 1);
    assert_eq!(depth_after(&["Strength=1", "Level=medium"], "go"), 3);
    assert_eq!(depth_after(&["Strength=1"], "go depth 5"), 1);

    let refusal = run("setoption name Strength value 11");
    assert!(
        refusal[0].contains("a strength from 1 to 10"),
        "{refusal:?}"
    );
}

/// The depth, score and move with which an engine answers `go`, once `option` is set. It is told to
/// stop only after it has found them.
fn findings(option: &str, go: &str) -> String {
    let (mut input, mut output) = live_server();
    writeln!(input, "setoption name {option}").unwrap();
    writeln!(input, "position startpos moves b4 f4 d2 d6 a1 g7\n{go}").unwrap();
    let info = output.next().unwrap();

    writeln!(input, "stop").unwrap();
    let answer = output.find(|line| !line.contains(" multipv ")).unwrap();
    let (depth_and_score, _) = info.split_once(" nodes ").unwrap();
    format!("{} {answer}", depth_and_score.replace(" multipv 1", ""))
}

#[test]
fn a_level_or_a_strength_holds_under_every_go() {
    for option in [
        "Level value easy",
        "Level value medium",
        "Strength value 1",
        "Strength value 6",
        "Strength value 9",
    ] {
        let plain = findings(option, "go");
        for go in [
            "go wtime 86400000 btime 86400000",
            "go movetime 3600000",
            "go depth 20",
            "go nodes 1000000",
            "go mate 10",
            "go infinite",
            "go ponder wtime 1000",
            "setoption name MultiPV value 18\ngo depth 20",
            "setoption name Threads value 2\nucinewgame\ngo depth 20",
        ] {
            assert_eq!(findings(option, go), plain, "{option}, {go}");
        }
    }
}

#[test]
fn limits_cap_a_level_and_are_all_that_bounds_hard() {
    assert_eq!(depth_after(&["Level=medium"], "go depth 2"), 2);
    for options in [&[][..], &["Level=hard"], &["Strength=1", "Strength=10"]] {
        assert_eq!(depth_after(options, "go depth 7"), 7);
    }
}

#[cfg(feature = "solver")]
#[test]
fn uses_the_tables_in_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    morris_solver::Solver::new(folder.path())
        .with_men(6)
        .solve(|_| {})
        .unwrap();
    let script = format!(
        "setoption name Tables value {}\nprobe\nposition setup white=a7,f2,d1 black=f4,e3,a1\nprobe",
        folder.path().display()
    );
    assert_eq!(run(&script), ["probe unknown", "probe win distance 3"]);

    let with_tables = format!("setoption name Tables value {}", folder.path().display());
    for empty in ["", "value", "value \"\"", "value <empty>", "VALUE <Empty>"] {
        let script = format!(
            "{with_tables}\nsetoption name Tables {empty}\nposition setup {MATE_IN_TWO}\nprobe"
        );
        assert_eq!(run(&script), ["probe unknown"], "{empty}");
    }

    // The win is 25 plies away, so only the tables see it.
    for go in ["go wtime 1000", "go depth 1", "go mate 1"] {
        let output = run(&format!(
            "setoption name Level value perfect\n{with_tables}\n\
             position setup white=a4,f2,g1 black=d7,g7,d1\n{go}"
        ));
        assert!(
            output[0].starts_with("info depth 0 score cp 19"),
            "{output:?}"
        );
    }

    std::fs::write(folder.path().join("3v3.mtb"), "short").unwrap();
    for command in ["probe", "go depth 1"] {
        let script = format!(
            "setoption name Tables value {}\nposition setup {MATE_IN_TWO}\n{command}\nstatus",
            folder.path().display()
        );
        let mut output = Vec::new();
        let served = Server::new().serve(Cursor::new(script), &mut output);
        assert!(served.unwrap_err().to_string().starts_with("table 3v3 "));

        let output = String::from_utf8(output).unwrap();
        assert!(output.contains("error table 3v3 "), "{output}");
        assert!(output.ends_with("status ongoing\n"), "{output}");
    }
}

/// Well-formed commands, with values that are often wrong. Nothing here is long to carry out.
fn any_command() -> impl Strategy<Value = String> {
    prop_oneof![
        "uci|isready|ucinewgame|stop|ponderhit|debug on|show|status|moves|probe",
        "go( (depth|nodes|movetime|wtime|btime|winc|infinite|mate|movestogo|ponder|searchmoves d6) (-?[0-9]{1,21}|x)?){0,3}",
        "position startpos( moves( [a-g][1-7]([-x][a-g][1-7])?){0,4})?",
        "position (setup|fen)( (white|black|hand|quiet)=([a-g][1-7],?|[0-9],?){0,4}){0,4}",
        "setoption name (level|strength|seed|threads|hash|multipv|book|rules) \
         value (-?[0-3]|[0-9]{9,21}|easy|false|lasker|three-mens)",
        "perft (-?[0-3]|[0-9]{3,21})",
        "(go|position|setoption|perft|name|value|\\PC| ){1,9}",
    ]
}

/// The engine carries out the commands, ends each search once, and is still there to answer.
fn check_commands(commands: &[String]) {
    let script = format!("{}\nstop\nshow", commands.join("\nstop\n"));
    let output = answers(&script);

    let last = output.last().unwrap().strip_prefix("position ").unwrap();
    assert!(last.parse::<morris_rules::Position>().is_ok(), "{last}");

    let count = |lines: &[String], word: &str| {
        let starts_with_it = |line: &&String| line.split_whitespace().next() == Some(word);
        lines.iter().filter(starts_with_it).count()
    };
    let searches = count(commands, "go");
    // A `go` may also follow unknown words.
    let most_searches = commands.iter().filter(|line| line.contains("go")).count();
    let answered = count(&output, "bestmove");
    let refused = count(&output, "error");
    assert!(
        answered <= most_searches && searches <= answered + refused,
        "{output:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    #[ignore = "slow"]
    fn no_command_panics(commands in prop::collection::vec(any_command(), 20)) {
        check_commands(&commands);
    }
}
