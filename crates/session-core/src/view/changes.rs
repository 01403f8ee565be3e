//! What has changed from one view to the next.

use super::View;
use crate::picture::{Colour, Picture};
use crate::viewer::Mark;
use crate::{GameSession, Language, Viewer};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::mem;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The key of a value that replaces the old one whole.
const WHOLE: &str = "=";

/// What a client needs to bring its [`View`] up to date. It comes from a [`Feed`], and is a small
/// part of the view's size.
///
/// A client in another language applies its JSON to that of the view, by these rules.
///
/// | The change to a value is | The new value is |
/// |---|---|
/// | `{"=": VALUE}`, or no object or array | That value |
/// | Any other object | The old object, with the change under each key applied to that field |
/// | An array | Put together from its pieces. `[START, COUNT]` is so many items of the old array. `[INDEX, CHANGE]` is one of them, changed. `{"=": VALUE}` is a new one |
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[doc(alias("diff", "patch", "delta"))]
pub struct Changes(Value);

/// Some [`Changes`] were made for another view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the changes do not fit this view")]
#[non_exhaustive]
pub struct ChangesError;

impl Changes {
    fn of(mut change: Value) -> Self {
        shorten_fractions(&mut change);
        Self(change)
    }

    /// Whether nothing has changed, so that nothing need be sent.
    pub fn is_empty(&self) -> bool {
        self.0.as_object().is_some_and(Map::is_empty)
    }
}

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
    /// The last view, without the steps that `listing` has left out.
    last: Option<View>,
    listing: Listing,
}

/// The list of moves that a client has, so that a session can leave those out of its next view.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    /// How far it goes.
    pub(crate) mark: Mark,
    /// What its sentences depend on.
    pub(crate) language: Language,
    pub(crate) names: Vec<(Colour, String)>,
    /// How many steps were left out of the last view.
    pub(crate) omitted: usize,
}

impl Feed {
    /// A feed for a client that has no view yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// What has changed for a viewer since the last call. The client must be given all of these, in
    /// order.
    pub fn changes(&mut self, session: &mut dyn GameSession, viewer: &mut Viewer) -> Changes {
        let omitted_before = mem::take(&mut self.listing.omitted);
        viewer.listing = Some(mem::take(&mut self.listing));
        let view = session.view_for(viewer);
        self.listing = viewer.listing.take().unwrap_or_default();

        let Some(last) = self.last.take() else {
            return Changes::of(whole(to_json(self.last.insert(view))));
        };
        let mut fields = changed_fields(&last, &view);

        let omitted = self.listing.omitted;
        let steps = if omitted > 0 {
            let mut steps = vec![json!([0, omitted])];
            steps.extend(pieces(&[], &view.steps, to_json));
            let had = omitted_before + last.steps.len();
            (omitted != had || !view.steps.is_empty()).then_some(steps)
        } else if omitted_before > 0 {
            Some(pieces(&[], &view.steps, to_json))
        } else {
            (last.steps != view.steps).then(|| pieces(&last.steps, &view.steps, to_json))
        };
        if let Some(steps) = steps {
            fields.insert("steps".into(), steps.into());
        }

        self.last = Some(view);
        Changes::of(fields.into())
    }
}

/// The changes to all of a view but its steps. Only what differs is turned into JSON.
fn changed_fields(old: &View, new: &View) -> Map<String, Value> {
    let mut fields = Map::new();
    macro_rules! compare {
        (values: $($value:ident),+; lists: $($list:ident),+) => {
            // This stops compiling if a view gains a field.
            let View { $($value: _,)+ $($list: _,)+ picture: _, steps: _ } = new;
            $(if old.$value != new.$value {
                let change = difference(&to_json(&old.$value), &to_json(&new.$value));
                fields.insert(stringify!($value).into(), change);
            })+
            $(if old.$list != new.$list {
                let change = pieces(&old.$list, &new.$list, to_json);
                fields.insert(stringify!($list).into(), change.into());
            })+
        };
    }
    compare! {
        values: version, title, hint, suggestion, notice, result, is_over, streak, shown, review,
            is_step_due, is_thinking, is_clock_running;
        lists: rules, players, motions, targets, dice, news, buttons, earlier
    }

    if old.picture != new.picture {
        fields.insert(
            "picture".into(),
            changed_picture(&old.picture, &new.picture),
        );
    }
    fields
}

fn changed_picture(old: &Picture, new: &Picture) -> Value {
    let frame = |picture: &Picture| Picture {
        shapes: Vec::new(),
        ..*picture
    };
    let mut change = json!({});
    if frame(old) != frame(new) {
        change = difference(&to_json(&frame(old)), &to_json(&frame(new)));
    }
    change["shapes"] = pieces(&old.shapes, &new.shapes, to_json).into();
    change
}

impl View {
    /// Becomes the view that the changes lead to.
    ///
    /// # Errors
    /// If they are seen to be for another view. This one then stays as it is.
    pub fn apply(&mut self, changes: &Changes) -> Result<(), ChangesError> {
        let json = changed(&to_json(self), &changes.0).ok_or(ChangesError)?;
        *self = serde_json::from_value(json).map_err(|_| ChangesError)?;
        Ok(())
    }
}

fn to_json<T: Serialize>(value: &T) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// A view's fractions are `f32`, which a `Value` widens. This takes away the digits that adds.
fn shorten_fractions(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            let narrow = number.as_f64().unwrap_or_default() as f32;
            *value = narrow.to_string().parse().unwrap_or_default();
        }
        Value::Array(items) => items.iter_mut().for_each(shorten_fractions),
        Value::Object(fields) => fields.values_mut().for_each(shorten_fractions),
        _ => {}
    }
}

/// A measure of how long a value is as text: the number of values in it.
fn size(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(fields) => fields.values().map(size).sum(),
        _ => 0,
    }
}

fn whole(value: Value) -> Value {
    Map::from_iter([(WHOLE.into(), value)]).into()
}

fn difference(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            let fields = old.values().zip(new).filter(|(old, (_, new))| old != new);
            let change = |(old, (key, new)): (_, (&String, _))| (key.clone(), difference(old, new));
            Value::Object(fields.map(change).collect())
        }
        (Value::Array(old), Value::Array(new)) => pieces(old, new, Value::clone).into(),
        (_, Value::Object(_) | Value::Array(_)) => whole(new.clone()),
        _ => new.clone(),
    }
}

fn pieces<T: PartialEq>(old: &[T], mut new: &[T], to_json: fn(&T) -> Value) -> Vec<Value> {
    let mut pieces = Vec::new();
    // Where in the old array the next item is expected.
    let mut next = 0;

    while let Some(item) = new.first() {
        let mut places = (next..old.len()).chain(0..next.min(old.len()));
        if let Some(start) = places.find(|&index| old[index] == *item) {
            let alike = old[start..].iter().zip(new).take_while(|(a, b)| a == b);
            let count = alike.count();
            pieces.push(json!([start, count]));
            (next, new) = (start + count, &new[count..]);
            continue;
        }

        let item = to_json(item);
        let like = old.get(next).map(to_json);
        let like = like.filter(|like| like.is_object() && item.is_object());
        let change = like.map(|like| difference(&like, &item));
        match change.filter(|change| size(change) < size(&item)) {
            Some(change) => {
                pieces.push(vec![next.into(), change].into());
                next += 1;
            }
            None => pieces.push(whole(item)),
        }
        new = &new[1..];
    }
    pieces
}

fn changed(old: &Value, change: &Value) -> Option<Value> {
    match change {
        Value::Object(fields) if fields.contains_key(WHOLE) => fields.get(WHOLE).cloned(),
        Value::Object(fields) => {
            let mut object = old.as_object()?.clone();
            for (key, change) in fields {
                // A later release may have more fields.
                if let Some(field) = object.get_mut(key) {
                    *field = changed(field, change)?;
                }
            }
            Some(Value::Object(object))
        }
        Value::Array(pieces) => {
            let mut items = Vec::new();
            for piece in pieces {
                add_piece(&mut items, old.as_array()?, piece)?;
            }
            Some(Value::Array(items))
        }
        _ => Some(change.clone()),
    }
}

fn add_piece(items: &mut Vec<Value>, old: &[Value], piece: &Value) -> Option<()> {
    let index = |number: &Value| usize::try_from(number.as_u64()?).ok();
    match piece.as_array().map(Vec::as_slice) {
        Some([start, count @ Value::Number(_)]) => {
            items.extend_from_slice(old.get(index(start)?..)?.get(..index(count)?)?);
        }
        Some([at, change]) => items.push(changed(old.get(index(at)?)?, change)?),
        _ => items.push(piece.get(WHOLE)?.clone()),
    }
    Some(())
}
