//! The one trait that a front end is written against.

use crate::{Action, Answer, Guide, Job, Language, Menu, Refused, View};
use alloc::string::String;
use core::time::Duration;
use serde::{Deserialize, Serialize};

/// Any game, as a front end sees it. The front end draws a [`View`], sends [`Action`]s, and runs
/// [`Job`]s where it likes. All of these are plain data that passes through `serde`.
///
/// ```
/// use game_session::{Action, GameSession, Language, Refused};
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
///
/// # #[cfg(all(feature = "morris", feature = "ludo"))] {
/// let mut morris = game_session::morris::Session::open((), 1);
/// morris.act(Action::NewGame([("black", "easy")].into()))?;
/// assert_eq!(make_a_start(&mut morris)?[0], "White places on a7.");
///
/// let mut ludo = game_session::ludo::Session::open((), 1);
/// make_a_start(&mut ludo)?;
/// # }
/// # Ok::<(), game_session::Refused>(())
/// ```
///
/// The sessions of Morris and Ludo implement it. For a game of your own, [`custom`](crate::custom)
/// is the short way. To implement it yourself, only the first two methods are needed: start from
/// `View::default()`, and set the fields that your game has.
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
    /// each seat, and [`Action::Adjust`] seats others.
    ///
    /// # Errors
    /// If the file cannot be read. The game in hand then stays.
    #[doc(alias = "load")]
    fn import(&mut self, _file: &[u8]) -> Result<(), Refused> {
        Err(Refused::unavailable())
    }
}

/// A game as a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Export {
    /// A name for the file, such as `morris.pgn`.
    pub file_name: String,
    /// What it holds.
    pub text: String,
    /// What the player should know about it, such as that a move is unfinished.
    pub remark: Option<String>,
}

/// Implements [`GameSession`] for a session whose field `host` does all the work.
macro_rules! hosted_session {
    ($session:ty, $($generics:tt)*) => {
        impl<$($generics)*> $crate::GameSession for $session {
            fn view_in(&mut self, language: $crate::Language) -> $crate::View {
                self.host.view(language)
            }

            fn act(&mut self, action: $crate::Action) -> Result<(), $crate::Refused> {
                self.host.act(action)
            }

            fn next_job(&mut self) -> Option<$crate::Job> {
                self.host.next_job()
            }

            fn accept(&mut self, answer: $crate::Answer) -> bool {
                self.host.accept(answer)
            }

            fn set_thinking_time(&mut self, time: core::time::Duration) {
                self.host.jobs.thinking_time = Some(time);
            }

            fn menu(&self, language: $crate::Language) -> $crate::Menu {
                self.host.menu(language)
            }

            fn guide(&self, language: $crate::Language) -> $crate::Guide {
                $crate::host::Showing::guide(self.host.game(), language)
            }

            fn export(&self, language: $crate::Language) -> Option<$crate::Export> {
                self.host.export(language)
            }

            fn import(&mut self, file: &[u8]) -> Result<(), $crate::Refused> {
                self.host.import(file)
            }
        }
    };
}

pub(crate) use hosted_session;
