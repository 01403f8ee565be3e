//! All that a front end shows, as plain data in one language.

mod changes;
mod command;
mod feed;
mod target;

pub use changes::{Changes, ChangesError};
pub use feed::Feed;
pub(crate) use target::target_near;
pub use target::{Direction, Target};

use crate::Action;
use crate::picture::{Motion, Picture, Shape, Spot};
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;
use serde::{Deserialize, Serialize};

/// All that there is to show of a game at one moment. It holds nothing secret, such as the dice to
/// come, so a server can send it to any client.
///
/// The least that a front end needs is the [`picture`](Self::picture) and the [`hint`](Self::hint).
/// It may leave out any of the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct View {
    /// A number that grows whenever the game changes, except by time passing. [`Action::At`] takes
    /// it.
    pub version: u64,
    /// The name of the game, or of the relative or the puzzle that is being played.
    pub title: String,
    /// Whether the game is on the board, or something else while it waits.
    pub mode: Mode,
    /// The rules in force that differ from the standard game.
    pub rules: Vec<Rule>,
    /// Who is playing, in the order of their turns.
    pub players: Vec<Player>,

    /// The board.
    pub picture: Picture,
    /// What has happened on it since the last view, in order. After a jump, such as an undo or a
    /// new game, there is nothing to animate.
    pub motions: Vec<Motion>,
    /// What can be pointed at on the board.
    pub targets: Vec<Target>,
    /// Each player's die, in a game with dice.
    pub dice: Vec<Die>,

    /// Why the last action was refused, if it was, and then what to do next or the result.
    pub hint: String,
    /// The last move of the person whose turn comes, and all that has happened since, as sentences.
    pub news: Vec<String>,
    /// The move that has been suggested and its reason, or how good a second try was.
    pub suggestion: Option<String>,
    /// Trouble with saving or loading.
    pub notice: Option<String>,
    /// The result, once the game is over, unless an earlier position is being shown.
    pub result: Option<String>,
    /// Whether the game is over, whichever position is being shown.
    pub is_over: bool,
    /// The person's run of wins against this opponent and the best run, or the puzzles solved.
    pub streak: Option<String>,

    /// The list of moves.
    pub steps: Vec<Step>,
    /// How many of them have led to the picture: all, unless an earlier position is being shown.
    pub shown: usize,
    /// The review, from when it has been made until the game changes.
    pub review: Option<Review>,

    /// What can be done besides choosing on the board.
    pub buttons: Vec<Button>,
    /// The last ten games that were left unfinished, the latest first. Each button goes back to one.
    pub earlier: Vec<Button>,
    /// Whether a step waits that needs nobody's choice: the computer's roll, or a forced move. Send
    /// [`Action::Proceed`] once the player has had time to see this view.
    pub is_step_due: bool,
    /// Whether a job is out, and its answer still wanted.
    pub is_thinking: bool,
    /// Whether a clock is running, so that [`Action::Elapse`] is of use.
    pub is_clock_running: bool,
}

impl View {
    /// Whether a button for this action is enabled.
    pub fn offers(&self, action: &Action) -> bool {
        let is_it = |button: &Button| button.is_enabled && button.action == *action;
        self.buttons.iter().any(is_it)
    }
}

/// What is on the board. In every mode but the first the game waits, until [`Action::Return`].
///
/// A front end need not know of modes, because the targets, the buttons and the hint follow them.
/// Only the device that holds every seat can change the mode, by [`act`](crate::GameSession::act).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// The game.
    #[default]
    Game,
    /// A [second try](Action::Retry) at a mistake.
    Retry,
    /// An [analysis](Action::Analyse).
    Analysis,
    /// A position that is being [set up](Action::SetUp).
    SetUp,
    /// A [puzzle](Action::Puzzle).
    Puzzle,
}

/// One player of the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Player {
    /// The number by which actions, steps and reviews know this player. A colour keeps its
    /// number when other seats are empty.
    pub side: usize,
    /// One of the player's pieces, at the spot (0, 0), with its colour and its glyph.
    pub piece: Shape,
    /// The name that was given, or else the colour.
    pub name: String,
    /// The name and the seat, such as "Black (Hard)".
    pub title: String,
    /// How things stand, such as "7 in hand" or "home 2/4, with Yellow".
    pub status: String,
    /// Whether a person has this seat.
    pub is_person: bool,
    /// Whether the viewer acts for this player.
    pub is_viewers: bool,
    /// Whether it is this player's turn.
    pub is_on_turn: bool,
    /// The side of the partner, in a game of teams.
    pub partner: Option<usize>,
    /// The place that the player has finished in, from 1.
    pub place: Option<usize>,
    /// The time on the player's clock.
    pub time_left: Option<Duration>,
    /// The chance of winning from 0 to 1, with a draw as half a win: the height of an evaluation
    /// bar. Partners both have their team's.
    pub chance: Option<f32>,
}

impl Player {
    /// A person who is not on turn, and of whom nothing more is known.
    pub fn new(side: usize, name: &str, piece: Shape) -> Self {
        Self {
            side,
            piece,
            name: name.into(),
            title: name.into(),
            status: String::new(),
            is_person: true,
            is_viewers: true,
            is_on_turn: false,
            partner: None,
            place: None,
            time_left: None,
            chance: None,
        }
    }

    /// The time left as a clock shows it, such as `4:59`. Part of a second counts as a whole one.
    pub fn clock(&self) -> Option<String> {
        let seconds = self.time_left?.as_millis().div_ceil(1000);
        Some(alloc::format!("{}:{:02}", seconds / 60, seconds % 60))
    }
}

/// A relative, an option or a house rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rule {
    /// Its name.
    pub name: String,
    /// What it changes.
    pub explanation: String,
}

impl Rule {
    /// A rule with these words.
    pub fn new(name: impl Into<String>, explanation: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            explanation: explanation.into(),
        }
    }
}

/// One player's die, which keeps showing that player's last roll. A roll such as `3+5` has two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Die {
    /// Whose it is.
    pub side: usize,
    /// What it shows, once it has been rolled.
    pub pips: Option<u8>,
    /// The centre of the room that the picture has for it.
    pub at: Spot,
    /// How wide it can be there.
    pub size: f32,
    /// Whether its roll is the latest of all, for a front end that shows only one.
    pub is_latest: bool,
}

/// One line of the list of moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[doc(alias = "Move", alias = "Ply", alias = "History")]
pub struct Step {
    /// Whose it is.
    pub side: usize,
    /// Its number for the player. A move and its reply may share one.
    pub number: usize,
    /// As a record has it, such as `d6xb4`, or `6:2` for token 2 with a 6.
    pub notation: String,
    /// As a sentence.
    pub sentence: String,
}

/// Something that the player can ask for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Button {
    /// A name that is the same in every language, for choosing an icon, a key or a place. It is
    /// `roll`, `undo`, `redo`, `suggest`, `first`, `back`, `forward`, `last`, `play-on`, `review`,
    /// `resign`, `draw`, `accept`, `decline`, `rematch`, `earlier`, `reload` or `overwrite`. With
    /// several people there is a `resign` and a `draw` for each, with real dice an `enter-roll` for
    /// each roll, a `replace` for each person who is [away](Action::Away), and a `reclaim` for one who
    /// has been replaced. A review has `previous-mistake`, `next-mistake`, `retry` and
    /// `close-review`. The [modes](Mode) have `analyse`, `set-up`, `puzzle` and `return`, and an
    /// `edit` for each change to a set-up position that is not made on the board.
    pub key: String,
    /// Its name for the player.
    pub label: String,
    /// What to send.
    pub action: Action,
    /// Whether it can be used now.
    pub is_enabled: bool,
    /// What to ask first, if it cannot easily be taken back.
    pub question: Option<String>,
}

impl Button {
    /// A button that is enabled and asks nothing.
    pub fn new(key: &str, label: &str, action: Action) -> Self {
        Self {
            key: key.into(),
            label: label.into(),
            action,
            is_enabled: true,
            question: None,
        }
    }
}

/// How a game was won and lost.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Review {
    /// One for each player.
    pub verdicts: Vec<Verdict>,
    /// The mistakes, in the order of play. With dice they are each player's worst five.
    pub mistakes: Vec<Mistake>,
}

/// What a [`Review`] has to say of one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Verdict {
    /// The player.
    pub side: usize,
    /// A few sentences.
    pub text: String,
    /// The player's chance of winning at the start and after each step, for a plot.
    pub course: Vec<f32>,
    /// In a game with dice, how far all the rolls have moved that chance, up or down.
    pub luck: Option<f32>,
    /// In a game with dice, the chance that the player's own choices gave up.
    pub given_up: Option<f32>,
}

/// A move that a [`Review`] has found fault with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Mistake {
    /// Its index in the view's steps. [`Action::Show`] with this number shows
    /// the position before it, with an arrow for it and one for the better move.
    pub step: usize,
    /// Who made it.
    pub side: usize,
    /// The chance of winning that it gave up.
    pub cost: f32,
    /// What was played and what comes of it, what was better, and why.
    pub text: String,
}
