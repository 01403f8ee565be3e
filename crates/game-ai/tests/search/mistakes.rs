//! What the searches promise to a game, and the mistakes in one that a debug build catches.

use game_ai::{Game, Limits, Options, Outcome, Searcher};

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(debug_assertions), allow(dead_code))]
enum Mistake {
    None,
    TurnFromOne,
    WinnerFromOne,
    WrongMoveForId,
    QuietTacticalMove,
}

/// Take one to three sticks. Whoever takes the last one wins.
#[derive(Clone)]
struct Nim {
    sticks: u8,
    turn: usize,
    mistake: Mistake,
}

impl Game for Nim {
    type Move = u8;

    fn turn(&self) -> usize {
        self.turn + usize::from(self.mistake == Mistake::TurnFromOne)
    }

    fn moves(&self, add: impl FnMut(u8)) {
        (1..=self.sticks.min(3)).for_each(add);
    }

    fn play(&self, take: u8) -> Self {
        Self {
            sticks: self.sticks - take,
            turn: 1 - self.turn,
            mistake: self.mistake,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = 1 - self.turn + usize::from(self.mistake == Mistake::WinnerFromOne);
        (self.sticks == 0).then_some(Outcome::Winner(winner))
    }

    fn key(&self) -> u64 {
        2 * u64::from(self.sticks) + self.turn as u64
    }

    fn move_id(take: u8) -> u16 {
        u16::from(take) - 1
    }

    /// A look-up that panics on any number but a move's id.
    fn legal_move(&self, id: u16) -> Option<u8> {
        let take = [1, 2, 3][usize::from(id)];
        if self.mistake == Mistake::WrongMoveForId {
            return Some(1);
        }
        (take <= self.sticks).then_some(take)
    }

    fn tactical_moves(&self, mut add: impl FnMut(u8)) {
        if self.mistake == Mistake::QuietTacticalMove {
            add(1);
        }
    }
}

fn search(mistake: Mistake, options: Options) -> Option<u8> {
    let game = Nim {
        sticks: 10,
        turn: 0,
        mistake,
    };
    let mut searcher = Searcher::with_options(|_: &Nim| 0, options).unwrap();
    searcher.search(&game, &Limits::depth(10)).best_move()
}

#[test]
fn a_game_is_asked_only_about_ids_that_it_gave() {
    let exact = Options::default().with_table_bytes(1 << 12);
    for options in [exact, exact.with_quiescence(true), exact.with_mtdf(true)] {
        assert_eq!(search(Mistake::None, options), Some(2));
    }
}

#[cfg(debug_assertions)]
mod caught {
    use super::*;
    use crate::random_game::DiceMaze;
    use game_ai::{Chances, DiceSearcher};

    #[test]
    #[should_panic = "Game::turn gave side 2"]
    fn turns_counted_from_one() {
        search(Mistake::TurnFromOne, Options::default());
    }

    #[test]
    #[should_panic = "Game::outcome gave side 2"]
    fn winners_counted_from_one() {
        search(Mistake::WinnerFromOne, Options::default());
    }

    #[test]
    #[should_panic = "Game::legal_move was asked for id"]
    fn the_wrong_move_for_an_id() {
        search(Mistake::WrongMoveForId, Options::default());
    }

    #[test]
    #[should_panic = "Game::tactical_moves gave a move"]
    fn a_quiet_move_among_the_tactical_ones() {
        search(Mistake::QuietTacticalMove, Options::default());
    }

    #[test]
    #[should_panic = "side 8 cannot win"]
    fn a_winner_beyond_the_last_side() {
        Chances::winner(Chances::CAPACITY);
    }

    #[test]
    #[should_panic = "there are 9 weights"]
    fn too_many_weights() {
        Chances::from_weights(&[1.0; Chances::CAPACITY + 1]);
    }

    #[test]
    #[should_panic = "DiceGame::sides gave 9"]
    fn too_many_sides() {
        let mut searcher = DiceSearcher::new(|_: &DiceMaze| Chances::winner(0));
        searcher.search(&DiceMaze::new(0, 100, 9), 0, &Limits::depth(2));
    }
}
