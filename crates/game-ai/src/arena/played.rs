//! A game of a match, as it went.

use crate::dice::Lookahead;
use crate::kind::{Plain, Playable};
use crate::{Assessment, Chances};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

/// All that the statistics of a match need to know of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GameResult {
    /// The first player's score, from 0 to 1.
    pub score: f64,
    /// The best score of any other side, if that matters: in a game of three sides or more that has
    /// no sole winner. Otherwise the others are taken to share the rest equally.
    pub best_other_score: Option<f64>,
    /// What the dice added to the score, if that has been [measured](super::Judge::with_luck).
    /// The results of a match then leave it out.
    pub luck: Option<f64>,
    /// For each player, whether it ended the game by giving no move, an illegal one or a late one.
    pub forfeited: [bool; 2],
    /// For each player, the moves that it was asked for.
    pub moves: [u64; 2],
    /// For each player, the time spent choosing them.
    pub time: [Duration; 2],
    /// A hash of the opening, with the first player's seat [in it](Self::opening_of).
    pub opening: u64,
    /// A hash of the seat, the positions and the moves, by which a repeated game is known.
    pub id: u64,
}

impl GameResult {
    /// The [`opening`](Self::opening) of a game from `start`, with the first player in `seat`.
    pub fn opening_of<G: Playable<K>, K>(start: &G, seat: usize) -> u64 {
        with_seat(start.key(), seat)
    }

    /// The same game from the side of the second player. It must be a game of two sides.
    #[must_use]
    pub fn reversed(mut self) -> Self {
        self.score = 1.0 - self.score;
        self.luck = self.luck.map(|luck| -luck);
        self.forfeited.reverse();
        self.moves.reverse();
        self.time.reverse();
        self.opening ^= 1;
        self.id ^= 1;
        self
    }
}

/// A hash with a seat in its lowest bits, where [`GameResult::reversed`] can change it.
pub(super) fn with_seat(hash: u64, seat: usize) -> u64 {
    crate::memory::mix(hash) ^ seat as u64
}

/// How a game of a match ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By its rules.
    Rules,
    /// As a draw, at the [limit on plies](super::Arena::with_max_plies).
    PlyLimit,
    /// By the players' [scores](super::Judge::with_scores).
    Scores,
    /// By the [tables](super::Judge::with_tables).
    Tables,
    /// A player gave no move, an illegal one or a late one.
    #[non_exhaustive]
    Forfeit {
        /// 0 for the first player, and 1 for the second.
        player: usize,
        /// Why, in words.
        reason: String,
    },
}

/// How a player came to one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thought {
    /// What the player made of the move, for its own side.
    pub score: Assessment,
    /// The depth that it finished, or 0 if it does not say.
    pub depth: u32,
    /// The time that it took.
    pub time: Duration,
    /// What its game clock showed afterwards, if it has one.
    pub clock: Option<Duration>,
}

/// As other match runners write it: `+0.35/8 0.012s`, with the score in hundreds and then the depth.
/// A forced win in three moves is `+M3`, and a chance is `57.3%`. What is unknown is left out.
impl fmt::Display for Thought {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(score) = score_in_short(self.score) {
            f.write_str(&score)?;
            if self.depth > 0 {
                write!(f, "/{}", self.depth)?;
            }
            f.write_str(" ")?;
        }
        write!(f, "{:.3}s", self.time.as_secs_f64())
    }
}

fn score_in_short(assessment: Assessment) -> Option<String> {
    let score = assessment.to_score()?;
    if let Some(plies) = score.plies_to_win() {
        return Some(format!("+M{}", plies.div_ceil(2)));
    }
    if let Some(plies) = score.plies_to_loss() {
        return Some(format!("-M{}", plies.div_ceil(2)));
    }
    Some(match assessment {
        Assessment::Chance(chance) => format!("{:.1}%", 100.0 * chance),
        Assessment::Estimate(estimate) => format!("{:.1}%", 100.0 * estimate.chance()),
        _ => format!("{:+.2}", f64::from(score.value()) / 100.0),
    })
}

/// A game of a match, from [`Arena::record`](super::Arena::record).
#[non_exhaustive]
pub struct PlayedGame<G: Playable<K>, K = Plain> {
    /// The seed of its round.
    pub seed: u64,
    /// The side that the first player took. The second took all the others.
    pub seat: usize,
    /// The opening.
    pub start: G,
    /// Each roll and its answer.
    pub plies: Vec<(G::Roll, G::Move)>,
    /// For each ply, how it was chosen, unless no player was asked.
    pub thoughts: Vec<Option<Thought>>,
    /// How it ended.
    pub ending: Ending,
    /// Its figures.
    pub result: GameResult,
}

impl<G: Playable<K>, K> PlayedGame<G, K> {
    /// How the game ended, in words, unless that was by its rules. `names` are those of the first
    /// player and the second.
    pub fn termination(&self, names: [&str; 2]) -> Option<String> {
        Some(match &self.ending {
            Ending::Rules => return None,
            Ending::PlyLimit => format!("drawn at the limit of {} plies", self.plies.len()),
            Ending::Scores => "adjudicated by the players' scores".into(),
            Ending::Tables => "adjudicated by the tables".into(),
            Ending::Forfeit { player, reason } => format!("{} forfeits: {reason}", names[*player]),
        })
    }

    /// Sets the result's luck, from the rolls up to the game's outcome.
    pub(super) fn measure_luck(&mut self, evaluate: impl Fn(&G) -> Chances) {
        let lookahead = Lookahead::new(evaluate);
        let mut game = self.start.clone();
        let mut luck = 0.0;
        for &(roll, mv) in &self.plies {
            if game.outcome().is_some() {
                break;
            }
            luck += lookahead.luck(&game, roll, self.seat);
            game.advance(roll, mv);
        }
        self.result.luck = Some(luck);
    }
}

impl<G: Playable<K>, K> Clone for PlayedGame<G, K> {
    fn clone(&self) -> Self {
        Self {
            start: self.start.clone(),
            plies: self.plies.clone(),
            thoughts: self.thoughts.clone(),
            ending: self.ending.clone(),
            ..*self
        }
    }
}

impl<G: Playable<K>, K> fmt::Debug for PlayedGame<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PlayedGame")
            .field("seed", &self.seed)
            .field("seat", &self.seat)
            .field("plies", &self.plies.len())
            .field("ending", &self.ending)
            .field("result", &self.result)
            .finish_non_exhaustive()
    }
}
