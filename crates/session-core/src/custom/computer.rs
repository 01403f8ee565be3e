//! The thinking that a session asks for.

use super::BoardGame;
use crate::Level;
use alloc::string::String;
use alloc::vec::Vec;
use game_ai::kind::{Kind, Plain};
use game_ai::{Limits, Turn};
use serde::{Deserialize, Serialize};

/// All the thinking for a game: moves at each level, the chances, and the judging of moves.
///
/// A session has one that is made of the game's [`computer`](BoardGame::computer) players. Write
/// your own where a game has better ways to judge, and give it to
/// [`set_computer`](super::Session::set_computer) or a [`Thinker`](crate::Thinker). It is cloned for
/// each game, so make its search tables when they are first needed.
///
/// Chances are by side, from 0 to 1, with a draw as half a win. Partners both have their team's.
/// The `limits` of each method hold the job's stop handle and its clock, so pass them on.
///
/// In the default computer Hard judges the moves, and Monte Carlo search helps where its scores
/// are not chances.
///
/// | A review names | Without dice | With dice |
/// |---|---|---|
/// | Moves that give up | A quarter of a win. If a game is lost little by little, also the worst move on the way | 1% of a win, and at most five for each player |
/// | Unless the player's chance was already under | 70% of an equal player's | 10% of an equal player's |
///
/// It never blames a move that the clock has made.
pub trait Computer<G: BoardGame<K>, K: Kind = Plain>: Clone + Send + Sync + 'static {
    /// How far a level searches. One that has a limit on time may be given it in slices, as several
    /// calls of [`choose`](Self::choose) for one turn.
    fn limits(&mut self, level: Level) -> Limits;

    /// A level's move. `None` forfeits the game.
    fn choose(
        &mut self,
        level: Level,
        turn: Turn<'_, G, K>,
        limits: &Limits,
    ) -> Option<Choice<G::Move>>;

    /// A quick look at the chances in an unfinished position, before any roll. `history` has the
    /// positions that have led to it.
    fn chances(&mut self, position: &G, history: &[G], limits: &Limits) -> Vec<f32>;

    /// Judges a move that was played, for a review.
    fn compare(
        &mut self,
        turn: Turn<'_, G, K>,
        played: G::Move,
        limits: &Limits,
    ) -> Option<Comparison<G::Move>>;

    /// The next few moves that it expects in an unfinished position, so that advice can say
    /// [what comes](BoardGame::consequence) of a move. In a game with dice it is not asked.
    fn expected_line(&mut self, _position: &G, _limits: &Limits) -> Vec<G::Move> {
        Vec::new()
    }

    /// The least chance that a move must give up for a review to name it. Without dice that is half
    /// of what giving up a draw costs.
    fn least_mistake(&self) -> f32 {
        if G::HAS_DICE { 0.01 } else { 0.25 }
    }

    /// The skill of a player who gives up so much for each choice, among so many players.
    fn grade(&self, _given_up: f32, _players: usize) -> Option<Grade> {
        None
    }

    /// Whether it takes a draw, when this is its own chance.
    fn accepts_draw(&self, _position: &G, chance: f32) -> bool {
        chance <= 0.55
    }

    /// Whether it is without tables that it could use. [`Level::Perfect`] is then not offered.
    fn lacks_tables(&self) -> bool {
        false
    }

    /// What is wrong with one of its tables, if it has had to do without.
    fn trouble(&self) -> Option<String> {
        None
    }
}

/// A [`Computer`]'s move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub mv: M,
    /// The chances after it, or none if they are not known.
    pub chances: Vec<f32>,
    /// The depth that was finished. Of several slices, the deepest counts.
    pub depth: u32,
    /// Whether more time would change nothing.
    pub is_final: bool,
}

impl<M> Choice<M> {
    /// A final choice.
    pub fn new(mv: M, chances: Vec<f32>) -> Self {
        Self {
            mv,
            chances,
            depth: 0,
            is_final: true,
        }
    }
}

/// A move that was played, beside the best one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comparison<M> {
    /// The best move.
    pub best: M,
    /// The chances after it.
    pub after_best: Vec<f32>,
    /// The chances after the move that was played.
    pub after_played: Vec<f32>,
    /// Whether those are from tables, and not from a search.
    pub is_exact: bool,
}

impl<M> Comparison<M> {
    /// One that is not exact.
    pub fn new(best: M, after_best: Vec<f32>, after_played: Vec<f32>) -> Self {
        Self {
            best,
            after_best,
            after_played,
            is_exact: false,
        }
    }
}

/// A player's skill in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Grade {
    /// Little better than any move.
    Beginner,
    /// A casual player.
    Casual,
    /// A good player.
    Good,
    /// A strong player.
    Strong,
    /// Hard to tell from the computer at its best.
    Expert,
}
