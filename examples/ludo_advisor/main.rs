//! Ranks the answers to a roll. Reads one position a line, followed by `roll=N`.

mod ranking;
#[cfg(test)]
mod tests;

use board_games::EndingsFile;
use clap::{Parser, value_parser};
use game_tui::console::{self, Outcome};
use game_tui::say;
use ludo_ai::{Computer, Endings, Level, Limits, Rollouts};
use ludo_rules::{PlayError, Position, Roll, Rules};
use ranking::Ranking;
use serde_json::json;
use std::io::{self, BufRead};
use std::process::ExitCode;
use std::time::Duration;

/// Ranks the answers to a roll. Reads one position a line, such as: red=17,52,56,56
/// yellow=37,40,56,56 roll=4
#[derive(Parser)]
#[command(mut_arg("endings", |endings| endings.requires("exact")))]
struct Arguments {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// The player whose choice comes first: easy, medium or hard
    #[arg(long, default_value = "hard")]
    level: Level,
    /// Varies the choices of easy and medium, and the dice of rollouts
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Limit the search to this many milliseconds
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Limit the search to this many plies
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=16))]
    depth: Option<u32>,
    /// Play N games, at least 30, on from each answer in place of a search, and give margins
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(30..=1_000_000))]
    #[arg(conflicts_with_all = ["level", "movetime", "depth"])]
    rollouts: Option<u32>,
    /// Answer exactly where two players have up to two tokens left each, under the standard rules.
    /// The first use solves those endings, which takes some seconds
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    file: EndingsFile,
    /// The variant ca-ngua or maedn, and house rules, with commas between them
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Count the sequences of N plies instead. A line then needs no roll
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=12))]
    perft: Option<u32>,
}

impl Arguments {
    fn limits(&self) -> Limits {
        let time = self.movetime.map(Duration::from_millis);
        match (time, self.depth) {
            (None, None) => self.level.limits(),
            (None, Some(depth)) => Limits::depth(depth),
            (Some(time), None) => Limits::time(time),
            (Some(time), Some(depth)) => Limits::time(time).with_depth(depth),
        }
    }
}

fn main() -> ExitCode {
    let mut advisor = Advisor::new(Arguments::parse());
    console::run(|| advisor.answer_lines(io::stdin().lock(), |text| say!("{text}")))
}

struct Advisor {
    arguments: Arguments,
    computer: Computer,
    /// They are opened or solved for the first line that needs them.
    endings: Option<Endings>,
    /// Why the endings could not be had. Unlike a bad line, that makes the whole run a failure.
    fault: Option<String>,
}

impl Advisor {
    fn new(arguments: Arguments) -> Self {
        Self {
            computer: Computer::new(arguments.level, arguments.seed),
            arguments,
            endings: None,
            fault: None,
        }
    }

    /// Every line gets an answer, even if that is an error.
    fn answer_lines(&mut self, input: impl BufRead, mut print: impl FnMut(String)) -> Outcome {
        let wants_json = self.arguments.json || self.arguments.perft.is_some();
        for line in game_text::Lines::new(input) {
            let line = line.map_err(Into::into);
            match line.and_then(|line| self.answer(&line)) {
                Ok(text) => print(text),
                Err(error) if wants_json => {
                    print(json!({ "error": error.to_string() }).to_string())
                }
                Err(error) => print(format!("error: {error}")),
            }
        }

        match self.fault.take() {
            Some(fault) => Err(fault.into()),
            None => Ok(()),
        }
    }

    fn answer(&mut self, line: &str) -> Outcome<String> {
        let (position, roll) = split_roll(line)?;
        let position = Position::parse_with(&position, self.arguments.rules)?;
        if let Some(depth) = self.arguments.perft {
            return Ok(json!({ "perft": position.perft(depth) }).to_string());
        }
        if let Some(outcome) = position.outcome() {
            return Err(PlayError::GameOver(outcome).into());
        }

        let roll = roll.ok_or("the line has no roll: add roll=N")?;
        let ranking = self.rank(&position, roll)?;
        if self.arguments.json {
            Ok(ranking.to_json())
        } else {
            Ok(ranking.to_table())
        }
    }

    fn rank(&mut self, position: &Position, roll: Roll) -> Outcome<Ranking> {
        if self.arguments.exact && Endings::covers(position) {
            return self.look_up(position, roll);
        }
        if let Some(games) = self.arguments.rollouts {
            let rollouts = Rollouts::new(games).with_seed(self.arguments.seed);
            let ranked = self.computer.roll_out(position, roll, &rollouts);
            return Ok(Ranking::of_rollouts(position, roll, &ranked)?);
        }
        let limits = self.arguments.limits();
        Ok(Ranking::of(&self.computer.advise(position, roll, &limits)))
    }

    /// The computer has the endings only for this, so that they change no other answer.
    fn look_up(&mut self, position: &Position, roll: Roll) -> Outcome<Ranking> {
        if self.endings.is_none() {
            let opened = self.arguments.file.open_or_solve();
            if let Err(error) = &opened {
                self.fault = Some(error.to_string());
            }
            self.endings = Some(opened?);
        }

        self.computer.set_endings(self.endings.clone());
        let ranked = self.computer.advise(position, roll, &Limits::depth(1));
        self.computer.set_endings(None);
        Ok(Ranking::of(&ranked))
    }
}

/// Takes the field `roll` out of a line, wherever it stands.
fn split_roll(line: &str) -> Outcome<(String, Option<Roll>)> {
    let line = game_text::clean(line)?;
    let line = line.replace(" =", "=").replace("= ", "=");

    let mut roll = None;
    let mut other_fields = Vec::new();
    for field in line.split(' ') {
        match field.strip_prefix("roll=") {
            Some(_) if roll.is_some() => return Err("the field roll is given twice".into()),
            Some(pips) => roll = Some(pips.parse()?),
            None => other_fields.push(field),
        }
    }
    Ok((other_fields.join(" "), roll))
}
