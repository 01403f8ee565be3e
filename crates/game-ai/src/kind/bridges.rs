//! How each of the three traits makes a game [`Playable`].

use super::{Dice, General, Plain, Playable, Unrolled};
use crate::check::contracts::{self, Checked};
use crate::dice::checked_turn;
use crate::negamax::{outcome_of, side_to_move};
use crate::{Chances, DiceGame, Game, GeneralGame, Outcome};
use alloc::vec::Vec;

/// No other crate can name it, so none can implement [`Playable`] directly.
pub trait Sealed<K> {
    /// Whether the arena plays a side's only legal move without asking its player.
    const SKIPS_FORCED_MOVES: bool = true;

    /// For [`Check`](crate::Check): the sides, and the result or else the turn.
    fn check_state(&self) -> Checked;

    /// Likewise the moves of an unfinished game. It may keep ids of moves for later positions.
    fn check_moves(&self, earlier_ids: &mut Vec<u16>) -> Checked;
}

impl<G: Game> Sealed<Plain> for G {
    const SKIPS_FORCED_MOVES: bool = false;

    fn check_state(&self) -> Checked {
        contracts::plain_state(self)
    }

    fn check_moves(&self, earlier_ids: &mut Vec<u16>) -> Checked {
        contracts::plain_moves(self, earlier_ids)
    }
}

impl<G: Game> Unrolled<Plain> for G {
    const NO_ROLL: () = ();
}

impl<G: Game> Playable<Plain> for G {
    type Move = <G as Game>::Move;
    type Roll = ();

    const MAY_ROLL: bool = false;

    #[inline(always)]
    fn sides(&self) -> usize {
        2
    }

    #[inline(always)]
    fn turn(&self) -> usize {
        side_to_move(self)
    }

    #[inline(always)]
    fn rolls(&self, mut add: impl FnMut((), u32)) {
        add((), 1);
    }

    #[inline(always)]
    fn moves(&self, (): (), add: impl FnMut(Self::Move)) {
        Game::moves(self, add);
    }

    #[inline(always)]
    fn advance(&mut self, (): (), mv: Self::Move) {
        Game::advance(self, mv);
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Chances> {
        Some(match outcome_of(self)? {
            Outcome::Winner(side) => Chances::winner(side),
            Outcome::Draw => Chances::equal(2),
        })
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        Game::key(self)
    }

    #[inline(always)]
    fn plies_until_draw(&self) -> Option<u32> {
        Game::plies_until_draw(self)
    }

    #[inline(always)]
    fn repetitions_to_draw(&self) -> Option<u32> {
        Game::repetitions_to_draw(self)
    }
}

impl<G: DiceGame> Sealed<Dice> for G {
    fn check_state(&self) -> Checked {
        contracts::state(DiceGame::sides(self), DiceGame::outcome(self), || {
            DiceGame::turn(self)
        })
    }

    fn check_moves(&self, _: &mut Vec<u16>) -> Checked {
        contracts::dice_moves(self)
    }
}

impl<G: DiceGame> Playable<Dice> for G {
    type Move = <G as DiceGame>::Move;
    type Roll = <G as DiceGame>::Roll;

    #[inline(always)]
    fn sides(&self) -> usize {
        DiceGame::sides(self)
    }

    #[inline(always)]
    fn turn(&self) -> usize {
        checked_turn("DiceGame", DiceGame::turn(self), DiceGame::sides(self))
    }

    #[inline(always)]
    fn rolls(&self, mut add: impl FnMut(Self::Roll, u32)) {
        DiceGame::rolls(self, |roll, weight| {
            if weight > 0 {
                add(roll, weight);
            }
        });
    }

    #[inline(always)]
    fn moves(&self, roll: Self::Roll, add: impl FnMut(Self::Move)) {
        DiceGame::moves(self, roll, add);
    }

    #[inline(always)]
    fn advance(&mut self, roll: Self::Roll, mv: Self::Move) {
        DiceGame::advance(self, roll, mv);
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Chances> {
        DiceGame::outcome(self)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        DiceGame::key(self)
    }

    fn play_on(&self) -> Option<Self> {
        DiceGame::play_on(self)
    }
}

impl<G: GeneralGame> Sealed<General> for G {
    fn check_state(&self) -> Checked {
        contracts::state(GeneralGame::sides(self), GeneralGame::outcome(self), || {
            GeneralGame::turn(self)
        })
    }

    fn check_moves(&self, _: &mut Vec<u16>) -> Checked {
        contracts::general_moves(self)
    }
}

impl<G: GeneralGame> Unrolled<General> for G {
    const NO_ROLL: Option<G::Move> = None;
}

impl<G: GeneralGame> Playable<General> for G {
    type Move = <G as GeneralGame>::Move;
    type Roll = Option<Self::Move>;

    fn chance_move(roll: Self::Roll) -> Option<Self::Move> {
        roll
    }

    #[inline(always)]
    fn sides(&self) -> usize {
        GeneralGame::sides(self)
    }

    #[inline(always)]
    fn turn(&self) -> usize {
        let sides = GeneralGame::sides(self);
        checked_turn("GeneralGame", GeneralGame::turn(self), sides)
    }

    #[inline(always)]
    fn rolls(&self, mut add: impl FnMut(Self::Roll, u32)) {
        let mut chance_acts = false;
        GeneralGame::rolls(self, |mv, weight| {
            if weight > 0 {
                chance_acts = true;
                add(Some(mv), weight);
            }
        });
        if !chance_acts {
            add(None, 1);
        }
    }

    #[inline(always)]
    fn moves(&self, roll: Self::Roll, mut add: impl FnMut(Self::Move)) {
        match roll {
            Some(mv) => add(mv),
            None => GeneralGame::moves(self, add),
        }
    }

    #[inline(always)]
    fn advance(&mut self, _: Self::Roll, mv: Self::Move) {
        GeneralGame::advance(self, mv);
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Chances> {
        GeneralGame::outcome(self)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        GeneralGame::key(self)
    }

    fn play_on(&self) -> Option<Self> {
        GeneralGame::play_on(self)
    }
}
