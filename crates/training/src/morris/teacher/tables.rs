//! Lessons from the solved game: the pupil plays, and the tables mark what it sees on the way.
//!
//! A search ends on the moves that its network likes, so a position that the network overrates does
//! the most harm. Marking the pupil's own favourite moves finds just those.

use super::{random_ending, random_opening};
use crate::morris::Error;
use crate::morris::held_out::HeldOut;
use crate::morris::pupil::{Lesson, Pupil};
use crate::morris::solved_game::SolvedGame;
use game_ai::Rng;
use morris_rules::{Phase, Position, Rules, Setup};
use morris_solver::Verdict;

/// A game opens with fewer random plies than this. Only the last is marked: the first positions are
/// few, and soon learned.
const RANDOM_PLIES: usize = 9;
/// The plies that follow, which go well past the placing.
const GAME_PLIES: usize = 28;
/// Sound play seldom comes down to few men, so one game in so many starts from an ending.
const ENDING_ONE_IN: usize = 4;
const ENDING_PLIES: usize = 16;

/// Each game has one of these amounts of noise in its choices, in log-odds.
const NOISES: [f32; 4] = [2.0, 4.0, 8.0, 16.0];
/// At each ply so many favourite moves are marked, and one more at random.
const FAVOURITES_PLACING: usize = 6;
const FAVOURITES_LATER: usize = 3;
/// One move in so many is played even if the tables know a better one. The rest are corrected,
/// which keeps most games near the line between a draw and a loss, where there is most to learn.
const UNCORRECTED_ONE_IN: usize = 6;

pub(in crate::morris) struct TableTeacher {
    pub(super) solved: SolvedGame,
    pub(super) held_out: HeldOut,
}

impl TableTeacher {
    /// Plays one game, and adds what it met to the lesson.
    pub(super) fn play(
        &self,
        pupil: &Pupil,
        lesson: &mut Lesson,
        rng: &mut Rng,
    ) -> Result<(), Error> {
        let noise = NOISES[rng.below(NOISES.len())];
        let (mut position, plies) = if rng.below(ENDING_ONE_IN) == 0 {
            (random_ending(Rules::STANDARD, rng), ENDING_PLIES)
        } else {
            (
                random_opening(Rules::STANDARD, rng.below(RANDOM_PLIES), rng),
                GAME_PLIES,
            )
        };
        self.mark(&position, pupil, lesson)?;

        for _ in 0..plies {
            let mut marked = Vec::new();
            for next in moves_to_mark(pupil, &position, noise, rng) {
                marked.push((next, self.mark(&next, pupil, lesson)?));
            }

            match choose(&marked, rng) {
                Some(next) => position = next,
                None => break,
            }
        }
        Ok(())
    }

    /// A position's verdict, which also goes into the lesson unless a test set has the position.
    fn mark(
        &self,
        position: &Position,
        pupil: &Pupil,
        lesson: &mut Lesson,
    ) -> Result<Verdict, Error> {
        let verdict = self.solved.verdict(position)?;
        if !self.held_out.contains(position) {
            pupil.add_example(lesson, position, f32::from(verdict as u8));
        }
        Ok(verdict)
    }
}

/// The positions after the pupil's favourite moves, in its order, and after one other.
fn moves_to_mark(pupil: &Pupil, position: &Position, noise: f32, rng: &mut Rng) -> Vec<Position> {
    let successors = pupil.successors(position, noise, rng);
    let count = match position.phase(position.turn()) {
        Phase::Placing => FAVOURITES_PLACING,
        _ => FAVOURITES_LATER,
    };
    let (favourites, others) = successors.split_at(count.min(successors.len()));
    let chosen = favourites.iter().copied().chain(rng.choose(others));
    chosen
        .map(|next| with_no_quiet_plies(next.position))
        .collect()
}

/// The network is not told the quiet count, so its verdicts must not depend on it.
fn with_no_quiet_plies(position: Position) -> Position {
    let mut setup = Setup::from(position);
    setup.quiet = 0;
    setup.try_into().unwrap_or(position)
}

/// The position to go on from. Each verdict is for the opponent.
fn choose(marked: &[(Position, Verdict)], rng: &mut Rng) -> Option<Position> {
    let (next, _) = if rng.below(UNCORRECTED_ONE_IN) == 0 {
        marked.first()?
    } else {
        marked.iter().min_by_key(|(_, verdict)| verdict)?
    };
    Some(*next)
}
