//! Puts players on one Elo scale, from the matches between them.
//!
//! Each match measures the difference between two ratings. The ratings that fit all of them best
//! are found by weighted least squares, in which a match counts for more the narrower its interval.
//! That makes each rating a weighted sum of the matches' leads. So its interval follows from
//! theirs, one end at a time, by the method of variance estimates recovery (MOVER), and can be as
//! lopsided as they are.
//!
//! Matches that share their seeds share their openings and dice, so their errors go together: a
//! player that is lucky in its openings is so against everyone. The rounds with the same seed show
//! how far, and the interval allows for that, as a cluster-robust variance does.

use super::MatchResult;
use game_ai::arena::Results;
use std::collections::BTreeMap;

/// A number this small is the error of the arithmetic.
const NEGLIGIBLE: f64 = 1e-6;

/// A match that a sequential test has stopped tends to overstate its verdict. This much of its
/// possible error is taken to be that bias, which adds up from match to match and never cancels.
const STOPPING_BIAS: f64 = 0.35;

/// A player's strength in Elo, with its 95% interval. Both are measured from the first player of
/// the tournament or the ladder, whose rating is 0.
///
/// A clean sweep sets no limit to a lead. If a player is linked to the first only through sweeps,
/// its interval has an infinite end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The best estimate.
    pub elo: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// A match between two players, who are known by their numbers.
#[derive(Clone, Copy)]
pub(super) struct Link<'a> {
    players: [usize; 2],
    results: &'a Results,
    round_scores: &'a [(u64, f64)],
}

impl<'a> Link<'a> {
    pub(super) fn new(players: [usize; 2], result: &'a MatchResult) -> Self {
        Self {
            players,
            results: result.results(),
            round_scores: result.round_scores(),
        }
    }

    /// How far each round's score is from the mean, by seed, scaled so that the squares add up to 1.
    /// It is empty if all rounds ended alike.
    fn deviations(&self) -> Vec<(u64, f64)> {
        let scores = self.round_scores.iter().map(|&(_, score)| score);
        let mean = scores.clone().sum::<f64>() / self.round_scores.len() as f64;
        let length = scores
            .map(|score| (score - mean).powi(2))
            .sum::<f64>()
            .sqrt();
        if length < NEGLIGIBLE {
            return Vec::new();
        }
        let deviation = |&(seed, score)| (seed, (score - mean) / length);
        self.round_scores.iter().map(deviation).collect()
    }

    fn is_sweep(&self) -> bool {
        let (low, high) = self.results.elo_interval().into_inner();
        (high - low).is_infinite()
    }

    fn weight(&self) -> f64 {
        self.results.elo_margin().powi(-2)
    }
}

/// The rating of each player. One that no games link to player 0 has none.
pub(super) fn rate(players: usize, links: &[Link<'_>]) -> Vec<Option<Rating>> {
    let (links, is_linked) = useful_links(players, links);

    // The normal equations. Player 0, and any that is not linked to it, is held at 0.
    let is_free = |player: usize| player > 0 && is_linked[player];
    let mut matrix = vec![vec![0.0; players]; players];
    for player in (0..players).filter(|&player| !is_free(player)) {
        matrix[player][player] = 1.0;
    }
    for link in &links {
        let [a, b] = link.players;
        for (own, other) in [(a, b), (b, a)] {
            if is_free(own) {
                matrix[own][own] += link.weight();
                matrix[own][other] -= if is_free(other) { link.weight() } else { 0.0 };
            }
        }
    }

    let inverse = invert(matrix);
    let rate_one = |player: usize| {
        if is_free(player) {
            Some(combine(&links, &inverse[player]))
        } else {
            is_linked[player].then(Rating::default)
        }
    };
    (0..players).map(rate_one).collect()
}

/// The matches that ratings rest on, and for each player whether they link it to player 0.
///
/// A sweep would make every interval that it touched infinite, so it is used only to join players
/// that nothing else joins. Those between the closest players come first: they say the most.
fn useful_links<'a>(players: usize, links: &[Link<'a>]) -> (Vec<Link<'a>>, Vec<bool>) {
    let mut played = links.to_vec();
    played.retain(|link| link.results.rounds > 0);

    let mut leads = vec![0.0; players];
    for link in &played {
        let lead = link.results.score() - link.results.level();
        leads[link.players[0]] += lead;
        leads[link.players[1]] -= lead;
    }
    let gap = |link: &Link<'_>| f64::abs(leads[link.players[0]] - leads[link.players[1]]);
    played.sort_by(|a, b| {
        a.is_sweep()
            .cmp(&b.is_sweep())
            .then(gap(a).total_cmp(&gap(b)))
    });

    // As in Kruskal's algorithm, each player starts in a group of its own.
    let mut groups: Vec<usize> = (0..players).collect();
    played.retain(|link| {
        let [kept, joined] = link.players.map(|player| groups[player]);
        for group in groups.iter_mut().filter(|group| **group == joined) {
            *group = kept;
        }
        kept != joined || !link.is_sweep()
    });

    let is_linked = groups.iter().map(|&group| group == groups[0]).collect();
    (played, is_linked)
}

/// A player's rating, given its row of the inverse of the normal equations.
fn combine(links: &[Link<'_>], row: &[f64]) -> Rating {
    let mut elo = 0.0;
    let mut below = Reach::default();
    let mut above = Reach::default();
    for link in links {
        let share = link.weight() * (row[link.players[0]] - row[link.players[1]]);
        if share.abs() < NEGLIGIBLE {
            continue;
        }
        let lead = link.results.elo();
        let (low, high) = link.results.elo_interval().into_inner();
        let (down, up) = if share > 0.0 {
            (low, high)
        } else {
            (high, low)
        };

        elo += share * lead;
        let deviations = link.deviations();
        let bias = if link.results.is_sequential {
            STOPPING_BIAS
        } else {
            0.0
        };
        below.add(share * (down - lead).abs(), bias, &deviations);
        above.add(share * (up - lead).abs(), bias, &deviations);
    }

    Rating {
        elo,
        low: elo - below.total(),
        high: elo + above.total(),
    }
}

/// How far a rating's interval reaches on one side, from the errors that its matches may have.
#[derive(Default)]
struct Reach {
    /// The sum of the errors' squares, as if all the matches were independent.
    independent: f64,
    /// The same sum for the matches whose rounds show nothing of how they go with others.
    unrelated: f64,
    /// The errors of the other matches, shared out among their rounds and added up by seed.
    by_seed: BTreeMap<u64, f64>,
    /// The sum of the parts of the errors that may all lie the same way.
    bias: f64,
}

impl Reach {
    /// Adds a match's error, of which a share may be `bias`. The error is negative if a higher score
    /// lowers the rating.
    fn add(&mut self, error: f64, bias: f64, deviations: &[(u64, f64)]) {
        if error.is_infinite() {
            self.independent = f64::INFINITY;
            return;
        }
        self.bias += bias * error.abs();

        let error = error * (1.0 - bias * bias).sqrt();
        self.independent += error.powi(2);
        if deviations.is_empty() {
            self.unrelated += error.powi(2);
        }
        for &(seed, deviation) in deviations {
            *self.by_seed.entry(seed).or_default() += error * deviation;
        }
    }

    /// Errors may also seem to cancel out. In a few rounds that is often chance, so it is never
    /// taken to narrow the interval.
    fn total(&self) -> f64 {
        let related: f64 = self.by_seed.values().map(|error| error.powi(2)).sum();
        let by_chance = self.independent.max(self.unrelated + related);
        (by_chance + self.bias.powi(2)).sqrt()
    }
}

/// Gauss–Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
fn invert(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for pivot in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[pivot]);
        let scale = std::mem::replace(&mut pivot_row[pivot], 1.0);
        for value in &mut pivot_row {
            *value /= scale;
        }

        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::replace(&mut row[pivot], 0.0);
            for (value, pivot_value) in row.iter_mut().zip(&pivot_row) {
                *value -= factor * pivot_value;
            }
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_ai::Rng;

    /// Plays a round robin between players of known strength, and rates them.
    fn simulate(truth: &[f64], rounds: u32, rng: &mut Rng) -> Vec<Rating> {
        let mut matches = Vec::new();
        for first in 0..truth.len() {
            for second in first + 1..truth.len() {
                let chance = 1.0 / (1.0 + 10f64.powf((truth[second] - truth[first]) / 400.0));
                let mut results = Results::default();
                for _ in 0..rounds {
                    let mut game = || f64::from((rng.next_u64() as f64) < chance * u64::MAX as f64);
                    results.add_round(&[game(), game()], 2);
                }
                matches.push(([first, second], results));
            }
        }
        let links: Vec<Link<'_>> = matches
            .iter()
            .map(|(players, results)| Link {
                players: *players,
                results,
                round_scores: &[],
            })
            .collect();
        rate(truth.len(), &links).into_iter().flatten().collect()
    }

    #[test]
    fn intervals_hold_the_true_ratings_in_close_and_in_scattered_fields() {
        const TOURNAMENTS: u32 = 200;
        let mut rng = Rng::new(1);
        for truth in [
            [0.0, 30.0, -50.0, 100.0],
            [0.0, 300.0, 600.0, 900.0],
            [0.0, 50.0, 1500.0, 1550.0],
        ] {
            for rounds in [2, 20, 200] {
                let mut covered = 0;
                for _ in 0..TOURNAMENTS {
                    let ratings = simulate(&truth, rounds, &mut rng);
                    for (rating, elo) in ratings.iter().zip(truth).skip(1) {
                        covered += u32::from((rating.low..=rating.high).contains(&elo));
                    }
                }
                let coverage = f64::from(covered) / f64::from(3 * TOURNAMENTS);
                assert!(coverage >= 0.93, "{truth:?}, {rounds} rounds: {coverage}");
            }
        }
    }

    #[test]
    fn long_matches_find_the_true_ratings() {
        let truth = [0.0, 30.0, -50.0, 100.0];
        let ratings = simulate(&truth, 10_000, &mut Rng::new(1));
        for (rating, elo) in ratings.iter().zip(truth) {
            assert!((rating.elo - elo).abs() < 6.0 && rating.high - rating.low < 8.0);
        }
    }

    #[test]
    fn a_chain_of_sweeps_still_gives_each_rating_a_floor() {
        let ratings = simulate(&[0.0, 6000.0, 3000.0], 50, &mut Rng::new(1));
        assert!(0.0 < ratings[2].low && ratings[2].low < ratings[1].low);
        assert_eq!(ratings[1].high, f64::INFINITY);
    }
}
