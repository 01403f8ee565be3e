//! Sets up a match of either game.

use crate::Terms;
use clap::Args;
use example_kit::{LudoPlayer, MorrisPlayer, Outcome, progress_bar};
use game_ai::Rng;
use game_ai::arena::{Arena, Results, Turn};
use ludo_rules::HouseRule;
use morris_ai::SearchPosition;
use morris_rules::{Game, Move, Position, Rules};

const DRAWN_OPENINGS: &str = include_str!("../../crates/morris-ai/data/openings.txt");

/// Runs a match under a progress bar.
fn run(terms: &Terms, play: impl FnOnce(Arena, &(dyn Fn(&Results) + Sync)) -> Results) -> Results {
    let mut arena = Arena::new(terms.rounds).with_seed(terms.seed);
    if let Some(threads) = terms.threads {
        arena = arena.with_threads(threads.into());
    }
    if let Some(sprt) = terms.sprt() {
        arena = arena.with_sprt(sprt);
    }
    let bar = progress_bar(terms.rounds);
    let results = play(arena, &|results| {
        bar.set_position(results.rounds);
        bar.set_message(results.to_string());
    });
    bar.finish_and_clear();
    results
}

#[derive(Args, Default)]
pub struct MorrisGame {
    /// The variant and its options
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Open with this many random plies [default: one of 500 drawn openings, or 2 random plies
    /// under other rules]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=16))]
    random_plies: Option<u8>,
}

impl MorrisGame {
    pub fn play(&self, players: [&str; 2], terms: &Terms) -> Outcome<Results> {
        let (first, second) = (
            MorrisPlayer::parse(players[0])?,
            MorrisPlayer::parse(players[1])?,
        );
        let after = |line| {
            Ok(Move::parse_list(line)?
                .into_iter()
                .try_fold(Position::default(), |position, mv| position.play(mv))?)
        };
        let drawn: Vec<Position> = DRAWN_OPENINGS
            .lines()
            .filter(|line| !line.starts_with('#'))
            .map(after)
            .collect::<Outcome<_>>()?;
        let opening = |seed: u64| {
            let mut rng = Rng::new(seed);
            let random = |position: Position, _| {
                rng.choose(&position.legal_moves())
                    .map_or(position, |mv| position.play_unchecked(mv))
            };
            SearchPosition::from(match self.random_plies {
                None if self.rules == Rules::STANDARD => {
                    drawn[(seed % drawn.len() as u64) as usize]
                }
                plies => (0..plies.unwrap_or(2)).fold(Position::new(self.rules), random),
            })
        };
        Ok(run(terms, |arena, progress| {
            arena.with_max_plies(2000).play(
                opening,
                |seed| seat(&first, seed),
                |seed| seat(&second, seed),
                progress,
            )
        }))
    }
}

/// Keeps a `Game` in step with the arena, for a player that needs the history.
fn seat(player: &MorrisPlayer, seed: u64) -> impl FnMut(Turn<'_, SearchPosition>) -> Option<Move> {
    let (mut choose, mut game) = (player.start(seed), None);
    move |turn| {
        let game: &mut Game = game.get_or_insert_with(|| {
            Game::from(*turn.history.first().unwrap_or(turn.game).position())
        });
        turn.played[game.moves().len()..]
            .iter()
            .try_for_each(|&mv| game.play(mv))
            .ok()?;
        choose(game)
    }
}

#[derive(Args)]
pub struct LudoGame {
    /// How many play
    #[arg(long, value_name = "N", default_value_t = 4)]
    players: usize,
    /// House rules, with commas between them
    #[arg(long, default_value = "standard")]
    rules: ludo_rules::Rules,
}

impl LudoGame {
    pub fn for_two() -> Self {
        Self {
            players: 2,
            rules: ludo_rules::Rules::STANDARD,
        }
    }

    pub fn has_two_sides(&self) -> bool {
        self.players == 2 || self.rules.has(HouseRule::Teams)
    }

    pub fn play(&self, players: [&str; 2], terms: &Terms) -> Outcome<Results> {
        let (first, second) = (
            LudoPlayer::parse(players[0])?,
            LudoPlayer::parse(players[1])?,
        );
        let start =
            ludo_ai::SearchPosition::from(ludo_rules::Position::new(self.rules, self.players)?);
        Ok(run(terms, |arena, progress| {
            arena.with_max_plies(100_000).play_dice(
                |_| start,
                |seed| first.start(seed),
                |seed| second.start(seed),
                progress,
            )
        }))
    }
}
