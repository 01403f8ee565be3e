//! The players' clocks.

use crate::{Language, message};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;
use core::time::Duration;
use game_ai::Limits;
use game_text::ParseError;
use serde::{Deserialize, Serialize};

/// What a player gets for a turn that would begin with no time at all. Some games go on after
/// a clock has run out, and a loss on time can be undone.
const GRACE: Duration = Duration::from_secs(5);

/// How much time the players have. Running out loses a game of two sides without dice. In any other
/// a move is made for the player, and each later turn has just the increment, or five seconds if there is none.
///
/// As text it is the seconds for a move, or the minutes for the game and the increment in seconds.
///
/// ```
/// use session_core::TimeControl;
///
/// assert_eq!("30s".parse(), Ok(TimeControl::PerMove { seconds: 30 }));
/// assert_eq!("5+3".parse(), Ok(TimeControl::PerGame { minutes: 5, increment: 3 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "Clock", alias = "Timer")]
pub enum TimeControl {
    /// The same time for each move. What is not used is lost.
    PerMove {
        /// The time.
        seconds: u16,
    },
    /// One store of time for the whole game.
    PerGame {
        /// The time at the start.
        minutes: u16,
        /// The seconds that each move adds.
        increment: u16,
    },
}

impl TimeControl {
    /// Those that menus offer.
    pub(crate) const USUAL: [Self; 6] = [
        Self::PerMove { seconds: 10 },
        Self::PerMove { seconds: 30 },
        Self::PerMove { seconds: 60 },
        Self::PerGame {
            minutes: 3,
            increment: 2,
        },
        Self::PerGame {
            minutes: 5,
            increment: 3,
        },
        Self::PerGame {
            minutes: 10,
            increment: 0,
        },
    ];

    /// What players call it, such as "30 s a move".
    pub fn name(self, language: Language) -> String {
        let name = match self {
            Self::PerMove { seconds } => message!("{seconds} s a move", seconds),
            Self::PerGame {
                minutes,
                increment: 0,
            } => message!("{minutes} min a game", minutes),
            Self::PerGame { minutes, increment } => {
                message!(
                    "{minutes} min, and {increment} s a move",
                    minutes,
                    increment
                )
            }
        };
        name.text(language)
    }

    fn time_at_start(self) -> Duration {
        match self {
            Self::PerMove { seconds } => Duration::from_secs(seconds.into()),
            Self::PerGame { minutes, .. } => Duration::from_secs(60 * u64::from(minutes)),
        }
    }

    fn increment(self) -> Duration {
        match self {
            Self::PerMove { .. } => Duration::ZERO,
            Self::PerGame { increment, .. } => Duration::from_secs(increment.into()),
        }
    }

    pub(crate) fn leaves_time(self) -> bool {
        !self.time_at_start().is_zero()
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PerMove { seconds } => write!(f, "{seconds}s"),
            Self::PerGame { minutes, increment } => write!(f, "{minutes}+{increment}"),
        }
    }
}

impl FromStr for TimeControl {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = game_text::clean(text)?;
        let expected = "a clock, such as 30s a move, or 5+3 for 5 minutes and 3 seconds a move";
        read_control(&text)
            .filter(|control| control.leaves_time())
            .ok_or_else(|| ParseError::unexpected(&text, expected))
    }
}

game_text::serde_as_text!(TimeControl);

fn read_control(text: &str) -> Option<TimeControl> {
    let number = |text: &str| text.trim().parse().ok();
    if let Some(seconds) = text.strip_suffix('s') {
        let seconds = number(seconds)?;
        return Some(TimeControl::PerMove { seconds });
    }

    let (minutes, increment) = text.split_once('+')?;
    Some(TimeControl::PerGame {
        minutes: number(minutes)?,
        increment: number(increment)?,
    })
}

/// The time that each side has left. The names of the fields are part of the format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub(crate) control: TimeControl,
    pub(crate) left: Vec<Duration>,
    /// Whether no move has been made since they were set.
    #[serde(default)]
    pub(crate) is_waiting: bool,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl, sides: usize) -> Self {
        Self {
            control,
            left: vec![control.time_at_start(); sides],
            is_waiting: true,
        }
    }

    /// Returns whether the side's time has run out.
    pub(crate) fn run(&mut self, side: usize, time: Duration) -> bool {
        self.left[side] = self.left[side].saturating_sub(time);
        self.left[side].is_zero()
    }

    pub(crate) fn add_increment(&mut self, side: usize) {
        self.left[side] = self.left[side].saturating_add(self.control.increment());
    }

    pub(crate) fn take_back_increment(&mut self, side: usize) {
        self.left[side] = self.left[side].saturating_sub(self.control.increment());
    }

    pub(crate) fn begin_turn(&mut self, side: usize) {
        if let TimeControl::PerMove { .. } = self.control {
            self.left.fill(self.control.time_at_start());
        } else if self.left[side].is_zero() {
            self.left[side] = GRACE;
        }
    }

    /// The most that the computer should spend on this side's move.
    pub(crate) fn allowance(&self, side: usize) -> Option<Duration> {
        let left = self.left[side];
        let limits = match self.control {
            TimeControl::PerMove { .. } => Limits::time(left / 2),
            control => Limits::default().with_game_clock(left, control.increment()),
        };
        limits.time_limit()
    }
}
