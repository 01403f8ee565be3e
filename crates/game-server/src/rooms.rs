//! All of a server's rooms. One comes into memory when it is asked for, and leaves when it is idle.

use crate::clients::Clients;
use crate::database::Database;
use crate::error::{OpenError, Refusal};
use crate::room::{Room, Services};
use crate::table::Table;
use crate::thinking::Pool;
use crate::{Games, Settings, lock, secrets};
use session_core::{Choices, Language};
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

pub(crate) struct Rooms {
    pub(crate) services: Arc<Services>,
    pub(crate) clients: Clients,
    in_memory: Mutex<HashMap<String, Arc<Room>>>,
}

impl Rooms {
    pub(crate) fn open(folder: &Path, games: Games, settings: Settings) -> Result<Self, OpenError> {
        let settings = settings.checked().map_err(OpenError::Setting)?;
        Ok(Self {
            clients: Clients::new(settings.clone()),
            services: Arc::new(Services {
                games,
                database: Database::open(folder, &settings)?,
                pool: Pool::new(settings.thinking_threads),
                settings,
            }),
            in_memory: Mutex::default(),
        })
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.services.settings
    }

    pub(crate) fn open_count(&self) -> usize {
        lock(&self.in_memory).len()
    }

    /// Stores a new room, and returns its id.
    pub(crate) async fn create(
        &self,
        game: &str,
        choices: Choices,
        language: Language,
    ) -> Result<String, Refusal> {
        let settings = self.settings();
        let record = Table::create(&self.services.games, game, choices, language, settings)?;
        let id = format!("{}{}", settings.id_prefix, secrets::token()?);
        self.services.database.create(&id, record).await?;
        tracing::info!(room = secrets::loggable(&id), game, "a room was made");
        Ok(id)
    }

    pub(crate) async fn find(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Refusal> {
        if let Some(room) = lock(&self.in_memory).get(id) {
            return Ok(Arc::clone(room));
        }

        // This only shows that there is such a room. It reads its game itself, under its own lock.
        self.services.database.read(id).await?;
        let mut in_memory = lock(&self.in_memory);
        let room = in_memory.entry(id.into()).or_insert_with(|| self.start(id));
        Ok(Arc::clone(room))
    }

    fn start(self: &Arc<Self>, id: &str) -> Arc<Room> {
        let (room, jobs) = Room::new(id, Arc::clone(&self.services));
        let room = Arc::new(room);

        let rooms = Arc::clone(self);
        let running = Arc::clone(&room);
        let id = id.to_owned();
        tokio::spawn(async move { running.run(jobs, || rooms.close(&id)).await });
        room
    }

    /// Drops a room from memory, unless a caller or a connection has it. Returns whether it has.
    fn close(&self, id: &str) -> bool {
        /// The map, and the room's own task.
        const OWNERS_WHEN_IDLE: usize = 2;

        let mut in_memory = lock(&self.in_memory);
        let owners = in_memory.get(id).map_or(0, Arc::strong_count);
        if owners > OWNERS_WHEN_IDLE {
            return false;
        }
        in_memory.remove(id);
        true
    }
}
