//! The legal moves of a position: listed, or only counted.
//!
//! `Position::specialised` says why so much here is `#[inline(always)]`.

use crate::position::MIN_MEN;
use crate::{Move, MoveList, Phase, Player, Point, PointSet, Position};
use alloc::vec::Vec;

/// The legal moves from one origin, as sets of destinations.
struct MoveGroup {
    /// The man that moves, or `None` for the hand.
    from: Option<Point>,
    /// Each of these is one move.
    plain: PointSet,
    /// Each of these closes a mill, and is one move for each man that can be captured.
    capturing: PointSet,
    /// Each of these closes two, and is one move for each pair of men that can be captured.
    capturing_twice: PointSet,
}

impl Position {
    /// The legal moves, in no particular order. There are none once the game is over.
    ///
    /// ```
    /// use morris_rules::Position;
    ///
    /// let position: Position = "white=a7,d7 black=b6,d2 hand=7,7".parse()?;
    /// let moves = position.legal_moves();
    ///
    /// assert!(moves.contains(&"g7xb6".parse()?));
    /// assert!(!moves.contains(&"g7".parse()?));
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[doc(alias = "generate_moves", alias = "movegen")]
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
    ///
    /// ```
    /// use morris_rules::Position;
    ///
    /// let position: Position = "white=a7,d7 black=b6 hand=7,8".parse()?;
    /// let mut captures = Vec::new();
    /// position.for_each_capture(|mv| captures.push(mv.to_string()));
    ///
    /// assert_eq!(captures, ["g7xb6"]);
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[doc(alias = "capture_moves")]
    #[inline(always)]
    pub fn for_each_capture(&self, visit: impl FnMut(Move)) {
        self.specialised(
            #[inline(always)]
            |position| position.visit_moves::<false>(visit),
        );
    }

    /// How many legal moves there are. Faster than listing them.
    #[doc(alias = "mobility")]
    #[inline(always)]
    pub fn move_count(&self) -> usize {
        self.specialised(
            #[inline(always)]
            |position| position.count_moves(),
        )
    }

    /// The empty points where a player could close a mill with one move, if it were that player's
    /// turn.
    ///
    /// ```
    /// use morris_rules::{Player, Position};
    ///
    /// let position: Position = "white=a7,d7 black=b6,d2 hand=7,7".parse()?;
    /// assert_eq!(position.threats(Player::White).to_string(), "g7");
    /// assert!(position.threats(Player::Black).is_empty());
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[doc(alias = "open_mills")]
    #[inline(always)]
    pub fn threats(&self, player: Player) -> PointSet {
        self.specialised(
            #[inline(always)]
            |position| position.find_threats(player),
        )
    }

    /// The enemy men that a mill by the player to move could capture.
    ///
    /// ```
    /// use morris_rules::Position;
    ///
    /// // The men in Black's mill are safe while b4 is not in one.
    /// let position: Position = "white=a7,d7 black=b4,a1,d1,g1 hand=5,5".parse()?;
    /// assert_eq!(position.capturable().to_string(), "b4");
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[doc(alias = "removable")]
    #[inline]
    pub fn capturable(&self) -> PointSet {
        if self.rules.variant().first_mill_wins() {
            return PointSet::EMPTY;
        }

        self.capturable_among(self.enemy)
    }

    /// Which of the enemy's men may be captured, if these are all that are on the board.
    #[inline]
    pub(crate) fn capturable_among(&self, men: PointSet) -> PointSet {
        let loose = men - self.rules.board().in_mills(men);
        if loose.is_empty() || self.rules.capture_in_mills() {
            men
        } else {
            loose
        }
    }

    /// Where a new mill would capture, if the mover's men were `men`.
    #[inline]
    pub(crate) fn capturing_points(&self, men: PointSet) -> PointSet {
        if self.enemy.is_empty() || self.rules.variant().first_mill_wins() {
            return PointSet::EMPTY;
        }
        self.rules.board().closing_points(men)
    }

    #[inline(always)]
    fn find_threats(&self, player: Player) -> PointSet {
        let board = self.rules.board();
        let men = self.men(player);
        let is_sliding = self.phase(player) == Phase::Sliding;
        let empty = self.empty_points();

        let mut closing = if is_sliding {
            board.closing_slides(men, men)
        } else {
            board.closing_points(men)
        };
        if let Some(banned) = self.banned(player) {
            let by_others = board.closing_slides(men, men - banned.vacated());
            closing -= banned.entered() - by_others;
        }
        empty & closing
    }

    /// Calls `visit` with each capture, and with each other move too if `WITH_PLAIN`.
    #[inline(always)]
    fn visit_moves<const WITH_PLAIN: bool>(&self, mut visit: impl FnMut(Move)) {
        self.for_each_group(
            #[inline(always)]
            |group| {
                for to in group.capturing {
                    for victim in self.capturable() {
                        visit(Move::new(group.from, to, Some(victim)));
                    }
                }
                if !group.capturing_twice.is_empty() {
                    for mv in self.double_captures(group.from, group.capturing_twice) {
                        visit(mv);
                    }
                }
                if WITH_PLAIN {
                    for to in group.plain {
                        visit(Move::new(group.from, to, None));
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_group(
            #[inline(always)]
            |group| {
                count += group.plain.len();
                // Most groups capture nothing, and so need not look for victims.
                if !group.capturing.is_empty() {
                    count += group.capturing.len() * self.capturable().len();
                }
                if !group.capturing_twice.is_empty() {
                    count += self
                        .double_captures(group.from, group.capturing_twice)
                        .len();
                }
            },
        );
        count
    }

    /// Calls `visit` with the moves from the hand, and then with those of each man that can move.
    #[inline(always)]
    fn for_each_group(&self, mut visit: impl FnMut(MoveGroup)) {
        if self.find_outcome().is_some() {
            return;
        }

        let board = self.rules.board();
        let empty = self.empty_points();
        let phase = self.phase(self.turn);
        let open_mills = self.capturing_points(self.own) & empty;

        if phase == Phase::Placing {
            let capturing_twice = open_mills & self.double_capturing_points(self.own);
            visit(MoveGroup {
                from: None,
                plain: empty - open_mills,
                capturing: open_mills - capturing_twice,
                capturing_twice,
            });
            if !self.rules.variant().slides_while_placing() {
                return;
            }
        }

        let is_flying = phase == Phase::Flying;
        let movable = if is_flying {
            self.own
        } else {
            self.own & board.neighbours(empty)
        };

        for from in movable {
            let within_reach = if is_flying {
                empty
            } else {
                board.neighbours_of(from) & empty
            };
            let targets = within_reach - self.banned_from(self.turn, from);

            // The man that leaves may be one of the two that the mill needs, so look again without
            // it. Few men can reach an open mill, so that is seldom needed.
            let mut capturing = targets & open_mills;
            let mut capturing_twice = PointSet::EMPTY;
            if !capturing.is_empty() {
                let staying = self.own.without(from);
                capturing &= board.closing_points(staying);
                capturing_twice = capturing & self.double_capturing_points(staying);
            }

            visit(MoveGroup {
                from: Some(from),
                plain: targets - capturing,
                capturing: capturing - capturing_twice,
                capturing_twice,
            });
        }
    }
}

impl Position {
    /// Where a move would capture twice, if the mover's other men were `men`.
    #[inline]
    pub(crate) fn double_capturing_points(&self, men: PointSet) -> PointSet {
        if !self.rules.double_capture() {
            return PointSet::EMPTY;
        }

        let first_capture_wins = self.enemy_left <= MIN_MEN;
        if first_capture_wins || self.enemy.len() < 2 {
            return PointSet::EMPTY;
        }
        self.rules.board().double_closing_points(men)
    }

    /// The moves of one man to `targets`, with each pair of victims once, in an order that is legal.
    #[cold]
    pub(crate) fn double_captures(self, from: Option<Point>, targets: PointSet) -> Vec<Move> {
        let firsts = self.capturable();
        let seconds = |first| self.capturable_among(self.enemy.without(first));

        let mut moves = Vec::new();
        for first in firsts {
            for second in seconds(first) {
                let may_swap = firsts.contains(second) && seconds(second).contains(first);
                if may_swap && second < first {
                    continue;
                }
                let to_each = |to| Move::double(from, to, [first, second]);
                moves.extend(targets.iter().map(to_each));
            }
        }
        moves
    }
}

/// Bounds the recursion, and with it the stack.
const MAX_DEPTH: u32 = 64;

impl Position {
    /// Counts the sequences of exactly `depth` legal moves: the usual test of a move generator.
    ///
    /// Returns `None` for a depth over 64, which could never finish.
    ///
    /// ```
    /// use morris_rules::Position;
    ///
    /// assert_eq!(Position::default().perft(3), Some(24 * 23 * 22));
    /// ```
    pub fn perft(&self, depth: u32) -> Option<u64> {
        if depth > MAX_DEPTH {
            return None;
        }
        Some(self.count_leaves(depth))
    }

    /// Uses bulk counting: the moves of the last ply are counted, not played.
    fn count_leaves(&self, depth: u32) -> u64 {
        let mut leaves = 0;
        match depth {
            0 => leaves = 1,
            1 => leaves = self.move_count() as u64,
            // Nearly all of the work is at this depth, so it does without the recursive call.
            2 => self.for_each_move(
                #[inline(always)]
                |mv| leaves += self.play_unchecked(mv).move_count() as u64,
            ),
            _ => self.for_each_move(|mv| leaves += self.play_unchecked(mv).count_leaves(depth - 1)),
        }
        leaves
    }
}
