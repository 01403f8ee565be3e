//! Hands out a node's moves, the likeliest to cut the search short first, and lists as few as it
//! can.

use super::Game;
use super::table::NO_MOVE;
use super::worker::MAX_PLY;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

const HISTORY_SLOTS: usize = 1024;
const HISTORY_LIMIT: i32 = 8000;

/// What a search has learned about moves, and the lists of the nodes on its path.
pub(super) struct Ordering<M> {
    /// The last two quiet moves that refuted a position at each ply.
    killers: Box<[[u16; 2]; MAX_PLY]>,
    /// For each side, how well a quiet move has done wherever it was tried.
    history: Box<[[i16; HISTORY_SLOTS]; 2]>,
    stack: Vec<(i32, M)>,
}

impl<M: Copy> Ordering<M> {
    pub(super) fn new() -> Self {
        Self {
            killers: Box::new([[NO_MOVE; 2]; MAX_PLY]),
            history: Box::new([[0; HISTORY_SLOTS]; 2]),
            stack: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn killers(&mut self, ply: usize) -> &mut [u16; 2] {
        &mut self.killers[ply % MAX_PLY]
    }

    /// Learns from a quiet move that refuted its position, after the quiet moves in `failed` did
    /// not.
    #[inline]
    pub(super) fn reward(&mut self, side: usize, ply: usize, depth: i32, id: u16, failed: &[u16]) {
        let killers = &mut self.killers[ply % MAX_PLY];
        if killers[0] != id {
            *killers = [id, killers[0]];
        }
        let bonus = (16 * depth * depth).min(HISTORY_LIMIT / 8);
        let mut nudge = |id: u16, change: i32| {
            // The pull towards zero keeps the record within its limit, and lets it forget.
            let record = &mut self.history[side % 2][usize::from(id) % HISTORY_SLOTS];
            *record += (change - i32::from(*record) * bonus / HISTORY_LIMIT) as i16;
        };
        nudge(id, bonus);
        failed.iter().for_each(|&id| nudge(id, -bonus));
    }
}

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

/// One node's progress through its moves.
pub(super) struct Picker {
    stage: Stage,
    /// The table move and the two killers.
    guesses: [u16; 3],
    /// Those of them that have been handed out.
    tried: [u16; 3],
    base: usize,
    next: usize,
    /// How many more listed moves are worth picking best first.
    to_sort: u32,
}

impl Picker {
    #[inline]
    pub(super) fn new<M>(ordering: &Ordering<M>, table_move: u16, ply: usize, depth: i32) -> Self {
        // Near the horizon a move costs little more to try than to pick. Further up, the ranking
        // beats the killers.
        let (to_sort, [first, second]) = match depth {
            ..=2 => (3, ordering.killers[ply % MAX_PLY]),
            _ => (u32::MAX, [NO_MOVE; 2]),
        };
        let base = ordering.stack.len();
        Self {
            stage: Stage::TableMove,
            guesses: [table_move, first, second],
            tried: [NO_MOVE; 3],
            base,
            next: base,
            to_sort,
        }
    }

    /// Gives the moves in the game's own order.
    pub(super) fn unordered<G: Game>(ordering: &mut Ordering<G::Move>, game: &G) -> Self {
        let picker = Self {
            stage: Stage::Quiet,
            to_sort: 0,
            ..Self::new(ordering, NO_MOVE, 0, 0)
        };
        game.moves(|mv| ordering.stack.push((0, mv)));
        picker
    }

    #[inline(always)]
    pub(super) fn next<G: Game>(
        &mut self,
        ordering: &mut Ordering<G::Move>,
        game: &G,
    ) -> Option<G::Move> {
        loop {
            let found = match self.stage {
                Stage::TableMove => {
                    self.stage = Stage::ListTactical;
                    self.guess(game, 0)
                }
                Stage::ListTactical => {
                    self.stage = Stage::Tactical;
                    self.list_tactical(ordering, game);
                    None
                }
                Stage::Tactical => self.pick(ordering).or_else(|| {
                    self.stage = Stage::FirstKiller;
                    None
                }),
                Stage::FirstKiller => {
                    self.stage = Stage::SecondKiller;
                    self.guess(game, 1)
                }
                Stage::SecondKiller => {
                    self.stage = Stage::ListQuiet;
                    self.guess(game, 2)
                }
                Stage::ListQuiet => {
                    self.stage = Stage::Quiet;
                    self.list_quiet(ordering, game);
                    None
                }
                Stage::Quiet => return self.pick(ordering),
            };
            if found.is_some() {
                return found;
            }
        }
    }

    /// Gives only the tactical moves.
    #[inline]
    pub(super) fn next_tactical<G: Game>(
        &mut self,
        ordering: &mut Ordering<G::Move>,
        game: &G,
    ) -> Option<G::Move> {
        if core::mem::replace(&mut self.stage, Stage::Tactical) != Stage::Tactical {
            self.list_tactical(ordering, game);
        }
        self.pick(ordering)
    }

    /// Frees the node's part of the stack.
    #[inline]
    pub(super) fn finish<M>(self, ordering: &mut Ordering<M>) {
        ordering.stack.truncate(self.base);
    }

    #[inline(always)]
    fn guess<G: Game>(&mut self, game: &G, nth: usize) -> Option<G::Move> {
        let id = self.guesses[nth];
        if id == NO_MOVE || id == self.tried[0] {
            return None;
        }
        let mut found = game.legal_move(id);
        if nth == 0 && found.is_none() {
            game.moves(|mv| found = found.or((G::move_id(mv) == id).then_some(mv)));
        }
        let mv = found.filter(|&mv| nth == 0 || !game.is_tactical(mv))?;
        self.tried[nth] = id;
        Some(mv)
    }

    #[inline]
    fn list_tactical<G: Game>(&self, ordering: &mut Ordering<G::Move>, game: &G) {
        game.tactical_moves(|mv| {
            if G::move_id(mv) != self.tried[0] {
                ordering.stack.push((game.priority(mv).into(), mv));
            }
        });
    }

    #[inline(never)]
    fn list_quiet<G: Game>(&self, ordering: &mut Ordering<G::Move>, game: &G) {
        let Ordering { history, stack, .. } = ordering;
        // A local copy lets the compiler hoist what the game's priorities have in common out of the
        // loop.
        let (game, history, guesses, tried) = (
            game.clone(),
            &history[game.turn() % 2],
            self.guesses,
            self.tried,
        );
        game.moves(
            #[inline(always)]
            |mv| {
                if game.is_tactical(mv) {
                    return;
                }
                let id = G::move_id(mv);
                if tried.contains(&id) {
                    return;
                }
                // A killer that the game could not vouch for has waited until now.
                let merit = i32::from(game.priority(mv)) * 8
                    + i32::from(history[usize::from(id) % HISTORY_SLOTS])
                    + HISTORY_LIMIT / 4 * i32::from(guesses[1..].contains(&id));
                stack.push((merit, mv));
            },
        );
    }

    #[inline(always)]
    fn pick<M: Copy>(&mut self, ordering: &mut Ordering<M>) -> Option<M> {
        let rest = ordering
            .stack
            .get_mut(self.next..)
            .filter(|rest| !rest.is_empty())?;
        self.next += 1;
        if self.to_sort > 0 && rest.len() > 1 {
            self.to_sort -= 1;
            let (mut best, mut most) = (0, rest[0].0);
            for (index, &(merit, _)) in rest.iter().enumerate().skip(1) {
                (best, most) = select_unpredictable(merit > most, (index, merit), (best, most));
            }
            let first = rest[0];
            return Some(core::mem::replace(&mut rest[best], first).1);
        }
        Some(rest[0].1)
    }
}
