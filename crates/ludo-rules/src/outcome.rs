//! How a game ends.

use crate::{HouseRule, Player, PlayerSet, Position};
use core::fmt;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The winner brought every token home.
    Home,
    /// Every opponent resigned or forfeited.
    OthersLeft,
}

game_text::names!(Reason, "a way to end a game", {
    Home => "all home",
    OthersLeft => "the others left",
});

/// The result of a finished game, and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "GameResult")]
pub struct Outcome {
    winners: PlayerSet,
    places: [Option<Player>; 4],
    reason: Reason,
}

impl Outcome {
    /// The winner or, with teams, those of the winning team who did not leave.
    pub const fn winners(self) -> PlayerSet {
        self.winners
    }

    /// The winner or, with teams, the first of the winners in the order of play.
    pub fn winner(self) -> Player {
        // Every outcome has a first place, so the fallback is never used.
        self.places().next().unwrap_or(Player::Red)
    }

    /// The players with a place, best first: the winners, or under [`HouseRule::Places`] everyone
    /// who did not leave.
    #[doc(alias = "ranking", alias = "standings")]
    pub fn places(self) -> impl Iterator<Item = Player> + Clone {
        self.places.into_iter().flatten()
    }

    /// Why the game ended.
    pub const fn reason(self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.winners.len() > 1 {
            "win"
        } else {
            "wins"
        };
        write!(f, "{} {verb} ({})", self.winners, self.reason)
    }
}

impl Position {
    /// The result, if the position ends the game.
    ///
    /// ```
    /// use ludo_rules::{Player, Position, Reason};
    ///
    /// assert_eq!(Position::default().outcome(), None);
    ///
    /// let position: Position = "red=1,2,3,4 yellow=56,56,56,56".parse()?;
    /// let outcome = position.outcome().expect("Yellow has finished");
    /// assert_eq!(outcome.winner(), Player::Yellow);
    /// assert_eq!(outcome.reason(), Reason::Home);
    /// # Ok::<(), ludo_rules::ParseError>(())
    /// ```
    #[doc(alias = "is_game_over", alias = "is_terminal", alias = "winner")]
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.playing.is_empty() {
            self.compute_outcome()
        } else {
            None
        }
    }

    /// Works the result out from the tokens, the order of finishing and who has left.
    ///
    /// It takes a copy, because a reference would force the caller's position out of registers.
    #[cold]
    pub(crate) fn compute_outcome(self) -> Option<Outcome> {
        let home = self.all_home();

        let winners;
        let places;
        if self.rules.plays_for_places() {
            let unfinished = self.present() - home;
            if unfinished.len() > 1 {
                return None;
            }
            places = ranked(self.finishers().chain(unfinished.iter()));
            winners = PlayerSet::from(places[0]?);
        } else {
            winners = self.winning_side(home)?;
            places = ranked(winners.iter());
        }

        let reason = if (winners - home).is_empty() {
            Reason::Home
        } else {
            Reason::OthersLeft
        };
        Some(Outcome {
            winners,
            places,
            reason,
        })
    }

    /// The player or team that has finished, or that has no opponent left. `home` is who has every
    /// token home.
    fn winning_side(&self, home: PlayerSet) -> Option<PlayerSet> {
        let present = self.present();
        for player in present.iter() {
            let side = self.team_of(player) & present;
            let has_finished = (side - home).is_empty();
            let is_unopposed = side == present;
            if has_finished || is_unopposed {
                return Some(side);
            }
        }
        None
    }

    /// The player, and with teams the partner.
    ///
    /// ```
    /// use ludo_rules::{Player, Position};
    ///
    /// let position = Position::new("teams".parse()?, 4)?;
    /// assert_eq!(position.team_of(Player::Blue).to_string(), "green,blue");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn team_of(&self, player: Player) -> PlayerSet {
        let alone = PlayerSet::from(player);
        if self.rules.has(HouseRule::Teams) {
            alone | player.opposite().into()
        } else {
            alone
        }
    }
}

/// Gives the players the places from the first down.
fn ranked(players: impl Iterator<Item = Player>) -> [Option<Player>; 4] {
    let mut places = [None; 4];
    for (place, player) in places.iter_mut().zip(players) {
        *place = Some(player);
    }
    places
}
