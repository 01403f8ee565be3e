//! Ludo in the terminal: a full screen for keyboard and mouse, or typed moves if input is piped.

use board_games::ENDINGS_FILE;
use clap::Parser;
use game_session::ludo::{self, Endings, Session};
use game_session::{Action, Choices, GameSession};
use game_tui::console::{self, Outcome, warn};
use ludo_ai::{Level, Strength};
use ludo_rules::{Player, PlayerSet, RecordReader, Rules};
use std::path::PathBuf;
use std::process::ExitCode;

/// Ludo for two to four. Without flags it resumes your last game, or opens the menu.
#[derive(Parser)]
struct Arguments {
    /// Start a game of 2, 3 or 4: you as Red, against Hard
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4), conflicts_with = "seats")]
    players: Option<u8>,
    /// Start a game with these seats, each person, easy, medium, hard or strength-N, such as
    /// person,hard. Four name Red, Green, Yellow and Blue, and may include none
    #[arg(long, value_delimiter = ',')]
    seats: Vec<String>,
    /// Start a short game, with two tokens each to bring home
    #[arg(long)]
    short: bool,
    /// Start a game in which your forced moves play themselves
    #[arg(long)]
    forced_moves: bool,
    /// Start a game in which you roll real dice, and enter each roll
    #[arg(long)]
    real_dice: bool,
    /// The colour that rolls first
    #[arg(long, value_name = "COLOUR")]
    first: Option<Player>,
    /// The variant ca-ngua or maedn, and house rules, such as blockades,capture-bonus. With --load,
    /// those of a record that names none
    #[arg(long)]
    rules: Option<Rules>,
    #[command(flatten)]
    common: game_tui::Flags,
}

/// A seat's value in the menu.
fn seat(name: &str) -> Outcome<String> {
    match name.trim().to_lowercase().as_str() {
        "none" => Ok("none".into()),
        "person" | "human" => Ok("person".into()),
        seat => match seat.strip_prefix("strength-") {
            Some(number) => Ok(format!("strength-{}", number.parse::<Strength>()?)),
            None => match seat.parse::<Level>() {
                Ok(level) => Ok(level.to_string()),
                Err(error) => Err(format!("{error}, strength-N, person or none").into()),
            },
        },
    }
}

impl Arguments {
    fn chooses_seats(&self) -> bool {
        self.players.is_some() || !self.seats.is_empty()
    }

    /// Who has each colour.
    fn seats(&self) -> Outcome<[String; 4]> {
        let count = match self.seats.len() {
            0 => self.players.unwrap_or(4).into(),
            named => named,
        };
        let colours = PlayerSet::usual(count).ok_or("a game needs two, three or four seats")?;

        let mut seats = ["none"; 4].map(String::from);
        for (nth, player) in colours.iter().enumerate() {
            let usual = if nth == 0 { "person" } else { "hard" };
            seats[player.index()] = seat(self.seats.get(nth).map_or(usual, String::as_str))?;
        }
        Ok(seats)
    }

    /// The new game that the flags ask for, if they ask for one.
    fn new_game(&self) -> Outcome<Option<Choices>> {
        let switches = [
            ("short", self.short),
            ("forced-moves", self.forced_moves),
            ("real-dice", self.real_dice),
        ];
        let is_new = self.chooses_seats()
            || self.first.is_some()
            || self.rules.is_some()
            || switches.iter().any(|it| it.1);

        let mut choices =
            ludo::choices(self.rules.unwrap_or_default()).with(&switches.into_iter().collect());
        choices.set("first", self.first.unwrap_or(Player::Red));
        for (player, seat) in Player::ALL.into_iter().zip(self.seats()?) {
            if self.first == Some(player) && seat == "none" {
                warn(&format!(
                    "{player} is not playing, so the next colour rolls first"
                ));
            }
            choices.set(&player.to_string(), seat);
        }
        Ok(is_new.then_some(choices))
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
    let new_game = arguments.new_game()?;

    let mut session = Session::open(flags.storage(), flags.seed());
    let endings = endings_in(flags.data_folder());
    match &endings {
        Ok(endings) => session.set_endings(endings.clone()),
        Err(error) => warn(&format!("playing without the endings: {error}")),
    }

    let is_chosen = new_game.is_some() || session.is_resumed();
    if let Some(choices) = new_game {
        session.act(Action::NewGame(choices))?;
        session.reseed(flags.seed());
    }
    let read =
        |file| RecordReader::from_reader(file).with_rules(arguments.rules.unwrap_or_default());
    flags.import_record_into(&mut session, read, |record| &record.warnings)?;

    // A loaded game comes with its own seats, and the flags overrule them.
    if arguments.chooses_seats() {
        let playing = session.position().position().players();
        let seats = Player::ALL.into_iter().zip(arguments.seats()?);
        let seats = seats.filter(|(player, seat)| playing.contains(*player) && seat != "none");
        let choices = seats
            .map(|(player, seat)| (player.to_string(), seat))
            .collect();
        session.act(Action::Adjust(choices))?;
    }
    game_tui::play(&mut session, flags, is_chosen)?;

    // Damaged endings keep nobody from a game, but they make the run a failure.
    endings?;
    Ok(())
}
