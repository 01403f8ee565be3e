//! Runs of wins against the computer.

use super::settings::sitter_of;
use super::{Level, Seat};
use crate::seat::Sitter;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use morris_rules::{Game, Player, Reason, Variant};
use serde::{Deserialize, Serialize};

/// A person's wins in a row, in one relative and against one level or strength.
///
/// A game counts once, when it first ends, and a loss or a draw ends the run. Undoing a resignation
/// or an agreed draw brings the run back. A game that was loaded, or whose seats have changed, does
/// not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[doc(alias = "streak")]
pub struct Run {
    /// The wins since the last loss or draw.
    pub current: u32,
    /// The most that there have ever been.
    pub best: u32,
}

/// The names of the fields are part of the format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Runs {
    /// Whether the game in hand has had its say.
    counted: bool,
    /// By relative and opponent, such as `lasker strength-4`.
    #[serde(default)]
    runs: BTreeMap<String, Run>,
    /// The run as it was before an ending that can be taken back.
    #[serde(default)]
    run_before: Option<Run>,
    /// The runs of version 1, which had one for each level.
    #[serde(default, skip_serializing)]
    streaks: BTreeMap<Level, u32>,
}

fn key(variant: Variant, opponent: Sitter) -> String {
    format!("{variant} {opponent}")
}

impl Runs {
    /// Version 1 did not tell the relatives apart, so its runs go to the standard game.
    pub(super) fn migrate(&mut self) {
        for (level, wins) in core::mem::take(&mut self.streaks) {
            let run = Run {
                current: wins,
                best: wins,
            };
            let opponent = sitter_of(Seat::Computer(level));
            self.runs.insert(key(Variant::NineMens, opponent), run);
        }
    }

    pub(super) fn get(&self, variant: Variant, opponent: Sitter) -> Run {
        let run = self.runs.get(&key(variant, opponent));
        run.copied().unwrap_or_default()
    }

    pub(super) fn for_next_game(&self) -> Self {
        Self {
            runs: self.runs.clone(),
            ..Self::default()
        }
    }

    /// From now on, the game in hand changes no run.
    pub(super) fn leave_game_out(&mut self) {
        self.counted = true;
        self.run_before = None;
    }

    /// Counts a game that has just ended, or takes back an ending that has been undone.
    pub(super) fn follow(&mut self, game: &Game, person: Player, opponent: Sitter) {
        let key = key(game.rules().variant(), opponent);
        let Some(outcome) = game.outcome() else {
            if let Some(run) = self.run_before.take() {
                self.runs.insert(key, run);
                self.counted = false;
            }
            return;
        };
        if self.counted {
            return;
        }

        self.counted = true;
        let run = self.runs.entry(key).or_default();
        if matches!(outcome.reason(), Reason::Resignation | Reason::Agreement) {
            self.run_before = Some(*run);
        }
        if outcome.winner() == Some(person) {
            run.current = run.current.saturating_add(1);
            run.best = run.best.max(run.current);
        } else {
            run.current = 0;
        }
    }
}
