//! Root parallelisation: each thread grows a tree of its own, and their first moves are added up.
//!
//! The threads share nothing while they work, so playouts scale with the cores, and a search with a
//! limit on nodes still repeats.

use super::Estimate;
use super::deepening::{OnDepth, depth_of, max_playouts, report};
use super::reuse::Root;
use super::settings::Settings;
use super::summary::Summary;
use super::tree::Tree;
use super::worker::Worker;
use crate::budget::Budget;
use crate::kind::Playable;
use crate::threads::run_with_helpers;
use crate::{Limits, Report, Rng, StopHandle};
use alloc::vec::Vec;
use std::sync::{Mutex, PoisonError};

/// The latest word from one helper.
struct Noticeboard<M>(Mutex<Summary<M>>);

impl<M: Copy + Eq> Noticeboard<M> {
    fn with<T>(&self, action: impl FnOnce(&mut Summary<M>) -> T) -> T {
        action(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Searches with one thread for each tree. The calling thread takes the first.
pub(super) fn search<G: Playable<K>, K>(
    trees: &mut [Tree<G::Roll, G::Move>],
    settings: &Settings<G, K>,
    root: &Root<'_, G, K>,
    limits: &Limits,
    seeds: &mut Rng,
    mut on_depth: Option<OnDepth<'_, G::Move>>,
) -> Report<G::Move, Estimate> {
    let shares = share_playouts(limits, trees.len() as u64);
    let mut budget = Budget::new(&shares[0]);
    let started = &budget.clone();
    let stop = &StopHandle::new();
    let (main_tree, helper_trees) = trees.split_at_mut(1);
    let main_seed = seeds.next_u64();

    let has_listener = on_depth.is_some();
    let boards: Vec<_> = (0..helper_trees.len())
        .map(|_| Noticeboard(Mutex::new(Summary::EMPTY)))
        .collect();
    let with_helpers = |mut summary: Summary<G::Move>| {
        for board in &boards {
            board.with(|theirs| summary.merge(theirs));
        }
        summary
    };

    let helpers = helper_trees.iter_mut().enumerate().map(|(number, tree)| {
        let board = &boards[number];
        let mut budget = started.with_limits(&shares[number + 1]);
        let seed = seeds.next_u64();
        move || {
            let post = |worker: &Worker<'_, G, K>, budget: &Budget<'_>| {
                let summary = worker.summary(budget);
                board.with(|posted| *posted = summary);
            };
            let mut worker = Worker::new(tree, settings, root, seed);
            worker.deepen(&mut budget, stop, |worker, budget| {
                if has_listener {
                    post(worker, budget);
                }
            });
            if worker.is_finished() {
                stop.stop();
            }
            post(&worker, &budget);
        }
    });

    let mut announced_depth = 0;
    let main = || {
        let mut worker = Worker::new(&mut main_tree[0], settings, root, main_seed);
        worker.deepen(&mut budget, stop, |worker, budget| {
            let Some(on_depth) = &mut on_depth else {
                return;
            };
            let others: u64 = boards
                .iter()
                .map(|board| board.with(|posted| posted.playouts))
                .sum();
            if depth_of(budget.nodes() + others) > announced_depth {
                let report = report(with_helpers(worker.summary(budget)), budget);
                announced_depth = report.depth;
                on_depth(&report);
            }
        });
        // With its share of the playouts done, it waits for the helpers to do theirs.
        if budget.nodes() < max_playouts(&shares[0]) || worker.is_finished() {
            stop.stop();
        }
        worker.summary(&budget)
    };
    let (summary, _) = run_with_helpers(main, helpers, stop);

    let report = report(with_helpers(summary), &budget);
    if let Some(on_depth) = on_depth
        && report.depth > announced_depth
    {
        on_depth(&report);
    }
    report
}

/// The limits of each thread: those of the search, with an equal part of its playouts.
fn share_playouts(limits: &Limits, threads: u64) -> Vec<Limits> {
    let playouts = max_playouts(limits);
    let share = |thread| playouts / threads + u64::from(thread < playouts % threads);
    (0..threads)
        .map(|thread| limits.clone().with_nodes(share(thread)))
        .collect()
}
