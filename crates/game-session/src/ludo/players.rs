//! The computer's players and its judge, for a session's jobs.

use super::{Board, Endings};
use crate::Level;
use crate::custom::{self, Choice, Comparison, Grade};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use game_ai::kind::Dice;
use game_ai::{Limits, Turn};
use ludo_ai::{Computer, Network, Review, Strength, WinChances};
use ludo_rules::{Move, Player, Position};

/// Each is made when it is first needed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Players {
    endings: Option<Endings>,
    by_level: BTreeMap<Level, Computer>,
}

fn strength_of(level: Level) -> Strength {
    match level {
        Level::Easy => ludo_ai::Level::Easy.strength(),
        Level::Medium => ludo_ai::Level::Medium.strength(),
        Level::Strength(number) => Strength::new(number).unwrap_or(Strength::MAX),
        _ => Strength::MAX,
    }
}

impl Players {
    pub(super) fn with_endings(endings: Option<Endings>) -> Self {
        Self {
            endings,
            ..Self::default()
        }
    }

    fn player(&mut self, level: Level) -> &mut Computer {
        self.by_level.entry(level).or_insert_with(|| {
            let mut computer = Computer::with_strength(strength_of(level), 0);
            computer.set_endings(self.endings.clone());
            computer
        })
    }

    /// Every colour's chance before a roll.
    fn chances_in(&self, position: &Position) -> Vec<f32> {
        let chance = |player| {
            let exact = self
                .endings
                .as_ref()
                .and_then(|endings| endings.chance(position, player));
            exact.unwrap_or_else(|| Network::new().chance(position, player))
        };
        Player::ALL.map(chance).into()
    }
}

impl custom::Computer<Board, Dice> for Players {
    fn limits(&mut self, level: Level) -> Limits {
        strength_of(level).limits()
    }

    fn choose(
        &mut self,
        level: Level,
        turn: Turn<'_, Board, Dice>,
        limits: &Limits,
    ) -> Option<Choice<Move>> {
        let position = turn.game.position();
        let is_forced = position.distinct_moves(turn.roll).len() == 1;
        let limits = if is_forced {
            limits.clone().with_depth(1)
        } else {
            limits.clone()
        };

        let computer = self.player(level);
        computer.reseed(turn.seed);
        let best = *computer.advise(position, turn.roll, &limits).first()?;

        let mut choice = Choice::new(best.ply.answer(), self.chances_in(best.ply.after()));
        choice.depth = best.depth;
        choice.is_final = is_forced || best.exact;
        Some(choice)
    }

    fn chances(&mut self, board: &Board, _: &[Board], _: &Limits) -> Vec<f32> {
        self.chances_in(board.position())
    }

    fn compare(
        &mut self,
        turn: Turn<'_, Board, Dice>,
        played: Move,
        limits: &Limits,
    ) -> Option<Comparison<Move>> {
        let ply = turn.game.position().ply(turn.roll, played).ok()?;
        let limits = limits.clone().with_depth(Review::limits().depth_limit()?);
        let review = self.player(Level::Hard).review_answer(ply, &limits);

        let by_side = |chances: WinChances| Player::ALL.map(|player| chances.of(player)).into();
        let mut comparison = Comparison::new(
            review.best,
            by_side(review.after_roll),
            by_side(review.after),
        );
        comparison.is_exact = review.exact;
        Some(comparison)
    }

    fn least_mistake(&self) -> f32 {
        Review::LEAST_MISTAKE
    }

    fn grade(&self, given_up: f32, players: usize) -> Option<Grade> {
        Some(match ludo_ai::Grade::of(given_up, players) {
            ludo_ai::Grade::Beginner => Grade::Beginner,
            ludo_ai::Grade::Casual => Grade::Casual,
            ludo_ai::Grade::Good => Grade::Good,
            ludo_ai::Grade::Strong => Grade::Strong,
            _ => Grade::Expert,
        })
    }

    fn lacks_tables(&self) -> bool {
        self.endings.is_none()
    }
}
