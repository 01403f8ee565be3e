//! The deep book: one sound move for each position, stored only where the network is surprised.
//!
//! The network puts a position's moves in order, and its favourite is nearly always sound. For the
//! rest, the book stores how many of the network's [`guesses`] are wrong. So it holds for one
//! network only, and must be drawn again when that is trained again.
//!
//! The file is a checksum of eight bytes, and then a [sparse] map.

use super::{index, sparse, values};
use crate::Network;
use crate::network::stages::Family;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;
use core::ops::Range;
use game_ai::Evaluator;
use morris_rules::{Move, Position};

/// The book has a move for the positions after so many plies.
pub const PLIES: Range<u8> = values::PLIES..10;

/// If the best move's evaluation is below this, the first guess is that the game is lost.
const HOPELESS: i32 = -200;

const CHECKSUM_BYTES: usize = size_of::<u64>();
const BLOCK_LENGTH: usize = 1024;

/// The part of Hard's opening book that serves from the seventh ply to the tenth.
///
/// With the default feature `deep-book`, every [`Computer`](crate::Computer) has it from the start,
/// and there is nothing to do. A web page can leave the feature off, fetch the book while the first
/// moves are played, and then hand it over:
///
/// ```
/// use morris_ai::{Computer, DeepBook, Level};
///
/// # let fetched = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/deep-book.bin"));
/// let mut computer = Computer::new(Level::Hard, 0);
/// computer.set_deep_book(DeepBook::from_bytes(fetched)?);
/// # Ok::<(), morris_ai::DeepBookError>(())
/// ```
///
/// The bytes are this crate's file `data/deep-book.bin`, which a build script can also get from
/// `DeepBook::BYTES`. They are a part of the program: serve those of the version that it is built
/// with.
#[doc(alias = "opening book")]
#[derive(Clone)]
pub struct DeepBook(File);

#[derive(Clone)]
enum File {
    Included(&'static [u8]),
    #[cfg(target_has_atomic = "ptr")]
    Loaded(alloc::sync::Arc<[u8]>),
    /// The smallest processors have no `Arc`, so there each clone has a copy.
    #[cfg(not(target_has_atomic = "ptr"))]
    Loaded(alloc::boxed::Box<[u8]>),
}

/// The bytes are damaged, or are not the deep book of this version of the crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeepBookError;

impl DeepBook {
    /// The book's file.
    #[cfg(feature = "deep-book")]
    pub const BYTES: &[u8] = include_bytes!("../../data/deep-book.bin");

    /// The book in these bytes. Its clones share one copy of them.
    ///
    /// # Errors
    /// If they are anything but this version's book.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DeepBookError> {
        let (stored, map) = bytes.split_first_chunk().ok_or(DeepBookError)?;
        if u64::from_le_bytes(*stored) != checksum(map) {
            return Err(DeepBookError);
        }
        Ok(Self(File::Loaded(bytes.into())))
    }

    /// The book that is compiled in, if there is one.
    pub(crate) fn included() -> Option<Self> {
        #[cfg(feature = "deep-book")]
        let bytes = Some(Self::BYTES);
        #[cfg(not(feature = "deep-book"))]
        let bytes = None;

        bytes.map(File::Included).map(Self)
    }

    /// A move that keeps the position's true value. It is `None` out of the book, and in most lost
    /// positions, where a search resists better.
    pub(crate) fn sound_move(&self, position: &Position) -> Option<Move> {
        if !index::is_regular(position) || !PLIES.contains(&index::plies(position)) {
            return None;
        }

        let file = match &self.0 {
            File::Included(bytes) => bytes,
            File::Loaded(bytes) => &bytes[..],
        };
        let stored = sparse::get(&file[CHECKSUM_BYTES..], index::key(position));
        let wrong_guesses = stored.map_or(0, |count| count.get().into());
        *guesses(position).get(wrong_guesses)?
    }
}

impl fmt::Debug for DeepBook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DeepBook").finish_non_exhaustive()
    }
}

impl fmt::Display for DeepBookError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this is not the deep book of this version of morris-ai, or it is damaged")
    }
}

impl core::error::Error for DeepBookError {}

/// The network's guesses at a sound move, the likeliest first. `None` is the guess that every move
/// loses.
pub fn guesses(position: &Position) -> Vec<Option<Move>> {
    let mut rated = Vec::new();
    for &mv in &position.legal_moves() {
        let next = position.play_unchecked(mv);
        let value = -Network.evaluate(&next.into());
        // Ties are broken in the same way in every mirror image.
        let tie_break = next.canonical().key();
        rated.push((value, tie_break, mv));
    }
    rated.sort_by_key(|&(value, tie_break, _)| (Reverse(value), tie_break));

    let mut guesses = Vec::new();
    if rated.iter().all(|&(value, ..)| value < HOPELESS) {
        guesses.push(None);
    }
    guesses.extend(rated.into_iter().map(|(.., mv)| Some(mv)));
    guesses
}

/// The file for these keys, each with its number of wrong guesses.
pub fn write(surprises: &[sparse::Entry]) -> Vec<u8> {
    let map = sparse::write(surprises, BLOCK_LENGTH);
    [&checksum(&map).to_le_bytes()[..], &map].concat()
}

/// The FNV-1a hash of the networks and of a map, which ties the two together.
fn checksum(map: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    let mut hash = OFFSET_BASIS;
    for &byte in Family::Standard.file().iter().chain(map) {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}
