//! Players: anything that chooses a move.

mod assessment;
mod entrant;
mod searchers;
mod turn;

pub use assessment::Assessment;
pub use entrant::Entrant;
pub use turn::Turn;

use crate::kind::{Plain, Playable};
use crate::{Limits, Report};
use alloc::string::String;
use alloc::vec::Vec;
use core::any::type_name;
use core::time::Duration;

/// The function that hears of each depth that a player finishes as it [thinks](Agent::think).
pub type OnDepth<'a, M> = &'a mut dyn FnMut(&Report<M, Assessment>);

/// What a player is made of. Saved results count for a player only while this stays the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    /// Its type, and whatever else changes how it plays, apart from its limits.
    pub settings: String,
    /// The paths of its program and data, if it is another program. With none, it is a part of the
    /// program that is running.
    pub files: Vec<String>,
    /// Whether the settings and the files say all. Those of a closure do not: they leave out what
    /// it has captured, so it can be known only by its moves.
    pub is_complete: bool,
}

impl Identity {
    /// A player in the running program that these settings describe in full.
    pub fn new(settings: impl Into<String>) -> Self {
        Self {
            is_complete: true,
            ..Self::partial(settings)
        }
    }

    /// A player in the running program that has more to it than these settings.
    pub fn partial(settings: impl Into<String>) -> Self {
        Self {
            settings: settings.into(),
            files: Vec::new(),
            is_complete: false,
        }
    }
}

/// A player: anything that chooses a move in the game `G`, which is of the [kind](crate::kind) `K`.
///
/// Every searcher is one, and so is a closure that takes a [`Turn`]. The arena seats them all in
/// the same way. An [`Entrant`] gives one other limits or another name.
///
/// ```
#[doc = include_str!("doctests/nim.txt")]
/// use game_ai::{Agent, Limits, MonteCarlo, Turn};
///
/// /// Always takes as many sticks as it can, in the game on the crate's front page.
/// #[derive(Clone)]
/// struct Greedy;
///
/// impl Agent<Nim> for Greedy {
///     fn choose_move(&mut self, turn: Turn<'_, Nim>, _: &Limits) -> Option<u8> {
///         turn.legal_moves.iter().copied().max()
///     }
/// }
///
/// let game = Nim { sticks: 6, turn: 0 };
/// let turn = Turn::new(&game, (), &[1, 2, 3]);
/// let limits = Limits::nodes(1000);
/// assert_eq!(Greedy.choose_move(turn, &limits), Some(3));
/// assert_eq!(MonteCarlo::new(0).choose_move(turn, &limits), Some(2));
/// ```
#[doc(alias("Player", "Strategy", "Bot"))]
pub trait Agent<G: Playable<K>, K = Plain> {
    /// Chooses one of the turn's legal moves, within the limits. In a match, `None` forfeits.
    fn choose_move(&mut self, turn: Turn<'_, G, K>, limits: &Limits) -> Option<G::Move>;

    /// Chooses a move and shows its working, with a call to `on_depth` for each finished depth.
    /// Matches, depth tables and engines are made of this. It should choose as
    /// [`choose_move`](Self::choose_move) does, and by default the report has only that choice.
    ///
    /// ```
    #[doc = include_str!("doctests/nim.txt")]
    /// use game_ai::{Agent, Limits, Searcher, Turn};
    ///
    /// let game = Nim { sticks: 6, turn: 0 };
    /// let turn = Turn::new(&game, (), &[1, 2, 3]);
    /// let mut scores = Vec::new();
    /// Searcher::new(|_: &Nim| 0).think(turn, &Limits::depth(3), &mut |report| {
    ///     scores.push(report.lines[0].score.to_string());
    /// });
    /// assert_eq!(scores, ["+0", "+0", "win in 3"]);
    /// ```
    fn think(
        &mut self,
        turn: Turn<'_, G, K>,
        limits: &Limits,
        _on_depth: OnDepth<'_, G::Move>,
    ) -> Report<G::Move, Assessment> {
        Report::from(self.choose_move(turn, limits))
    }

    /// What results call it.
    fn name(&self) -> String {
        "player".into()
    }

    /// How far it thinks unless it is told otherwise: by default, a second a move.
    fn limits(&self) -> Limits {
        Limits::time(Duration::from_secs(1))
    }

    /// Forgets earlier games, and takes its random choices in the next one from `seed`.
    fn new_game(&mut self, _seed: u64) {}

    /// What it is made of: by default, its type.
    fn identity(&self) -> Identity {
        Identity::partial(type_name::<Self>())
    }

    /// Checks that it can play a game at all, so that a match is refused in place of being
    /// forfeited game by game.
    ///
    /// # Errors
    /// Why it cannot, as when it does not know the rules in force.
    fn check_game(&self, _game: &G) -> Result<(), String> {
        Ok(())
    }

    /// Why it gave no move when it was last asked, if it knows.
    fn failure(&self) -> Option<String> {
        None
    }
}

impl<G: Playable<K>, K, F> Agent<G, K> for F
where
    F: FnMut(Turn<'_, G, K>) -> Option<G::Move>,
{
    fn choose_move(&mut self, turn: Turn<'_, G, K>, _: &Limits) -> Option<G::Move> {
        self(turn)
    }
}
