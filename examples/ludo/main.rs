//! Ludo in the terminal: a full screen for keyboard and mouse, or typed moves if input is piped.

mod board;
mod table;
#[cfg(test)]
mod tests;

use clap::Parser;
use example_kit::terminal::{CommonFlags, launch};
use game_session::ludo::{Seat, Session, Settings};
use ludo_rules::{Player, PlayerSet, Rules};
use std::process::ExitCode;
use std::time::Duration;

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
    /// The colour that rolls first
    #[arg(long, value_name = "COLOUR")]
    first: Option<Player>,
    /// House rules, such as blockades,capture-bonus
    #[arg(long)]
    rules: Option<Rules>,
    #[command(flatten)]
    common: CommonFlags,
}

fn seat(name: &str) -> Result<Option<Seat>, String> {
    match name.trim().to_lowercase().as_str() {
        "none" => Ok(None),
        "person" | "human" => Ok(Some(Seat::Person)),
        level => Ok(Some(Seat::Computer(
            level
                .parse()
                .map_err(|error| format!("{error}, person or none"))?,
        ))),
    }
}

fn main() -> ExitCode {
    let Arguments {
        players,
        seats,
        first,
        rules,
        common,
    } = Arguments::parse();
    example_kit::run(|| {
        let mut settings = Settings::default();
        let count = if seats.is_empty() {
            players.unwrap_or(4).into()
        } else {
            seats.len()
        };
        let colours = PlayerSet::usual(count).ok_or("a game needs two, three or four seats")?;
        (PlayerSet::ALL - colours)
            .iter()
            .for_each(|player| settings.seats[player.index()] = None);
        for (player, name) in colours.iter().zip(&seats) {
            settings.seats[player.index()] = seat(name)?;
        }
        (settings.first, settings.rules) =
            (first.unwrap_or(Player::Red), rules.unwrap_or_default());

        let mut session = Session::open(common.storage(), common.seed());
        session.set_thinking_time(Duration::from_millis(common.movetime));
        let (flagged, notice) = (
            players.is_some() || !seats.is_empty() || first.is_some() || rules.is_some(),
            session.notice().cloned(),
        );
        if flagged {
            session.new_game(settings)?;
            session.reseed(common.seed());
        }
        let chosen = flagged || (session.is_resumed() && session.game().outcome().is_none());
        launch(table::Ludo(session, 0), &common, chosen, notice)
    })
}
