//! Helper threads.

use crate::StopHandle;
use alloc::vec::Vec;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc;
use std::thread;

/// As much as a main thread usually has, so that what can be searched there can be searched on any.
const STACK_BYTES: usize = 8 << 20;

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
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            if let Ok(thread) = builder.spawn_scoped(scope, help) {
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

/// Does some numbered jobs on up to so many threads, and returns their results in order.
#[cfg(feature = "solve")]
pub(crate) fn share<T: Send>(
    threads: usize,
    jobs: usize,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    use crate::sync::AtomicUsize;
    use core::sync::atomic::Ordering::Relaxed;

    if threads.min(jobs) <= 1 {
        return (0..jobs).map(work).collect();
    }
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let numbers = core::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        Vec::from_iter(
            numbers
                .take_while(|&job| job < jobs)
                .map(|job| (job, work(job))),
        )
    };
    let helpers = (1..threads.min(jobs)).map(|_| take_jobs);
    let (mut done, by_helpers) = run_with_helpers(take_jobs, helpers, &StopHandle::new());

    done.extend(by_helpers.into_iter().flatten());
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
