use super::*;
use serde_json::Value;

const ENDING: &str = "red=17,52,56,56 yellow=37,40,56,56 roll=4";
const START: &str = "red=yard,yard,yard,yard yellow=yard,yard,yard,yard";

fn advisor(flags: &str) -> Advisor {
    let command = format!("ludo_advisor --json {flags}");
    Advisor::new(Arguments::parse_from(command.split_whitespace()))
}

fn ask_of(advisor: &mut Advisor, line: &str) -> Result<Value, String> {
    let text = advisor.answer(line).map_err(|error| error.to_string())?;
    Ok(serde_json::from_str(&text).unwrap())
}

fn ask(flags: &str, line: &str) -> Result<Value, String> {
    ask_of(&mut advisor(flags), line)
}

#[test]
fn ranks_the_answers_best_first() {
    let answer = ask("--depth 4", "Roll = 4  RED=17, 52,56,56 yellow=37,40,56,56").unwrap();
    let [best, other] = [&answer["moves"][0], &answer["moves"][1]];

    assert_eq!([&best["from"], &best["to"]], ["17", "21"]);
    assert_eq!(other["from"], "52");
    let after = "red=21,52,56,56 yellow=37,40,56,56 turn=yellow sixes=0";
    assert_eq!(best["after"], after);
    assert!((best["chance"].as_f64().unwrap() - 0.4155).abs() < 0.02);
    assert_eq!(answer.get("exact"), None);
}

#[test]
fn passes_and_counts() {
    let from = |flags| ask(flags, &format!("{START} roll=1")).unwrap()["moves"][0]["from"].clone();
    assert_eq!(from("--depth 1"), "pass");
    assert_eq!(from("--depth 1 --rules one-or-six"), "yard");
    assert_eq!(ask("--perft 3", START).unwrap()["perft"], 227);
}

#[test]
fn refuses_a_line_without_one_good_roll() {
    for (rolls, cause) in [
        ("", "no roll"),
        ("roll=7", "not a roll"),
        ("roll=1 roll=2", "twice"),
    ] {
        let error = ask("", &format!("{START} {rolls}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn damaged_endings_fail_the_run_but_a_bad_line_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("endings.bin");
    std::fs::write(&path, "ludo endings 1\ncut short").unwrap();
    let mut advisor = advisor(&format!("--depth 1 --exact --endings {}", path.display()));
    assert!(advisor.answer_lines(&b"nonsense"[..], |_| {}).is_ok());

    let input = format!("{ENDING}\n{START} roll=1");
    let mut answers = Vec::new();
    let run = advisor.answer_lines(input.as_bytes(), |text| answers.push(text));
    assert!(run.unwrap_err().to_string().contains("is damaged"));
    assert!(answers[0].starts_with(r#"{"error":"#));
    assert!(answers[1].starts_with(r#"{"moves":"#));
}

#[test]
fn rollouts_have_margins() {
    let answer = ask("--rollouts 100", ENDING).unwrap();
    let number = |name: &str| answer["moves"][1][name].as_f64().unwrap();
    assert_eq!(answer["moves"][1]["from"], "52");
    assert!((number("behind") - 0.1048).abs() < 0.01);
    assert!(number("behind_margin") < 0.01);
}

#[test]
#[ignore = "slow"]
fn exact_answers_solve_the_endings_on_first_use_and_change_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("endings.bin");
    let mut exact = advisor(&format!("--depth 3 --exact --endings {}", path.display()));
    let near_an_ending = "red=17,52,54,56 yellow=37,40,56,56 roll=2";
    let searched = ask("--depth 3", near_an_ending);

    assert_eq!(ask_of(&mut exact, near_an_ending), searched);
    assert!(!path.exists());

    let answer = ask_of(&mut exact, ENDING).unwrap();
    assert_eq!(answer["exact"], true);
    assert_eq!(answer["moves"][0]["exact"], true);
    assert!((answer["moves"][0]["chance"].as_f64().unwrap() - 0.415_473).abs() < 1e-5);
    assert!(path.exists());

    assert_eq!(ask_of(&mut exact, near_an_ending), searched);
}
