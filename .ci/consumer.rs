//! A dependent project: Easy plays Hard at both games, and is then measured.

use game_ai::Limits;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let limits = Limits::nodes(1000);
    play_morris(&limits)?;
    play_ludo(&limits)?;
    measure()
}

/// The data for this comes with the crates.
fn measure() -> Result<(), Box<dyn Error>> {
    use game_lab::{Contest, ErrorTest};

    let easy = morris_uci::suite::player("easy", |_| {})?;
    let contest = Contest::new("Morris", morris_ai::suite::opening).with_rounds(2);
    let result = contest.play(easy.clone(), easy)?;
    let rates = ErrorTest::new("Ludo", ludo_ai::suite::solved_positions())
        .with_player(ludo_ai::Baseline::Mixed)
        .run()?;
    assert!(game_lab::html_page("Results", &[&result, &rates]).contains("<svg"));
    Ok(())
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
