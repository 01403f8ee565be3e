//! How to play.

use crate::picture::Picture;
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// How to play the game in hand, under the rules that are in force.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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

impl Guide {
    /// A guide with no pages yet.
    pub fn new(about: impl Into<String>, typing: impl Into<String>) -> Self {
        Self {
            about: about.into(),
            typing: typing.into(),
            pages: Vec::new(),
        }
    }
}

/// A rule or a piece of advice in a [`Guide`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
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
