//! Lessons for rules that have no tables: the pupil plays itself, and learns what its own later
//! judgement makes of each position.
//!
//! This is temporal-difference learning, as Watkins's Q(λ). A position is worth its best move, and
//! that move is worth partly what the pupil thinks of it now, and partly what the game went on to
//! show. A move that was played only to explore shows nothing about the best one.

use super::{random_ending, random_opening};
use crate::morris::model::expected_verdict;
use crate::morris::pupil::{Lesson, Pupil};
use game_ai::Rng;
use morris_ai::internals::network::Family;
use morris_rules::Position;

/// A game opens with fewer random plies than this.
const RANDOM_PLIES: usize = 12;
/// One game in so many starts from an ending.
const ENDING_ONE_IN: usize = 5;
/// A game is cut short after so many plies without a capture or a placement.
const MAX_QUIET_PLIES: u16 = 24;

/// Each game has one of these amounts of noise in its choices, in log-odds.
const NOISES: [f32; 4] = [0.25, 0.5, 1.0, 3.0];
/// A search visits bad moves too, and so one in so many of the game's is random.
const RANDOM_ONE_IN: usize = 16;

/// λ: the share of a move's worth that comes from the rest of the game.
const LAMBDA: f32 = 0.6;
/// The share of a lead that is left one ply earlier. Without it, shuffling men to and fro would
/// seem as good as winning.
const DISCOUNT: f32 = 0.995;
/// The expected verdict of a draw.
const DRAW: f32 = 1.0;

/// One move of a game.
struct Ply {
    position: Position,
    /// The mover's lead after the best move: from -1 for a loss to 1 for a win.
    best_lead: f32,
    played_best: bool,
}

/// Plays one game, and adds its positions to the lesson.
pub(super) fn play(pupil: &Pupil, lesson: &mut Lesson, rng: &mut Rng) {
    let start = start(pupil.family, rng);

    // The lead of whoever made the move before, by the rest of the game.
    let mut later_lead = None;
    for ply in play_from(pupil, start, rng).iter().rev() {
        let lead = match later_lead {
            Some(later) if ply.played_best => LAMBDA * later + (1.0 - LAMBDA) * ply.best_lead,
            _ => ply.best_lead,
        };
        pupil.add_example(lesson, &ply.position, DRAW + DISCOUNT * lead);
        later_lead = Some(-DISCOUNT * lead);
    }
}

fn start(family: Family, rng: &mut Rng) -> Position {
    let wants_ending = match family {
        Family::NoFlying => true,
        Family::TwelveMens | Family::Morabaraba => rng.below(ENDING_ONE_IN) == 0,
        Family::Standard | Family::Lasker | Family::DoubleCapture => false,
    };
    if wants_ending {
        random_ending(family.rules(), rng)
    } else {
        random_opening(family.rules(), rng.below(RANDOM_PLIES), rng)
    }
}

/// Plays up to the stages that the pupil's own networks judge, and returns the plies in those.
fn play_from(pupil: &Pupil, mut position: Position, rng: &mut Rng) -> Vec<Ply> {
    let noise = NOISES[rng.below(NOISES.len())];

    let mut plies = Vec::new();
    while position.outcome().is_none() && position.quiet() < MAX_QUIET_PLIES {
        let is_judged = pupil.judges(&position);
        if !is_judged && !plies.is_empty() {
            break;
        }

        let successors = pupil.successors(&position, noise, rng);
        let all_log_odds = successors.iter().map(|next| next.log_odds);
        let best_log_odds = all_log_odds.fold(f32::MIN, f32::max);

        let played = if rng.below(RANDOM_ONE_IN) == 0 {
            successors[rng.below(successors.len())]
        } else {
            successors[0]
        };
        if is_judged {
            plies.push(Ply {
                position,
                best_lead: expected_verdict(best_log_odds) - DRAW,
                played_best: played.log_odds == best_log_odds,
            });
        }
        position = played.position;
    }
    plies
}
