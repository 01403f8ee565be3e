//! A solution as a file.
//!
//! Its body is the tolerance, which is 0 in a game without chance, and then three arrays: the keys,
//! side 0's chances, and in a game without chance the plies.
//!
//! Its kind is `game-ai solution`. The tolerance is an `f32`.
//!
//! | Array | Of |
//! |---|---|
//! | The keys, in order. Under a move limit, each is mixed with its count | `u64` |
//! | Side 0's chances | `f32` |
//! | Without chance, the plies to the end, or 0 for a draw | `u32` |

use super::Solution;
use super::graph::DRAW;
use super::solution::Table;
use crate::Rng;
use crate::format::{Format, FormatError};
use crate::kind::Playable;
use alloc::vec::Vec;

const FORMAT: Format = Format::new("game-ai solution", 1);
/// In so many games, a file's values are tried against the rules.
const TRIAL_GAMES: usize = 32;

impl<G: Playable<K>, K> Solution<G, K> {
    /// The solution as a file, with a version and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let table = &*self.table;
        FORMAT.write(|body| {
            body.extend(self.tolerance().to_le_bytes());
            body.extend(table.keys.iter().flat_map(|key| key.to_le_bytes()));
            body.extend(table.chances.iter().flat_map(|chance| chance.to_le_bytes()));
            body.extend(table.plies.iter().flat_map(|plies| plies.to_le_bytes()));
        })
    }

    /// Reads such a file, which was solved from `start`.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::solve::{Solution, Solver};
    ///
    /// let start = Nim { sticks: 21, turn: 0 };
    /// let file = Solver::new().solve(&start)?.to_bytes();
    ///
    /// assert_eq!(Solution::from_bytes(&file, &start)?.plies_to_end(&start), Some(11));
    /// assert!(Solution::from_bytes(&file, &Nim { sticks: 22, turn: 0 }).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is no solution or is damaged, or if its values do not follow from each other in some
    /// games from `start`, as when the rules or the keys have changed.
    pub fn from_bytes(file: &[u8], start: &G) -> Result<Self, FormatError> {
        let table = read_table(FORMAT.read(file)?).ok_or(FormatError::Damaged)?;
        let solution = Self::new(start.clone(), table);

        let mut rng = Rng::new(0);
        let mut tried = (0..TRIAL_GAMES).flat_map(|_| solution.sample_game(&mut rng));
        if start.sides() != 2 || !tried.all(|(game, _)| solution.follows_from_rules(&game)) {
            return Err(FormatError::OtherGame("its values do not fit these rules"));
        }
        drop(tried);
        Ok(solution)
    }

    /// Whether a position's value is the mean of the best answers'.
    fn follows_from_rules(&self, game: &G) -> bool {
        let mut sum = 0.0;
        let mut total = 0.0;
        game.rolls(|roll, weight| {
            let answers = self.answers(game, roll);
            let best = answers.map(|all| all.first().map_or(DRAW.into(), |it| it.1.chance));
            sum += f64::from(weight) * best.unwrap_or(f64::NAN);
            total += f64::from(weight);
        });
        let slack = 2.0 * f64::from(self.tolerance() + f32::EPSILON);
        let own = self.value(game);
        own.is_some_and(|own| (own.chance - sum / total).abs() <= slack)
    }
}

fn read_table(body: &[u8]) -> Option<Table> {
    let (tolerance, arrays) = body.split_first_chunk()?;
    let tolerance = Some(f32::from_le_bytes(*tolerance)).filter(|&it| it > 0.0);
    let bytes_each = if tolerance.is_some() { 12 } else { 16 };
    let count = arrays.len() / bytes_each;

    let (keys, rest) = arrays.split_at(8 * count);
    let (chances, plies) = rest.split_at(4 * count);
    let table = Table {
        keys: numbers(keys, u64::from_le_bytes),
        chances: numbers(chances, f32::from_le_bytes),
        plies: numbers(plies, u32::from_le_bytes),
        tolerance,
    };
    let is_sound = arrays.len() == count * bytes_each
        && table.keys.is_sorted()
        && table.chances.iter().all(|it| (0.0..=1.0).contains(it))
        && table.plies.iter().all(|&it| it < u32::MAX);
    is_sound.then_some(table)
}

fn numbers<T, const N: usize>(bytes: &[u8], read: impl Fn([u8; N]) -> T) -> Vec<T> {
    bytes.as_chunks().0.iter().copied().map(read).collect()
}
