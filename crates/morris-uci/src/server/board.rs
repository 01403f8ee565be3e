//! The position, and the questions that can be asked about it even during a search.

use super::command;
use crate::spaced;
use game_text::ParseError;
use morris_rules::{Game, Player, Position, Rules};
use std::path::PathBuf;

/// A count of this depth or less is over in a moment, and is never interrupted.
const QUICK_PERFT: u32 = 4;

#[derive(Default)]
pub(super) struct Board {
    pub(super) game: Game,
    /// The rules of any position that names none.
    rules: Rules,
    #[cfg(feature = "solver")]
    pub(super) tables: Option<morris_solver::Tables>,
}

impl Board {
    pub(super) fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        self.game = Game::new(rules);
    }

    pub(super) fn set_position(&mut self, text: &str) -> Result<(), ParseError> {
        self.game = command::game(text, self.rules)?;
        Ok(())
    }

    pub(super) fn show(&self) -> String {
        format!("position {}", self.game.position())
    }

    pub(super) fn status(&self) -> &'static str {
        match self.game.outcome().map(|outcome| outcome.winner()) {
            None => "status ongoing",
            Some(Some(Player::White)) => "status white-wins",
            Some(Some(Player::Black)) => "status black-wins",
            Some(None) => "status draw",
        }
    }

    pub(super) fn moves(&self) -> String {
        let mut moves = self.game.legal_moves();
        moves.sort_unstable();
        format!("moves{}", spaced(&moves))
    }

    pub(super) fn perft(
        &self,
        depth: u32,
        must_stop: impl Fn() -> bool,
    ) -> Result<String, ParseError> {
        // A position alone does not know of a draw by repetition.
        let count = if depth > 0 && self.game.outcome().is_some() {
            Some(0)
        } else {
            perft(self.game.position(), depth, &must_stop)
        };
        match count {
            Some(count) => Ok(format!("perft {depth} {count}")),
            None => Err(ParseError::new(format_args!("perft {depth} was stopped"))),
        }
    }
}

#[cfg(feature = "solver")]
impl Board {
    pub(super) fn set_tables(&mut self, folder: Option<PathBuf>) -> Result<(), ParseError> {
        let tables = folder.map(morris_solver::Tables::open).transpose();
        self.tables = tables.map_err(ParseError::new)?;
        Ok(())
    }

    pub(super) fn probe(&self) -> Result<String, ParseError> {
        let position = self.game.position();
        match self.tables.as_ref().map(|tables| tables.probe(position)) {
            Some(Ok(Some(value))) => Ok(format!("probe {value}")),
            None | Some(Ok(None) | Err(morris_solver::Error::Missing(_))) => {
                Ok("probe unknown".into())
            }
            Some(Err(error)) => Err(ParseError::new(error)),
        }
    }
}

#[cfg(not(feature = "solver"))]
impl Board {
    pub(super) fn set_tables(&mut self, folder: Option<PathBuf>) -> Result<(), ParseError> {
        match folder {
            Some(_) => Err(ParseError::new("tables need morris-uci's feature solver")),
            None => Ok(()),
        }
    }

    pub(super) fn probe(&self) -> Result<String, ParseError> {
        Ok("probe unknown".into())
    }
}

/// Counts in pieces, between which it can be stopped.
fn perft(position: &Position, depth: u32, must_stop: &impl Fn() -> bool) -> Option<u64> {
    if depth <= QUICK_PERFT {
        return position.perft(depth);
    }
    let mut count = 0;
    for &mv in &position.legal_moves() {
        if must_stop() {
            return None;
        }
        count += perft(&position.play_unchecked(mv), depth - 1, must_stop)?;
    }
    Some(count)
}
