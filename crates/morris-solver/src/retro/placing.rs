//! Tables with men in hand. A placement cannot be taken back, so one pass over the next layer
//! settles each.

use super::mail::{Mail, Outbox};
use super::{Codes, captures};
use crate::bitboard::{in_mills, ones, outside_mills};
use crate::combinations::RankTable;
use crate::index::Row;
use crate::{Error, TableId, Verdict, workers};

pub(super) fn solve(
    id: TableId,
    threads: usize,
    load: impl Fn(TableId) -> Result<Codes, Error>,
) -> Result<Vec<u8>, Error> {
    // A position is lost until some placement is reported to do better.
    let mut codes = vec![Verdict::Loss as u8; id.len()];
    let mail = announce(id, &load(id.after_move())?, threads);
    if id.waiting == 0 {
        apply(id, &mut codes, mail, threads, |men| men);
    } else {
        apply(id, &mut codes, mail, threads, |men| outside_mills(men));
        apply(
            id,
            &mut codes,
            captures::announce(id, Verdict::Loss, threads, load)?,
            threads,
            in_mills,
        );
    }
    Ok(codes)
}

/// Writes to table `id` about every position of the next table that the opponent does not win.
fn announce(id: TableId, next_codes: &[u8], threads: usize) -> Mail {
    let next = id.after_move();
    let rows = Row::all(next.waiting)
        .iter()
        .zip(next_codes.chunks(next.row_len()));
    let verdicts: [Verdict; 256] =
        std::array::from_fn(|code| crate::code::decode(code as u8, next.is_placing()).verdict);
    let mut mail = Mail::default();
    mail.add(workers::for_each_with_state(
        threads,
        rows,
        || Outbox::new(id),
        |outbox, (row, codes)| {
            for (mover, &code) in row.movers(next.mover).zip(codes) {
                let verdict = verdicts[usize::from(code)];
                if verdict != Verdict::Win {
                    outbox.post(row, mover, verdict == Verdict::Loss);
                }
            }
        },
    ));
    mail
}

/// Takes back the placement of each man that `last_placed` says a letter may be about.
fn apply(
    id: TableId,
    codes: &mut [u8],
    mail: Mail,
    threads: usize,
    last_placed: impl Fn(u32) -> u32 + Sync,
) {
    let (ranks, row_len) = (RankTable::for_men(id.mover), id.row_len());
    mail.deliver(
        id,
        codes,
        threads,
        || (),
        |(), rows, codes, letters| {
            for letter in letters {
                let (row, codes) = (
                    &rows[letter.row()],
                    &mut codes[letter.row() * row_len..][..row_len],
                );
                let verdict = if letter.wins() {
                    Verdict::Win
                } else {
                    Verdict::Draw
                } as u8;
                let men = row.compact(letter.men());
                for point in ones(last_placed(letter.men())) {
                    let code = &mut codes[ranks.rank(men ^ row.compact_bit(point))];
                    *code = verdict.max(*code);
                }
            }
        },
    );
}
