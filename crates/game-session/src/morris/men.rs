//! Where each man is. The rules do not tell one man from another, but an animation must.

use super::COLOURS;
use crate::picture::{Motion, Spot};
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use morris_rules::{Move, Player, Point, Setup};

/// Each player's hand and captures lie in a row: White's below the board, and Black's above it.
pub(super) const ROWS_BESIDE: [f32; 2] = [7.12, -0.78];
/// The step from one man to the next in such a row.
const STEP_BESIDE: f32 = 0.34;
const LAST_COLUMN: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// In the hand, after so many others.
    Hand(u8),
    On(Point),
    /// Captured after so many others.
    Captured(u8),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Man {
    pub(super) player: Player,
    number: usize,
    pub(super) place: Place,
}

impl Man {
    /// Its name in pictures and motions.
    pub(super) fn name(&self) -> String {
        format!("{}-{}", COLOURS[self.player.index()], self.number)
    }

    pub(super) fn spot(&self) -> Spot {
        match self.place {
            Place::On(point) => spot_of(point),
            Place::Hand(before) => {
                let x = STEP_BESIDE * f32::from(before);
                Spot::new(x, ROWS_BESIDE[self.player.index()])
            }
            Place::Captured(before) => {
                let x = LAST_COLUMN - STEP_BESIDE * f32::from(before);
                Spot::new(x, ROWS_BESIDE[self.player.opponent().index()])
            }
        }
    }
}

pub(super) fn spot_of(point: Point) -> Spot {
    let (row, column) = point.coordinates();
    Spot::cell(row, column)
}

/// All the men of a game, on the board and beside it.
#[derive(Clone, Debug)]
pub(super) struct Men(pub(super) Vec<Man>);

impl Men {
    pub(super) fn of(setup: &Setup) -> Self {
        let mut men = Vec::new();
        for player in Player::ALL {
            let hand = setup.hands[player.index()];
            let points = setup.men[player.index()];
            let lost = setup.rules.men() - hand - points.len() as u8;
            let in_hand = (0..hand).map(Place::Hand);
            let on_board = points.iter().map(Place::On);
            let captured = (0..lost).map(Place::Captured);

            for (number, place) in (1..).zip(in_hand.chain(on_board).chain(captured)) {
                men.push(Man {
                    player,
                    number,
                    place,
                });
            }
        }
        Self(men)
    }

    /// Moves a man to a point: from another, or from the end of the player's hand.
    pub(super) fn step(
        &mut self,
        player: Player,
        from: Option<Point>,
        to: Point,
    ) -> Option<Motion> {
        let man = self.0.iter_mut().rfind(|man| match from {
            Some(point) => man.place == Place::On(point),
            None => man.player == player && matches!(man.place, Place::Hand(_)),
        })?;

        let start = man.spot();
        man.place = Place::On(to);
        Some(Motion::Move {
            piece: man.name(),
            path: vec![start, man.spot()],
        })
    }

    /// Takes the man on a point off the board.
    pub(super) fn capture(&mut self, owner: Player, point: Point) -> Option<Motion> {
        let is_lost = |man: &&Man| man.player == owner && matches!(man.place, Place::Captured(_));
        let lost = self.0.iter().filter(is_lost).count() as u8;

        let man = self
            .0
            .iter_mut()
            .find(|man| man.place == Place::On(point))?;
        man.place = Place::Captured(lost);
        Some(Motion::Capture {
            piece: man.name(),
            path: vec![spot_of(point), man.spot()],
        })
    }
}

/// Where a move's man comes from and goes to, and the men that it captures.
pub(super) fn points_in(mv: Move) -> impl Iterator<Item = Point> {
    mv.from().into_iter().chain([mv.to()]).chain(mv.captures())
}
