//! Ranks the answers to a roll. Reads one position a line, followed by `roll=N`.

use clap::Parser;
use example_kit::{Outcome, say};
use ludo_ai::{Advice, Computer, Level, Limits};
use ludo_rules::{Position, Roll, Rules};
use serde_json::json;
use std::process::ExitCode;
use std::time::Duration;

/// Ranks the answers to a roll. Reads one position a line, such as: red=17,52,56,56
/// yellow=37,40,56,56 roll=4
#[derive(Parser)]
struct Arguments {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// The player whose choice comes first: easy, medium or hard
    #[arg(long, default_value = "hard")]
    level: Level,
    /// Varies the choices of easy and medium
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Limit the search to this many milliseconds
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Limit the search to this many plies
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    depth: Option<u32>,
    /// House rules, with commas between them
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Count the sequences of N plies instead. A line then needs no roll
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=12))]
    perft: Option<u32>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut computer = Computer::new(arguments.level, arguments.seed);
    for line in game_text::Lines::new(std::io::stdin().lock()) {
        match line
            .map_err(Into::into)
            .and_then(|line| answer(&arguments, &mut computer, &line))
        {
            Ok(text) => say!("{text}"),
            Err(error) if arguments.json || arguments.perft.is_some() => {
                say!("{}", json!({ "error": error.to_string() }))
            }
            Err(error) => say!("error: {error}"),
        }
    }
    ExitCode::SUCCESS
}

/// Takes the field `roll` out of a line, wherever it stands.
fn split_roll(line: &str) -> Outcome<(String, Option<Roll>)> {
    let line = game_text::clean(line)?
        .replace(" =", "=")
        .replace("= ", "=");
    let (rolls, rest): (Vec<&str>, Vec<&str>) = line
        .split(' ')
        .partition(|field| field.starts_with("roll="));
    if rolls.len() > 1 {
        return Err("the field roll is given twice".into());
    }
    Ok((
        rest.join(" "),
        rolls
            .first()
            .map(|field| field["roll=".len()..].parse())
            .transpose()?,
    ))
}

fn answer(arguments: &Arguments, computer: &mut Computer, line: &str) -> Outcome<String> {
    let (position, roll) = split_roll(line)?;
    let position = Position::parse_with(&position, arguments.rules)?;
    if let Some(depth) = arguments.perft {
        return Ok(json!({ "perft": position.perft(depth) }).to_string());
    }
    if let Some(outcome) = position.outcome() {
        return Err(ludo_rules::PlayError::GameOver(outcome).into());
    }
    let limits = match (
        arguments.movetime.map(Duration::from_millis),
        arguments.depth,
    ) {
        (None, None) => arguments.level.limits(),
        (None, Some(depth)) => Limits::depth(depth),
        (Some(time), depth) => Limits::time(time).with_depth(depth.unwrap_or(u32::MAX)),
    };
    let advice = computer.advise(
        &position,
        roll.ok_or("the line has no roll: add roll=N")?,
        &limits,
    );
    let entries: Vec<String> = advice
        .iter()
        .map(|advice| entry(advice, arguments.json))
        .collect();
    Ok(match arguments.json {
        true => format!(r#"{{"moves":[{}]}}"#, entries.join(",")),
        false => format!("from    to  chance  after\n{}", entries.join("\n")),
    })
}

/// No field needs escaping in JSON: positions are made of letters, digits and `=,-/`.
fn entry(Advice { ply, chance, .. }: &Advice, json: bool) -> String {
    let [from, to] =
        [ply.from(), ply.to()].map(|place| place.map_or("pass".into(), |place| place.to_string()));
    match json {
        true => format!(
            r#"{{"from":"{from}","to":"{to}","chance":{chance:.4},"after":"{}"}}"#,
            ply.after()
        ),
        false => format!(
            "{from:>4}  {to:>4}  {:5.1}%  {}",
            100.0 * chance,
            ply.after()
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(flags: &str, line: &str) -> Result<serde_json::Value, String> {
        let arguments =
            Arguments::parse_from(format!("ludo_advisor --json {flags}").split_whitespace());
        let text = answer(&arguments, &mut Computer::new(arguments.level, 0), line)
            .map_err(|error| error.to_string())?;
        Ok(serde_json::from_str(&text).unwrap())
    }

    #[test]
    fn ranks_the_answers_best_first() {
        let moves =
            &ask("--depth 4", "Roll = 4  RED=17, 52,56,56 yellow=37,40,56,56").unwrap()["moves"];
        assert_eq!(
            (&moves[0]["from"], &moves[0]["to"], &moves[1]["from"]),
            (&json!("17"), &json!("21"), &json!("52"))
        );
        assert_eq!(
            moves[0]["after"],
            "red=21,52,56,56 yellow=37,40,56,56 turn=yellow sixes=0"
        );
        assert!((moves[0]["chance"].as_f64().unwrap() - 0.4155).abs() < 0.02);
    }

    #[test]
    fn passes_counts_and_refuses() {
        let start = "red=yard,yard,yard,yard yellow=yard,yard,yard,yard";
        assert_eq!(
            ask("--depth 1", &format!("{start} roll=1")).unwrap()["moves"][0]["from"],
            "pass"
        );
        assert_eq!(
            ask("--depth 1 --rules one-or-six", &format!("{start} roll=1")).unwrap()["moves"][0]["from"],
            "yard"
        );
        assert_eq!(ask("--perft 3", start).unwrap()["perft"], 227);
        assert!(ask("", start).unwrap_err().contains("no roll"));
        assert!(
            ask("", &format!("{start} roll=7"))
                .unwrap_err()
                .contains("not a roll")
        );
    }
}
