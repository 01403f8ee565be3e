//! The Monte Carlo search of the `minimax` crate, on a game written for `game-ai`.

use game_ai::{Agent, Game, Limits, Outcome, Turn};
use minimax::{MCTSOptions, MonteCarloTreeSearch, Strategy, Winner};
use std::marker::PhantomData;
use std::time::Duration;

/// A position. `minimax` takes moves back in its tree but not in a playout, which starts from a
/// clone. So only a clone of a position in the tree makes its moves in place.
struct State<G> {
    game: G,
    is_in_tree: bool,
    is_root: bool,
}

impl<G: Clone> Clone for State<G> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            // The search begins by cloning the root.
            is_in_tree: self.is_root,
            is_root: false,
        }
    }
}

struct Rules<G>(PhantomData<G>);

impl<G: Game> minimax::Game for Rules<G> {
    type S = State<G>;
    type M = G::Move;

    fn generate_moves(state: &State<G>, moves: &mut Vec<G::Move>) -> Option<Winner> {
        let winner = Self::get_winner(state);
        if winner.is_none() {
            state.game.moves(|mv| moves.push(mv));
        }
        winner
    }

    fn apply(state: &mut State<G>, mv: G::Move) -> Option<State<G>> {
        if state.is_in_tree {
            return Some(State {
                game: state.game.play(mv),
                ..*state
            });
        }
        state.game.advance(mv);
        None
    }

    fn get_winner(state: &State<G>) -> Option<Winner> {
        Some(match state.game.outcome()? {
            Outcome::Winner(side) if side == state.game.turn() => Winner::PlayerToMove,
            Outcome::Winner(_) => Winner::PlayerJustMoved,
            Outcome::Draw => Winner::Draw,
        })
    }
}

/// Its default settings, on one thread. Those end a playout at 100 plies, which no game here has.
fn search<G: Game>(
    game: &G,
    limit: impl FnOnce(&mut MonteCarloTreeSearch<Rules<G>>),
) -> Option<G::Move> {
    let mut search = MonteCarloTreeSearch::new(MCTSOptions::default().with_num_threads(1));
    limit(&mut search);
    search.choose_move(&State {
        game: game.clone(),
        is_in_tree: true,
        is_root: true,
    })
}

pub fn run_playouts<G: Game>(game: &G, playouts: u32) {
    search(game, |search| search.set_max_rollouts(playouts));
}

/// The search as a player, with so much time for each move.
#[derive(Clone)]
pub struct Peer(pub Duration);

impl<G: Game> Agent<G> for Peer {
    fn choose_move(&mut self, turn: Turn<'_, G>, _: &Limits) -> Option<G::Move> {
        match *turn.legal_moves {
            [forced] => Some(forced),
            _ => search(turn.game, |search| search.set_timeout(self.0)),
        }
    }
}
