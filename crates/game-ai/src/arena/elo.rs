//! The Elo scale, for any number of sides.
//!
//! Each side wins in proportion to its strength (Luce's rule), and 400 Elo is ten times the
//! strength. With two sides that is the usual formula.

/// The mean score of a player who is `elo` ahead of every other side.
pub(super) fn expected_score(elo: f64, sides: usize) -> f64 {
    let others = (sides - 1) as f64 * 10f64.powf(-elo / 400.0);
    1.0 / (1.0 + others)
}

/// The lead that a mean score shows. It is infinite for 0 and 1.
pub(super) fn elo_of(score: f64, sides: usize) -> f64 {
    let each_other = (1.0 - score) / (sides - 1) as f64;
    400.0 * (score / each_other).log10()
}
