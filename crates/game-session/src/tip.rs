//! A section of a how-to-play page.

/// A rule or a piece of advice, with a position and perhaps a move to draw beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tip<P, M> {
    /// A heading.
    pub title: &'static str,
    /// A few sentences.
    pub text: &'static str,
    /// A position that shows the point.
    pub position: P,
    /// A move in it, to draw as an arrow.
    pub arrow: Option<M>,
}
