//! The changes from each of a client's views to the next.
//!
//! A server has thousands of clients. So of a view's two long lists, its steps and its shapes, only
//! a hash of each item is kept.

use super::changes::{Changes, difference, list_difference, pieces, to_json, whole};
use super::{Step, View};
use crate::picture::{Form, Shape, Spot};
use crate::viewer::Listing;
use crate::{GameSession, Viewer};
use alloc::string::String;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::mem;
use serde_json::{Map, Value};

/// One client's stream of views: the first is whole, and each later one is only what has changed.
///
/// That also spares the session from wording the whole list of moves again for each view.
///
/// ```
/// use session_core::view::Feed;
/// use session_core::{GameSession, View, Viewer};
/// # struct Game;
/// # impl GameSession for Game {
/// #     fn view_in(&mut self, _: session_core::Language) -> View {
/// #         let mut view = View::default();
/// #         view.hint = "Make your move.".into();
/// #         view
/// #     }
/// #     fn act(&mut self, _: session_core::Action) -> Result<(), session_core::Refused> { Ok(()) }
/// # }
/// # let mut session = Game;
///
/// let mut viewer = Viewer::spectator();
/// let mut feed = Feed::new();
/// let mut clients_view = View::default();
///
/// clients_view.apply(&feed.changes(&mut session, &mut viewer))?;
/// assert_eq!(clients_view.hint, "Make your move.");
/// assert!(feed.changes(&mut session, &mut viewer).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Feed {
    /// The last view, without its steps and its shapes.
    last: Option<View>,
    steps: Vec<u64>,
    shapes: Vec<u64>,
    listing: Listing,
}

impl Feed {
    /// A feed for a client that has no view yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// What has changed for a viewer since the last call. The client must be given all of these, in
    /// order.
    pub fn changes(&mut self, session: &mut dyn GameSession, viewer: &mut Viewer) -> Changes {
        viewer.listing = Some(mem::take(&mut self.listing));
        let mut view = session.view_for(viewer);
        self.listing = viewer.listing.take().unwrap_or_default();
        let first = self.last.is_none().then(|| whole(to_json(&view)));

        let omitted = mem::take(&mut self.listing.omitted);
        let steps = mem::take(&mut view.steps);
        let shapes = mem::take(&mut view.picture.shapes);
        let mut step_hashes = self.steps[..omitted].to_vec();
        step_hashes.extend(steps.iter().map(hash_of_step));
        let shape_hashes: Vec<u64> = shapes.iter().map(hash_of_shape).collect();

        let change = first.unwrap_or_else(|| {
            let fields = self.last.as_ref().map(|last| changed_fields(last, &view));
            let mut change = Value::from(fields.unwrap_or_default());
            if step_hashes != self.steps {
                let new_step = |index: usize, _| whole(to_json(&steps[index - omitted]));
                change["steps"] = pieces(&self.steps, &step_hashes, new_step);
            }
            if shape_hashes != self.shapes {
                let new_shape = |index: usize, _| whole(to_json(&shapes[index]));
                change["picture"]["shapes"] = pieces(&self.shapes, &shape_hashes, new_shape);
            }
            change
        });

        self.last = Some(view);
        self.steps = step_hashes;
        self.shapes = shape_hashes;
        Changes::of(change)
    }
}

/// The changes to all of a view but its steps and its shapes. Only what differs is turned into JSON.
fn changed_fields(old: &View, new: &View) -> Map<String, Value> {
    let mut fields = Map::new();
    macro_rules! compare {
        (values: $($value:ident),+; lists: $($list:ident),+) => {
            // This stops compiling if a view gains a field.
            let View { $($value: _,)+ $($list: _,)+ steps: _ } = new;
            $(if old.$value != new.$value {
                let change = difference(&to_json(&old.$value), &to_json(&new.$value));
                fields.insert(stringify!($value).into(), change);
            })+
            $(if old.$list != new.$list {
                let change = list_difference(&old.$list, &new.$list, to_json);
                fields.insert(stringify!($list).into(), change);
            })+
        };
    }
    compare! {
        values: version, title, mode, picture, hint, suggestion, notice, result, is_over, streak, shown, review,
            is_step_due, is_thinking, is_clock_running;
        lists: rules, players, motions, targets, dice, news, buttons, earlier
    }
    fields
}

fn hash_of_step(step: &Step) -> u64 {
    let mut hasher = WordHasher(0);
    step.hash(&mut hasher);
    hasher.finish()
}

fn hash_of_shape(shape: &Shape) -> u64 {
    let Shape {
        role,
        form,
        at,
        colour,
        piece,
        glyph,
    } = shape;
    let bits = |spot: &Spot| (spot.x.to_bits(), spot.y.to_bits());

    let mut hasher = WordHasher(0);
    (
        role,
        mem::discriminant(form),
        bits(at),
        colour,
        piece,
        glyph,
    )
        .hash(&mut hasher);
    match form {
        Form::Circle { radius } => radius.to_bits().hash(&mut hasher),
        Form::Text { text, size } => (text, size.to_bits()).hash(&mut hasher),
        Form::Polygon { corners: spots } | Form::Path { spots } => {
            spots.iter().for_each(|spot| bits(spot).hash(&mut hasher));
        }
    }
    hasher.finish()
}

/// A quick hash, as `core` has none. Each word is mixed in by a multiplication and a shift.
struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        for chunk in bytes.chunks(size_of::<u64>()) {
            let mut word = [0; size_of::<u64>()];
            word[..chunk.len()].copy_from_slice(chunk);
            let mixed = (!self.0 ^ u64::from_le_bytes(word)).wrapping_mul(GOLDEN_RATIO);
            self.0 = mixed ^ (mixed >> 32);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
