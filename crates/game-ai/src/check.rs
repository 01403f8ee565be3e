//! Random games that find where a game breaks its trait's contract.

pub(crate) mod contracts;

use crate::Rng;
use crate::kind::Playable;
use crate::rng::{mix, roll};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// Plays seeded random games, and names the first thing that breaks the contract of the game's
/// trait. A search that meets such a thing may just give wrong answers, so put this in a test.
///
/// ```
#[doc = include_str!("doctests/nim.txt")]
/// game_ai::Check::new().run(&Nim { sticks: 21, turn: 0 })?;
/// # Ok::<(), game_ai::Breach<Nim>>(())
/// ```
///
/// | In | It finds |
/// |---|---|
/// | Every game | A key that ignores the turn, or anything else that changes what can follow. Sides or a turn out of range. A result that is not shared among the sides. A move that is listed twice. `play` and `advance` that differ. A game that does not end |
/// | A [`Game`](crate::Game) | Two moves with one `move_id`. `legal_move` or `tactical_moves` at odds with `moves`. `possible_scores` at odds with a short search |
/// | One with dice | A weight of zero, no roll, or a roll with no answer |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("validate", "verify", "random_sim_test"))]
pub struct Check {
    games: usize,
    max_plies: usize,
    seed: u64,
}

/// What a [`Check`] has found.
#[derive(Clone)]
#[non_exhaustive]
pub struct Breach<G> {
    /// What is wrong.
    pub reason: String,
    /// The position in which it showed.
    pub game: G,
    /// How many plies that is from the start.
    pub ply: usize,
}

/// What positions with the same key must have in common.
#[derive(Clone, Copy)]
struct Likeness {
    turn: usize,
    /// A digest of the keys that can follow, once the position has been played from.
    sequel: Option<u64>,
}

impl Check {
    /// A check of 100 games, each of which must end within 20,000 plies.
    pub fn new() -> Self {
        Self {
            games: 100,
            max_plies: 20_000,
            seed: 0,
        }
    }

    /// Sets how many games are played.
    #[must_use]
    pub fn with_games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// Sets how long a random game may be.
    #[must_use]
    pub fn with_max_plies(self, max_plies: usize) -> Self {
        Self { max_plies, ..self }
    }

    /// Sets the seed, which is 0 at first.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays the games from `start`.
    ///
    /// # Errors
    /// The first breach.
    pub fn run<G: Playable<K>, K>(&self, start: &G) -> Result<(), Breach<G>> {
        let mut rng = Rng::new(self.seed);
        let mut seen = BTreeMap::new();
        (0..self.games).try_for_each(|_| self.play(start, &mut rng, &mut seen))
    }

    fn play<G: Playable<K>, K>(
        &self,
        start: &G,
        rng: &mut Rng,
        seen: &mut BTreeMap<u64, Likeness>,
    ) -> Result<(), Breach<G>> {
        let mut game = start.clone();
        let mut occurrences: BTreeMap<u64, u32> = BTreeMap::new();
        // Ids of moves in earlier positions, as a search also tries those.
        let mut move_ids = Vec::new();

        for ply in 0..=self.max_plies {
            let breach = |reason| Breach {
                reason,
                game: game.clone(),
                ply,
            };
            game.check_state().map_err(breach)?;
            let count = occurrences.entry(game.key()).or_default();
            *count += 1;
            let is_repeated = game.repetitions_to_draw().is_some_and(|it| *count >= it);
            if game.outcome().is_some() || is_repeated {
                return Ok(());
            }
            if game.sides() != start.sides() {
                return Err(breach("`sides` has changed during the game".into()));
            }
            game.check_moves(&mut move_ids).map_err(breach)?;
            check_keys(&game, seen).map_err(breach)?;

            let Some((roll, mv)) = random_ply(&game, rng) else {
                return Ok(());
            };
            game.advance(roll, mv);
        }

        let ply = self.max_plies;
        let reason = format!("a random game has not ended after {ply} plies");
        Err(Breach { reason, game, ply })
    }
}

fn random_ply<G: Playable<K>, K>(game: &G, rng: &mut Rng) -> Option<(G::Roll, G::Move)> {
    let roll = roll(game, |total| rng.next_u64() % total)?;
    let mut moves = Vec::new();
    game.moves(roll, |mv| moves.push(mv));
    Some((roll, rng.choose(&moves)?))
}

/// Compares a position, and each that can follow it, with those that have had the same key.
fn check_keys<G: Playable<K>, K>(
    game: &G,
    seen: &mut BTreeMap<u64, Likeness>,
) -> Result<(), String> {
    let mut following = Vec::new();
    game.rolls(|roll, weight| {
        game.moves(roll, |mv| {
            let mut next = game.clone();
            next.advance(roll, mv);
            following.push((next, weight));
        });
    });

    let mut keys = Vec::new();
    for (next, weight) in &following {
        next.check_state()?;
        if next.outcome().is_none() {
            compare(next, None, seen)?;
        }
        keys.push((next.key(), *weight));
    }
    keys.sort_unstable();
    keys.dedup();
    let add = |digest: u64, (key, weight): (u64, u32)| mix(digest ^ key) ^ u64::from(weight);
    compare(game, Some(keys.into_iter().fold(0, add)), seen)
}

fn compare<G: Playable<K>, K>(
    game: &G,
    sequel: Option<u64>,
    seen: &mut BTreeMap<u64, Likeness>,
) -> Result<(), String> {
    let key = game.key();
    let turn = game.turn();
    let known = seen.entry(key).or_insert(Likeness { turn, sequel });
    if known.turn != turn {
        return Err(format!(
            "`key` ignores the turn: it is {key:#x} with side {} and with side {turn} to move",
            known.turn
        ));
    }
    if let Some(sequel) = sequel
        && *known.sequel.get_or_insert(sequel) != sequel
    {
        return Err(format!(
            "`key` leaves something out: it is {key:#x} in two positions that go on differently"
        ));
    }
    Ok(())
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}

impl<G> fmt::Display for Breach<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (at ply {})", self.reason, self.ply)
    }
}

/// As `Display`, so that `unwrap` says what is wrong.
impl<G> fmt::Debug for Breach<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<G> core::error::Error for Breach<G> {}
