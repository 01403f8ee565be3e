//! Goes through a game, and tells mistakes from luck.
//!
//! Each ply moves every side's chance twice: by its roll, which is luck, and by its answer, which
//! gives up what the best one would have kept.

use super::replay::{Replay, sequel_of};
use crate::custom::{BoardGame, Computer, Grade};
use crate::game::{Event, State, rolls_of, sides_in};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use game_ai::Limits;
use game_ai::kind::Kind;
use serde::{Deserialize, Serialize};

/// A game is as good as lost for a side with less than this much of an equal player's chance. With
/// dice it can still turn, so that takes more.
const LOST: f32 = 0.7;
const LOST_WITH_DICE: f32 = 0.1;
/// The least that a move must give up to be blamed for a game that was lost little by little.
const LEAST_IN_A_SLIDE: f32 = 0.02;
/// With dice, how many of each player's mistakes are named.
const WORST: usize = 5;
const DECISIONS_FOR_GRADE: u32 = 5;

/// The findings of a review. The names of its parts' fields are part of the format of saves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Analysis {
    /// The chances by side, at the start and after each step.
    pub(crate) course: Vec<Vec<f32>>,
    /// In the order of play.
    pub(crate) mistakes: Vec<Fault>,
    /// By side.
    pub(crate) accounts: Vec<Account>,
}

/// A move that was worse than another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Fault {
    pub(crate) step: usize,
    pub(crate) side: usize,
    pub(crate) played: String,
    pub(crate) better: String,
    /// The moves that are expected after each of those two.
    pub(crate) sequel: Vec<String>,
    pub(crate) better_sequel: Vec<String>,
    /// The mover's chance after the move that was played.
    pub(crate) chance: f32,
    /// The mover's chance after the better one.
    pub(crate) better_chance: f32,
    /// Whether those are from tables, and not from a search.
    pub(crate) is_exact: bool,
}

impl Fault {
    pub(crate) fn cost(&self) -> f32 {
        self.better_chance - self.chance
    }
}

/// One player's luck and skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Account {
    pub(crate) luck: f32,
    pub(crate) given_up: f32,
    pub(crate) decisions: u32,
    pub(crate) grade: Option<Grade>,
}

/// A review that is under way. Until it has passed the last move, its mistakes are all the moves that
/// were not best.
#[derive(Clone, Default)]
pub(super) struct Reviewer {
    events: usize,
    plies: usize,
    analysis: Analysis,
    /// Once it has passed the last move, how many mistakes have their sequels.
    explained: Option<usize>,
}

impl Reviewer {
    /// Takes one more step, or gives the findings if there is none.
    pub(super) fn go_on<G: BoardGame<K>, K: Kind>(
        &mut self,
        computer: &mut impl Computer<G, K>,
        replay: &Replay<G, K>,
        limits: &Limits,
    ) -> Option<Analysis> {
        if let Some(done) = self.explained {
            return self.explain(done, computer, replay, limits);
        }
        let log = &replay.log;
        let sides = log.start().sides();
        if self.events == 0 {
            self.analysis.accounts.resize(sides, Account::default());
            let chances = self.before_roll(computer, replay, log.state(0), limits);
            self.analysis.course.push(chances);
        }
        let mut rest =
            (self.events..log.now()).filter_map(|index| Some((index, log.entry(index)?)));
        let Some((index, entry)) = rest.find(|(_, entry)| entry.is_step()) else {
            self.choose_mistakes(computer, &sides_in(log.start()));
            self.explained = Some(0);
            return None;
        };
        self.events = index + 1;

        let moves = entry.before.legal_moves();
        let turn = replay
            .turn(entry.before, self.plies, &moves)
            .zip(entry.ply());
        let comparison =
            turn.and_then(|(turn, (_, played))| computer.compare(turn, played, limits));
        self.plies += usize::from(entry.ply().is_some());
        let is_whole = |chances: &Vec<f32>| chances.len() >= sides;
        let Some(found) =
            comparison.filter(|it| is_whole(&it.after_best) && is_whole(&it.after_played))
        else {
            let chances = self.before_roll(computer, replay, entry.after, limits);
            self.analysis.course.push(chances);
            return None;
        };

        // Without a roll, the chances before the first move are those after the best one.
        let step = entry.before.steps;
        if step == 0 && !G::HAS_DICE {
            self.analysis.course[0].clone_from(&found.after_best);
        }
        let changes = found.after_best.iter().zip(&self.analysis.course[step]);
        for (account, (after, before)) in self.analysis.accounts.iter_mut().zip(changes) {
            account.luck += after - before;
        }

        // What the clock has played is not the player's doing, and after a win nothing is at stake.
        let side = entry.side();
        let is_open = !G::HAS_DICE
            || found.after_best.iter().all(|&chance| chance < 1.0)
            || found.after_best != found.after_played;
        if let Event::Move(played) = entry.written
            && moves.len() > 1
            && is_open
        {
            let fault = Fault {
                step,
                side,
                played: played.clone(),
                better: entry.before.position.notation(found.best),
                chance: found.after_played[side],
                better_chance: found.after_best[side],
                is_exact: found.is_exact,
                ..Fault::default()
            };
            self.analysis.accounts[side].decisions += u32::from(entry.before.has_choice());
            self.analysis.accounts[side].given_up += fault.cost();
            self.analysis
                .mistakes
                .extend((fault.cost() > 0.0).then_some(fault));
        }
        self.analysis
            .course
            .push(entry.after.result().unwrap_or(found.after_played));
        None
    }

    /// Finds the sequels of the next mistake, or gives the findings if there is none.
    fn explain<G: BoardGame<K>, K: Kind>(
        &mut self,
        done: usize,
        computer: &mut impl Computer<G, K>,
        replay: &Replay<G, K>,
        limits: &Limits,
    ) -> Option<Analysis> {
        let Some(fault) = self.analysis.mistakes.get_mut(done) else {
            return Some(core::mem::take(&mut self.analysis));
        };
        let before = replay.log.state(replay.log.choice_of_step(fault.step));
        fault.sequel = sequel_of(computer, before, &fault.played, limits);
        fault.better_sequel = sequel_of(computer, before, &fault.better, limits);
        self.explained = Some(done + 1);
        None
    }

    /// The chances where no move has led to them. With dice they are the mean after the best answer to
    /// each roll, so that luck is measured from where it would have been even.
    fn before_roll<G: BoardGame<K>, K: Kind>(
        &self,
        computer: &mut impl Computer<G, K>,
        replay: &Replay<G, K>,
        state: &State<G, K>,
        limits: &Limits,
    ) -> Vec<f32> {
        if !G::HAS_DICE || state.ending.is_some() {
            return replay.chances(computer, state, self.plies, limits);
        }
        let rolls = rolls_of(&state.position);
        let total: f32 = rolls.iter().map(|&(_, weight)| weight as f32).sum();
        let mut mean = vec![0.0; state.position.sides()];

        let mut rolled = state.clone();
        for (roll, weight) in rolls {
            rolled.roll = Some(roll);
            let moves = rolled.legal_moves();
            let turn = replay.turn(&rolled, self.plies, &moves).zip(moves.first());
            let found = turn.and_then(|(turn, &any)| computer.compare(turn, any, limits));
            for (sum, chance) in mean
                .iter_mut()
                .zip(found.into_iter().flat_map(|it| it.after_best))
            {
                *sum += chance * weight as f32 / total;
            }
        }
        mean
    }

    /// Keeps only the mistakes that are worth naming, and grades the players.
    fn choose_mistakes<G: BoardGame<K>, K: Kind>(
        &mut self,
        computer: &impl Computer<G, K>,
        sides: &[usize],
    ) {
        let analysis = &mut self.analysis;
        let lost = if G::HAS_DICE { LOST_WITH_DICE } else { LOST } / sides.len() as f32;

        let mut named: Vec<Fault> = Vec::new();
        for &side in sides {
            let mut faults = analysis.mistakes.clone();
            faults.retain(|fault| fault.side == side && fault.better_chance >= lost);
            faults.sort_by(|a, b| b.cost().total_cmp(&a.cost()));

            let is_mistake = |fault: &&Fault| fault.cost() >= computer.least_mistake();
            let most = if G::HAS_DICE { WORST } else { usize::MAX };
            named.extend(faults.iter().filter(is_mistake).take(most).cloned());
            if !G::HAS_DICE {
                let cause = cause_of_loss(&analysis.course, side, &faults, lost);
                named.extend(cause.filter(|fault| !is_mistake(fault)).cloned());
            }

            let account = &mut analysis.accounts[side];
            if account.decisions >= DECISIONS_FOR_GRADE {
                account.grade =
                    computer.grade(account.given_up / account.decisions as f32, sides.len());
            }
        }
        named.sort_by_key(|fault| fault.step);
        analysis.mistakes = named;
    }
}

/// The worst of a side's faults since it last had its chance of the start, if it ends up lost. So a
/// game that slips away over many moves still has one to learn from. The faults are the worst first.
fn cause_of_loss<'a>(
    course: &[Vec<f32>],
    side: usize,
    faults: &'a [Fault],
    lost: f32,
) -> Option<&'a Fault> {
    let chances: Vec<f32> = course
        .iter()
        .filter_map(|all| all.get(side).copied())
        .collect();
    let sound = chances.first()?.min(lost / LOST);
    let slide = chances.iter().rposition(|&chance| chance >= sound)?;
    let worst = faults.iter().find(|fault| fault.step >= slide)?;
    (*chances.last()? < lost && worst.cost() >= LEAST_IN_A_SLIDE).then_some(worst)
}
