//! What can be pointed at, by a finger, a mouse or the arrow keys.

use super::View;
use crate::Action;
use crate::picture::Spot;
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// A tap this near to the centre of something is on it.
const ON_IT: f32 = 0.4;
/// For an arrow key, a step aside counts as so many ahead.
const ASIDE_WEIGHT: f32 = 4.0;

/// A point, a piece or a column that a player may choose.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards the top of the picture, which in Morris is rank 7.
    Up,
    /// Towards the bottom.
    Down,
    /// Towards the left, which in Morris is file a.
    Left,
    /// Towards the right.
    Right,
}

impl View {
    /// What a tap at any coordinates of the picture means: the nearest thing that can be chosen, or
    /// a roll if a person is to roll. A tap right on something that cannot be chosen means that
    /// thing, so the player hears why not, and makes no move by accident.
    ///
    /// ```
    /// # #[cfg(feature = "morris")] {
    /// use game_session::picture::Spot;
    /// use game_session::{Action, GameSession, Language};
    ///
    /// let view = game_session::morris::Session::open((), 1).view_in(Language::English);
    /// assert_eq!(view.tap(Spot::new(2.7, 1.2)), Some(Action::Choose("d6".into())));
    /// # }
    /// ```
    #[doc(alias = "click", alias = "hit test")]
    pub fn tap(&self, spot: Spot) -> Option<Action> {
        meaning_of_tap(spot, &self.targets, self.offers(&Action::Roll))
    }

    /// The target that an arrow key leads to from a spot. Straight ahead counts as nearer than
    /// aside.
    #[doc(alias = "cursor")]
    pub fn target_towards(&self, from: Spot, direction: Direction) -> Option<&Target> {
        let targets = self.targets.iter();
        let placed = targets.filter_map(|target| Some((target, *target.spots.first()?)));
        nearest_towards(from, direction, placed)
    }
}

pub(crate) fn meaning_of_tap(tap: Spot, targets: &[Target], may_roll: bool) -> Option<Action> {
    if !tap.x.is_finite() || !tap.y.is_finite() {
        return None;
    }
    if may_roll {
        return Some(Action::Roll);
    }

    let mut candidates = Vec::new();
    for target in targets {
        for spot in &target.spots {
            let distance = spot.distance(tap);
            if target.is_open || distance < ON_IT {
                candidates.push((target, distance));
            }
        }
    }

    // Of two that are equally near, the first is taken, so those that are open go first.
    candidates.sort_by_key(|(target, _)| !target.is_open);
    least(candidates).map(Target::action)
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

pub(crate) fn nearest_towards<T>(
    from: Spot,
    direction: Direction,
    things: impl IntoIterator<Item = (T, Spot)>,
) -> Option<T> {
    let mut candidates = Vec::new();
    for (thing, spot) in things {
        let right = spot.x - from.x;
        let down = spot.y - from.y;
        let (ahead, aside) = match direction {
            Direction::Up => (-down, right),
            Direction::Down => (down, right),
            Direction::Left => (-right, down),
            Direction::Right => (right, down),
        };
        if ahead > 0.0 {
            candidates.push((thing, ahead + ASIDE_WEIGHT * aside.abs()));
        }
    }
    least(candidates)
}

fn least<T>(candidates: Vec<(T, f32)>) -> Option<T> {
    let candidates = candidates.into_iter();
    let (thing, _) = candidates.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    Some(thing)
}
