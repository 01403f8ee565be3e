//! The networks that ship, and what each learns from.

use super::Error;
use ludo_rules::{HouseRule, Rules};
use std::str::FromStr;

/// How one network is trained. It is read from its name.
///
/// ```
/// use training::ludo::Recipe;
///
/// let recipe: Recipe = "teams".parse()?;
/// assert!(Recipe::ALL.contains(&recipe));
/// # Ok::<(), training::ludo::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    name: &'static str,
    pub(super) rules: Rules,
    /// The numbers of players that its games have, in turn.
    pub(super) players: &'static [usize],
    /// How many plies it learns from.
    pub(super) plies: u64,
}

impl Recipe {
    /// The recipe of each network in `ludo-ai`.
    pub const ALL: [Self; 5] = [
        Self {
            name: "four",
            rules: Rules::STANDARD,
            players: &[4],
            plies: 70_000_000,
        },
        Self {
            name: "two",
            rules: Rules::STANDARD,
            players: &[2],
            plies: 90_000_000,
        },
        Self {
            name: "three",
            rules: Rules::STANDARD,
            players: &[3],
            plies: 35_000_000,
        },
        Self {
            name: "teams",
            rules: Rules::STANDARD.with(HouseRule::Teams, true),
            players: &[4],
            plies: 12_000_000,
        },
        Self {
            name: "unsafe",
            rules: Rules::STANDARD.with(HouseRule::NoSafeSquares, true),
            players: &[4, 2, 4, 3],
            plies: 25_000_000,
        },
    ];

    /// The name of the network, and of its file.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The same recipe for a shorter or longer run. Only whole games are played, and at least one
    /// in each stage, so the run goes somewhat over.
    #[must_use]
    pub const fn with_plies(self, plies: u64) -> Self {
        Self { plies, ..self }
    }
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|recipe| recipe.name == name)
            .ok_or_else(|| Error::UnknownNetwork(name.into()))
    }
}
