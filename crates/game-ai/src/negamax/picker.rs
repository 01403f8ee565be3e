//! Staged move generation: hands out a node's moves, the likeliest to cause a cut-off first.
//!
//! Most nodes end after a move or two, so each kind of move is listed only when its turn comes.

use super::Game;
use super::game::{NO_MOVE, id_of, local_copy, move_with_id, side_to_move};
use super::ordering::{MAX_HISTORY, MoveOrdering, ScoredMove};
use crate::cpu;
use core::hint::select_unpredictable;

/// Up to this depth a move costs little more to try than to pick. So the killers are tried before
/// any quiet move is listed, and only a few moves are picked by score. Further from the horizon,
/// the scores are a better guide than the killers.
const MAX_SHALLOW_DEPTH: i32 = 2;
/// How many moves a shallow node picks by score. The rest come as they are listed.
const SHALLOW_PICKS: u32 = 3;
/// What a unit of [`Game::priority`] is worth beside the history score.
const PRIORITY_WEIGHT: i32 = 8;
/// For a killer that [`Game::legal_move`] could not vouch for, and that is found in the list.
const KILLER_BONUS: i32 = MAX_HISTORY / 4;

/// The stages, in order.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    TableMove,
    ListTactical,
    Tactical,
    FirstKiller,
    SecondKiller,
    ListQuiet,
    Quiet,
}

/// One node's progress through its moves. Its lists lie on top of [`MoveOrdering::stack`].
pub(super) struct MovePicker {
    stage: Stage,
    /// The id of the table's move. It becomes [`NO_MOVE`] if that move is not legal here.
    table_move: u16,
    killers: [u16; 2],
    /// The killers that have been handed out, and so are left out of the list.
    killers_tried: [u16; 2],
    /// Where this node's part of the stack begins.
    base: usize,
    /// Where its moves that have not been handed out begin.
    next: usize,
    /// How many more listed moves are picked by score.
    picks_left: u32,
}

impl MovePicker {
    #[inline]
    pub(super) fn new<M>(
        ordering: &MoveOrdering<M>,
        table_move: u16,
        ply: usize,
        depth: i32,
    ) -> Self {
        let mut picker = Self {
            stage: Stage::TableMove,
            table_move,
            killers: [NO_MOVE; 2],
            killers_tried: [NO_MOVE; 2],
            base: ordering.stack.len(),
            next: ordering.stack.len(),
            picks_left: u32::MAX,
        };
        if depth <= MAX_SHALLOW_DEPTH {
            picker.killers = ordering.killers(ply);
            picker.picks_left = SHALLOW_PICKS;
        }
        picker
    }

    /// Gives the moves in the game's own order.
    pub(super) fn unordered<G: Game>(ordering: &mut MoveOrdering<G::Move>, game: &G) -> Self {
        let picker = Self {
            stage: Stage::Quiet,
            picks_left: 0,
            ..Self::new(ordering, NO_MOVE, 0, 0)
        };
        game.moves(|mv| ordering.stack.push(ScoredMove { score: 0, mv }));
        picker
    }

    /// The next move. Each legal move comes exactly once.
    #[inline(always)]
    pub(super) fn next<G: Game>(
        &mut self,
        ordering: &mut MoveOrdering<G::Move>,
        game: &G,
    ) -> Option<G::Move> {
        loop {
            let found = match self.stage {
                Stage::TableMove => {
                    self.stage = Stage::ListTactical;
                    self.find_table_move(game)
                }
                Stage::ListTactical => {
                    self.stage = Stage::Tactical;
                    self.list_tactical(ordering, game);
                    None
                }
                Stage::Tactical => {
                    let found = self.pick(ordering);
                    if found.is_none() {
                        self.stage = Stage::FirstKiller;
                    }
                    found
                }
                Stage::FirstKiller => {
                    self.stage = Stage::SecondKiller;
                    self.find_killer(game, 0)
                }
                Stage::SecondKiller => {
                    self.stage = Stage::ListQuiet;
                    self.find_killer(game, 1)
                }
                Stage::ListQuiet => {
                    self.stage = Stage::Quiet;
                    cpu::dispatch(
                        #[inline(always)]
                        || self.list_quiet(ordering, game),
                    );
                    None
                }
                Stage::Quiet => return self.pick(ordering),
            };
            if found.is_some() {
                return found;
            }
        }
    }

    /// The next tactical move, for a node that wants no others.
    #[inline]
    pub(super) fn next_tactical<G: Game>(
        &mut self,
        ordering: &mut MoveOrdering<G::Move>,
        game: &G,
    ) -> Option<G::Move> {
        if self.stage != Stage::Tactical {
            self.stage = Stage::Tactical;
            self.list_tactical(ordering, game);
        }
        self.pick(ordering)
    }

    /// Frees the node's part of the stack.
    #[inline]
    pub(super) fn finish<M>(self, ordering: &mut MoveOrdering<M>) {
        debug_assert!(ordering.stack.len() >= self.base, "nodes finish last first");
        ordering.stack.truncate(self.base);
    }

    /// The table's move is so often the best that it is worth a search through all the moves.
    #[inline(always)]
    fn find_table_move<G: Game>(&mut self, game: &G) -> Option<G::Move> {
        let id = self.table_move;
        if id == NO_MOVE {
            return None;
        }
        let mut found = move_with_id(game, id);
        if found.is_none() {
            game.moves(|mv| {
                if found.is_none() && id_of::<G>(mv) == id {
                    found = Some(mv);
                }
            });
        }
        if found.is_none() {
            self.table_move = NO_MOVE;
        }
        found
    }

    #[inline(always)]
    fn find_killer<G: Game>(&mut self, game: &G, nth: usize) -> Option<G::Move> {
        let id = self.killers[nth];
        if id == self.table_move {
            return None;
        }
        let mv = move_with_id(game, id)?;
        if game.is_tactical(mv) {
            return None;
        }
        self.killers_tried[nth] = id;
        Some(mv)
    }

    #[inline(always)]
    fn list_tactical<G: Game>(&self, ordering: &mut MoveOrdering<G::Move>, game: &G) {
        game.tactical_moves(
            #[inline(always)]
            |mv| {
                debug_assert!(
                    game.is_tactical(mv),
                    "Game::tactical_moves gave a move that Game::is_tactical denies"
                );
                if id_of::<G>(mv) != self.table_move {
                    let score = game.priority(mv).into();
                    ordering.stack.push(ScoredMove { score, mv });
                }
            },
        );
    }

    #[inline(always)]
    fn list_quiet<G: Game>(&self, ordering: &mut MoveOrdering<G::Move>, game: &G) {
        let game = &*local_copy(game);
        let killers = self.killers;
        let tried = [
            self.table_move,
            self.killers_tried[0],
            self.killers_tried[1],
        ];

        let history = &ordering.histories[side_to_move(game) % 2];
        let stack = &mut ordering.stack;
        game.moves(
            #[inline(always)]
            |mv| {
                if game.is_tactical(mv) {
                    return;
                }
                let id = id_of::<G>(mv);
                if tried.contains(&id) {
                    return;
                }
                let score = PRIORITY_WEIGHT * i32::from(game.priority(mv))
                    + history.score(id)
                    + KILLER_BONUS * i32::from(killers.contains(&id));
                stack.push(ScoredMove { score, mv });
            },
        );
    }

    /// One step of a selection sort, so that a node pays only for the moves that it gets to.
    #[inline(always)]
    fn pick<M: Copy>(&mut self, ordering: &mut MoveOrdering<M>) -> Option<M> {
        let rest = ordering.stack.get_mut(self.next..)?;
        let first = *rest.first()?;
        self.next += 1;
        if self.picks_left == 0 || rest.len() == 1 {
            return Some(first.mv);
        }
        self.picks_left -= 1;

        // Which move scores highest is a coin toss, so the loop does without branches.
        let mut best = 0;
        let mut best_score = first.score;
        for (index, candidate) in rest.iter().enumerate().skip(1) {
            let is_better = candidate.score > best_score;
            best = select_unpredictable(is_better, index, best);
            best_score = select_unpredictable(is_better, candidate.score, best_score);
        }
        let picked = core::mem::replace(&mut rest[best], first);
        Some(picked.mv)
    }
}
