//! Who plays a side.

use crate::{Language, Message, message};
use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;
use game_text::ParseError;

/// How well the computer plays. A game [says which it has](crate::custom::BoardGame::levels).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A beginner can win.
    Easy,
    /// It sees simple threats.
    Medium,
    /// As well as it can in about a second. It also makes the suggestions and the reviews.
    Hard,
    /// Without a mistake, from tables.
    Perfect,
    /// One of ten graded strengths, from 1 to 10.
    Strength(u8),
}

impl Level {
    /// The ten strengths, the weakest first.
    pub fn strengths() -> impl Iterator<Item = Self> {
        (1..=10).map(Self::Strength)
    }

    /// Its place on the one scale that a menu shows. A named level stands at the strength that it is
    /// about as good as.
    pub(crate) fn rank(self) -> u8 {
        match self {
            Self::Easy => 2,
            Self::Medium => 6,
            Self::Hard => 10,
            Self::Perfect => 11,
            Self::Strength(number) => number,
        }
    }

    /// What its place on that scale is called, and a few words on it.
    pub(crate) fn description(self) -> (Message, Message) {
        match self.rank() {
            ..=1 => (
                message!("Beginner"),
                message!("Overlooks a lot. For a first game."),
            ),
            2 => (message!("Easy"), message!("A newcomer can win.")),
            3 => (message!("Casual"), message!("Sees most plain threats.")),
            4 => (message!("Steady"), message!("Makes fewer slips.")),
            5 => (message!("Keen"), message!("Punishes a careless move.")),
            6 => (
                message!("Medium"),
                message!("A match for a regular player."),
            ),
            7 => (message!("Skilled"), message!("Plays with a plan.")),
            8 => (message!("Strong"), message!("Seldom makes a mistake.")),
            9 => (message!("Tough"), message!("Close to its best.")),
            10 => (message!("Hard"), message!("Its very best play.")),
            _ => (
                message!("Perfect"),
                message!("Unbeatable: it knows the whole game."),
            ),
        }
    }

    /// This level if it is among `levels`, and otherwise the nearest of Easy, Medium and Hard.
    pub(crate) fn among(self, levels: &[Self]) -> Self {
        match self {
            _ if levels.contains(&self) => self,
            Self::Easy | Self::Strength(..=3) => Self::Easy,
            Self::Medium | Self::Strength(4..=7) => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// Who plays a side. As text it is its value in a [menu](crate::Menu), such as `person` or
/// `strength-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Seat {
    /// The side is not in the game.
    Nobody,
    /// Someone at this device, or a server's client.
    Person,
    /// The computer.
    Computer(Level),
    /// A player of your own, from the session's `set_player`. A save does not hold the player, so
    /// give it again after resuming. Until then Hard stands in.
    Own,
}

impl Seat {
    /// What players call it.
    pub fn name(self) -> Message {
        match self {
            Self::Nobody => message!("Nobody"),
            Self::Person => message!("Person"),
            Self::Computer(Level::Easy) => message!("Easy"),
            Self::Computer(Level::Medium) => message!("Medium"),
            Self::Computer(Level::Hard) => message!("Hard"),
            Self::Computer(Level::Perfect) => message!("Perfect"),
            Self::Computer(Level::Strength(number)) => message!("Strength {number}", number),
            Self::Own => message!("Computer"),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nobody => f.write_str("none"),
            Self::Person => f.write_str("person"),
            Self::Computer(Level::Easy) => f.write_str("easy"),
            Self::Computer(Level::Medium) => f.write_str("medium"),
            Self::Computer(Level::Hard) => f.write_str("hard"),
            Self::Computer(Level::Perfect) => f.write_str("perfect"),
            Self::Computer(Level::Strength(number)) => write!(f, "strength-{number}"),
            Self::Own => f.write_str("own"),
        }
    }
}

/// Reads its value, or its English name.
impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = game_text::clean(text)?;
        let is_it = |seat: &Self| {
            text == seat.to_string()
                || text.eq_ignore_ascii_case(&seat.name().text(Language::English))
        };
        let named = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
        let levels = named.into_iter().chain(Level::strengths());
        let others = [Self::Person, Self::Nobody, Self::Own];

        let mut all = others.into_iter().chain(levels.map(Self::Computer));
        all.find(is_it)
            .ok_or_else(|| ParseError::unexpected(&text, "a seat"))
    }
}

game_text::serde_as_text!(Seat);
