//! What a match may know of a game besides its rules: how lucky a roll was, and when the result is
//! no longer in doubt.

use super::{Ending, Thought};
use crate::suite::{PlayerSpec, SpecError};
use crate::{Chances, Score};
use alloc::boxed::Box;
use core::fmt;

type Evaluate<'a, G> = dyn Fn(&G) -> Chances + Sync + 'a;
type LookUp<'a, G> = dyn Fn(&G) -> Option<Chances> + Sync + 'a;

/// Measures the luck in the games of a match, and ends those that are decided. A new one does
/// neither.
#[doc(alias("adjudication", "adjudicator"))]
pub struct Judge<'a, G> {
    pub(super) evaluate: Option<Box<Evaluate<'a, G>>>,
    pub(super) look_up: Option<Box<LookUp<'a, G>>>,
    pub(super) score_rule: Option<ScoreRule>,
}

impl<'a, G> Judge<'a, G> {
    /// A judge that lets every game run to its end.
    pub fn new() -> Self {
        Self {
            evaluate: None,
            look_up: None,
            score_rule: None,
        }
    }

    /// Measures each game's [luck](super::GameResult::luck): the sum, over everyone's rolls, of how
    /// far each moved the first player's chance.
    ///
    /// `evaluate` guesses the chances in an unfinished game. However poor it is, the luck is 0 on
    /// average, and so favours nobody. The better it is, the fewer games a match needs.
    #[must_use]
    pub fn with_luck(self, evaluate: impl Fn(&G) -> Chances + Sync + 'a) -> Self {
        Self {
            evaluate: Some(Box::new(evaluate)),
            ..self
        }
    }

    /// Ends a game after the first move to a position whose true result `look_up` knows.
    #[doc(alias("tablebase", "tb"))]
    #[must_use]
    pub fn with_tables(self, look_up: impl Fn(&G) -> Option<Chances> + Sync + 'a) -> Self {
        Self {
            look_up: Some(Box::new(look_up)),
            ..self
        }
    }

    /// Ends a game of two sides once the players' own scores have decided it.
    #[must_use]
    pub fn with_scores(self, rule: ScoreRule) -> Self {
        Self {
            score_rule: Some(rule),
            ..self
        }
    }

    /// Whether it measures the luck.
    pub fn measures_luck(&self) -> bool {
        self.evaluate.is_some()
    }

    /// Whether it ends games by tables.
    pub fn has_tables(&self) -> bool {
        self.look_up.is_some()
    }

    /// The rule by which it ends games on the players' scores.
    pub fn score_rule(&self) -> Option<ScoreRule> {
        self.score_rule
    }

    /// The result of a game that is decided, and how that is known.
    pub(super) fn verdict(&self, game: &G, streaks: &Streaks) -> Option<(Chances, Ending)> {
        if let Some(look_up) = &self.look_up
            && let Some(known) = look_up(game)
        {
            return Some((known, Ending::Tables));
        }
        let agreed = streaks.verdict(self.score_rule?)?;
        Some((agreed, Ending::Scores))
    }
}

impl<G> Default for Judge<'_, G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G> fmt::Debug for Judge<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Judge")
            .field("measures_luck", &self.measures_luck())
            .field("has_tables", &self.has_tables())
            .field("score_rule", &self.score_rule)
            .finish()
    }
}

/// When the players' scores decide a game. Both players must agree, for several moves in a row, so
/// one that gives no scores is never adjudicated. Each score is in its player's own units.
///
/// ```
/// use game_ai::arena::ScoreRule;
///
/// let rule = ScoreRule::new(4).with_win(600).with_draw(10, 40);
/// assert_eq!(rule.to_string(), "moves=4,win=600,draw=10,after=40");
/// ```
#[doc(alias("resign", "draw adjudication"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreRule {
    moves: u32,
    win: Option<u16>,
    draw: Option<u16>,
    draw_after: u32,
}

impl ScoreRule {
    /// A rule under which the players must agree for so many moves in a row each. It decides
    /// nothing until it is given a win or a draw.
    pub fn new(moves: u32) -> Self {
        Self {
            moves,
            win: None,
            draw: None,
            draw_after: 0,
        }
    }

    /// A side wins when it scores itself at least `score` ahead, and the other as far behind.
    #[must_use]
    pub fn with_win(self, score: u16) -> Self {
        Self {
            win: Some(score),
            ..self
        }
    }

    /// The game is drawn when both scores are within `score` of 0, once each side has made `after`
    /// moves.
    #[must_use]
    pub fn with_draw(self, score: u16, after: u32) -> Self {
        Self {
            draw: Some(score),
            draw_after: after,
            ..self
        }
    }

    /// Takes a rule from settings as it writes them, if they have `win` or `draw`. By default `moves`
    /// is 4, and `after` is 20.
    ///
    /// # Errors
    /// If one has a wrong value, or a score could mean both a win and a draw.
    pub fn take_from(spec: &mut PlayerSpec) -> Result<Option<Self>, SpecError> {
        if !spec.has("win") && !spec.has("draw") {
            return Ok(None);
        }
        let greatest = Score::MAX_ESTIMATE as u16;
        let win = spec.take_within("win", 1..=greatest)?;
        Ok(Some(Self {
            moves: spec.take_within("moves", 1..=1000)?.unwrap_or(4),
            win,
            draw: spec.take_within("draw", 0..=win.unwrap_or(greatest) - 1)?,
            draw_after: spec.take("after")?.unwrap_or(20),
        }))
    }

    /// What a score claims for the side that gives it.
    fn claim(self, score: Score) -> Option<Claim> {
        let value = score.value();
        if self.draw.is_some_and(|draw| value.abs() <= draw.into()) {
            return Some(Claim::Draw);
        }
        match self.win.map(i32::from) {
            Some(win) if value >= win => Some(Claim::Win),
            Some(win) if value <= -win => Some(Claim::Loss),
            _ => None,
        }
    }
}

/// `moves=4,win=600,draw=10,after=40`, with only what was set.
impl fmt::Display for ScoreRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "moves={}", self.moves)?;
        if let Some(win) = self.win {
            write!(f, ",win={win}")?;
        }
        if let Some(draw) = self.draw {
            write!(f, ",draw={draw},after={}", self.draw_after)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Win,
    Draw,
    Loss,
}

/// What the two sides of a game have lately made of it.
#[derive(Default)]
pub(super) struct Streaks([Streak; 2]);

#[derive(Default)]
struct Streak {
    claim: Option<Claim>,
    /// The moves in a row that have made that claim.
    length: u32,
    /// All the moves of the side.
    moves: u32,
}

impl Streaks {
    /// Takes note of a move that `side` has chosen.
    pub(super) fn add(&mut self, rule: ScoreRule, side: usize, thought: &Thought) {
        let streak = &mut self.0[side];
        let claim = thought.score.to_score().and_then(|score| rule.claim(score));
        if claim != streak.claim {
            streak.claim = claim;
            streak.length = 0;
        }
        streak.length += 1;
        streak.moves += 1;
    }

    fn verdict(&self, rule: ScoreRule) -> Option<Chances> {
        if self.0.iter().any(|streak| streak.length < rule.moves) {
            return None;
        }
        let may_draw = self.0.iter().all(|streak| streak.moves >= rule.draw_after);
        match [self.0[0].claim?, self.0[1].claim?] {
            [Claim::Win, Claim::Loss] => Some(Chances::winner(0)),
            [Claim::Loss, Claim::Win] => Some(Chances::winner(1)),
            [Claim::Draw, Claim::Draw] if may_draw => Some(Chances::equal(2)),
            _ => None,
        }
    }
}
