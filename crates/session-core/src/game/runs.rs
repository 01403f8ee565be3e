//! Runs of wins against the computer.

use super::{Departure, Ending, Game};
use crate::custom::BoardGame;
use crate::{Message, Seat, message};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use game_ai::kind::Kind;
use serde::{Deserialize, Serialize};

/// A person's wins in a row. The names of the fields are part of the format of saves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Run {
    /// The wins since the last loss or draw.
    current: u32,
    /// The most that there have ever been.
    best: u32,
}

/// By relative and opponent, such as `lasker strength-4`.
///
/// A game counts once, when it first ends, and a loss or a draw ends the run. Undoing a resignation
/// or an agreed draw brings the run back. A game that was loaded, or whose seats have changed, does
/// not count.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Runs(BTreeMap<String, Run>);

/// A game of one person against the computer.
struct Challenge {
    person: usize,
    opponent: Seat,
    key: String,
}

impl Challenge {
    fn of<G: BoardGame<K>, K: Kind>(game: &Game<G, K>) -> Option<Self> {
        let (&[person], true) = (&game.people()[..], game.is_duel()) else {
            return None;
        };
        let opponent = game.details.seats[1 - person];
        let (variant, _) = game.log.start().variant().unwrap_or_default();
        Some(Self {
            person,
            opponent,
            key: format!("{variant} {opponent}"),
        })
    }
}

impl Runs {
    /// Counts a game that has just ended, or takes back an ending that has been undone.
    pub(crate) fn follow<G: BoardGame<K>, K: Kind>(&mut self, game: &mut Game<G, K>) {
        let Some(Challenge { person, key, .. }) = Challenge::of(game) else {
            return;
        };
        let Some(ending) = game.present().ending else {
            if let Some(run) = game.details.run_before.take() {
                self.0.insert(key, run);
                game.details.counted = false;
            }
            return;
        };
        if game.details.counted {
            return;
        }

        game.details.counted = true;
        let run = self.0.entry(key).or_default();
        if let Ending::Departure(_, Departure::Resigns) | Ending::Agreement = ending {
            game.details.run_before = Some(*run);
        }
        if game.present().winners() == [person] {
            run.current = run.current.saturating_add(1);
            run.best = run.best.max(run.current);
        } else {
            run.current = 0;
        }
    }

    /// The run that a game belongs to, in words.
    pub(crate) fn describe<G: BoardGame<K>, K: Kind>(&self, game: &Game<G, K>) -> Option<Message> {
        let challenge = Challenge::of(game)?;
        let Run { current, best } = self.0.get(&challenge.key).copied().unwrap_or_default();
        let level = challenge.opponent.name();
        let text = message!("Wins in a row ({level}): {current}", level, current);
        if best == current {
            return Some(text);
        }
        Some(message!("{text}, best {best}", text, best))
    }
}
