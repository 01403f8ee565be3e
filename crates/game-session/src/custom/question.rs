//! The thinking behind the jobs of a game of the user's own.

use super::state::State;
use super::{BoardGame, Level};
use crate::Thinker;
use crate::host::{History, Order, Thinking, own_player_name};
use crate::job::{Analysis, Errand, OwnTurn, Question, Slip, Task, Thought};
use crate::seat::Sitter;
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use game_ai::kind::Plain;
use game_ai::{Agent, Limits, Outcome};

/// How far a review or an evaluation searches.
const JUDGING_NODES: u64 = 30_000;
/// The fall in a player's chance that makes a mistake. It is half of what giving up a draw costs.
const MISTAKE: f32 = 0.25;

impl<G: BoardGame> Thinking for State<G> {
    fn question(&self, order: Order) -> Question {
        let state = self.clone();
        let level = match order.task {
            Task::Move(Sitter::Easy) => Level::Easy,
            Task::Move(Sitter::Medium) => Level::Medium,
            _ => Level::Hard,
        };

        let mut analysis = Analysis::default();
        let mut last_best = String::new();
        Question::Errand(Errand::new(move |thinker, limits| match order.task {
            Task::Move(Sitter::Own) => state.ask_own_player(order, thinker, limits),
            Task::Move(_) | Task::Suggest => state.ask(level, order, thinker, limits),
            Task::Evaluate => state.judge(order, thinker, limits),
            Task::Review => {
                let step = analysis.course.len();
                let thought = state.rewound(step).judge(order, thinker, limits);
                let best = core::mem::replace(&mut last_best, thought.choice);
                state.add_to_review(&mut analysis, best, thought.chances);
                Thought::review((step == state.step_count()).then(|| analysis.clone()))
            }
        }))
    }
}

impl<G: BoardGame> State<G> {
    fn turn_for(&self, order: Order) -> OwnTurn<G, Plain> {
        let legal_moves = self.legal_moves();
        let position = self.position();
        OwnTurn {
            game: position.clone(),
            roll: (),
            notations: legal_moves
                .iter()
                .map(|&mv| position.notation(mv))
                .collect(),
            legal_moves,
            history: self.positions[..self.moves.len()].into(),
            played: self.moves.clone(),
            seed: u64::from(order.seed) + self.moves.len() as u64,
            time: order.time(None),
        }
    }

    fn ask_own_player(&self, order: Order, thinker: &mut Thinker, limits: &Limits) -> Thought {
        match thinker.find(&own_player_name(self.position().turn())) {
            Some(player) => self.turn_for(order).ask(player, limits),
            None => Thought::default(),
        }
    }

    fn ask(&self, level: Level, order: Order, thinker: &mut Thinker, limits: &Limits) -> Thought {
        let computer = thinker.player(&format!("{level:?}"), || {
            let mut computer = G::computer(level);
            computer.new_game(order.seed.into());
            computer
        });
        self.turn_for(order).ask(computer, limits)
    }

    /// Hard's move and the chances, after a short search. They are even if it does not tell them.
    fn judge(&self, order: Order, thinker: &mut Thinker, limits: &Limits) -> Thought {
        let mut thought = match self.position().outcome() {
            Some(Outcome::Winner(0)) => Thought::chances(vec![1.0, 0.0]),
            Some(Outcome::Winner(_)) => Thought::chances(vec![0.0, 1.0]),
            _ if self.outcome().is_some() => Thought::default(),
            _ => self.ask(
                Level::Hard,
                order,
                thinker,
                &limits.clone().with_nodes(JUDGING_NODES),
            ),
        };
        thought.chances.resize(2, 0.5);
        thought
    }

    /// Adds the chances after one more step. `best` is the move that was judged best before it.
    fn add_to_review(&self, analysis: &mut Analysis, best: String, chances: Vec<f32>) {
        if let Some(chances_before) = analysis.course.last() {
            let step = analysis.course.len() - 1;
            let before = &self.positions[step];
            let slip = Slip {
                step,
                played: before.notation(self.moves[step]),
                better: best,
                chance: chances[before.turn()],
                better_chance: chances_before[before.turn()],
                is_exact: false,
            };
            if slip.cost() >= MISTAKE && slip.played != slip.better {
                analysis.slips.push(slip);
            }
        }
        analysis.course.push(chances);
    }
}
