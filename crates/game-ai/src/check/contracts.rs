//! What each of the three traits promises of one position. It asks the traits themselves, as
//! `Playable` smooths some faults over.

use crate::prover::check_possible_scores;
use crate::{Chances, DiceGame, Game, GeneralGame, Outcome};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// How many ids of earlier moves are tried in each position.
const EARLIER_IDS: usize = 64;

/// Nothing, or what is wrong.
pub(crate) type Checked = Result<(), String>;

fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// The sides, and the result or else the turn.
pub(crate) fn state(sides: usize, outcome: Option<Chances>, turn: impl Fn() -> usize) -> Checked {
    if !(2..=Chances::CAPACITY).contains(&sides) {
        return Err(format!(
            "`sides` gave {sides}, not 2 to {}",
            Chances::CAPACITY
        ));
    }
    match outcome {
        Some(outcome) => {
            let total: f32 = (0..sides).map(|side| outcome.of(side)).sum();
            require(
                total > 0.999,
                "`outcome` gave a share to a side that does not play",
            )
        }
        None if turn() < sides => Ok(()),
        None => Err(format!(
            "`turn` gave {}, and sides count from 0 to {}",
            turn(),
            sides - 1
        )),
    }
}

pub(crate) fn plain_state(game: &impl Game) -> Checked {
    let outcome = game.outcome().map(|outcome| match outcome {
        Outcome::Winner(side) => Chances::winner(side.min(2)),
        Outcome::Draw => Chances::equal(2),
    });
    state(2, outcome, || game.turn())
}

pub(crate) fn plain_moves<G: Game>(game: &G, earlier_ids: &mut Vec<u16>) -> Checked {
    let moves = listed(|add| game.moves(add))?;
    for &mv in &moves {
        let mut advanced = game.clone();
        advanced.advance(mv);
        let look = |game: &G| (game.key(), game.outcome(), game.plies_until_draw());
        agree(look(&advanced) == look(&game.play(mv)))?;
    }

    let ids: Vec<u16> = moves.iter().map(|&mv| G::move_id(mv)).collect();
    require(
        !ids.contains(&u16::MAX),
        "`move_id` gave 65535, which is reserved",
    )?;
    require(
        are_distinct(&ids),
        "`move_id` is the same for two moves of a position",
    )?;
    earlier_ids.splice(..0, ids);
    for &id in earlier_ids.iter() {
        let is_right = |mv| moves.contains(&mv) && G::move_id(mv) == id;
        require(
            game.legal_move(id).is_none_or(is_right),
            "`legal_move` gave a move that `moves` does not list, or one with another id",
        )?;
    }
    earlier_ids.truncate(EARLIER_IDS);

    check_possible_scores(game)?;

    let tactical = listed(|add| game.tactical_moves(add))?;
    let expected: Vec<_> = moves.iter().filter(|&&mv| game.is_tactical(mv)).collect();
    require(
        tactical.len() == expected.len() && expected.iter().all(|mv| tactical.contains(mv)),
        "`tactical_moves` does not list just the moves for which `is_tactical` holds",
    )
}

pub(crate) fn dice_moves<G: DiceGame>(game: &G) -> Checked {
    let rolls = weighted(|add| game.rolls(add))?;
    require(
        !rolls.is_empty(),
        "`rolls` gave no roll in an unfinished game",
    )?;

    for (number, roll) in (1..).zip(rolls) {
        let moves = listed(|add| game.moves(roll, add))?;
        if moves.is_empty() {
            return Err(format!(
                "`moves` gave no answer to roll number {number} of `rolls`: passing must be a move"
            ));
        }
        for mv in moves {
            let mut advanced = game.clone();
            advanced.advance(roll, mv);
            let look = |game: &G| (game.key(), game.outcome());
            agree(look(&advanced) == look(&game.play(roll, mv)))?;
        }
    }
    Ok(())
}

pub(crate) fn general_moves(game: &impl GeneralGame) -> Checked {
    if weighted(|add| game.rolls(add))?.is_empty() {
        listed(|add| game.moves(add))?;
    }
    Ok(())
}

fn agree(is_same: bool) -> Checked {
    require(is_same, "`play` and `advance` lead to different positions")
}

fn listed<M: Eq>(list: impl FnOnce(&mut dyn FnMut(M))) -> Result<Vec<M>, String> {
    let mut moves = Vec::new();
    list(&mut |mv| moves.push(mv));
    require(are_distinct(&moves), "a move is listed twice")?;
    Ok(moves)
}

fn weighted<R>(list: impl FnOnce(&mut dyn FnMut(R, u32))) -> Result<Vec<R>, String> {
    let mut rolls = Vec::new();
    let mut least = 1;
    list(&mut |roll, weight| {
        rolls.push(roll);
        least = weight.min(least);
    });
    require(least > 0, "`rolls` gave a weight of zero")?;
    Ok(rolls)
}

fn are_distinct<T: Eq>(items: &[T]) -> bool {
    (1..items.len()).all(|index| !items[..index].contains(&items[index]))
}
