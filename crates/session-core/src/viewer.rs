//! Whom a view is for, and whom an action comes from.

use crate::job::{Analysis, Thought};
use crate::picture::Colour;
use crate::{Language, Refused};
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Someone who looks at a game, and may act in it: a player, several at one device, or a spectator.
///
/// A viewer holds what is nobody else's business: its language, a move that is half chosen, the
/// step that it is shown, its refusals and suggestions, and which motions it has seen. Keep one for
/// each client, and pass it to [`view_for`](crate::GameSession::view_for) and
/// [`act_for`](crate::GameSession::act_for).
///
/// A viewer acts only for its own sides, and only while people have them. What changes the game for
/// everyone, such as undo or a new game, waits until the other people
/// [consent](crate::Action::Consent). While people play each other, no viewer gets a suggestion, a
/// review or the chances, unless it acts for all of them.
///
/// It passes through `serde`, for a server that keeps nothing in memory. It is the proof of a seat,
/// so never take one from a client. A language of your own must be set again afterwards.
///
/// | Who | May |
/// |---|---|
/// | Any viewer | Step through the game, and ask for a review or the chances. Nobody else sees that, or waits for it |
/// | A player | For its own seats: move, roll, ask for a suggestion, resign, offer or answer a draw, change its name, and take a seat back from the computer. For the computer: `Proceed` |
/// | A player, with the consent of the other people | Undo, redo, play on, start a game, go back to an earlier one, change the settings, or let the computer play for one who is away. A move ends the request |
/// | Only your program, by `act` and `import` | Run the clocks, say who is away, cancel a job, reload, load a file, and change the mode |
///
/// A viewer that looks back is brought to the present when its turn comes. A `Feed` gives its
/// client only what has changed, and `status` says what is due without the cost of a view.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[doc(alias("client", "player", "spectator", "seat"))]
pub struct Viewer {
    #[serde(serialize_with = "write_code", deserialize_with = "read_code")]
    pub(crate) language: Language,
    pub(crate) sides: Vec<usize>,
    /// Whether it has every seat, and runs the session too.
    pub(crate) is_host: bool,

    /// The hash of the game as it last knew it. The next five fields hold only for that.
    pub(crate) present: u64,
    /// The names of the taps of a move that it has begun.
    pub(crate) chosen: Vec<String>,
    pub(crate) wants_suggestion: bool,
    pub(crate) wants_review: bool,
    /// What it has been shown of those two, which a session that is opened afresh no longer has.
    pub(crate) suggestion: Option<Thought>,
    pub(crate) analysis: Option<Analysis>,

    /// Why its last action was refused, and at which version of the game.
    #[serde(skip)]
    pub(crate) refusal: Option<(u64, Refused)>,
    pub(crate) evaluates: bool,
    /// The chances that it was last shown.
    pub(crate) chances: Vec<f32>,
    /// Set while it looks back.
    pub(crate) shown: Option<Mark>,
    pub(crate) seen: Seen,
    /// Set while a feed asks for its view.
    #[serde(skip)]
    pub(crate) listing: Option<Listing>,
}

/// A point in a game. The hash tells whether the game still passes through it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub(crate) events: usize,
    pub(crate) hash: u64,
}

/// How far a viewer has been given the motions.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Seen {
    pub(crate) mark: Mark,
    /// How many taps of the next move.
    pub(crate) taps: usize,
}

impl Viewer {
    /// Someone who can look and step through the game, but not change it.
    pub fn spectator() -> Self {
        Self::default()
    }

    /// The person who plays a [side](crate::view::Player::side).
    pub fn player(side: usize) -> Self {
        Self::players([side])
    }

    /// Several people at one device.
    pub fn players(sides: impl IntoIterator<Item = usize>) -> Self {
        Self {
            sides: sides.into_iter().collect(),
            ..Self::default()
        }
    }

    /// The viewer behind `view_in` and `act`.
    pub(crate) fn host() -> Self {
        Self {
            is_host: true,
            ..Self::default()
        }
    }

    /// Sets its language, which is English at first.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Changes its language.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The sides that it acts for. A spectator has none.
    pub fn sides(&self) -> &[usize] {
        &self.sides
    }

    pub(crate) fn forget_advice(&mut self) {
        self.wants_suggestion = false;
        self.wants_review = false;
        self.suggestion = None;
        self.analysis = None;
    }

    pub(crate) fn holds(&self, side: usize) -> bool {
        self.is_host || self.sides.contains(&side)
    }
}

fn write_code<S: Serializer>(language: &Language, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(language.code())
}

fn read_code<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
    Ok(Language::from_locale(&String::deserialize(deserializer)?))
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
