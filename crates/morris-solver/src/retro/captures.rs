//! What closing a mill is worth, read from the smaller table that the capture leads to.

use super::Codes;
use super::mail::{Mail, Outbox};
use crate::bitboard::{in_mills, ones, outside_mills};
use crate::combinations::RankTable;
use crate::index::Row;
use crate::{Error, TableId, Verdict, workers};

/// Writes to table `id` about every position in which a mill has closed and its capture is still to
/// choose. Nothing is sent where the best capture has the result `silent`.
pub(super) fn announce(
    id: TableId,
    silent: Verdict,
    threads: usize,
    load: impl Fn(TableId) -> Result<Codes, Error>,
) -> Result<Mail, Error> {
    let smaller = id
        .after_capture()
        .map(|next| load(next).map(|codes| (next, codes)))
        .transpose()?;
    let rows = Row::all(id.after_move().waiting)
        .iter()
        .enumerate()
        .filter(|(_, row)| in_mills(row.waiting) != 0);
    let mut mail = Mail::default();
    mail.add(workers::for_each_with_state(
        threads,
        rows,
        || Outbox::new(id),
        |outbox, (number, row)| {
            let Some((next, codes)) = &smaller else {
                // The capture leaves too few men to play on.
                return row
                    .movers(id.waiting)
                    .for_each(|enemy| outbox.post(row, enemy, true));
            };
            let codes = &codes[number * next.row_len()..][..next.row_len()];
            let verdicts: Vec<Verdict> = codes
                .iter()
                .map(|&code| crate::code::decode(code, next.is_placing()).verdict)
                .collect();
            let ranks = RankTable::for_men(next.mover);
            for enemy in row.movers(id.waiting) {
                let (all, loose) = (row.compact(enemy), outside_mills(enemy));
                let without = |victim: usize| verdicts[ranks.rank(all ^ row.compact_bit(victim))];
                let best = ones(if loose == 0 { enemy } else { loose })
                    .map(without)
                    .fold(Verdict::Win, Ord::min)
                    .reversed();
                if best != silent {
                    outbox.post(row, enemy, best == Verdict::Win);
                }
            }
        },
    ));
    Ok(mail)
}
