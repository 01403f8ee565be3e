use proptest::prelude::*;

fn run(script: &str) -> Vec<String> {
    let mut output = Vec::new();
    super::serve(std::io::Cursor::new(script.to_owned()), |line| {
        output.push(line.to_owned())
    });
    output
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
    assert_eq!(
        output
            .iter()
            .filter(|line| line.starts_with("option name "))
            .count(),
        8
    );
    assert_eq!(output[9..], ["uciok", "readyok"]);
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
        "go depth 999",
        "go wtime",
        "go btime 5",
    ];
    let worse = [
        "perft 99",
        "setoption name Hash value 99999999",
        "setoption name Tables value /no/such/folder",
        "dance",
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

#[test]
fn probes_the_tables_in_a_folder() {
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
    std::fs::write(folder.path().join("3v3.mtb"), "short").unwrap();
    assert!(run(&script)[1].starts_with("error table 3v3 "));
}

/// Well-formed commands, with values that are often wrong. Nothing here is long to carry out.
fn any_command() -> impl Strategy<Value = String> {
    prop_oneof![
        "uci|isready|ucinewgame|stop|show|status|moves|probe",
        "go( (depth|nodes|movetime|wtime|btime|winc|infinite) (-?[0-9]{1,21}|x)?){0,3}",
        "position startpos( moves( [a-g][1-7]([-x][a-g][1-7])?){0,4})?",
        "position (setup|fen)( (white|black|hand|quiet)=([a-g][1-7],?|[0-9],?){0,4}){0,4}",
        "setoption name (level|seed|threads|hash|multipv|book|rules) \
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
    let answered = count(&output, "bestmove");
    let refused = count(&output, "error");
    assert!(
        answered <= searches && searches <= answered + refused,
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
    fn no_command_panics(commands in prop::collection::vec(any_command(), 20)) {
        check_commands(&commands);
    }
}
