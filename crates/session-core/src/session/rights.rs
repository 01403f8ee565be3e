//! Who may do what. This is the one place that decides it.

use crate::custom::BoardGame;
use crate::game::Game;
use crate::{Action, Refused, Seat, Viewer, message};
use alloc::vec::Vec;
use game_ai::kind::Kind;
use serde::{Deserialize, Serialize};

/// What an action takes.
enum Right {
    /// Nothing: it concerns only the viewer.
    Anyone,
    /// Any seat.
    Player,
    /// The seat on turn, or any if that is the computer's.
    Mover,
    /// The seat of this side.
    Side(usize),
    /// The same, though the computer plays it for now.
    Replaced(usize),
    /// Any seat, and the consent of the other people.
    Consent,
    /// The program that runs the session.
    Host,
}

fn right_for<G: BoardGame<K>, K: Kind>(game: &Game<G, K>, action: &Action) -> Right {
    match *action {
        Action::Show(_)
        | Action::Review
        | Action::CloseReview
        | Action::Evaluate(_)
        | Action::Deselect => Right::Anyone,
        Action::Proceed | Action::Consent(_) => Right::Player,

        Action::Tap(_)
        | Action::Drag { .. }
        | Action::Choose(_)
        | Action::Play(_)
        | Action::Roll
        | Action::EnterRoll(_)
        | Action::Suggest => Right::Mover,

        Action::Resign(side) | Action::OfferDraw(side) | Action::Rename { side, .. } => {
            Right::Side(side)
        }
        Action::Reclaim(side) => Right::Replaced(side),
        Action::AcceptDraw | Action::DeclineDraw => match game.details.draw_offer {
            Some(offering) => Right::Side(1 - offering),
            None => Right::Player,
        },

        Action::Undo
        | Action::Redo
        | Action::PlayOn
        | Action::NewGame(_)
        | Action::GoBack(_)
        | Action::Adjust(_)
        | Action::SetClock(_)
        | Action::Replace(_) => Right::Consent,

        Action::Elapse(_)
        | Action::Away(_)
        | Action::CancelJob
        | Action::Retry
        | Action::Analyse
        | Action::SetUp
        | Action::Puzzle(_)
        | Action::Return
        | Action::Reload
        | Action::Overwrite => Right::Host,
        Action::At { ref action, .. } => right_for(game, action),
    }
}

/// The sides whose people must consent before a viewer's action is done.
///
/// # Errors
/// If the action is not the viewer's to take.
pub(super) fn permit<G: BoardGame<K>, K: Kind>(
    game: &Game<G, K>,
    away: &[usize],
    viewer: &Viewer,
    action: &Action,
) -> Result<Vec<usize>, Refused> {
    if matches!(action, Action::Suggest | Action::Review) && game.withholds_advice(viewer) {
        return Err(
            message!("Between people, the computer helps only once the game is over.").into(),
        );
    }

    let own = game.sides_of(viewer);
    match right_for(game, action) {
        _ if viewer.is_host => {}
        Right::Anyone => {}
        Right::Host => return Err(Refused::unavailable()),
        Right::Replaced(side) if viewer.holds(side) => {}
        _ if own.is_empty() => return Err(message!("Only a player can do that.").into()),
        Right::Player => {}
        Right::Mover => {
            if matches!(game.mover(), Some((side, Seat::Person)) if !own.contains(&side)) {
                return Err(Refused::not_your_turn());
            }
        }
        Right::Side(side) if own.contains(&side) => {}
        Right::Side(_) | Right::Replaced(_) => {
            return Err(message!("You can do that only for yourself.").into());
        }
        Right::Consent => {
            // Who has left a game that goes on is not waited for, unless this would bring them back.
            let events = match (action, viewer.shown) {
                (Action::Undo, _) => game.after_undo(viewer).unwrap_or(game.log.now()),
                (Action::PlayOn, Some(mark)) => mark.events,
                _ => game.log.now(),
            };
            let has_gone = |side: &usize| !game.is_over() && game.log.state(events).has_left(*side);
            let mut others = game.people();
            others.retain(|side| !own.contains(side) && !has_gone(side));
            if let Action::Replace(_) = action {
                others.retain(|side| !away.contains(side));
            }
            return Ok(others);
        }
    }
    Ok(Vec::new())
}

/// An action that waits for consent. The names of the fields are part of the format of saves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Request {
    pub(super) action: Action,
    /// The sides of the viewer that has asked.
    pub(super) from: Vec<usize>,
    /// The step that it was shown, for playing on.
    pub(super) step: Option<usize>,
    /// The version in which it first showed.
    pub(super) since: u64,
    /// The sides that have still to consent.
    pub(super) awaited: Vec<usize>,
}

impl Request {
    /// Whether it is the viewer's own, or waits for its answer.
    pub(super) fn concerns(&self, viewer: &Viewer) -> bool {
        let mut sides = self.from.iter().chain(&self.awaited);
        sides.any(|&side| viewer.holds(side))
    }
}
