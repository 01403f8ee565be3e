//! The board's symmetries, numbered so that they can index arrays and be bits of a word.
//!
//! A symmetry maps lines to lines and mills to mills, so all the images of a position have one
//! value. Storing just one of them (symmetry reduction) makes a table nearly 16 times smaller.

use morris_rules::{Board, PointSet, Symmetry};
use std::sync::LazyLock;

/// How many symmetries there are. They are numbered in the order of [`Symmetry::all`].
pub(crate) const COUNT: usize = 16;
/// The symmetry that moves nothing.
pub(crate) const IDENTITY: usize = 0;

static ALL: LazyLock<Vec<Symmetry>> = LazyLock::new(|| Symmetry::all().collect());

/// The image of a set of points under a symmetry.
#[inline]
pub(crate) fn image(symmetry: usize, set: u32) -> u32 {
    ALL[symmetry]
        .map_set(Board::STANDARD, PointSet::from_bits(set))
        .bits()
}

/// The symmetry that undoes this one.
pub(crate) fn inverse(symmetry: usize) -> usize {
    let inverse = ALL[symmetry].inverse();
    ALL.iter()
        .position(|&other| other == inverse)
        .expect("the inverse of a symmetry is a symmetry")
}

/// Whether a set is *canonical*: the least of its images, which stands for them all.
pub(crate) fn is_canonical(set: u32) -> bool {
    (1..COUNT).all(|symmetry| image(symmetry, set) >= set)
}

/// The first symmetry that takes a set to its canonical image.
pub(crate) fn to_canonical(set: u32) -> usize {
    let mut least_image = set;
    let mut best = IDENTITY;
    for symmetry in 1..COUNT {
        let image = image(symmetry, set);
        if image < least_image {
            least_image = image;
            best = symmetry;
        }
    }
    best
}
