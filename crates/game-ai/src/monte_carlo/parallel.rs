//! Several threads: each grows a tree of its own, and they [pool](super::pool) their results.
//!
//! A thread takes a lock only at its checkpoints, so playouts scale with the cores.

use super::Estimate;
use super::deepening::{OnDepth, depth_of, max_playouts, report};
use super::pool::{Member, Pool};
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
use std::sync::{Mutex, MutexGuard, TryLockError};

/// One thread's way to the pool.
struct Partner<'a, M> {
    pool: &'a Mutex<Pool<M>>,
    member: Member,
}

impl<'a, M: Copy + Eq> Partner<'a, M> {
    fn join<R: Copy>(pool: &'a Mutex<Pool<M>>, tree: &Tree<R, M>) -> Self {
        let member = Member::join(&mut lock(pool), tree);
        Self { pool, member }
    }

    /// Returns the playouts of all threads.
    fn exchange<G, K>(&mut self, worker: &mut Worker<'_, G, K>, budget: &Budget<'_>) -> u64
    where
        G: Playable<K, Move = M>,
    {
        let mut pool = lock(self.pool);
        self.member
            .exchange(&mut pool, worker.tree, &worker.policy, budget.nodes());
        pool.playouts
    }
}

/// Waits without sleeping, because waking a thread takes far longer than an exchange does.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    loop {
        match mutex.try_lock() {
            Ok(guard) => return guard,
            Err(TryLockError::Poisoned(error)) => return error.into_inner(),
            Err(TryLockError::WouldBlock) => std::thread::yield_now(),
        }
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
    let pool = &Mutex::new(Pool::new());
    let (main_tree, helper_trees) = trees.split_at_mut(1);

    let mut worker = Worker::new(&mut main_tree[0], settings, root, seeds.next_u64());
    let mut partner = Partner::join(pool, worker.tree);

    let in_time = helper_trees
        .iter_mut()
        .take_while(|_| started.has_time_left());
    let helpers = in_time.enumerate().map(|(number, tree)| {
        let mut budget = started.with_limits(&shares[number + 1]);
        let seed = seeds.next_u64();
        move || {
            let mut worker = Worker::new(tree, settings, root, seed);
            let mut partner = Partner::join(pool, worker.tree);
            worker.deepen(&mut budget, stop, |worker, budget| {
                partner.exchange(worker, budget);
            });
            if worker.is_finished() {
                stop.stop();
            }
            partner.exchange(&mut worker, &budget);
            number
        }
    });

    let mut announced_depth = 0;
    let main = || {
        worker.deepen(&mut budget, stop, |worker, budget| {
            let playouts = partner.exchange(worker, budget);
            if let Some(on_depth) = &mut on_depth
                && depth_of(playouts) > announced_depth
            {
                announced_depth = depth_of(playouts);
                let summary = Summary::of(worker.tree, root.query.game, playouts);
                on_depth(&report(summary, budget));
            }
        });
        // With its share of the playouts done, it waits for the helpers to do theirs.
        if budget.nodes() < max_playouts(&shares[0]) || worker.is_finished() {
            stop.stop();
        }
    };
    let ((), have_run) = run_with_helpers(main, helpers, stop);

    // A helper that was never started still has the tree of an earlier root.
    for (number, tree) in helper_trees.iter_mut().enumerate() {
        if !have_run.contains(&number) {
            tree.clear();
        }
    }

    let playouts = partner.exchange(&mut worker, &budget);
    let summary = Summary::of(worker.tree, root.query.game, playouts);
    let report = report(summary, &budget);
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
