//! A file of solved positions of the standard game. Each is stored as:
//!
//! ```text
//! bytes   content
//! 3       White's men, as a bitboard with its low byte first
//! 3       Black's men
//! 1       White's hand × 16 + Black's hand
//! 1       the quiet count × 2 + 1 if Black is to move
//! n / 4   two bits for each of the n legal moves in sorted order, the lowest bits first:
//!         0 if it loses, 1 if it draws, 2 if it wins
//! ```

use crate::SearchPosition;
use alloc::vec::Vec;
use game_ai::suite::Solved;
use morris_rules::{Move, Player, PointSet, Position, Rules, Setup};

const POSITION_BYTES: usize = 8;
const HAND_BASE: u8 = 16;

const VERDICT_BITS: usize = 2;
const VERDICT_MASK: u8 = (1 << VERDICT_BITS) - 1;
const VERDICTS_PER_BYTE: usize = u8::BITS as usize / VERDICT_BITS;
/// The verdict that stands for a value of 1.
const WIN: f32 = 2.0;

/// The positions in a file, each with its best moves first, or `None` if it is damaged.
pub(super) fn read(mut bytes: &[u8]) -> Option<Vec<Solved<SearchPosition>>> {
    let mut all = Vec::new();
    while let Some((head, rest)) = bytes.split_first_chunk() {
        let position = read_position(*head)?;
        let moves = sorted_moves(&position);
        let (verdicts, rest) = rest.split_at_checked(moves.len().div_ceil(VERDICTS_PER_BYTE))?;
        bytes = rest;

        let mut values = Vec::new();
        for (index, mv) in moves.into_iter().enumerate() {
            let shift = index % VERDICTS_PER_BYTE * VERDICT_BITS;
            let verdict = (verdicts[index / VERDICTS_PER_BYTE] >> shift) & VERDICT_MASK;
            values.push((mv, f32::from(verdict) / WIN));
        }
        values.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        all.push(Solved::new(position.into(), values));
    }
    bytes.is_empty().then_some(all)
}

/// The file for these positions.
pub fn write(all: &[Solved<SearchPosition>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for solved in all {
        let position = solved.game.position();
        bytes.extend(write_position(position));

        let mut values = solved.values.clone();
        values.sort_by_key(|&(mv, _)| mv);
        debug_assert_eq!(values.len(), sorted_moves(position).len());
        for group in values.chunks(VERDICTS_PER_BYTE) {
            let mut byte = 0;
            for (_, value) in group.iter().rev() {
                byte = (byte << VERDICT_BITS) | (value * WIN) as u8;
            }
            bytes.push(byte);
        }
    }
    bytes
}

fn sorted_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_unstable();
    moves
}

fn read_position(bytes: [u8; POSITION_BYTES]) -> Option<Position> {
    let [w0, w1, w2, b0, b1, b2, hands, clock] = bytes;
    let men = [[w0, w1, w2, 0], [b0, b1, b2, 0]];

    let mut setup = Setup::new(Rules::STANDARD);
    setup.men = men.map(u32::from_le_bytes).map(PointSet::from_bits);
    setup.hands = [hands / HAND_BASE, hands % HAND_BASE];
    setup.turn = Player::ALL[usize::from(clock % 2)];
    setup.quiet = u16::from(clock / 2);
    setup.try_into().ok()
}

fn write_position(position: &Position) -> [u8; POSITION_BYTES] {
    let [w0, w1, w2, _] = position.men(Player::White).bits().to_le_bytes();
    let [b0, b1, b2, _] = position.men(Player::Black).bits().to_le_bytes();
    let hands = position.hand(Player::White) * HAND_BASE + position.hand(Player::Black);
    let clock = position.quiet() as u8 * 2 + position.turn().index() as u8;
    [w0, w1, w2, b0, b1, b2, hands, clock]
}

#[test]
fn the_shipped_files_are_written_back_as_they_are() {
    for file in [super::SOLVED, super::STRONG_PLAY] {
        assert!(write(&read(file).unwrap()) == file);
        assert!(read(&file[..file.len() - 1]).is_none());
    }
}
