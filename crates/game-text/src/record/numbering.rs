//! Checks move numbers against the moves, so that one that was left out cannot go unseen.

use super::entry::{Entry, has_bare_numbers};
use super::token::{MoveNumber, NumberStyle};
use super::{RecordError, RecordErrorKind, RecordWarning, RecordWarningKind};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

/// How a game's moves are numbered.
#[derive(Clone, Copy, Debug)]
pub enum Numbering {
    /// A number is White's move and Black's.
    Pairs {
        /// Whether the first move is Black's.
        black_starts: bool,
        /// The first move's number, if it is known, as it is from the empty board.
        first: Option<usize>,
    },
    /// A number may cover any moves, and the next is one more.
    Free,
}

/// A number that does not fit, before the entry with this index.
pub(super) struct Mismatch {
    pub(super) index: usize,
    pub(super) error: RecordError,
}

impl Numbering {
    /// The same, for a variation that replaces the move with this number.
    pub(super) fn starting_at(self, number: usize) -> Self {
        match self {
            Self::Pairs { black_starts, .. } => Self::Pairs {
                black_starts,
                first: Some(number),
            },
            Self::Free => Self::Free,
        }
    }

    /// The first number that does not fit, unless they all fit another way in which people count.
    pub(super) fn check(
        self,
        entries: &[Entry],
        warnings: &mut Vec<RecordWarning>,
    ) -> Option<Mismatch> {
        let mismatch = self.first_mismatch(entries)?;
        let Self::Pairs {
            black_starts,
            first,
        } = self
        else {
            return Some(mismatch);
        };

        // Some count pairs from the first move, even if that is Black's.
        if black_starts && check_pairs(entries, false, first).is_none() {
            return None;
        }
        if let [_, second, ..] = entries
            && counts_plies(entries, first)
        {
            let (number, line) = second.numbers[0];
            let text = number.value.to_string();
            warnings.push(RecordWarning::new(
                RecordWarningKind::NumberedPlies,
                line,
                &text,
            ));
            return None;
        }
        Some(mismatch)
    }

    pub(super) fn first_mismatch(self, entries: &[Entry]) -> Option<Mismatch> {
        match self {
            Self::Pairs {
                black_starts,
                first,
            } => check_pairs(entries, black_starts, first),
            Self::Free => check_sequence(entries),
        }
    }

    /// The number of the move that the entry with this index belongs to, as the record counts.
    pub(super) fn move_number(self, entries: &[Entry], index: usize) -> usize {
        let Self::Pairs {
            black_starts,
            first,
        } = self
        else {
            return index + 1;
        };
        let stated = entries.first().and_then(|entry| entry.numbers.first());
        let first = first
            .or(stated.map(|(number, _)| number.value))
            .unwrap_or(1);
        first.saturating_add((index + usize::from(black_starts)) / 2)
    }
}

fn check_pairs(
    entries: &[Entry],
    black_starts: bool,
    mut first_number: Option<usize>,
) -> Option<Mismatch> {
    for (index, entry) in entries.iter().enumerate() {
        let plies = index + usize::from(black_starts);
        let is_blacks = plies % 2 == 1;
        // Black's half may go without its ellipsis where nobody could take it for White's.
        let is_plainly_blacks = index == 0 || !entries[index - 1].numbers.is_empty();

        for &(number, line) in &entry.numbers {
            let first = *first_number.get_or_insert(number.value.saturating_sub(plies / 2).max(1));
            let due = first.saturating_add(plies / 2);
            let claims_blacks = number.style == NumberStyle::Ellipsis
                || (is_blacks && is_plainly_blacks && number.value == due);
            if number.value == due && claims_blacks == is_blacks {
                continue;
            }

            let error = if number.style == NumberStyle::Bare && !has_bare_numbers(entries) {
                mixed_notation(number)
            } else if is_blacks && number.value > due {
                missing("Black's half of ", due)
            } else if number.value > due {
                missing("", due)
            } else if number.value == due && claims_blacks {
                missing("White's half of ", due)
            } else {
                wrong_number(number, due)
            };
            let error = error.at_line(line).at_move(due);
            return Some(Mismatch { index, error });
        }
    }
    None
}

fn check_sequence(entries: &[Entry]) -> Option<Mismatch> {
    let mut last: Option<usize> = None;
    for (index, entry) in entries.iter().enumerate() {
        for (nth, &(number, line)) in entry.numbers.iter().enumerate() {
            // The first number is free, unless so few moves before it cannot account for it.
            let before = match last.replace(number.value) {
                Some(before) => before,
                None if index > 0 && number.value > index + 1 => index,
                None => continue,
            };
            let due = if nth == 0 {
                before.saturating_add(1)
            } else {
                before
            };
            let is_repeat = number.value == before && number.style != NumberStyle::Bare;
            if number.value == due || is_repeat {
                continue;
            }

            let error = if number.value > due {
                missing("", due)
            } else {
                wrong_number(number, due)
            };
            let error = error.at_line(line).at_move(due);
            return Some(Mismatch { index, error });
        }
    }
    None
}

/// Whether every move has a number of its own, each one more than the last.
fn counts_plies(entries: &[Entry], known_first: Option<usize>) -> bool {
    let number_of = |entry: &Entry| match entry.numbers[..] {
        [(number, _)] => Some(number.value),
        _ => None,
    };
    let Some(first) = entries.first().and_then(number_of) else {
        return false;
    };
    let mut numbered = entries.iter().enumerate();
    known_first.is_none_or(|known| known == first)
        && numbered.all(|(index, entry)| number_of(entry) == Some(first.saturating_add(index)))
}

fn missing(half: &str, due: usize) -> RecordError {
    let reason = format!("{half}move {due} is missing");
    RecordError::new(RecordErrorKind::MissingMove, reason)
}

fn wrong_number(number: MoveNumber, due: usize) -> RecordError {
    let text = number.value.to_string();
    let reason = format!(
        "the number {text} stands within move {due}: it is wrong, or there is a move too many"
    );
    RecordError::new(RecordErrorKind::WrongMoveNumber, reason).with_text(&text)
}

fn mixed_notation(number: MoveNumber) -> RecordError {
    let text = number.value.to_string();
    let reason = format!("{text} is not this move's number, and the game's points have letters");
    RecordError::new(RecordErrorKind::MixedNotation, reason).with_text(&text)
}
