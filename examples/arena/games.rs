//! The two games as contests: their openings, their players and their records.

use crate::Terms;
use clap::{Args, value_parser};
use game_ai::kind::{Dice, Plain, Playable};
use game_ai::suite::{SpecError, random_opening};
use game_ai::{DiceEvaluator, Entrant};
use game_lab::Contest;
use game_tui::console::{Outcome, warn};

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
    /// Play the short game, with two tokens each
    #[arg(long)]
    short: bool,
    /// Take the luck of the dice off the scores, which makes the margin many times smaller
    #[arg(long)]
    cancel_luck: bool,
}

impl Ludo {
    pub const FOR_TWO: Self = Self {
        players: 2,
        rules: ludo_rules::Rules::STANDARD,
        short: false,
        cancel_luck: false,
    };
}

impl Setup<Dice> for Ludo {
    type Game = ludo_ai::SearchPosition;

    fn contest(&self, terms: &Terms) -> Outcome<Contest<'static, Self::Game, Dice>> {
        let Self { players, rules, .. } = *self;
        let (name, start) = if self.short {
            ("Short Ludo", ludo_rules::Position::short(rules, players)?)
        } else {
            ("Ludo", ludo_rules::Position::new(rules, players)?)
        };

        let title = format!("{name} ({rules}, {players} players)");
        let mut contest = Contest::new(title, move |_| Self::Game::from(start));
        if self.cancel_luck {
            contest = contest.with_luck_cancelled(|game| ludo_ai::Network::new().evaluate(game));
        }
        if let Some(path) = &terms.records {
            contest = contest.with_records(path, ludo_ai::suite::record);
        }
        Ok(contest.with_max_plies(100_000))
    }

    fn player(text: &str) -> Result<Entrant<'static, Self::Game, Dice>, SpecError> {
        ludo_ai::suite::player(text, warn)
    }
}
