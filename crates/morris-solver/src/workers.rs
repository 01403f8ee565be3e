//! Shares a list of jobs among threads.

use std::sync::{Mutex, PoisonError};

/// Runs `work` on every job. Each thread has a state of its own, and the states are returned. One
/// thread starts none.
pub(crate) fn share<J, S: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, J) + Sync,
) -> Vec<S> {
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let run = || {
        let mut state = state();
        while let Some(job) = next() {
            work(&mut state, job);
        }
        state
    };
    std::thread::scope(|scope| {
        // If the system refuses a thread, the others take its share.
        let helpers: Vec<_> = (1..threads)
            .flat_map(|_| std::thread::Builder::new().spawn_scoped(scope, run))
            .collect();
        let own = run();
        let joined = helpers.into_iter().map(|helper| {
            helper
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        joined.chain([own]).collect()
    })
}
