//! Checks stored values against their successors, by the rules crate's moves and none of the
//! solver's short cuts.

use crate::code::Codes;
use crate::index::Row;
use crate::{Error, TableId, Tables, workers};
use std::collections::HashMap;

/// Checks every `stride`th position of a table.
pub(crate) fn verify(
    id: TableId,
    stride: usize,
    threads: usize,
    load: impl Fn(TableId) -> Result<Codes, Error>,
) -> Result<(), Error> {
    let needed = [Some(id), Some(id.after_move()), id.after_capture()]
        .into_iter()
        .flatten();
    let loaded: HashMap<TableId, Codes> = needed
        .map(|id| Ok((id, load(id)?)))
        .collect::<Result<_, Error>>()?;
    let (codes, tables) = (loaded[&id].clone(), Tables::from_codes(loaded));
    let check_row = |number: usize, row: &Row, codes: &[u8]| {
        let skipped = (stride - number * codes.len() % stride) % stride;
        for (mover, &code) in row
            .movers(id.mover)
            .zip(codes)
            .skip(skipped)
            .step_by(stride)
        {
            let Some(position) = id.position(mover, row.waiting) else {
                continue;
            };
            let best = tables
                .rank_moves(&position)?
                .and_then(|ranked| Some(ranked.first()?.1));
            let expected = if best.is_some() {
                best
            } else {
                tables.probe(&position)?
            };
            if expected != Some(crate::code::decode(code, id.is_placing())) {
                return Err(Error::WrongValue(id, position));
            }
        }
        Ok(())
    };
    let rows = Row::all(id.waiting)
        .iter()
        .zip(codes.chunks(id.row_len()))
        .enumerate();
    let results = workers::for_each_with_state(
        threads,
        rows,
        || Ok(()),
        |result, (number, (row, codes))| {
            if result.is_ok() {
                *result = check_row(number, row, codes);
            }
        },
    );
    results.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::retro;
    use std::sync::Arc;

    /// Solves the tables in which each player has three men, on the board or in hand.
    fn three_each() -> HashMap<TableId, Codes> {
        let mut tables: HashMap<TableId, Codes> = HashMap::new();
        for id in TableId::all()
            .filter(|id| (id.mover + id.mover_hand, id.waiting + id.waiting_hand) == (3, 3))
        {
            let solved = retro::solve(id, 2, |id| Ok(tables[&id].clone())).unwrap();
            tables.extend(solved.into_iter().map(|(id, codes)| (id, Arc::new(codes))));
        }
        tables
    }

    #[test]
    fn placing_and_flying_tables_follow_from_their_successors_until_one_value_is_changed() {
        let tables = three_each();
        assert_eq!(tables.len(), 7);
        for &id in tables.keys() {
            verify(id, if id.is_placing() { 1 } else { 20 }, 2, |id| {
                Ok(tables[&id].clone())
            })
            .unwrap();
            let mut changed = tables[&id].to_vec();
            changed[0] = u8::from(changed[0] == 0) * 200;
            let changed = Arc::new(changed);
            let load = |other| {
                Ok(if other == id {
                    changed.clone()
                } else {
                    tables[&other].clone()
                })
            };
            assert!(
                matches!(verify(id, 1000, 1, load), Err(Error::WrongValue(table, _)) if table == id)
            );
        }
    }
}
