//! What speaks for a move, and what comes of it.

use super::COLOURS;
use crate::picture::Role;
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

/// What the moves that are expected after a move bring its player, or after a mistake the enemy: a
/// win, a mill, or room to move. Failing those, it is the reply.
pub(super) fn consequence(
    before: &Position,
    mv: Move,
    sequel: &[Move],
    role: Role,
) -> Option<Message> {
    let mover = before.turn();
    let gainer = if role == Role::Mistake {
        mover.opponent()
    } else {
        mover
    };
    let name = name_of(gainer);
    let reply = *sequel.first()?;

    let after = before.play(mv).ok()?;
    let mut end = after;
    let mut first_mill = None;
    for (ply, &next) in sequel.iter().enumerate() {
        if end.turn() == gainer && next.capture().is_some() {
            first_mill.get_or_insert(ply);
        }
        end = end.play(next).ok()?;
    }

    if end.outcome().is_some_and(|it| it.winner() == Some(gainer)) {
        return Some(match sequel {
            [_] => message!("{name} then wins with {reply}.", name, reply),
            _ => message!(
                "{name} then wins in one more move." | "{name} then wins in {count} more moves.",
                name,
                count = sequel.len().div_ceil(2)
            ),
        });
    }
    // A person looks for the mill that is open now, even where the search would wait with it.
    if let Some(point) = after
        .threats(gainer)
        .first()
        .filter(|_| role == Role::Mistake)
    {
        return Some(match first_mill {
            Some(0) => message!(
                "{name} then closes a mill on {point}.",
                name,
                point = reply.to()
            ),
            _ => message!("{name} can then close a mill on {point}.", name, point),
        });
    }
    let lost = |player| before.men_left(player) - end.men_left(player);
    if let Some(ply) = first_mill.filter(|_| lost(gainer) <= lost(gainer.opponent())) {
        return Some(message!(
            "{name} closes a mill on {point} with the next move."
                | "{name} closes a mill on {point} within {count} moves.",
            name,
            point = sequel[ply].to(),
            count = ply / 2 + 1
        ));
    }
    if role == Role::Mistake && after.threats(mover).contains(reply.to()) {
        return Some(message!(
            "{name} then blocks the mill on {point}.",
            name,
            point = reply.to()
        ));
    }

    let own = room(&end, gainer);
    let others = room(&end, gainer.opponent());
    let are_sliding = Player::ALL.map(|player| end.phase(player)) == [Phase::Sliding; 2];
    if are_sliding && own > others {
        return Some(message!(
            "A few moves later, {name} has {own} possible moves against {others}.",
            name,
            own,
            others
        ));
    }
    (role == Role::Mistake).then(|| message!("{name} then plays {reply}.", name, reply))
}

fn name_of(player: Player) -> Message {
    Message::player(COLOURS[player.index()])
}

/// How many slides a player's men have.
fn room(position: &Position, player: Player) -> usize {
    let board = position.rules().board();
    let slides = |man| (board.neighbours(PointSet::from(man)) & position.empty_points()).len();
    position.men(player).iter().map(slides).sum()
}
