//! The rooms on the disk, in SQLite.
//!
//! One thread has the connection. It puts all the writes that are waiting into one transaction
//! (group commit), so a slow disk delays each of them but does not limit how many there can be.

use crate::error::{OpenError, Refusal};
use crate::secrets::KeyHash;
use crate::settings::Settings;
use axum::http::StatusCode;
use rusqlite::{Connection, OptionalExtension, params};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{io, iter};
use tokio::sync::oneshot;

const DATABASE_FILE: &str = "rooms.sqlite";
const LOCK_FILE: &str = "rooms.lock";

/// Each takes the schema to its next version. The database's `user_version` counts those that it has
/// had. One that has been released must never change.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        expires INTEGER NOT NULL -- in milliseconds since 1970
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX rooms_by_expiry ON rooms (expires);

    CREATE TABLE seats (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        side INTEGER NOT NULL,
        key_hash BLOB NOT NULL, -- SHA-256
        PRIMARY KEY (room, side)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE saves (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        name TEXT NOT NULL,
        bytes BLOB NOT NULL,
        PRIMARY KEY (room, name)
    ) STRICT;
"];

const MOST_IN_TRANSACTION: usize = 256;
/// Expired rooms are deleted so many at a time, as moves wait meanwhile.
const MOST_IN_SWEEP: usize = 50;
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
const SHORTEST_SWEEP_INTERVAL: Duration = Duration::from_millis(50);

/// A room as it is stored, or the part of it that is to be written.
pub(crate) struct Record {
    pub(crate) game: String,
    /// The time since 1970.
    pub(crate) expires: Duration,
    pub(crate) keys: BTreeMap<usize, KeyHash>,
    pub(crate) saves: BTreeMap<String, Vec<u8>>,
}

type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

enum Request {
    Read(String, Reply<Record>),
    Write(String, Record, Reply<()>),
    Close,
}

pub(crate) struct Database {
    requests: mpsc::Sender<Request>,
    thread: Option<JoinHandle<()>>,
    room_count: Arc<AtomicUsize>,
    most_rooms: usize,
}

impl Database {
    pub(crate) fn open(folder: &Path, settings: &Settings) -> Result<Self, OpenError> {
        let lock = lock_folder(folder)?;
        let path = folder.join(DATABASE_FILE);
        let connection = connect(&path, settings.database_bytes)?;
        let count = connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0));
        let room_count = Arc::new(AtomicUsize::new(count.map_err(unusable(&path))?));

        let keeper = Keeper {
            connection,
            room_count: Arc::clone(&room_count),
            grace: expiry_step(settings.room_lifetime),
            _lock: lock,
        };
        let (requests, received) = mpsc::channel();
        let builder = thread::Builder::new().name("rooms-database".into());
        let thread = builder.spawn(move || keeper.run(&received));
        Ok(Self {
            requests,
            thread: Some(thread.map_err(unusable(&path))?),
            room_count,
            most_rooms: settings.rooms,
        })
    }

    pub(crate) fn room_count(&self) -> usize {
        self.room_count.load(Relaxed)
    }

    pub(crate) async fn read(&self, id: &str) -> Result<Record, Refusal> {
        self.ask(|reply| Request::Read(id.into(), reply)).await
    }

    /// Returns once the record is on the disk. Keys and saves that it lacks stay as they are.
    pub(crate) async fn write(&self, id: &str, record: Record) -> Result<(), Refusal> {
        self.ask(|reply| Request::Write(id.into(), record, reply))
            .await
    }

    /// As [`write`](Self::write), for a new room.
    pub(crate) async fn create(&self, id: &str, record: Record) -> Result<(), Refusal> {
        let most = self.most_rooms;
        let one_more = |count| (count < most).then_some(count + 1);
        if self
            .room_count
            .fetch_update(Relaxed, Relaxed, one_more)
            .is_err()
        {
            let error = format!("The server is full: it keeps at most {most} rooms.");
            return Err(Refusal::over_limit(error));
        }

        let written = self.write(id, record).await;
        if written.is_err() {
            self.room_count.fetch_sub(1, Relaxed);
        }
        written
    }

    async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> Request) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        // If the thread has gone, the reply is dropped with the request.
        _ = self.requests.send(request(reply));
        answer.await.map_err(Refusal::internal)?
    }
}

/// Waits for the thread, so that the folder can be opened again at once.
impl Drop for Database {
    fn drop(&mut self) {
        _ = self.requests.send(Request::Close);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

/// The time since 1970.
pub(crate) fn now() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// When a room that changes now will expire. It is rounded up, so that most moves need not write it.
pub(crate) fn expiry(lifetime: Duration) -> Duration {
    let step = millis(expiry_step(lifetime)).max(1);
    Duration::from_millis(millis(now() + lifetime).next_multiple_of(step))
}

/// An hour, for a lifetime of 30 days.
fn expiry_step(lifetime: Duration) -> Duration {
    lifetime / 720
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn unusable<E: Display>(path: &Path) -> impl Fn(E) -> OpenError {
    move |cause| OpenError::Unusable {
        path: path.into(),
        cause: cause.to_string(),
    }
}

/// Two servers on one folder would each play a game of their own in a room. The system frees the
/// lock however the process ends.
fn lock_folder(folder: &Path) -> Result<File, OpenError> {
    fs::create_dir_all(folder).map_err(unusable(folder))?;
    let path = folder.join(LOCK_FILE);
    let file = open_private(&path).map_err(unusable(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(folder.into())),
        Err(TryLockError::Error(error)) => Err(unusable(&path)(error)),
    }
}

/// Opens a file. If it is new, only its owner can read it.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

fn connect(path: &Path, most_bytes: u64) -> Result<Connection, OpenError> {
    // The saves hold the dice to come. SQLite gives its other files the same permissions.
    open_private(path).map_err(unusable(path))?;
    let mut connection = Connection::open(path).map_err(unusable(path))?;

    let version = connection.pragma_query_value(None, "user_version", |row| row.get(0));
    let version: u32 = version.map_err(unusable(path))?;
    if version as usize > MIGRATIONS.len() {
        let path = path.into();
        return Err(OpenError::Newer { path, version });
    }
    prepare(&mut connection, version as usize, most_bytes).map_err(unusable(path))?;
    Ok(connection)
}

fn prepare(connection: &mut Connection, version: usize, most_bytes: u64) -> rusqlite::Result<()> {
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.pragma_update(None, "foreign_keys", true)?;

    for (done, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", done + 1)?;
        transaction.commit()?;
    }

    let page_bytes: u64 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    connection.pragma_update(None, "max_page_count", (most_bytes / page_bytes).max(1))
}

/// What the database's thread has.
struct Keeper {
    connection: Connection,
    room_count: Arc<AtomicUsize>,
    /// How long an expired room is left alone, in case a last write is on its way.
    grace: Duration,
    _lock: File,
}

impl Keeper {
    fn run(mut self, requests: &mpsc::Receiver<Request>) {
        let mut next_sweep = Instant::now();
        loop {
            if Instant::now() >= next_sweep {
                next_sweep = Instant::now() + self.sweep();
            }
            let wait = next_sweep.saturating_duration_since(Instant::now());
            let first = match requests.recv_timeout(wait) {
                Ok(request) => request,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return,
            };

            let mut writes = Vec::new();
            let mut reads = Vec::new();
            let waiting = iter::once(first).chain(requests.try_iter());
            for request in waiting.take(MOST_IN_TRANSACTION) {
                match request {
                    Request::Write(id, record, reply) => writes.push(((id, record), reply)),
                    Request::Read(id, reply) => reads.push((id, reply)),
                    Request::Close => return,
                }
            }

            let (records, replies): (Vec<_>, Vec<_>) = writes.into_iter().unzip();
            let written = self.write(&records).map_err(not_stored);
            for reply in replies {
                _ = reply.send(written.clone());
            }
            for (id, reply) in reads {
                let found = self.read(&id).map_err(Refusal::internal);
                _ = reply.send(found.and_then(|it| it.ok_or_else(Refusal::no_such_room)));
            }
        }
    }

    fn write(&mut self, records: &[(String, Record)]) -> rusqlite::Result<()> {
        let transaction = self.connection.transaction()?;
        for (id, record) in records {
            let mut set_room = transaction.prepare_cached(
                "INSERT INTO rooms VALUES (?1, ?2, ?3)
                 ON CONFLICT DO UPDATE SET expires = ?3 WHERE expires <> ?3",
            )?;
            set_room.execute(params![id, record.game, millis(record.expires)])?;

            for (side, key_hash) in &record.keys {
                let mut add_seat =
                    transaction.prepare_cached("INSERT INTO seats VALUES (?1, ?2, ?3)")?;
                add_seat.execute(params![id, side, key_hash])?;
            }
            for (name, bytes) in &record.saves {
                let mut set_save = transaction.prepare_cached(
                    "INSERT INTO saves VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET bytes = ?3",
                )?;
                set_save.execute(params![id, name, bytes])?;
            }
        }
        transaction.commit()
    }

    fn read(&self, id: &str) -> rusqlite::Result<Option<Record>> {
        let select = |sql| self.connection.prepare_cached(sql);
        let room = select("SELECT game, expires FROM rooms WHERE id = ?1 AND expires > ?2")?
            .query_row(params![id, millis(now())], |row| row.try_into());
        let Some((game, expires)) = room.optional()? else {
            return Ok(None);
        };

        let keys = select("SELECT side, key_hash FROM seats WHERE room = ?1")?
            .query_map([id], |row| <(usize, KeyHash)>::try_from(row))?
            .collect::<Result<_, _>>()?;
        let saves = select("SELECT name, bytes FROM saves WHERE room = ?1")?
            .query_map([id], |row| <(String, Vec<u8>)>::try_from(row))?
            .collect::<Result<_, _>>()?;
        Ok(Some(Record {
            game,
            expires: Duration::from_millis(expires),
            keys,
            saves,
        }))
    }

    /// Deletes some expired rooms, and returns the time until it should be called again.
    fn sweep(&self) -> Duration {
        let deleted = self.connection.execute(
            "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE expires < ?1 LIMIT ?2)",
            params![millis(now().saturating_sub(self.grace)), MOST_IN_SWEEP],
        );
        let deleted = deleted.unwrap_or_else(|cause| {
            tracing::error!(%cause, "expired rooms could not be deleted");
            0
        });
        self.room_count.fetch_sub(deleted, Relaxed);

        if deleted == MOST_IN_SWEEP {
            return SHORTEST_SWEEP_INTERVAL;
        }
        self.grace.clamp(SHORTEST_SWEEP_INTERVAL, SWEEP_INTERVAL)
    }
}

fn not_stored(cause: rusqlite::Error) -> Refusal {
    tracing::error!(%cause, "changes could not be stored");
    let error = format!("The server could not store that ({cause}). Nothing was changed.");
    Refusal::new(StatusCode::INSUFFICIENT_STORAGE, error)
}
