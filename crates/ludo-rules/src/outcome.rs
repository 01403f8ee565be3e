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

game_text::names!(Reason, "a way to end a game", { Home => "all home", OthersLeft => "the others left" });

/// The result of a finished game, and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        self.places().next().unwrap_or(Player::Red)
    }

    /// The players with a place, best first: the winners, or under [`HouseRule::Places`] everyone
    /// who did not leave.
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
        write!(
            f,
            "{} {} ({})",
            self.winners,
            if self.winners.len() > 1 {
                "win"
            } else {
                "wins"
            },
            self.reason
        )
    }
}

impl Position {
    /// The result, if the position ends the game.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.playing.is_empty() {
            self.judge()
        } else {
            None
        }
    }

    /// Works the result out from the tokens, the order of finishing and who has left.
    #[cold]
    pub(crate) fn judge(self) -> Option<Outcome> {
        let (present, home) = (self.players - self.left, self.all_home());
        let mut places = [None; 4];
        let mut fill = |players: &mut dyn Iterator<Item = Player>| {
            places
                .iter_mut()
                .zip(players)
                .for_each(|(place, player)| *place = Some(player))
        };
        let winners = if self.rules.plays_on() {
            ((present - home).len() <= 1).then_some(())?;
            fill(&mut self.finishers().chain((present - home).iter()));
            places[0]?.into()
        } else {
            let mut sides = present.iter().map(|player| self.team_of(player) & present);
            let winners = sides.find(|&side| side == present || (side - home).is_empty())?;
            fill(&mut winners.iter());
            winners
        };
        Some(Outcome {
            winners,
            places,
            reason: if (winners - home).is_empty() {
                Reason::Home
            } else {
                Reason::OthersLeft
            },
        })
    }

    /// The player, and with teams the partner.
    #[inline]
    pub fn team_of(&self, player: Player) -> PlayerSet {
        let partner = if self.rules.has(HouseRule::Teams) {
            player.opposite()
        } else {
            player
        };
        PlayerSet::from(player) | partner.into()
    }
}
