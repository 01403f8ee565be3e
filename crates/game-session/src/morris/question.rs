//! The thinking behind Morris's jobs.

use super::Seat;
use super::settings::seat_of;
use super::state::State;
use crate::host::{Order, Thinking, own_player_name};
use crate::job::{self, Analysis, Errand, Library, OwnTurn, Slice, Slip, Task, Thought};
use crate::seat::Sitter;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::time::Duration;
use game_ai::{Limits, Report, Score};
use morris_ai::{Chances, Computer, Level, SearchPosition, Strength};
use morris_rules::{Game, Move, Player};
use serde::{Deserialize, Serialize};

/// How far a review or an evaluation searches. The chances are calibrated for about this depth.
const JUDGING_DEPTH: u32 = 10;
const JUDGING_NODES: u64 = 150_000;
const JUDGING_TABLE_BYTES: usize = 1 << 20;
/// The scores of the weaker players say little, so their moves get a glance from Hard.
const GLANCE_NODES: u64 = 5_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Question {
    game: Game,
    task: Task,
    seed: u32,
    /// For a move, what is left of its time. For a review, the time for each search.
    time: Option<Duration>,
    #[serde(skip)]
    nodes_used: u64,
    #[serde(skip)]
    analysis: Analysis,
}

impl Thinking for State {
    fn question(&self, order: Order) -> job::Question {
        let seed = order.seed.wrapping_add(self.game.moves().len() as u32);
        let usual_time = match order.task {
            Task::Move(Sitter::Own) => {
                return job::Question::Errand(own_errand(&self.game, seed, order.time(None)));
            }
            Task::Move(sitter) => limits_of(seat_of(sitter)).time_limit(),
            Task::Suggest => Level::Hard.limits().time_limit(),
            Task::Evaluate | Task::Review => None,
        };

        job::Question::Morris(Question {
            game: self.game.clone(),
            task: order.task,
            seed,
            time: order.time(usual_time),
            nodes_used: 0,
            analysis: Analysis::default(),
        })
    }
}

fn limits_of(seat: Seat) -> Limits {
    match seat {
        Seat::Computer(level) => level.limits(),
        Seat::Strength(strength) => strength.limits(),
        Seat::Person | Seat::Own => Level::Hard.limits(),
    }
}

fn own_errand(game: &Game, seed: u32, time: Option<Duration>) -> Errand {
    let legal_moves = game.legal_moves().to_vec();
    let earlier = &game.positions()[..game.moves().len()];
    let turn = OwnTurn {
        game: SearchPosition::from(*game.position()),
        roll: (),
        notations: legal_moves.iter().map(Move::to_string).collect(),
        legal_moves,
        history: earlier.iter().map(|&position| position.into()).collect(),
        played: game.moves().into(),
        seed: seed.into(),
        time,
    };

    let name = own_player_name(game.position().turn().index());
    Errand::new(move |thinker, limits| match thinker.find(&name) {
        Some(player) => turn.ask(player, limits),
        None => Thought::default(),
    })
}

impl Question {
    pub(crate) fn think(&mut self, slice: Slice<'_>) -> Thought {
        match self.task {
            Task::Move(sitter) => self.choose(seat_of(sitter), slice),
            Task::Suggest => self.choose(Seat::Computer(Level::Perfect), slice),
            Task::Evaluate => Thought::chances(self.judge(&self.game, JUDGING_NODES, slice)),
            Task::Review => self.review_next_move(slice),
        }
    }

    /// Each slice starts again at depth 1, and the table carries it quickly to where the last one
    /// stopped.
    fn choose(&mut self, seat: Seat, slice: Slice<'_>) -> Thought {
        // Hard does without tables, so that it stays a level of its own.
        let seat = match seat {
            Seat::Computer(Level::Perfect) if !slice.library.has_tables() => {
                Seat::Computer(Level::Hard)
            }
            seat => seat,
        };
        let name = format!("morris {seat:?}");
        let computer = slice
            .thinker
            .player(&name, || new_computer(seat, slice.library));
        computer.reseed(self.seed.into());

        if is_quick(seat) || self.game.legal_moves().len() < 2 {
            let choice = computer.choose(&self.game);
            return self.with_glance(choice, slice);
        }

        let time = self.time.map_or(slice.time, |left| left.min(slice.time));
        let nodes_left = limits_of(seat)
            .node_limit()
            .map(|all| all.saturating_sub(self.nodes_used));
        let mut limits = slice.limits.with_time(time);
        if let Some(nodes) = nodes_left {
            limits = limits.with_nodes(nodes);
        }

        let mut is_looked_up = false;
        let report = computer.analyse(&self.game, 1, &limits, |it| is_looked_up = it.depth == 0);
        self.time = self.time.map(|left| left - time);
        self.nodes_used += report.stats.nodes;

        let is_spent = self.time.is_some_and(|left| left.is_zero())
            || nodes_left.is_some_and(|nodes| report.stats.nodes >= nodes)
            || slice.time == Duration::MAX;
        Thought {
            choice: report
                .best_move()
                .map(|mv| mv.to_string())
                .unwrap_or_default(),
            chances: chances_by_search(&self.game, report.score()),
            trouble: table_trouble(computer),
            depth: report.depth,
            wants_more: !(is_spent || is_looked_up || is_settled(&report)),
            ..Thought::default()
        }
    }

    fn with_glance(&self, choice: Option<Move>, slice: Slice<'_>) -> Thought {
        let mut after = self.game.clone();
        let Some(mv) = choice.filter(|&mv| after.play(mv).is_ok()) else {
            return Thought::default();
        };
        let mut thought = Thought::choice(mv.to_string());
        thought.chances = self.judge(&after, GLANCE_NODES, slice);
        thought
    }

    /// The chances in a game as it stands.
    fn judge(&self, game: &Game, nodes: u64, slice: Slice<'_>) -> Vec<f32> {
        if let Some(outcome) = game.outcome() {
            return match outcome.winner() {
                Some(winner) => by_side(winner, 1.0),
                None => vec![0.5; 2],
            };
        }
        let limits = self.judging_limits(&slice).with_nodes(nodes);
        let report = judge_in(slice).analyse(game, 1, &limits, |_| {});
        chances_by_search(game, report.score())
    }

    fn judging_limits(&self, slice: &Slice<'_>) -> Limits {
        let limits = slice.limits.clone();
        let limits = limits.with_depth(JUDGING_DEPTH).with_nodes(JUDGING_NODES);
        limits.with_time(self.time.unwrap_or(Duration::MAX))
    }

    fn review_next_move(&mut self, slice: Slice<'_>) -> Thought {
        let step = self.analysis.course.len().saturating_sub(1);
        let Some(&played) = self.game.moves().get(step) else {
            return Thought::review(Some(core::mem::take(&mut self.analysis)));
        };
        let before = self.game.positions()[step];
        let mut one_move = Game::from(before);
        _ = one_move.play(played);

        let limits = self.judging_limits(&slice);
        let Some(review) = judge_in(slice).review(&one_move, &limits).pop() else {
            return Thought::default();
        };
        let chance = review.played_chances.expected_points();
        let better_chance = review.best_chances.expected_points();

        if step == 0 {
            self.analysis
                .course
                .push(by_side(before.turn(), better_chance));
        }
        self.analysis.course.push(by_side(before.turn(), chance));
        if review.is_mistake() {
            self.analysis.slips.push(Slip {
                step,
                played: played.to_string(),
                better: review.best.to_string(),
                chance,
                better_chance,
                is_exact: review.exact,
            });
        }
        Thought::review(None)
    }
}

/// Whether a seat takes about a millisecond, and so is never cut short.
fn is_quick(seat: Seat) -> bool {
    match seat {
        Seat::Computer(level) => level < Level::Hard,
        Seat::Strength(strength) => strength < Strength::MAX,
        Seat::Person | Seat::Own => false,
    }
}

/// Whether a search has seen the game to its end.
fn is_settled(report: &Report<Move, Score>) -> bool {
    let Some(score) = report.score() else {
        return true;
    };
    let plies = score.plies_to_win().or(score.plies_to_loss());
    plies.is_some_and(|plies| plies <= report.depth) || report.depth >= Limits::MAX_DEPTH
}

fn new_computer(seat: Seat, library: &Library) -> Computer {
    match seat {
        Seat::Strength(strength) => Computer::with_strength(strength, 0),
        Seat::Computer(Level::Perfect) => with_tables(Computer::new(Level::Perfect, 0), library),
        Seat::Computer(level) => Computer::new(level, 0),
        Seat::Person | Seat::Own => Computer::new(Level::Hard, 0),
    }
}

/// Hard with a small table of its own, and any solved tables.
fn judge_in(slice: Slice<'_>) -> &mut Computer {
    let name = format!("morris judge {}", slice.library.has_tables());
    slice.thinker.player(&name, || {
        let options = Computer::hard_options().with_table_bytes(JUDGING_TABLE_BYTES);
        let computer = Computer::with_options(Level::Hard, 0, options);
        let computer = computer.unwrap_or_else(|_| Computer::new(Level::Hard, 0));
        with_tables(computer, slice.library)
    })
}

#[cfg(feature = "solver")]
fn with_tables(mut computer: Computer, library: &Library) -> Computer {
    computer.set_tables(library.tables.clone());
    computer
}

#[cfg(not(feature = "solver"))]
fn with_tables(computer: Computer, _: &Library) -> Computer {
    computer
}

#[cfg(feature = "solver")]
fn table_trouble(computer: &Computer) -> Option<String> {
    computer.table_error().map(ToString::to_string)
}

#[cfg(not(feature = "solver"))]
fn table_trouble(_: &Computer) -> Option<String> {
    None
}

fn chances_by_search(game: &Game, score: Option<Score>) -> Vec<f32> {
    let position = game.position();
    match score {
        Some(score) => by_side(
            position.turn(),
            Chances::of(score, position).expected_points(),
        ),
        None => Vec::new(),
    }
}

/// Both sides' chances, from one player's.
fn by_side(player: Player, chance: f32) -> Vec<f32> {
    match player {
        Player::White => vec![chance, 1.0 - chance],
        Player::Black => vec![1.0 - chance, chance],
    }
}
