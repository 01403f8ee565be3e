//! A dependent project: Easy plays Hard at both games.

use game_ai::Limits;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let limits = Limits::nodes(1000);
    play_morris(&limits)?;
    play_ludo(&limits)
}

fn play_morris(limits: &Limits) -> Result<(), Box<dyn Error>> {
    use morris_ai::{Computer, Level};
    use morris_rules::Game;

    let mut game = Game::default();
    let mut players = [Level::Easy, Level::Hard].map(|level| Computer::new(level, 1));
    while game.outcome().is_none() {
        let player = &mut players[game.position().turn().index()];
        let mv = player.choose_within(&game, limits).ok_or("no move")?;
        game.play(mv)?;
    }
    println!("Morris: {}", game.position());
    Ok(())
}

fn play_ludo(limits: &Limits) -> Result<(), Box<dyn Error>> {
    use ludo_ai::{Computer, Level};
    use ludo_rules::{Dice, Game, Player, Rules};

    let mut game = Game::new(Rules::STANDARD, 2)?;
    let mut dice = Dice::new(1);
    let mut players = [Level::Easy, Level::Hard].map(|level| Computer::new(level, 1));
    while game.outcome().is_none() {
        let roll = dice.roll();
        game.roll(roll)?;
        let player = &mut players[usize::from(game.position().turn() != Player::Red)];
        let mv = player.choose_within(game.position(), roll, limits);
        game.play(mv.ok_or("no answer")?)?;
    }
    println!("Ludo: {}", game.position());
    Ok(())
}
