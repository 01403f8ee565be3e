//! What can be pointed at, by a finger, a mouse or the arrow keys.

use super::{Die, View};
use crate::Action;
use crate::picture::Spot;
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// A tap this near to the centre of something is on it.
const ON_IT: f32 = 0.4;
/// How far from a target a tap may fall: a finger's width, which is about this share of a board
/// that fills a phone.
const FINGER: f32 = 0.07;
/// On a small board it may still fall anywhere in the target's cell.
const CELL_CORNER: f32 = 0.72;
/// For an arrow key, a step aside counts as so many ahead.
const ASIDE_WEIGHT: f32 = 4.0;

/// A point, a piece or a column that a player may choose.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Target {
    /// Its name, such as `d6` for a point or `2` for a token.
    pub name: String,
    /// What it is, or what choosing it does, for a list or a screen reader.
    pub label: String,
    /// Where it is. Any further spots stand for it too, such as the tip of a token's arrow.
    pub spots: Vec<Spot>,
    /// Whether it can be chosen now. Choosing one that cannot gets the reason as a refusal.
    pub is_open: bool,
}

impl Target {
    /// A target that can be chosen.
    pub fn new(name: impl Into<String>, label: impl Into<String>, spots: Vec<Spot>) -> Self {
        Self {
            name: name.into(),
            label: label.into(),
            spots,
            is_open: true,
        }
    }

    /// The action that chooses it.
    pub fn action(&self) -> Action {
        Action::Choose(self.name.clone())
    }
}

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards the top of the picture.
    Up,
    /// Towards the bottom.
    Down,
    /// Towards the left.
    Left,
    /// Towards the right.
    Right,
}

impl View {
    /// What a tap at any coordinates of the picture means. If a person is to roll, it is the roll.
    /// Otherwise it is the nearest thing that can be chosen, within a finger's width, and elsewhere
    /// it deselects.
    ///
    /// A tap right on something that cannot be chosen means that thing, so the player hears why
    /// not, and makes no move by accident.
    #[doc(alias = "click", alias = "hit test")]
    pub fn tap(&self, tap: Spot) -> Option<Action> {
        if !tap.x.is_finite() || !tap.y.is_finite() {
            return None;
        }
        if self.offers(&Action::Roll) {
            return Some(Action::Roll);
        }

        // A second tap on the die must not reach a piece beside it.
        let is_on = |die: &Die| {
            let reach = die.size / 2.0;
            (tap.x - die.at.x).abs() < reach && (tap.y - die.at.y).abs() < reach
        };
        let reach = if self.dice.iter().any(is_on) {
            ON_IT
        } else {
            CELL_CORNER.max(FINGER * self.picture.width.max(self.picture.height))
        };

        let mut candidates = Vec::new();
        // Of two that are equally near, the first is taken, so those that are open go first.
        let open = self.targets.iter().filter(|target| target.is_open);
        let closed = self.targets.iter().filter(|target| !target.is_open);
        for target in open.chain(closed) {
            let reach = if target.is_open { reach } else { ON_IT };
            let distances = target.spots.iter().map(|spot| spot.distance(tap));
            candidates.extend(distances.filter(|&it| it < reach).map(|it| (target, it)));
        }

        let can_choose = self.targets.iter().any(|target| target.is_open);
        let chosen = least(candidates).map(Target::action);
        chosen.or(can_choose.then_some(Action::Deselect))
    }

    /// The target that an arrow key leads to from a spot. Straight ahead counts as nearer than
    /// aside.
    #[doc(alias = "cursor")]
    pub fn target_towards(&self, from: Spot, direction: Direction) -> Option<&Target> {
        let mut candidates = Vec::new();
        for target in &self.targets {
            let Some(spot) = target.spots.first() else {
                continue;
            };
            let right = spot.x - from.x;
            let down = spot.y - from.y;
            let (ahead, aside) = match direction {
                Direction::Up => (-down, right),
                Direction::Down => (down, right),
                Direction::Left => (-right, down),
                Direction::Right => (right, down),
            };
            if ahead > 0.0 {
                candidates.push((target, ahead + ASIDE_WEIGHT * aside.abs()));
            }
        }
        least(candidates)
    }
}

/// The target that stands nearest to a spot, if any is within reach.
pub(crate) fn target_near(spot: Spot, reach: f32, targets: &[Target]) -> Option<&Target> {
    let mut candidates = Vec::new();
    for target in targets {
        let distance = target.spots.first().map(|place| place.distance(spot));
        candidates.extend(distance.filter(|&it| it < reach).map(|it| (target, it)));
    }
    least(candidates)
}

fn least<T>(candidates: Vec<(T, f32)>) -> Option<T> {
    let candidates = candidates.into_iter();
    let (thing, _) = candidates.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    Some(thing)
}
