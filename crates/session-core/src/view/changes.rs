//! What has changed from one view to the next.

use super::View;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The key of a value that replaces the old one whole.
const WHOLE: &str = "=";

/// What a client needs to bring its [`View`] up to date. It is a small part of the view's size.
///
/// ```
/// use session_core::View;
///
/// let mut clients = View::default();
/// let mut newest = View::default();
/// newest.hint = "Make your move.".into();
///
/// let changes = newest.changes_since(&clients);
/// assert_eq!(serde_json::to_string(&changes)?, r#"{"hint":"Make your move."}"#);
/// clients.apply(&changes)?;
/// assert_eq!(clients, newest);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// Whether nothing has changed, so that nothing need be sent.
    pub fn is_empty(&self) -> bool {
        self.0.as_object().is_some_and(Map::is_empty)
    }
}

impl View {
    /// What has changed since the last view that a client was sent.
    pub fn changes_since(&self, last: &Self) -> Changes {
        Changes(difference(&to_json(last), &to_json(self)))
    }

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

/// By way of text, in which an `f32` has only the digits that it needs.
fn to_json(view: &View) -> Value {
    let text = serde_json::to_string(view).unwrap_or_default();
    text.parse().unwrap_or_default()
}

fn difference(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            let fields = old.values().zip(new).filter(|(old, (_, new))| old != new);
            let change = |(old, (key, new)): (_, (&String, _))| (key.clone(), difference(old, new));
            Value::Object(fields.map(change).collect())
        }
        (Value::Array(old), Value::Array(new)) => Value::Array(pieces(old, new)),
        (_, Value::Object(_) | Value::Array(_)) => json!({ WHOLE: new }),
        _ => new.clone(),
    }
}

fn pieces(old: &[Value], mut new: &[Value]) -> Vec<Value> {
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

        let whole = json!({ WHOLE: item });
        let like = old
            .get(next)
            .filter(|like| like.is_object() && item.is_object());
        let changed = like.map(|like| json!([next, difference(like, item)]));
        match changed.filter(|it| it.to_string().len() < whole.to_string().len()) {
            Some(changed) => {
                pieces.push(changed);
                next += 1;
            }
            None => pieces.push(whole),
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
