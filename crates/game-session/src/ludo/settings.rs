//! Who plays, and under which rules.

use crate::Language;
use crate::seat::Sitter;
use ludo_ai::Level;
use ludo_rules::{Player, Position, Rules, Setup, SetupError};
use serde::{Deserialize, Serialize};

/// Who plays a colour.
pub type Seat = crate::Seat<Level>;

/// The choices for a new game. By default a person has Red against three Hards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// The house rules.
    pub rules: Rules,
    /// Who has Red, Green, Yellow and Blue, if anyone.
    pub seats: [Option<Seat>; 4],
    /// Who rolls first. If that seat is empty, the next one does.
    pub first: Player,
    /// Whether it is the [short game](Position::short), with two tokens each to bring home.
    #[serde(default)]
    pub short: bool,
    /// Whether a person's move is a [due step](crate::View::is_step_due) when there is no choice.
    #[serde(default)]
    pub plays_forced_moves: bool,
}

impl Settings {
    /// The standard game, for Red, Green, Yellow and Blue.
    pub const fn new(seats: [Option<Seat>; 4]) -> Self {
        Self {
            rules: Rules::STANDARD,
            seats,
            first: Player::Red,
            short: false,
            plays_forced_moves: false,
        }
    }

    /// Who plays a colour.
    pub const fn seat(&self, player: Player) -> Option<Seat> {
        self.seats[player.index()]
    }

    /// The position that a game with these settings starts from.
    ///
    /// # Errors
    /// If fewer than two seats are taken, or there are teams without four.
    pub fn start(&self) -> Result<Position, SetupError> {
        let mut seated = Player::ALL
            .into_iter()
            .cycle()
            .skip(self.first.index())
            .take(4)
            .filter(|&player| self.seat(player).is_some());
        let players = seated.clone().collect();
        let mut setup = if self.short {
            Setup::short(self.rules, players)
        } else {
            Setup::new(self.rules, players)
        };
        setup.turn = seated.next().unwrap_or(self.first);
        setup.try_into()
    }

    /// Why a game cannot start with these settings, if it cannot.
    pub fn problem(&self, language: Language) -> Option<&'static str> {
        Some(match self.start().err()? {
            SetupError::TeamsNeedFour => {
                language.pick("Teams need four players.", "Chơi theo đội cần đủ bốn bên.")
            }
            _ => language.pick("At least two must play.", "Cần ít nhất hai bên chơi."),
        })
    }
}

impl Default for Settings {
    fn default() -> Self {
        let computer = Some(Seat::Computer(Level::Hard));
        Self::new([Some(Seat::Person), computer, computer, computer])
    }
}

pub(super) fn sitter_of(seat: Option<Seat>) -> Sitter {
    match seat {
        None => Sitter::Nobody,
        Some(Seat::Person) => Sitter::Person,
        Some(Seat::Computer(Level::Easy)) => Sitter::Easy,
        Some(Seat::Computer(Level::Medium)) => Sitter::Medium,
        Some(Seat::Computer(_)) => Sitter::Hard,
        #[cfg(feature = "morris")]
        Some(Seat::Strength(strength)) => sitter_of(seat_of(Sitter::Strength(strength.get()))),
        Some(Seat::Own) => Sitter::Own,
    }
}

pub(super) fn seat_of(sitter: Sitter) -> Option<Seat> {
    let level = match sitter {
        Sitter::Nobody => return None,
        Sitter::Person => return Some(Seat::Person),
        Sitter::Own => return Some(Seat::Own),
        Sitter::Easy | Sitter::Strength(..=3) => Level::Easy,
        Sitter::Medium | Sitter::Strength(4..=7) => Level::Medium,
        Sitter::Hard | Sitter::Perfect | Sitter::Strength(8..) => Level::Hard,
    };
    Some(Seat::Computer(level))
}
