//! Tells luck from skill in a game.
//!
//! Every player's chance of winning is followed from the start to the end. Each ply moves it twice:
//!
//! ```text
//! before ──── the roll ────► after the roll, ──── the answer ────► after
//!              (luck)         if best answered      (a choice)
//! ```
//!
//! One ply's `after` is the next one's `before`, so the steps add up to the result exactly.

mod reviewer;

use crate::SearchPosition;
use alloc::vec::Vec;
use game_ai::{Chances, Limits};
use ludo_rules::{Move, Player, PlayerSet, Ply, Position};

const DECISIONS_FOR_GRADE: u32 = 5;

/// How a game was won and lost, from [`Computer::review`](crate::Computer::review).
///
/// It is about winning. Where a game goes on for places, the plies after the first player has
/// finished change nobody's chance, and are no decisions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Who began the game.
    pub players: PlayerSet,
    /// The chances before the first roll.
    pub start: WinChances,
    /// Each roll that has been answered.
    pub plies: Vec<PlyReview>,
    /// The result, or the chances now if the game is unfinished.
    pub end: WinChances,
}

/// One roll and its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlyReview {
    /// What happened.
    pub ply: Ply,
    /// Its index among the game's plies, and the review's.
    pub index: usize,
    /// The index of the answer in the game's [events](ludo_rules::Game::events), which is also that
    /// of its notes in a record.
    pub event: usize,
    /// The best answer to the roll. It is the one that was played if none is better.
    pub best: Move,
    /// The chances before the roll.
    pub before: WinChances,
    /// The chances once the roll is known, if it gets the best answer.
    pub after_roll: WinChances,
    /// The chances after the answer that was played.
    pub after: WinChances,
    /// Whether the roll had more than one distinct answer.
    pub is_decision: bool,
    /// Whether the answers were judged by the exact [`Endings`](crate::Endings).
    pub exact: bool,
}

/// One player's game. All but the counts are chances of winning, or changes in them, and
/// `start + luck - given_up + from_others` is `end`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerReview {
    /// The chance before the first roll.
    pub start: f32,
    /// How far all rolls, anyone's, have moved it.
    pub luck: f32,
    /// What the player's own choices have lost.
    pub given_up: f32,
    /// What the other players' choices have added, and anyone's leaving the game.
    pub from_others: f32,
    /// 1 for a win and 0 for a loss, or the chance now if the game is unfinished.
    pub end: f32,
    /// The player's rolls that had more than one distinct answer.
    pub decisions: u32,
    /// How well the player chose. Fewer than five decisions say too little for a grade.
    pub grade: Option<Grade>,
}

impl Review {
    /// A choice that gives up less than this is within what a search may be wrong by.
    pub const LEAST_MISTAKE: f32 = 0.002;

    /// How far a review usually searches: five plies, at which a whole game takes about a second.
    pub fn limits() -> Limits {
        Limits::depth(5)
    }

    /// The luck and the skill of one player.
    pub fn of(&self, player: Player) -> PlayerReview {
        let mut review = PlayerReview {
            start: self.start.of(player),
            luck: 0.0,
            given_up: 0.0,
            from_others: 0.0,
            end: self.end.of(player),
            decisions: 0,
            grade: None,
        };

        let mut chance = review.start;
        for ply in &self.plies {
            // Between two plies a chance changes only if somebody leaves.
            review.from_others += ply.before.of(player) - chance;
            review.luck += ply.luck(player);
            if ply.ply.player() == player {
                review.given_up += ply.given_up();
                review.decisions += u32::from(ply.is_decision);
            } else {
                review.from_others += ply.after.of(player) - ply.after_roll.of(player);
            }
            chance = ply.after.of(player);
        }
        review.from_others += review.end - chance;

        if review.decisions >= DECISIONS_FOR_GRADE {
            let per_decision = review.given_up_per_decision();
            review.grade = per_decision.map(|given_up| Grade::of(given_up, self.players.len()));
        }
        review
    }

    /// A player's mistakes, the worst first: the plies that gave up 0.2% of a win or more.
    #[doc(alias = "worst moves", alias = "blunders")]
    pub fn mistakes(&self, player: Player) -> Vec<&PlyReview> {
        let mut mistakes: Vec<&PlyReview> = self.plies.iter().collect();
        mistakes.retain(|ply| ply.ply.player() == player && ply.is_mistake());
        mistakes.sort_by(|a, b| b.given_up().total_cmp(&a.given_up()));
        mistakes
    }
}

impl PlyReview {
    /// How far the roll moved a player's chance, up or down.
    pub fn luck(&self, player: Player) -> f32 {
        self.after_roll.of(player) - self.before.of(player)
    }

    /// How much less the mover's chance is than after the best answer.
    #[doc(alias = "error", alias = "equity loss")]
    pub fn given_up(&self) -> f32 {
        let mover = self.ply.player();
        self.after_roll.of(mover) - self.after.of(mover)
    }

    /// Whether that is 0.2% of a win or more. Less is within what a search may be wrong by.
    pub fn is_mistake(&self) -> bool {
        self.given_up() >= Review::LEAST_MISTAKE
    }
}

impl PlayerReview {
    /// The chance that a decision gave up on average, if there was any.
    #[doc(alias = "error rate")]
    pub fn given_up_per_decision(&self) -> Option<f32> {
        (self.decisions > 0).then(|| self.given_up / self.decisions as f32)
    }
}

/// Each colour's chance of winning. Partners both have their team's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinChances([f32; Player::ALL.len()]);

impl WinChances {
    const NONE: Self = Self([0.0; Player::ALL.len()]);

    /// A player's chance, from 0 to 1. One who is not in the game, or has left it, has none.
    pub fn of(&self, player: Player) -> f32 {
        self.0[player.index()]
    }

    /// From the chances of the sides of a search.
    fn by_side(game: &SearchPosition, chances: Chances) -> Self {
        let left = game.position().left();
        Self(Player::ALL.map(|player| match game.side_of(player) {
            Some(side) if !left.contains(player) => chances.of(side),
            _ => 0.0,
        }))
    }

    /// The result, if somebody has won. The game may still go on for places.
    fn decided(position: &Position) -> Option<Self> {
        let winners = match position.finishers().next() {
            Some(first) => PlayerSet::from(first),
            None => position.outcome()?.winners() - position.left(),
        };
        Some(Self(
            Player::ALL.map(|player| winners.contains(player).into()),
        ))
    }

    fn mean<const COUNT: usize>(all: [Self; COUNT]) -> Self {
        Self(Player::ALL.map(|player| {
            let sum: f32 = all.iter().map(|chances| chances.of(player)).sum();
            sum / COUNT as f32
        }))
    }
}

/// How well a player chose, by the chance given up for each decision. A better grade is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[doc(alias = "rating")]
pub enum Grade {
    /// Little better than moving any token.
    Beginner,
    /// Gives up less than half of what random moves do.
    Casual,
    /// Less than a quarter.
    Good,
    /// Less than an eighth.
    Strong,
    /// Hard to tell from Hard.
    Expert,
}

game_text::names!(Grade, "a grade", {
    Beginner => "beginner",
    Casual => "casual",
    Good => "good",
    Strong => "strong",
    Expert => "expert",
});

#[cfg(feature = "serde")]
game_text::serde_as_text!(Grade);

/// The most that each grade gives up for a decision, as a share of an equal player's chance of
/// winning. Random moves give up about 0.035, and Hard without any search less than 0.001.
const BOUNDS: [(f32, Grade); 4] = [
    (0.0015, Grade::Expert),
    (0.004, Grade::Strong),
    (0.008, Grade::Good),
    (0.016, Grade::Casual),
];

impl Grade {
    /// Every grade, the lowest first.
    pub const ALL: &[Self] = &[
        Self::Beginner,
        Self::Casual,
        Self::Good,
        Self::Strong,
        Self::Expert,
    ];

    /// The grade for giving up so much a decision. Among more players each has less to give up.
    pub fn of(given_up: f32, players: usize) -> Self {
        let share = given_up * players as f32;
        let earned = BOUNDS.into_iter().find(|&(bound, _)| share <= bound);
        earned.map_or(Self::Beginner, |(_, grade)| grade)
    }
}
