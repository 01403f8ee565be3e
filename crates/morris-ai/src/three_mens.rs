//! Three Men's Morris, which is solved when it is first played.

use crate::SearchPosition;
use alloc::vec::Vec;
use core::cmp::Reverse;
use game_ai::solve::{Solution, Solver};
use game_ai::{Line, Score};
use morris_rules::{Move, Position, Rules, Setup, Variant};
use std::sync::LazyLock;

/// Without the move limit, which would have each position solved once for every count.
static SOLUTION: LazyLock<Option<Solution<SearchPosition>>> = LazyLock::new(|| {
    let start = Position::new(Rules::new(Variant::ThreeMens));
    Solver::new().solve(&without_limit(&start)?).ok()
});

fn without_limit(position: &Position) -> Option<SearchPosition> {
    let mut setup = Setup::from(*position);
    setup.rules = Rules::new(Variant::ThreeMens).with_move_limit(None);
    setup.quiet = 0;
    Some(Position::try_from(setup).ok()?.into())
}

/// Every move with its true value, best first. There are none in another game, or where the move
/// limit could come before a win: a search then sees to the end.
pub(crate) fn exact_lines(position: &Position) -> Option<Vec<Line<Move, Score>>> {
    if position.rules().variant() != Variant::ThreeMens {
        return None;
    }
    let solution = SOLUTION.as_ref()?;
    let root = without_limit(position)?;
    let plies_left = position.plies_until_draw().map_or(u32::MAX, u32::from);

    let mut lines = Vec::new();
    for &mv in position.legal_moves().iter() {
        let next = root.position().play_unchecked(mv).into();
        let chance = solution.chances(&next)?.of(position.turn().index());
        let score = match solution.plies_to_end(&next) {
            None => Score::default(),
            Some(plies) if plies + 1 >= plies_left => return None,
            Some(plies) if chance > 0.5 => Score::win_in(plies + 1),
            Some(plies) => -Score::win_in(plies + 1),
        };
        lines.push(Line::new(mv, score));
    }
    lines.sort_by_key(|line| Reverse(line.score));
    Some(lines)
}
