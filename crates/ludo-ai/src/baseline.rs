//! Simple players that serve as yardsticks.

use core::cmp::Reverse;
use game_ai::Rng;
use ludo_rules::{Move, Player, Position, Progress, Roll};

/// A player with a rule of thumb. Ties are broken at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "Heuristic", alias = "Strategy")]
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
    /// A capture; or else leaving the yard; or else fast.
    Greedy,
}

game_text::names!(Baseline, "a baseline", {
    Random => "random",
    Fast => "fast",
    Aggressive => "aggressive",
    Defensive => "defensive",
    Mixed => "mixed",
    Greedy => "greedy",
});

/// How much a baseline likes a move. The fields are compared in order, and one that the baseline
/// does not care about has the same value for every move.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The threats that the move leaves. Fewer are better.
    threats: Reverse<usize>,
    captures: bool,
    leaves_yard: bool,
    /// How far the token has come.
    progress: Option<Progress>,
}

impl Baseline {
    /// Every baseline.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Fast,
        Self::Aggressive,
        Self::Defensive,
        Self::Mixed,
        Self::Greedy,
    ];

    /// Its answer to a roll, or `None` if the game is over. Of tokens with the same progress it
    /// names the first.
    ///
    /// ```
    /// use ludo_ai::{Baseline, Rng};
    /// use ludo_rules::{Position, Roll, Token};
    ///
    /// let position: Position = "red=3,40,12,yard yellow=yard,yard,yard,yard".parse()?;
    /// let mv = Baseline::Fast.choose(&position, Roll::SIX, &mut Rng::new(1));
    /// assert_eq!(mv, Some(Token::ALL[1].into()));
    /// # Ok::<(), ludo_rules::ParseError>(())
    /// ```
    pub fn choose(self, position: &Position, roll: Roll, rng: &mut Rng) -> Option<Move> {
        let legal = position.legal_moves(roll);
        if legal.len() < 2 {
            return legal.first().copied();
        }

        let best = legal.into_iter().max_by_key(|&mv| {
            let tie_break = rng.next_u64();
            (self.merit(position, roll, mv), tie_break)
        })?;

        let from = origin(position, best);
        legal.into_iter().find(|&mv| origin(position, mv) == from)
    }

    fn merit(self, position: &Position, roll: Roll, mv: Move) -> Merit {
        let mut merit = Merit::default();
        if matches!(self, Self::Defensive | Self::Mixed) {
            let after = position.play_unchecked(roll, mv);
            merit.threats = Reverse(count_threats(&after, position.turn()));
        }
        if matches!(self, Self::Aggressive | Self::Mixed | Self::Greedy) {
            merit.captures = is_capture(position, roll, mv);
        }
        if self == Self::Greedy {
            merit.leaves_yard = origin(position, mv) == Some(Progress::YARD);
        }
        if matches!(self, Self::Fast | Self::Mixed | Self::Greedy) {
            merit.progress = origin(position, mv);
        }
        merit
    }
}

/// Where the token that a move names stands, or `None` for a pass.
fn origin(position: &Position, mv: Move) -> Option<Progress> {
    let token = mv.token()?;
    Some(position.tokens(position.turn())[token.index()])
}

fn is_capture(position: &Position, roll: Roll, mv: Move) -> bool {
    position
        .ply(roll, mv)
        .is_ok_and(|ply| ply.captures().next().is_some())
}

/// Counts the pairs of a token of `player` on an unsafe square, and an enemy token that one roll
/// could bring there if nothing stood in its way.
fn count_threats(position: &Position, player: Player) -> usize {
    let board = position.rules().board();
    let square_after = |enemy, steps| board.square(Progress::new(steps)?, enemy);
    let exposed = position.tokens(player).map(|token| {
        board
            .square(token, player)
            .filter(|&square| !position.rules().is_safe(square))
    });
    let enemies = position.playing() - position.team_of(player);

    let mut threats = 0;
    for enemy in enemies.iter() {
        for steps in position
            .tokens(enemy)
            .into_iter()
            .filter_map(Progress::steps)
        {
            for roll in Roll::ALL {
                if let Some(square) = square_after(enemy, steps + roll.pips()) {
                    threats += exposed.iter().filter(|&&own| own == Some(square)).count();
                }
            }
        }
    }
    threats
}
