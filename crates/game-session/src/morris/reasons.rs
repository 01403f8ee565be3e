//! What speaks for a move.

use crate::shared::say;
use crate::{Language, Message, message};
use alloc::string::String;
use morris_rules::{Move, Phase, Player, Point, PointSet, Position};

/// The plainest thing that a move achieves, as a sentence. The search that chose the move may have
/// seen more. An illegal move achieves nothing.
#[doc(alias = "explain", alias = "why")]
pub fn reason(before: &Position, mv: Move, language: Language) -> String {
    say(language, merit(before, mv))
}

pub(super) fn merit(before: &Position, mv: Move) -> Message {
    let Ok(after) = before.play(mv) else {
        return message!("It is not allowed.");
    };
    let mover = before.turn();
    let enemy = mover.opponent();
    let to = mv.to();

    if after.outcome().is_some_and(|it| it.winner() == Some(mover)) {
        return message!("It wins the game.");
    }
    if let (Some(first), Some(second)) = (mv.capture(), mv.second_capture()) {
        return message!(
            "It closes two mills, and captures {first} and {second}.",
            first,
            second
        );
    }
    if let Some(victim) = mv.capture() {
        return message!("It closes a mill, and captures {victim}.", victim);
    }
    if before.threats(enemy).contains(to) {
        return message!("It blocks the mill on {to}.", to);
    }

    let threats = after.threats(mover);
    let new_threats = threats - before.threats(mover);
    match new_threats.first() {
        Some(_) if threats.len() > 1 => message!("It threatens two mills at once."),
        Some(point) if Some(point) == mv.from() => {
            message!("It opens a mill, to close it again on {point}.", point)
        }
        Some(point) => message!("It threatens a mill on {point}.", point),
        None => quiet_reason(before, &after, to),
    }
}

fn quiet_reason(before: &Position, after: &Position, to: Point) -> Message {
    let mover = before.turn();
    let enemy = mover.opponent();
    let lines = before.rules().board().neighbours(to.into()).len();
    let can_be_hemmed_in = |player| after.phase(player) != Phase::Flying;

    if before.phase(mover) == Phase::Placing && lines > 2 {
        message!("It takes a point where {lines} lines meet.", lines)
    } else if can_be_hemmed_in(enemy) && room(after, enemy) < room(before, enemy) {
        message!("It leaves the opponent less room to move.")
    } else if can_be_hemmed_in(mover) && room(after, mover) > room(before, mover) {
        message!("It gains room to move.")
    } else {
        message!("Its point lies some moves ahead.")
    }
}

/// How many slides a player's men have.
fn room(position: &Position, player: Player) -> usize {
    let board = position.rules().board();
    let slides = |man| (board.neighbours(PointSet::from(man)) & position.empty_points()).len();
    position.men(player).iter().map(slides).sum()
}
