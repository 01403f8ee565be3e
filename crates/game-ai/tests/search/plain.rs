//! Minimax and expectimax as a textbook has them, with nothing to make them fast.

use crate::random_game::{DiceMaze, Maze, ROLLS, TOTAL_WEIGHT};
use game_ai::{Outcome, Score};

/// The value of a move for the mover, `depth` plies deep with the move itself.
pub fn minimax(game: &Maze, history: &[Maze], mv: u8, depth: u32) -> Score {
    let positions = history.iter().chain([game]);
    let mut path = positions.map(|game| game.state).collect();
    move_value(game, mv, depth, 1, &mut path)
}

/// The values of all moves, best first.
pub fn ranked_minimax(game: &Maze, history: &[Maze], depth: u32) -> Vec<Score> {
    let mut values: Vec<Score> = game
        .legal()
        .map(|mv| minimax(game, history, mv, depth))
        .collect();
    values.sort_by(|a, b| b.cmp(a));
    values
}

/// `path` holds the states so far, the present one last.
fn move_value(game: &Maze, mv: u8, depth: u32, ply: u32, path: &mut Vec<u64>) -> Score {
    use game_ai::Game;

    let next = game.play(mv);
    let earlier_visits = path.iter().filter(|&&state| state == next.state).count();
    path.push(next.state);
    let value = match next.outcome() {
        Some(Outcome::Winner(side)) if side == next.turn() => Score::win_in(ply),
        Some(Outcome::Winner(_)) => -Score::win_in(ply),
        Some(Outcome::Draw) => Score::default(),
        None if game.repetition && earlier_visits >= 2 => Score::default(),
        None if depth == 1 => Score::estimate(next.value()),
        None => next
            .legal()
            .map(|mv| move_value(&next, mv, depth - 1, ply + 1, path))
            .max()
            .unwrap(),
    };
    path.pop();

    if next.turn() == game.turn() {
        value
    } else {
        -value
    }
}

/// Every side's chance after each answer to a roll, the mover's best answer first.
pub fn ranked_expectimax(game: &DiceMaze, roll: u8, depth: u32) -> Vec<Vec<f64>> {
    use game_ai::DiceGame;

    let mut values: Vec<Vec<f64>> = game
        .0
        .legal()
        .map(|mv| expectimax(&game.play(roll, mv), depth - 1))
        .collect();
    values.sort_by(|a, b| b[game.turn()].total_cmp(&a[game.turn()]));
    values
}

/// Every side's chance before the roll.
pub fn expectimax(game: &DiceMaze, depth: u32) -> Vec<f64> {
    use game_ai::DiceGame;

    if depth == 0 || game.outcome().is_some() {
        let chances = game.outcome().unwrap_or_else(|| game.chances());
        return (0..game.sides())
            .map(|side| chances.of(side).into())
            .collect();
    }

    let mut mean = vec![0.0; game.sides()];
    for (roll, weight) in ROLLS {
        let best = &ranked_expectimax(game, roll, depth)[0];
        for (sum, chance) in mean.iter_mut().zip(best) {
            *sum += chance * f64::from(weight) / f64::from(TOTAL_WEIGHT);
        }
    }
    mean
}
