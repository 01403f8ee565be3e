//! How to play.

use crate::picture::Picture;
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// How to play the game in hand, under the rules that are in force.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[doc(alias = "Help", alias = "Tutorial")]
pub struct Guide {
    /// What the game is, in a sentence or two.
    pub about: String,
    /// How a move is typed, in a sentence.
    pub typing: String,
    /// The rules, and then advice.
    pub pages: Vec<Page>,
}

/// A rule or a piece of advice in a [`Guide`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Page {
    /// A heading.
    pub title: String,
    /// A few sentences.
    pub text: String,
    /// A board that shows the point.
    pub picture: Option<Picture>,
}

impl Page {
    /// A page with these words, and perhaps a picture.
    pub fn new(
        title: impl Into<String>,
        text: impl Into<String>,
        picture: Option<Picture>,
    ) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            picture,
        }
    }
}

/// A rule or a piece of advice, with a position and perhaps a move to draw beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tip<P, M> {
    /// A heading.
    pub title: &'static str,
    /// A few sentences.
    pub text: &'static str,
    /// A position that shows the point.
    pub position: P,
    /// A move in it, to draw as an arrow.
    pub arrow: Option<M>,
}
