//! The one trait that a front end is written against.

use crate::{Action, Answer, Guide, Job, Language, Menu, Refused, View, Viewer};
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::DerefMut;
use core::time::Duration;
use serde::{Deserialize, Serialize};

/// Any game, as a front end sees it. The front end draws a [`View`], sends [`Action`]s, and runs
/// [`Job`]s where it likes. All of these are plain data that passes through `serde`.
///
/// ```
/// use session_core::{Action, GameSession, Language, Refused};
///
/// /// In any game, does the first thing that can be done, and says what has come of it.
/// fn make_a_start(session: &mut dyn GameSession) -> Result<Vec<String>, Refused> {
///     let view = session.view_in(Language::English);
///     match view.targets.iter().find(|target| target.is_open) {
///         Some(target) => session.act(target.action())?,
///         None => session.act(Action::Roll)?,
///     }
///
///     while let Some(job) = session.next_job() {
///         session.accept(job.run());
///     }
///     Ok(session.view_in(Language::English).news)
/// }
/// ```
///
/// [`view_in`](Self::view_in) and [`act`](Self::act) are for one device that holds every seat. Where
/// people play apart, give each a [`Viewer`], and keep those two for the program that runs the
/// clocks.
///
/// For a game of your own, [`custom`](crate::custom) implements all of this. To implement it
/// yourself, only the first two methods are needed: start from `View::default()`, and set the fields
/// that your game has.
#[doc(alias = "Session", alias = "FrontEnd")]
pub trait GameSession {
    /// All that there is to show. Its [`motions`](View::motions) are those since the last call.
    fn view_in(&mut self, language: Language) -> View;

    /// Does what a player has asked for.
    ///
    /// # Errors
    /// If that cannot be done now. The game is then unchanged, and the next view's
    /// [`hint`](View::hint) says why, so a front end may ignore the error.
    fn act(&mut self, action: Action) -> Result<(), Refused>;

    /// All that there is to show to one viewer, with the motions since its last view.
    fn view_for(&mut self, viewer: &mut Viewer) -> View {
        self.view_in(viewer.language())
    }

    /// Does what a viewer has asked for, if that is its right. If it needs the consent of other
    /// people, they are asked.
    ///
    /// # Errors
    /// As [`act`](Self::act), and if the action is not this viewer's to take. A session that cannot
    /// tell viewers apart refuses everything.
    fn act_for(&mut self, _viewer: &mut Viewer, _action: Action) -> Result<(), Refused> {
        Err(Refused::unavailable())
    }

    /// What the program that runs the session must know, without the cost of a view.
    fn status(&mut self) -> Status {
        let view = self.view_for(&mut Viewer::spectator());
        let people = view.players.iter().filter(|player| player.is_person);
        let on_turn = view.players.iter().find(|player| player.is_on_turn);
        let on_clock = on_turn.filter(|_| view.is_clock_running);
        Status {
            version: view.version,
            people: people.map(|player| player.side).collect(),
            is_over: view.is_over,
            is_step_due: view.is_step_due,
            time_left: on_clock.and_then(|player| player.time_left),
        }
    }

    /// The thinking that is due, if it has not been handed out yet: the computer's move, or what an
    /// action has asked for. Ask after each action and each answer.
    fn next_job(&mut self) -> Option<Job> {
        None
    }

    /// Takes the answer of a job. Returns `false`, and does nothing, if the game has moved on since
    /// the job was made.
    fn accept(&mut self, _answer: Answer) -> bool {
        false
    }

    /// Sets the longest that a job thinks about one move, in place of its level's own time.
    fn set_thinking_time(&mut self, _time: Duration) {}

    /// The choices for a new game, set as for the game in hand.
    fn menu(&self, _language: Language) -> Menu {
        Menu::default()
    }

    /// How to play the game in hand.
    fn guide(&self, _language: Language) -> Guide {
        Guide::default()
    }

    /// The game as a file that [`import`](Self::import) reads, if it has such a form.
    fn export(&self, _language: Language) -> Option<Export> {
        None
    }

    /// Goes on from the first game in a file, which is a record or a save. The file says who has
    /// each seat, and [`Action::Adjust`] seats others. Like `act`, it asks nobody's consent.
    ///
    /// # Errors
    /// If the file cannot be read. The game in hand then stays.
    #[doc(alias = "load")]
    fn import(&mut self, _file: &[u8]) -> Result<(), Refused> {
        Err(Refused::unavailable())
    }
}

/// How a session stands, for the program that runs its clocks and gives out its seats.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// As in a [view](View::version).
    pub version: u64,
    /// The sides that people have.
    pub people: Vec<usize>,
    /// Whether the game is over.
    pub is_over: bool,
    /// Whether [`Action::Proceed`] is due.
    pub is_step_due: bool,
    /// The time on the clock that is running, if one is.
    pub time_left: Option<Duration>,
}

/// A game as a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Export {
    /// A name for the file, such as `morris.pgn`.
    pub file_name: String,
    /// What it holds.
    pub text: String,
    /// What the player should know about it, such as that a move is unfinished.
    pub remark: Option<String>,
}

impl Export {
    /// A file with no remark.
    pub fn new(file_name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            file_name: file_name.into(),
            text: text.into(),
            remark: None,
        }
    }
}

/// A box, a reference or a wrapper serves as the session in it.
impl<T: DerefMut<Target: GameSession>> GameSession for T {
    fn view_in(&mut self, language: Language) -> View {
        (**self).view_in(language)
    }

    fn act(&mut self, action: Action) -> Result<(), Refused> {
        (**self).act(action)
    }

    fn view_for(&mut self, viewer: &mut Viewer) -> View {
        (**self).view_for(viewer)
    }

    fn act_for(&mut self, viewer: &mut Viewer, action: Action) -> Result<(), Refused> {
        (**self).act_for(viewer, action)
    }

    fn status(&mut self) -> Status {
        (**self).status()
    }

    fn next_job(&mut self) -> Option<Job> {
        (**self).next_job()
    }

    fn accept(&mut self, answer: Answer) -> bool {
        (**self).accept(answer)
    }

    fn set_thinking_time(&mut self, time: Duration) {
        (**self).set_thinking_time(time);
    }

    fn menu(&self, language: Language) -> Menu {
        (**self).menu(language)
    }

    fn guide(&self, language: Language) -> Guide {
        (**self).guide(language)
    }

    fn export(&self, language: Language) -> Option<Export> {
        (**self).export(language)
    }

    fn import(&mut self, file: &[u8]) -> Result<(), Refused> {
        (**self).import(file)
    }
}
