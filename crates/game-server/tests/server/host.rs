//! A server for one test, and the people in its rooms.

use crate::client::call;
use game_server::{Games, Server, Settings};
use game_session::{Action, View, ludo, morris};
use serde_json::{Value, json};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio_tungstenite::tungstenite::{self, WebSocket};

/// What never comes fails a test after so long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn games() -> Games {
    let games = Games::new().with("morris", morris::Session::open);
    games.with("ludo", ludo::Session::open)
}

pub fn settings() -> Settings {
    let mut settings = Settings::default();
    settings.pause = Duration::ZERO;
    settings.requests_per_ten_seconds = u32::MAX;
    settings
}

/// Waits until something gives a value.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "it has not happened");
        thread::sleep(Duration::from_millis(5));
    }
}

pub struct Host {
    runtime: Runtime,
    pub server: Server,
    pub address: SocketAddr,
    pub folder: TempDir,
}

impl Host {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = settings();
        change(&mut settings);
        Self::start(tempfile::tempdir().unwrap(), games(), settings)
    }

    pub fn start(folder: TempDir, games: Games, settings: Settings) -> Self {
        let server = Server::open(folder.path(), games, settings).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let runtime = Runtime::new().unwrap();
        let serving = server.clone();
        runtime.spawn(async move { serving.serve(listener).await });
        Self {
            runtime,
            server,
            address,
            folder,
        }
    }

    pub fn stop(self) -> TempDir {
        drop(self.runtime);
        self.folder
    }

    pub fn restart(self) -> Self {
        Self::start(self.stop(), games(), settings())
    }

    pub fn call(&self, request: &str, body: &str) -> (u16, Value) {
        call(self.address, request, &[], body).unwrap()
    }

    /// Makes a room, and returns a spectator in it.
    #[track_caller]
    pub fn room(&self, game: &str, choices: Value) -> Person {
        let body = json!({ "game": game, "choices": choices });
        let (status, answer) = self.call("POST /api/rooms", &body.to_string());
        assert_eq!(status, 200, "{answer}");
        Person {
            address: self.address,
            room: answer["room"].as_str().unwrap().into(),
            key: None,
        }
    }

    /// White and Black, in a new room.
    pub fn morris(&self, choices: Value) -> [Person; 2] {
        let room = self.room("morris", choices);
        [room.sit(0), room.sit(1)]
    }
}

#[derive(Clone)]
pub struct Person {
    address: SocketAddr,
    pub room: String,
    pub key: Option<String>,
}

impl Person {
    /// The same person, at a server that has been started again.
    pub fn at(&self, host: &Host) -> Self {
        Self {
            address: host.address,
            ..self.clone()
        }
    }

    pub fn with_key(&self, key: Option<&str>) -> Self {
        Self {
            key: key.map(Into::into),
            ..self.clone()
        }
    }

    pub fn call(&self, method: &str, path: &str, body: &str) -> (u16, Value) {
        let bearer = |key| format!("Authorization: Bearer {key}");
        let headers = Vec::from_iter(self.key.as_ref().map(bearer));
        let request = format!("{method} /api/rooms/{}{path}", self.room);
        call(self.address, &request, &headers, body).unwrap()
    }

    #[track_caller]
    pub fn sit(&self, side: usize) -> Self {
        let (status, answer) = self.call("POST", &format!("/seats/{side}"), "");
        assert_eq!(status, 200, "{answer}");
        self.with_key(answer["key"].as_str())
    }

    #[track_caller]
    pub fn view(&self) -> View {
        let (status, answer) = self.call("GET", "", "");
        assert_eq!(status, 200, "{answer}");
        assert_eq!(answer["version"], answer["view"]["version"]);
        serde_json::from_value(answer["view"].clone()).unwrap()
    }

    pub fn notations(&self) -> String {
        let steps = self.view().steps.into_iter();
        Vec::from_iter(steps.map(|step| step.notation)).join(" ")
    }

    pub fn act(&self, version: u64, action: &Action) -> (u16, Value) {
        let body = json!({ "version": version, "action": action });
        self.call("POST", "/actions", &body.to_string())
    }

    /// Sends a typed command.
    pub fn say(&self, command: &str) -> (u16, Value) {
        let view = self.view();
        self.act(view.version, &view.command(command))
    }

    #[track_caller]
    pub fn obey(&self, command: &str) -> View {
        let (status, answer) = self.say(command);
        assert_eq!(status, 200, "{answer}");
        serde_json::from_value(answer["view"].clone()).unwrap()
    }

    /// Rolls, or chooses a target, if it is this person's turn.
    pub fn step(&self) -> View {
        let view = self.view();
        let target = view.targets.iter().rfind(|target| target.is_open);
        let roll = view.offers(&Action::Roll).then_some(Action::Roll);
        if let Some(action) = roll.or(target.map(|target| target.action())) {
            let (status, answer) = self.act(view.version, &action);
            assert_eq!(status, 200, "{answer}");
        }
        view
    }

    /// Opens a WebSocket, and does not greet.
    pub fn open_socket(&self) -> Option<Socket> {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://{}/api/rooms/{}/socket", self.address, self.room);
        Some(Socket {
            socket: tungstenite::client(url, stream).ok()?.0,
            view: View::default(),
            seats: Value::Null,
        })
    }

    pub fn greet(&self, lang: &str) -> Socket {
        let mut socket = self.open_socket().unwrap();
        socket.send(&json!({ "key": self.key, "lang": lang }).to_string());
        socket
    }

    /// A WebSocket that has had its first view.
    #[track_caller]
    pub fn connect(&self, lang: &str) -> Socket {
        let mut socket = self.greet(lang);
        let first = socket.receive();
        assert!(first["game"].is_string(), "{first}");
        socket
    }
}

pub struct Socket {
    socket: WebSocket<TcpStream>,
    pub view: View,
    pub seats: Value,
}

impl Socket {
    pub fn send(&mut self, text: &str) {
        self.socket.send(text.into()).unwrap();
    }

    /// The next message, whose changes are applied.
    pub fn receive(&mut self) -> Value {
        let message = loop {
            if let tungstenite::Message::Text(text) = self.socket.read().unwrap() {
                break text.parse::<Value>().unwrap();
            }
        };
        if let Some(changes) = message.get("changes") {
            let changes = serde_json::from_value(changes.clone()).unwrap();
            self.view.apply(&changes).unwrap();
        }
        if let Some(seats) = message.get("seats") {
            self.seats = seats.clone();
        }
        message
    }

    #[track_caller]
    pub fn until(&mut self, has_come: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !has_come(self) {
            assert!(start.elapsed() < PATIENCE, "it has not come");
            self.receive();
        }
    }

    pub fn reply(&mut self) -> Value {
        loop {
            if let Some(reply) = self.receive().get("reply") {
                return reply.clone();
            }
        }
    }

    /// Sends a typed command, and returns the status of its reply.
    pub fn say(&mut self, command: &str) -> Value {
        let action = self.view.command(command);
        self.send(&json!({ "version": self.view.version, "action": action }).to_string());
        self.reply()["status"].clone()
    }
}
