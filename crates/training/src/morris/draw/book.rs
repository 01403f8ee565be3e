//! The opening books: the values of the first plies, and then the network's surprises.

use crate::morris::Error;
use crate::morris::solved_game::SolvedGame;
use morris_ai::internals::book::{self, DEEP_PLIES, Entry, PLIES, Value};
use morris_rules::{Player, PointSet, Position, Rules, Setup};
use morris_solver::Verdict;
use rayon::prelude::*;
use std::num::NonZero;

/// Hard looks up every move of a position in the small book, so its blocks are short.
const BLOCK_LENGTH: usize = 128;

/// The small book's file: every position that is not a draw.
pub(super) fn draw_values(solved: &SolvedGame) -> Result<Vec<u8>, Error> {
    let entries = entries(0..=PLIES, |position| {
        let value = match solved.verdict(position)? {
            Verdict::Loss => Value::Loss,
            Verdict::Draw => Value::Draw,
            Verdict::Win => Value::Win,
        };
        Ok(value.code())
    })?;
    Ok(book::write(&entries, BLOCK_LENGTH))
}

/// The deep book's file: every position in which the network's first guess is wrong.
pub(super) fn draw_surprises(solved: &SolvedGame) -> Result<Vec<u8>, Error> {
    let entries = entries(DEEP_PLIES, |position| {
        wrong_guesses(solved, position).map(NonZero::new)
    })?;
    Ok(book::write_deep(&entries))
}

/// How many of the network's guesses come before the first that keeps the position's value.
fn wrong_guesses(solved: &SolvedGame, position: &Position) -> Result<u8, Error> {
    let best = solved.verdict(position)?;
    for (count, guess) in (0..).zip(book::guesses(position)) {
        let verdict = match guess {
            Some(mv) => solved.verdict(&position.play_unchecked(mv))?.reversed(),
            None => Verdict::Loss,
        };
        if verdict == best {
            return Ok(count);
        }
    }
    Err(Error::NoSoundMove(*position))
}

/// The sorted entries for those positions of `plies` that `number_of` gives a number.
fn entries(
    plies: impl Iterator<Item = u8>,
    number_of: impl Fn(&Position) -> Result<Option<NonZero<u8>>, Error> + Sync,
) -> Result<Vec<Entry>, Error> {
    let rows: Vec<Row> = plies.flat_map(rows_of).collect();
    let parts = rows.into_par_iter().map(|row| {
        let mut entries = Vec::new();
        for position in row.positions() {
            if let Some(number) = number_of(&position)? {
                entries.push((book::key(&position), number));
            }
        }
        Ok::<_, Error>(entries)
    });

    let mut entries = Vec::new();
    for part in parts.collect::<Vec<_>>() {
        entries.extend(part?);
    }
    entries.sort_unstable();
    Ok(entries)
}

/// The positions that differ only in where the opponent's men stand.
struct Row {
    /// The position without those men.
    setup: Setup,
    enemy_men: u8,
}

impl Row {
    /// Those that a book holds, one for each set of mirror images.
    fn positions(&self) -> impl Iterator<Item = Position> {
        let opponent = self.setup.turn.opponent();
        PointSet::all_of_len(self.enemy_men)
            .filter_map(move |men| {
                let mut setup = self.setup;
                setup.men[opponent.index()] = men;
                Position::try_from(setup).ok()
            })
            .filter(|position| book::is_regular(position) && position.canonical() == *position)
    }
}

/// The rows after so many plies, in which each player has lost one man or none.
fn rows_of(plies: u8) -> Vec<Row> {
    let placed = [plies.div_ceil(2), plies / 2];
    let mut setup = Setup::new(Rules::STANDARD);
    setup.hands = placed.map(|men| Rules::STANDARD.men() - men);
    setup.turn = Player::ALL[usize::from(plies % 2)];

    let men_on_board = |player: Player| {
        let placed = placed[player.index()];
        placed.saturating_sub(1)..=placed
    };

    let mut rows = Vec::new();
    for own in men_on_board(setup.turn).flat_map(PointSet::all_of_len) {
        setup.men[setup.turn.index()] = own;
        // The canonical image of a position is first of all that of the mover's men.
        if !Position::try_from(setup).is_ok_and(|alone| alone.canonical() == alone) {
            continue;
        }
        for enemy_men in men_on_board(setup.turn.opponent()) {
            rows.push(Row { setup, enemy_men });
        }
    }
    rows
}

#[test]
fn the_rows_hold_each_regular_position_that_a_game_reaches_once() {
    use std::collections::HashSet;

    let mut reached = HashSet::from([Position::default()]);
    for plies in 0..=5 {
        let listed: Vec<Position> = rows_of(plies).iter().flat_map(Row::positions).collect();
        assert_eq!(listed.len(), reached.len());
        assert!(listed.iter().all(|position| reached.contains(position)));

        reached.clear();
        for position in listed {
            for &mv in &position.legal_moves() {
                reached.insert(position.play_unchecked(mv).canonical());
            }
        }
    }
}
