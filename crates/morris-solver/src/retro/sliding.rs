//! Tables with empty hands, solved outwards from captures and blockades, one ply of distance at a
//! time.
//!
//! Each position starts with the count of its moves. News of a winning move decides it; news of a
//! losing one lowers the count, and at zero it is lost. What is undecided at the move limit is
//! drawn.

use super::mail::{Letter, Mail, Outbox};
use super::{Codes, captures};
use crate::bitboard::{ALL_POINTS, in_mills, ones, outside_mills};
use crate::code::{self, LOSS, WIN};
use crate::combinations::RankTable;
use crate::index::Row;
use crate::value::MOVE_LIMIT;
use crate::{Error, TableId, Verdict, workers};
use morris_rules::Board;
use std::sync::LazyLock;

/// The board's 32 lines, in both directions, are 64 steps: a word has a bit for each.
struct Steps {
    ends: [[u8; 2]; 64],
    /// By end, square and that square's byte: the steps that have this end on one of those points.
    touching: [[[u64; 256]; 3]; 2],
}

static STEPS: LazyLock<Steps> = LazyLock::new(|| {
    let mut steps = Steps {
        ends: [[0; 2]; 64],
        touching: [[[0; 256]; 3]; 2],
    };
    let directed = Board::STANDARD
        .lines()
        .flat_map(|(a, b)| [[a.index(), b.index()], [b.index(), a.index()]]);
    for (step, ends) in directed.enumerate() {
        steps.ends[step] = ends.map(|point| point as u8);
        for (end, point) in ends.into_iter().enumerate() {
            let bytes = (0..256).filter(|byte| byte >> (point % 8) & 1 != 0);
            bytes.for_each(|byte| steps.touching[end][point / 8][byte] |= 1 << step);
        }
    }
    steps
});

impl Steps {
    /// The steps from one of `men` to one of `empty`.
    #[inline]
    fn between(&self, men: u32, empty: u32) -> u64 {
        let touching = |end: usize, set: u32| {
            let ([outer, middle, inner], [a, b, c, _]) =
                (&self.touching[end], set.to_le_bytes().map(usize::from));
            outer[a] | middle[b] | inner[c]
        };
        touching(0, men) & touching(1, empty)
    }
}

pub(super) fn solve(
    id: TableId,
    threads: usize,
    load: impl Fn(TableId) -> Result<Codes, Error>,
) -> Result<Vec<(TableId, Vec<u8>)>, Error> {
    let mut ids = vec![id, id.after_move()];
    ids.dedup();
    let other = |side: usize| (side + 1) % ids.len();
    let no_mail = || -> Vec<Mail> { ids.iter().map(|_| Mail::default()).collect() };
    let (mut tables, mut due, mut next) = (Vec::new(), no_mail(), no_mail());
    for (side, &id) in ids.iter().enumerate() {
        let mut codes = vec![0; id.len()];
        due[other(side)].add(count_moves(id, &mut codes, threads));
        // A drawing capture needs no letter: its move is never taken off the count, so the position
        // is never lost.
        let mail = captures::announce(id, Verdict::Draw, threads, &load)?;
        next[other(side)].add(Wave::new(id, 1, true).apply(&mut codes, mail, threads));
        tables.push(codes);
    }
    for distance in 1..=MOVE_LIMIT {
        for (side, mail) in due
            .into_iter()
            .enumerate()
            .filter(|(_, mail)| !mail.is_empty())
        {
            next[other(side)].add(Wave::new(ids[side], distance, false).apply(
                &mut tables[side],
                mail,
                threads,
            ));
        }
        due = std::mem::replace(&mut next, no_mail());
    }
    tables.iter_mut().flatten().for_each(|code| {
        *code = if code::is_decided(*code) {
            *code
        } else {
            code::DRAW
        }
    });
    Ok(ids.into_iter().zip(tables).collect())
}

/// Fills in each position's count of moves, and reports the blockades.
fn count_moves(id: TableId, codes: &mut [u8], threads: usize) -> Vec<Outbox> {
    let rows = Row::all(id.waiting)
        .iter()
        .zip(codes.chunks_mut(id.row_len()));
    let steps = &*STEPS;
    workers::for_each_with_state(
        threads,
        rows,
        || Outbox::new(id.after_move()),
        |outbox, (row, codes)| {
            if id.mover == 3 {
                return codes.fill(3 * (21 - id.waiting));
            }
            for (mover, code) in row.movers(id.mover).zip(codes) {
                *code = steps.between(mover, !(mover | row.waiting)).count_ones() as u8;
                if *code == 0 {
                    *code = LOSS;
                    outbox.post(row, mover, true);
                }
            }
        },
    )
}

/// The news that decides positions at one distance.
struct Wave {
    id: TableId,
    /// Whether the letters are about moves that close a mill, or about all others.
    closing: bool,
    /// What each code becomes on news of a losing move, and of a winning one.
    updates: [[u8; code::COUNT]; 2],
}

impl Wave {
    fn new(id: TableId, distance: u8, closing: bool) -> Self {
        let update = |wins: bool, code: u8| match code {
            LOSS.. => code,
            _ if wins => WIN + distance,
            0 | 1 => LOSS + distance,
            _ => code - 1,
        };
        Self {
            id,
            closing,
            updates: [false, true].map(|wins| std::array::from_fn(|code| update(wins, code as u8))),
        }
    }

    /// Applies the letters, and returns those about the positions that they decide.
    fn apply(&self, codes: &mut [u8], mail: Mail, threads: usize) -> Vec<Outbox> {
        let state = || (Outbox::new(self.id.after_move()), Vec::new());
        let states = mail.deliver(
            self.id,
            codes,
            threads,
            state,
            |(outbox, decided), rows, codes, letters| {
                decided.resize(
                    decided.len().max(letters.len() * usize::from(LOSS)),
                    (letters[0], 0),
                );
                let count = self.read(rows, codes, letters, decided);
                for &(letter, mover) in &decided[..count] {
                    outbox.post(&rows[letter.row()], mover, !letter.wins());
                }
            },
        );
        states.into_iter().map(|(outbox, _)| outbox).collect()
    }

    /// Takes back each move that a letter may be about. Lists the positions decided, and returns
    /// how many.
    fn read(
        &self,
        rows: &[Row],
        codes: &mut [u8],
        letters: &[Letter],
        decided: &mut [(Letter, u32)],
    ) -> usize {
        let (ranks, row_len, steps) = (
            RankTable::for_men(self.id.mover),
            self.id.row_len(),
            &*STEPS,
        );
        let mut count = 0;
        for &letter in letters {
            let (row, codes) = (
                &rows[letter.row()],
                &mut codes[letter.row() * row_len..][..row_len],
            );
            let (men, update) = (letter.men(), &self.updates[usize::from(letter.wins())]);
            let (squeezed, empty) = (row.compact(men), ALL_POINTS & !(men | row.waiting));
            let arrived = if self.closing {
                in_mills(men)
            } else {
                outside_mills(men)
            };
            let mut take_back = |to: usize, from: usize| {
                let code =
                    &mut codes[ranks.rank(squeezed ^ row.compact_bit(to) ^ row.compact_bit(from))];
                let (before, after) = (*code, update[usize::from(*code)]);
                *code = after;
                // Written always and kept only if newly decided, because a branch here is rarely
                // predicted.
                decided[count] = (letter, men ^ 1 << to ^ 1 << from);
                count += usize::from((before < LOSS) & (after >= LOSS));
            };
            if self.id.mover == 3 {
                ones(arrived).for_each(|to| ones(empty).for_each(|from| take_back(to, from)));
            } else {
                let ends = ones(steps.between(arrived, empty)).map(|step| steps.ends[step % 64]);
                ends.for_each(|[to, from]| take_back(to.into(), from.into()));
            }
        }
        count
    }
}
