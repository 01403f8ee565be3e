//! Adds up the rounds of a match.

use super::{GameResult, Results};
use std::collections::{HashMap, HashSet};

/// Adds up the rounds of a match, wherever they were played, and knows which games are new
/// evidence.
///
/// A repeated game is not, as long as its opening has never gone any other way: the players leave
/// nothing to chance there. Once the dice or the players' own choices have led two games from one
/// opening apart, every game from it is an independent trial, however many happen to be alike.
///
/// ```
/// use game_ai::arena::{GameResult, Tally};
///
/// let mut win = GameResult::default();
/// win.score = 1.0;
///
/// let mut tally = Tally::default();
/// tally.add_round(&[win, win]);
/// assert_eq!(tally.results().wins, 2);
/// assert_eq!(tally.results().distinct_games, 1);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tally {
    results: Results,
    seen: HashSet<u64>,
    openings: HashMap<u64, Course>,
}

/// How the games from one opening, with the players in the same seats, have gone.
#[derive(Clone, Copy, Debug)]
enum Course {
    /// So many times, and always as the game with this id.
    Fixed {
        id: u64,
        games: u64,
    },
    Varies,
}

impl Tally {
    /// Notes that a sequential test [decides](Results::is_sequential) when the match ends.
    pub fn set_sequential(&mut self) {
        self.results.is_sequential = true;
    }

    /// Adds the games of one round.
    pub fn add_round(&mut self, games: &[GameResult]) {
        self.results.add_games(games);
        for game in games {
            self.results.distinct_games += u64::from(self.seen.insert(game.id));
            self.results.independent_games += self.new_evidence(game);
        }
    }

    /// How many more games count as independent, now that this one has been played.
    fn new_evidence(&mut self, game: &GameResult) -> u64 {
        let unplayed = Course::Fixed {
            id: game.id,
            games: 0,
        };
        let course = self.openings.entry(game.opening).or_insert(unplayed);
        match course {
            Course::Fixed { id, games } if *id == game.id => {
                *games += 1;
                u64::from(*games == 1)
            }
            // This game counts, and so do the repeats that did not.
            &mut Course::Fixed { games, .. } => {
                *course = Course::Varies;
                games
            }
            Course::Varies => 1,
        }
    }

    /// The rounds so far.
    pub fn results(&self) -> &Results {
        &self.results
    }
}
