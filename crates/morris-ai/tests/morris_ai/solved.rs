//! Morris under `game-ai`'s own check and solver.

use game_ai::solve::Solver;
use game_ai::{Check, Outcome, Rng};
use morris_ai::{Computer, Level, Limits, SearchPosition};
use morris_rules::{Game, Move, Position, Rules, Variant};
use morris_solver::{Tables, Verdict};

#[test]
fn every_relative_keeps_the_contract_of_a_game() {
    for &variant in Variant::ALL {
        let start = SearchPosition::from(Position::new(Rules::new(variant)));
        Check::new().with_games(20).run(&start).unwrap();
    }
}

#[test]
fn three_mens_morris_is_played_and_reviewed_perfectly_with_no_time_to_think() {
    for limit in [None, Some(3)] {
        let start = Position::new(Rules::new(Variant::ThreeMens).with_move_limit(limit));
        let solution = Solver::new().solve(&SearchPosition::from(start)).unwrap();
        // Near the limit it needs to search up to it.
        let limits = Limits::depth(limit.map_or(1, |_| 12));
        let mut perfect = Computer::new(Level::Perfect, 0);

        for solved in solution.test_positions(100, 1) {
            let mut game = Game::from(*solved.game.position());
            let choice = perfect.choose_within(&game, &limits);
            assert_eq!(solved.given_up(choice), 0.0, "{}", game.position());

            let (worst, _) = solved.values[solved.values.len() - 1];
            game.play(worst).unwrap();
            let review = perfect.review(&game, &limits).remove(0);
            assert!(limit.is_some() || (review.exact && review.is_mistake()));
        }
    }
}

/// Morris with no move limit, and with one key for a position's mirror images.
#[derive(Clone, Copy)]
struct Mirrored(SearchPosition);

impl game_ai::Game for Mirrored {
    type Move = Move;

    fn turn(&self) -> usize {
        self.0.turn()
    }

    fn moves(&self, add: impl FnMut(Move)) {
        self.0.moves(add);
    }

    fn play(&self, mv: Move) -> Self {
        Self(self.0.play(mv))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn key(&self) -> u64 {
        self.0.position().canonical().key()
    }

    fn move_id(mv: Move) -> u16 {
        mv.bits()
    }
}

#[test]
#[ignore = "slow"]
fn three_men_against_three_have_the_values_and_distances_of_the_tables() {
    let start: Position = "white=a4,f2,g1 black=d7,g7,d1".parse().unwrap();
    let solution = Solver::new().solve(&Mirrored(start.into())).unwrap();
    let tables = Tables::in_memory(6).unwrap();

    let mut rng = Rng::new(1);
    let mut position = start;
    for _ in 0..50_000 {
        let game = Mirrored(position.into());
        let expected = tables.probe(&position).unwrap().unwrap();
        let chance = match expected.verdict() {
            Verdict::Win => 1.0,
            Verdict::Draw => 0.5,
            Verdict::Loss => 0.0,
        };
        assert_eq!(
            solution.chances(&game).unwrap().of(position.turn().index()),
            chance
        );
        assert_eq!(
            solution.plies_to_end(&game),
            expected.distance().map(u32::from)
        );

        position = position.play_unchecked(rng.choose(&position.legal_moves()).unwrap());
        if position.outcome().is_some() || position.quiet() > 40 {
            position = start;
        }
    }
}
