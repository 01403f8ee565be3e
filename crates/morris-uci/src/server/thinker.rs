//! Whoever chooses the engine's moves: the project's computer, or a player of the user's own.

use super::board::Board;
use super::command::ComputerSetting;
use game_ai::{Agent, Assessment, Limits, OnDepth, Report, Turn};
use game_text::ParseError;
use morris_ai::SearchPosition;
use morris_rules::{Game, Move};

/// What a `go` asks for.
pub(super) struct Task {
    pub(super) game: Game,
    /// The legal moves that may be chosen. There are none only in a finished game.
    pub(super) moves: Vec<Move>,
    pub(super) limits: Limits,
    pub(super) seeks_mate: bool,
}

pub(super) trait Thinker: Send {
    /// The `option` lines for what [`set`](Self::set) takes.
    fn options(&self) -> Vec<String> {
        Vec::new()
    }

    fn set(&mut self, _: ComputerSetting, _: &mut Board) -> Result<(), ParseError> {
        Err(ParseError::new("this engine has no such option"))
    }

    fn reseed(&mut self, seed: u64);

    fn new_game(&mut self);

    /// The limits of a plain `go`.
    fn limits(&self) -> Limits;

    /// Whether it is set to report several lines.
    fn is_ranking(&self) -> bool {
        false
    }

    /// What the sender of a `go` should know, if it cannot play as it is set to.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }

    /// Chooses a move in an unfinished game.
    fn think(&mut self, task: &Task, on_depth: OnDepth<'_, Move>) -> Report<Move, Assessment>;

    /// A fault that it has met and played on from. Each is given once.
    fn take_fault(&mut self) -> Option<String> {
        None
    }
}

/// A player of the user's own.
pub(super) struct Guest<A> {
    agent: A,
    seed: u64,
}

impl<A> Guest<A> {
    pub(super) fn new(agent: A) -> Self {
        Self { agent, seed: 0 }
    }
}

impl<A: Agent<SearchPosition> + Send> Thinker for Guest<A> {
    fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.new_game();
    }

    fn new_game(&mut self) {
        self.agent.new_game(self.seed);
    }

    fn limits(&self) -> Limits {
        self.agent.limits()
    }

    fn think(&mut self, task: &Task, on_depth: OnDepth<'_, Move>) -> Report<Move, Assessment> {
        let played = task.game.moves();
        let earlier = task.game.positions()[..played.len()].iter();
        let history: Vec<SearchPosition> = earlier.map(|&position| position.into()).collect();
        let game = SearchPosition::from(*task.game.position());

        let mut turn = Turn::new(&game, (), &task.moves);
        turn.history = &history;
        turn.played = played;
        turn.seed = self.seed ^ task.game.position().key();
        self.agent.think(turn, &task.limits, on_depth)
    }
}
