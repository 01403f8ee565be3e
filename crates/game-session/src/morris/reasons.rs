//! What speaks for a move.

use crate::Language;
use alloc::string::String;
use morris_rules::{Move, Phase, Player, Point, PointSet, Position};

/// The plainest thing that a move achieves, as a sentence. The search that chose the move may have
/// seen more. An illegal move achieves nothing.
#[doc(alias = "explain", alias = "why")]
pub fn reason(before: &Position, mv: Move, language: Language) -> String {
    let Ok(after) = before.play(mv) else {
        return words!(language, "It is not allowed.", "Nước đó không hợp lệ.");
    };
    let mover = before.turn();
    let enemy = mover.opponent();
    let to = mv.to();

    if after.outcome().is_some_and(|it| it.winner() == Some(mover)) {
        return words!(language, "It wins the game.", "Nước này thắng luôn.");
    }
    if let Some(victim) = mv.capture() {
        return words!(
            language,
            "It closes a mill, and captures {victim}.",
            "Nước này khép cối xay và bắt quân {victim}.",
        );
    }
    if before.threats(enemy).contains(to) {
        return words!(
            language,
            "It blocks the mill on {to}.",
            "Nước này chặn cối xay ở {to}.",
        );
    }

    let threats = after.threats(mover);
    let new_threats = threats - before.threats(mover);
    match new_threats.first() {
        Some(_) if threats.len() > 1 => words!(
            language,
            "It threatens two mills at once.",
            "Nước này dọa hai cối xay cùng lúc.",
        ),
        Some(point) if Some(point) == mv.from() => words!(
            language,
            "It opens a mill, to close it again on {point}.",
            "Nước này mở cối xay để khép lại ở {point}.",
        ),
        Some(point) => words!(
            language,
            "It threatens a mill on {point}.",
            "Nước này dọa tạo cối xay ở {point}.",
        ),
        None => quiet_reason(before, &after, to, language),
    }
}

fn quiet_reason(before: &Position, after: &Position, to: Point, language: Language) -> String {
    let mover = before.turn();
    let enemy = mover.opponent();
    let lines = before.rules().board().neighbours(to.into()).len();
    let can_be_hemmed_in = |player| after.phase(player) != Phase::Flying;

    if before.phase(mover) == Phase::Placing && lines > 2 {
        words!(
            language,
            "It takes a point where {lines} lines meet.",
            "Nước này chiếm một điểm có {lines} đường đi.",
        )
    } else if can_be_hemmed_in(enemy) && room(after, enemy) < room(before, enemy) {
        words!(
            language,
            "It leaves the opponent less room to move.",
            "Nước này khiến đối phương ít chỗ đi hơn.",
        )
    } else if can_be_hemmed_in(mover) && room(after, mover) > room(before, mover) {
        words!(
            language,
            "It gains room to move.",
            "Nước này giành thêm chỗ để đi.",
        )
    } else {
        words!(
            language,
            "Its point lies some moves ahead.",
            "Vài nước sau mới thấy cái hay của nước này.",
        )
    }
}

/// How many slides a player's men have.
fn room(position: &Position, player: Player) -> usize {
    let board = position.rules().board();
    let slides = |man| (board.neighbours(PointSet::from(man)) & position.empty_points()).len();
    position.men(player).iter().map(slides).sum()
}
