//! Puzzles: which comes next, which moves they accept, and which have been solved.

use super::Session;
use super::study::Activity;
use crate::custom::BoardGame;
use crate::game::Game;
use crate::refusal::{Done, require};
use crate::{Language, Message, PuzzleSet, Seat, Storage, Viewer, message};
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use game_ai::kind::Kind;
use serde::{Deserialize, Serialize};

/// How far a player has come. The names of the fields are part of the format of saves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The numbers of the puzzles that were solved without a hint.
    solved: Vec<usize>,
    /// The number of the last one that was begun.
    last: usize,
}

impl Progress {
    pub(super) fn is_empty(&self) -> bool {
        self.last == 0
    }

    /// The first unsolved one of some puzzles that comes after the last, going round. If all are
    /// solved, it is simply the one after.
    fn next_among(&self, numbers: Range<usize>) -> Option<usize> {
        let later = numbers.clone().filter(|&number| number > self.last);
        let mut in_turn = later.chain(numbers);
        let unsolved = in_turn.clone().find(|number| !self.solved.contains(number));
        unsolved.or(in_turn.next())
    }
}

/// The puzzle in hand. Likewise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Attempt {
    number: usize,
    solution: Vec<String>,
    has_had_hint: bool,
}

impl Attempt {
    /// How many moves the player has left, after so many steps.
    fn moves_after(&self, steps: usize) -> usize {
        self.solution.len().saturating_sub(steps).div_ceil(2)
    }

    pub(super) fn title(&self) -> Message {
        message!("Puzzle {number}", number = self.number)
    }

    pub(super) fn task(&self, name: Message, steps: usize) -> Message {
        message!(
            "{name} wins in one move. Find it." | "{name} wins in {count} moves. Find them.",
            name,
            count = self.moves_after(steps)
        )
    }

    pub(super) fn result(&self) -> Message {
        if self.has_had_hint {
            message!("Solved with a hint. This puzzle will come again.")
        } else {
            message!("Solved!")
        }
    }
}

impl<G: BoardGame<K>, S: Storage, K: Kind> Session<G, S, K> {
    pub(super) fn attempt_in_hand(&self) -> Option<&Attempt> {
        match self.activity()? {
            Activity::Puzzle(attempt) => Some(attempt),
            _ => None,
        }
    }

    pub(super) fn begin_puzzle(&mut self, host: &mut Viewer, number: Option<usize>) -> Done {
        let mut puzzles = G::puzzles();
        let count = puzzles.len();
        require(count > 0, message!("This game has no puzzles."))?;
        let numbers = 1..count + 1;
        let number = number.or(self.puzzles.next_among(numbers.clone()));
        let number = number.filter(|number| numbers.contains(number));
        let number = number.ok_or(message!(
            "The puzzles have the numbers 1 to {count}.",
            count
        ))?;

        let puzzle = puzzles.swap_remove(number - 1);
        let solver = puzzle.start.turn();
        let mut game = Game::new(puzzle.start, self.next_number());
        for side in game.details.sides() {
            game.reseat(side, Seat::Own);
        }
        game.reseat(solver, Seat::Person);

        let attempt = Attempt {
            number,
            solution: puzzle.solution,
            has_had_hint: false,
        };
        self.puzzles.last = number;
        self.begin_study(host, game, Activity::Puzzle(attempt));
        Ok(())
    }

    /// The solution's move for whoever is on turn.
    fn next_of_solution(&self) -> Option<G::Move> {
        let present = self.game.present();
        present.move_called(self.attempt_in_hand()?.solution.get(present.steps)?)
    }

    /// The computer's move, if it is due in a puzzle. It takes no job.
    pub(super) fn defence(&self) -> Option<G::Move> {
        let mv = self.next_of_solution()?;
        (!self.game.is_person(self.game.present().turn()?)).then_some(mv)
    }

    /// Refuses the player's move if it does not solve the puzzle in hand.
    pub(super) fn check_solves(&self, mv: G::Move) -> Done {
        let Some(right) = self.next_of_solution() else {
            return Ok(());
        };
        let present = self.game.present();
        let after = present.after_move(&present.position.notation(mv));
        let wins = after.is_some_and(|after| after.winners() == [present.position.turn()]);
        let name = present.position.move_name(mv);
        require(
            wins || mv == right,
            message!("{name} is not the winning move.", name),
        )
    }

    /// Counts a puzzle that the last move has solved.
    pub(super) fn count_if_solved(&mut self) {
        let solved = self
            .attempt_in_hand()
            .filter(|it| !it.has_had_hint && self.game.is_over());
        if let Some(&Attempt { number, .. }) = solved
            && !self.puzzles.solved.contains(&number)
        {
            self.puzzles.solved.push(number);
        }
    }

    /// In a puzzle, the hint is the solution's move, and takes no job.
    pub(super) fn give_hint(&mut self) {
        let present = self.game.present();
        let Some(mv) = self.next_of_solution() else {
            return;
        };
        self.findings
            .suggest(present.hash, present.position.notation(mv));
        if let Some(Activity::Puzzle(attempt)) = self.activity_mut() {
            attempt.has_had_hint = true;
        }
        self.is_changed = true;
    }

    pub(super) fn puzzles_solved(&self) -> Message {
        message!("Puzzles solved: {count}", count = self.puzzles.solved.len())
    }

    pub(super) fn puzzle_sets(&self, language: Language) -> Vec<PuzzleSet> {
        let mut sets = Vec::new();
        let mut first = 1;
        for set in G::puzzles().chunk_by(|a, b| a.moves() == b.moves()) {
            let numbers = first..first + set.len();
            first = numbers.end;

            let label = message!(
                "Win in one move" | "Win in {count} moves",
                count = set[0].moves()
            );
            let solved = self.puzzles.solved.iter();
            sets.push(PuzzleSet {
                label: label.text(language),
                count: set.len(),
                solved: solved.filter(|number| numbers.contains(number)).count(),
                next: self.puzzles.next_among(numbers).unwrap_or(0),
            });
        }
        sets
    }
}
