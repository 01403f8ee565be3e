//! A whole game of Nine Men's Morris against the computer. Type moves such as `d6`, `d6-d5` or
//! `d6-d5xb4`.

use morris_ai::{Computer, Level};
use morris_rules::{Game, Player, Point, Position};
use std::error::Error;
use std::io::{self, Write};

fn main() -> io::Result<()> {
    play(&mut io::stdout()).or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    })
}

fn play(out: &mut impl Write) -> io::Result<()> {
    let (mut game, mut computer) = (Game::default(), Computer::new(Level::Hard, 1));
    let mut lines = io::stdin().lines();
    loop {
        draw(out, game.position())?;
        if let Some(outcome) = game.outcome() {
            return writeln!(out, "{outcome}");
        }
        writeln!(
            out,
            "You are X, with {} in hand. Your move?",
            game.position().hand(Player::White)
        )?;
        let Some(line) = lines.next() else {
            return Ok(());
        };
        match turn(&mut game, &mut computer, &line.unwrap_or_default()) {
            Ok(reply) => writeln!(out, "{reply}")?,
            Err(error) => writeln!(out, "{error}")?,
        }
    }
}

/// Plays the typed move, and then the computer's.
fn turn(game: &mut Game, computer: &mut Computer, typed: &str) -> Result<String, Box<dyn Error>> {
    game.play(typed.parse()?)?;
    let Some(reply) = computer.choose(game) else {
        return Ok(String::new());
    };
    game.play(reply)?;
    Ok(format!("The computer plays {reply}."))
}

fn draw(out: &mut impl Write, position: &Position) -> io::Result<()> {
    for row in 0..7 {
        let cell = |column| match Point::at(row, column) {
            Some(point) if position.men(Player::White).contains(point) => "  X",
            Some(point) if position.men(Player::Black).contains(point) => "  O",
            Some(point) if position.empty_points().contains(point) => "  .",
            _ => "   ",
        };
        writeln!(out, "{}{}", 7 - row, (0..7).map(cell).collect::<String>())?;
    }
    writeln!(out, "   a  b  c  d  e  f  g")
}
