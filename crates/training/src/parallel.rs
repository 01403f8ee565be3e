//! Shares independent jobs among all cores.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

/// The result of `work` for each job, in the jobs' order, and so the same on any number of cores.
pub(crate) fn map<Job, Output: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Output + Sync,
) -> Vec<Output> {
    let queue = Mutex::new(jobs.enumerate());
    // The lock is released as this closure returns, before the job runs.
    let next_job = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let run_worker = || {
        let mut done = Vec::new();
        while let Some((number, job)) = next_job() {
            done.push((number, work(job)));
        }
        done
    };

    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut done = Vec::new();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(run_worker)).collect();
        for worker in workers {
            done.extend(
                worker
                    .join()
                    .unwrap_or_else(|why| panic::resume_unwind(why)),
            );
        }
    });

    done.sort_by_key(|&(number, _)| number);
    done.into_iter().map(|(_, output)| output).collect()
}
