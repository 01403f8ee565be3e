//! Shares jobs among threads.
//!
//! The threads take jobs one at a time from a shared queue (dynamic scheduling), so all stay busy
//! even though the jobs differ in size. A job is at least a row of a table, which makes the cost of
//! the queue's lock small.

use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

/// How much of a table makes one job, where it need not be cut by rows.
pub(crate) const JOB_BYTES: usize = 1 << 20;

/// Runs `work` on every job, in no fixed order.
pub(crate) fn for_each<Job>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) + Sync,
) {
    for_each_with_state(threads, jobs, || (), |(), job| work(job));
}

/// Runs `work` on every job, in no fixed order. Each thread has a state of its own, made by
/// `new_state`, and the states are returned.
///
/// The calling thread is one of the `threads`, so with one thread none is started.
pub(crate) fn for_each_with_state<Job, State: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    new_state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, Job) + Sync,
) -> Vec<State> {
    let queue = Mutex::new(jobs);
    // The lock is released as this closure returns, before the job runs.
    let next_job = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let run_worker = || {
        let mut state = new_state();
        while let Some(job) = next_job() {
            work(&mut state, job);
        }
        state
    };

    thread::scope(|scope| {
        let mut handles = Vec::new();
        for _ in 1..threads {
            // If the system refuses a thread, the others take its share.
            if let Ok(handle) = thread::Builder::new().spawn_scoped(scope, run_worker) {
                handles.push(handle);
            }
        }
        let own_state = run_worker();

        let mut states = Vec::new();
        for handle in handles {
            match handle.join() {
                Ok(state) => states.push(state),
                Err(payload) => panic::resume_unwind(payload),
            }
        }
        states.push(own_state);
        states
    })
}
