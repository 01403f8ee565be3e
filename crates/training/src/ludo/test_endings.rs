//! Draws the test endings of `ludo-ai` from the exact ones.

use game_ai::Rng;
use ludo_ai::Endings;
use ludo_rules::{Player, Position, Roll, Rules};
use std::collections::HashSet;
use std::fmt::Write;

const COUNT: usize = 1000;
const SEED: u64 = 1;

const HEADER: &str = "\
# Red against Yellow, exact under best play. Each line is one choice from a short game of random moves.
# position | Red's chance before the roll | roll | for each token that can move, from=Red's chance after moving it
";

/// The text of the file `data/endings.txt` of `ludo-ai`.
pub fn draw_test_endings(endings: &Endings) -> String {
    let mut rng = Rng::new(SEED);
    let mut drawn = HashSet::new();
    let mut text = String::from(HEADER);

    while drawn.len() < COUNT {
        let choices = reds_choices_in_a_game(&mut rng);
        if let Some((position, roll)) = rng.choose(&choices)
            && drawn.insert(position)
        {
            write_line(&mut text, endings, &position, roll);
        }
    }
    text
}

/// Plays a short game at random, and lists Red's rolls that had more than one distinct answer.
fn reds_choices_in_a_game(rng: &mut Rng) -> Vec<(Position, Roll)> {
    let mut position = Position::short(Rules::STANDARD, 2).expect("two can play");
    let mut choices = Vec::new();
    loop {
        let roll = Roll::ALL[rng.below(Roll::ALL.len())];
        let moves = position.distinct_moves(roll);
        let Some(mv) = rng.choose(&moves) else {
            return choices;
        };
        if position.turn() == Player::Red && moves.len() > 1 {
            choices.push((position, roll));
        }
        position = position.play_unchecked(roll, mv);
    }
}

fn write_line(text: &mut String, endings: &Endings, position: &Position, roll: Roll) {
    let chance = |position| {
        let chance = endings.chance(&position, Player::Red);
        chance.expect("with two tokens still to bring home, no move ends the game")
    };

    _ = write!(text, "{position} | {:.6} | {roll} |", chance(*position));
    for mv in position.distinct_moves(roll) {
        if let Ok(ply) = position.ply(roll, mv)
            && let Some(from) = ply.from()
        {
            _ = write!(text, " {from}={:.6}", chance(*ply.after()));
        }
    }
    text.push('\n');
}
