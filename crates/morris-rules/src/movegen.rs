//! The legal moves of a position: listed, or only counted.

use crate::{Move, MoveList, Phase, Player, Point, PointSet, Position, Variant};

impl Position {
    /// The legal moves, in no particular order. There are none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::default();
        self.for_each_move(|mv| list.0.push(mv));
        list
    }

    /// Calls `visit` with each legal move.
    #[inline(always)]
    pub fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.specialised(
            #[inline(always)]
            |position| position.visit_moves::<true>(visit),
        );
    }

    /// Calls `visit` with each legal move that captures.
    #[inline(always)]
    pub fn for_each_capture(&self, visit: impl FnMut(Move)) {
        self.specialised(
            #[inline(always)]
            |position| position.visit_moves::<false>(visit),
        );
    }

    #[inline(always)]
    fn visit_moves<const ALL: bool>(&self, mut visit: impl FnMut(Move)) {
        self.for_each_origin(
            #[inline(always)]
            |from, plain, closing| {
                for to in closing.iter() {
                    for victim in self.capturable().iter() {
                        visit(Move::new(from, to, Some(victim)));
                    }
                }
                for to in plain.iter().take_while(|_| ALL) {
                    visit(Move::new(from, to, None));
                }
            },
        );
    }

    /// The empty points where a player could close a mill with one move, if it were that player's
    /// turn.
    #[inline(always)]
    pub fn threats(&self, player: Player) -> PointSet {
        self.specialised(
            #[inline(always)]
            |position| {
                let (board, men, sliding) = (
                    position.rules.board(),
                    position.men(player),
                    position.phase(player) == Phase::Sliding,
                );
                position.empty_points()
                    & if sliding {
                        board.closing_slides(men, men)
                    } else {
                        board.closing_points(men)
                    }
            },
        )
    }

    /// The enemy men that a mill by the player to move could capture.
    #[inline]
    pub fn capturable(&self) -> PointSet {
        if self.rules.variant() == Variant::ThreeMens {
            return PointSet::EMPTY;
        }
        let loose = self.enemy - self.rules.board().in_mills(self.enemy);
        if loose.is_empty() || self.rules.capture_in_mills() {
            self.enemy
        } else {
            loose
        }
    }

    /// Where a new mill would capture, if the mover's men were `men`.
    #[inline]
    pub(crate) fn capturing_points(&self, men: PointSet) -> PointSet {
        if self.enemy.is_empty() || self.rules.variant() == Variant::ThreeMens {
            return PointSet::EMPTY;
        }
        self.rules.board().closing_points(men)
    }

    /// Calls `visit` for the hand and for each man that may move, with its destinations that
    /// capture nothing and those that capture.
    #[inline(always)]
    fn for_each_origin(&self, mut visit: impl FnMut(Option<Point>, PointSet, PointSet)) {
        if self.find_outcome().is_some() {
            return;
        }
        let (board, empty, phase) = (
            self.rules.board(),
            self.empty_points(),
            self.phase(self.turn),
        );
        let open = self.capturing_points(self.own) & empty;
        if phase == Phase::Placing {
            visit(None, empty - open, open);
            if self.rules.variant() != Variant::Lasker {
                return;
            }
        }
        let flying = phase == Phase::Flying;
        let movable = if flying {
            self.own
        } else {
            self.own & board.neighbours(empty)
        };
        for from in movable.iter() {
            let targets = if flying {
                empty
            } else {
                board.neighbours_of(from) & empty
            };
            // The man that leaves may be one of the two that made the point a closing point.
            let mut closing = targets & open;
            if !closing.is_empty() {
                closing = closing & board.closing_points(self.own - from.into());
            }
            visit(Some(from), targets - closing, closing);
        }
    }

    /// How many legal moves there are. Faster than listing them.
    #[inline(always)]
    pub fn move_count(&self) -> usize {
        self.specialised(
            #[inline(always)]
            |position| position.count_moves(),
        )
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_origin(
            #[inline(always)]
            |_, plain, closing| {
                count += plain.len();
                if !closing.is_empty() {
                    count += closing.len() * self.capturable().len();
                }
            },
        );
        count
    }

    /// Counts the sequences of exactly `depth` legal moves: the usual test of a move generator.
    ///
    /// Returns `None` for a depth over 64, which could never finish.
    pub fn perft(&self, depth: u32) -> Option<u64> {
        (depth <= 64).then(|| self.leaves(depth))
    }

    fn leaves(&self, depth: u32) -> u64 {
        let mut total = 0;
        match depth {
            0 => total = 1,
            1 => total = self.move_count() as u64,
            2 => self.for_each_move(
                #[inline(always)]
                |mv| total += self.play_unchecked(mv).move_count() as u64,
            ),
            _ => self.for_each_move(|mv| total += self.play_unchecked(mv).leaves(depth - 1)),
        }
        total
    }
}
