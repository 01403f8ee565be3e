//! A dependent project: Easy plays Hard at both games.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let limits = game_ai::Limits::nodes(1000);

    let mut game = morris_rules::Game::default();
    let mut players = [morris_ai::Level::Easy, morris_ai::Level::Hard]
        .map(|level| morris_ai::Computer::new(level, 1));
    while let Some(mv) = players[game.position().turn().index()].choose_within(&game, &limits) {
        game.play(mv)?;
    }
    println!(
        "Morris: {}",
        game.outcome().ok_or("no move in an unfinished game")?
    );

    let (mut game, mut dice) = (
        ludo_rules::Game::new(Default::default(), 2)?,
        ludo_rules::Dice::new(1),
    );
    let mut players =
        [ludo_ai::Level::Easy, ludo_ai::Level::Hard].map(|level| ludo_ai::Computer::new(level, 1));
    while game.outcome().is_none() {
        let (position, roll) = (*game.position(), dice.roll());
        game.roll(roll)?;
        game.play(
            players[position.turn().index() / 2]
                .choose_within(&position, roll, &limits)
                .ok_or("no answer")?,
        )?;
    }
    println!("Ludo: {}", game.position());
    Ok(())
}
