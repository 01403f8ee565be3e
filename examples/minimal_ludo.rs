//! A whole game of Ludo against the computer. You are Red: type the number of the token to move.

use ludo_ai::{Computer, Level};
use ludo_rules::{Dice, Game, Player, Rules};
use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    play(&mut io::stdout()).or_else(|error| {
        if error.downcast_ref().is_some_and(closed) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

fn play(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let seed = RandomState::new().hash_one(0);
    let (mut game, mut dice) = (Game::new(Rules::STANDARD, 2)?, Dice::new(seed));
    let (mut computer, mut lines) = (Computer::new(Level::Hard, 1), io::stdin().lines());
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(writeln!(out, "{outcome}")?);
        }
        let (position, roll) = (*game.position(), dice.roll());
        game.roll(roll)?;
        let ply = loop {
            if position.turn() != Player::Red || position.distinct_moves(roll).len() == 1 {
                break game.play(computer.choose(&position, roll).ok_or("the game is over")?)?;
            }
            writeln!(
                out,
                "{position}\nYou rolled {roll}. Which of the tokens {:?}?",
                game.legal_moves()
            )?;
            let Some(line) = lines.next() else {
                return Ok(());
            };
            match line.unwrap_or_default().parse().map(|mv| game.play(mv)) {
                Ok(Ok(ply)) => break ply,
                Ok(Err(illegal)) => writeln!(out, "{illegal}")?,
                Err(unreadable) => writeln!(out, "{unreadable}")?,
            }
        };
        match ply.from().zip(ply.to()) {
            Some((from, to)) => writeln!(out, "{} rolls {roll}: {from} to {to}", ply.player())?,
            None => writeln!(out, "{} rolls {roll} and passes", ply.player())?,
        }
        for capture in ply.captures() {
            writeln!(
                out,
                "  and sends {} back from {}",
                capture.player, capture.from
            )?;
        }
    }
}
