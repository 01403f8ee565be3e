//! What an answer to a roll is worth.

use ludo_rules::{Move, Ply};

/// One answer to a roll, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "Hint")]
pub struct Advice {
    /// The answer and what it does.
    pub ply: Ply,
    /// The chance that the mover, or the mover's team, wins after it. Where the game goes on for
    /// places, it is the chance of the best place still open.
    pub chance: f32,
    /// The depth, in plies, of the search behind that chance.
    pub depth: u32,
    /// Whether the chance is from the exact [`Endings`](crate::Endings).
    pub exact: bool,
}

impl Advice {
    /// The advice on any legal move. Of tokens with the same progress, a list has only the first,
    /// and this gives the same chance for each of the others.
    ///
    /// ```
    /// use ludo_ai::{Advice, Computer, Level, Limits};
    /// use ludo_rules::{Position, Roll};
    ///
    /// let start = Position::default();
    /// let ranked = Computer::new(Level::Hard, 0).advise(&start, Roll::SIX, &Limits::depth(2));
    /// assert_eq!(ranked.len(), 1);
    ///
    /// for mv in start.legal_moves(Roll::SIX) {
    ///     let advice = Advice::find(&ranked, mv).unwrap();
    ///     assert_eq!((advice.ply.answer(), advice.chance), (mv, ranked[0].chance));
    /// }
    /// ```
    #[doc(alias = "look up")]
    pub fn find(ranked: &[Self], mv: Move) -> Option<Self> {
        let first = ranked.first()?.ply;
        let ply = first.before().ply(first.roll(), mv).ok()?;
        let alike = ranked
            .iter()
            .find(|advice| advice.ply.from() == ply.from())?;
        Some(Self { ply, ..*alike })
    }
}
