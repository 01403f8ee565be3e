//! Threads for searches, and for other long work. The crates of this workspace share them.

use crate::StopHandle;
use alloc::vec::Vec;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

/// As much as a main thread usually has, so that what can be searched there can be searched on any.
const STACK_BYTES: usize = 8 << 20;

/// The builder of a thread that is to search.
pub fn builder() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

/// How many threads the machine can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `main` on the calling thread, and each of `helpers` on a thread of its own. Returns the
/// result of `main`, and those of the helpers in no particular order.
///
/// If the system refuses a thread, that helper is left out. If any of the code panics, `stop` is
/// set, so that the others can end and the panic goes on to the caller at once.
pub(crate) fn run_with_helpers<M, H: Send>(
    main: impl FnOnce() -> M,
    helpers: impl IntoIterator<Item = impl FnOnce() -> H + Send>,
    stop: &StopHandle,
) -> (M, Vec<H>) {
    let (sender, results) = mpsc::channel();
    let result = thread::scope(|scope| {
        let _guard = StopOnPanic(stop);
        let mut running = Vec::new();
        for helper in helpers {
            let sender = sender.clone();
            let help = move || {
                let result = catch_unwind(AssertUnwindSafe(helper));
                if result.is_err() {
                    stop.stop();
                }
                _ = sender.send(result);
            };
            if let Ok(thread) = builder().spawn_scoped(scope, help) {
                running.push(thread);
            }
        }

        let result = main();

        // Going to sleep in `join` takes far longer than helpers need to stop once told to.
        while stop.is_stopped() && !running.iter().all(|thread| thread.is_finished()) {
            thread::yield_now();
        }
        result
    });
    let by_helpers = results
        .try_iter()
        .map(|found| found.unwrap_or_else(|panic| resume_unwind(panic)));
    (result, by_helpers.collect())
}

/// Runs `work` on every job, in no fixed order. The threads take jobs one at a time from a queue, so
/// all stay busy though the jobs differ in size. The calling thread is one of them.
pub fn for_each<Job>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) + Sync,
) {
    for_each_with_state(threads, jobs, || (), |(), job| work(job));
}

/// As [`for_each`], where each thread has a state of its own. The states are returned.
pub fn for_each_with_state<Job, State: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    new_state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, Job) + Sync,
) -> Vec<State> {
    let queue = Mutex::new(jobs);
    // The lock is released as this closure returns, before the job runs.
    let next_job = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let take_jobs = || {
        let mut state = new_state();
        while let Some(job) = next_job() {
            work(&mut state, job);
        }
        state
    };

    let helpers = (1..threads).map(|_| take_jobs);
    let (own, mut states) = run_with_helpers(take_jobs, helpers, &StopHandle::new());
    states.push(own);
    states
}

/// Does some numbered jobs on up to so many threads, and returns their results in order.
#[cfg(feature = "solve")]
pub(crate) fn share<T: Send>(
    threads: usize,
    jobs: usize,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let do_job = |done: &mut Vec<_>, job| done.push((job, work(job)));
    let by_thread = for_each_with_state(threads.min(jobs), 0..jobs, Vec::new, do_job);

    let mut done = Vec::from_iter(by_thread.into_iter().flatten());
    done.sort_unstable_by_key(|&(job, _)| job);
    done.into_iter().map(|(_, result)| result).collect()
}

struct StopOnPanic<'a>(&'a StopHandle);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.stop();
        }
    }
}
