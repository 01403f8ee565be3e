//! The value of each move, and the moves of perfect play.

use crate::{Error, Tables, Value, Verdict};
use morris_rules::{Move, Position};
use std::cmp::Reverse;

impl Tables {
    /// Every legal move with its value for the mover, best first. A distance counts the move
    /// itself. `None` is as for [`probe`](Self::probe).
    ///
    /// ```
    /// use morris_solver::Tables;
    ///
    /// let tables = Tables::in_memory(6)?;
    /// let position = "white=a7,d7,g4 black=a1,d1,b4".parse()?;
    /// let ranked = tables.rank_moves(&position)?.unwrap();
    ///
    /// let (best, value) = ranked[0];
    /// assert!(best.to_string().starts_with("g4-g7x"));
    /// assert_eq!(value.to_string(), "win distance 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a table that a move leads to is missing or damaged.
    #[doc(alias("probe_root", "analyse", "analyze"))]
    pub fn rank_moves(&self, position: &Position) -> Result<Option<Vec<(Move, Value)>>, Error> {
        let mut ranked = Vec::new();
        for &mv in &position.legal_moves() {
            let Some(for_opponent) = self.probe(&position.play_unchecked(mv))? else {
                return Ok(None);
            };
            ranked.push((mv, move_value(position, mv, for_opponent)));
        }

        ranked.sort_by_key(|&(_, value)| Reverse(value));
        Ok(Some(ranked))
    }

    /// The moves that perfect play chooses among. `None` is as for [`probe`](Self::probe).
    ///
    /// They keep the position's value. A win heads for the next capture by the shortest way, so it
    /// arrives inside the move limit, and a loss holds out longest. Short of a win, they leave the
    /// opponent the most replies that go wrong.
    ///
    /// ```
    /// use morris_rules::{Player, Position};
    /// use morris_solver::Tables;
    ///
    /// let tables = Tables::in_memory(6)?;
    /// let mut position: Position = "white=a7,f2,d1 black=f4,e3,a1".parse()?;
    /// while position.outcome().is_none() {
    ///     let moves = tables.perfect_moves(&position)?.unwrap();
    ///     position = position.play(moves[0])?;
    /// }
    /// assert_eq!(position.outcome().unwrap().winner(), Some(Player::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a table that a move leads to is missing or damaged.
    #[doc(alias("best_move", "optimal_moves"))]
    pub fn perfect_moves(&self, position: &Position) -> Result<Option<Vec<Move>>, Error> {
        let Some(ranked) = self.rank_moves(position)? else {
            return Ok(None);
        };
        let Some(&(_, best_value)) = ranked.first() else {
            return Ok(Some(Vec::new()));
        };

        let best_moves = ranked
            .iter()
            .take_while(|&&(_, value)| value == best_value)
            .map(|&(mv, _)| mv);
        let perfect = if best_value.verdict == Verdict::Win {
            all_with_greatest(best_moves, |mv| Ok(decisiveness(position, mv)))?
        } else {
            all_with_greatest(best_moves, |mv| {
                self.difficulty(&position.play_unchecked(mv))
            })?
        };
        Ok(Some(perfect))
    }

    /// How easy it is for the player to move to give up the position's result.
    fn difficulty(&self, position: &Position) -> Result<Difficulty, Error> {
        let ranked = match self.rank_moves(position) {
            Ok(ranked) => ranked.unwrap_or_default(),
            // This only breaks ties, so it does without a table that the move itself did not need.
            Err(Error::Missing(_)) => Vec::new(),
            Err(error) => return Err(error),
        };

        let best_verdict = ranked.first().map(|(_, value)| value.verdict);
        let sound_moves = ranked
            .iter()
            .take_while(|(_, value)| Some(value.verdict) == best_verdict)
            .count();
        Ok(Difficulty {
            mistakes: ranked.len() - sound_moves,
            sound_moves: Reverse(sound_moves),
        })
    }
}

/// How hard a position is to play. A harder one is greater: it has more moves that give up its
/// result or, with equally many, fewer that keep it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Difficulty {
    mistakes: usize,
    sound_moves: Reverse<usize>,
}

/// Breaks ties among wins at one distance: a point for a capture, and one for ending the game.
fn decisiveness(position: &Position, mv: Move) -> u8 {
    let captures = mv.capture().is_some();
    let ends_the_game = position.play_unchecked(mv).outcome().is_some();
    u8::from(captures) + u8::from(ends_the_game)
}

/// The value of a move, from that of the position that it leads to.
fn move_value(position: &Position, mv: Move, for_opponent: Value) -> Value {
    let is_placing = position.hand(position.turn()) > 0;
    let distance = match for_opponent.distance {
        None => None,
        Some(_) if is_placing => None,
        // A capture is itself the conversion that a distance counts to.
        Some(_) if mv.capture().is_some() => Some(1),
        Some(plies) => Some(plies + 1),
    };
    Value {
        verdict: for_opponent.verdict.reversed(),
        distance,
    }
}

/// The moves that share the greatest score, in their own order.
fn all_with_greatest<Score: Copy + Ord>(
    moves: impl Iterator<Item = Move>,
    score_of: impl Fn(Move) -> Result<Score, Error>,
) -> Result<Vec<Move>, Error> {
    let mut greatest = None;
    let mut kept = Vec::new();
    for mv in moves {
        let score = Some(score_of(mv)?);
        if score > greatest {
            greatest = score;
            kept.clear();
        }
        if score == greatest {
            kept.push(mv);
        }
    }
    Ok(kept)
}
