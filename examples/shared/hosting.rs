//! The flags of the programs that serve rooms.

use game_server::{Games, Server, Settings};
use game_session::{ludo, morris};
use game_tui::console::Outcome;
use game_tui::say;
use morris_solver::Tables;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::PathBuf;

/// Where and how rooms are served.
#[derive(Debug, clap::Args)]
pub struct Hosting {
    /// The folder for the rooms
    #[arg(long, value_name = "DIR", default_value = "rooms")]
    data: PathBuf,
    /// The address to listen on. 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// A folder of solved tables, for the level Perfect [default: tables, if it is there]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Take each client's address from the header X-Forwarded-For, which your proxy writes
    #[arg(long)]
    behind_proxy: bool,
    /// Begin each room's id with this, for a proxy that divides rooms among servers
    #[arg(long, value_name = "TEXT")]
    id_prefix: Option<String>,
    /// How long a player must be gone before the others can let the computer play [default: 60]
    #[arg(long, value_name = "SECONDS")]
    away: Option<u64>,
}

impl Hosting {
    /// Morris and Ludo.
    ///
    /// # Errors
    /// If the tables that were named cannot be opened.
    pub fn games(&self) -> Outcome<Games> {
        let tables = match &self.tables {
            Some(folder) => Some(Tables::open(folder)?),
            None => Tables::open("tables").ok(),
        };
        let open_morris = move |storage, seed| {
            let mut session = morris::Session::open(storage, seed);
            session.set_tables(tables.clone());
            session
        };
        let games = Games::new().with("morris", open_morris);
        Ok(games.with("ludo", ludo::Session::open))
    }

    /// Says where it listens, and serves until the program is ended.
    ///
    /// # Errors
    /// If the port or the folder cannot be used.
    pub fn serve(self, games: Games, port: u16, site: Option<PathBuf>) -> Outcome {
        let log = tracing_subscriber::fmt().with_writer(std::io::stderr);
        log.log_internal_errors(false).init();

        let mut settings = Settings::default();
        settings.site = site;
        settings.is_behind_proxy = self.behind_proxy;
        settings.id_prefix = self.id_prefix.unwrap_or_default();
        if let Some(seconds) = self.away {
            settings.away_time = std::time::Duration::from_secs(seconds);
        }

        let listener = TcpListener::bind((self.host, port));
        let listener = listener.map_err(|error| format!("port {port}: {error}"))?;
        let server = Server::open(self.data, games, settings)?;
        say!("listening on http://{}", listener.local_addr()?);
        Ok(server.run(listener)?)
    }
}
