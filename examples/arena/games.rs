//! The two games as contests: their openings, their players and their records.

use crate::Terms;
use clap::{Args, value_parser};
use example_kit::{Outcome, warn};
use game_ai::Entrant;
use game_ai::kind::{Dice, Plain, Playable};
use game_ai::suite::{SpecError, random_opening};
use game_lab::Contest;

/// A game with its settings.
pub trait Setup<K> {
    type Game: Playable<K> + 'static;

    fn contest(&self, terms: &Terms) -> Outcome<Contest<'static, Self::Game, K>>;

    fn player(text: &str) -> Result<Entrant<'static, Self::Game, K>, SpecError>;
}

#[derive(Args, Default)]
pub struct Morris {
    /// The variant and its options
    #[arg(long, default_value = "standard")]
    rules: morris_rules::Rules,
    /// Open with this many random plies [default: one of 10,000 drawn openings, or 2 random plies
    /// under other rules]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=16))]
    random_plies: Option<u8>,
}

impl Setup<Plain> for Morris {
    type Game = morris_ai::SearchPosition;

    fn contest(&self, terms: &Terms) -> Outcome<Contest<'static, Self::Game>> {
        let rules = self.rules;
        let mut contest = if self.random_plies.is_none() && rules == Default::default() {
            Contest::new("Morris (drawn openings)", morris_ai::suite::opening)
        } else {
            let plies = self.random_plies.unwrap_or(2).into();
            let start = morris_rules::Position::new(rules).into();
            let title = format!("Morris ({rules}, {plies} random plies)");
            Contest::new(title, move |seed| random_opening(&start, plies, seed))
        };
        if let Some(path) = &terms.records {
            contest = contest.with_records(path, morris_ai::suite::record);
        }
        Ok(contest.with_max_plies(2000))
    }

    fn player(text: &str) -> Result<Entrant<'static, Self::Game>, SpecError> {
        morris_uci::suite::player(text, warn)
    }
}

#[derive(Args)]
pub struct Ludo {
    /// How many play
    #[arg(long, value_name = "N", default_value_t = 4)]
    players: usize,
    /// House rules, with commas between them
    #[arg(long, default_value = "standard")]
    rules: ludo_rules::Rules,
}

impl Ludo {
    pub const FOR_TWO: Self = Self {
        players: 2,
        rules: ludo_rules::Rules::STANDARD,
    };
}

impl Setup<Dice> for Ludo {
    type Game = ludo_ai::SearchPosition;

    fn contest(&self, terms: &Terms) -> Outcome<Contest<'static, Self::Game, Dice>> {
        let Self { players, rules } = *self;
        let start = ludo_rules::Position::new(rules, players)?.into();
        let mut contest =
            Contest::new(format!("Ludo ({rules}, {players} players)"), move |_| start);
        if let Some(path) = &terms.records {
            contest = contest.with_records(path, ludo_ai::suite::record);
        }
        Ok(contest.with_max_plies(100_000))
    }

    fn player(text: &str) -> Result<Entrant<'static, Self::Game, Dice>, SpecError> {
        ludo_ai::suite::player(text, warn)
    }
}
