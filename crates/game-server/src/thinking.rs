//! The threads on which the computer thinks, for all rooms.
//!
//! Jobs are taken in the order of their coming. While any waits, the ones in hand are told to play
//! their best move so far, so a strong level in one room does not hold up another. A review cannot
//! be cut short like that, so reviews have a thread and a queue of their own.

use crate::lock;
use session_core::{Answer, Job, Thinker};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::{task, time};

/// How long a job may go on while others wait.
const TURN: Duration = Duration::from_millis(50);

pub(crate) struct Pool {
    moves: Lane,
    reviews: Lane,
}

impl Pool {
    pub(crate) fn new(threads: usize) -> Self {
        Self {
            moves: Lane::new(threads),
            reviews: Lane::new(1),
        }
    }

    /// The job's answer, unless the game's code has panicked.
    pub(crate) async fn think(&self, job: Job) -> Option<Answer> {
        let lane = if job.is_review() {
            &self.reviews
        } else {
            &self.moves
        };
        lane.run(job).await
    }
}

/// So many threads, and their queue.
struct Lane {
    threads: Arc<Semaphore>,
    /// Those that no thread is using. They hold the search tables, so that no room does.
    thinkers: Arc<Mutex<Vec<Thinker>>>,
    waiting: AtomicUsize,
}

impl Lane {
    fn new(threads: usize) -> Self {
        Self {
            threads: Arc::new(Semaphore::new(threads)),
            thinkers: Arc::default(),
            waiting: AtomicUsize::new(0),
        }
    }

    async fn run(&self, job: Job) -> Option<Answer> {
        let place = PlaceInQueue::take(&self.waiting);
        let permit = Arc::clone(&self.threads).acquire_owned().await.ok()?;
        drop(place);

        let can_give_way = !job.is_review();
        let stop = job.stop_handle();
        let thinkers = Arc::clone(&self.thinkers);
        let mut running = task::spawn_blocking(move || {
            let mut thinker = lock(&thinkers).pop().unwrap_or_default();
            let answer = thinker.run(job);
            lock(&thinkers).push(thinker);
            drop(permit);
            answer
        });

        loop {
            if let Ok(answer) = time::timeout(TURN, &mut running).await {
                return answer.ok();
            }
            if can_give_way && self.waiting.load(Relaxed) > 0 {
                stop.stop();
            }
        }
    }
}

/// Counts a job as waiting until it is dropped, which may be because the job is no longer wanted.
struct PlaceInQueue<'a>(&'a AtomicUsize);

impl<'a> PlaceInQueue<'a> {
    fn take(waiting: &'a AtomicUsize) -> Self {
        waiting.fetch_add(1, Relaxed);
        Self(waiting)
    }
}

impl Drop for PlaceInQueue<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
