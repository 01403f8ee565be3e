//! Simple players that serve as yardsticks.

use game_ai::Rng;
use ludo_rules::{Move, Player, Position, Progress, Roll};

/// A player with a rule of thumb. Ties are broken at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Baseline {
    /// Any token that can move.
    Random,
    /// The token furthest along.
    Fast,
    /// A capture, if there is one.
    Aggressive,
    /// The move that leaves the fewest threats: pairs of an own token on an unsafe square of the
    /// track, and an enemy token 1 to 6 squares behind it that could land there.
    Defensive,
    /// Defensive; among equals, aggressive; then fast.
    Mixed,
}

game_text::names!(Baseline, "a baseline", {
    Random => "random", Fast => "fast", Aggressive => "aggressive", Defensive => "defensive", Mixed => "mixed",
});

impl Baseline {
    /// Every baseline.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Fast,
        Self::Aggressive,
        Self::Defensive,
        Self::Mixed,
    ];

    /// Its answer to a roll, or `None` if the game is over. Of tokens with the same progress it
    /// names the first.
    pub fn choose(self, position: &Position, roll: Roll, rng: &mut Rng) -> Option<Move> {
        let legal = position.legal_moves(roll);
        if legal.len() < 2 {
            return legal.first().copied();
        }
        let tokens = position.tokens(position.turn());
        let from = |mv: Move| mv.token().map(|token| tokens[token.index()]);
        let merit = |mv: Move| {
            let safety = || -threats(&position.play_unchecked(roll, mv), position.turn());
            let captures = || {
                position
                    .ply(roll, mv)
                    .is_ok_and(|ply| ply.captures().next().is_some())
            };
            match self {
                Self::Random => (0, false, None),
                Self::Fast => (0, false, from(mv)),
                Self::Aggressive => (0, captures(), None),
                Self::Defensive => (safety(), false, None),
                Self::Mixed => (safety(), captures(), from(mv)),
            }
        };
        let (_, chosen) = legal
            .iter()
            .map(|&mv| ((merit(mv), rng.next_u64()), mv))
            .max()?;
        legal.iter().copied().find(|&mv| from(mv) == from(chosen))
    }
}

fn threats(position: &Position, player: Player) -> i32 {
    let exposed = position.tokens(player).map(|token| {
        token
            .square(player)
            .filter(|&square| !position.rules().is_safe(square))
    });
    let mut count = 0;
    for enemy in (position.playing() - position.team_of(player)).iter() {
        for steps in position
            .tokens(enemy)
            .into_iter()
            .filter_map(Progress::steps)
        {
            let reach = (1..=6).filter_map(|pips| Progress::new(steps + pips)?.square(enemy));
            count += reach
                .map(|square| exposed.iter().filter(|&&own| own == Some(square)).count())
                .sum::<usize>();
        }
    }
    count as i32
}
