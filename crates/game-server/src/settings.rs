//! What a server's host may choose.

use session_core::Language;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The limits and times of a [`Server`](crate::Server). The defaults are safe on the open internet.
///
/// A *client* is one IPv4 address, or one IPv6 network of 64 bits. What goes past a limit is refused
/// at once, with the status 429, or 413 for a size.
///
/// ```
/// let mut settings = game_server::Settings::default();
/// settings.is_behind_proxy = true;
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
#[doc(alias("Limits", "Config"))]
pub struct Settings {
    /// A folder of static files, to serve at every path outside `/api`. By default there is none.
    pub site: Option<PathBuf>,
    /// Languages of your own, which clients ask for by their codes. Ours are always there.
    pub languages: Vec<Language>,
    /// Whether a client's address is the last in the header `X-Forwarded-For`. Set it only if every
    /// request comes through a proxy that writes that header. By default it is off.
    pub is_behind_proxy: bool,
    /// Up to 16 letters and digits that begin each new room's id, for a proxy that divides rooms
    /// among servers. By default there are none.
    pub id_prefix: String,

    /// The most bytes in a request's body, or in a WebSocket's message: 16 KiB.
    pub message_bytes: usize,
    /// The most requests and messages from one client in ten seconds: 2,000.
    pub requests_per_ten_seconds: u32,
    /// The most rooms that one client makes in an hour: 1,000.
    pub new_rooms_per_hour: u32,
    /// The most connections in all: 10,000.
    pub connections: usize,
    /// The most connections from one client: 256.
    pub connections_per_client: usize,
    /// The most spectators that are connected to one room: 50.
    pub spectators: usize,
    /// The most rooms that are stored: 1,000,000.
    pub rooms: usize,
    /// The most bytes in the database: 16 GiB. Reaching it is as if the disk were full.
    pub database_bytes: u64,

    /// The threads that think about the computer's moves: one fewer than there are cores, and at
    /// least one. Reviews have one more.
    pub thinking_threads: usize,
    /// The pause before the computer's roll, or a forced move, so that people can follow: 0.6 s.
    pub pause: Duration,
    /// How long a player must be gone before the others can let the computer play: a minute.
    pub away_time: Duration,
    /// How long a room stays in memory with nobody connected and nothing to do: five minutes.
    pub idle_time: Duration,
    /// How long a room is kept after its last change: 30 days. One in which no seat was ever taken
    /// is kept for a thirtieth of that.
    pub room_lifetime: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self {
            site: None,
            languages: Vec::new(),
            is_behind_proxy: false,
            id_prefix: String::new(),

            message_bytes: 16 << 10,
            requests_per_ten_seconds: 2000,
            new_rooms_per_hour: 1000,
            connections: 10_000,
            connections_per_client: 256,
            spectators: 50,
            rooms: 1_000_000,
            database_bytes: 16 << 30,

            thinking_threads: (cores - 1).max(1),
            pause: Duration::from_millis(600),
            away_time: MINUTE,
            idle_time: 5 * MINUTE,
            room_lifetime: 30 * DAY,
        }
    }
}

impl Settings {
    /// The language for a code or a locale. It is English for one that the server does not have.
    pub(crate) fn language(&self, locale: Option<&str>) -> Language {
        Language::from_locale_among(locale.unwrap_or_default(), &self.languages)
    }

    /// Says what is wrong with them, and shortens any time that is too long to add to a clock.
    pub(crate) fn checked(mut self) -> Result<Self, &'static str> {
        let prefix = &self.id_prefix;
        if prefix.len() > 16 || !prefix.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err("the prefix of ids must be up to 16 letters and digits");
        }
        if !(1..=1024).contains(&self.thinking_threads) {
            return Err("there must be from 1 to 1024 threads for thinking");
        }
        if self.site.as_ref().is_some_and(|site| !site.is_dir()) {
            return Err("the site must be a folder");
        }

        for time in [
            &mut self.pause,
            &mut self.away_time,
            &mut self.idle_time,
            &mut self.room_lifetime,
        ] {
            *time = (*time).min(100 * 365 * DAY);
        }
        Ok(self)
    }
}
