//! What the search needs to know about a game.

use super::Score;
use alloc::borrow::Cow;
use core::ops::RangeInclusive;

/// How a game without chance has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side, as [`Game::turn`] numbers it, has won.
    Winner(usize),
    /// Neither side has.
    Draw,
}

/// A position of a game for two sides, without chance or hidden information. For more sides,
/// see [`GeneralGame`](crate::GeneralGame).
///
/// Six methods are required. Of the others, some describe draw rules and the rest make the search
/// faster. A debug build checks the methods' answers as it searches, and panics with the name of
/// one that breaks its contract.
pub trait Game: Clone + Send + Sync {
    /// A move.
    type Move: Copy + Eq + Send + Sync;

    /// The side to move, 0 or 1. A side may move several times in a row.
    fn turn(&self) -> usize;

    /// Calls `add` with each legal move. It is asked only while there is no
    /// [`outcome`](Self::outcome), and a position that has neither counts as a draw.
    #[doc(alias("generate_moves", "legal_moves"))]
    fn moves(&self, add: impl FnMut(Self::Move));

    /// The position after a legal move.
    #[doc(alias("make_move", "apply"))]
    #[must_use]
    fn play(&self, mv: Self::Move) -> Self;

    /// The result, if the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// A number that identifies the position and the side to move: a hash, or just the position's
    /// bits. It leaves out the count behind [`plies_until_draw`](Self::plies_until_draw).
    #[doc(alias("zobrist", "hash"))]
    fn key(&self) -> u64;

    /// A number below 65,535 that tells a position's moves apart, and is the same for "the same
    /// move" in other positions. Moves that agree in its low ten bits share their record of
    /// success.
    fn move_id(mv: Self::Move) -> u16;

    /// Makes a legal move in place. Monte Carlo search plays whole games with it, so override it if
    /// a position is costly to copy.
    #[inline]
    fn advance(&mut self, mv: Self::Move) {
        *self = self.play(mv);
    }

    /// How many more plies would draw the game under a rule such as the 50-move rule, if none
    /// resets the count. At 0 the game is drawn, unless it has an [outcome](Self::outcome).
    fn plies_until_draw(&self) -> Option<u32> {
        None
    }

    /// On which occurrence a position draws the game, if repetition does.
    fn repetitions_to_draw(&self) -> Option<u32> {
        None
    }

    /// The legal move with this [`move_id`](Self::move_id), if that is quick to tell. The search
    /// then tries its best guesses before it lists any moves. `None` is always a safe answer.
    ///
    /// The id is always one that `move_id` has given, though perhaps in another position.
    fn legal_move(&self, _id: u16) -> Option<Self::Move> {
        None
    }

    /// How promising a legal move looks. Higher ones are tried first; what the search has learned
    /// about the move adds up to 1,000 either way.
    fn priority(&self, _mv: Self::Move) -> i16 {
        0
    }

    /// Whether a legal move changes the position sharply, as a capture does. Such moves are tried
    /// early and never reduced.
    fn is_tactical(&self, _mv: Self::Move) -> bool {
        false
    }

    /// Calls `add` with exactly the moves that are [tactical](Self::is_tactical). Override it if
    /// there is a quicker way.
    fn tactical_moves(&self, mut add: impl FnMut(Self::Move)) {
        self.moves(|mv| {
            if self.is_tactical(mv) {
                add(mv);
            }
        });
    }

    /// The worst and the best that can still come of an unfinished game, for the side to move. Each
    /// is a win, a loss, or the default score for a draw. A [`Prover`](crate::Prover) does not search
    /// for what this rules out.
    #[inline]
    fn possible_scores(&self) -> RangeInclusive<Score> {
        -Score::win_in(1)..=Score::win_in(1)
    }

    /// Whether the side to move must answer a threat. A selective search does not prune by the
    /// evaluation in such positions.
    fn is_threatened(&self) -> bool {
        false
    }
}

/// Guesses the value of a position. Any `Fn(&G) -> i32` is one.
///
/// ```
#[doc = include_str!("../doctests/nim.txt")]
/// use game_ai::{Evaluator, Limits, Searcher};
///
/// /// In the game on the crate's front page, a multiple of four loses.
/// struct Remainder;
///
/// impl Evaluator<Nim> for Remainder {
///     fn evaluate(&self, game: &Nim) -> i32 {
///         if game.sticks % 4 == 0 { -100 } else { 100 }
///     }
/// }
///
/// let game = Nim { sticks: 99, turn: 0 };
/// let report = Searcher::new(Remainder).search(&game, &Limits::depth(1));
/// assert_eq!(report.best_move(), Some(3));
/// ```
#[doc(alias = "heuristic")]
pub trait Evaluator<G: Game>: Send + Sync {
    /// The value of an unfinished game for the side to move: above 0 is good, and 0 is as good as a
    /// draw. It is clamped to ±[`Score::MAX_ESTIMATE`](crate::Score::MAX_ESTIMATE), and should
    /// depend only on what the key covers.
    fn evaluate(&self, game: &G) -> i32;

    /// The key under which the table keeps a position. An evaluation that is the same for a
    /// position's mirror images can give them one key, so that only one is searched.
    fn table_key(&self, game: &G) -> u64 {
        game.key()
    }

    /// A value that needs no search, such as one from an endgame table. `depth` is the plies still
    /// to search, and positions with fewer than two may be searched without asking.
    #[doc(alias = "tablebase")]
    fn known_value(&self, _game: &G, _depth: u32) -> Option<i32> {
        None
    }

    /// Whether futility pruning and razoring may rely on this position's evaluation. By default
    /// they may unless it [is threatened](Game::is_threatened), which few evaluations judge well.
    fn is_reliable(&self, game: &G) -> bool {
        !game.is_threatened()
    }
}

impl<G: Game, F: Fn(&G) -> i32 + Send + Sync> Evaluator<G> for F {
    #[inline]
    fn evaluate(&self, game: &G) -> i32 {
        self(game)
    }
}

/// A trick: nothing else can change a local copy, so the compiler keeps it in registers and hoists
/// work on it out of loops. A position that is costly to copy is only borrowed.
#[inline(always)]
pub(super) fn local_copy<G: Game>(game: &G) -> Cow<'_, G> {
    const MAX_CHEAP_BYTES: usize = 64;
    if size_of::<G>() <= MAX_CHEAP_BYTES && !core::mem::needs_drop::<G>() {
        Cow::Owned(game.clone())
    } else {
        Cow::Borrowed(game)
    }
}

/// Stands for no move where a [`Game::move_id`] is kept.
pub(super) const NO_MOVE: u16 = u16::MAX;

// The search calls a game through the functions below, so that a debug build names a mistake in the
// game's code where a release build would give a wrong result.

/// [`Game::turn`], checked.
#[inline(always)]
pub(crate) fn side_to_move(game: &impl Game) -> usize {
    let side = game.turn();
    debug_assert!(side < 2, "Game::turn gave side {side}, not 0 or 1");
    side
}

/// [`Game::outcome`], checked, or else a draw at the move limit.
#[inline(always)]
pub(crate) fn outcome_of(game: &impl Game) -> Option<Outcome> {
    let outcome = game.outcome();
    if let Some(Outcome::Winner(side)) = outcome {
        debug_assert!(side < 2, "Game::outcome gave side {side}, not 0 or 1");
    }
    outcome.or_else(|| (game.plies_until_draw() == Some(0)).then_some(Outcome::Draw))
}

/// [`Game::move_id`], checked.
#[inline(always)]
pub(super) fn id_of<G: Game>(mv: G::Move) -> u16 {
    let id = G::move_id(mv);
    debug_assert!(id != NO_MOVE, "Game::move_id gave {id}, which is reserved");
    id
}

/// [`Game::legal_move`], checked. The id may be [`NO_MOVE`], which the game is never asked about.
#[inline(always)]
pub(super) fn move_with_id<G: Game>(game: &G, id: u16) -> Option<G::Move> {
    if id == NO_MOVE {
        return None;
    }
    let mv = game.legal_move(id)?;
    debug_assert!(
        G::move_id(mv) == id,
        "Game::legal_move was asked for id {id}, and gave a move with another"
    );
    Some(mv)
}
