//! The computer's players and its judge, for a session's jobs.

use super::Board;
use crate::Level;
use crate::custom::{self, Choice, Comparison};
use crate::shared::converted;
use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::time::Duration;
use game_ai::{Agent, Assessment, Limits, Report, Turn};
use morris_ai::{Chances, Computer, Strength};
use morris_rules::{Game, Move, Player, Position};

/// How far a review or an evaluation searches. The chances are calibrated for about this depth.
const JUDGING_DEPTH: u32 = 10;
const JUDGING_NODES: u64 = 150_000;
const JUDGING_TABLE_BYTES: usize = 1 << 20;
/// The scores of the weaker players say little, so their moves get a glance from Hard.
const GLANCE_NODES: u64 = 5_000;
/// How many plies of what is expected a player is told, and how far each of them is searched.
const EXPECTED_PLIES: usize = 7;
const EXPECTING_NODES: u64 = 20_000;

/// Each is made when it is first needed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Players {
    #[cfg(feature = "solver")]
    tables: Option<morris_solver::Tables>,
    by_level: BTreeMap<Level, Computer>,
    judge: Option<Computer>,
}

impl Players {
    #[cfg(feature = "solver")]
    pub(super) fn with_tables(tables: Option<morris_solver::Tables>) -> Self {
        Self {
            tables: tables.filter(|tables| !tables.is_empty()),
            ..Self::default()
        }
    }

    #[cfg(feature = "solver")]
    fn given_tables(&self, mut computer: Computer) -> Computer {
        computer.set_tables(self.tables.clone());
        computer
    }

    #[cfg(not(feature = "solver"))]
    fn given_tables(&self, computer: Computer) -> Computer {
        computer
    }

    fn player(&mut self, level: Level) -> &mut Computer {
        let computer = self.by_level.remove(&level).unwrap_or_else(|| match level {
            Level::Easy => Computer::new(morris_ai::Level::Easy, 0),
            Level::Medium => Computer::new(morris_ai::Level::Medium, 0),
            Level::Perfect => self.given_tables(Computer::new(morris_ai::Level::Perfect, 0)),
            Level::Strength(number) => {
                Computer::with_strength(Strength::new(number).unwrap_or(Strength::MAX), 0)
            }
            _ => Computer::new(morris_ai::Level::Hard, 0),
        });
        self.by_level.entry(level).or_insert(computer)
    }

    /// Hard with a small table of its own, and any solved tables.
    fn judge(&mut self) -> &mut Computer {
        let judge = self.judge.take().unwrap_or_else(|| {
            let hard = morris_ai::Level::Hard;
            let options = Computer::hard_options().with_table_bytes(JUDGING_TABLE_BYTES);
            let computer = Computer::with_options(hard, 0, options);
            self.given_tables(computer.unwrap_or_else(|_| Computer::new(hard, 0)))
        });
        self.judge.insert(judge)
    }

    fn look_at(&mut self, board: &Board, history: &[Board], limits: &Limits) -> Vec<f32> {
        let position = board.position();
        if let Some(outcome) = position.outcome() {
            return outcome
                .winner()
                .map_or(vec![0.5; 2], |winner| by_side(winner, 1.0));
        }
        let moves = position.legal_moves();
        let mut turn = Turn::new(board, (), &moves);
        turn.history = history;
        let judge = self.judge();
        let limits = judging(limits);
        let report = converted(turn, Board::searched, |turn| {
            judge.think(turn, &limits, &mut |_| {})
        });
        chances_by_search(position, &report)
    }
}

impl custom::Computer<Board> for Players {
    fn limits(&mut self, level: Level) -> Limits {
        self.player(level).limits()
    }

    fn choose(
        &mut self,
        level: Level,
        turn: Turn<'_, Board>,
        limits: &Limits,
    ) -> Option<Choice<Move>> {
        let computer = self.player(level);
        computer.reseed(turn.seed);

        // These take about a millisecond, and so are never cut short.
        let is_quick = matches!(level, Level::Easy | Level::Medium | Level::Strength(..10));
        if is_quick || turn.legal_moves.len() == 1 {
            let own = computer.limits();
            let mv = converted(turn, Board::searched, |turn| {
                computer.choose_move(turn, &own)
            })?;
            let after = game_ai::Game::play(turn.game, mv);
            let chances = self.look_at(&after, &[], &limits.clone().with_nodes(GLANCE_NODES));
            return Some(Choice::new(mv, chances));
        }

        let mut is_looked_up = false;
        let mut on_depth = |report: &Report<_, _>| is_looked_up = report.depth == 0;
        let report = converted(turn, Board::searched, |turn| {
            computer.think(turn, limits, &mut on_depth)
        });
        let mut choice = Choice::new(
            report.best_move()?,
            chances_by_search(turn.game.position(), &report),
        );
        choice.depth = report.depth;
        choice.is_final = is_looked_up || is_settled(&report);
        Some(choice)
    }

    fn chances(&mut self, board: &Board, history: &[Board], limits: &Limits) -> Vec<f32> {
        self.look_at(board, history, limits)
    }

    fn compare(
        &mut self,
        turn: Turn<'_, Board>,
        played: Move,
        limits: &Limits,
    ) -> Option<Comparison<Move>> {
        let mover = turn.game.position().turn();
        let mut one_move = Game::from(*turn.game.position());
        one_move.play(played).ok()?;
        let review = self.judge().review(&one_move, &judging(limits)).pop()?;

        let [best, played] = [review.best_chances, review.played_chances]
            .map(|it| by_side(mover, it.expected_points()));
        let mut comparison = Comparison::new(review.best, best, played);
        comparison.is_exact = review.exact;
        Some(comparison)
    }

    /// Each move has a search of its own, because the end of a search's line is a mere guess.
    fn expected_line(&mut self, board: &Board, limits: &Limits) -> Vec<Move> {
        let time = limits.time_limit().unwrap_or(Duration::MAX) / EXPECTED_PLIES as u32;
        let limits = judging(limits).with_nodes(EXPECTING_NODES).with_time(time);
        let mut game = Game::from(*board.position());
        while game.moves().len() < EXPECTED_PLIES {
            let choice = self.judge().choose_within(&game, &limits);
            if choice.is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
        }
        game.moves().into()
    }

    /// The empty board is a draw with best play, and that is no reason to stop.
    fn accepts_draw(&self, board: &Board, chance: f32) -> bool {
        chance <= 0.55 && Player::ALL.map(|player| board.position().hand(player)) == [0, 0]
    }

    fn lacks_tables(&self) -> bool {
        #[cfg(feature = "solver")]
        return self.tables.is_none();
        #[cfg(not(feature = "solver"))]
        true
    }

    #[cfg(feature = "solver")]
    fn trouble(&self) -> Option<alloc::string::String> {
        let mut computers = self.by_level.values().chain(&self.judge);
        computers.find_map(|computer| Some(alloc::format!("{}", computer.table_error()?)))
    }
}

fn judging(limits: &Limits) -> Limits {
    limits
        .clone()
        .with_depth(JUDGING_DEPTH)
        .with_nodes(JUDGING_NODES)
}

/// Whether a search has seen the game to its end.
fn is_settled(report: &Report<Move, Assessment>) -> bool {
    let Some(Assessment::Score(score)) = report.score() else {
        return true;
    };
    let plies = score.plies_to_win().or(score.plies_to_loss());
    plies.is_some_and(|plies| plies <= report.depth)
}

fn chances_by_search(position: &Position, report: &Report<Move, Assessment>) -> Vec<f32> {
    match report.score() {
        Some(Assessment::Score(score)) => by_side(
            position.turn(),
            Chances::of(score, position).expected_points(),
        ),
        _ => Vec::new(),
    }
}

/// Both sides' chances, from one player's.
fn by_side(player: Player, chance: f32) -> Vec<f32> {
    match player {
        Player::White => vec![chance, 1.0 - chance],
        Player::Black => vec![1.0 - chance, chance],
    }
}
