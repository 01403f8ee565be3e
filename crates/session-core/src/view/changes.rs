//! What has changed from one view to the next.

use super::View;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The key of a value that replaces the old one whole.
const WHOLE: &str = "=";

/// What a client needs to bring its [`View`] up to date. It comes from a [`Feed`](super::Feed), and is a small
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
    pub(super) fn of(mut change: Value) -> Self {
        shorten_fractions(&mut change);
        Self(change)
    }

    /// Whether nothing has changed, so that nothing need be sent.
    pub fn is_empty(&self) -> bool {
        self.0.as_object().is_some_and(Map::is_empty)
    }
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

pub(super) fn to_json<T: Serialize>(value: &T) -> Value {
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

pub(super) fn whole(value: Value) -> Value {
    Map::from_iter([(WHOLE.into(), value)]).into()
}

pub(super) fn difference(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            let fields = old.values().zip(new).filter(|(old, (_, new))| old != new);
            let change = |(old, (key, new)): (_, (&String, _))| (key.clone(), difference(old, new));
            Value::Object(fields.map(change).collect())
        }
        (Value::Array(old), Value::Array(new)) => list_difference(old, new, Value::clone),
        (_, Value::Object(_) | Value::Array(_)) => whole(new.clone()),
        _ => new.clone(),
    }
}

/// An item that is like the one in its place is given as a change to that.
pub(super) fn list_difference<T: PartialEq>(
    old: &[T],
    new: &[T],
    to_json: fn(&T) -> Value,
) -> Value {
    pieces(old, new, |index, place| {
        let item = to_json(&new[index]);
        let like = old.get(place).map(to_json);
        let like = like.filter(|like| like.is_object() && item.is_object());
        let change = like.map(|like| difference(&like, &item));
        match change.filter(|change| size(change) < size(&item)) {
            Some(change) => vec![place.into(), change].into(),
            None => whole(item),
        }
    })
}

/// The change to a list. `piece_for` gives the piece for an item that the old list lacks, from its
/// index and the place in the old list where it was expected.
pub(super) fn pieces<T: PartialEq>(
    old: &[T],
    new: &[T],
    piece_for: impl Fn(usize, usize) -> Value,
) -> Value {
    let mut pieces = Vec::new();
    let mut index = 0;
    let mut place = 0;

    while let Some(item) = new.get(index) {
        let mut places = (place..old.len()).chain(0..place.min(old.len()));
        if let Some(start) = places.find(|&place| old[place] == *item) {
            let pairs = old[start..].iter().zip(&new[index..]);
            let count = pairs.take_while(|(old, new)| old == new).count();
            pieces.push(json!([start, count]));
            index += count;
            place = start + count;
        } else {
            let piece = piece_for(index, place);
            index += 1;
            place += usize::from(piece.is_array());
            pieces.push(piece);
        }
    }
    pieces.into()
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
