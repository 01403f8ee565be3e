//! Hands out a node's moves, the likeliest to cut the search short first, and lists as few as it can.

use super::Game;
use super::table::NO_MOVE;
use super::worker::MAX_PLY;
use alloc::boxed::Box;
use alloc::vec::Vec;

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

    /// Learns from a quiet move that refuted its position, after the quiet moves in `failed` did not.
    #[inline]
    pub(super) fn reward(&mut self, side: usize, ply: usize, depth: i32, id: u16, failed: &[u16]) {
        let killers = &mut self.killers[ply % MAX_PLY];
        if killers[0] != id {
            *killers = [id, killers[0]];
        }
        let bonus = (8 * depth * depth).min(HISTORY_LIMIT / 8);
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
    just_listed: bool,
}

impl Picker {
    #[inline]
    pub(super) fn new<M>(ordering: &Ordering<M>, table_move: u16, ply: usize, depth: i32) -> Self {
        let ([first, second], base) = (ordering.killers[ply % MAX_PLY], ordering.stack.len());
        // One ply from the horizon, trying a move costs about as much as picking it.
        let to_sort = if depth > 1 { u32::MAX } else { 3 };
        Self {
            stage: Stage::TableMove,
            guesses: [table_move, first, second],
            tried: [NO_MOVE; 3],
            base,
            next: base,
            to_sort,
            just_listed: false,
        }
    }

    /// Gives the moves in the game's own order.
    pub(super) fn unordered<G: Game>(ordering: &mut Ordering<G::Move>, game: &G) -> Self {
        let picker = Self { stage: Stage::Quiet, to_sort: 0, ..Self::new(ordering, NO_MOVE, 0, 0) };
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
                    (self.stage, self.just_listed) = (Stage::Quiet, true);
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

    /// The quiet moves still to come, if the first of them has just been handed out.
    #[inline]
    pub(super) fn just_listed<'a, M>(&mut self, ordering: &'a Ordering<M>) -> &'a [(i32, M)] {
        if core::mem::take(&mut self.just_listed) { &ordering.stack[self.next..] } else { &[] }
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
        let mv = game.legal_move(id).filter(|&mv| nth == 0 || !game.is_tactical(mv))?;
        self.tried[nth] = id;
        Some(mv)
    }

    #[inline]
    fn list_tactical<G: Game>(&self, ordering: &mut Ordering<G::Move>, game: &G) {
        game.tactical_moves(|mv| match G::move_id(mv) {
            id if id != self.guesses[0] => ordering.stack.push((game.priority(mv).into(), mv)),
            id if id != self.tried[0] => ordering.stack.push((i32::MAX, mv)),
            _ => {}
        });
    }

    #[inline(never)]
    fn list_quiet<G: Game>(&self, ordering: &mut Ordering<G::Move>, game: &G) {
        let Ordering { history, stack, .. } = ordering;
        // A local copy lets the compiler hoist what the game's priorities have in common out of the loop.
        let (game, history, guesses, tried) =
            (game.clone(), &history[game.turn() % 2], self.guesses, self.tried);
        game.moves(
            #[inline(always)]
            |mv| {
                if game.is_tactical(mv) {
                    return;
                }
                let id = G::move_id(mv);
                let mut merit = i32::from(game.priority(mv)) * 8
                    + i32::from(history[usize::from(id) % HISTORY_SLOTS]);
                if guesses.contains(&id) {
                    if id != NO_MOVE && tried.contains(&id) {
                        return;
                    }
                    // The game could not vouch for this guess, so it has waited until now. A killer ranks as a fine record.
                    merit += if id == guesses[0] { 1 << 24 } else { HISTORY_LIMIT };
                }
                stack.push((merit, mv));
            },
        );
    }

    #[inline(always)]
    fn pick<M: Copy>(&mut self, ordering: &mut Ordering<M>) -> Option<M> {
        let rest = ordering.stack.get_mut(self.next..).filter(|rest| !rest.is_empty())?;
        self.next += 1;
        if self.to_sort > 0 && rest.len() > 1 {
            self.to_sort -= 1;
            let ranked = rest
                .iter()
                .enumerate()
                .map(|(index, (merit, _))| i64::from(*merit) << 32 | i64::from(!(index as u32)));
            let best = !(ranked.fold(i64::MIN, i64::max) as u32) as usize;
            let first = rest[0];
            return Some(core::mem::replace(&mut rest[best], first).1);
        }
        Some(rest[0].1)
    }
}
