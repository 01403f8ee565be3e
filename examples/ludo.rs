//! Ludo in the terminal: a full screen for keyboard and mouse, or typed moves if input is piped.

use board_games::ENDINGS_FILE;
use clap::Parser;
use game_session::ludo::{Endings, Seat, Session, Settings};
use game_tui::console::{self, Outcome, warn};
use ludo_rules::{Player, PlayerSet, RecordReader, Rules};
use std::path::PathBuf;
use std::process::ExitCode;

/// Ludo for two to four. Without flags it resumes your last game, or opens the menu.
#[derive(Parser)]
struct Arguments {
    /// Start a game of 2, 3 or 4: you as Red, against Hard
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4), conflicts_with = "seats")]
    players: Option<u8>,
    /// Start a game with these seats, each person, easy, medium or hard, such as person,hard.
    /// Four name Red, Green, Yellow and Blue, and may include none
    #[arg(long, value_delimiter = ',')]
    seats: Vec<String>,
    /// Start a short game, with two tokens each to bring home
    #[arg(long)]
    short: bool,
    /// Start a game in which your forced moves play themselves
    #[arg(long)]
    forced_moves: bool,
    /// The colour that rolls first
    #[arg(long, value_name = "COLOUR")]
    first: Option<Player>,
    /// House rules, such as blockades,capture-bonus. With --load, those of a record that names none
    #[arg(long)]
    rules: Option<Rules>,
    #[command(flatten)]
    common: game_tui::Flags,
}

fn seat(name: &str) -> Result<Option<Seat>, String> {
    match name.trim().to_lowercase().as_str() {
        "none" => Ok(None),
        "person" | "human" => Ok(Some(Seat::Person)),
        level => match level.parse() {
            Ok(level) => Ok(Some(Seat::Computer(level))),
            Err(error) => Err(format!("{error}, person or none")),
        },
    }
}

impl Arguments {
    fn chooses_seats(&self) -> bool {
        self.players.is_some() || !self.seats.is_empty()
    }

    /// The new game that the flags ask for, if they ask for one.
    fn settings(&self) -> Outcome<Option<Settings>> {
        let is_new = self.chooses_seats()
            || self.short
            || self.forced_moves
            || self.first.is_some()
            || self.rules.is_some();
        let count = match self.seats.len() {
            0 => self.players.unwrap_or(4).into(),
            named => named,
        };
        let colours = PlayerSet::usual(count).ok_or("a game needs two, three or four seats")?;

        let mut settings = Settings::default();
        for player in (PlayerSet::ALL - colours).iter() {
            settings.seats[player.index()] = None;
        }
        for (player, name) in colours.iter().zip(&self.seats) {
            settings.seats[player.index()] = seat(name)?;
        }
        settings.short = self.short;
        settings.plays_forced_moves = self.forced_moves;
        settings.first = self.first.unwrap_or(Player::Red);
        if let Some(first) = self.first.filter(|&first| settings.seat(first).is_none()) {
            warn(&format!(
                "{first} is not playing, so the next colour rolls first"
            ));
        }
        settings.rules = self.rules.unwrap_or_default();
        Ok(is_new.then_some(settings))
    }
}

/// The exact endings, if they have been solved.
fn endings_in(folder: Option<PathBuf>) -> Outcome<Option<Endings>> {
    match folder.map(|folder| folder.join(ENDINGS_FILE)) {
        Some(path) if path.exists() => Ok(Some(Endings::open(path)?)),
        _ => Ok(None),
    }
}

fn main() -> ExitCode {
    console::run(|| play(&Arguments::parse()))
}

fn play(arguments: &Arguments) -> Outcome {
    let flags = &arguments.common;
    let settings = arguments.settings()?;

    let rules = arguments.rules.unwrap_or_default();
    let read = |file| RecordReader::from_reader(file).with_rules(rules);
    let record = flags.record_to_load(read, |record| &record.warnings)?;

    let mut session = Session::open(flags.storage(), flags.seed());
    let endings = endings_in(flags.data_folder());
    match &endings {
        Ok(endings) => session.set_endings(endings.clone()),
        Err(error) => warn(&format!("playing without the endings: {error}")),
    }
    if let Some(time) = flags.thinking_time() {
        session.set_thinking_time(time);
    }

    if let Some(settings) = settings {
        session.new_game(settings)?;
        session.reseed(flags.seed());
    }
    match record {
        Some(record) => session.load(record),
        None => flags.import_into(&mut session)?,
    }
    // A loaded game comes with its own seats, and the flags overrule them.
    let chosen = settings.filter(|_| arguments.chooses_seats());
    for player in Player::ALL {
        if let Some(seat) = chosen.and_then(|settings| settings.seat(player)) {
            session.set_seat(player, seat);
        }
    }

    let is_chosen = settings.is_some() || session.is_resumed();
    game_tui::play(&mut session, flags, is_chosen)?;

    // Damaged endings keep nobody from a game, but they make the run a failure.
    endings?;
    Ok(())
}
