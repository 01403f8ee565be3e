//! What a game and its session tell each other for a view.

use super::BoardGame;
use crate::Message;
use crate::picture::{Motion, Picture, Role, Shape, Spot};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use game_ai::kind::{Kind, Plain};

const RING_RADIUS: f32 = 0.46;

/// One step in choosing a move: a piece, a point, or an entry of a list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tap {
    /// The name of its [target](crate::view::Target). Moves that begin alike share their first
    /// taps, by having the same names.
    pub name: String,
    /// What it is, or what choosing it does.
    pub label: Message,
    /// Where it is. Any further spots stand for it too.
    pub spots: Vec<Spot>,
    /// What it makes happen on the board. A tap with no motion only selects. After one with a
    /// motion the player must finish the move, or undo.
    pub motions: Vec<Motion>,
}

impl Tap {
    /// A tap with no motion.
    pub fn new(name: impl ToString, label: impl Into<Message>, spots: Vec<Spot>) -> Self {
        Self {
            name: name.to_string(),
            label: label.into(),
            spots,
            motions: Vec::new(),
        }
    }

    /// Adds what it makes happen.
    #[must_use]
    pub fn with_motions(mut self, motions: impl IntoIterator<Item = Motion>) -> Self {
        self.motions.extend(motions);
        self
    }
}

/// How things stand for one side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// A few words, such as "7 in hand".
    pub status: Message,
    /// The place that it has finished in, from 1. A side that has one takes no more turns. Without
    /// any, the session goes by the game's outcome.
    pub place: Option<usize>,
    /// Whether it takes no more turns, although it has no place.
    pub is_out: bool,
    /// The side of its partner, in a game of teams.
    pub partner: Option<usize>,
}

impl Standing {
    /// A side that plays on, alone.
    pub fn new(status: impl Into<Message>) -> Self {
        Self {
            status: status.into(),
            ..Self::default()
        }
    }
}

/// What one viewer is to see.
#[non_exhaustive]
pub struct Scene<'a, G: BoardGame<K>, K: Kind = Plain> {
    /// The position, without any half of a move. The roll and the arrows are of this one.
    pub position: &'a G,
    /// The position before the last move, its roll, and that move.
    pub last_move: Option<(&'a G, G::Roll, G::Move)>,
    /// The roll in hand, unless one is still to be made.
    pub roll: Option<G::Roll>,
    /// Whether the viewer is choosing a move now.
    pub is_choosing: bool,
    /// The taps that it has made for that.
    pub chosen: &'a [Tap],
    /// Those that would take it a step further.
    pub next: &'a [Tap],
    /// Legal moves to point out: a [suggestion](Role::Suggestion), or a [mistake](Role::Mistake).
    pub arrows: &'a [(G::Move, Role)],
}

impl<G: BoardGame<K>, K: Kind> Scene<'_, G, K> {
    /// A picture with the usual marks.
    pub fn marked(&self, mut picture: Picture) -> Picture {
        let ring = |role, spot| Shape::circle(role, spot, RING_RADIUS);

        if let Some((before, roll, mv)) = self.last_move {
            let landing = spots_of(&before.taps(roll, mv)).pop();
            picture
                .shapes
                .extend(landing.map(|spot| ring(Role::LastMove, spot)));
        }
        for spot in spots_of(self.chosen) {
            picture.add(ring(Role::Selected, spot));
        }
        // Where every piece and every point can be chosen, marks would only hide the board.
        if G::HAS_DICE || !self.chosen.is_empty() {
            for spot in spots_of(self.next) {
                picture.add(ring(Role::Target, spot));
            }
        }

        let Some(roll) = self.roll else {
            return picture;
        };
        for &(mv, role) in self.arrows {
            match spots_of(&self.position.taps(roll, mv))[..] {
                [spot] => picture.add(ring(role, spot)),
                ref path => picture.add_arrow(role, path),
            }
        }
        picture
    }
}

/// Where each tap is that has a place.
fn spots_of(taps: &[Tap]) -> Vec<Spot> {
    taps.iter()
        .filter_map(|tap| tap.spots.first().copied())
        .collect()
}

impl<G: BoardGame<K>, K: Kind> fmt::Debug for Scene<'_, G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene")
            .field("chosen", &self.chosen)
            .finish_non_exhaustive()
    }
}
