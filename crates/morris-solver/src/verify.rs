//! Checks stored values against their successors.
//!
//! A table is right if each position has the value of its best move, and each finished game the
//! value of its outcome. The check is a forward search of one ply, by the rules crate's moves and
//! plain probes, so it shares none of the short cuts of retrograde analysis.

use crate::code::{self, Load};
use crate::index::Row;
use crate::{Error, TableId, Tables, Value};
use game_ai::threads;
use morris_rules::Position;
use std::collections::HashMap;

/// Checks every `stride`th position of table `id`, given a way to load it and its successors.
pub(crate) fn verify(
    id: TableId,
    stride: usize,
    threads: usize,
    load: Load<'_>,
) -> Result<(), Error> {
    debug_assert!(stride > 0, "a stride of 0 never moves on");

    let codes = load(id)?;
    let mut loaded = HashMap::from([(id, codes.clone())]);
    loaded.insert(id.after_move(), load(id.after_move())?);
    if let Some(smaller) = id.after_capture() {
        loaded.insert(smaller, load(smaller)?);
    }
    let verifier = Verifier {
        id,
        stride,
        tables: Tables::from_codes(loaded),
    };

    let rows = Row::all(id.waiting).iter().zip(codes.chunks(id.row_len()));
    let results = threads::for_each_with_state(
        threads,
        rows.enumerate(),
        || Ok(()),
        |result, (row_number, (row, codes))| {
            if result.is_ok() {
                *result = verifier.check_row(row_number, row, codes);
            }
        },
    );
    results.into_iter().collect()
}

struct Verifier {
    id: TableId,
    stride: usize,
    /// Table `id`, and those that its moves lead to.
    tables: Tables,
}

impl Verifier {
    fn check_row(&self, row_number: usize, row: &Row, codes: &[u8]) -> Result<(), Error> {
        // The stride runs on from row to row, or it would pick the same few ranks in each.
        let row_start = row_number * codes.len();
        let skipped = row_start.next_multiple_of(self.stride) - row_start;
        let movers = row.movers(self.id.mover);
        let entries = movers.iter().zip(codes);

        for (mover, &code) in entries.skip(skipped).step_by(self.stride) {
            // What the rules do not accept as a position is never probed.
            let Some(position) = self.id.position(mover, row.waiting) else {
                continue;
            };

            let stored = code::decode(code, self.id.is_placing());
            if self.expected_value(&position)? != Some(stored) {
                return Err(Error::WrongValue(self.id, position));
            }
        }
        Ok(())
    }

    fn expected_value(&self, position: &Position) -> Result<Option<Value>, Error> {
        let ranked = self.tables.rank_moves(position)?.unwrap_or_default();
        match ranked.first() {
            Some(&(_, best)) => Ok(Some(best)),
            // With no move the game is over, and a probe answers by the rules alone.
            None => self.tables.probe(position),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::Codes;
    use crate::retro;
    use std::sync::{Arc, LazyLock};

    type Solved = HashMap<TableId, Codes>;

    /// The tables in which the players have up to seven men between them, on the board or in hand.
    /// With seven, a capture can lead to a smaller table. With six, it always ends the game.
    static FEW_MEN: LazyLock<Solved> = LazyLock::new(|| {
        let mut tables = Solved::new();
        for id in TableId::all() {
            if men_in_play(id) > 7 || tables.contains_key(&id) {
                continue;
            }
            for (id, codes) in retro::solve(id, 2, &|id| Ok(tables[&id].clone())).unwrap() {
                tables.insert(id, Arc::new(codes));
            }
        }
        assert_eq!(tables.len(), 22);
        tables
    });

    fn men_in_play(id: TableId) -> u8 {
        id.mover + id.mover_hand + id.waiting + id.waiting_hand
    }

    fn verify_among(tables: &Solved, id: TableId, stride: usize) -> Result<(), Error> {
        verify(id, stride, 2, &|id| Ok(tables[&id].clone()))
    }

    /// The tables, with another value at one index of table `id`.
    fn with_wrong_value(id: TableId, index: usize) -> Solved {
        let mut codes = FEW_MEN[&id].to_vec();
        // In either kind of table, code 0 is not a win and code 200 is one.
        codes[index] = if codes[index] == 0 { 200 } else { 0 };

        let mut tables = FEW_MEN.clone();
        tables.insert(id, Arc::new(codes));
        tables
    }

    #[test]
    fn solved_tables_follow_from_their_successors() {
        for &id in FEW_MEN.keys() {
            // The larger the table, the fewer of its values are checked.
            let stride = if men_in_play(id) == 7 {
                97
            } else if id.is_placing() {
                1
            } else {
                20
            };
            verify_among(&FEW_MEN, id, stride).unwrap();
        }
    }

    #[test]
    fn one_wrong_value_is_found() {
        for &id in FEW_MEN.keys() {
            let result = verify_among(&with_wrong_value(id, 0), id, 1000);
            assert!(
                matches!(result, Err(Error::WrongValue(table, _)) if table == id),
                "{id}: {result:?}"
            );
        }
    }
}
