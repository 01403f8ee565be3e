//! A room in memory: one caller at a time has its table, and everyone in it hears of each change.

use crate::database::Database;
use crate::error::Refusal;
use crate::table::Table;
use crate::thinking::Pool;
use crate::{Games, Settings};
use crate::{lock, secrets};
use serde::Serialize;
use session_core::{Answer, Job};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, watch};
use tokio::time;

/// What every room uses.
pub(crate) struct Services {
    pub(crate) settings: Settings,
    pub(crate) games: Games,
    pub(crate) database: Database,
    pub(crate) pool: Pool,
}

/// One player may have several devices, and a connection that has broken lingers for a while.
const MOST_CONNECTIONS_TO_SEAT: usize = 8;
/// The wait before the server tries a step of its own again, as after a failed write.
const RETRY_TIME: Duration = Duration::from_secs(2);
/// The wait before a step that is due already.
const OVERDUE_PAUSE: Duration = Duration::from_millis(10);
/// The wait after an answer that was of no use, in case the same job only comes again.
const USELESS_ANSWER_PAUSE: Duration = Duration::from_millis(100);

pub(crate) struct Room {
    id: String,
    services: Arc<Services>,
    /// It agrees with the database, or else is `None` and is read again when it is next needed.
    table: tokio::sync::Mutex<Option<Box<Table>>>,
    presence: Mutex<Presence>,
    /// Tells the connections to look again.
    changes: watch::Sender<()>,
    /// When the room next has something to do by itself.
    alarm: watch::Sender<Option<Instant>>,
    jobs: mpsc::UnboundedSender<Job>,
}

/// Who is in a room. A seat is known by its side, and the spectators by `None`.
struct Presence {
    connections: BTreeMap<Option<usize>, usize>,
    last_seen: BTreeMap<Option<usize>, Instant>,
    opened_at: Instant,
}

impl Presence {
    fn connections(&self, side: Option<usize>) -> usize {
        self.connections.get(&side).copied().unwrap_or(0)
    }

    /// Since when nobody has been at a seat.
    fn gone_since(&self, side: usize) -> Option<Instant> {
        let last_seen = self.last_seen.get(&Some(side)).unwrap_or(&self.opened_at);
        (self.connections(Some(side)) == 0).then_some(*last_seen)
    }
}

/// A seat for a person, as clients are told of it.
#[derive(PartialEq, Serialize)]
pub(crate) struct Seat {
    side: usize,
    is_taken: bool,
    is_connected: bool,
}

impl Room {
    /// The room, and the jobs that are to be given to its [`run`](Self::run).
    pub(crate) fn new(id: &str, services: Arc<Services>) -> (Self, mpsc::UnboundedReceiver<Job>) {
        let (jobs, received) = mpsc::unbounded_channel();
        let room = Self {
            id: id.into(),
            services,
            table: tokio::sync::Mutex::default(),
            presence: Mutex::new(Presence {
                connections: BTreeMap::new(),
                last_seen: BTreeMap::new(),
                opened_at: Instant::now(),
            }),
            changes: watch::Sender::new(()),
            alarm: watch::Sender::new(None),
            jobs,
        };
        (room, received)
    }

    /// Does something with the table as it is now, and returns once any change is on the disk.
    ///
    /// The table is taken out meanwhile. So if a write fails, or the game's code panics, it is
    /// dropped, and nobody ever sees a game that is not stored.
    pub(crate) async fn with_table<T>(
        &self,
        work: impl FnOnce(&mut Table) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut slot = self.table.lock().await;
        let mut table = match slot.take() {
            Some(table) if !table.has_expired() => table,
            _ => self.load().await?,
        };

        table.pass_time(self.services.settings.pause);
        let away = self.away(&mut table);
        if table.set_away(away) {
            self.announce();
        }
        let is_stuck = self.store(&mut table).await.is_err();
        if is_stuck {
            table = self.load().await?;
        }

        let result = work(&mut table);
        self.store(&mut table).await?;
        if !is_stuck {
            self.plan(&mut table);
        }
        *slot = Some(table);
        result
    }

    async fn load(&self) -> Result<Box<Table>, Refusal> {
        let record = self.services.database.read(&self.id).await?;
        Table::open(&self.services.games, record).map(Box::new)
    }

    async fn store(&self, table: &mut Table) -> Result<(), Refusal> {
        let stored = match table.take_changes(self.services.settings.room_lifetime) {
            Ok(None) => return Ok(()),
            Ok(Some(record)) => self.services.database.write(&self.id, record).await,
            Err(refusal) => Err(refusal),
        };
        match stored {
            Ok(()) => self.announce(),
            Err(_) => self.set_alarm(Some(Instant::now() + RETRY_TIME)),
        }
        stored
    }

    /// Hands out any thinking that is due, and sets the alarm.
    fn plan(&self, table: &mut Table) {
        if let Some(job) = table.session.next_job() {
            _ = self.jobs.send(job);
            // A view says whether the computer is thinking.
            self.announce();
        }

        let mut times = self.times_of_leaving(table);
        times.retain(|side, _| !table.is_away(*side));
        let change = table.next_change(self.services.settings.pause);
        let alarm = times.into_values().chain(change).min();

        // A game that refuses its own step must not keep a core busy.
        let now = Instant::now();
        self.set_alarm(alarm.map(|time| {
            if time > now {
                time
            } else {
                now + OVERDUE_PAUSE
            }
        }));
    }

    /// For each person who is not connected, the time from which they count as away.
    fn times_of_leaving(&self, table: &mut Table) -> BTreeMap<usize, Instant> {
        let people = table.session.status().people;
        let presence = lock(&self.presence);
        let away_time = self.services.settings.away_time;
        let time = |side| Some((side, presence.gone_since(side)? + away_time));
        people.into_iter().filter_map(time).collect()
    }

    fn away(&self, table: &mut Table) -> Vec<usize> {
        let mut times = self.times_of_leaving(table);
        times.retain(|_, time| *time <= Instant::now());
        times.into_keys().collect()
    }

    fn announce(&self) {
        self.changes.send_replace(());
    }

    fn set_alarm(&self, time: Option<Instant>) {
        self.alarm
            .send_if_modified(|alarm| std::mem::replace(alarm, time) != time);
    }

    pub(crate) fn seats(&self, table: &mut Table) -> Vec<Seat> {
        let people = table.session.status().people;
        let presence = lock(&self.presence);
        let seat = |side| Seat {
            side,
            is_taken: table.is_taken(side),
            is_connected: presence.connections(Some(side)) > 0,
        };
        people.into_iter().map(seat).collect()
    }

    /// The side of whoever has this key, if any. They are then no longer away.
    pub(crate) async fn greet(&self, key: Option<&str>) -> Result<Option<usize>, Refusal> {
        let find = |table: &mut Table| key.map(|key| table.side_of(key)).transpose();
        let side = self.with_table(find).await?;
        lock(&self.presence).last_seen.insert(side, Instant::now());
        Ok(side)
    }

    /// Counts a connection to a seat, or a spectator's, until the result is dropped.
    pub(crate) fn connect(self: Arc<Self>, side: Option<usize>) -> Result<Attendance, Refusal> {
        let (most, what) = match side {
            Some(_) => (MOST_CONNECTIONS_TO_SEAT, "connections to a seat"),
            None => (self.services.settings.spectators, "spectators"),
        };
        let mut presence = lock(&self.presence);
        let count = presence.connections.entry(side).or_default();
        if *count >= most {
            let error = format!("The room is full: it has at most {most} {what}.");
            return Err(Refusal::over_limit(error));
        }
        *count += 1;
        drop(presence);

        if side.is_some() {
            self.announce();
        }
        Ok(Attendance {
            changes: self.changes.subscribe(),
            room: self,
            side,
        })
    }

    /// Does all that the room does by itself: the computer's thinking and rolls, and the clocks.
    /// Whenever it has been idle for long enough it calls `may_close`, and ends if that says so.
    pub(crate) async fn run(
        self: &Arc<Self>,
        mut jobs: mpsc::UnboundedReceiver<Job>,
        may_close: impl Fn() -> bool,
    ) {
        let idle_time = self.services.settings.idle_time;
        let mut alarms = self.alarm.subscribe();
        let mut thinking = None;
        loop {
            let alarm = *alarms.borrow_and_update();
            let is_idle = alarm.is_none() && thinking.is_none();
            tokio::select! {
                _ = alarms.changed() => {}
                // A session awaits one job at a time, so any earlier one is no longer wanted.
                Some(job) = jobs.recv() => thinking = Some(Box::pin(self.services.pool.think(job))),
                Some(answer) = finish(thinking.as_mut()) => {
                    thinking = None;
                    self.accept(answer).await;
                }
                Some(()) = finish(alarm.map(|time| time::sleep_until(time.into()))) => {
                    self.set_alarm(None);
                    self.attend(|_| ()).await;
                }
                () = time::sleep(idle_time), if is_idle => {
                    let last_seen = lock(&self.presence).last_seen.values().copied().max();
                    if last_seen.is_none_or(|time| time.elapsed() >= idle_time) && may_close() {
                        return;
                    }
                }
            }
        }
    }

    async fn accept(self: &Arc<Self>, answer: Option<Answer>) {
        let Some(answer) = answer else {
            let room = secrets::loggable(&self.id);
            tracing::error!(room, "the computer has panicked");
            return;
        };
        match self.attend(|table| table.session.accept(answer)).await {
            Some(true) => self.announce(),
            _ => time::sleep(USELESS_ANSWER_PAUSE).await,
        }
    }

    /// As [`with_table`](Self::with_table), in a task of its own, so that a panic ends no more.
    async fn attend<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Table) -> T + Send + 'static,
    ) -> Option<T> {
        let room = Arc::clone(self);
        let task = tokio::spawn(async move { room.with_table(|table| Ok(work(table))).await });
        task.await.ok()?.ok()
    }
}

/// The output of a future, if there is one.
async fn finish<F: Future>(future: Option<F>) -> Option<F::Output> {
    Some(future?.await)
}

/// One connection's stay in a room.
pub(crate) struct Attendance {
    pub(crate) room: Arc<Room>,
    pub(crate) changes: watch::Receiver<()>,
    side: Option<usize>,
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let mut presence = lock(&self.room.presence);
        *presence.connections.entry(self.side).or_default() -= 1;
        presence.last_seen.insert(self.side, Instant::now());
        drop(presence);

        if self.side.is_some() {
            self.room.announce();
            self.room.set_alarm(Some(Instant::now()));
        }
    }
}
