//! Several threads. They work together in one of two ways.
//!
//! - A random playout costs about as much as its way through the tree, so threads with one tree
//!   would mostly wait for it. Each grows a tree of its own, and they [pool](super::pool) their
//!   results.
//! - An evaluation, or priors, would give trees of their own the same shape, and so be asked about
//!   the same positions. There the threads [take turns](SharedTree) at one tree.

use super::Estimate;
use super::pool::{Member, Pool};
use super::reuse::Root;
use super::settings::Settings;
use super::summary::Summary;
use super::tree::{ROOT, Tree};
use super::worker::{OnDepth, Worker, depth_of, max_playouts, report};
use crate::budget::Budget;
use crate::kind::Playable;
use crate::threads::run_with_helpers;
use crate::{Limits, Report, Rng, StopHandle};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;
use std::sync::{Mutex, MutexGuard, TryLockError};

/// One thread's way to a tree that all have in common. The thread lets go of it only while the
/// caller's code runs, which is where the time goes.
///
/// The tree changes places with the thread's own empty one, so the search need not know whose it is.
pub(super) struct SharedTree<'a, R, M> {
    shelf: &'a Mutex<Tree<R, M>>,
    held: Option<MutexGuard<'a, Tree<R, M>>>,
}

impl<'a, R, M> SharedTree<'a, R, M> {
    /// Waits for the tree, and puts it in the place of `own`.
    fn taken_from(shelf: &'a Mutex<Tree<R, M>>, own: &mut Tree<R, M>) -> Self {
        let mut shared = Self { shelf, held: None };
        shared.take(own);
        shared
    }

    pub(super) fn take(&mut self, own: &mut Tree<R, M>) {
        mem::swap(own, self.held.insert(lock(self.shelf)));
    }

    pub(super) fn put_back(&mut self, own: &mut Tree<R, M>) {
        if let Some(mut shelf) = self.held.take() {
            mem::swap(own, &mut shelf);
        }
    }
}

/// What the threads of one search have in common.
struct Team<'a, G: Playable<K>, K> {
    settings: &'a Settings<G, K>,
    root: &'a Root<'a, G, K>,
    /// Where a shared tree lies while no thread holds it.
    shelf: Mutex<Tree<G::Roll, G::Move>>,
    pool: Mutex<Pool<G::Move>>,
    stop: StopHandle,
}

impl<G: Playable<K>, K> Team<'_, G, K> {
    /// Does one thread's share of the search. At each checkpoint it calls `on_progress`, with the
    /// playouts of all threads.
    fn work<'a>(
        &'a self,
        mut worker: Worker<'a, G, K>,
        member: &mut Option<Member>,
        budget: &mut Budget<'_>,
        mut on_progress: impl FnMut(&Tree<G::Roll, G::Move>, &Budget<'_>, u64),
    ) {
        if member.is_none() {
            worker.shared = Some(SharedTree::taken_from(&self.shelf, worker.tree));
        }

        worker.deepen(budget, &self.stop, |worker, budget| {
            let playouts = self.exchange(member.as_mut(), worker.tree, budget);
            on_progress(worker.tree, budget, playouts);
        });
        self.exchange(member.as_mut(), worker.tree, budget);

        if worker.is_finished() {
            self.stop.stop();
        }
        if let Some(shared) = &mut worker.shared {
            shared.put_back(worker.tree);
        }
    }

    /// Brings a thread's tree up to date, and returns the playouts of all threads. Those of a
    /// shared tree include what it has kept from earlier searches.
    fn exchange(
        &self,
        member: Option<&mut Member>,
        tree: &mut Tree<G::Roll, G::Move>,
        budget: &Budget<'_>,
    ) -> u64 {
        let Some(member) = member else {
            return playouts_begun(tree);
        };
        let policy = self.settings.policy(self.root.query.game.sides());
        let mut pool = lock(&self.pool);
        member.exchange(&mut pool, tree, &policy, budget.nodes());
        pool.playouts
    }
}

/// Those that other threads have not finished yet count too, as they do in a report's visits.
fn playouts_begun<R: Copy, M: Copy>(tree: &Tree<R, M>) -> u64 {
    let first_moves = tree.children(ROOT).iter();
    first_moves.map(|node| u64::from(node.visits)).sum()
}

/// Waits without sleeping, because waking a thread takes far longer than any holds a lock.
///
/// # Panics
/// If the game's code has panicked under the lock. What it guards is then half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    loop {
        match mutex.try_lock() {
            Ok(guard) => return guard,
            Err(TryLockError::Poisoned(_)) => {
                // That panic has been reported, so this one does without the hook.
                std::panic::resume_unwind(Box::new("another thread of the search has panicked"))
            }
            Err(TryLockError::WouldBlock) => std::thread::yield_now(),
        }
    }
}

/// Searches with one thread for each tree. The calling thread takes the first, which is the one
/// that is shared if any is.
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
    let (main_tree, helper_trees) = trees.split_at_mut(1);
    let main_tree = &mut main_tree[0];

    let team = &Team {
        settings,
        root,
        shelf: Mutex::new(Tree::new(0)),
        pool: Mutex::new(Pool::new()),
        stop: StopHandle::new(),
    };

    // The first tree knows the most of the last search, so it is there before any helper starts.
    let mut main_worker = Worker::new(main_tree, settings, root, seeds.next_u64());
    main_worker.prepare_tree(root);
    let mut member = None;
    let mut inherited = 0;
    if settings.shares_tree() {
        inherited = playouts_begun(main_worker.tree);
        mem::swap(main_worker.tree, &mut lock(&team.shelf));
    } else {
        member = Some(Member::join(&mut lock(&team.pool), main_worker.tree));
    }

    let in_time = helper_trees
        .iter_mut()
        .take_while(|_| started.has_time_left());
    let helpers = in_time.enumerate().map(|(number, tree)| {
        let mut budget = started.with_limits(&shares[number + 1]);
        let seed = seeds.next_u64();
        move || {
            let mut worker = Worker::new(tree, settings, root, seed);
            let mut member = None;
            if !settings.shares_tree() {
                worker.prepare_tree(root);
                member = Some(Member::join(&mut lock(&team.pool), worker.tree));
            }
            team.work(worker, &mut member, &mut budget, |_, _, _| {});
            number
        }
    });

    let mut announced_depth = 0;
    let main = || {
        team.work(
            main_worker,
            &mut member,
            &mut budget,
            |tree, budget, playouts| {
                let playouts = playouts - inherited;
                if let Some(on_depth) = &mut on_depth
                    && depth_of(playouts) > announced_depth
                {
                    announced_depth = depth_of(playouts);
                    on_depth(&report(
                        Summary::of(tree, root.query.game, playouts),
                        budget,
                    ));
                }
            },
        );
        // With its share of the playouts done, it waits for the helpers to do theirs.
        if budget.nodes() < max_playouts(&shares[0]) {
            team.stop.stop();
        }
    };
    let ((), have_run) = run_with_helpers(main, helpers, &team.stop);

    // A helper that was never started still has the tree of an earlier root.
    for (number, tree) in helper_trees.iter_mut().enumerate() {
        if !have_run.contains(&number) {
            tree.clear();
        }
    }

    if settings.shares_tree() {
        mem::swap(main_tree, &mut lock(&team.shelf));
    }
    let playouts = team.exchange(member.as_mut(), main_tree, &budget) - inherited;
    let summary = Summary::of(main_tree, root.query.game, playouts);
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
