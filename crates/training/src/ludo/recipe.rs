//! The networks that ship, and what each learns from.

use super::Error;
use super::opening::Games;
use ludo_ai::internals::Encoding;
use ludo_rules::{HouseRule, Rules, Variant};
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
    /// The tiles of its first layer.
    pub(super) tiles: usize,
    pub(super) source: Source,
    /// How many plies it learns from.
    pub(super) plies: u64,
}

/// Where a network's examples come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    SelfPlay(Games),
    Endings,
}

const MILLION: u64 = 1_000_000;
const ANY_PLAYERS: &[usize] = &[2, 2, 3, 4, 4];

const fn standard(players: &'static [usize]) -> Source {
    Source::SelfPlay(Games {
        rules: Rules::STANDARD,
        most_other_rules: 0,
        players,
    })
}

impl Recipe {
    /// The recipe of each network in `ludo-ai`.
    pub const ALL: [Self; 11] = [
        Self {
            name: "four",
            tiles: 2,
            source: standard(&[4]),
            plies: 300 * MILLION,
        },
        Self {
            name: "two",
            tiles: 2,
            source: standard(&[2]),
            plies: 500 * MILLION,
        },
        Self {
            name: "house",
            tiles: 1,
            source: Source::SelfPlay(Games {
                rules: Rules::STANDARD,
                most_other_rules: 4,
                players: ANY_PLAYERS,
            }),
            plies: 120 * MILLION,
        },
        Self {
            name: "three",
            tiles: 1,
            source: standard(&[3]),
            plies: 120 * MILLION,
        },
        Self {
            name: "unsafe",
            tiles: 1,
            source: Source::SelfPlay(Games {
                rules: Rules::STANDARD.with(HouseRule::NoSafeSquares, true),
                most_other_rules: 2,
                players: ANY_PLAYERS,
            }),
            plies: 80 * MILLION,
        },
        Self {
            name: "teams",
            tiles: 1,
            source: Source::SelfPlay(Games {
                rules: Rules::STANDARD.with(HouseRule::Teams, true),
                most_other_rules: 2,
                players: &[4],
            }),
            plies: 60 * MILLION,
        },
        Self {
            name: "ending",
            tiles: 1,
            source: Source::Endings,
            plies: 200 * MILLION,
        },
        Self::traditional("ca-ngua", Variant::CaNgua),
        Self::traditional("maedn", Variant::Maedn),
        Self::traditional_teams("ca-ngua-teams", Variant::CaNgua),
        Self::traditional_teams("maedn-teams", Variant::Maedn),
    ];

    const fn traditional(name: &'static str, variant: Variant) -> Self {
        Self {
            name,
            tiles: 1,
            source: Source::SelfPlay(Games {
                rules: Rules::new(variant),
                most_other_rules: 1,
                players: ANY_PLAYERS,
            }),
            plies: 80 * MILLION,
        }
    }

    const fn traditional_teams(name: &'static str, variant: Variant) -> Self {
        Self {
            name,
            tiles: 1,
            source: Source::SelfPlay(Games {
                rules: Rules::new(variant).with(HouseRule::Teams, true),
                most_other_rules: 1,
                players: &[4],
            }),
            plies: 20 * MILLION,
        }
    }

    /// The inputs of its board.
    pub(super) fn encoding(self) -> &'static Encoding {
        Encoding::of(match self.source {
            Source::SelfPlay(games) => games.rules.variant(),
            Source::Endings => Variant::Ludo,
        })
    }

    /// Whether it learns from the exact endings, or its games run into them.
    pub(super) fn needs_endings(self) -> bool {
        self.source == Source::Endings || self.source == standard(&[2])
    }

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
