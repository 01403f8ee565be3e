#![doc = include_str!("../README.md")]

mod clients;
mod database;
mod error;
mod games;
mod http;
mod listener;
mod room;
mod rooms;
mod secrets;
mod settings;
mod socket;
mod storage;
mod table;
mod thinking;

pub use error::OpenError;
pub use games::Games;
pub use settings::Settings;
pub use storage::RoomStorage;

use axum::Router;
use rooms::Rooms;
use std::net::TcpListener;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

/// Rooms for some games, kept in one folder. Its clones share them.
///
/// It needs no orderly shutdown, because whatever it has acknowledged is on the disk.
#[derive(Clone)]
pub struct Server(Arc<Rooms>);

impl Server {
    /// Opens the rooms in a folder, which is made if it is missing.
    ///
    /// # Errors
    /// If the folder cannot be used, another server has it, or its database is damaged or from a
    /// later release.
    pub fn open(
        folder: impl AsRef<Path>,
        games: Games,
        settings: Settings,
    ) -> Result<Self, OpenError> {
        let rooms = Rooms::open(folder.as_ref(), games, settings)?;
        Ok(Self(Arc::new(rooms)))
    }

    /// The calls under `/api`, and any [site](Settings::site), to merge or nest in your own router.
    ///
    /// Serve it with the clients' addresses, or all will share the limits of one. Only WebSockets
    /// then count as [connections](Settings::connections), as the listener is yours.
    ///
    /// ```no_run
    /// # async fn serve(server: game_server::Server) -> std::io::Result<()> {
    /// use axum::{Router, routing::get};
    /// use std::net::SocketAddr;
    ///
    /// let app = Router::new()
    ///     .route("/", get(async || "My own page"))
    ///     .nest("/play", server.router());
    /// let listener = tokio::net::TcpListener::bind("127.0.0.1:8080").await?;
    /// axum::serve(listener, app.into_make_service_with_connect_info::<SocketAddr>()).await
    /// # }
    /// ```
    pub fn router<S: Clone + Send + Sync + 'static>(&self) -> Router<S> {
        http::router(Arc::clone(&self.0))
    }

    /// Serves on a listener, and does not return while that works. It needs no runtime of yours.
    ///
    /// # Errors
    /// If the system refuses the threads or the listener.
    pub fn run(&self, listener: TcpListener) -> io::Result<()> {
        tokio::runtime::Runtime::new()?.block_on(self.serve(listener))
    }

    /// As [`run`](Self::run), within a `tokio` runtime.
    ///
    /// # Errors
    /// If the system refuses the listener.
    pub async fn serve(&self, listener: TcpListener) -> io::Result<()> {
        listener::serve(listener, self.router(), &self.0.clients).await
    }

    /// How many rooms are stored.
    pub fn stored_rooms(&self) -> usize {
        self.0.services.database.room_count()
    }

    /// How many of them are in memory.
    pub fn open_rooms(&self) -> usize {
        self.0.open_count()
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server")
            .field("games", &self.0.services.games)
            .finish_non_exhaustive()
    }
}

/// No game's code runs under these locks, so no panic leaves what they guard half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
