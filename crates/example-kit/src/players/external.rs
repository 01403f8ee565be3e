//! Another program as a Morris player, through the engine protocol.

use super::Description;
use crate::Outcome;
use morris_rules::{Game, Move, Rules};
use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// How long past its time an engine may be silent before it forfeits.
const PATIENCE: Duration = Duration::from_secs(60);

/// Sanmill's full strength, under the standard rules.
const SANMILL_OPTIONS: [(&str, &str); 6] = [
    ("SkillLevel", "30"),
    ("DeveloperMode", "false"),
    ("DrawOnHumanExperience", "false"),
    ("ThreefoldRepetitionRule", "false"),
    ("StrictFailurePolicy", "true"),
    ("Shuffling", "false"),
];

#[derive(Clone, Debug)]
pub(super) struct External {
    command: String,
    options: Vec<(String, String)>,
    go: String,
    time: Option<Duration>,
    /// Sanmill takes a capture as a move of its own, and overruns `movetime`, so it is timed from
    /// here.
    sanmill: bool,
}

impl External {
    pub(super) fn new(description: &mut Description) -> Outcome<Self> {
        let (sanmill, command) = (
            description.name == "sanmill",
            description
                .take("cmd")?
                .ok_or("an engine needs cmd=PROGRAM")?,
        );
        let ms: Option<u64> = description.take("ms")?;
        let go = match (
            ms,
            description.take::<u32>("depth")?,
            description.take::<u64>("nodes")?,
        ) {
            (None, None, None) => "go".into(),
            (Some(_), None, None) if sanmill => "go infinite".into(),
            (Some(ms), None, None) => format!("go movetime {ms}"),
            (None, Some(depth), None) => format!("go depth {depth}"),
            (None, None, Some(nodes)) => format!("go nodes {nodes}"),
            _ => return Err("an engine takes one of ms, depth and nodes".into()),
        };
        let preset = SANMILL_OPTIONS
            .iter()
            .filter(|_| sanmill)
            .map(|&(name, value)| (name.into(), value.into()));
        let options = preset.chain(description.settings.drain(..)).collect();
        Ok(Self {
            command,
            options,
            go,
            time: ms.map(Duration::from_millis),
            sanmill,
        })
    }

    pub(super) fn start(&self, seed: u64) -> Outcome<Process<'_>> {
        let mut words = self.command.split_whitespace();
        let spawned = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = spawned.map_err(|error| format!("{}: {error}", self.command))?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or("the engine has no pipes")?;
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            game_text::Lines::new(BufReader::new(output))
                .flatten()
                .try_for_each(|line| sender.send(line))
        });
        let mut process = Process {
            engine: self,
            child,
            input,
            lines,
            rules: Rules::STANDARD,
        };
        process.send("uci")?;
        process.answer("uciok", PATIENCE)?;
        if !self.sanmill {
            process.send(&format!("setoption name Seed value {seed}"))?;
        }
        self.options.iter().try_for_each(|(name, value)| {
            process.send(&format!("setoption name {name} value {value}"))
        })?;
        process.send("isready")?;
        process.answer("readyok", PATIENCE)?;
        if self.sanmill {
            // Its first search sets up its table, which should not count against its time.
            process.send("position startpos\ngo depth 7")?;
            process.answer("bestmove", PATIENCE)?;
        }
        Ok(process)
    }
}

pub(super) struct Process<'a> {
    engine: &'a External,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    rules: Rules,
}

impl Process<'_> {
    fn send(&mut self, line: &str) -> Outcome {
        self.input
            .write_all(format!("{line}\n").as_bytes())
            .map_err(|error| format!("{}: {error}", self.engine.command).into())
    }

    /// Waits for a line with `word` in it, and returns the word after that.
    fn answer(&mut self, word: &str, wait: Duration) -> Outcome<String> {
        let started = Instant::now();
        while let Ok(line) = self
            .lines
            .recv_timeout(wait.saturating_sub(started.elapsed()))
        {
            if line.starts_with("error") {
                return Err(format!("{}: {}", self.engine.command, crate::printable(&line)).into());
            }
            let mut words = line.split_whitespace().skip_while(|&other| other != word);
            if words.next().is_some() {
                return Ok(words.next().unwrap_or_default().into());
            }
        }
        Err(format!("{} did not answer with {word}", self.engine.command).into())
    }

    fn best_move(&mut self, position: &str) -> Outcome<String> {
        let (time, timed_here) = (
            self.engine.time.unwrap_or_default(),
            self.engine.sanmill && self.engine.time.is_some(),
        );
        // Waiting for `readyok` also drops any second answer to the last search.
        self.send(&format!("{position}\nisready"))?;
        self.answer("readyok", PATIENCE)?;
        self.send(&self.engine.go)?;
        if timed_here {
            std::thread::sleep(time);
            self.send("stop")?;
        }
        self.answer("bestmove", time.saturating_add(PATIENCE))
    }

    pub(super) fn choose(&mut self, game: &Game) -> Outcome<Move> {
        if std::mem::replace(&mut self.rules, game.rules()) != game.rules() && !self.engine.sanmill
        {
            self.send(&format!("setoption name Rules value {}", game.rules()))?;
        }
        let start = if self.engine.sanmill {
            format!("fen {}", game.start().to_fen(1)?)
        } else {
            format!("setup {}", game.start())
        };
        let mut moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
        // Both dialects take a capture as a word of its own, and Sanmill refuses `moves` with none
        // after it.
        let position = |moves: &[String]| match moves {
            [] => format!("position {start}"),
            _ => format!(
                "position {start} moves {}",
                moves.join(" ").replace('x', " x")
            ),
        };
        let mut text = self.best_move(&position(&moves))?;
        if let Err(morris_rules::PlayError::MustCapture(_)) = game.position().check(text.parse()?) {
            moves.push(text.clone());
            text += &self.best_move(&position(&moves))?;
        }
        let mv = text.parse()?;
        game.position()
            .check(mv)
            .map_err(|error| format!("{} played {mv}: {error}", self.engine.command))?;
        Ok(mv)
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
