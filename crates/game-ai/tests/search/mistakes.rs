//! What the searches promise to a game, and the mistakes in one that a debug build catches.

use game_ai::{Game, Limits, Options, Outcome, Searcher};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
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
        self.turn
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
        (self.sticks == 0).then_some(Outcome::Winner(1 - self.turn))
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
        (take <= self.sticks).then_some(take)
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
