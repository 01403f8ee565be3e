//! Where each token is drawn.

use crate::picture::Spot;
use alloc::vec;
use alloc::vec::Vec;
use ludo_rules::{Board, Place, Player, Ply, Position, Progress, Token};

/// How far a token's place in the yard is moved out from its cell, to fill a large yard.
const YARD_SPREAD: f32 = 0.2;
/// How far apart the first and the last token of a pile stand, and the size of its tokens.
const PILE_WIDTH: f32 = 0.6;
const PILE_SIZE: f32 = 0.88;
/// Where each colour stands on a square that several share.
const CORNERS: [(f32, f32); 4] = [(-0.22, -0.22), (0.22, -0.22), (0.22, 0.22), (-0.22, 0.22)];
/// The size of tokens on such a square.
const SHARED_SIZE: f32 = 0.7;

/// A token as it is drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub(super) player: Player,
    pub(super) token: Token,
    pub(super) centre: Spot,
    /// The centre of its colour's tokens on that square.
    pub(super) pile: Spot,
    /// Whether it is on a home that tokens share.
    pub(super) is_home: bool,
    /// 1 for a token that has its square to itself.
    pub(super) size: f32,
}

/// The centre of the place that a token has at some progress.
pub(super) fn spot_of(board: &Board, player: Player, token: Token, progress: Progress) -> Spot {
    let (row, column) = board.coordinates(progress, player, token);
    let cell = Spot::cell(row, column);
    if progress != Progress::YARD || *board == Board::MAEDN {
        return cell;
    }

    let centre = centre_of_yard(board, player);
    let outwards = |line: f32, middle: f32| {
        if line < middle {
            -YARD_SPREAD
        } else {
            YARD_SPREAD
        }
    };
    cell.shifted(outwards(cell.x, centre.x), outwards(cell.y, centre.y))
}

pub(super) fn centre_of_yard(board: &Board, player: Player) -> Spot {
    let [first, .., last] = Token::ALL.map(|token| {
        let (row, column) = board.coordinates(Progress::YARD, player, token);
        Spot::cell(row, column)
    });
    Spot::new((first.x + last.x) / 2.0, (first.y + last.y) / 2.0)
}

/// Where a ply's token starts, and each place that it steps on. A pass has none.
pub(super) fn route(ply: &Ply) -> Vec<Spot> {
    let Some(token) = ply.answer().token() else {
        return Vec::new();
    };
    let places = ply.from().into_iter().chain(ply.path());
    places
        .map(|progress| spot_of(ply.before().rules().board(), ply.player(), token, progress))
        .collect()
}

/// Every token in the game, the lowest first. Tokens of one colour on one square are alike in all
/// but their numbers, so they stand in a pile, side by side.
pub(super) fn tokens(position: &Position) -> Vec<Placed> {
    let board = position.rules().board();
    let mut on_cells = Vec::new();
    for player in (position.players() - position.left()).iter() {
        for (token, progress) in Token::ALL.into_iter().zip(position.tokens(player)).rev() {
            let centre = spot_of(board, player, token, progress);
            on_cells.push(Placed {
                player,
                token,
                centre,
                pile: centre,
                is_home: board.place(progress, player) == Place::Home,
                size: 1.0,
            });
        }
    }
    on_cells
        .iter()
        .map(|token| make_room(*token, &on_cells))
        .collect()
}

/// Moves a token aside for those that share its cell.
fn make_room(mut placed: Placed, all: &[Placed]) -> Placed {
    let cell = placed.centre;
    let on_cell = all.iter().filter(|other| other.centre == cell);
    let pile = on_cell
        .clone()
        .filter(|other| other.player == placed.player);

    if on_cell.count() > pile.clone().count() {
        let (right, down) = CORNERS[placed.player.index()];
        placed.centre = cell.shifted(right, down);
        placed.size = SHARED_SIZE;
    }

    placed.pile = placed.centre;
    let others = pile.clone().count() - 1;
    if others > 0 {
        let before = pile.filter(|other| other.token < placed.token).count();
        let shift = PILE_WIDTH * placed.size * (before as f32 / others as f32 - 0.5);
        placed.centre = placed.centre.shifted(shift, 0.0);
        placed.size *= PILE_SIZE;
    }
    placed
}

/// Where the arrow of a ply ends. Before a place that has a token on it, it stops at the edge, so
/// that a tap on its tip is not a tap on that token.
pub(super) fn arrow_tip(ply: &Ply) -> Option<Spot> {
    let [.., before, end] = route(ply)[..] else {
        return None;
    };
    let is_there = |placed: &Placed| placed.centre.distance(end) < 0.6;
    if tokens(ply.before()).iter().any(is_there) {
        return Some(end.towards(before, 0.36));
    }
    Some(end)
}

/// Where a tap means a ply, besides on its token: the head of its arrow, and the place that it goes
/// to, unless another of the mover's tokens stands there.
pub(super) fn spots_of_destination(ply: &Ply) -> Vec<Spot> {
    let ([.., before, end], Some(tip)) = (&route(ply)[..], arrow_tip(ply)) else {
        return Vec::new();
    };
    let mut spots = vec![tip.towards(*before, 0.15)];

    let own_places = ply.before().tokens(ply.player());
    if ply.to().is_some_and(|to| !own_places.contains(&to)) {
        spots.push(*end);
    }
    spots
}
